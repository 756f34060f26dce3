"""Random ingredients for hidden cases, rounded so that a failing input is easy to read."""

import math

import numpy as np

from adaboost_course.checking.plain import Between
from adaboost_course.checking.tolerance import TOLERANCE

from .declare import DRAWS, Array, Rng

LARGE = 24  # items in a family's last case, which is shown only if every smaller one passes


def length(least: int, size: int) -> int:
    """Return how many items a case has: a few more each time, and LARGE in the last."""
    return least + size if size < DRAWS - 1 else LARGE


def scale(size: int) -> float:
    """Return a unit for a case's numbers: 1 at first, then a large one and a tiny one. Each is exact in binary."""
    return (1, 1, 1, 64, 1 / 512, 1)[size]


def labels(rng: Rng, *shape: int) -> Array:
    """Return random labels, -1 or +1."""
    return rng.choice([-1, 1], shape)


def mixed_labels(rng: Rng, n: int) -> Array:
    """Return n >= 2 labels among which both classes occur."""
    return rng.permutation(np.concatenate([[-1, 1], labels(rng, n - 2)]))


def distribution(rng: Rng, n: int) -> Array:
    """Return n uneven positive weights, in thousandths, that sum to 1."""
    return (1 + rng.multinomial(1000 - n, rng.dirichlet(np.full(n, 2.0)))) / 1000


def lopsided(rng: Rng, n: int) -> Array:
    """Return n weights that sum to 1, as after many rounds: the first holds nearly everything."""
    light = rng.integers(6, 9, n - 1) / 10_000
    return np.append(round(1 - light.sum(), 4), light)


def reals(rng: Rng, low: float, high: float, *shape: int) -> Array:
    """Return numbers between low and high, to three decimal places."""
    return rng.uniform(low, high, shape).round(3)


def real(rng: Rng, low: float, high: float) -> float:
    """Return one number between low and high, to three decimal places."""
    return round(float(rng.uniform(low, high)), 3)


def spread(rng: Rng, size: int, low: float, high: float) -> float:
    """Return a number between low and high, from the lowest sixth of that range to the highest as size grows."""
    step = (high - low) / DRAWS
    return real(rng, low + size * step, low + (size + 1) * step)


def nearly_0(rng: Rng) -> float:
    """Return a number that clipping at 0.001 would more than double, and that a harmless guard hardly moves."""
    return int(rng.integers(3, 5)) / 10_000


def near_an_end(rng: Rng, size: int) -> float:
    """Return a number just above 0 or just below 1, in turn: some 1e-3, 1e-5 or 1e-7 away, as size grows."""
    gap = int(rng.integers(4, 9)) / 10 ** (3 + 2 * (size // 2))
    return 1 - gap if size % 2 else gap


def within(value: float, reach: float) -> Between:
    """Return a pattern for a number that a guard may move by `reach`, besides the tolerance."""
    if not math.isfinite(value):
        raise ValueError("only a finite number has neighbours")
    reach += TOLERANCE * max(1, abs(value))
    return Between(value - reach, value + reach)
