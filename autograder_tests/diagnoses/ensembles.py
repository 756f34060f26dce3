"""Read the rounds out of functions that return them: as `(stumps, alphas)`, or as the votes of given learners."""

import math
from collections.abc import Callable
from functools import partial
from typing import Any

from adaboost_course.checking.evidence import Detail, Diagnosis, Evidence, Finding, Observation, Specialist
from adaboost_course.checking.plain import is_number
from adaboost_course.i18n import N_
from adaboost_ref import Stump, stump_predict

from ..ensemble_checks import misshapen
from . import boosting
from .replay import Loop, Round, Run

Reader = Callable[[Observation], Run | None]

NOT_AN_ENSEMBLE = Finding("not_an_ensemble", N_("Does not return stumps and their votes"))
VOTE_NOT_FINITE = Finding(
    "vote_not_finite",
    N_("A vote is infinite or NaN"),
    N_("One of your votes is not a finite number. Print each round's error: is it strictly between 0 and 1?"),
)
TOO_FEW = Finding(
    "stops_too_early",
    N_("Stops too early"),
    N_(
        "The rounds that you return here are right, but some are missing. What ends your loop, or skips a round?"
    ),
)
TOO_MANY = Finding(
    "runs_too_long",
    N_("Does not stop when it should"),
    N_("You return more rounds here than you should. What should end your loop, and is that tested in time?"),
)
PERFECT = Finding(
    "perfect_stump_mishandled",
    N_("Mishandles a perfect stump"),
    N_(
        "Here one stump makes no mistakes. What should be kept then, with what kind of vote, and what comes next?"
    ),
)


def _finite(votes: Any) -> bool:
    return isinstance(votes, list | tuple) and all(is_number(vote) and math.isfinite(vote) for vote in votes)


def _ensemble(each: Observation) -> Run | None:
    X, y, output = each.case.args["X"], each.case.args["y"], each.outcome.value
    if misshapen(output, X) or not _finite(output[1]):
        return None
    rounds = [
        Round(stump_predict(X, stump), vote, Stump(*stump)) for stump, vote in zip(*output, strict=True)
    ]
    return Run(each, X, y, rounds)


def _votes(each: Observation) -> Run | None:
    predictions, y, votes = each.case.args["predictions"], each.case.args["y"], each.outcome.value
    return Run(each, None, y, list(map(Round, predictions, votes))) if _finite(votes) else None


def _count(value: Any) -> int:
    """Return the number of rounds in a well-formed output."""
    return len(value[1] if value and isinstance(value[0], list | tuple) else value)


def _ending(run: Run) -> Finding | None:
    """Say what is wrong with a run whose rounds are each right in themselves."""
    if any(step.error == 0 for step in Loop().steps(run)):
        return PERFECT
    ran, wanted = _count(run.source.outcome.value), _count(run.source.case.expected)
    if ran == wanted:
        return None
    return TOO_FEW if ran < wanted else TOO_MANY


def _unreadable(each: Observation) -> Diagnosis | None:
    if "X" not in each.case.args:
        return None
    if reason := misshapen(each.outcome.value, each.case.args["X"]):
        return Diagnosis(NOT_AN_ENSEMBLE.id, NOT_AN_ENSEMBLE.title, reason, [each], has_figures=True)
    return VOTE_NOT_FINITE.stated([each])


def _examine(read: Reader, evidence: Evidence) -> Diagnosis | None:
    runs = [run for each in evidence.all if (run := read(each))]
    if found := boosting.blame(runs):
        return found
    if unread := [each for each in evidence.wrong if not any(each is run.source for run in runs)]:
        return _unreadable(unread[0])
    endings = [(_ending(run), run.source) for run in runs if run.source.complaint is not None]
    first = next((finding for finding, _source in endings if finding), None)
    return first.stated([source for finding, source in endings if finding == first]) if first else None


def _compare(read: Reader, each: Observation, _evidence: Evidence) -> Detail:
    run = read(each) if each.complaint is not None else None
    if run is None:
        return Detail()
    detail = boosting.comparison(run)
    return detail if detail.table else Detail(each.complaint or "")


ENSEMBLE = Specialist(partial(_examine, _ensemble), partial(_compare, _ensemble))
VOTES = Specialist(partial(_examine, _votes), partial(_compare, _votes))
