"""The process in which a student's code runs. It answers each request with lines of JSON.

Nothing here is trusted once the first statement has run: the grader checks every reply and keeps the time.
"""

import base64
import contextlib
import importlib
import json
import linecache
import marshal
import os
import sys
import time
import types
import warnings
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import IO, Any

import numpy as np

import adaboost_course
from adaboost_course.checking import codec
from adaboost_course.checking.calling import Outcome, Printed, call, patched

from . import limits

PRIVATE_PACKAGES = ("adaboost_ref", "autograder_tests", "adaboost_tools")
LIBRARIES = {  # loaded ahead of the answers that import them, off the student's clock
    "scipy": ("scipy.special", "scipy.optimize", "scipy.stats"),
    "pandas": ("pandas",),
    "sklearn": ("sklearn.metrics", "sklearn.tree", "sklearn.ensemble"),
    "matplotlib": ("matplotlib.pyplot",),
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


class _Shell:
    """Stands for IPython: of the magics that are left, only `%%writefile` can matter to an answer."""

    def run_cell_magic(self, magic: str, line: str, body: str) -> None:
        if magic == "writefile":
            with Path(line.split()[-1]).open("a" if "-a" in line.split() else "w", encoding="utf-8") as file:
                file.write(body)
            importlib.invalidate_caches()

    def __getattr__(self, _name: str) -> Any:
        return _nothing


def _nothing(*_args: Any, **_kwargs: Any) -> bool:
    return True


class _Notebook:
    """A namespace like a notebook's, with the reference versions of what one exercise uses."""

    def __init__(self, source: str, uses: list[str], modules: dict[str, str]) -> None:
        for name in [name for name in sys.modules if name.partition(".")[0] in PRIVATE_PACKAGES]:
            del sys.modules[name]
        sys.meta_path.insert(0, _NoReference())
        reference = sys.modules["adaboost_ref"] = types.ModuleType("adaboost_ref")
        exec(source, vars(reference))
        self.uses = {name: getattr(reference, name) for name in uses}
        for name, text in modules.items():
            Path(f"{name}.py").write_text(text, encoding="utf-8")
        sys.path.append(os.getcwd())
        runtime = dict.fromkeys(adaboost_course.NOTEBOOK_NAMES, _nothing)
        vars(adaboost_course).update(runtime)
        main = sys.modules["__main__"] = types.ModuleType("__main__")
        self.names = vars(main)
        self.names.update(runtime, np=np, display=_nothing, get_ipython=_Shell, **self.uses)

    def run(self, code: str, file: str, text: str) -> Iterator[dict[str, Any]]:
        """Run a statement of the cell whose text this is. If it fails, the others still run."""
        linecache.cache.setdefault(file, (len(text), None, text.splitlines(keepends=True), file))
        printed, out_of_memory, start = Printed(), False, time.process_time()
        with contextlib.redirect_stdout(printed), contextlib.redirect_stderr(printed):
            try:
                exec(marshal.loads(base64.b64decode(code)), self.names)
            except BaseException as failure:
                out_of_memory = isinstance(failure, MemoryError)
        seconds = time.process_time() - start
        yield {"out_of_memory": out_of_memory, "characters": printed.characters, "seconds": seconds}

    def attempt(self, name: str, cases: list[Any]) -> Iterator[dict[str, Any]]:
        """Call a function on each case."""
        with patched(self.names, self.uses):
            for case in cases:
                outcome = call(self.names.get(name), codec.decode(case, self.uses))
                yield vars(outcome) | {"value": codec.encode(outcome.value)}


def _line(reply: dict[str, Any]) -> bytes:
    with contextlib.suppress(ValueError, MemoryError):  # Python refuses to write out a huge integer
        if len(text := json.dumps(reply)) < limits.RESULT_BYTES:
            return text.encode("ascii") + b"\n"
    return _line(vars(Outcome(error="ResultTooLarge")))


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
