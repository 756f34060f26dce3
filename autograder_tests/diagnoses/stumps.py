"""What kind of better stump a search has missed."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import permutations
from typing import Any

import numpy as np

from adaboost_course.checking.diagnosis.numbers import CHANCE, luck
from adaboost_course.checking.evidence import (
    SEVERAL,
    Detail,
    Diagnosis,
    Evidence,
    Finding,
    Observation,
    Specialist,
    sentences,
)
from adaboost_course.checking.literals import literal
from adaboost_course.i18n import N_, _
from adaboost_ref import Stump

from ..stump_checks import SLACK, Candidates, candidates, malformed, stump_error

Array = np.ndarray

NOT_A_STUMP = Finding("not_a_stump", N_("Returns something that is not a stump"))
FIELDS = Finding(
    "stump_fields_exchanged",
    N_("The stump's fields are in the wrong order"),
    N_(
        "You find a best stump, but its three numbers are in the wrong order. Which comes first in a `Stump`?"
    ),
)
ON_THRESHOLD = Finding(
    "wrong_side_of_threshold",
    N_("A value on the threshold changes sides"),
    N_(
        "Your stump would be a best one if the samples exactly on its threshold counted as below it. "
        "Does your search compare just as the finished stump does, for both polarities?"
    ),
)
FLIPPED_ON_THRESHOLD = Finding(
    "flipped_with_strict_comparison",
    N_("A flipped stump uses > for >="),
    N_(
        "With one polarity only, the samples at the edge of the cut land on the wrong side. "
        "When you flip a stump: what is the exact opposite of `<`?"
    ),
)
UPSIDE_DOWN = Finding(
    "stump_upside_down",
    N_("Right cut, wrong polarity"),
    N_("Whenever you go wrong, the opposite polarity would make your stump a best one. Which do you keep?"),
)
NEXT_GAP = Finding(
    "stump_one_gap_off",
    N_("The threshold is one gap off"),
    N_("Whenever you go wrong, a best cut lies in the very next gap. Which threshold goes with which error?"),
)
OTHER_FEATURE = Finding(
    "stump_wrong_feature",
    N_("The right threshold with the wrong feature"),
    N_("Your threshold and polarity would be best on another feature. Do you remember all three together?"),
)
BARELY = Finding(
    "stump_barely_worse",
    N_("Misses stumps that are only slightly better"),
    N_(
        "The stumps that you miss are better by less than 0.01. Do you round errors, or settle for nearly the best?"
    ),
)
WORSE_THAN_A_COIN = Finding(
    "stump_worse_than_a_coin",
    N_("Returns a stump that is worse than a coin"),
    N_(
        "This stump's error is above ½, so even its opposite would beat it. "
        "Print the error that your search found for it, and compare that with `weighted_error`."
    ),
)
MISSED_FEATURE = Finding(
    "stump_misses_a_feature",
    N_("Misses a better stump on another feature"),
    N_(
        "Here no cut of your feature is better, but another feature has one. Are all compared, by the same measure?"
    ),
)
MISSED_THRESHOLD = Finding(
    "stump_misses_a_threshold",
    N_("Misses a better threshold on the same feature"),
    N_(
        "Here the feature that you chose has a better cut. Is it tried, scored rightly, and kept until a better one comes?"
    ),
)
MISSED_CONSTANT = Finding(
    "stump_misses_a_constant",
    N_("Misses a constant rule"),
    N_(
        "You go wrong only where giving every sample one label is best. Are both constant rules tried, and kept?"
    ),
)
NEEDLESS_CONSTANT = Finding(
    "stump_needlessly_constant",
    N_("Returns a constant rule where a cut is better"),
    N_(
        "Here your stump gives every sample one label, though a cut does better. Is its threshold inside the data?"
    ),
)


@dataclass(frozen=True, eq=False)
class Choice:
    """A stump that a search returned, and what it was given."""

    X: Array
    y: Array
    weights: Array
    stump: Stump
    source: Observation

    @cached_property
    def table(self) -> Candidates:
        return candidates(self.X)

    @cached_property
    def errors(self) -> Array:
        return self.table.errors(self.y, self.weights)

    @cached_property
    def error(self) -> float:
        return stump_error(self.stump, self.X, self.y, self.weights)

    @cached_property
    def best(self) -> list[Stump]:
        """Return all the best stumps."""
        table, rows = self.table, np.flatnonzero(self.errors <= self.errors.min() + SLACK)
        return [
            Stump(int(table.features[k]), float(table.thresholds[k]), int(table.polarities[k])) for k in rows
        ]

    def is_best(self, stump: Any) -> bool:
        return stump_error(stump, self.X, self.y, self.weights) <= self.errors.min() + SLACK

    def gap(self, stump: Stump) -> int:
        """Return how many distinct values lie below a stump's threshold."""
        return int(np.sum(np.unique(self.X[:, stump.feature]) < stump.threshold))

    def gaps_above(self, stump: Stump) -> int:
        return len(np.unique(self.X[:, stump.feature])) - self.gap(stump)

    def is_constant(self, stump: Stump) -> bool:
        return 0 in (self.gap(stump), self.gaps_above(stump))

    def is_narrow(self, stump: Stump) -> bool:
        """Say whether a cut's gap is less than a tenth of its feature's range."""
        values, k = np.unique(self.X[:, stump.feature]), self.gap(stump)
        return values[k] - values[k - 1] < np.ptp(values) / 10


def _cuts(id: str, title: str, text: str) -> Finding:
    return Finding(f"stump_misses_{id}", title, text)


_POLARITY = N_("Misses the stumps of one polarity")
_COLUMNS = N_("Misses the stumps of some columns")
_ENDS = N_("Misses the first or last gap")
KINDS: list[tuple[Finding, Callable[[Choice, Stump], bool]]] = [
    (
        _cuts(
            "polarity",
            _POLARITY,
            N_("Every best stump that you miss has +1 below its cut. Are both polarities tried?"),
        ),
        lambda _choice, stump: stump.polarity == 1,
    ),
    (
        _cuts(
            "polarity",
            _POLARITY,
            N_("Every best stump that you miss has −1 below its cut. Are both polarities tried?"),
        ),
        lambda _choice, stump: stump.polarity == -1,
    ),
    *(
        (_cuts("columns", _COLUMNS, text), test)
        for text, test in (
            (
                N_(
                    "Every best stump that you miss is on column 0. Where does your loop over the features start?"
                ),
                lambda _choice, stump: stump.feature == 0,
            ),
            (
                N_(
                    "Every best stump that you miss is on the last column. Where does your loop over the features stop?"
                ),
                lambda choice, stump: stump.feature == choice.X.shape[1] - 1,
            ),
            (
                N_(
                    "You miss best stumps only when they are not on column 0. Does your search cover every feature?"
                ),
                lambda _choice, stump: stump.feature > 0,
            ),
            (
                N_(
                    "You miss best stumps only beyond the first two columns. Does your search cover every feature?"
                ),
                lambda _choice, stump: stump.feature > 1,
            ),
            (
                N_(
                    "You miss best stumps only when they are not on the last column. Does your best so far survive?"
                ),
                lambda choice, stump: stump.feature < choice.X.shape[1] - 1,
            ),
        )
    ),
    (
        _cuts(
            "an_end",
            _ENDS,
            N_(
                "Every best stump that you miss cuts off just the lowest or the highest value. Which gaps do you try?"
            ),
        ),
        lambda choice, stump: 1 in (choice.gap(stump), choice.gaps_above(stump)),
    ),
    (
        _cuts(
            "narrow_gaps",
            N_("Misses cuts in narrow gaps"),
            N_(
                "Every best stump that you miss cuts a narrow gap. Do your thresholds visit every gap between values?"
            ),
        ),
        Choice.is_narrow,
    ),
    (
        _cuts(
            "negative_thresholds",
            N_("Misses negative thresholds"),
            N_("Every best stump that you miss has a negative threshold. Where do your thresholds start?"),
        ),
        lambda _choice, stump: stump.threshold < 0,
    ),
]


def _on_threshold(choice: Choice) -> bool:
    return choice.is_best(choice.stump._replace(threshold=np.nextafter(choice.stump.threshold, np.inf)))


def _one_gap_off(choice: Choice) -> bool:
    stump = choice.stump
    alike = [best for best in choice.best if (best.feature, best.polarity) == (stump.feature, stump.polarity)]
    return any(abs(choice.gap(best) - choice.gap(stump)) == 1 for best in alike)


def _on_another_feature(choice: Choice) -> bool:
    return any(choice.is_best(choice.stump._replace(feature=j)) for j in range(choice.X.shape[1]))


def _shared(wrong: Sequence[Choice], choices: Sequence[Choice]) -> Iterator[Finding]:
    """Yield what holds of every miss, the most telling first."""
    if len(wrong) < SEVERAL:
        return
    if all(map(_on_threshold, wrong)):
        one_polarity = len({choice.stump.polarity for choice in wrong}) == 1 and len(wrong) > SEVERAL
        yield FLIPPED_ON_THRESHOLD if one_polarity else ON_THRESHOLD
    if all(choice.is_best(choice.stump._replace(polarity=-choice.stump.polarity)) for choice in wrong):
        yield UPSIDE_DOWN
    if all(choice.error - choice.errors.min() < 0.01 for choice in wrong):
        yield BARELY
    if all(choice.is_constant(best) for choice in wrong for best in choice.best):
        yield MISSED_CONSTANT
    if len(wrong) > SEVERAL and all(map(_on_another_feature, wrong)):
        yield OTHER_FEATURE
    chances = {}
    for finding, test in KINDS:

        def of_this_kind(choice: Choice, test: Callable[[Choice, Stump], bool] = test) -> bool:
            return all(not choice.is_constant(best) and test(choice, best) for best in choice.best)

        if all(map(of_this_kind, wrong)):
            suspects = sum(map(of_this_kind, choices))
            if len(wrong) > suspects / 3:
                chances[finding] = luck(len(wrong), suspects, len(choices))
    if chances and min(chances.values()) <= CHANCE:
        yield min(chances, key=chances.__getitem__)
    if len(wrong) > 2 * SEVERAL and all(map(_one_gap_off, wrong)):
        yield NEXT_GAP


def _of_one(choice: Choice) -> Finding:
    """Say what would improve one stump."""
    if choice.error > 0.5 + SLACK:
        return WORSE_THAN_A_COIN
    if all(map(choice.is_constant, choice.best)):
        return MISSED_CONSTANT._replace(
            text=N_("Here it is best to give every sample one label. Is that rule tried?")
        )
    if choice.is_constant(choice.stump):
        return NEEDLESS_CONSTANT
    own = (choice.table.features == choice.stump.feature) & np.isfinite(choice.table.thresholds)
    return MISSED_THRESHOLD if choice.errors[own].min() < choice.error - SLACK else MISSED_FEATURE


def in_common(choices: Sequence[Choice]) -> Diagnosis | None:
    """Say what the searches that missed a best stump have in common."""
    cuts = [choice for choice in choices if not any(map(choice.is_constant, choice.best))]
    ordinary = [choice for choice in cuts if not choice.source.case.edge]
    for opening, part in (
        ("", choices),
        (_("Constant rules aside:"), cuts),
        (_("Edge cases aside:"), ordinary),
    ):
        wrong = [choice for choice in part if not choice.is_best(choice.stump)]
        if finding := next(_shared(wrong, part), None):
            found = finding.stated([choice.source for choice in wrong])
            return replace(found, text=sentences(opening, found.text))
    return None


def _commonest(choices: Sequence[Choice]) -> Diagnosis:
    """Say what would improve most of the wrong stumps."""
    wrong = [choice for choice in choices if choice.source.complaint is not None]
    findings = {choice: _of_one(choice) for choice in wrong}
    counts = Counter(findings.values())
    chosen = WORSE_THAN_A_COIN if WORSE_THAN_A_COIN in counts else counts.most_common(1)[0][0]
    return chosen.stated([choice.source for choice in wrong if findings[choice] == chosen])


def _choice(each: Observation, value: Any) -> Choice | None:
    X, y, weights = each.case.args.values()
    return None if malformed(value, X) else Choice(X, y, weights, Stump(*value), each)


def _fields_exchanged(observations: Sequence[Observation]) -> bool:
    if not all(
        isinstance(each.outcome.value, list | tuple) and len(each.outcome.value) == 3 for each in observations
    ):
        return False
    for order in list(permutations(range(3)))[1:]:
        choices = (_choice(each, [each.outcome.value[k] for k in order]) for each in observations)
        if all(choice and choice.is_best(choice.stump) for choice in choices):
            return True
    return False


def examine(evidence: Evidence) -> Diagnosis | None:
    """Diagnose a function that is given `X`, `y` and `weights`, and returns a stump."""
    if (
        _fields_exchanged([each for each in evidence.all if not each.case.edge])
        and len(evidence.wrong) >= SEVERAL
    ):
        return FIELDS.stated([each for each in evidence.wrong if not each.case.edge])
    choices = [_choice(each, each.outcome.value) for each in evidence.all]
    if about := [each for each, choice in zip(evidence.all, choices, strict=True) if choice is None]:
        reasons = [each.complaint or "" for each in about]
        alike = [each for each, reason in zip(about, reasons, strict=True) if reason == reasons[0]]
        return Diagnosis(NOT_A_STUMP.id, NOT_A_STUMP.title, reasons[0], alike)
    sound = [choice for choice in choices if choice]
    return in_common(sound) or _commonest(sound)


def compare(each: Observation, _evidence: Evidence) -> Detail:
    """Set the learner's stump beside a best one."""
    choice = _choice(each, each.outcome.value)
    if choice is None or each.complaint is None:
        return Detail()
    return Detail(
        table=[
            ("", _("stump"), _("weighted error")),
            (_("yours"), literal(choice.stump, 6), literal(choice.error, 6)),
            (_("a best one"), literal(choice.best[0], 6), literal(choice.errors.min(), 6)),
        ]
    )


SEARCH = Specialist(examine, compare)
