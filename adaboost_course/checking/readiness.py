"""The one test of whether the learner's functions are ready to be built on."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any, Protocol, runtime_checkable

from ..i18n import _
from .attempt import attempt
from .spec import Spec


@runtime_checkable
class Elsewhere(Protocol):
    """Stands for an answer in another notebook."""

    def obstacle(self) -> str | None:
        """Say why it cannot be called."""


def status_as_it_stands(spec: Spec, function: Any) -> str:
    """Return how a function does with the helpers that it really calls, none of them replaced."""
    return attempt(replace(spec, uses={}), function).status


def _fault(spec: Spec, function: Any) -> str | None:
    status = status_as_it_stands(spec, function)
    if status == "passed":
        return None
    if status == "unanswered":
        text = _("This runs on your `{name}`. Finish it above, then run this cell again.")
    elif status != "timeout" and attempt(spec, function).status == "passed":
        text = _(
            "This runs on your `{name}`, which works with the course's helpers but not with yours. "
            "Run the cells above it again, and see that your helpers return what their exercises ask for."
        )
    else:
        text = _("This runs on your `{name}`, which is not right yet. `check({name})` says why.")
    return text.format(name=spec.name)


def obstacle(functions: Iterable[Any], spec_of: Callable[[Any], Spec | None]) -> str | None:
    """Say why the first of these functions that is not ready is not. `spec_of` knows the notebook's answers."""
    for function in functions:
        if isinstance(function, Elsewhere) and not isinstance(function, type):
            reason = function.obstacle()
        else:
            spec = spec_of(function)
            reason = _fault(spec, function) if spec else None
        if reason:
            return reason
    return None
