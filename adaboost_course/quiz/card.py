"""One question on the screen: what it asks, the means to answer, and afterwards the explanations."""

import math
import time
from collections.abc import Callable, Sequence
from typing import Any

import ipywidgets as widgets

from ..checking.report import LOOKS
from ..i18n import _
from . import wording
from .marking import MarkedResponse
from .parts import folded, html, prose
from .question import LETTERS, Question

ENTER_SECONDS = 1.5  # text that arrives later than this after Enter was sent by leaving the box


class Choices(widgets.VBox):
    """Lettered rows, of which one or several can be chosen."""

    def __init__(self, texts: Sequence[str], several: bool) -> None:
        self.buttons = [widgets.ToggleButton(description=letter) for letter in LETTERS[: len(texts)]]
        self.texts = [prose(text) for text in texts]
        rows = [widgets.Box(pair) for pair in zip(self.buttons, self.texts, strict=True)]
        super().__init__([each.add_class("quiz-option") for each in rows])
        for each in () if several else self.buttons:
            each.observe(self._release_others, "value")

    @property
    def value(self) -> str:
        """The letters that are chosen."""
        return "".join(each.description for each in self.buttons if each.value)

    def lock(self) -> None:
        """Allow no more changes."""
        for each in self.buttons:
            each.disabled = True

    def _release_others(self, change: Any) -> None:
        for each in self.buttons if change.new else ():
            each.value = each is change.owner


def _number_field(on_enter: Callable[[], object]) -> Any:
    """Return a text box that calls `on_enter` once Enter is pressed and its whole text has arrived.

    Sent key by key, the last digits could arrive after Enter. Sent whole, the text always comes just after it.
    """
    field = widgets.Text(placeholder=_("A number, such as 0.25, 1/4 or 25%"), continuous_update=False)
    entered_at = -math.inf

    def entered(*_message: Any) -> None:
        nonlocal entered_at
        entered_at = time.monotonic()

    field.on_msg(entered)
    field.observe(lambda _change: time.monotonic() - entered_at < ENTER_SECONDS and on_enter(), "value")
    return field


class Card(widgets.VBox):
    """A question. An open one is answered aloud, then marked against its key points after `turn_over`."""

    def __init__(self, question: Question, on_enter: Callable[[], object] = lambda: None) -> None:
        self.question = question
        self.field: Any
        if question.options:
            self.field = Choices([o.text for o in question.options], several=question.kind == "multiple")
        elif question.kind == "open":
            hint = _("Answer aloud, in about a minute. You may make notes here.")
            self.field = widgets.Textarea(placeholder=hint, rows=3, layout={"width": "98%"})
        else:
            self.field = _number_field(on_enter)
        super().__init__([prose(wording.stem(question)), self.field])

    @property
    def face_down(self) -> bool:
        """Whether this is an open question whose model answer is still hidden."""
        return isinstance(self.field, widgets.Textarea)

    def turn_over(self) -> None:
        """Show an open question's model answer, and its key points to tick."""
        self.field.disabled = True
        self.field = Choices(self.question.key_points, several=True)
        ask = _("Click each key point that your own answer made.")
        self.children += (prose(f"{wording.model_answer(self.question)}\n\n**{ask}**"), self.field)

    def explain(self, mark: MarkedResponse) -> None:
        """Lock the response, and show why each possible one is right or wrong."""
        question = self.question
        after = prose(f"**{wording.outcome(question, mark)}**")
        if question.answer is not None:
            self.field.disabled = True
            after.value += html(wording.working(question, mark))
        else:
            self.field.lock()
        for i, option in enumerate(question.options):
            tone = wording.tone(option.correct)
            self.field.texts[i].value = html(f"{option.text}\n\n> {LOOKS[tone][0]} {option.explanation}")
            if option.correct or i in mark.chosen:
                self.field.children[i].add_class(f"quiz-{tone}")
        if question.kind == "open":
            after.value += html(wording.follow_up(question))
            if question.follow_up_answer:
                after.value += folded(_("Answer it, then click here"), question.follow_up_answer)
        self.children += (after,)
