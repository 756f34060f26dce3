"""A learner's workspace from version 1.0 opens whole."""

import json

from adaboost_course.progress_log import finished
from adaboost_course.quiz.history import History
from adaboost_tools.workspace import Workspace
from tests.classroom.helpers import ALPHA, run


def test_the_language_answers_progress_and_history_are_kept(held):
    workspace = Workspace(held / "workspace")
    workspace.fill(workspace.lang)
    notebook = held / "workspace/zh" / f"{ALPHA}.ipynb"
    rows = json.loads(run(held, "adaboost_tools", "check", notebook, "--json"))
    statuses = {row["exercise"]: row["status"] for row in rows}
    assert (statuses["learner_weight"], statuses["derive_alpha"]) == ("passed", "manual")
    assert (workspace.lang, finished(notebook.parent)) == ("zh", {"learner_weight"})
    assert [review.question for review in History(held / "practice.jsonl").reviews()] == ["own-sign"]
