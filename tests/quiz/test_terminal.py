"""`adaboost-course quiz`, through a real terminal."""

import json
import os
import re
import sys
from pathlib import Path

import pexpect
import pytest
from typer.testing import CliRunner

from adaboost_course.errors import CourseError
from adaboost_course.i18n import speaking
from adaboost_tools.cli import app
from adaboost_tools.terminal.arithmetic import worked_out
from autograder_tests.bank import load_bank
from autograder_tests.interview import coding_task


@pytest.fixture
def terminal(history, extra, tmp_path):
    children = []

    def start(*options):
        command = ["-m", "adaboost_tools", "quiz", "--questions", str(extra), *options]
        env = os.environ | {"TERM": "dumb", "TMPDIR": str(tmp_path), "COLUMNS": "100"}
        children.append(pexpect.spawn(sys.executable, command, env=env, encoding="utf-8", timeout=120))
        return children[-1]

    yield start
    for child in children:
        child.close(force=True)


def reply(child, prompt, line):
    child.expect_exact(f"{prompt} > ")
    shown = child.before
    child.sendline(line)
    return shown


def ending(child):
    child.expect(pexpect.EOF)
    child.close()
    assert child.exitstatus == 0 and "Traceback" not in child.before, child.before
    return child.before


def scores(history):
    return {review.question: review.score for review in history.reviews()}


def quiz(*options, typed=""):
    with speaking("en"):
        return CliRunner().invoke(app, ["quiz", *map(str, options)], typed, catch_exceptions=False).output


def test_a_round_of_every_kind(terminal, history):
    history.add("our-single", 0)
    history.add("our-multiple", 0.3)
    history.add("our-number", 0.5)
    child = terminal("--topic", "ours,several,sums,talk")
    shown = reply(child, "Your letter", "z")
    assert "Is (1 − ε)/ε <b>odds</b>?" in shown
    assert "not among the choices" in reply(
        child, "Your letter", re.search(r"(\w)\. Indeed", shown)[1].lower()
    )
    shown = reply(child, "to go on", "")
    assert "Question 2" not in shown
    reply(child, "Your letters", "a, b, c")
    assert "✓ Right." in shown and "e^(2α)" in shown and "Think of a bet." in shown
    assert "Not right" in reply(child, "to go on", "")
    reply(child, "Your number", "")
    assert "s to skip" in reply(child, "Your number", "１")
    shown = reply(child, "to go on", "") + reply(child, "press Enter", "")
    assert "You divided by a half." in shown and "Because of the weights" not in shown
    assert "Because of the weights" in reply(child, "Enter for none", "b")
    assert "And then?" in reply(child, "press Enter", "")
    assert "Another round" in reply(child, "to go on", "")
    assert re.search(r"1 of 4 fully right.*ours +█{24} +100%", ending(child), re.S)
    assert scores(history) == {"our-single": 1, "our-multiple": 0, "our-number": 0, "our-open": 0.5}


@pytest.mark.parametrize("leave", ["sendintr", "sendeof"])
def test_ctrl_c_and_end_of_input_keep_what_was_answered(terminal, history, leave):
    history.add("our-number", 0)
    child = terminal("--topic", "ours,sums", "--lang", "zh")
    reply(child, "（数字）", "２５％")
    reply(child, "继续", "")
    child.expect_exact("你的选择 > ")
    getattr(child, leave)()
    assert "1 题中完全答对 1 题" in ending(child)
    assert scores(history) == {"our-number": 1}


def test_a_mock_interview_says_nothing_until_its_report(terminal, history):
    child = terminal("--mock", "--topic", "sums,talk")
    during = reply(child, "press Enter", "") + reply(child, "Your number", "1")
    child.expect(r"(\S+\.py)\s+Save the file")
    during += child.before
    path = Path(child.match[1])
    assert re.search(r"\d\d:\d\d left", during)
    assert not re.search("Because of the weights|divided|quarter|✓|✗", during)
    reply(child, "press Enter", "")  # before saving anything
    child.expect("has no answer called")
    path.write_text("def (", encoding="utf-8")
    reply(child, "press Enter", "")
    child.expect("SyntaxError")
    path.write_text(
        f"import numpy as np\nfrom typing import NamedTuple\n{coding_task(path.stem).solution}",
        encoding="utf-8",
    )
    reply(child, "press Enter", "")
    reply(child, "Enter for none", "ab")
    summary = reply(child, "q to leave", "")
    assert "Your score: 2 of 3" in summary and "04_weight_update.ipynb" in summary
    assert "divided" not in summary and "divided" in ending(child)
    assert scores(history) == {"our-open": 1, "our-number": 0}


@pytest.mark.parametrize(
    "leave", [lambda child: child.sendline("q"), pexpect.spawn.sendintr], ids=["q", "Ctrl-C"]
)
def test_leaving_at_the_coding_task_hands_in_what_was_saved(terminal, history, leave):
    child = terminal("--mock", "--topic", "sums")
    reply(child, "Your number", "1/4")
    child.expect(r"(\S+\.py)\s+Save the file, then press Enter > ")
    path = Path(child.match[1])
    solution = coding_task(path.stem).solution
    path.write_text(f"import numpy as np\nfrom typing import NamedTuple\n{solution}", encoding="utf-8")
    leave(child)
    assert "Your score: 2 of 2" in ending(child)


def test_ones_own_questions_come_first_or_alone(history, extra):
    history.add("alpha-from-error", 0)
    quiz("--questions", extra, "--count", 4, typed="s\n" * 4)
    assert [review.question[:4] for review in history.reviews()[1:]] == ["our-"] * 4
    assert len(json.loads(quiz("--questions", extra, "--only-mine", "--list", "--json"))) == 4


@pytest.mark.parametrize("formula", ["0.5 * (1 - 0.5)", "2^-2", "SQRT（1/16）", "exp(−2 × ln(2))"])
def test_a_number_may_be_a_formula(history, extra, formula):
    assert "= 0.25" in quiz("--questions", extra, "--topic", "sums", typed=f"{formula}\n")
    assert scores(history) == {"our-number": 1}


@pytest.mark.parametrize(
    "text", ["b", "1/0", "ln(0)", "9^9^9", "2²", "1,234", "1; 2", "'1' * 9", "sqrt", "e.real"]
)
def test_what_is_no_formula_has_no_value(text):
    assert worked_out(text) is None


def test_a_late_answer_does_not_count(history, extra):
    shown = quiz("--questions", extra, "--topic", "sums", "--mock", "--minutes", 1e-9, typed="0.25\n")
    assert "Time is up" in shown and "Your score: 0 of 2" in shown
    assert scores(history) == {}


def test_input_that_ends_before_self_marking_records_no_false_miss(history, extra):
    assert "Your score" in quiz("--questions", extra, "--topic", "talk", "--mock", typed="\n")
    assert scores(history) == {}


def test_damage_is_reported(history):
    history.path.parent.mkdir()
    history.path.write_text("oops", encoding="utf-8")
    assert "was damaged" in quiz("--mastery")


def test_the_listing_has_every_question_in_either_language(history):
    english, chinese = (json.loads(quiz("--list", "--json", "--lang", lang)) for lang in ("en", "zh"))
    assert [row["id"] for row in english] == [entry.id for entry in load_bank()]
    for row, other in zip(english, chinese, strict=True):
        assert {"id", "kind", "difficulty", "lesson", "prompt"} <= set(row)
        assert row["prompt"] != other["prompt"] and row.get("correct") == other.get("correct")
        if row["kind"] in ("single", "multiple", "code"):
            assert row["correct"] and max(row["correct"]) < len(row["options"])
    rows = json.loads(quiz("--list", "--json", "--lessons", "02-3, 5", "--difficulty", "Hard"))
    assert {(row["lesson"], row["difficulty"]) for row in rows} == {(2, "hard"), (3, "hard"), (5, "hard")}
    assert not history.path.parent.exists()


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--lessons 6-1", "6-1"),
        ("--lessons 99", "no lesson 99"),
        ("--difficulty tough", "easy, mid, hard"),
        ("--topic nothing", "alpha"),
        ("--mock --minutes 0", "minutes"),
        ("--mock --list", "one of"),
        ("--json", "--list"),
        ("--only-mine", "no questions of your own"),
        ("--lang fr", "fr"),
        ("--questions absent.yaml", "absent.yaml"),
    ],
)
def test_a_bad_option_is_named(history, options, cause):
    with pytest.raises(CourseError, match=cause):
        quiz(*options.split())


def test_the_cheat_sheet_overwrites_nothing(tmp_path):
    quiz("--cheat-sheet", tmp_path / "sheet.html")
    assert "<math" in (tmp_path / "sheet.html").read_text(encoding="utf-8")
    with pytest.raises(CourseError, match="new"):
        quiz("--cheat-sheet", tmp_path / "sheet.html")
