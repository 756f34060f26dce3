"""Answer a NameError with the cells that have to be run first.

A reopened notebook has its code and outputs, but none of its variables. Nothing is run for the learner: the
saved notebook is only read, to find the cells that set what is missing.
"""

import builtins
import contextlib
import os
import re
import traceback
from collections.abc import Collection, Iterable, Sequence
from itertools import chain
from pathlib import Path
from types import TracebackType
from typing import Any

from IPython.display import display

from .checking.report import Report
from .errors import CourseError
from .i18n import LANGUAGES, _, set_language
from .notebook.reading import Cell, read_notebook
from .notebook.steps import Step, split

SHOWN = 70  # characters of a cell's first line


def _steps(cell: Cell) -> Sequence[Step]:
    return split(cell.source).steps if cell.kind == "code" else ()


def _sets(cell: Cell) -> set[str]:
    return {name for step in _steps(cell) for name in step.names.sets}


def _setter(cells: Sequence[Cell], name: str, reader: int) -> int | None:
    """Return the nearest cell above that sets a name, or else one below that defines or imports it.

    A mere variable below is more likely to share its name with a slip than to be what was meant.
    """
    above = (i for i in reversed(range(reader)) if name in _sets(cells[i]))
    below = (
        i
        for i in range(reader + 1, len(cells))
        if any(name in step.names.sets and step.kind != "other" for step in _steps(cells[i]))
    )
    return next(chain(above, below), None)


def _reads(cell: Cell) -> set[str]:
    return {name for step in _steps(cell) for name in step.names.reads} - _sets(cell)


def cells_to_run(
    cells: Sequence[Cell], here: int, names: Iterable[str], defined: Collection[str]
) -> list[int]:
    """Return the cells that set some names for the one at `here`, and those that they need in turn."""
    chosen, wanted = set[int](), [(name, here) for name in names]
    for name, reader in wanted:
        setter = None if name in defined else _setter(cells, name, reader)
        if setter is not None and setter != here and setter not in chosen:
            chosen.add(setter)
            wanted += [(each, setter) for each in _reads(cells[setter])]
    return sorted(chosen)


def _row(cells: Sequence[Cell], position: int) -> tuple[str, str]:
    """Return the heading that a cell stands under, and its first line."""
    prose = (
        line for cell in cells[:position] if cell.kind == "markdown" for line in cell.source.splitlines()
    )
    headings = [re.sub(r"^#+ *|[`$\\]", "", line) for line in prose if line.startswith("#")]
    first = cells[position].source.strip().splitlines()[0]
    return headings[-1] if headings else "", first if len(first) <= SHOWN else first[:SHOWN] + "…"


class Guide:
    """Knows a kernel's variables, the cell that it is running, and where its notebook is saved."""

    def __init__(self, namespace: dict[str, Any], lesson: Path | None = None) -> None:
        self._namespace, self._lesson = namespace, lesson
        self._running = Cell("code", "")

    def _saved_cells(self) -> list[Cell]:
        """Jupyter names the file in the environment, but not if it was renamed since. Other editors do not."""
        for path in (os.environ.get("JPY_SESSION_NAME"), self._lesson):
            with contextlib.suppress(OSError, CourseError):
                if path:
                    return read_notebook(Path(path).read_bytes()).cells
        return []

    def advice(self, names: Iterable[str]) -> Report | None:
        """Say which cells to run, if any of these names is undefined and a saved cell sets it."""
        defined = {*self._namespace, *vars(builtins)}
        if not (missing := [name for name in names if name not in defined]):
            return None
        cells, running = self._saved_cells(), self._running
        places = [i for i, cell in enumerate(cells) if running.id and cell.id == running.id]
        places += [i for i, cell in enumerate(cells) if cell.key == running.key]
        here = places[0] if places else len(cells)
        if not cells_to_run(cells, here, missing, defined):
            return None
        chosen = cells_to_run(cells, here, [*missing, *_reads(running)], defined)
        notes = [_("A notebook keeps its code and outputs when it is closed, but not its variables.")]
        if any(cells[i].grade_id == "setup" for i in chosen):
            return Report("waiting", _("Run the set-up cell at the top of the notebook first."), notes=notes)
        if chosen[-1] < here:
            notes.append(
                _(
                    "To run everything above this cell, select it and choose Run → Run All Above Selected Cell."
                )
            )
        headline = _("Run the cell that begins like this, then this one again")
        if len(chosen) > 1:
            headline = _("Run the cells that begin like this, in order, then this one again")
        return Report("waiting", headline, rows=[_row(cells, i) for i in chosen], notes=notes)

    def attach(self, shell: Any) -> None:
        """Take over IPython's handling of NameError."""
        shell.events.register("pre_run_cell", self._note_cell)
        shell.set_custom_exc((NameError,), self._explain)

    def _note_cell(self, info: Any) -> None:
        self._running = Cell("code", info.raw_cell, getattr(info, "cell_id", None) or "")

    def _explain(
        self, shell: Any, kind: type, error: NameError, trace: TracebackType, tb_offset: int | None = None
    ) -> None:
        *_outer, (frame, _line) = traceback.walk_tb(trace)
        name = error.name if kind is NameError and frame.f_globals is self._namespace else None
        if name and (report := self.advice([name])):
            display(report)
            return
        shell.showtraceback((kind, error, trace), tb_offset=tb_offset)
        if name:
            note = _("If a cell above sets it, run that cell first. Otherwise check its spelling.")
            display(Report("waiting", _("{name} is not defined").format(name=name), notes=[note]))


def load_ipython_extension(shell: Any) -> None:
    """Guide a learner even before the set-up cell. `start` has its kernels load this, in a language's folder."""
    if Path.cwd().name in LANGUAGES:
        set_language(Path.cwd().name)
    if not os.environ.get("NBGRADER_EXECUTION"):
        Guide(shell.user_ns).attach(shell)
