"""The mock interview. Its coding task is written in a file, with any editor."""

import contextlib
import runpy
import tempfile
from pathlib import Path
from random import Random

from adaboost_course.files import write_whole
from adaboost_course.i18n import _, language
from adaboost_course.quiz import wording
from adaboost_course.quiz.arguments import positive
from adaboost_course.quiz.history import History
from adaboost_course.quiz.mock import MAX_MINUTES, MINUTES, Mock, draw_questions, introduction
from adaboost_course.quiz.pool import HasQuestions, Pool

from . import screen


def interview(course: HasQuestions, pool: Pool, minutes: float | None, rng: Random) -> None:
    """Hold an interview, and print its report. One that is stopped early is reported as far as it went."""
    minutes = MINUTES if minutes is None else positive(minutes, "--minutes", MAX_MINUTES)
    history = History()
    screen.say(introduction(len(pool.entries), minutes))
    screen.say(_("Type `s` to skip a question, or `q` to end the interview."))
    screen.mention_calculator()
    mock = Mock(draw_questions(pool.entries, rng, pool.own), course.coding_task(rng), minutes)
    with contextlib.suppress(screen.Stop, KeyboardInterrupt):
        _ask_questions(mock)
        if mock.seconds_left():
            _set_coding_task(mock)
    screen.console.rule(
        _("The interview is over.") if mock.seconds_left() else _("Time is up."), align="left"
    )
    unmarked = _self_mark(mock)
    mock.save(history, leave_out=unmarked)
    screen.tell_notices(history)
    summary, *misses = mock.report_pages(course.outline(), course.topics(language()))
    screen.say(summary)
    with contextlib.suppress(screen.Stop):
        for miss in misses:
            screen.pause(_("Press Enter to go through the next miss, or q to leave"))
            screen.say(miss)


def _ask_questions(mock: Mock) -> None:
    for question in mock.questions:
        screen.pose(f"{mock.heading()} · {mock.time_left()}", question)
        result = screen.answer(question)
        if not mock.seconds_left():
            screen.warn(_("That came after the time ran out, so it does not count."))
            return
        mock.marks.append(result)


def _set_coding_task(mock: Mock) -> None:
    path = Path(tempfile.mkdtemp(prefix="adaboost-interview-"), f"{mock.task.spec.name}.py")
    blank = f"import numpy as np\n\n\n{mock.task.head}\n    raise NotImplementedError()\n"
    write_whole(path, blank.encode())
    screen.console.rule(f"{mock.heading()} · {mock.time_left()}", align="left")
    screen.say(mock.task.markdown())
    screen.console.print(_("Write it in this file, with any editor:"), path, sep="\n", soft_wrap=True)
    with contextlib.suppress(screen.Stop):
        while not screen.skips(screen.read(_("Save the file, then press Enter"))):
            if _hand_in(mock, path, blank) or not mock.seconds_left():
                return
            screen.say(_("Save your answer and press Enter, or type `s` to skip.") + f" ({mock.time_left()})")
    _hand_in(mock, path, blank)  # however the task is left, what was saved in time is marked


def _hand_in(mock: Mock, path: Path, blank: str) -> bool:
    """Take the function from the file, or say why there is none."""
    name = mock.task.spec.name
    try:
        written = path.read_text(encoding="utf-8", errors="replace") != blank
        if written and path.stat().st_mtime > mock.deadline:
            screen.warn(_("That came after the time ran out, so it does not count."))
            return False
        mock.function = runpy.run_path(str(path)).get(name) if written else None
    except (Exception, SystemExit) as error:
        screen.warn(_("The file could not be run. {error}").format(error=f"{type(error).__name__}: {error}"))
        return False
    if mock.function is None:
        screen.warn(_("The file has no answer called {name}.").format(name=name))
    return mock.function is not None


def _self_mark(mock: Mock) -> list[int]:
    """Have the learner mark their open answers, and return the positions of any that they did not."""
    waiting = mock.to_self_mark()
    with contextlib.suppress(screen.Stop):
        while waiting:
            question = mock.questions[waiting[0]]
            screen.say(_("Now mark your spoken answers.") + f"\n\n{wording.stem(question)}")
            mock.marks[waiting[0]] = screen.self_mark(question)
            waiting.pop(0)
    return waiting
