"""A new edition takes over a learner's work, whatever has changed and however the upgrade goes."""

import contextlib
import os
import shutil

import nbformat
import pytest
from nbformat.sign import NotebookNotary
from nbformat.v4 import new_code_cell, new_markdown_cell, new_output

from adaboost_course import files
from adaboost_course.stills import VIEW
from adaboost_tools.workspace import MANIFEST, Workspace, editions, moved, upgrade
from tests.core.editions import (
    ALPHA,
    UPDATE,
    copy_of_the_course,
    load,
    move,
    position,
    rewrite,
    sources,
    strip,
)

HELPER = "def up(x):\n    return np.exp(x)"
Z_VALUE = "def z_value(error, alpha):\n    return (1 - error) * up(-alpha) + error * up(alpha)"
WEIGHT = "def learner_weight(error):\n    return np.log((1 - error) / error) * HALF"
TRIAL, NOTE, PROOF = "trial = learner_weight(wrong.mean())", "My note on slopes", "见 ![](attachment:p.png)"
PICTURE = {"p.png": {"image/png": "AAAA"}}
WORK = [HELPER, Z_VALUE, NOTE, WEIGHT, TRIAL, PROOF]


class Learner:
    def __init__(self, folder, lang):
        self.course, self.folder, self.lang = copy_of_the_course(folder / "course"), folder / "work", lang
        self.alpha, self.update = (self.folder / lang / f"{name}.ipynb" for name in (ALPHA, UPDATE))
        self.start()
        with self.editing() as notebook:
            cells = notebook.cells
            cells[position(notebook, "setup")].source += "\nHALF = 0.5"
            demo = cells[position(notebook, "show.piles")]
            demo.source = demo.source.replace("np.exp(0.5)", "np.exp(2)")
            cells[position(notebook, "answer-z_value")].source = Z_VALUE
            cells[position(notebook, "answer-learner_weight")].source = WEIGHT
            cells[position(notebook, "written-derive_alpha")].update(source=PROOF, attachments=PICTURE)
            cells.insert(position(notebook, "answer-z_value"), new_code_cell(HELPER))
            cells.insert(position(notebook, "test-z_slope") + 1, new_markdown_cell(NOTE))
            cells.insert(position(notebook, "test-learner_weight") + 1, new_code_cell(TRIAL))

    def start(self, **options):
        return Workspace(self.folder).fill(self.lang, self.course, **options)

    @contextlib.contextmanager
    def editing(self, path=None):
        notebook = load(path or self.alpha)
        yield notebook
        nbformat.write(notebook, path or self.alpha)

    def new_edition(self, seed=1):
        rewrite(self.course, seed)
        if seed == 1:
            move(self.course, "learner_weight", ALPHA, UPDATE)

    def original(self, lesson=ALPHA):
        return self.course / self.lang / f"{lesson}.ipynb"

    def everything(self):
        return {path.name: sources(path) for path in sorted(self.alpha.parent.glob("*.ipynb"))}


@pytest.fixture
def learner(tmp_path, monkeypatch):
    monkeypatch.setenv("JUPYTER_DATA_DIR", str(tmp_path / "jupyter"))
    return Learner(tmp_path, "en")


def run_own_code(path):
    """Run the cells that set things, which leaves out the checks and most demonstrations."""
    names = {}
    for cell in load(path).cells:
        sets = "def " in cell.source or " = " in cell.source or cell.id == "setup"
        if cell.cell_type == "code" and sets and "if ready" not in cell.source:
            exec(cell.source, names)
    return names


@pytest.mark.parametrize(("lang", "stripped", "seed"), [("en", False, 2), ("zh", False, 3), ("zh", True, 4)])
def test_the_work_is_carried_through_two_editions(tmp_path, lang, stripped, seed):
    learner = Learner(tmp_path, lang)
    for each in (seed, seed + 10):
        if stripped:
            strip(learner.alpha)
        before = learner.alpha.read_bytes()
        learner.new_edition(each)
        [note] = learner.start()
        assert (learner.folder / note.rpartition(" ")[2]).read_bytes() == before
        notebook, blank = load(learner.alpha), sources(learner.original())
        nbformat.validate(notebook)
        own = [text for text in sources(learner.alpha) if text not in blank]
        assert own[2:] == WORK
        assert (
            own[0].endswith("\nHALF = 0.5") and own[1].startswith(f"# edition {each}") and "exp(2)" in own[1]
        )
        assert len(notebook.cells) == len(blank) + 3
        by_id = {cell.id: cell for cell in notebook.cells}
        assert (
            by_id["answer-z_value"].source == Z_VALUE and by_id["answer-z_value"].metadata.nbgrader.solution
        )
        assert by_id["written-derive_alpha"].attachments == PICTURE
        assert position(notebook, HELPER) == position(notebook, "answer-z_value") - 1
        assert position(notebook, NOTE) == position(notebook, "test-z_slope") + 1
        assert learner.start() == []
    assert learner.update.read_bytes() == learner.original(UPDATE).read_bytes()


def test_an_answer_follows_its_exercise_with_what_it_needs(learner):
    learner.new_edition()
    assert any("learner_weight" in note and UPDATE in note for note in learner.start())
    assert not {WEIGHT, TRIAL} & set(sources(learner.alpha))
    notebook = load(learner.update)
    assert notebook.cells[position(notebook, "answer-learner_weight")].source == WEIGHT
    assert run_own_code(learner.update)["trial"] == pytest.approx(0.6931, abs=1e-4)


def test_an_edit_that_clashes_is_kept_as_text_and_what_it_defined_still_runs(learner):
    with learner.editing() as notebook:
        notebook.cells[position(notebook, "show.piles")].source += "\nmine = factor + 1"
        notebook.cells.append(new_code_cell("twice = 2 * mine"))
    with learner.editing(learner.original()) as notebook:
        cell = notebook.cells[position(notebook, "show.piles")]
        cell.source = cell.source.replace("factor", "ratio")
    assert "as text" in learner.start()[1]
    notebook = load(learner.alpha)
    quoted = notebook.cells[position(notebook, "ratio = np.exp(0.5)") + 1]
    assert quoted.cell_type == "markdown" and "np.exp(2)" in quoted.source
    assert run_own_code(learner.alpha)["twice"] == pytest.approx(16.778, abs=1e-3)


class Killed(BaseException):
    pass


def test_a_kill_at_any_write_ends_in_the_same_notebooks(learner, tmp_path, monkeypatch):
    learner.new_edition()
    move(learner.course, "normaliser", UPDATE, ALPHA)
    with learner.editing(learner.update) as notebook:
        notebook.cells[
            position(notebook, "answer-normaliser")
        ].source = "def normaliser(*given):\n    return 1"
    shutil.copytree(learner.folder, tmp_path / "before")
    left = [1000]

    def write(path, data):
        left[0] -= 1
        if left[0] == -1:
            raise Killed
        files.write_whole(path, data)

    for module in (upgrade, moved, editions):
        monkeypatch.setattr(module, "write_whole", write)
    learner.start()
    expected, writes = learner.everything(), 1000 - left[0]
    assert writes >= 9 and WEIGHT in expected[learner.update.name]
    for left[0] in range(writes):
        shutil.rmtree(learner.folder)
        shutil.copytree(tmp_path / "before", learner.folder)
        with pytest.raises(Killed):
            learner.start()
        learner.start()
        assert learner.everything() == expected


def test_tabs_that_were_left_open_save_the_old_edition_over_the_new(learner):
    with learner.editing(learner.update) as notebook:
        notebook.cells.append(new_code_cell("mine = 1"))
    open_tabs = {path: path.read_bytes() for path in (learner.alpha, learner.update)}
    learner.new_edition()
    learner.start()
    expected = learner.everything()
    for path, content in open_tabs.items():
        path.write_bytes(content)
        learner.start()
        assert learner.everything() == expected


def test_nothing_is_upgraded_under_a_running_server(learner):
    before = learner.everything()
    assert learner.start(in_use=True) == []
    learner.new_edition()
    assert "another JupyterLab" in learner.start(in_use=True)[0]
    assert learner.everything() == before
    assert learner.start() and learner.everything() != before


def test_a_copy_of_a_newer_edition_beside_the_lesson_is_merged_in(learner):
    spare = learner.alpha.with_suffix(".new-abcdef.ipynb")
    shutil.copy(learner.original(), spare)
    later, slope = "def z_value(error, alpha):\n    return 2", "def z_slope(error, alpha):\n    return 3"
    with learner.editing(spare) as notebook:
        notebook.cells[position(notebook, "answer-z_value")].source = later
        notebook.cells[position(notebook, "answer-z_slope")].source = slope
    os.utime(learner.alpha, (0, 0))
    learner.start()
    assert list(learner.everything()) == [learner.alpha.name, learner.update.name]
    held = sources(learner.alpha)
    assert {*WORK, slope} < set(held) and held.index(Z_VALUE) == held.index(later) - 1
    assert len(list(learner.folder.glob(".backups/en/*"))) == 2


def test_both_languages_are_upgraded_even_without_a_manifest(learner):
    learner.lang = "zh"
    learner.start()
    (learner.folder / MANIFEST).write_text("[]", encoding="utf-8")
    learner.new_edition(2)
    learner.start()
    assert set(WORK) < set(sources(learner.alpha)) and "v2" in "".join(sources(learner.alpha))
    assert (learner.folder / "zh" / learner.alpha.name).read_bytes() == learner.original().read_bytes()


@pytest.mark.parametrize("trusted", [True, False])
def test_outputs_keep_the_trust_that_they_had_and_no_dead_widget(learner, trusted):
    with learner.editing() as notebook:
        shown = [new_output("stream", text="kept"), new_output("display_data", {VIEW: {"model_id": "gone"}})]
        notebook.cells[position(notebook, TRIAL)].outputs = shown
    if trusted:
        NotebookNotary().sign(load(learner.alpha))
    learner.new_edition(2)
    learner.start()
    notebook = load(learner.alpha)
    printed, widget = notebook.cells[position(notebook, TRIAL)].outputs
    assert printed.text == "kept" and list(widget.data) == ["text/plain"]
    assert NotebookNotary().check_signature(notebook) == trusted
