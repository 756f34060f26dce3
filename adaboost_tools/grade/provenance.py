"""What a notebook's marks in the gradebook were given for."""

from datetime import datetime

import msgspec

from .choice import Basis

FORMAT = 1


class EarlierMark(msgspec.Struct):
    """A hand mark that is not in force: its answer has changed, or its exercise is now worth nothing."""

    exercise: str
    basis: Basis
    points: float | None  # what it was out of, if that is known
    manual_score: float | None
    extra_credit: float | None
    since: datetime
    asks_again: bool  # the exercise has not been marked since
    comment: str = ""  # the marker's, which comes back with the mark


class Provenance(msgspec.Struct, kw_only=True):
    format: int = FORMAT
    basis: Basis
    points: dict[str, float]  # what the marks are out of
    seen: dict[str, float] = {}  # the hand marks that are known to be out of those points
    cases: str = ""  # the assignment's fingerprint when the automatic marks were given
    entered: str = ""  # a digest of all that the automatic marks and the marking copy were made from
    copy: str = ""  # the digest of the marking copy. `nbgrader autograde` replaces that file.
    earlier: list[EarlierMark] = []
