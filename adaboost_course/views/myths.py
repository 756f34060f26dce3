"""Lesson 16: cards that take a prediction before they run an experiment, and a test of a repaired booster."""

from bisect import bisect_right
from collections.abc import Callable
from functools import partial
from html import escape
from typing import Any, NamedTuple

import ipywidgets as widgets
import numpy as np
from IPython.display import display
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from ..checking.report import Report
from ..i18n import _
from ..live import Live, slider, switch
from ..plotting import BLUE, GREY, RED, key, legend
from ..session import demo, trouble
from .claims import CLAIMS, Claim

Experiment = Callable[[], Any]  # returns a number, or a tuple of a number and remarks


class Ruling(NamedTuple):
    """What an experiment gave, and what follows for the claim and for the learner's prediction."""

    value: float
    survives: bool
    foreseen: bool


def _ranges(claim: Claim) -> list[str]:
    low, high = map(claim.style.format, claim.cuts)
    return [_("under {}").format(low), _("{} to {}").format(low, high), _("{} or more").format(high)]


class ClaimCard(widgets.VBox):
    """A claim and three buttons. A click commits to a range, runs the experiment and shows the verdict."""

    def __init__(self, claim: Claim, experiment: Experiment, report: Callable[[Ruling], None]) -> None:
        self.claim, self.experiment, self.report = claim, experiment, report
        self.buttons = [widgets.Button(description=label) for label in _ranges(claim)]
        for guess, button in enumerate(self.buttons):
            button.on_click(partial(self._settle, guess))
        self.verdict = widgets.HTML()
        heading = f"<b>“{escape(_(claim.text))}”</b><br>{escape(_(claim.question))}"
        super().__init__(
            [
                widgets.HTML(heading),
                widgets.HBox(self.buttons, layout={"flex_flow": "row wrap"}),
                self.verdict,
            ],
            layout={"border_left": f"4px solid {BLUE}", "padding": "0.2em 0.8em", "margin": "0.4em 0"},
        )

    def _lock(self, guess: int | None) -> None:
        for position, button in enumerate(self.buttons):
            button.disabled = guess is not None
            button.button_style = "primary" if position == guess else ""

    def _settle(self, guess: int, _button: object) -> None:
        if self.buttons[guess].disabled:  # a second click, made while the experiment ran
            return
        self._lock(guess)
        self.verdict.value = escape(_("Running the experiment…"))
        try:
            result = self.experiment()
            value, *remarks = result if isinstance(result, tuple) else (result,)
            self.verdict.value = self._judge(float(value), guess, remarks).html()
        except Exception as error:
            self.verdict.value = trouble(error).html()
            self._lock(None)

    def _judge(self, value: float, guess: int, remarks: list[str]) -> Report:
        if np.isnan(value):
            raise ValueError(_("The experiment's result is NaN, which settles nothing."))
        found = bisect_right(self.claim.cuts, value)
        ruling = Ruling(value, found in self.claim.needs, found == guess)
        self.report(ruling)
        title = _("You predicted it. Result: {}.") if ruling.foreseen else _("A surprise! Result: {}.")
        verdict = _("The claim survives this experiment.") if ruling.survives else _("The claim is busted.")
        notes = [verdict, *remarks, _(self.claim.why)]
        return Report(
            "right" if ruling.foreseen else "wrong", title.format(self.claim.style.format(value)), notes=notes
        )


class Court:
    """Puts claims on trial, and keeps the score. Only the first prediction about each claim counts."""

    def __init__(self) -> None:
        self.cards: dict[str, ClaimCard] = {}
        self.rulings: dict[str, Ruling] = {}
        self.score = widgets.HTML()
        self._count()

    def trial(self, experiment: Experiment) -> Experiment:
        """Show the card of the claim that the experiment is named after, without running it."""
        name = experiment.__name__
        self.cards[name] = ClaimCard(CLAIMS[name], experiment, partial(self._record, name))
        display(self.cards[name])
        return experiment

    def _record(self, name: str, ruling: Ruling) -> None:
        self.rulings.setdefault(name, ruling)
        self._count()

    def _count(self) -> None:
        busted = sum(not ruling.survives for ruling in self.rulings.values())
        foreseen = sum(ruling.foreseen for ruling in self.rulings.values())
        text = _("Claims tried: {} of {}. Busted: {}. Results that you predicted: {}.")
        self.score.value = f"<b>{escape(text.format(len(self.rulings), len(CLAIMS), busted, foreseen))}</b>"


@demo
def sabotage(
    votes_for_all: Callable[..., Any],
    weighted_vote: Callable[..., Any],
    predictions: np.ndarray,
    y: np.ndarray,
) -> Live:
    """Let the learner turn learners upside down or reorder them, and see what the votes make of it."""
    rounds = np.arange(1, len(predictions) + 1)

    def replay(learners: np.ndarray) -> tuple[np.ndarray, list[float]]:
        votes = np.array(votes_for_all(learners, y))
        return votes, [np.mean(weighted_vote(learners[:t], votes[:t]) != y) for t in rounds]

    def stage(figure: Figure) -> Any:
        bars, curve = figure.subplots(1, 2)
        votes, errors = replay(predictions)
        reach = 1.3 * np.abs(votes).max()
        bars.set(xlim=(0, rounds[-1] + 1), ylim=(-reach, reach), xlabel=_("round"), ylabel=_("vote α"))
        bars.axhline(0, color=GREY, lw=0.8)
        curve.plot(rounds, errors, color=GREY, lw=5, alpha=0.4)
        curve.set(ylim=(0, 0.55), xlabel=_("round"), ylabel=_("training error"))
        legend(figure, [key(_("untouched"), GREY, lw=5, alpha=0.4), key(_("after your sabotage"), BLUE)])
        return bars, curve

    def draw(axes: tuple[Axes, Axes], flips: int, backwards: bool) -> str:
        bars, curve = axes
        learners = predictions * np.where(rounds <= flips, -1, 1)[:, None]
        votes, errors = replay(learners[::-1] if backwards else learners)
        bars.vlines(rounds, 0, votes, colors=np.where(votes < 0, RED, BLUE).tolist(), lw=6)
        curve.plot(rounds, errors, color=BLUE)
        return _("Negative votes: {}. Final training error: {:.1%}.").format(np.sum(votes < 0), errors[-1])

    controls = {
        "flips": slider(_("stumps turned upside down"), 0, len(predictions), 0),
        "backwards": switch(_("reverse their order")),
    }
    return Live(stage, draw, controls)
