"""Ready-made ensembles, for the exercises that are handed one."""

import numpy as np

from adaboost_course.checking.spec import Arguments
from adaboost_ref import Stump

from .declare import Rng
from .draws import (
    LARGE,
    labels,
    length,
    scale,
)


def any_ensemble(rng: Rng, size: int) -> Arguments:
    """Return points and an ensemble whose scores are exact in binary, and never 0 after any round.

    Every stump cuts between two rows, and the last reads the last column.
    """
    rows, features, rounds = (3, 4, 5, 6, LARGE, 8)[size], (1, 2, 3, 2, 2, 7)[size], length(2, size)
    X = rng.permuted(np.resize(np.arange(rows) % 6 - size // 2 * 2, (features, rows)).T, axis=0) * scale(size)
    columns = np.append(rng.integers(features, size=rounds - 1), features - 1)
    cuts = rng.choice(np.unique(X)[:-1], rounds) + scale(size) / 2
    stumps = [Stump(int(j), float(cut), int(labels(rng))) for j, cut in zip(columns, cuts, strict=True)]
    alphas = rng.integers(1, 8, rounds) / 4
    alphas[0] += 0.125
    return {"X": X.astype(float), "stumps": stumps, "alphas": alphas * scale(size)}


def negative_votes(rng: Rng, size: int) -> Arguments:
    """Return an ensemble in which every other stump is used upside down."""
    args = any_ensemble(rng, size % 3)
    args["alphas"][size // 3 :: 2] *= -1
    return args


def tied_votes(rng: Rng, size: int) -> Arguments:
    """Return two equally loud stumps, which cancel on some rows."""
    cut, polarity, alpha = int(rng.integers(1 + size)) + 0.5, int(labels(rng)), int(rng.integers(1, 8)) / 4
    stumps = [Stump(0, cut, polarity), Stump(0, cut + 1, -polarity)]
    return {"X": np.arange(3.0 + size)[:, None], "stumps": stumps, "alphas": np.array([alpha, alpha])}


def no_stumps(rng: Rng, size: int) -> Arguments:
    """Return points and an empty ensemble."""
    return {"X": any_ensemble(rng, size % 3)["X"], "stumps": [], "alphas": np.array([])}


def unusual_stumps(rng: Rng, size: int) -> Arguments:
    """Return an ensemble whose first stump has its threshold on a row's value, or is a constant rule."""
    args = any_ensemble(rng, size % 3)
    feature, _threshold, polarity = args["stumps"][0]
    args["stumps"][0] = Stump(feature, np.inf if size % 2 else float(args["X"][0, feature]), polarity)
    return args
