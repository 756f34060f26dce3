"""Decide which of a notebook's statements run before each exercise is tried."""

import sys
import time
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass

from adaboost_course.errors import CourseError
from adaboost_course.i18n import _

from ..sandbox import limits
from .handouts import Handout
from .reading import Cell
from .steps import UNPARSABLE, Step, steps_of

QUICK_TO_IMPORT = {*sys.stdlib_module_names, "numpy"}


@dataclass(frozen=True, eq=False)
class Line:
    """A statement at its place in a notebook."""

    step: Step
    cell: int  # counting from 1; 0 for the set-up that is always provided
    optional: bool  # the lesson's own code, or a slow import: it runs only if an answer depends on it


class Program:
    """A notebook's code. `notes` collects what the student should know about it."""

    def __init__(self, cells: Sequence[Cell], editions: Sequence[Handout]) -> None:
        self.cells = cells
        self.notes: list[str] = []
        self._given = set().union(*(edition.statements for edition in editions))
        setup = [cell for cell in editions[0].cells if cell.grade_id == "setup"]
        self.lines = [self._line(step, 0) for cell in setup for step in steps_of(cell.source)]
        self._read()

    def note(self, text: str) -> None:
        if text not in self.notes and len(self.notes) < 20:
            self.notes.append(text)

    def _line(self, step: Step, cell: int) -> Line:
        slow_import = step.kind == "import" and not step.imports <= QUICK_TO_IMPORT
        return Line(step, cell, step.key in self._given or slow_import)

    def _read(self) -> None:
        deadline, lazy = time.process_time() + limits.READING_SECONDS, False
        for number, cell in enumerate(self.cells, start=1):
            if cell.kind == "code":
                lazy = lazy or "from __future__ import annotations" in cell.source
                self.lines += [self._line(step, number) for step in self._steps(cell, number, lazy)]
            if len(self.lines) > limits.STATEMENTS or time.process_time() > deadline:
                raise CourseError(
                    _("The notebook holds too much code. Remove the cells that no answer needs.")
                )

    def _steps(self, cell: Cell, number: int, lazy: bool) -> Sequence[Step]:
        if len(cell.source) > limits.CELL_CHARACTERS:
            self.note(_("Cell {cell} is too long, so it was left out.").format(cell=number))
            return ()
        try:
            return steps_of(cell.source, lazy)
        except UNPARSABLE as error:
            text = _("Cell {cell} has a syntax error in line {line}, so it was left out.")
            self.note(text.format(cell=number, line=getattr(error, "lineno", None) or 1))
            return ()

    def definition(self, name: str) -> Line | None:
        """Return the last statement that defines a function."""
        return next((line for line in reversed(self.lines) if name in line.step.binds), None)

    def until_checked(self, name: str) -> list[Line]:
        """Return what has run when the last definition is checked: later cells may reuse its helpers' names."""
        last = self.definition(name)
        if last is None:
            return self.lines
        following = self.lines[self.lines.index(last) :]
        cell = next((line.cell for line in following if line.step.checks == name), last.cell)
        return [line for line in self.lines if line.cell <= cell]


def _reach(names: Iterable[str], lines: Sequence[Line], provided: Collection[str] = ()) -> set[str]:
    """Return these names, and all that the statements which set them look up, and so on."""
    found = set(names)
    while True:
        more = {name for line in lines if line.step.binds & found for name in line.step.reads}
        if not (new := more.difference(found, provided)):
            return found
        found |= new


def needed_by(names: Iterable[str], lines: Sequence[Line], provided: Collection[str]) -> set[Line]:
    """Return the statements that set what some functions depend on, or that may fill it in."""
    wanted = _reach({*names, "*"}, lines, provided)
    setters = {line for line in lines if line.step.binds & wanted}
    data = {name for line in setters if line.step.kind == "other" for name in line.step.binds} & wanted
    own = [line for line in lines if not line.optional]
    helpers = [line for line in own if line.step.kind == "definition" and not line.step.binds & wanted]
    touching = data | {name for line in helpers if line.step.reads & data for name in line.step.binds}
    return setters | {line for line in own if line.step.reads & touching}
