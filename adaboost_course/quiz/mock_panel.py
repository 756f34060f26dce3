"""The mock interview in a notebook."""

import threading
from collections.abc import Callable
from typing import Any

import ipywidgets as widgets

from ..errors import CourseError
from ..i18n import _
from .card import Card
from .history import History
from .marking import MarkedResponse, mark
from .mock import Mock
from .parts import Panel, button, linked, notice, prose, row


class MockPanel(Panel):
    """A start screen; timed questions and a coding task; marking one's own open answers; the report."""

    def __init__(
        self,
        new_mock: Callable[[], Mock],
        report: Callable[[Mock], str],
        namespace: dict[str, Any],
        intro: str,
    ) -> None:
        super().__init__()
        self.new_mock, self.report, self.namespace = new_mock, report, namespace
        self.history = History()
        self.clock = widgets.Label(style={"font_weight": "bold"})
        self.stopped = threading.Event()
        self.turn = threading.RLock()  # the clock's thread and a click must not both end the interview
        self.show(prose(intro), row(button(_("Start the interview"), self._start)))

    def _start(self) -> None:
        self.mock = self.new_mock()
        self.cards: list[Card] = []
        self.earlier_attempt = self.namespace.get(self.mock.task.spec.name)
        self.stopped = threading.Event()
        self.clock.value = self.mock.time_left()
        self._ask()
        threading.Thread(target=self._tick, args=[self.stopped], daemon=True).start()

    def _tick(self, stopped: threading.Event) -> None:
        while not stopped.wait(0.5):
            self.clock.value = self.mock.time_left()
            if not self.mock.seconds_left():
                self._stop()

    def _ask(self) -> None:
        if len(self.mock.marks) == len(self.mock.questions):
            self._set_coding_task()
            return
        card = Card(self.mock.questions[len(self.mock.marks)], on_enter=lambda: self._answer(card))
        self.cards.append(card)
        self._show_question(card)

    def _show_question(self, card: Card, *troubles: Any) -> None:
        skip = button(_("Skip"), lambda: self._answer(card, skip=True), primary=False)
        end = button(_("End the interview"), self._stop, primary=False)
        self._show_timed(card, *troubles, row(button(_("Next"), lambda: self._answer(card)), skip, end))

    def _show_timed(self, *items: Any) -> None:
        self.show(self.clock, prose(f"*{self.mock.heading()}*"), *items)

    def _answer(self, card: Card, skip: bool = False) -> None:
        with self.turn:
            if not self.mock.seconds_left():
                self._stop()
            if self.stopped.is_set() or self.cards[len(self.mock.marks) :] != [card]:
                return
            try:
                self.mock.marks.append(None if skip else _provisional_mark(card))
            except CourseError as error:
                self._show_question(card, notice(str(error)))
            else:
                self._ask()

    def _set_coding_task(self, *troubles: Any) -> None:
        how = _("Write it in the cell below and run that cell. Try it on your own examples, then hand it in.")
        actions = row(button(_("Hand in"), self._hand_in), button(_("Skip"), self._stop, primary=False))
        self._show_timed(prose(f"{self.mock.task.markdown()}\n\n{how}"), *troubles, actions)

    def _function(self) -> Any:
        function = self.namespace.get(self.mock.task.spec.name)
        return None if function is self.earlier_attempt else function

    def _hand_in(self) -> None:
        with self.turn:
            if self._function() is None and not self.stopped.is_set():
                text = _("There is no new function called {name}. Run its cell first.")
                self._set_coding_task(notice(text.format(name=self.mock.task.spec.name)))
            else:
                self._stop()

    def _stop(self) -> None:
        with self.turn:
            if not self.stopped.is_set():
                self.stopped.set()
                self.mock.function = self._function()
                ending = _("The interview is over.") if self.mock.seconds_left() else _("Time is up.")
                self._self_mark(self.mock.to_self_mark(), ending)

    def _self_mark(self, waiting: list[int], ending: str) -> None:
        if not waiting:
            self._show_report(ending)
            return
        card = self.cards[waiting[0]]

        def done() -> None:
            self.mock.marks[waiting[0]] = mark(card.question, card.field.value)
            self._self_mark(waiting[1:], ending)

        card.turn_over()
        total = len(self.mock.to_self_mark())
        ask = _("Now mark your spoken answers ({number} of {total}).")
        ask = ask.format(number=total - len(waiting) + 1, total=total)
        self.show(prose(f"**{ending}** {ask}"), card, row(button(_("Next"), done)))

    def _show_report(self, ending: str) -> None:
        self.mock.save(self.history)
        notices = map(notice, self.history.notices())
        again = row(button(_("Another interview"), self._start))
        self.show(prose(f"**{ending}**"), *notices, linked(self.report(self.mock)), again)


def _provisional_mark(card: Card) -> MarkedResponse:
    """Mark a response. An open question scores nothing until the learner marks it, at the end."""
    return MarkedResponse(0.0) if card.face_down else mark(card.question, card.field.value)
