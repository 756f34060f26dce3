"""The process in which a student's code runs. It answers each request with lines of JSON.

Nothing here is trusted once the first statement has run: the grader checks every reply and keeps the time.
"""

import base64
import contextlib
import importlib
import json
import marshal
import os
import sys
import time
import types
import warnings
from collections.abc import Coroutine, Iterable, Iterator
from pathlib import Path
from typing import IO, Any

import numpy as np

from adaboost_course.checking import codec
from adaboost_course.checking.calling import MAX_TEXT, CallOutcome, Printed, call, helped
from adaboost_course.notebook import running

from . import limits

PRIVATE_PACKAGES = ("adaboost_ref", "autograder_tests", "adaboost_tools")
LIBRARIES = {  # loaded ahead of the answers that import them, off the student's clock
    "scipy": ("scipy.special", "scipy.optimize", "scipy.stats"),
    "pandas": ("pandas",),
    "sklearn": ("sklearn.metrics", "sklearn.tree", "sklearn.ensemble"),
    "matplotlib": ("matplotlib.pyplot",),
    "numba": ("numba",),
}


def preload(packages: Iterable[str]) -> None:
    """Import some of LIBRARIES."""
    for package in packages:
        for module in LIBRARIES[package]:
            with contextlib.suppress(ImportError):
                importlib.import_module(module)


class _NoReference:
    """An import hook. Confinement makes these packages unreadable too; without it, this is all there is."""

    def find_spec(self, name: str, *_args: Any) -> None:
        if name.partition(".")[0] in PRIVATE_PACKAGES:
            raise ModuleNotFoundError(f"{name} is not available to answers", name=name)


def _wait_for(coroutine: Coroutine[Any, Any, Any]) -> None:
    """Finish a top-level `await` by hand: an event loop needs a socket, and confinement allows none."""
    with contextlib.suppress(StopIteration):
        while True:
            coroutine.send(None)


def _stand_in(name: str) -> dict[str, Any]:
    """Put an empty module where `import` finds it, in this process alone, and return its namespace."""
    module = sys.modules[name] = types.ModuleType(name)
    return vars(module)


class _Notebook:
    """A namespace like a notebook's, in which the function `name` is tried.

    `source` defines the reference versions of what it `uses`, and is all that `import adaboost_ref` finds.
    """

    def __init__(
        self, name: str, source: str, uses: list[str], own_helpers: bool, modules: dict[str, str]
    ) -> None:
        self.name, self.own_helpers = name, own_helpers
        for loaded in [each for each in sys.modules if each.partition(".")[0] in PRIVATE_PACKAGES]:
            del sys.modules[loaded]
        sys.meta_path.insert(0, _NoReference())
        reference = _stand_in("adaboost_ref")
        exec(source, reference)
        self.uses = {used: reference[used] for used in uses}
        for module, text in modules.items():
            Path(f"{module}.py").write_text(text, encoding="utf-8")
        sys.path.insert(0, os.getcwd())
        self.names = _stand_in("__main__")  # dataclasses and pickle look up a notebook's classes there
        running.furnish(self.names, Path())
        self.names.update(self.uses)

    def run(self, code: str, text: str) -> Iterator[dict[str, Any]]:
        """Run a statement of the cell whose text this is. If it fails, the others still run."""
        printed, error, message, start = Printed(), "", "", time.process_time()
        with contextlib.redirect_stdout(printed), contextlib.redirect_stderr(printed):
            try:
                running.run(marshal.loads(base64.b64decode(code)), text, self.names, _wait_for)
            except BaseException as failure:
                error, message = type(failure).__name__, str(failure)[:MAX_TEXT]
        seconds = time.process_time() - start
        yield {"error": error, "message": message, "characters": printed.characters, "seconds": seconds}

    def attempt(self, cases: list[Any]) -> Iterator[dict[str, Any]]:
        """Call the function on each case."""
        function = self.names.get(self.name)
        with helped(function, self.names, self.uses, own_helpers=self.own_helpers):
            for case in cases:
                outcome = call(function, codec.decode(case, self.uses))
                yield vars(outcome) | {"value": codec.encode(outcome.value)}


def _line(reply: dict[str, Any]) -> bytes:
    with contextlib.suppress(ValueError, MemoryError):  # Python refuses to write out a huge integer
        if len(text := json.dumps(reply)) < limits.RESULT_BYTES:
            return text.encode("ascii") + b"\n"
    return _line(vars(CallOutcome(error="ResultTooLarge")))


def silence() -> None:
    """Point the standard streams at nothing, so that `input()` fails at once and output costs nothing."""
    nothing = os.open(os.devnull, os.O_RDWR)
    for stream in (0, 1, 2):
        os.dup2(nothing, stream)
    os.close(nothing)


def serve(requests: IO[bytes], replies: IO[bytes]) -> None:
    """Say that the process is ready, then open a notebook and do what is asked until the requests end."""
    sys.dont_write_bytecode = True
    warnings.simplefilter("ignore")
    np.random.seed(0)

    def send(reply: dict[str, Any]) -> None:
        replies.write(_line(reply))
        replies.flush()

    send({"pid": os.getpid()})
    notebook = _Notebook(**json.loads(requests.readline()))
    for line in requests:
        method, arguments = json.loads(line)
        for reply in getattr(notebook, method)(**arguments):
            send(reply)


def main() -> None:
    """Serve on the standard streams, unconfined, where processes cannot be forked."""
    preload(sys.argv[1:])
    with os.fdopen(os.dup(0), "rb") as requests, os.fdopen(os.dup(1), "wb") as replies:
        silence()
        serve(requests, replies)
