"""The questions that close a lesson. The learner's place among them outlives the kernel."""

from collections.abc import Sequence
from random import Random

import msgspec

from ..choices import recall, remember
from ..errors import CourseError
from ..i18n import _, fingerprint, language
from . import wording
from .drill import Drill
from .history import History
from .marking import mark
from .parts import Action, Panel, html, prose
from .question import BankQuestion, Question

ROUND = 4


class Place(msgspec.Struct):
    """How far a round has got. The seed gives its numbers and the order of its options again."""

    first: int  # where it starts among the lesson's questions
    seed: int
    asked: str = ""  # a stamp of what was asked, since a new edition may ask something else
    responses: list[str | None] = []
    position: int = 0


class ClosingPanel(Panel):
    """A few questions at a time. Nothing is written until a button is clicked."""

    def __init__(self, lesson: int, entries: Sequence[BankQuestion]) -> None:
        super().__init__()
        self.choice, self.entries = f"{lesson:02d}-closing-questions", entries
        try:
            self._resume(msgspec.convert(recall(self.choice), Place))
        except msgspec.ValidationError:  # there is no place, or it is damaged
            self._resume(_start_at(0))

    def _resume(self, place: Place) -> None:
        rng, self.place = Random(place.seed), place
        chosen = [*self.entries[place.first :], *self.entries[: place.first]][:ROUND]
        questions = [entry.pose(language(), rng) for entry in chosen]
        asked = fingerprint(repr([(q.prompt, q.code, [o.text for o in q.options]) for q in questions]))
        self.drill = Drill(self, questions, History(), self._finish, moved=self._keep)
        if place.asked == asked and _fits(place, questions):
            self.drill.responses, self.drill.position = place.responses, place.position
        place.asked = asked
        self.drill.ask()

    def _keep(self) -> None:
        self.place.responses, self.place.position = self.drill.responses, self.drill.position
        remember(self.choice, msgspec.to_builtins(self.place))

    def _more(self) -> None:
        self._resume(_start_at((self.place.first + ROUND) % len(self.entries)))
        self._keep()

    def _finish(self, scores: list[float]) -> None:
        tally = f"**{wording.tally(scores)}**"
        note = _("The practice in lesson 07 brings each question back when it is due.")
        self.begin_screen(html(tally))
        self.show(prose(f"{tally}\n\n{note}"), actions=[Action(_("More questions"), self._more)])


def _start_at(first: int) -> Place:
    return Place(first, Random().getrandbits(32))


def _fits(place: Place, questions: Sequence[Question]) -> bool:
    """Say whether a place could have been reached, since its file can be edited."""
    if not 0 <= place.position <= len(place.responses) <= min(place.position + 1, len(questions)):
        return False
    try:
        for question, response in zip(questions, place.responses, strict=False):
            if response is not None:
                mark(question, response)
    except CourseError:
        return False
    return True
