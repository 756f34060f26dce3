"""`predict` and `staged_errors`: using a finished ensemble."""

from collections.abc import Callable

import numpy as np

import adaboost_ref as ref
from adaboost_course.checking.spec import Arguments
from adaboost_course.i18n import N_
from adaboost_ref import Stump, ensemble_scores, predict, stump_predict, weighted_error, weighted_vote

from ..declare import Array, Exercise, Rng
from ..draws import labels
from ..ensemble_draws import any_ensemble, negative_votes, no_stumps, tied_votes

labelling = Exercise(
    ref.predict,
    points=1,
    hints=(
        N_("You already have a function that adds up the votes. All that is left is to see which side won."),
        N_(r"The label is $+1$ where $F(x) \ge 0$, and $-1$ elsewhere."),
        N_("```python\nscores = ensemble_scores(...)\nreturn np.where(..., 1, -1)\n```"),
    ),
)
staging = Exercise(
    ref.staged_errors,
    points=2,
    uses=[ref.predict],
    hints=(
        N_(
            "After round t the ensemble is just the first t stumps with their votes. Judge each such ensemble."
        ),
        N_(r"Entry $t$ is the share of rows on which the label of $F_t$ is not $y$, for $t = 1, \dots, T$."),
        N_(
            "```python\nerrors = []\nfor t in range(1, ...):\n    labels = predict(X, stumps[:t], ...)\n"
            "    errors.append(...)\nreturn np.array(errors)\n```"
        ),
    ),
)

X3 = [[0.0], [1.0], [2.0]]
for y, stumps, alphas, edge in (
    ([1, -1, -1], [Stump(0, 0.5, 1), Stump(0, 1.5, -1)], [0.75, 0.5], False),
    ([1, 1, -1], [Stump(0, 0.5, -1), Stump(0, 1.5, 1)], [0.5, 0.75], False),
    ([1, 1, -1], [Stump(0, 1.5, 1), Stump(0, 0.5, -1), Stump(0, 0.5, 1)], [2.0, 0.5, 0.25], False),
    ([1, -1, 1], [Stump(0, 0.5, 1), Stump(0, 1.5, -1)], [1.0, 1.0], True),
    ([1, 1, 1], [Stump(0, 0.5, -1), Stump(0, 1.5, 1)], [0.5, 0.5], True),
):
    labelling.example(X=X3, stumps=stumps, alphas=alphas, edge=edge)
    staging.example(X=X3, y=y, stumps=stumps, alphas=alphas, edge=edge)


def labelled(draw: Callable[[Rng, int], Arguments]) -> Callable[[Rng, int], Arguments]:
    """Return a family that adds random labels to the cases of another."""

    def with_labels(rng: Rng, size: int) -> Arguments:
        args = draw(rng, size)
        return {**args, "y": labels(rng, len(args["X"]))}

    with_labels.__name__ = draw.__name__
    return with_labels


for draw, edge in ((any_ensemble, False), (negative_votes, False), (tied_votes, True), (no_stumps, True)):
    labelling.family(edge=edge)(draw)
    staging.family(edge=edge)(labelled(draw))


def far_from_one(rng: Rng, size: int) -> Arguments:
    """Return huge or tiny values and votes. Each end row's label needs both thresholds, and the votes' order."""
    unit, side = (64.0, 1 / 1024)[size % 2], int(labels(rng))
    stumps = [Stump(0, 2.5 * unit, side), Stump(0, 3.5 * unit, -side)]
    return {"X": np.array([[2], [3], [4]]) * unit, "stumps": stumps, "alphas": np.array([2, 3]) * unit}


labelling.family()(far_from_one)


@staging.family()
def labelled_far_from_one(rng: Rng, size: int) -> Arguments:
    args = far_from_one(rng, size)
    return {**args, "y": predict(**args)}


@labelling.mistake(
    N_("A tie gives 0"), N_("Where the votes cancel you return 0, which is no label. What is `np.sign(0)`?")
)
def tie_is_zero(X: Array, stumps: list[Stump], alphas: Array) -> Array:
    return np.sign(ensemble_scores(X, stumps, alphas))


@labelling.mistake(
    N_("A tie gives −1"), N_("Only the scores of exactly 0 go wrong. Which class do they belong to here?")
)
def tie_is_negative(X: Array, stumps: list[Stump], alphas: Array) -> Array:
    return np.where(ensemble_scores(X, stumps, alphas) > 0, 1, -1)


@labelling.mistake(
    N_("Returns scores, not labels"), N_("These are the scores. Which two values may a label take?")
)
def scores_for_labels(X: Array, stumps: list[Stump], alphas: Array) -> Array:
    return ensemble_scores(X, stumps, alphas)


@labelling.mistake(
    N_("Labels 0 and 1"), N_("The right rows are picked out, as 1 and 0. What is the other class called?")
)
def zero_one_labels(X: Array, stumps: list[Stump], alphas: Array) -> Array:
    return ensemble_scores(X, stumps, alphas) >= 0


@labelling.mistake(
    N_("Cuts at 0.5"),
    N_("Small positive scores come out as −1. A score is no probability: where is its middle?"),
)
def cut_at_a_half(X: Array, stumps: list[Stump], alphas: Array) -> Array:
    return np.where(ensemble_scores(X, stumps, alphas) >= 0.5, 1, -1)


@labelling.right
def labels_by_vote(X: Array, stumps: list[Stump], alphas: Array) -> Array:
    return weighted_vote(np.reshape([stump_predict(X, stump) for stump in stumps], (-1, len(X))), alphas)


@labelling.right
def labels_one_by_one(X: Array, stumps: list[Stump], alphas: Array) -> list[float]:
    return [-1.0 if score < 0 else 1.0 for score in ensemble_scores(X, stumps, alphas)]


@staging.mistake(
    N_("Judges each stump alone"),
    N_("These are the errors of the single stumps. After round 2, who is voting?"),
)
def each_stump_alone(X: Array, y: Array, stumps: list[Stump], alphas: Array) -> list[float]:
    return [np.mean(stump_predict(X, stump) != y) for stump in stumps]


@staging.mistake(
    N_("Starts from the empty ensemble"),
    N_("Your errors are one round late, and the last is missing. How many stumps are in `stumps[:0]`?"),
)
def one_round_late(X: Array, y: Array, stumps: list[Stump], alphas: Array) -> list[float]:
    return [np.mean(predict(X, stumps[:t], alphas[:t]) != y) for t in range(len(stumps))]


@staging.mistake(
    N_("Accuracy for error"), N_("These are the shares that are right. Which rows should you count?")
)
def staged_accuracy(X: Array, y: Array, stumps: list[Stump], alphas: Array) -> list[float]:
    return [np.mean(predict(X, stumps[: t + 1], alphas[: t + 1]) == y) for t in range(len(stumps))]


@staging.mistake(
    N_("Counts for shares"), N_("These are numbers of mistakes. What turns a count into a share?")
)
def staged_counts(X: Array, y: Array, stumps: list[Stump], alphas: Array) -> list[float]:
    return [np.sum(predict(X, stumps[: t + 1], alphas[: t + 1]) != y) for t in range(len(stumps))]


@staging.mistake(
    N_("Counts every tie as wrong"),
    N_("You count a score of exactly 0 as a mistake, whatever the label. What does `predict` say there?"),
)
def ties_always_wrong(X: Array, y: Array, stumps: list[Stump], alphas: Array) -> list[float]:
    return [
        np.mean(y * ensemble_scores(X, stumps[: t + 1], alphas[: t + 1]) <= 0) for t in range(len(stumps))
    ]


@staging.mistake(
    N_("Leaves out the last round"),
    N_("Your errors are right, but the whole ensemble's is missing. Where does your `range` stop?"),
)
def last_round_missing(X: Array, y: Array, stumps: list[Stump], alphas: Array) -> list[float]:
    return [np.mean(predict(X, stumps[:t], alphas[:t]) != y) for t in range(1, len(stumps))]


@staging.mistake(
    N_("Slices the stumps but not the votes"),
    N_(
        "`predict` seems to get more votes than stumps. If you take the first t stumps, which votes go with them?"
    ),
)
def votes_not_sliced(X: Array, y: Array, stumps: list[Stump], alphas: Array) -> list[float]:
    return [np.mean(predict(X, stumps[: t + 1], alphas) != y) for t in range(len(stumps))]


@staging.right
def errors_by_prefix(X: Array, y: Array, stumps: list[Stump], alphas: Array) -> list[float]:
    return [
        weighted_error(y, predict(X, stumps[:t], alphas[:t]), np.ones(len(y)))
        for t in range(1, len(stumps) + 1)
    ]


@staging.right
def errors_by_cumsum(X: Array, y: Array, stumps: list[Stump], alphas: Array) -> Array:
    votes = np.reshape([stump_predict(X, stump) for stump in stumps], (-1, len(y)))
    return ((np.cumsum(alphas[:, None] * votes, axis=0) >= 0) != (y > 0)).mean(axis=1)
