"""Results of the wrong type or shape."""

from collections.abc import Iterator
from functools import partial
from typing import Any

import numpy as np

from ...i18n import N_, _
from ..evidence import Detail, Diagnosis, Evidence, Finding, Observation, sentences
from ..plain import is_number, leaves, shape
from .numbers import has_one_answer

NOT_NUMBERS = Finding(
    "wrong_type",
    N_("Returns something other than numbers"),
    N_("The result must be made of numbers, and yours holds something else. Look at its `type`."),
)
HOW_MANY = Finding(
    "wrong_number_of_values",
    N_("Returns the wrong number of values"),
    N_("The exercise asks for {count} values after `return`, with commas between them. What are they?"),
)
SHAPE = Finding("wrong_shape", N_("A result of the wrong shape"), N_("Your result has the wrong shape."))


def _holds_other_things(value: Any) -> bool:
    return isinstance(value, dict) or not all(isinstance(leaf, int | float) for leaf in leaves(value))


def _miscounted(each: Observation) -> bool:
    want, got = each.case.expected, each.outcome.value
    return isinstance(want, tuple) and not (isinstance(got, list | tuple) and len(got) == len(want))


def wrong_kind(evidence: Evidence) -> Diagnosis | None:
    """Notice results that are not numbers, or not as many values as were asked for."""
    wrong = [each for each in evidence.wrong if not each.case.complain]
    numeric = [each for each in wrong if all(map(is_number, leaves(each.case.expected)))]
    if about := [each for each in numeric if _holds_other_things(each.outcome.value)]:
        return NOT_NUMBERS.stated(about)
    about = [each for each in wrong if _miscounted(each)]
    if len(about) > len(wrong) / 2:
        return HOW_MANY.stated(about, count=len(about[0].case.expected))
    return None


def _misshapen(each: Observation) -> Iterator[tuple[int, Any, Any]]:
    """Yield the number (0 if there is only one), right shape and actual shape of each part that differs."""
    want, got = each.case.expected, each.outcome.value
    if isinstance(want, tuple) and not _miscounted(each):
        parts = list(enumerate(zip(want, got, strict=True), 1))
    else:
        parts = [(0, (want, got))]
    for number, (ours, theirs) in parts:
        if shape(ours) is not None and shape(ours) != shape(theirs):
            yield number, shape(ours), shape(theirs)


def _describe(size: tuple[int, ...] | None) -> str:
    if size is None:
        return _("a list of unequal parts")
    return _("an array of shape {shape}").format(shape=size) if size else _("a single number")


def _likely_cause(
    want: tuple[int, ...], have: tuple[int, ...] | None, each: Observation, *, broadcast: bool
) -> str:
    tables = [value.shape for value in each.case.args.values() if isinstance(value, np.ndarray)]
    if have is None:
        return ""
    if broadcast:
        return _("A column of shape (n, 1) combined with a row of shape (n,) broadcasts to (n, n).")
    if len(have) > len(want):
        return _("There is an axis too many. Print the shape after each step to see where it comes in.")
    if len(have) < len(want):
        return _("An axis is missing. Print the shape after each step to see where it is lost.")
    if len(want) == 1 and (want + have in tables or have + want in tables):
        return _("Your length is that of the input's other axis. Which axis should disappear?")
    return _("Work out from the exercise how many entries there should be, and see where your count departs.")


def _shapes(each: Observation, *, broadcast: bool) -> Detail:
    number, want, have = next(_misshapen(each))
    if number:
        text = _("Here value {number} should be {want}, and it is {have}.")
    else:
        text = _("Here the exercise asks for {want}, and this is {have}.")
    text = text.format(number=number, want=_describe(want), have=_describe(have))
    return Detail(sentences(text, _likely_cause(want, have, each, broadcast=broadcast)))


def wrong_shape(evidence: Evidence) -> Diagnosis | None:
    """Notice results whose shape is not that of the right one."""
    about = [each for each in evidence.wrong if has_one_answer(each.case) and any(_misshapen(each))]
    sizes = (next(_misshapen(each)) for each in about)
    broadcast = all(len(want) == 1 and have == want * 2 for _number, want, have in sizes)
    return SHAPE.stated(about, partial(_shapes, broadcast=broadcast)) if about else None
