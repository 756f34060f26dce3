"""How long users wait: for each command, each lesson, each check and the quiz."""

import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from adaboost_course.i18n import LANGUAGES
from adaboost_tools.paths import SOLUTIONS
from autograder_tests.course import LESSON_IDS
from tests.browser import started

from .kernels import duration, executed
from .timing import seconds, table

COMMANDS = {  # label: (arguments, repeats)
    "`--help`": (["--help"], 3),
    "`check`, one lesson": (["check", SOLUTIONS / "en/06_adaboost.ipynb"], 3),
    "`check`, the whole course": (["check", SOLUTIONS / "en"], 3),
    "`quiz`, to the first question": (["quiz"], 3),
    "`quiz --list --json`": (["quiz", "--list", "--json"], 3),
    "`release`, lesson 03": (["release", "small", "hw", "--lessons", "3"], 1),
    "`release`, lessons 01 to 06": (["release", "core", "hw", "--lessons", "1-6"], 1),
    "`sample`, 30 students": (["sample", "demo"], 1),
    "`grade`, those 30": (["grade", "demo", "hw1", "demo/submissions.zip"], 1),
    "`export` to Canvas": (
        ["export", "demo", "hw1", "--to", "canvas", "--gradebook", "demo/Grades.csv", "--provisional"],
        3,
    ),
    "`build --check`": (["build", "--check"], 1),
}
ANSWER_A_QUESTION = """
from random import Random
from adaboost_course.quiz.drill import Drill
from adaboost_course.quiz.history import History
from adaboost_course.quiz.parts import Panel
from autograder_tests.bank import load_lesson

numeric = next(entry for entry in load_lesson(3) if entry.kind == "numeric")
drill = Drill(Panel(), [numeric.pose("en", Random(0))], History(), print)
"""


def _commands(folder: Path) -> Iterator[list[str]]:
    def start() -> float:
        server = started(folder / "workspace")
        try:
            return seconds(server.__enter__)
        finally:
            server.__exit__(None, None, None)

    yield ["`start`, until JupyterLab serves", f"{start():.2f}"]
    for label, (arguments, repeats) in COMMANDS.items():
        command = [sys.executable, "-m", "adaboost_tools", *map(str, arguments)]
        run = partial(subprocess.run, command, cwd=folder, input=b"", capture_output=True, check=True)
        yield [label, f"{seconds(run, repeats):.2f}"]
    steps = (ANSWER_A_QUESTION, "drill.ask()", "drill.card.field.value = '1'; drill._submit()")
    ask, answer = map(duration, executed("03_alpha_derivation", "en", *steps)[-2:])
    yield ["Quiz widget: draw a question", f"{ask:.3f}"]
    yield ["Quiz widget: mark, explain and save an answer", f"{answer:.3f}"]


def _lessons() -> Iterator[list[str]]:
    for lesson_id in LESSON_IDS:
        editions = [executed(lesson_id, lang) for lang in LANGUAGES]
        checks = [(duration(c), c.id[5:]) for cells in editions for c in cells if c.id.startswith("test-")]
        slowest, name = max(checks)
        yield [
            lesson_id[:2],
            " / ".join(f"{duration(cells[0]):.2f}" for cells in editions),
            f"{slowest:.2f} (`{name}`)",
            " / ".join(f"{sum(map(duration, cells)):.1f}" for cells in editions),
        ]


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        os.environ["ADABOOST_COURSE_HISTORY"] = folder
        table(["Command", "Seconds"], _commands(Path(folder)))
        both = " / ".join(LANGUAGES)
        table(["Lesson", f"First cell, {both}", "Slowest `check`", f"Solved lesson, {both}"], _lessons())


if __name__ == "__main__":
    main()
