"""A lesson's id is its number and a name, as in `03_alpha_derivation`."""


def number_of(lesson_id: str) -> str:
    """Return a lesson's number as it is written: `03`."""
    return lesson_id.partition("_")[0]
