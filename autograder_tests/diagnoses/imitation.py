"""Look for one or two slips in our answer, or one in a listed mistake, that give just the learner's outputs.

The learner's code is not read. Whatever its form, it computes the same as the version that is found.
"""

import warnings
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations
from typing import Any

import numpy as np

from adaboost_course.checking.diagnosis.listed import TWO, with_a_relation
from adaboost_course.checking.diagnosis.numbers import has_one_answer, in_parts, matches
from adaboost_course.checking.evidence import SEVERAL, Diagnosis, Evidence, Finding, Observation, sentences
from adaboost_course.checking.plain import alike, leaves, plain
from adaboost_course.checking.tolerance import TOLERANCE
from adaboost_course.i18n import N_, _

from ..sources import Function
from . import slips
from .stepwise import Edit, Stepwise

EFFORT = 30_000  # steps for each stage of the search. A count and not a time, so that every machine agrees.
AT_TIES = Finding(
    "wrong_at_ties",
    slips.TIES.title,
    N_(
        "You are right except where two quantities are exactly equal. What does the exercise ask for at a tie?"
    ),
)


def _read_only(value: Any) -> Any:
    """Return a view of an argument that a slip cannot write into."""
    if isinstance(value, np.ndarray):
        view = value.view(np.ndarray)
        view.flags.writeable = False
        return view
    if type(value) in (list, tuple):
        return type(value)(map(_read_only, value))
    return value


class Search:
    """Tries versions of a function against the observations: the examples first, which are small."""

    def __init__(self, evidence: Evidence, part: int | None = None) -> None:
        self.part = part  # of a tuple, if only that one is to be imitated
        order = sorted(evidence.all, key=lambda each: (each.case.hidden, each.complaint is None))
        self.tests = [({k: _read_only(v) for k, v in each.case.args.items()}, each) for each in order]
        self.sample = order[0].case.args

    def output(self, function: Stepwise, edits: Sequence[Edit], test: int = 0) -> Any:
        """Return what a version gives, as plain data, or None if it raises."""
        try:
            return plain(function.run(self.tests[test][0], edits))
        except (ArithmeticError, AttributeError, LookupError, TypeError, ValueError):
            return None

    def imitates(self, function: Stepwise, edits: Sequence[Edit]) -> bool:
        for number, (_args, each) in enumerate(self.tests):
            ours, theirs = self.output(function, edits, number), each.outcome.value
            if self.part is not None:
                ours, theirs = ours[self.part] if isinstance(ours, tuple) else None, theirs[self.part]
            if not alike(ours, theirs, TOLERANCE):
                if not each.case.hidden:  # it is small, and may well tell the next version apart too
                    self.tests.insert(0, self.tests.pop(number))
                return False
        return True

    def first(self, function: Stepwise, choices: Iterator[Sequence[Edit]], effort: int) -> Sequence[Edit]:
        """Return the first choice of slips that gives every output, if one is found with this effort."""
        limit = function.cost + effort
        for edits in choices:
            if function.cost > limit:
                break
            if self.imitates(function, edits):
                return edits
        return ()


def _where(edit: Edit) -> str:
    return ", ".join(f"`{name}`" for name in edit.names)


def _named(edit: Edit) -> str:
    title = _(edit.finding.title)
    return _("{title}, near {names}").format(title=title, names=_where(edit)) if edit.names else title


def _one_slip(edit: Edit) -> Diagnosis:
    text = _("Your results are those of a right solution with one slip: “{slip}”.").format(slip=_named(edit))
    return Diagnosis(edit.finding.id, edit.finding.title, sentences(text, _(edit.finding.text)))


def _only_at_ties(search: Search, answer: Stepwise) -> bool:
    """Say whether every wrong entry is one that changes when a tie is broken the other way."""
    observations: list[Observation] = [each for _args, each in search.tests]
    theirs = in_parts(observations)
    if len(theirs) != 1 or any(pair.want.shape != pair.got.shape for pair in theirs[0]):
        return False
    for edit in (edit for edit in answer.edits if edit.finding == slips.TIES):
        outputs = [search.output(answer, [edit], number) for number in range(len(observations))]
        if all(
            np.shape(other) == pair.want.shape
            and None not in leaves(other)
            and np.all(matches(pair.want, pair.got) | ~matches(pair.want, np.array(other)))
            for pair, other in zip(theirs[0], outputs, strict=True)
        ):
            return True
    return False


def _of_one_part(answer: Stepwise, evidence: Evidence) -> Diagnosis | None:
    """Find a slip that gives the first wrong one of several returned values."""
    parts = in_parts(evidence.all)
    for number, pairs in enumerate(parts if len(parts) > 1 else ()):
        if len(wrong := [pair.source for pair in pairs if pair.differs]) >= SEVERAL:
            found = Search(evidence, number).first(answer, ([edit] for edit in answer.edits), EFFORT // 4)
            if not found:
                return None
            opening = _("As for value {number} of those that you return:").format(number=number + 1)
            diagnosis = _one_slip(found[0])
            return replace(diagnosis, text=sentences(opening, diagnosis.text), about=wrong)
    return None


def _imitate(
    answer: Function, mistakes: Sequence[tuple[Function, str]], evidence: Evidence
) -> Diagnosis | None:
    search = Search(evidence)
    ours = Stepwise(answer, search.sample)
    if found := search.first(ours, ([edit] for edit in ours.edits), EFFORT):
        return _one_slip(found[0])
    if _only_at_ties(search, ours):
        return AT_TIES.stated()
    if related := with_a_relation(evidence):
        return related
    for function, title in mistakes:
        if function.__closure__:  # its source cannot be compiled by itself
            continue
        mistaken = Stepwise(function, search.sample)
        if found := search.first(mistaken, ([edit] for edit in mistaken.edits), EFFORT // len(mistakes)):
            return TWO.stated(first=_(title), second=_named(found[0]))
    distinct = {repr(search.output(ours, [edit])): edit for edit in reversed(ours.edits)}
    usable = [edit for edit in ours.edits if any(edit is other for other in distinct.values())]
    pairs = (pair for pair in combinations(usable, 2) if not pair[0].changes.keys() & pair[1].changes.keys())
    if found := search.first(ours, pairs, EFFORT):
        return TWO.stated(first=_named(found[0]), second=_named(found[1]))
    return _of_one_part(ours, evidence)


def imitate(
    answer: Function, mistakes: Sequence[tuple[Function, str]], evidence: Evidence
) -> Diagnosis | None:
    """Name the slips that reproduce the evidence. `mistakes` are the listed ones, each with its title."""
    if len(evidence.wrong) < SEVERAL or not all(has_one_answer(each.case) for each in evidence.all):
        return None
    with warnings.catch_warnings(action="ignore"):
        return _imitate(answer, mistakes, evidence)
