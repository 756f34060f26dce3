"""A later notebook takes graded functions from the student's earlier ones, and names any that is at fault."""

import json
import shutil
import zipfile

import pytest

from adaboost_course import begin, session
from adaboost_course.bundle import Bundle, check, ready
from adaboost_course.bundle.contents import as_spec
from adaboost_course.bundle.excerpts import excerpts
from adaboost_course.checking.calling import call
from adaboost_course.checking.explain import explain_response
from adaboost_course.errors import CourseError
from adaboost_tools.classroom.assignment import open_assignment
from adaboost_tools.release.run import Options, release
from adaboost_tools.release.waiting import waiting
from autograder_tests import sources
from autograder_tests.course import lesson
from tests.classroom.helpers import answered, unpacked

STUMPS, LOSS = "02_weighted_error", "05_exponential_loss"


def provided(assignment):
    with zipfile.ZipFile(assignment.bundle) as archive:
        return archive.read(f"{assignment.name}/support/data/provided.py").decode()


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    """Lesson 05 is released first, while nothing grades the `stump_predict` that it needs."""
    folder = tmp_path_factory.mktemp("two")
    before = provided(release(folder, "later", Options("5"))[0])
    first, notes = release(folder, "first", Options("2"))
    return folder, first, before, notes


@pytest.fixture
def notebook(course, tmp_path, monkeypatch, capsys):
    """Open lesson 05 with a right `ensemble_scores`, which calls `stump_predict`."""
    monkeypatch.chdir(unpacked(open_assignment(course[0], "later"), tmp_path))
    monkeypatch.setattr(session, "_session", None)
    reports = []
    monkeypatch.setattr(session, "display", reports.append)
    bundle, names = Bundle(LOSS), {"__name__": "__main__"}
    begin(bundle, "en", names)
    names |= {each.__name__: bundle.earlier(each.__name__) for each in lesson(LOSS).earlier}
    answer = next(each.answer for each in lesson(LOSS).exercises if each.name == "ensemble_scores")
    exec(f"import numpy as np\n{sources.source(answer)}", names)
    return bundle, names, reports


def test_a_bundle_is_remade_when_another_assignment_grades_what_it_held(course, tmp_path):
    folder, _first, before, notes = course
    assert "def stump_predict" in before
    assert any("The bundle of later held" in note and "stump_predict" in note for note in notes)
    with zipfile.ZipFile(folder / "bundles/later.zip") as archive:
        assert b"def stump_predict" not in archive.read("later/support/data/provided.py")
        assert f"{STUMPS}.ipynb" in archive.read("later/README.md").decode()
    shared, _notes = release(shutil.copytree(folder, tmp_path / "c"), "later", Options(answers_of=["first"]))
    assert provided(shared) == before


@pytest.mark.parametrize(
    ("way", "message"),
    [
        ("absent", f"Copy your {STUMPS}.ipynb into this folder"),
        ("damaged", "cannot be read"),
        (None, f"Finish it in {STUMPS}.ipynb"),
        ("def stump_predict(X, stump):\n    return np.ones(len(X))", "which is not right yet"),
    ],
)
def test_the_earlier_function_is_named_and_the_current_one_is_not_blamed(
    course, notebook, way, message, monkeypatch
):
    bundle, names, reports = notebook
    if way != "absent":
        data = b"{" if way == "damaged" else answered(course[1], STUMPS, stump_predict=way)
        (bundle.folder / f"{STUMPS}.ipynb").write_bytes(data)
    scores = names["ensemble_scores"]
    check(scores)
    assert not ready(scores)
    assert not ready(names["stump_predict"])
    session.demo(lambda f: f([[0.0]], [names["Stump"](0, 1.0, 1)], [1.0]))(scores)
    assert [report.tone for report in reports] == ["waiting"] * 4
    assert all("`stump_predict`" in report.notes[0] and message in report.notes[0] for report in reports)
    monkeypatch.setenv("NBGRADER_EXECUTION", "validate")
    with pytest.raises(CourseError, match="stump_predict"):
        check(scores)


def test_saving_the_other_assignments_notebook_is_enough(course, notebook):
    bundle, names, reports = notebook
    earlier = unpacked(course[1], bundle.folder.parent) / f"{STUMPS}.ipynb"
    check(names["ensemble_scores"])
    earlier.write_bytes(answered(course[1], STUMPS))
    bundle.work.refresh()
    check(names["ensemble_scores"])
    assert [report.tone for report in reports] == ["waiting", "right"]


def test_an_excerpt_runs_only_what_the_function_needs(tmp_path):
    cells = [
        "from math import *\nHALF = 0.5\nX = open('ran', 'w')",
        "this is not Python",
        "def f(X):\n    return 0",
        "%pip install nothing\ndef helper(X):\n    return HALF * sqrt(X)\ndef given():\n    return 0",
        "%%time\ndef f(X):\n    return helper(X) + given()\nwhile True:\n    pass",
    ]
    path = tmp_path / "work.ipynb"
    path.write_text(
        json.dumps({"cells": [{"cell_type": "code", "source": c} for c in cells]}), encoding="utf-8"
    )
    own, function = excerpts(path, "f", {"given": lambda: 10})
    assert (own(16), function(16)) == (2, 12)
    assert "X" not in function.__globals__


def test_demonstrations_wait_for_borrowed_functions_and_what_they_made():
    cells = ["a = 1\nif ready(own):\n    b = fit(a)", "c = fit(a)\nd = 2", "d + 1", "print(a)"]
    assert list(waiting(cells, ["fit"], {})) == [
        "a = 1\nif ready(own, fit):\n    b = fit(a)",
        "if ready(fit):\n    c = fit(a)\n    d = 2",
        "if ready(fit):\n    bundle.show(d + 1)",
        "print(a)",
    ]


def test_a_question_of_a_bundle_that_does_not_state_its_form_is_still_checked():
    record = {
        "points": 1,
        "tolerance": 0,
        "seconds": 5,
        "quiz": True,
        "hints": [],
        "cases": [],
        "mistakes": [],
    }
    spec = as_spec("question_1", record, {})
    assert explain_response(spec, call(lambda: "B", {}))[0]
    assert not explain_response(spec, call(lambda: print("B"), {}))[0]
