"""Keep a learner's code runnable where it used something that the new edition no longer sets above it."""

import ast
from collections.abc import Collection, Iterator, Sequence

from adaboost_course.i18n import _
from adaboost_course.notebook.reading import Cell
from adaboost_course.notebook.slicing import Line, needed_by
from adaboost_course.notebook.steps import Step, split
from adaboost_course.notebook.syntax import statements

from .saved import Piece


def _steps(cell: Cell) -> Sequence[Step]:
    return split(cell.source).steps if cell.kind == "code" else ()


def _set_by(cell: Cell) -> set[str]:
    return {name for step in _steps(cell) for name in step.names.sets}


def _old_code(missing: set[str], piece: Piece, defined: Collection[str]) -> str:
    """Return the statements of the old notebook that set some names, and those that they need in turn."""
    here, nodes = {step.key for step in _steps(piece.cell)}, {}
    for source in piece.earlier_code:
        for step, (_text, node) in zip(split(source).steps, statements(source), strict=False):
            if step.key not in here and step.kind != "blank":
                nodes[Line(step, 0, False, step.names.sets, step.names.reads, alters=step.changes)] = node
    setters = [line for line in nodes if line.binds or line.alters]
    return "\n".join(ast.unparse(nodes[line]) for line in needed_by(missing, setters, defined))


def with_what_they_need(pieces: Sequence[Piece]) -> Iterator[Piece]:
    """Yield a notebook's cells, with the old notebook's code before any carried cell that would miss it."""
    anywhere, above = set().union(*(_set_by(piece.cell) for piece in pieces)), set[str]()
    for piece in pieces:
        names = [step.names for step in _steps(piece.cell)]
        missing = {name for each in names for name in (each.reads_now - above) | (each.reads - anywhere)}
        missing -= _set_by(piece.cell)
        if missing and (code := _old_code(missing, piece, above)):
            remark = _("# From the previous edition of your notebook, because your next cell uses it.")
            kept = Cell("code", f"{remark}\n{code}")
            above |= _set_by(kept)
            anywhere |= above
            yield Piece(kept)
        above |= _set_by(piece.cell)
        yield piece
