"""Call a learner's function on cases, and record what happens as plain data."""

import contextlib
import copy
import inspect
import io
import linecache
import time
import traceback
import warnings
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from ..notebook.names import names_in
from .parameters import unread_parameters
from .plain import alike, plain
from .spec import Arguments

MAX_TEXT = 600
UNDEFINED, UNANSWERED, TIMEOUT = "Undefined", "NotImplementedError", "Timeout"


@dataclass
class CallOutcome:
    """What one call did."""

    value: Any = None
    error: str = ""  # the name of the exception, or UNDEFINED or TIMEOUT
    message: str = ""
    line: int = 0  # the learner's own line that raised, and its text
    code: str = ""
    changed: list[str] = field(default_factory=list)  # arguments that the call modified
    printed: str = ""  # the start of what it printed
    characters: int = 0  # how much it printed
    seconds: float = field(default=0.0, compare=False)


class Printed(io.StringIO):
    """Keeps the start of what is printed, so that printing in a loop costs no memory."""

    characters = 0

    def write(self, text: str) -> int:
        self.characters += len(text)
        super().write(text[: max(0, MAX_TEXT - self.tell())])
        return len(text)


def namespace_of(function: Any) -> dict[str, Any]:
    """Return the globals in which a function looks up its helpers."""
    return getattr(inspect.unwrap(function), "__globals__", {})


def called_by(function: Any) -> list[Any]:
    """Return a function, then those that it names, and so on. Libraries' functions are not looked into."""
    found = [function]
    for each in found:
        namespace, code = namespace_of(each), getattr(inspect.unwrap(each), "__code__", None)
        if code is None or (each is not function and namespace.get("__package__")):
            continue
        for name in sorted(names_in(code).reads):
            value = namespace.get(name)
            if callable(value) and not any(value is other for other in found):
                found.append(value)
    return found


def _namesake(theirs: Any, ours: Any, namespace: dict[str, Any]) -> bool:
    """Say whether the learner has defined something else under the name of one of the course's."""
    if isinstance(ours, type):
        return callable(theirs)
    if not inspect.isfunction(theirs) or theirs.__globals__ is not namespace:
        return False
    try:
        inspect.signature(theirs).bind(*inspect.signature(ours).parameters)
    except TypeError:
        return True
    return False


@contextlib.contextmanager
def _swapped(namespace: dict[str, Any], names: Mapping[str, Any]) -> Iterator[None]:
    saved = {name: namespace[name] for name in names if name in namespace}
    namespace.update(names)
    try:
        yield
    finally:
        for name in names:
            namespace.pop(name, None)
        namespace.update(saved)


@contextlib.contextmanager
def helped(
    function: Any, notebook: dict[str, Any], uses: Mapping[str, Any], *, own_helpers: bool
) -> Iterator[None]:
    """Give a function the course's versions of its helpers for a while, in the notebook and in its own file.

    With `own_helpers` they only fill gaps. Otherwise they replace the learner's, but for mere namesakes.
    """
    with contextlib.ExitStack() as restoring:
        for namespace in (notebook, namespace_of(function)):
            if own_helpers:
                names = {name: ours for name, ours in uses.items() if name not in namespace}
            else:
                names = {
                    n: ours for n, ours in uses.items() if not _namesake(namespace.get(n), ours, namespace)
                }
            restoring.enter_context(_swapped(namespace, names))
        yield


def _failure(error: BaseException, function: Any) -> CallOutcome:
    outcome = CallOutcome(error=type(error).__name__, message=str(error)[:MAX_TEXT])
    for frame, line in traceback.walk_tb(error.__traceback__):
        if frame.f_globals is namespace_of(function):
            outcome.line = line
            outcome.code = linecache.getline(frame.f_code.co_filename, line).strip()[:MAX_TEXT]
    return outcome


def call(function: Callable[..., Any] | None, args: Arguments) -> CallOutcome:
    """Call the function on copies of the arguments. Nothing that it prints or warns gets out."""
    if not callable(function):
        return CallOutcome(error=UNDEFINED)
    given, printed = copy.deepcopy(args), Printed()
    start = time.process_time()
    with (
        contextlib.redirect_stdout(printed),
        contextlib.redirect_stderr(printed),
        warnings.catch_warnings(action="ignore"),
        np.errstate(all="ignore"),
    ):
        try:
            outcome = CallOutcome(plain(function(*given.values())))
        except (Exception, SystemExit) as error:
            outcome = _failure(error, function)
    outcome.seconds = time.process_time() - start
    outcome.changed = [name for name in args if not _same(args[name], given[name])]
    outcome.printed, outcome.characters = printed.getvalue(), printed.characters
    return outcome


def _same(before: Any, after: Any) -> bool:
    if isinstance(before, np.ndarray) and before.dtype.kind in "biuf":
        return before.shape == after.shape and before.tobytes() == after.tobytes()
    return alike(plain(before), plain(after), 0)


def ignored_parameter(function: Any) -> tuple[str, str] | None:
    """Return a parameter that the function never reads, and a notebook variable that it reads instead."""
    code = getattr(function, "__code__", None)
    if code is None:
        return None
    unread = unread_parameters(code)
    names = sorted(names_in(code).reads)
    data = [n for n in names if isinstance(function.__globals__.get(n), np.ndarray | list | int | float)]
    return (unread[0], data[0]) if unread and data else None
