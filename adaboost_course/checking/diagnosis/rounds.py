"""The first round of boosting that goes wrong, as far as the expected outputs alone can tell.

This is what an assignment's bundle can say. The full course replays the rounds, and says more.
"""

from typing import Any

import numpy as np

from ...i18n import N_, _
from ..evidence import Detail, Diagnosis, Evidence, Finding, Observation
from ..literals import literal
from ..plain import OneOf, alike
from ..tolerance import TOLERANCE
from .numbers import as_array, same

STUMP = Finding(
    "round_stump",
    N_("A round chooses the wrong stump"),
    N_(
        "The first thing to go wrong is the choice of a stump. Look at the search, and at the weights that it gets."
    ),
)
VOTE = Finding(
    "round_vote",
    N_("A round gives the wrong vote"),
    N_(
        "The first thing to go wrong is a vote. Look at its formula, its error, and the weights behind that error."
    ),
)
COUNT = Finding(
    "round_count",
    N_("The wrong number of rounds"),
    N_("Your rounds are right as far as they go, but their number is not. What ends your loop?"),
)

Fault = tuple[int, Finding, Any, Any]  # the round, what is wrong in it, the learner's value and the right one


def _in_ensemble(each: Observation) -> Fault | None:
    """Compare `(stumps, alphas)` with its pattern, round by round."""
    pattern, got = each.case.accepted, each.outcome.value
    pattern = pattern.options[0] if isinstance(pattern, OneOf) else pattern
    two_lists = (
        isinstance(got, list | tuple) and len(got) == 2 and all(isinstance(x, list | tuple) for x in got)
    )
    if not two_lists or len(got[0]) != len(got[1]):
        return None
    for t in range(min(len(got[0]), len(pattern[0]))):
        for part, finding in enumerate((STUMP, VOTE)):
            if not alike(pattern[part][t], got[part][t], TOLERANCE):
                return t + 1, finding, got[part][t], each.case.expected[part][t]
    return min(len(got[0]), len(pattern[0])) + 1, COUNT, len(got[0]), len(pattern[0])


def earlier_rounds(each: Observation, evidence: Evidence) -> list[Observation]:
    """Return the calls that differ from this one only in running 1, 2, ... rounds, if all were made."""
    args = each.case.args
    alike_but_rounds = {
        other.case.args["rounds"]: other
        for other in evidence.all
        if other.case.hidden == each.case.hidden
        and all(
            np.array_equal(value, other.case.args[name]) for name, value in args.items() if name != "rounds"
        )
    }
    wanted = range(1, args["rounds"] + 1)
    return [alike_but_rounds[t] for t in wanted] if set(wanted) <= alike_but_rounds.keys() else []


def _in_scores(each: Observation, evidence: Evidence) -> Fault | None:
    """A score less that of one round fewer is the last round's vote times its stump's labels."""
    calls = earlier_rounds(each, evidence)
    if not calls or any(call.complaint is not None for call in calls[:-1]):
        return None
    want, got = np.array(each.case.expected), as_array(each.outcome.value)
    if got is None or got.shape != want.shape:
        return None
    if len(calls) > 1:
        ours, theirs = np.array(calls[-2].case.expected), np.array(calls[-2].outcome.value)
        scale = 1 if same(ours, theirs) else 2
        want, got = (want - ours) * scale, got - theirs
    if not same(np.full(got.shape, abs(got[0])), np.abs(got)) or got[0] == 0:
        return None
    if same(np.sign(want), np.sign(got)):
        return len(calls), VOTE, abs(got[0]), abs(want[0])
    return len(calls), STUMP, np.sign(got), np.sign(want)


def examine(evidence: Evidence) -> Diagnosis | None:
    """Name the earliest round that goes wrong, for a function that takes a number of `rounds`."""
    if "rounds" not in evidence.all[0].case.args or evidence.all[0].case.complain:
        return None

    def fault(each: Observation) -> Fault | None:
        return _in_ensemble(each) if isinstance(each.case.expected, tuple) else _in_scores(each, evidence)

    def detail(each: Observation) -> Detail:
        found = fault(each)
        assert found
        t, finding, theirs, ours = found
        label = _("rounds") if finding == COUNT else _("round {t}").format(t=t)
        return Detail(table=[("", _("yours"), _("expected")), (label, literal(theirs), literal(ours))])

    faults = [(found[:2], each) for each in evidence.wrong if (found := fault(each))]
    if not faults:
        return None
    earliest = min((found for found, _each in faults), key=lambda found: (found[1] == COUNT, found[0]))
    return earliest[1].stated([each for found, each in faults if found == earliest], detail)
