"""Check what comes back from a student's process, and reduce it to plain data."""

from typing import Annotated, Any

import msgspec

from adaboost_course.checking.calling import MAX_TEXT, CallOutcome
from adaboost_course.checking.plain import MAX_DEPTH
from adaboost_course.notebook.reading import clean

from ..sandbox.processes import Stopped


class Ran(msgspec.Struct):
    """What one top-level statement did."""

    error: str  # the name of the exception that it raised, if any
    message: str
    characters: int
    seconds: Annotated[float, msgspec.Meta(ge=0)]


def _value(data: Any, depth: int = 0) -> Any:
    """Undo `codec.encode` for plain data alone: an array or a pattern from a student is refused."""
    if depth > MAX_DEPTH + 64:  # an array at the deepest level may have 64 dimensions
        raise ValueError
    match data:
        case None | int() | float():
            return data
        case str():
            return clean(data)
        case list():
            return [item if type(item) is float else _value(item, depth + 1) for item in data]
        case {"tuple": list(items)}:
            return tuple(_value(items, depth))
        case {"dict": list(pairs)}:
            return {str(key): item for key, item in _value(pairs, depth)}
    raise ValueError


def as_ran(reply: Any) -> Ran:
    try:
        ran = msgspec.convert(reply, Ran)
    except ValueError:
        raise Stopped from None
    ran.error, ran.message = clean(ran.error[:MAX_TEXT]), clean(ran.message[:MAX_TEXT])
    return ran


def as_outcome(reply: Any) -> CallOutcome:
    try:
        outcome = msgspec.convert(reply, CallOutcome)
        outcome.value = _value(outcome.value)
    except (TypeError, ValueError):
        raise Stopped from None
    for name in ("error", "message", "code", "printed"):
        setattr(outcome, name, clean(getattr(outcome, name)[:MAX_TEXT]))
    outcome.changed = [clean(name[:MAX_TEXT]) for name in outcome.changed[:10]]
    return outcome
