"""A heavily changed edition of the course, and a learner who works in its notebooks."""

import json
import random
import shutil

import nbformat

from adaboost_tools.paths import NOTEBOOKS

ALPHA, UPDATE = "03_alpha_derivation", "04_weight_update"


def load(path):
    return nbformat.read(path, 4)


def sources(path):
    return [cell.source for cell in load(path).cells]


def position(notebook, text):
    return next(i for i, cell in enumerate(notebook.cells) if text in cell.source or text == cell.id)


def copy_of_the_course(folder, lessons=(ALPHA, UPDATE)):
    for path in NOTEBOOKS.glob("*/*.ipynb"):
        if path.stem in lessons:
            (folder / path.parent.name).mkdir(parents=True, exist_ok=True)
            shutil.copy(path, folder / path.parent.name)
    return folder


def rewrite(course, seed):
    """Reword, remove, add and reorder prose, comment the demonstrations, and number the cells afresh."""
    rng = random.Random(seed)
    for path in sorted(course.glob("*/*.ipynb")):
        notebook = load(path)
        cells = notebook.cells
        prose = [cell for cell in cells[1:] if cell.cell_type == "markdown" and cell.id.startswith("cell-")]
        for cell in prose:
            cell.source = "".join(c for c in cell.source if c != "." or rng.random() < 0.5) + f"\n\nv{seed}"
        for cell in rng.sample(prose, 2):
            cells.remove(cell)
        for _ in range(3):
            cells.insert(rng.randrange(2, len(cells)), nbformat.v4.new_markdown_cell(f"New {rng.random()}"))
        movable = [i for i, cell in enumerate(cells) if cell in prose]
        one, other = rng.sample(movable, 2)
        cells[one], cells[other] = cells[other], cells[one]
        for i, cell in enumerate(cells):
            if cell.cell_type == "code" and cell.id.startswith("cell-"):
                cell.source = f"# edition {seed}\n{cell.source}"
            if cell.id.startswith("cell-") or not cell.metadata:
                cell.id = f"cell-{path.name[:2]}-{i:03}"
        nbformat.write(notebook, path)


def move(course, task, source, target):
    """Move an exercise's cells to the end of another lesson."""
    for folder in course.iterdir():
        old, new = load(folder / f"{source}.ipynb"), load(folder / f"{target}.ipynb")
        cells = [cell for cell in old.cells if cell.id.partition("-")[2] == task]
        old.cells = [cell for cell in old.cells if cell not in cells]
        new.cells += cells
        nbformat.write(old, folder / f"{source}.ipynb")
        nbformat.write(new, folder / f"{target}.ipynb")


def strip(path):
    """Do what some editors do to a notebook's metadata and ids."""
    document = json.loads(path.read_bytes())
    document |= {"metadata": {}, "nbformat_minor": 4}
    for cell in document["cells"]:
        cell["metadata"] = {}
        del cell["id"]
    path.write_text(json.dumps(document), encoding="utf-8")
