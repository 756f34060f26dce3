"""Run a notebook's statements outside its kernel."""

import inspect
import linecache
import re
from collections.abc import Callable, Coroutine
from importlib import invalidate_caches
from pathlib import Path
from types import CodeType
from typing import Any

import numpy as np

from .. import NOTEBOOK_NAMES
from .syntax import file_named

Awaiter = Callable[[Coroutine[Any, Any, Any]], object]


def nothing(*_args: Any, **_kwargs: Any) -> bool:
    """Stand for a call that only shows something. `ready` is one, so the result is true."""
    return True


class Shell:
    """Stands for IPython, with the magics that can matter to an answer. Files are in `folder`."""

    def __init__(self, names: dict[str, Any], folder: Path) -> None:
        self._names, self._folder = names, folder

    def run_line_magic(self, magic: str, line: str) -> Any:
        if magic == "run":
            self._run(line)
        elif magic == "time" and re.match(r"\s*[\w, ]+=[^=]", line):
            exec(line, self._names)
        elif magic == "time":
            return eval(line, self._names)
        return None

    def run_cell_magic(self, magic: str, line: str, body: str) -> None:
        if magic == "writefile":
            mode = "a" if {"-a", "--append"}.intersection(line.split()) else "w"
            with (self._folder / file_named(line)).open(mode, encoding="utf-8") as file:
                file.write(body)
            invalidate_caches()

    def _run(self, line: str) -> None:
        path = self._folder / file_named(line)
        path = path if path.suffix else path.with_suffix(".py")
        names = self._names if "-i" in line.split() else {"__name__": "__main__"}
        try:
            exec(compile(path.read_bytes(), path, "exec"), names)
        finally:
            self._names.update(names)

    def __getattr__(self, _name: str) -> Any:
        return nothing


def furnish(names: dict[str, Any], folder: Path) -> None:
    """Put into a namespace what every notebook has once its set-up cell has run."""
    shell = Shell(names, folder)
    names.update(dict.fromkeys([*NOTEBOOK_NAMES, "display"], nothing))
    names.update(__name__="__main__", np=np, get_ipython=lambda: shell)


def run(code: CodeType, text: str, names: dict[str, Any], wait_for: Awaiter) -> None:
    """Run a statement of the cell whose text this is. `wait_for` finishes one that has a top-level `await`."""
    file = code.co_filename
    linecache.cache.setdefault(file, (len(text), None, text.splitlines(keepends=True), file))
    result = eval(code, names)
    if code.co_flags & inspect.CO_COROUTINE:
        wait_for(result)
