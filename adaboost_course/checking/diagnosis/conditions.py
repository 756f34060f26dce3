"""Which kinds of input fail, and which pass. The kinds are fixed here, so naming one quotes no hidden case."""

from collections.abc import Iterator, Sequence
from itertools import chain, combinations
from typing import Any, NamedTuple

import numpy as np

from ...i18n import N_, _
from ..evidence import SEVERAL, Diagnosis, Evidence, Finding, Observation
from ..spec import Arguments
from .numbers import CHANCE, luck

ONLY_WHEN = Finding(
    "one_kind_of_input",
    N_("Wrong for one kind of input only"),
    N_("The checks fail only when {condition}; the others pass. What does your code assume there?"),
)
LEVELS = (0, 0.5, 1, 2, 0.1, 0.01, 0.001, 0.9, 0.99, 10, 100)
SIZES = (1, 2, 3, 10, 100)


class Condition(NamedTuple):
    """A kind of input: English words with a field for `subject`, which is code."""

    words: str
    subject: str

    def __str__(self) -> str:
        return _(self.words).format(name=self.subject)


Facts = Iterator[tuple[Condition, object]]


def _code(text: str) -> Condition:
    return Condition("`{name}`", text)


def _of_number(name: str, value: float) -> Facts:
    for level in LEVELS:
        yield _code(f"{name} == {level}"), value == level
        yield _code(f"{name} < {level}"), value < level
        yield _code(f"{name} > {level}"), value > level
        yield _code(f"{name} != {level}"), value != level
    yield _code(f"{name} >= 0.5"), value >= 0.5


def _of_array(name: str, values: np.ndarray) -> Facts:
    labels = np.isin(values, (-1, 0, 1)).all()
    columns = values.T if values.ndim == 2 else [values]
    facts = {
        N_("`{name}` holds a negative number"): (values < 0).any(),
        N_("`{name}` holds a 0"): (values == 0).any(),
        N_("`{name}` holds only one value"): len(np.unique(values)) == 1,
        N_("`{name}` does not add up to 1"): abs(values.sum() - 1) > 1e-9,
        N_("`{name}` is an array of integers"): values.dtype.kind in "iu",
        N_("`{name}` holds a number that is not whole"): (values != values.round()).any(),
        N_("`{name}` holds a very large number"): (np.abs(values) > 100).any(),
        N_("`{name}` holds a very small number"): ((values != 0) & (np.abs(values) < 1e-3)).any(),
        N_("`{name}` repeats a value"): not labels and any(len(np.unique(c)) < c.size for c in columns),
        N_("`{name}` is not in increasing order"): values.ndim == 1 and (np.diff(values) < 0).any(),
        N_("`{name}` holds a number above ½"): not labels and (values > 0.5).any(),
    }
    for words, holds in facts.items():
        yield Condition(words, name), holds
    if values.ndim == 2:
        yield _code(f"{name}.shape[0] != {name}.shape[1]"), values.shape[0] != values.shape[1]
        for size in SIZES:
            yield _code(f"{name}.shape[1] > {size}"), values.shape[1] > size


def _of_value(name: str, value: Any) -> Facts:
    if isinstance(value, int | float):
        yield from _of_number(name, value)
    elif hasattr(value, "_fields"):
        for field in value._fields:
            yield from _of_value(f"{name}.{field}", getattr(value, field))
    elif isinstance(value, list | np.ndarray) and np.ndim(value[:0]):
        yield Condition(N_("`{name}` is empty"), name), len(value) == 0
        yield _code(f"len({name}) == 1"), len(value) == 1
        if isinstance(value, np.ndarray) and value.dtype.kind in "iuf":
            yield from _of_array(name, np.asarray(value))
        yield Condition(N_("the length of `{name}` is even"), name), len(value) % 2 == 0
        for size in SIZES:
            yield _code(f"len({name}) > {size}"), len(value) > size


def _facts(args: Arguments) -> Facts:
    for name, value in args.items():
        yield from _of_value(name, value)
    numbers = {name: value for name, value in args.items() if isinstance(value, int | float)}
    lengths = {
        name: len(value) for name, value in args.items() if isinstance(value, np.ndarray) and value.ndim
    }
    for (one, this), (other, that) in combinations(numbers.items(), 2):
        yield _code(f"{one} != {other}"), this != that
        yield _code(f"{one} == {other}"), this == that
    for name, length in lengths.items():
        for count, number in numbers.items():
            if isinstance(number, int) and number > 0:
                yield _code(f"len({name}) % {count} != 0"), length % number != 0


def _of_result(expected: Any) -> Facts:
    if isinstance(expected, int | float):
        yield Condition(N_("the right result is negative"), ""), expected < 0
        yield Condition(N_("the right result is 0"), ""), expected == 0
        yield Condition(N_("the right result is above ½"), ""), expected > 0.5
        yield Condition(N_("the right result is above 1"), ""), expected > 1


def _condition(evidence: Evidence, failures: Sequence[Observation]) -> Condition | None:
    """Return the narrowest kind of input that holds all the failures, if most of that kind fail, and not by chance."""
    if not SEVERAL <= len(failures) < len(evidence.all):
        return None
    true_of = [
        [fact for fact, holds in chain(_facts(each.case.args), _of_result(each.case.expected)) if holds]
        for each in evidence.all
    ]
    sets = list(map(set, true_of))
    failed = [i for i, each in enumerate(evidence.all) if any(each is failure for failure in failures)]
    shared = [fact for fact in true_of[failed[0]] if all(fact in sets[i] for i in failed)]
    counts = {fact: sum(fact in facts for facts in sets) for fact in shared}
    if not counts:
        return None
    narrowest = min(counts, key=counts.__getitem__)
    telling = luck(len(failed), counts[narrowest], len(sets)) <= CHANCE
    return narrowest if telling and len(failed) >= counts[narrowest] * 2 / 3 else None


def examine(evidence: Evidence) -> Diagnosis | None:
    """Name the kind of input on which all the failures lie."""
    condition = _condition(evidence, evidence.wrong)
    return ONLY_WHEN.stated(condition=str(condition)) if condition else None


def narrowed(diagnosis: Diagnosis, evidence: Evidence) -> Diagnosis:
    """Add to a diagnosis the kind of input on which all that it speaks of happens, if there is one."""
    condition = _condition(evidence, diagnosis.about or evidence.wrong)
    if condition is None:
        return diagnosis
    return diagnosis.followed_by(
        _("In these checks it happens only when {condition}.").format(condition=condition)
    )
