"""Lesson 02: a stump on weighted points, its error curve, and the cost of the search."""

import time
from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

import numpy as np
from IPython.display import Image
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patches import Rectangle

from ..i18n import _
from ..live import Live, menu, slider
from ..plotting import (
    CLASSES,
    GREY,
    INK,
    PURPLE,
    RED,
    class_keys,
    key,
    legend,
    new_figure,
    picture,
    scatter_classes,
)
from ..session import demo

Array = np.ndarray
Function = Callable[..., Any]
LIMITS = (0, 11)
THRESHOLDS = np.arange(0, 11.5, 0.5)
RACE_SIZES = (50, 100, 200, 400, 800)


class Rule(NamedTuple):
    """A stump's three fields, so that a learner's plain tuple can be read by name."""

    feature: int
    threshold: float
    polarity: int


def draw_stump(ax: Axes, stump: Any) -> None:
    """Draw a stump's threshold, and tint each side with the colour of its label."""
    feature, threshold, polarity = stump
    share = (ax.transLimits.transform(np.clip([threshold, threshold], -1e6, 1e6))[feature]).clip(0, 1)
    for start, width, label in ((0, share, polarity), (share, 1 - share, -polarity)):
        box = ((0, start), 1, width) if feature else ((start, 0), width, 1)
        ax.add_artist(Rectangle(*box, transform=ax.transAxes, color=CLASSES[label][0], alpha=0.13, lw=0))
    line = ([0, 1], [share, share]) if feature else ([share, share], [0, 1])
    ax.plot(*line, transform=ax.transAxes, color=INK, lw=1.2)


def draw_round(ax: Axes, X: Array, y: Array, weights: Array, stump: Any, predictions: Any) -> None:
    """Draw a stump on points whose areas follow their weights, and ring its mistakes."""
    draw_stump(ax, stump)
    enlarged, wrong = weights * (1 + 20 / len(y)), y != np.asarray(predictions)  # few points, larger markers
    scatter_classes(ax, X, y, enlarged)
    rings = 60 + 2 * np.minimum(36 * len(y) * enlarged[wrong], 900)
    ax.scatter(X[wrong, 0], X[wrong, 1], s=rings, facecolors="none", edgecolors=INK, lw=1, zorder=4)


def round_keys() -> list[Any]:
    """Return the legend entries of `draw_round`."""
    return [*class_keys(), key(_("mistake"), INK, "none", marker="o", mfc="none", ms=10)]


def label_plane(ax: Axes, limits: tuple[float, float]) -> None:
    """Give a square of two features its limits and labels."""
    ax.set(xlim=limits, ylim=limits, xlabel=_("feature 0"), ylabel=_("feature 1"))


def _name_the_points(ax: Axes, X: Array, named: list[int]) -> None:
    label_plane(ax, LIMITS)
    for letter, point in zip("AB", X[named], strict=True):
        ax.annotate(letter, point, (13, 11), textcoords="offset points")


def _attention(n: int, named: list[int], times: float) -> Array:
    weights = np.where(np.isin(np.arange(n), named), times, 1.0)
    return weights / weights.sum()


def _attention_slider() -> Any:
    return slider(_("weight of A and B, ×"), 1.0, 8.0, 1.0, 0.25)


@demo
def points(X: Array, y: Array, named: list[int]) -> Image:
    """Draw the lesson's samples, two of which are called A and B."""
    figure = new_figure(4.4, 3.6)
    ax = figure.subplots()
    _name_the_points(ax, X, named)
    scatter_classes(ax, X, y, np.full(len(y), 3 / len(y)))
    legend(figure, class_keys())
    return picture(figure, _("Ten labelled samples in the plane"))


@demo
def slide(X: Array, y: Array, named: list[int], stump_predict: Function, weighted_error: Function) -> Live:
    """Let the learner move a stump by hand, beside the error of every threshold."""

    def stage(figure: Figure) -> Any:
        plane, curve = figure.subplots(1, 2, width_ratios=[1, 1.2])
        _name_the_points(plane, X, named)
        curve.set(xlim=LIMITS, ylim=(0, 1), xlabel=_("threshold"), ylabel=_("weighted error ε"))
        curve.axhline(0.5, color=GREY, lw=0.8, ls=":")
        legend(figure, [*round_keys(), key(_("polarity +1"), PURPLE), key(_("polarity −1"), RED, "--")])
        return plane, curve

    def draw(axes: tuple[Axes, Axes], feature: int, polarity: int, threshold: float, times: float) -> str:
        plane, curve = axes
        weights = _attention(len(y), named, times)

        def error_of(threshold: float, polarity: int) -> float:
            return weighted_error(
                y, np.asarray(stump_predict(X, Rule(feature, threshold, polarity))), weights
            )

        for sign, colour, style in ((1, PURPLE, "-"), (-1, RED, "--")):
            curve.step(THRESHOLDS, [error_of(t, sign) for t in THRESHOLDS], color=colour, ls=style)
        stump, error = Rule(feature, threshold, polarity), error_of(threshold, polarity)
        curve.plot(threshold, error, "o", color=INK, ms=8)
        draw_round(plane, X, y, weights, stump, stump_predict(X, stump))
        return _("Weighted error ε = {error:.3f}, edge γ = {edge:+.3f}").format(error=error, edge=0.5 - error)

    controls = {
        "threshold": slider(_("threshold"), 0.0, 11.0, 5.5, 0.25),
        "times": _attention_slider(),
        "feature": menu(_("feature"), {"0": 0, "1": 1}),
        "polarity": menu(_("polarity"), {"+1": 1, "−1": -1}),
    }
    return Live(stage, draw, controls, size=(8, 3.7), kept_as="02-stump")


@demo
def best(
    X: Array,
    y: Array,
    named: list[int],
    fit_stump: Function,
    stump_predict: Function,
    weighted_error: Function,
) -> Live:
    """Show the stump that the learner's search picks as two samples grow heavier."""

    def stage(figure: Figure) -> Axes:
        ax = figure.subplots()
        _name_the_points(ax, X, named)
        legend(figure, round_keys())
        return ax

    def draw(ax: Axes, times: float) -> str:
        weights = _attention(len(y), named, times)
        stump = Rule(*fit_stump(X, y, weights))
        predictions = np.asarray(stump_predict(X, stump))
        draw_round(ax, X, y, weights, stump, predictions)
        text = _("Your search picks `Stump({0:g}, {1:g}, {2:+g})`: {count} mistakes, ε = {error:.3f}")
        return text.format(
            *stump, count=np.sum(predictions != y), error=weighted_error(y, predictions, weights)
        )

    return Live(stage, draw, {"times": _attention_slider()}, size=(4.6, 3.7))


def _milliseconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return 1000 * (time.perf_counter() - start)


@demo
def race(fit_stump: Function, fit_stump_sorted: Function) -> Image:
    """Time both of the learner's searches on more and more samples."""
    rng = np.random.default_rng(0)
    problems = [(rng.random((n, 2)), rng.choice([-1, 1], n), rng.dirichlet(np.ones(n))) for n in RACE_SIZES]
    figure = new_figure(6, 3.2)
    ax = figure.subplots()
    for search, name, style in (
        (fit_stump, "fit_stump", "o-"),
        (fit_stump_sorted, "fit_stump_sorted", "s--"),
    ):
        ax.plot(RACE_SIZES, [_milliseconds(partial(search, *each)) for each in problems], style, label=name)
    ax.set(xlabel=_("samples n"), ylabel=_("milliseconds for one search"), xticks=RACE_SIZES)
    ax.legend()
    return picture(figure, _("The time that each search takes, against the number of samples"))
