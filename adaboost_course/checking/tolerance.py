"""The one rule for rounding and guards, in every exercise.

A number is right if it is within TOLERANCE of the exact one, or within that share of it if it is larger than 1.
So a result may be rounded to four decimal places. Counts, labels and row numbers must be exact.

A constant of up to GUARD, added or clipped to against dividing by 0 or taking log(0), costs nothing either.
Cases keep divisors far enough from 0 for that; one that cannot accepts the guarded result as well.
"""

import math

TOLERANCE = 1e-4
GUARD = 1e-7


def close(expected: float, value: float, tolerance: float = TOLERANCE) -> bool:
    """Say whether a number is near enough to the expected one. An expected `int` is a count or a label."""
    if isinstance(expected, int):
        tolerance = min(tolerance, GUARD / max(1, abs(expected)))
    return math.isclose(expected, value, rel_tol=tolerance, abs_tol=tolerance)
