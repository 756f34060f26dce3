"""A learner's notebook, taken apart into what they wrote and where it stood."""

from dataclasses import dataclass, field
from typing import Any

from adaboost_course.notebook.program import DEFINITION
from adaboost_course.notebook.reading import Cell, read_document, read_notebook

from .editions import Blank
from .matching import pair_with_blank


@dataclass
class Piece:
    """A cell to carry forward."""

    cell: Cell
    earlier_code: list[str] = field(default_factory=list)  # its notebook's code cells, down to itself
    record: dict[str, Any] = field(default_factory=dict)  # as it was saved, with its outputs and metadata


@dataclass
class Spot:
    """A cell of the lesson, as the learner has it (if they do), with their own cells on each side."""

    piece: Piece | None = None
    above: list[Piece] = field(default_factory=list)
    below: list[Piece] = field(default_factory=list)

    def pieces(self) -> list[Piece]:
        """Return them all, in order."""
        return [*self.above, *([self.piece] if self.piece else []), *self.below]


def _pieces(content: bytes) -> list[Piece]:
    pieces, code = [], list[str]()
    for cell, record in zip(read_notebook(content).cells, read_document(content)["cells"], strict=True):
        if cell.kind == "code":
            code = [*code, cell.source]
        pieces.append(Piece(cell, code, record if isinstance(record, dict) else {}))
    return pieces


def spots_in(content: bytes, blank: Blank, leaving: set[str]) -> list[Spot]:
    """Return a spot for each cell of the blank that a notebook started from.

    An own cell belongs to the lesson's cell above it, unless it leads up to an answer, or itself answers one
    of the tasks that are `leaving` the lesson.
    """
    pieces = _pieces(content)
    pairs = pair_with_blank([piece.cell for piece in pieces], blank.cells)
    spots, waiting = [Spot() for _cell in blank.cells], list[Piece]()
    last = spots[0].above
    for i, piece in enumerate(pieces):
        cell = piece.cell
        if i in pairs:
            spot = spots[pairs[i]]
            (spot.above if blank.cells[pairs[i]].solution else last).extend(waiting)
            spot.piece, last, waiting = piece, spot.below, []
        elif cell.kind == "code" and (names := leaving.intersection(DEFINITION.findall(cell.source))):
            spots[blank.tasks[min(names)]].below.append(piece)
        elif cell.key or cell.attachments:
            waiting.append(piece)
    last.extend(waiting)
    return spots
