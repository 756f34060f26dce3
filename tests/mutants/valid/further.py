"""Valid inputs for lessons 08 to 16."""

import math

import numpy as np

from adaboost_ref import Stump
from adaboost_ref import votes_for_all as reference_votes

from .parts import (
    Array,
    Rng,
    Values,
    chances,
    count,
    ensemble,
    exact_votes,
    fraction,
    fractions,
    number,
    numbers,
    pick,
    positive,
    positives,
    shares,
    signs,
    table,
)


def normalised_margins(rng: Rng, n: int) -> Values:
    X = table(rng, n)
    return X, signs(rng, n), *ensemble(rng, X, count(rng, 40))


def margin_bound(rng: Rng, n: int) -> Values:
    return pick(rng, fractions(rng, n) / 2, rng.uniform(0.3, 0.5, n)), pick(
        rng, 0.0, fraction(rng), fraction(rng)
    )


def held_out_curve(rng: Rng, n: int) -> Values:
    X, k, rounds = table(rng, n + 1), count(rng, min(n + 1, 15), 2), count(rng, 25)
    folds = rng.permutation(np.append(np.arange(k), rng.integers(k, size=n + 1 - k)))
    return X, signs(rng, n + 1), folds, [ensemble(rng, X, rounds) for _ in range(k)]


def shrunken_round(rng: Rng, n: int) -> Values:
    y, predictions = signs(rng, n + 1), signs(rng, n + 1)
    rate = pick(rng, 1.0, fraction(rng), rng.uniform(1, 12))
    return (shares(rng, n + 1), y, predictions, rate) if len(set(y * predictions)) == 2 else None


def noise_share(rng: Rng, n: int) -> Values:
    return fraction(rng) / 2, number(rng, 5)


def prime_suspects(rng: Rng, n: int) -> Values:
    history = np.array([shares(rng, n) for _ in range(count(rng, 40))])
    distinct = np.all(np.diff(np.sort(history.mean(axis=0))) > 1e-9)
    return (history, pick(rng, n, count(rng, n))) if distinct else None


def capped_weights(rng: Rng, n: int) -> Values:
    y = signs(rng, n)
    return y, pick(rng, numbers(rng, n, limit=20), y * rng.uniform(8, 20, n))


def noisy_loss(rng: Rng, n: int) -> Values:
    return numbers(rng, n, limit=15), shares(rng, n), pick(rng, 0.0, fraction(rng) / 2, fraction(rng) / 2)


def rounds_needed(rng: Rng, n: int) -> Values:
    gamma = pick(rng, 0.5, rng.uniform(0.01, 0.5), 10 ** rng.uniform(-2.3, -1))
    target = pick(rng, fraction(rng), 10 ** rng.uniform(-4, 0))
    return (gamma, target) if 1e-3 < -math.log(target) / (2 * gamma**2) % 1 < 1 - 1e-3 else None


def hedge(rng: Rng, n: int) -> Values:
    experts = count(rng, 30)
    losses = pick(rng, chances(rng, n, experts), rng.integers(2, size=(n, experts)))
    beta = fraction(rng)
    return (losses, beta) if beta**n > 1e-200 else None


def beta_update(rng: Rng, n: int) -> Values:
    weights, y = positives(rng, n), (signs(rng, n) + 1) // 2
    predictions = pick(rng, chances(rng, n), rng.integers(2, size=n))
    return (
        (weights, y, predictions)
        if 1e-4 < np.average(abs(y - predictions), weights=weights) < 0.999
        else None
    )


def beta_vote(rng: Rng, n: int) -> Values:
    if rng.random() < 0.1:  # two equal voters, whose ties are exact
        return rng.integers(2, size=(2, n)), np.full(2, pick(rng, 0.5, 0.25))
    samples = count(rng, 40)
    predictions = pick(rng, chances(rng, n, samples), rng.integers(2, size=(n, samples)))
    betas = fractions(rng, n) ** rng.choice([1, 1, 1, pick(rng, 1, -1)], n)
    votes = -np.log(betas)
    return (
        (predictions, betas) if votes.sum() > 0 and np.all(abs(votes @ (predictions - 0.5)) > 1e-6) else None
    )


def resample_rows(rng: Rng, n: int) -> Values:
    darts = count(rng, 100)
    if rng.random() < 0.4:  # sixty-fourths, so that darts land exactly on the ends
        return rng.multinomial(64, shares(rng, n)) * pick(rng, 1, 1 / 64, 4.0), rng.integers(
            64, size=darts
        ) / 64
    weights = positives(rng, n) * (rng.random(n) < pick(rng, 1, 0.6))
    return (weights, fractions(rng, darts)) if weights.any() else None


def m2_step(rng: Rng, n: int) -> Values:
    classes = count(rng, 12, 2)
    y, plausibilities = rng.integers(count(rng, classes), size=n), chances(rng, n, classes)
    weights = positives(rng, n, classes) * (np.arange(classes) != y[:, None])
    weights /= weights.sum()
    error = np.sum(weights * (1 + plausibilities - plausibilities[np.arange(n), y, None])) / 2
    return (weights, y, plausibilities) if 1e-3 < error < 0.999 else None


def samme_step(rng: Rng, n: int) -> Values:
    classes, weights = count(rng, 30, 2), shares(rng, n + 1)
    y = rng.integers(count(rng, classes), size=n + 1)
    predictions = np.where(rng.random(n + 1) < rng.random(), y, rng.integers(classes, size=n + 1))
    return (
        (weights, y, predictions, classes) if 0 < weights @ (y != predictions) < 0.999 - 1 / classes else None
    )


def samme_r_votes(rng: Rng, n: int) -> Values:
    smoothing, classes = pick(rng, 0.0, fraction(rng), positive(rng)), count(rng, 12, 2)
    raw = positives(rng, n, classes)
    if smoothing:
        raw[:, 1:] *= rng.integers(2, size=(n, classes - 1))
    return rng.permuted(raw / raw.sum(axis=1, keepdims=True), axis=1), smoothing


def r2_step(rng: Rng, n: int) -> Values:
    weights, y = shares(rng, n + 1), numbers(rng, n + 1)
    misses = numbers(rng, n + 1)
    valid = misses.any() and weights @ abs(misses) < 0.999 * abs(misses).max()
    return (weights, y, y + misses) if valid else None


def weighted_median(rng: Rng, n: int) -> Values:
    predictions, votes = numbers(rng, n, count(rng, 25)), exact_votes(rng, n)
    halves = votes[predictions.argsort(axis=0)].cumsum(axis=0) == votes.sum() / 2
    return (predictions, votes) if n <= 2 or not halves.any() else None  # scaling may blur other exact halves


def score_to_probability(rng: Rng, n: int) -> Values:
    return (numbers(rng, n, limit=20),)


def real_leaf(rng: Rng, n: int) -> Values:
    y, smoothing = signs(rng, n), pick(rng, 0.0, fraction(rng), positive(rng))
    return (y, pick(rng, positives, shares)(rng, n), smoothing) if smoothing or len(set(y)) == 2 else None


def logistic_derivatives(rng: Rng, n: int) -> Values:
    return signs(rng, n), numbers(rng, n, limit=20)


def newton_leaf(rng: Rng, n: int) -> Values:
    return numbers(rng, n), positives(rng, n), pick(rng, 0.0, positive(rng))


def split_gains(rng: Rng, n: int) -> Values:
    return numbers(rng, n + 1, limit=30), positives(rng, n + 1), pick(rng, 0.0, positive(rng))


def integral_image(rng: Rng, n: int) -> Values:
    shape = count(rng, n // 3 + 3), count(rng, n // 3 + 3)
    return (pick(rng, numbers(rng, *shape), rng.integers(256, size=shape)),)


def _tables(rng: Rng, windows: int, rows: int, columns: int) -> Array:
    """Return cut-outs of integral images, whose sums are exact."""
    pixels = rng.integers(pick(rng, 2, 256), size=(windows, rows + 3, columns + 3)) * pick(
        rng, 1.0, -1.0, 2.0**-8
    )
    return pixels.cumsum(axis=1).cumsum(axis=2)[:, 2:, 2:]


def _feature(rng: Rng, rows: int, columns: int, most: int = 12) -> tuple[Array, int, int, int, int]:
    """Return a grid of blocks that fits in a window."""
    down, across = count(rng, min(rows, most)), count(rng, min(columns, most))
    height, width = count(rng, rows // down), count(rng, columns // across)
    top, left = int(rng.integers(rows - down * height + 1)), int(rng.integers(columns - across * width + 1))
    return rng.integers(-3, 4, (down, across)) * pick(rng, 1, 1, 0.125, 8), top, left, height, width


def rectangle_sum(rng: Rng, n: int) -> Values:
    rows, columns = count(rng, 25), count(rng, 25)
    return _tables(rng, count(rng, n // 3), rows, columns), *_feature(rng, rows, columns, 1)[1:]


def haar_feature(rng: Rng, n: int) -> Values:
    rows, columns = count(rng, 25), count(rng, 25)
    return _tables(rng, count(rng, n // 3), rows, columns), *_feature(rng, rows, columns)


def stage_threshold(rng: Rng, n: int) -> Values:
    n = pick(rng, n, n, 25, 50, 100)
    return numbers(rng, n), pick(rng, fraction(rng), int(rng.integers(1, n + 1)) / n, 1.0)


def run_cascade(rng: Rng, n: int) -> Values:
    rows, columns = count(rng, 8), count(rng, 8)
    tables, stages = _tables(rng, 1 + n // 3, rows, columns), []
    for _ in range(count(rng, 14)):
        features = [_feature(rng, rows, columns, 3) for _ in range(count(rng, pick(rng, 3, 3, 12)))]
        stumps = [
            Stump(int(rng.integers(len(features))), number(rng, 30), pick(rng, 1, -1))
            for _ in range(count(rng, 12))
        ]
        alphas = exact_votes(rng, len(stumps))
        stages.append(
            (features, stumps, alphas, float(alphas @ pick(rng, signs(rng, len(stumps)), -np.sign(alphas))))
        )
    return tables, stages


def _price(rng: Rng) -> float:
    return positive(rng) * pick(rng, 1, 1, 1, 1e-3, 1e3)


def average_cost(rng: Rng, n: int) -> Values:
    return signs(rng, n), signs(rng, n), _price(rng), _price(rng)


def cost_weights(rng: Rng, n: int) -> Values:
    y = signs(rng, n + 1)
    return (y, fraction(rng), _price(rng), _price(rng)) if len(set(y)) == 2 else None


def undersample_rows(rng: Rng, n: int) -> Values:
    y = signs(rng, n + 1)
    return (y, fractions(rng, n + 1)) if y.sum() <= 0 and 1 in y else None


def reliability_points(rng: Rng, n: int) -> Values:
    groups = count(rng, 15)
    levels, which = np.unique(chances(rng, groups * count(rng, 1 + n // 4)), return_inverse=True)
    return signs(rng, len(levels))[which], levels[which], groups  # equal probabilities have equal labels


def cheapest_decisions(rng: Rng, n: int) -> Values:
    return chances(rng, n), *pick(rng, (_price(rng), _price(rng)), (2.0, 2.0), (5000.0, 1.0), (1.0, 5000.0))


def confusion_counts(rng: Rng, n: int) -> Values:
    return signs(rng, n), signs(rng, n)


def screening_rates(rng: Rng, n: int) -> Values:
    tp, fn, fp, tn = (
        pick(rng, positives(rng, 4), shares(rng, 4), rng.integers(1, 9 * n, 4)) * (rng.random(4) < 0.7)
    ).tolist()
    return (tp, fn, fp, tn) if tp + fn and fp + tn else None


def vote_shares(rng: Rng, n: int) -> Values:
    X = numbers(rng, 5, count(rng, 30))
    stumps, alphas = ensemble(rng, X, n)
    return (stumps, alphas, X.shape[1]) if any(stump.threshold < np.inf for stump in stumps) else None


def pivotal_counts(rng: Rng, n: int) -> Values:
    rounds = count(rng, 30)
    return signs(rng, rounds, n), exact_votes(rng, rounds)


def wilson_interval(rng: Rng, n: int) -> Values:
    total = pick(rng, n, n, n * n)
    return (
        pick(rng, 0, total, *rng.integers(total + 1, size=3).tolist()),
        total,
        pick(rng, 1.96, positive(rng)),
    )


def votes_from_scores(rng: Rng, n: int) -> Values:
    y, rounds = signs(rng, n + 1), count(rng, 25)
    right = rng.random((rounds, n + 1)) < rng.uniform(0.02, 0.98, (rounds, 1))
    predictions = np.where(right, y, -y)[right.any(axis=1) & ~right.all(axis=1)]
    return (
        (predictions, y) if len(predictions) and np.max(np.abs(reference_votes(predictions, y))) < 4 else None
    )


def votes_for_all(rng: Rng, n: int) -> Values:
    values = votes_from_scores(rng, n)
    return values if values and np.min(np.abs(reference_votes(*values))) > 1e-6 else None


def rounds_and_error(rng: Rng, n: int) -> Values:
    X = table(rng, n + count(rng, 40))
    y = signs(rng, len(X))
    return (X[:n], y[:n]), (X[n:], y[n:]), *ensemble(rng, X, count(rng, 40))
