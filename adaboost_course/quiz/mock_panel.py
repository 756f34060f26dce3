"""The mock interview in a notebook."""

from collections.abc import Callable
from typing import Any, ClassVar

from ..errors import CourseError
from ..i18n import _
from .card import Card
from .countdown import Countdown
from .history import History
from .marking import MarkedResponse, mark
from .mock import Mock
from .parts import Action, Panel, html, linked, notice, prose


class MockPanel(Panel):
    """A start screen; timed questions and a coding task; marking one's own open answers; the report.

    One interview runs at a time. Starting another drops it, and a dropped one leaves nothing in the history.
    """

    running: ClassVar["MockPanel | None"] = None

    def __init__(
        self,
        new_mock: Callable[[], Mock],
        report: Callable[[Mock], str],
        namespace: dict[str, Any],
        intro: str,
    ) -> None:
        super().__init__()
        self.new_mock, self.report, self.namespace, self.intro = new_mock, report, namespace, intro
        self.history = History()
        self._welcome()

    def _welcome(self, *above: Any) -> None:
        self.begin_screen()
        self.show(*above, prose(self.intro), actions=[Action(_("Start the interview"), self._start)])

    def _start(self) -> None:
        if MockPanel.running:
            MockPanel.running._welcome(prose(_("*This interview was dropped, since you started another.*")))
        MockPanel.running = self
        self.mock = mock = self.new_mock()
        self.cards: list[Card] = []
        self.earlier_attempt = self.namespace.get(mock.task.spec.name)
        self.clock = Countdown(mock.seconds_left, lambda: self._time_is_up(mock))
        self._ask()

    def _time_is_up(self, mock: Mock) -> None:
        if MockPanel.running is self and mock is self.mock:
            self._stop()

    def _ask(self) -> None:
        self.begin_screen()
        if len(self.mock.marks) == len(self.mock.questions):
            self._set_coding_task()
            return
        self.heading = prose(f"*{self.mock.heading()}*")
        self.cards.append(Card(self.mock.questions[len(self.mock.marks)]))
        self._show_question()

    def _show_question(self, *troubles: Any) -> None:
        actions = [
            Action(_("Next"), self._answer),
            Action(_("Skip"), lambda: self._answer(skip=True), primary=False),
            Action(_("End the interview"), self._stop, primary=False),
        ]
        self.show(self.clock, self.heading, self.cards[-1], *troubles, actions=actions)

    def _answer(self, skip: bool = False) -> None:
        if not self.mock.seconds_left():
            self._stop()
            return
        try:
            self.mock.marks.append(None if skip else _provisional_mark(self.cards[-1]))
        except CourseError as error:
            self._show_question(notice(str(error)))
        else:
            self._ask()

    def _set_coding_task(self, *troubles: Any) -> None:
        how = _("Write it in the cell below and run that cell. Try it on your own examples, then hand it in.")
        task = prose(f"*{self.mock.heading()}*\n\n{self.mock.task.markdown()}\n\n{how}")
        actions = [Action(_("Hand in"), self._hand_in), Action(_("Skip"), self._stop, primary=False)]
        self.show(self.clock, task, *troubles, actions=actions)

    def _function(self) -> Any:
        function = self.namespace.get(self.mock.task.spec.name)
        return None if function is self.earlier_attempt else function

    def _hand_in(self) -> None:
        if self._function() is None and self.mock.seconds_left():
            text = _("There is no new function called {name}. Run its cell first.")
            self._set_coding_task(notice(text.format(name=self.mock.task.spec.name)))
        else:
            self._stop()

    def _stop(self) -> None:
        MockPanel.running = None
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
        self.begin_screen()
        self.show(prose(f"**{ending}** {ask}"), card, actions=[Action(_("Next"), done)])

    def _show_report(self, ending: str) -> None:
        self.mock.save(self.history)
        report, notices = self.report(self.mock), map(notice, self.history.notices())
        again = Action(
            _("Another interview"), self._start, primary=False
        )  # a stray Enter must not lose the report
        self.begin_screen(html(report))
        self.show(prose(f"**{ending}**"), *notices, linked(report), actions=[again])


def _provisional_mark(card: Card) -> MarkedResponse:
    """Mark a response. An open question scores nothing until the learner marks it, at the end."""
    return MarkedResponse(0.0) if card.face_down else mark(card.question, card.field.value)
