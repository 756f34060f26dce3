"""A learner's workspace from version 1.0 opens whole."""

import json
import shutil

import nbformat
from nbclient import NotebookClient

from adaboost_course.notebook.reading import read_notebook
from adaboost_course.progress_log import finished
from adaboost_course.quiz.history import History
from adaboost_tools.paths import NOTEBOOKS
from adaboost_tools.score import handouts
from adaboost_tools.score.work import works_in
from adaboost_tools.workspace import Workspace
from tests.classroom.helpers import ALPHA, run
from tests.core.editions import load, rewrite, sources


def test_the_language_answers_progress_and_history_are_kept(held):
    workspace = Workspace(held / "workspace")
    workspace.fill(workspace.lang)
    notebook = held / "workspace/zh" / f"{ALPHA}.ipynb"
    rows = json.loads(run(held, "adaboost_tools", "check", notebook, "--json"))
    statuses = {row["exercise"]: row["status"] for row in rows}
    assert (statuses["learner_weight"], statuses["derive_alpha"]) == ("passed", "manual")
    assert (workspace.lang, finished(notebook.parent)) == ("zh", {"learner_weight"})
    assert [review.question for review in History(held / "practice.jsonl").reviews()] == ["own-sign"]


def test_the_work_comes_through_a_heavily_changed_edition_and_runs(held, tmp_path):
    course = shutil.copytree(NOTEBOOKS, tmp_path / "course")
    rewrite(course, 1)
    folder = held / "workspace/zh"
    for path in folder.glob("*.ipynb"):  # saved, and so no longer known by the manifest's digests
        path.write_text(json.dumps(json.loads(path.read_bytes())), encoding="utf-8")
    Workspace(held / "workspace").fill("zh", course)
    own = [
        text for path in sorted(folder.iterdir()) if path.is_file()
        for text in sources(path) if text not in sources(course / "zh" / path.name)
    ]  # fmt: skip
    assert own == ["def learner_weight(error):\n    return np.arctanh(1 - 2 * error)", "我的推导"]
    notebook = load(folder / f"{ALPHA}.ipynb")
    nbformat.validate(notebook)
    NotebookClient(notebook, resources={"metadata": {"path": folder}}).execute()
    check = next(cell for cell in notebook.cells if cell.id == "test-learner_weight")
    assert check.outputs[0].data["text/plain"].startswith("✓")


def test_its_untouched_cells_are_never_taken_for_a_students_writing(made, tmp_path, monkeypatch):
    course = shutil.copytree(NOTEBOOKS, tmp_path / "course")
    rewrite(course, 1)
    monkeypatch.setattr(handouts, "NOTEBOOKS", course)
    known = handouts.Handouts()
    for path in (made / "workspace/zh").glob("*.ipynb"):
        [work] = works_in(read_notebook(path.read_bytes()), known, {})
        expected = {"learner_weight", "derive_alpha"} if path.stem == ALPHA else set()
        assert (work.lesson, set(work.answers), len(work.own_cells)) == (path.stem, expected, len(expected))
