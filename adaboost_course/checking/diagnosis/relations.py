"""How the outputs relate to the right ones: negated, a multiple, not normalised, transposed, and so on.

A relation is named only if it holds on every case, those that pass included.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import permutations

import numpy as np

from ...i18n import N_, _
from ..evidence import SEVERAL, Diagnosis, Evidence, Finding, sentences
from ..spec import Arguments
from .numbers import Pair, in_parts, matches, same

Array = np.ndarray
Change = Callable[[Array], Array]


def _along(change: Change) -> Change:
    """Return a change that leaves alone what has no entries to move."""
    return lambda x: change(x) if x.ndim and x.size else x


def _of_labels(change: Change) -> Change:
    return lambda x: change(x) if np.isin(x, (-1, 0, 1)).all() else x


NEGATED = Finding(
    "negated",
    N_("The sign is reversed"),
    N_(
        "Every number is right but for its sign. Is a minus missing, or a difference or comparison back to front?"
    ),
)
OTHER_LABELS = Finding(
    "other_labels",
    N_("Labels 0 and 1 confused with −1 and +1"),
    N_(
        "You pick the right samples, but mix up the labels 0 and −1. Which two labels does this exercise use?"
    ),
)
COMPLEMENT = Finding(
    "one_minus",
    N_("One minus the right result"),
    N_("Each number is 1 minus the right one. Are you measuring the opposite: the right side for the wrong?"),
)
RECIPROCAL = Finding(
    "reciprocal",
    N_("The reciprocal of the right result"),
    N_(
        "Each number is 1 divided by the right one. Is a fraction upside down, or an exponent's sign reversed?"
    ),
)
ABSOLUTE = Finding(
    "sign_lost",
    N_("The sign is lost"),
    N_("The sizes are right, but nothing is ever negative. Is there an `abs`, or a square, too many?"),
)
SIGN_ONLY = Finding(
    "sign_only",
    N_("Only the sign of the right result"),
    N_("You return only the sign of each right number. What did you have one step earlier?"),
)
SQUARED = Finding(
    "squared",
    N_("The square of the right result"),
    N_("Each number is the square of the right one. Is a root missing, or an exponent doubled?"),
)
ROOTED = Finding(
    "square_root",
    N_("The root of the right result"),
    N_("Each number is the square root of the right one. Is there a root too many, or an exponent halved?"),
)
EXPONENTIAL = Finding(
    "log_missing",
    N_("The exponential of the right result"),
    N_("The logarithm of each of your numbers is the right one. Which scale does the exercise ask for?"),
)
LOGARITHM = Finding(
    "exp_missing",
    N_("The logarithm of the right result"),
    N_("Each number is the logarithm of the right one. Which scale does the exercise ask for?"),
)
WHOLE = Finding(
    "whole_numbers_only",
    N_("Cut to whole numbers"),
    N_(
        "Your numbers are the right ones, made whole. Look for `int`, `//`, `round`, or an array of integers."
    ),
)
ROUNDED = Finding(
    "rounded",
    N_("Rounded too coarsely"),
    N_("Your numbers are the right ones, rounded. Return them as they are."),
)
NORMALISED = Finding(
    "normalised",
    N_("Normalised where it should not be"),
    N_("Your numbers are the right ones divided by their total. Does the exercise ask for that?"),
)
REVERSED = Finding(
    "reversed_order",
    N_("In reverse order"),
    N_("The entries are right, but run backwards. Which one should come first?"),
)
RUNNING = Finding(
    "running_total",
    N_("A running total of the right result"),
    N_("Each entry is the sum of the right ones so far. Is something carried over that should start afresh?"),
)
TRANSPOSED = Finding(
    "transposed",
    N_("Rows and columns exchanged"),
    N_("The numbers are right, but rows and columns have changed places. What should one row stand for?"),
)
FIRST_MISSING = Finding(
    "first_missing",
    N_("The first entry is missing"),
    N_("Your entries are right, but the first is missing. Where does your range or slice start?"),
)
LAST_MISSING = Finding(
    "last_missing",
    N_("The last entry is missing"),
    N_("Your entries are right, but the last is missing. Where does your range or slice stop?"),
)
ONE_ENTRY = Finding(
    "one_entry_only",
    N_("Returns one entry only"),
    N_(
        "You return only one end of the right result. Is `return` inside a loop, or is each entry overwritten?"
    ),
)
COLLAPSED = Finding(
    "collapsed",
    N_("Adds up what should stay apart"),
    N_("You return the total or the mean of the right entries. The exercise asks for each of them."),
)

CHANGES: list[tuple[Finding, Change]] = [
    (NEGATED, np.negative),
    (OTHER_LABELS, _of_labels(lambda x: np.maximum(x, 0))),
    (OTHER_LABELS, _of_labels(lambda x: np.where(x == 0, -1, x))),
    (COMPLEMENT, lambda x: 1 - x),
    (RECIPROCAL, lambda x: 1 / x),
    (ABSOLUTE, np.abs),
    (SIGN_ONLY, np.sign),
    (SIGN_ONLY, lambda x: np.where(x >= 0, 1, -1)),
    (SQUARED, np.square),
    (ROOTED, np.sqrt),
    (EXPONENTIAL, np.exp),
    (LOGARITHM, np.log),
    *((WHOLE, change) for change in (np.trunc, np.floor, np.ceil, np.round)),
    (ROUNDED, lambda x: x.round(1)),
    (ROUNDED, lambda x: x.round(2)),
    (ROUNDED, lambda x: x.round(3)),
    (NORMALISED, _along(lambda x: x / x.sum())),
    (NORMALISED, _along(lambda x: x / np.abs(x).sum())),
    (REVERSED, _along(lambda x: x[::-1])),
    (RUNNING, _along(lambda x: x.cumsum(axis=0))),
    (TRANSPOSED, np.transpose),
    (FIRST_MISSING, _along(lambda x: x[1:])),
    (LAST_MISSING, _along(lambda x: x[:-1])),
    *(
        (ONE_ENTRY, _along(change))
        for change in (lambda x: x[0], lambda x: x[-1], lambda x: x[:1], lambda x: x[-1:])
    ),
    (COLLAPSED, _along(np.sum)),
    (COLLAPSED, _along(np.mean)),
]

EXTRA_AXIS = Finding(
    "extra_axis",
    N_("The right numbers in the wrong shape"),
    N_(
        "The numbers are right, but their shape is not. Compare the brackets: a column (n, 1) is not a row (n,)."
    ),
)
EXTRA_FIRST = Finding(
    "extra_first",
    N_("An entry too many at the start"),
    N_("The right entries are all there, after one too many at the start. What does that one stand for?"),
)
EXTRA_LAST = Finding(
    "extra_last",
    N_("An entry too many at the end"),
    N_("The right entries are all there, followed by one too many. What does that one stand for?"),
)
NOT_COMBINED = Finding(
    "not_combined",
    N_("Returns the terms, not their total"),
    N_("You return many numbers whose sum, mean or product is the right result. What is the last step?"),
)
# These turn the learner's output into the right one.
REPAIRS: list[tuple[Finding, Change]] = [
    (EXTRA_FIRST, _along(lambda x: x[1:])),
    (EXTRA_LAST, _along(lambda x: x[:-1])),
    *((NOT_COMBINED, change) for change in (np.sum, _along(np.mean), np.prod)),
]

MULTIPLE = Finding(
    "constant_multiple",
    N_("Off by a constant factor"),
    N_("Every number is {factor:.4g} times the right one. Which constant is missing, or is one too many?"),
)
OFFSET = Finding(
    "constant_offset",
    N_("Off by a constant amount"),
    N_(
        "Every number is off by the same amount, {amount:+.4g}. What do you add, or count from, that you should not?"
    ),
)
TIMES = Finding(
    "factor_from_input",
    N_("Off by a factor that comes from the input"),
    N_(
        "Every number is the right one multiplied by `{measure}`. Is a division missing, or a factor too many?"
    ),
)
OVER = TIMES._replace(
    text=N_(
        "Every number is the right one divided by `{measure}`. Is a factor missing, or a division too many?"
    )
)
NOT_NORMALISED = Finding(
    "not_normalised",
    N_("Not normalised"),
    N_("The proportions are right, but your numbers do not add up to 1. What do you divide by, and when?"),
)
CLIPPED = Finding(
    "clipped",
    N_("Clipped to a range"),
    N_(
        "Your numbers are right up to a limit, and stick there. Is a `clip`, `min` or `max` cutting them off?"
    ),
)
PROPORTIONAL = Finding(
    "wrong_scale",
    N_("Right proportions, wrong scale"),
    N_(
        "Within each result the proportions are right, but the scale is not. What do you divide or multiply by?"
    ),
)
SHIFTED = Finding(
    "wrong_level",
    N_("Right differences, wrong level"),
    N_(
        "Within each row the differences are right, but all its entries are off alike. What do you subtract or add?"
    ),
)
LINEAR = Finding(
    "linear_change",
    N_("Stretched and shifted"),
    N_(
        "Every number is {factor:.4g} times the right one, plus {amount:.4g}. Check the constants, and the brackets."
    ),
)
REORDERED = Finding(
    "wrong_order",
    N_("The right entries in the wrong order"),
    N_("The entries are right, but their order is not. Which order does the exercise ask for?"),
)
LATE = Finding(
    "one_place_late",
    N_("Entries one place late"),
    N_("Each entry is the right one for the place before it. Do you record it before the step, or after?"),
)
EARLY = Finding(
    "one_place_early",
    N_("Entries one place early"),
    N_("Each entry is the right one for the place after it. Do you record it before the step, or after?"),
)
NEARLY = Finding(
    "nearly_equal",
    N_("Close, but not equal"),
    N_("Very close, but not equal. Are you rounding, or adding a small constant for safety?"),
)
EXCHANGED = Finding(
    "values_exchanged",
    N_("Returns its values in the wrong order"),
    N_("The values are right, but they stand in the wrong order after `return`. Which comes first?"),
)
LOSSY = {
    each.id for each in (NOT_COMBINED, COLLAPSED, ONE_ENTRY)
}  # too many outputs fit these to build on them
ENTRY_BY_ENTRY = {
    each.id for each in (NEGATED, COMPLEMENT, RECIPROCAL, SQUARED, ROOTED, WHOLE, MULTIPLE, OFFSET, TIMES)
}


def _holds(change: Change, pairs: Sequence[Pair]) -> bool:
    return all(same(change(pair.want), pair.got) for pair in pairs)


def _measures(args: Arguments) -> Iterator[tuple[str, float]]:
    """Yield the numbers of an input that a result might be multiplied or divided by."""
    for name, value in args.items():
        if isinstance(value, int | float):
            yield name, value
        elif isinstance(value, list | np.ndarray):
            yield f"len({name})", len(value)
        if isinstance(value, np.ndarray):
            yield f"{name}.sum()", np.asarray(value).sum()
            if value.ndim == 2:
                yield f"{name}.shape[1]", value.shape[1]


def _entries(pairs: Sequence[Pair]) -> tuple[Array, Array]:
    return np.concatenate([p.want.ravel() for p in pairs]), np.concatenate([p.got.ravel() for p in pairs])


def _rescaled(pair: Pair) -> Array:
    """Return the multiple of the right value that is nearest to the learner's."""
    size = np.sum(pair.want**2)
    return pair.want * np.sum(pair.want * pair.got) / size if size else pair.want


def _by_a_number(pairs: Sequence[Pair]) -> Diagnosis | None:
    """Look for a factor or an amount. It is read off the first pair, which is a visible one if any is wrong."""
    want, got = pairs[0].want.ravel(), pairs[0].got.ravel()
    largest = np.argmax(np.abs(want))
    factor, amount = float(got[largest] / want[largest]), float(got[largest] - want[largest])
    varied = len(np.unique(_entries(pairs)[0])) >= SEVERAL
    if varied and factor != 0 and _holds(lambda x: x * factor, pairs):
        return MULTIPLE.stated(factor=factor)
    if varied and _holds(lambda x: x + amount, pairs):
        return OFFSET.stated(amount=amount)
    totals = [pair.want.sum() for pair in pairs]
    if pairs[0].want.size > 1 and np.allclose(totals, 1) and all(_proportional(pair) for pair in pairs):
        return NOT_NORMALISED.stated()
    measures = [dict(_measures(pair.source.case.args)) for pair in pairs]
    for name in measures[0]:
        for finding, scale in ((TIMES, np.multiply), (OVER, np.divide)):
            if all(
                same(scale(p.want, m.get(name, np.nan)), p.got) for p, m in zip(pairs, measures, strict=True)
            ):
                return finding.stated(measure=name)
    return None


def _proportional(pair: Pair) -> bool:
    """Say whether the entries are in the right proportions, however small the learner's are."""
    size = np.abs(pair.got).max(initial=0)
    if size == 0:
        return not pair.differs
    scaled = pair._replace(got=pair.got / size)
    return same(_rescaled(scaled), scaled.got) and np.sum(pair.want * scaled.got) > 0


def _wrong_first(pairs: Sequence[Pair]) -> list[Pair]:
    """Put first the pairs that differ, so that a relation that fails does so at once; or give none if too few do."""
    wrong, right = [p for p in pairs if p.differs], [p for p in pairs if not p.differs]
    return [*wrong, *right] if len(wrong) >= SEVERAL else []


def exactly(pairs: Sequence[Pair]) -> Diagnosis | None:
    """Find a rule that turns every right value into the learner's."""
    if not (pairs := _wrong_first(pairs)):
        return None
    if all(same(pair.want.ravel(), pair.got.ravel()) for pair in pairs):
        return EXTRA_AXIS.stated()
    varied = any(not np.array_equal(pair.got, pairs[0].got) for pair in pairs)
    for finding, change in CHANGES if varied else ():
        if _holds(change, pairs):
            return finding.stated()
    for finding, repair in REPAIRS:
        if all(same(pair.want, np.asarray(repair(pair.got))) for pair in pairs):
            return finding.stated()
    return _by_a_number(pairs) if all(pair.want.shape == pair.got.shape for pair in pairs) else None


def _linear(pairs: Sequence[Pair]) -> Diagnosis | None:
    """Look for a factor and an amount together. They come from visible cases, or else are not quoted."""
    want, got = _entries([pair for pair in pairs if not pair.source.case.hidden] or pairs)
    if len(np.unique(want)) <= SEVERAL or not np.isfinite([want, got]).all():
        return None
    low, high = np.argmin(want), np.argmax(want)
    factor = float((got[high] - got[low]) / (want[high] - want[low]))
    amount = float(got[low] - factor * want[low])
    return (
        LINEAR.stated(factor=factor, amount=amount) if _holds(lambda x: factor * x + amount, pairs) else None
    )


def _is_clipped(pairs: Sequence[Pair]) -> bool:
    want, got = _entries(pairs)
    low, high = got.min(), got.max()
    return len(np.unique(got)) > SEVERAL and same(np.clip(want, low, high), got)


def _loosely(pairs: Sequence[Pair]) -> Diagnosis | None:
    """Find what the outputs have in common with the right ones, where no rule gives them exactly."""
    pairs = _wrong_first(pairs)
    if not pairs or any(pair.want.shape != pair.got.shape for pair in pairs):
        return None
    if all(np.allclose(pair.got, pair.want, rtol=5e-3, atol=2e-4) for pair in pairs):
        return NEARLY.stated()
    if _is_clipped(pairs):
        return CLIPPED.stated()
    if linear := _linear(pairs):
        return linear
    telling = [pair for pair in pairs if pair.differs and len(np.unique(pair.want)) > 1]
    if len(telling) < SEVERAL:
        return None
    arrays = [pair for pair in pairs if pair.want.ndim]
    tests: list[tuple[Finding, Callable[[Pair], bool]]] = [
        (PROPORTIONAL, _proportional),
        (SHIFTED, lambda p: same(np.diff(p.want), np.diff(p.got))),
        (REORDERED, lambda p: same(np.sort(p.want, axis=0), np.sort(p.got, axis=0))),
        (LATE, lambda p: same(p.want[:-1], p.got[1:])),
        (EARLY, lambda p: same(p.want[1:], p.got[:-1])),
    ]
    return next((finding.stated() for finding, test in tests if all(map(test, arrays))), None)


def by_part(parts: list[list[Pair]], find: Callable[[list[Pair]], Diagnosis | None]) -> Diagnosis | None:
    """Say what is found in each wrong part of a result. The first of them names the diagnosis."""
    if len(parts) == 1:
        return find(parts[0])
    found = {number: diagnosis for number, pairs in enumerate(parts, 1) if (diagnosis := _about(pairs, find))}
    if not found:
        return None
    first = next(iter(found.values()))
    # Every part that is spoken of must be wrong in the call that is shown, which then vouches for its figures too.
    shown = first.about[0]
    found = {number: each for number, each in found.items() if any(shown is one for one in each.about)}
    about = [
        one for one in first.about if all(any(one is other for other in e.about) for e in found.values())
    ]
    said = []
    for text in dict.fromkeys(each.text for each in found.values()):
        numbers = ", ".join(str(number) for number, each in found.items() if each.text == text)
        said += [_("As for value {number} of those that you return:").format(number=numbers), text]
    has_figures = any(each.has_figures for each in found.values())
    return replace(first, text=sentences(*said), about=about, has_figures=has_figures)


def _about(pairs: list[Pair], find: Callable[[list[Pair]], Diagnosis | None]) -> Diagnosis | None:
    wrong = [pair.source for pair in pairs if pair.differs]
    found = find(pairs) if wrong else None
    return replace(found, about=found.about or wrong) if found else None


def examine(evidence: Evidence) -> Diagnosis | None:
    """Find a rule for each wrong part of the result, or parts that have changed places."""
    parts = in_parts(evidence.all)
    if len(evidence.wrong) < SEVERAL or not parts:
        return None
    for order in permutations(parts):
        moved = (zip(ours, theirs, strict=True) for ours, theirs in zip(parts, order, strict=True))
        if len(parts) > 1 and all(same(a.want, b.got) for part in moved for a, b in part):
            return EXCHANGED.stated()
    if all(exactly(pairs) for pairs in parts if any(pair.differs for pair in pairs)):
        return by_part(parts, exactly)
    return None


def roughly(evidence: Evidence) -> Diagnosis | None:
    """Find a rule, or a looser likeness, for some wrong part of the result."""
    return by_part(in_parts(evidence.all), lambda pairs: exactly(pairs) or _loosely(pairs))


def _of_wrong_entries(pairs: Sequence[Pair]) -> Diagnosis | None:
    """Find a rule for the wrong entries alone. With labels any would do, so these must take several values."""
    if any(pair.want.shape != pair.got.shape for pair in pairs):
        return None
    masks = [(pair, ~matches(pair.want, pair.got)) for pair in pairs if pair.differs]
    wrong = [Pair(pair.want[mask], pair.got[mask], pair.source) for pair, mask in masks]
    if len(wrong) < SEVERAL or len(np.unique(np.abs(_entries(wrong)[0]))) <= SEVERAL:
        return None
    found = exactly(wrong)
    if found is None or found.id not in ENTRY_BY_ENTRY:
        return None
    return replace(found, text=sentences(_("Some numbers are right. As for the others:"), found.text))


def where_wrong(evidence: Evidence) -> Diagnosis | None:
    """Find a rule that holds wherever the result is wrong, though not where it is right."""
    return by_part(in_parts(evidence.all), _of_wrong_entries)
