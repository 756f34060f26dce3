"""What a lesson's cells call. None of it touches the practice history until a button is clicked."""

import base64
from collections.abc import Mapping, Sequence
from pathlib import Path
from random import Random
from typing import Protocol, runtime_checkable

import ipywidgets as widgets
from IPython.display import Markdown, display

from ..errors import CourseError
from ..i18n import _, language
from ..session import current
from . import mock, wording
from .drill import Drill
from .history import History
from .mock_panel import MockPanel
from .parts import Panel, button, prose, row
from .question import BankQuestion

CLOSING = 4


@runtime_checkable
class HasQuestions(Protocol):
    """The self-study edition. An assignment has no bank."""

    def lesson_questions(self, lesson: int) -> Sequence[BankQuestion]: ...
    def questions(self, *files: str | Path) -> Sequence[BankQuestion]: ...
    def topics(self, lang: str) -> Mapping[str, str]: ...
    def coding_task(self, rng: Random) -> mock.CodingTask: ...
    def cheat_sheet(self, lang: str) -> str: ...


def _course() -> HasQuestions:
    if not isinstance(course := current().course, HasQuestions):
        raise CourseError(_("This is part of the self-study edition, and not of an assignment."))
    return course


def closing_questions(lesson: int) -> None:
    """Ask a few questions on a lesson. The answers count towards spaced practice."""
    if not (entries := [entry for entry in _course().lesson_questions(lesson) if entry.kind != "open"]):
        return
    panel = Panel()

    def start(first: int) -> None:
        chosen = (entries[first:] + entries[:first])[:CLOSING]
        questions = [entry.pose(language(), Random()) for entry in chosen]
        Drill(panel, questions, History(), lambda scores: finish(scores, first)).ask()

    def finish(scores: list[float], first: int) -> None:
        more = button(_("More questions"), lambda: start((first + CLOSING) % len(entries)))
        note = _("The practice in lesson 07 brings each question back when it is due.")
        panel.show(prose(f"**{wording.tally(scores)}**\n\n{note}"), row(more))

    start(0)
    display(panel)


def practice(*files: str | Path) -> None:
    """Offer spaced practice on the bank, and on the questions in any further files or folders."""
    from .practice_panel import PracticePanel

    display(PracticePanel(_course().questions(*files), _course().topics(language())))


def mock_interview(
    *files: str | Path, minutes: float = mock.MINUTES, lessons: int | Sequence[int] = ()
) -> None:
    """Offer a timed interview on some lessons, by default 01 to 06. Files add questions, as in `practice`."""
    from .schedule import CORE, select

    mock.check_minutes(minutes)
    course, session, rng = _course(), current(), Random()
    entries = select(course.questions(*files), [lessons] if isinstance(lessons, int) else lessons or CORE)

    def new_mock() -> mock.Mock:
        return mock.Mock(mock.draw_questions(entries, rng), course.coding_task(rng), minutes)

    def report(finished: mock.Mock) -> str:
        return finished.report(session.course.outline(), course.topics(language()))

    display(MockPanel(new_mock, report, session.namespace, mock.introduction(len(entries), minutes)))


def cheat_sheet() -> None:
    """Show the cheat sheet, with a link to a copy that prints on one page."""
    from .sheet import printable

    text = _course().cheat_sheet(language())
    data = base64.b64encode(printable(text, language()).encode()).decode()
    link = f'<a download="adaboost-cheat-sheet.html" href="data:text/html;base64,{data}"'
    label = _("Download a copy that prints on one page")
    display(widgets.HTML(f'{link} style="color:var(--jp-content-link-color)">⬇ {label}</a>'))
    display(Markdown(("\n" + text).replace("\n#", "\n###")))
