"""Ingredients that change their character from one draw to the next."""

from typing import Any

import numpy as np

from adaboost_ref import Stump

Array = np.ndarray
Rng = np.random.Generator
Values = tuple[Any, ...] | None


def pick(rng: Rng, *options: Any) -> Any:
    """Return one of the options."""
    return options[rng.integers(len(options))]


def count(rng: Rng, most: int, least: int = 1) -> int:
    """Return a whole number from `least` to `most`, more often a small one."""
    return least + int(max(0, most - least + 1) * rng.random() ** 2)


def signs(rng: Rng, *shape: int) -> Array:
    """Return labels: balanced, lopsided or all alike."""
    return np.where(rng.random(shape) < pick(rng, 0.5, 0.5, 0.5, 0.15, 0.85, 0, 1), 1, -1)


def numbers(rng: Rng, *shape: int, limit: float = 1000) -> Array:
    """Return numbers within ±limit: of any scale, of one sign or both, distinct or with many repeats."""
    scale = min(limit, pick(rng, 0.01, 1, 1, 5, 30, 1000))
    values = rng.uniform(-1, 1, shape)
    coarse = np.clip(np.round(3 * values), -limit, limit)
    return pick(rng, scale * values, scale * values, scale * abs(values), -scale * abs(values), coarse)


def number(rng: Rng, limit: float) -> float:
    """Return one number within ±limit."""
    return float(numbers(rng, 1, limit=limit)[0])


def positives(rng: Rng, *shape: int) -> Array:
    """Return positive numbers: equal, uneven, or spread over orders of magnitude."""
    return pick(rng, np.ones(shape), rng.uniform(0.05, 1, shape), 10 ** rng.uniform(-2, 2, shape))


def positive(rng: Rng) -> float:
    """Return one positive number."""
    return float(positives(rng, 1)[0])


def shares(rng: Rng, *shape: int) -> Array:
    """Return positive numbers that sum to 1."""
    raw = positives(rng, *shape)
    return raw / raw.sum()


def fractions(rng: Rng, *shape: int) -> Array:
    """Return numbers strictly between 0 and 1, some of them near an end."""
    gaps = 10 ** rng.uniform(-4, -1, shape)
    kinds = rng.choice(3, shape, p=pick(rng, [1, 0, 0], [0.6, 0.2, 0.2]))
    return np.choose(kinds, [rng.uniform(0.01, 0.99, shape), gaps, 1 - gaps])


def fraction(rng: Rng) -> float:
    """Return one number strictly between 0 and 1."""
    return float(fractions(rng, 1)[0])


def chances(rng: Rng, *shape: int) -> Array:
    """Return numbers from 0 to 1, with 0, ½ and 1 among them in some draws."""
    exact = rng.random(shape) < pick(rng, 0, 0, 0.3, 1)
    return np.where(exact, rng.integers(3, size=shape) / 2, fractions(rng, *shape))


def exact_votes(rng: Rng, n: int) -> Array:
    """Return positive votes whose sums are exact, so that a tie is a tie however they are added."""
    return rng.integers(1, pick(rng, 2, 4, 4096), n) * pick(rng, 2.0**-12, 0.25, 1.0, 16.0)


def table(rng: Rng, n: int) -> Array:
    """Return n rows of up to twelve columns, each of its own kind."""
    return np.column_stack([numbers(rng, n) for _ in range(count(rng, 12))])


def stump_on(rng: Rng, X: Array) -> Stump:
    """Return a stump whose threshold is on a value of X, near one, or infinite."""
    feature = int(rng.integers(X.shape[1]))
    value = float(rng.choice(X[:, feature]))
    return Stump(feature, pick(rng, value, value, value + 0.001, value - 0.5, np.inf), pick(rng, 1, -1))


def ensemble(rng: Rng, X: Array, rounds: int) -> tuple[list[Stump], Array]:
    """Return stumps, and votes of either sign."""
    return [stump_on(rng, X) for _ in range(rounds)], exact_votes(rng, rounds) * signs(rng, rounds)
