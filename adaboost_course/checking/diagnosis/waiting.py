"""Tell a function that is slow from one that is stuck."""

from ...i18n import N_
from ..calling import TIMEOUT
from ..evidence import Diagnosis, Evidence, Finding

SLOW_SECONDS = 0.1  # for one call; a right answer takes a hundredth of that

SLOW = Finding(
    "too_slow",
    N_("Too slow"),
    N_(
        "The calls before this one did finish, but slowly, and then the time ran out. "
        "Does your function try far more candidates than it needs to, or repeat work inside a loop?"
    ),
)
STUCK = Finding(
    "stuck_on_one_input",
    N_("Does not finish on some inputs"),
    N_(
        "The calls before this one finished at once. On this input, either a loop's condition never changes, "
        "or the number of steps grows with the size of the numbers, as with a fine grid."
    ),
)


def examine(evidence: Evidence) -> Diagnosis | None:
    """Judge by the calls that finished before the time ran out."""
    finished = [each.outcome.seconds for each in evidence.all if each.outcome.error != TIMEOUT]
    if not finished:
        return None
    return (SLOW if max(finished) > SLOW_SECONDS else STUCK).stated()
