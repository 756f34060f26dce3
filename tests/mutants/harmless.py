"""Mutants that differ on a valid input and may keep full marks, each with the reason.

Those that no input tells from a right answer (`--alike`) need no entry. They are of these kinds:

- the same algebra: terms added in another order, a product's factors swapped, dividing by a label of ±1,
  a common factor that normalising cancels, `y >= 1` for `y == 1`;
- a change that the text's promises make idle: `abs` of a positive number, normalising what sums to 1;
- another spelling of one value: a count left as a NumPy integer, the length of another row;
- another choice where the text leaves one, or a difference within the tolerance;
- a bound that binds only where a harmless guard would matter too: an edge or a z below 0.001, or an alpha
  beyond 10 that acts on weights a billion times apart; or only with over 1,000 faces, a detection rate
  within 0.001 of an end. These are wrong in principle, and no case shows it.
"""

from .trial import Candidate

# By exercise: a part of the mutant's description, and why it is no wrong answer.
HARMLESS: dict[str, dict[str, str]] = {}


def is_harmless(exercise: str, mutant: Candidate) -> bool:
    """Say whether a mutant is on the list."""
    return any(part in str(mutant) for part in HARMLESS.get(exercise, {}))
