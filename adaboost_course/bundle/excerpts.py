"""Take one function out of a saved notebook, running only the statements that it depends on."""

import asyncio
import contextlib
import sys
from collections.abc import Collection, Coroutine, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from IPython.utils.capture import capture_output

from ..checking.attempt import OutOfTime, cpu_limit
from ..notebook import limits, running
from ..notebook.program import Program
from ..notebook.reading import python_files_in, read_notebook
from ..notebook.slicing import Line
from ..notebook.versions import every_version, versions_of


def _wait_for(coroutine: Coroutine[Any, Any, Any]) -> None:
    """Finish a top-level `await` in another thread: the kernel's own event loop is busy running this cell."""
    with ThreadPoolExecutor(1) as pool:
        pool.submit(asyncio.run, coroutine).result()


def _run(lines: Sequence[Line], folder: Path, given: Mapping[str, Any]) -> dict[str, Any]:
    names = dict(given)
    running.furnish(names, folder)
    for line in lines:
        with (
            contextlib.suppress(Exception, SystemExit, OutOfTime),
            capture_output(),
            cpu_limit(limits.NEEDED_SECONDS),
        ):
            running.run(line.step.code, line.step.text, names, _wait_for)
    return names


def excerpts(
    path: Path, name: str, given: Mapping[str, Any], reserved: Collection[str] = ()
) -> Iterator[Any]:
    """Yield each version of a notebook's answer: with its own helpers, then with `given` ones in their place.

    `reserved` has the names of other exercises, which are no misspelling of this one.
    """
    folder = path.parent
    cells = read_notebook(path.read_bytes()).cells
    program = Program(cells, [name, *given], python_files_in(folder), reserved=reserved)
    uses_files = any(line.modules & program.modules.texts.keys() for line in program.lines)
    if uses_files and str(folder) not in sys.path:
        sys.path.append(str(folder))
    for version in every_version(program, name, versions_of(program, name)):
        own, without_helpers = version.needed(), version.needed(given)
        yield _run(own, folder, given).get(version.name)
        if own != without_helpers:
            names = _run(without_helpers, folder, given)
            names.update(given)
            yield names.get(version.name)
