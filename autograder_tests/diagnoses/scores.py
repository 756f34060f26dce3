"""Read the rounds out of a function that returns only scores.

Some of its cases score the training rows after 1, 2, ... rounds. F_t − F_(t−1) is round t's vote times its stump.
"""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from adaboost_course.checking.diagnosis.crashes import NAN, finding_for
from adaboost_course.checking.diagnosis.numbers import as_array, same
from adaboost_course.checking.diagnosis.rounds import earlier_rounds
from adaboost_course.checking.evidence import Detail, Diagnosis, Evidence, Finding, Observation, Specialist
from adaboost_course.checking.literals import literal
from adaboost_course.checking.tolerance import close
from adaboost_course.i18n import N_, _

from . import boosting, stumps
from .replay import Array, Fault, Loop, Round, Run, first_fault, scale_of

NEAR = 1e-3  # differences of rounded scores are this far apart

LABELS = Finding(
    "labels_returned",
    N_("Returns labels, not scores"),
    N_("Your results are labels. What does the ensemble have just before it takes the sign?"),
)
UNIT_VOTE = Finding(
    "first_vote_is_one",
    N_("Votes left out, or divided by their total"),
    N_(
        "After one round your scores are ±1, whatever the error. Are the votes left out, or divided by their total?"
    ),
)
NOTHING_ADDED = Finding(
    "stops_too_early",
    N_("Stops too early"),
    N_("The last round of this call adds nothing to your scores. What ends your loop, or skips a round?"),
)
STOPS_WHEN_RIGHT = Finding(
    "stops_at_no_training_error",
    N_("Stops when the training error reaches 0"),
    N_("Your rounds add nothing once the ensemble gets every sample right. Were you asked to stop there?"),
)
NOT_ONE_VOTE = Finding(
    "round_not_added",
    N_("A round does not add one vote times one stump"),
    N_(
        "One more round should move every score up or down by the same amount, its vote. Here it does not. "
        "Are the stump's labels −1 and +1, and does each earlier stump keep its own vote?"
    ),
)
AT_THE_CUT = stumps.ON_THRESHOLD._replace(
    text=N_(
        "The vote is that of the best stump, but the samples at the edge of its cut get the wrong label. "
        "Do you compare with the threshold in just the same way in the search, the update and the scoring?"
    )
)
ANOTHER_STUMP = Finding(
    "scores_with_another_stump",
    N_("Scores with another stump than the one found"),
    N_(
        "The vote is that of the best stump, but the labels that go with it are not. "
        "Do you keep that stump's feature, threshold and polarity, and use all three when you score?"
    ),
)
NEW_ROWS = Finding(
    "wrong_on_new_rows",
    N_("Right on the training rows only"),
    N_(
        "Your scores are right when `X_new` is `X`, and wrong for other rows. Where do you use `X` for `X_new`?"
    ),
)


def _scores_its_own_rows(each: Observation) -> bool:
    return np.array_equal(each.case.args["X"], each.case.args["X_new"])


def _additions(each: Observation, evidence: Evidence) -> Array | None:
    """Return what each round of a call added to each training row's score, if the evidence shows it."""
    calls = earlier_rounds(each, evidence) if _scores_its_own_rows(each) else []
    scores = as_array([call.outcome.value for call in calls])
    if not calls or scores is None or scores.shape != (len(calls), len(each.case.args["y"])):
        return None
    return np.diff(scores, axis=0, prepend=0) if np.abs(scores).max() < 1e6 else None


def _round(added: Array) -> Round | None:
    """Split an addition into a vote and labels. A few labels may be 0, as `np.sign` gives on a threshold."""
    vote = float(np.abs(added).max())
    silent = np.abs(added) < NEAR
    if vote < NEAR or silent.mean() > 1 / 3 or not np.all(silent | (vote - np.abs(added) < NEAR)):
        return None
    return Round(np.where(silent, 0, np.sign(added)), vote)


def _run(each: Observation, additions: Array) -> Run:
    """Return the rounds up to the first that cannot be read."""
    rounds = []
    for added in additions:
        if (found := _round(added)) is None:
            break
        rounds.append(found)
    return Run(each, each.case.args["X"], each.case.args["y"], rounds, scales=(1, 2))


def _misapplied(fault: Fault) -> tuple[bool, int] | None:
    """If the vote is the best stump's but the labels are not, return: only at its cut? And its polarity."""
    run, step = fault.run, fault.steps[-1]
    errors = run.table.errors(run.y, step.weights)
    k = int(np.argmin(errors))
    alpha = float(np.arctanh(1 - 2 * errors[k]))
    scales = run.scales if fault.number == 1 else [scale_of(run, fault.steps[0])]
    if not any(close(scale * alpha, abs(step.round.vote), NEAR) for scale in scales):
        return None
    assert run.X is not None
    column, threshold = run.X[:, run.table.features[k]], run.table.thresholds[k]
    edges = (column[column < threshold].max(), column[column > threshold].min(initial=np.inf))
    moved = column[run.table.predictions[k] != step.round.labels * np.sign(step.round.vote)]
    return any(np.all(moved == edge) for edge in edges), int(run.table.polarities[k])


def _of_scoring(faults: Sequence[Fault], runs: Sequence[Run]) -> Finding | None:
    """Recognise a search that finds the best stump, which is then applied in another way."""
    found = [each for fault in faults if (each := _misapplied(fault))]
    upside_down = all(next(Loop().steps(run)).round.vote < 0 for run in runs if run.rounds)
    if len(faults) < 2 or len(found) < len(faults) or upside_down:
        return None
    if not all(at_the_cut for at_the_cut, _polarity in found):
        return ANOTHER_STUMP
    one_polarity = len({polarity for _at_the_cut, polarity in found}) == 1
    some_right = any(fault.number > 1 for fault in faults) or len(faults) < len(runs)
    return stumps.FLIPPED_ON_THRESHOLD if one_polarity and some_right else AT_THE_CUT


def _of_unreadable(first: Sequence[tuple[Observation, Array]]) -> Diagnosis:
    """Diagnose calls that are right until their last round, which does not add a vote times a stump."""
    idle = [(each, additions) for each, additions in first if np.abs(additions[-1]).max() < NEAR]
    if len(idle) < len(first):
        return NOT_ONE_VOTE.stated([each for each, additions in first if np.abs(additions[-1]).max() >= NEAR])
    all_right = all(np.all(additions.sum(axis=0) * each.case.args["y"] > 0) for each, additions in idle)
    return (STOPS_WHEN_RIGHT if all_right else NOTHING_ADDED).stated([each for each, _additions in idle])


def examine(evidence: Evidence) -> Diagnosis | None:
    """Diagnose a function of `X`, `y`, `rounds` and `X_new` that returns scores."""
    values = [as_array(each.outcome.value) for each in evidence.all]
    if any(value is None or value.ndim != 1 for value in values):
        return None
    if all(np.isin(each.outcome.value, (-1, 0, 1)).all() for each in evidence.all):
        return LABELS.stated()
    single = [each for each in evidence.all if each.case.args["rounds"] == 1]
    if len(single) > 1 and all(np.allclose(np.abs(each.outcome.value), 1) for each in single):
        return UNIT_VOTE.stated(single)
    ladders = [(each, added) for each in evidence.all if (added := _additions(each, evidence)) is not None]
    if not any(each.complaint is not None for each, _added in ladders):
        return NEW_ROWS.stated() if len(ladders) > 8 and len(evidence.wrong) > len(evidence.all) / 4 else None
    # Of the calls on one data set, the longest holds all the rounds; the first wrong one is the one to show.
    longest = {_data_of(each): _run(each, added) for each, added in ladders}
    first = {_data_of(each): (each, added) for each, added in reversed(ladders) if each.complaint is not None}
    runs = list(longest.values())
    faults = [fault for run in runs if (fault := first_fault(run))]
    unreadable = [(each, added) for each, added in first.values() if _round(added[-1]) is None]
    if len(unreadable) >= len(faults) and unreadable:
        return _of_unreadable(unreadable)
    about = [first[key][0] for key in first if any(_data_of(fault.run.source) == key for fault in faults)]
    if finding := _of_scoring(faults, runs):
        return finding.stated(about)
    found = boosting.blame(runs)
    if found is None:
        return None
    return replace(found, about=[each for each in about if _data_of(each) in map(_data_of, found.about)])


def _data_of(each: Observation) -> bytes:
    """Return what the calls on one data set share."""
    return each.case.args["X"].tobytes() + each.case.args["y"].tobytes()


def compare(each: Observation, evidence: Evidence) -> Detail:
    """Set the learner's rounds beside the right ones; or, if one cannot be read, what it added."""
    additions = _additions(each, evidence) if each.complaint is not None else None
    if finding_for(each) == NAN:
        return Detail(
            _("In each round, print the error and the weights' total. Is the error between 0 and 1?")
        )
    if additions is None:
        return Detail()
    run = _run(each, additions)
    fault = first_fault(run)
    if fault and not _misapplied(fault):
        return boosting.comparison(run)
    t = fault.number if fault else len(run.rounds) + 1
    if t > len(additions):
        return Detail()
    expected = np.diff([call.case.expected for call in earlier_rounds(each, evidence)], axis=0, prepend=0)
    scale = 2 if same(2 * np.abs(expected[0]).max(), np.abs(additions[0]).max()) else 1
    rows = [
        (_("yours"), literal(additions[t - 1].round(6), 3)),
        (_("expected"), literal(scale * expected[t - 1], 3)),
    ]
    note = _("In this call round {t} is the first to go wrong.").format(t=t)
    return Detail(note, [("", _("what round {t} adds to the scores").format(t=t)), *rows])


SCORES = Specialist(examine, compare)
