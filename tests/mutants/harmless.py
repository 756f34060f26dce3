"""Mutants that differ on a valid input and may keep full marks, each with the reason."""

from .trial import Candidate

# By exercise: a part of the mutant's description, and why it is no wrong answer.
HARMLESS: dict[str, dict[str, str]] = {}


def is_harmless(exercise: str, mutant: Candidate) -> bool:
    """Say whether a mutant is on the list."""
    return any(part in str(mutant) for part in HARMLESS.get(exercise, {}))
