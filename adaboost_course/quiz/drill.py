"""A run of questions in a notebook, each explained as soon as it is answered."""

from collections.abc import Callable, Sequence

from ..errors import CourseError
from ..i18n import _
from . import wording
from .card import Card
from .history import History
from .marking import MarkedResponse, mark
from .parts import Action, Panel, html, notice, prose
from .question import Question


class Drill:
    """Takes a panel through some questions, then hands their scores to `finish`.

    `moved` is called after each answer and each step onwards. A run that `may_stop` can be finished early.
    """

    def __init__(
        self,
        panel: Panel,
        questions: Sequence[Question],
        history: History,
        finish: Callable[[list[float]], None],
        moved: Callable[[], None] = lambda: None,
        may_stop: bool = False,
    ) -> None:
        self.panel, self.questions, self.history = panel, questions, history
        self.finish, self.moved, self.may_stop = finish, moved, may_stop
        self.responses: list[str | None] = []  # None for a question that was skipped
        self.position = 0  # of the question on the screen, which may have its response already

    def _mark(self, position: int) -> MarkedResponse | None:
        response = self.responses[position]
        return None if response is None else mark(self.questions[position], response)

    def scores(self) -> list[float]:
        """Return the score of each response so far. A skipped question counts as missed."""
        marks = map(self._mark, range(len(self.responses)))
        return [result.score if result else 0.0 for result in marks]

    def ask(self) -> None:
        """Show the present question, with its explanation if it has been answered."""
        if self.position == len(self.questions):
            self.finish(self.scores())
            return
        question = self.questions[self.position]
        heading = f"*{wording.heading(question, self.position + 1, len(self.questions))}*"
        self.heading, self.card = prose(heading), Card(question)
        self.panel.begin_screen(html(f"{heading}\n\n{wording.stem(question)}"))
        if self.position < len(self.responses):
            self._explain()
        elif self.card.face_down:
            self._offer(Action(_("Show the model answer"), self._turn_over))
        else:
            self._offer(Action(_("Check"), self._submit))

    def _turn_over(self) -> None:
        self.card.turn_over()
        self._offer(Action(_("Check"), self._submit))

    def _submit(self) -> None:
        try:
            mark(self.card.question, self.card.field.value)
        except CourseError as error:
            self._offer(Action(_("Check"), self._submit), str(error))
        else:
            self._record(self.card.field.value)

    def _record(self, response: str | None) -> None:
        self.responses.append(response)
        self.history.record(self.card.question.id, self.scores()[-1])
        self.moved()
        self._explain()

    def _explain(self) -> None:
        self.card.explain(self._mark(self.position), self.responses[self.position] or "")
        if len(self.responses) == len(self.questions):
            self._show([Action(_("Finish"), self._advance)])
        else:
            self._show([Action(_("Next"), self._advance), *self._stop()])

    def _advance(self) -> None:
        self.position += 1
        self.moved()
        self.ask()

    def _stop(self) -> list[Action]:
        return [Action(_("Stop"), lambda: self.finish(self.scores()), primary=False)] if self.may_stop else []

    def _offer(self, action: Action, *troubles: str) -> None:
        skip = Action(_("Skip"), lambda: self._record(None), primary=False)
        self._show([action, skip, *self._stop()], *troubles)

    def _show(self, actions: list[Action], *troubles: str) -> None:
        notices = map(notice, [*troubles, *self.history.notices()])
        self.panel.show(self.heading, self.card, *notices, actions=actions)
