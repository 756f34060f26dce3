"""Lesson 03: two piles of weight, the hunt for the lowest Z, and alpha against the error."""

from collections.abc import Callable
from typing import Any

import numpy as np
from IPython.display import Image
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from ..i18n import _
from ..live import Live, slider, switch
from ..plotting import BLUE, GREEN, GREY, INK, RED, key, legend, new_figure, picture
from ..session import demo

Curve = Callable[[float, float], float]
ALPHAS = np.linspace(-2, 2, 81)


@demo
def piles(before: np.ndarray, after: np.ndarray, wrong: np.ndarray) -> Image:
    """Draw each sample's weight before and after a reweighting."""
    figure = new_figure(8, 2.8)
    samples = np.arange(len(before))
    titles = (_("Before: total {total:.3f}"), _("After: total {total:.3f}"))
    for ax, weights, title in zip(figure.subplots(1, 2, sharey=True), (before, after), titles, strict=True):
        ax.bar(samples[~wrong], weights[~wrong], color=GREEN)
        ax.bar(samples[wrong], weights[wrong], color=RED, hatch="//", edgecolor="white")
        ax.set(
            title=title.format(total=weights.sum()), xlabel=_("sample"), ylabel=_("weight"), xticks=samples
        )
    legend(figure, [key(_("hit"), GREEN, lw=6), key(_("mistake (hatched)"), RED, lw=6)])
    return picture(figure, _("Sample weights before and after reweighting"))


@demo
def hunt(z_value: Curve, z_slope: Curve | None = None) -> Live:
    """Let the learner look for the alpha that minimises Z; with a slope, draw the tangent too."""

    def stage(figure: Figure) -> Any:
        curve, bars = figure.subplots(1, 2, width_ratios=[2.4, 1])
        curve.set(xlim=(-2, 2), ylim=(0, 2.2), xlabel="α", ylabel="Z")
        curve.axhline(1, color=GREY, lw=0.8, ls=":")
        bars.set(xlim=(-0.6, 1.6), ylim=(0, 2.2), xlabel=_("pile"), ylabel=_("weight after scaling"))
        bars.set_xticks([0, 1], [_("hits"), _("mistakes")])
        return curve, bars

    def draw(axes: tuple[Axes, Axes], error: float, alpha: float, whole: bool) -> str:
        curve, bars = axes
        z = z_value(error, alpha)
        hits, mistakes = (1 - error) * z_value(0.0, alpha), error * z_value(1.0, alpha)
        caption = _("Z = {hits:.3f} + {mistakes:.3f} = {z:.4f}").format(hits=hits, mistakes=mistakes, z=z)
        if whole:
            curve.plot(ALPHAS, [z_value(error, a) for a in ALPHAS], color=BLUE)
        if z_slope:
            slope, reach = z_slope(error, alpha), np.array([-0.5, 0.5])
            curve.plot(alpha + reach, z + slope * reach, color=INK, ls="--")
            caption += _(", and its slope is {slope:+.3f}").format(slope=slope)
        curve.plot(alpha, z, "o", color=INK, ms=8)
        bars.vlines([0, 1], 0, [hits, mistakes], colors=[GREEN, RED], lw=45)
        return caption

    controls = {
        "error": slider(_("error ε"), 0.05, 0.95, 0.2, 0.05),
        "alpha": slider("α", -2.0, 2.0, 0.0, 0.01),
        "whole": switch(_("show the whole curve"), z_slope is not None),
    }
    return Live(stage, draw, controls, kept_as="03-hunt-with-slope" if z_slope else "03-hunt")


@demo
def vote_curve(learner_weight: Callable[[float], float], z_value: Curve) -> Image:
    """Draw alpha, and the Z that it reaches, against the weighted error."""
    figure = new_figure(8, 3.2)
    votes, totals = figure.subplots(1, 2)
    errors = np.linspace(0.002, 0.998, 250)
    votes.plot(errors, [learner_weight(e) for e in errors])
    votes.axhline(0, color=GREY, lw=0.8)
    totals.plot(errors, [z_value(e, learner_weight(e)) for e in errors])
    for error in (0.4, 0.9):  # the two learners of the lesson's question
        votes.plot(error, learner_weight(error), "o", color=INK)
        totals.plot(error, z_value(error, learner_weight(error)), "o", color=INK)
    for ax, label in ((votes, _("vote α")), (totals, _("Z at that α"))):
        ax.axvline(0.5, color=GREY, lw=0.8, ls=":")
        ax.set(xlabel=_("weighted error ε"), ylabel=label, xlim=(0, 1))
    return picture(figure, _("Alpha falls through 0 at an error of one half, where Z peaks at 1"))
