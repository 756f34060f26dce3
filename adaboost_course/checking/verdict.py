"""The one scoring function: from what a function did on each case to a score and a diagnosis."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple

from ..i18n import N_, _
from .calling import TIMEOUT, UNANSWERED, UNDEFINED, CallOutcome
from .plain import Raises, alike, leaves, plain
from .spec import Case, KnownMistake, Spec

Equal = Callable[[Any, Any], bool]

SEVERAL = 2  # a mistake is named only if it explains at least this many wrong outputs

ARITHMETIC = (Raises("ZeroDivisionError"), Raises("OverflowError"), Raises("ValueError"))

# Slips that any exercise can have, by the id that results give them.
SLIPS = {"no_return": N_("Returns nothing"), "changed_argument": N_("Changes an argument")}


class Failure(NamedTuple):
    """A case that went wrong. `complaint` is None if the value was right but an argument was changed."""

    case: Case
    outcome: CallOutcome
    complaint: str | None


@dataclass(frozen=True)
class ExerciseVerdict:
    """The result of one exercise. `failures` has ordinary cases before edge cases, the smallest first."""

    spec: Spec
    status: str  # passed, partial, failed, unanswered or timeout
    score: float
    failures: Sequence[Failure] = ()
    mistake: KnownMistake | None = None
    constant: bool = False  # every input gave the same output

    @property
    def mistake_id(self) -> str | None:
        """Return the id of the known mistake or general slip, if there is one."""
        if self.mistake:
            return self.mistake.id
        if self.status not in ("failed", "partial"):
            return None
        if all(f.outcome.value is None and not f.outcome.error for f in self.failures):
            return "no_return"
        return "changed_argument" if all(f.complaint is None for f in self.failures) else None


def complaint(case: Case, outcome: CallOutcome, tolerance: float) -> str | None:
    """Return None for a right output; otherwise what is wrong with it, or "" if there is nothing to add."""
    if outcome.error:
        return ""
    if case.complain is None:
        return None if alike(case.accepted, outcome.value, tolerance) else ""
    try:
        return case.complain(outcome.value)
    except (ArithmeticError, AttributeError, LookupError, TypeError, ValueError):
        return _("The result does not have the form that the exercise asks for.")


def as_pattern(outcome: CallOutcome) -> Any:
    """Return what an outcome is compared by: its value, or the exception that it raised."""
    return Raises(outcome.error) if outcome.error else outcome.value


def _both_blow_up(one: Any, other: Any) -> bool:
    """Say whether one output is Python's exception for what the other is NumPy's NaN or infinity for."""
    return any(
        raised in ARITHMETIC and any(isinstance(x, float) and not math.isfinite(x) for x in leaves(value))
        for raised, value in ((one, other), (other, one))
    )


def _explains(
    mistake: KnownMistake, outcomes: Sequence[CallOutcome], wrong: Sequence[int], equal: Equal
) -> bool:
    """Say whether the mistake goes wrong on just the same cases, and in the same way."""

    def fits(i: int) -> bool:
        return mistake.fits is not None and not outcomes[i].error and mistake.fits(i, outcomes[i].value)

    def same(i: int) -> bool:
        return any(equal(pattern, as_pattern(outcomes[i])) for pattern in mistake.output(i))

    right = (i for i in range(len(outcomes)) if i not in wrong)
    return all(same(i) or fits(i) for i in wrong) and all(not mistake.output(i) or fits(i) for i in right)


def _diagnose(spec: Spec, outcomes: Sequence[CallOutcome], wrong: Sequence[int]) -> KnownMistake | None:
    """Return the one known mistake that matches, exactly if any does."""
    exactly = partial(alike, tolerance=spec.tolerance)
    for equal in (exactly, lambda one, other: exactly(one, other) or _both_blow_up(one, other)):
        if suspects := [mistake for mistake in spec.mistakes if _explains(mistake, outcomes, wrong, equal)]:
            return suspects[0] if len(suspects) == 1 else None
    return None


def judge(spec: Spec, outcomes: Sequence[CallOutcome]) -> ExerciseVerdict:
    """Score the outcomes, one per case: full marks if all are right, half if only edge cases fail."""
    errors = {outcome.error for outcome in outcomes}
    tried = [
        Failure(c, o, complaint(c, o, spec.tolerance)) for c, o in zip(spec.cases, outcomes, strict=True)
    ]
    failures = [f for f in tried if f.complaint is not None or f.outcome.changed]
    if not failures:
        return ExerciseVerdict(spec, "passed", float(spec.points))
    if errors <= {UNDEFINED, UNANSWERED}:
        return ExerciseVerdict(spec, "unanswered", 0.0, failures)
    if TIMEOUT in errors:
        return ExerciseVerdict(
            spec, "timeout", 0.0, [next(f for f in failures if f.outcome.error == TIMEOUT)]
        )

    failures.sort(key=lambda f: (f.case.edge, len(leaves(plain(f.case.args))), f.case.hidden))
    wrong = [i for i, f in enumerate(tried) if f.complaint is not None]
    half = all(f.case.edge for f in failures)
    return ExerciseVerdict(
        spec,
        "partial" if half else "failed",
        spec.points / 2 if half else 0.0,
        failures,
        mistake=_diagnose(spec, outcomes, wrong) if len(wrong) >= SEVERAL else None,
        constant=len(wrong) >= SEVERAL and all(o.value == outcomes[0].value for o in outcomes),
    )
