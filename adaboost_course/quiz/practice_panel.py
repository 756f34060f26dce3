"""Spaced practice in a notebook: filters, a round of questions, and mastery by topic."""

from collections.abc import Callable, Mapping, Sequence
from html import escape
from random import Random
from typing import Any

import ipywidgets as widgets

from ..errors import CourseError
from ..i18n import _, language
from ..keys import KeepKeys
from ..live import menu
from ..plotting import BLUE, ORANGE
from . import schedule, wording
from .drill import Drill
from .history import History
from .parts import Panel, button, notice, prose, row
from .question import DIFFICULTIES, BankQuestion


class PracticePanel(Panel):
    """Nothing is read from the history until a button is clicked."""

    def __init__(self, entries: Sequence[BankQuestion], topics: Mapping[str, str]) -> None:
        super().__init__()
        self.entries, self.topics, self.history = entries, topics, History()
        lessons = {f"{n:02d}": [n] for n in sorted({entry.lesson for entry in entries})}
        levels = {_(wording.DIFFICULTY_NAMES[level]): [level] for level in DIFFICULTIES}
        subjects = {topics.get(entry.topic, entry.topic): [entry.topic] for entry in entries}
        self.filters = [
            menu(_("Lesson"), {_("all"): [], "01–06": list(schedule.CORE), **lessons}),
            menu(_("Difficulty"), {_("all"): [], **levels}),
            menu(_("Topic"), {_("all"): [], **subjects}),
        ]
        self.count = menu(_("Questions"), {str(n): n for n in (5, 10, 20)})
        self.count.value = 10
        self._home()

    def _home(self, *items: Any) -> None:
        start = button(_("Start practice"), lambda: self._guarded(self._start))
        look = button(_("Show my mastery"), lambda: self._guarded(self._show_mastery), primary=False)
        notices = map(notice, self.history.notices())
        self.show(row(*self.filters, self.count, KeepKeys()), row(start, look), *notices, *items)

    def _guarded(self, action: Callable[[], None]) -> None:
        try:
            action()
        except CourseError as error:
            self._home(notice(str(error)))

    def _selected(self) -> list[BankQuestion]:
        return schedule.select(self.entries, *(control.value for control in self.filters))

    def _start(self) -> None:
        rng, known = Random(), schedule.memories(self.history.reviews())
        chosen = schedule.choose(self._selected(), known, self.count.value, rng)
        Drill(self, [entry.pose(language(), rng) for entry in chosen], self.history, self._finish).ask()

    def _finish(self, scores: list[float]) -> None:
        self._guarded(lambda: self._show_mastery(prose(f"**{wording.tally(scores)}**")))

    def _show_mastery(self, *before: Any) -> None:
        entries, known = self._selected(), schedule.memories(self.history.reviews())
        chart = widgets.HTML(mastery_chart(schedule.mastery(entries, known, self.topics)))
        self._home(*before, prose(schedule.standing(entries, known, self.topics)), chart)


def mastery_chart(topics: Sequence[schedule.Mastery]) -> str:
    """Return a bar for each topic, in HTML, which has glyphs for any name that an instructor gives one."""
    fills = [BLUE, f"repeating-linear-gradient(135deg,{ORANGE} 0 5px,{ORANGE}66 5px 7px)", "#8883"]

    def bar(topic: schedule.Mastery) -> str:
        sizes = [topic.known, topic.seen - topic.known, topic.total - topic.seen]
        pieces = "".join(
            f'<span style="width:{size / topic.total:.2%};background:{fill}"></span>'
            for size, fill in zip(sizes, fills, strict=True)
        )
        figures = _("{share:.0%} known; {seen} of {total} seen")
        figures = figures.format(share=topic.known / topic.total, seen=topic.seen, total=topic.total)
        track = f'<span class="quiz-bar" style="display:flex;height:1.1em">{pieces}</span>'
        return f"<span>{escape(topic.name)}</span>{track}<span>{figures}</span>"

    legend = " ".join(
        f'<span style="background:{fill};padding-left:1.4em;margin:0 .4em 0 1em"></span>{label}'
        for fill, label in zip(fills, [_("known"), _("missed or fading"), _("not yet seen")], strict=True)
    )
    grid = "display:grid;grid-template-columns:auto minmax(6em,1fr) auto;gap:0 1em;align-items:center"
    return (
        f'<div style="{grid}">{"".join(map(bar, topics))}</div><div style="text-align:center">{legend}</div>'
    )
