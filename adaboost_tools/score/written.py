"""Find a written answer, even where an editor has stripped the marks that identify its cell."""

from collections.abc import Sequence

from .handouts import DEFINITION, Handout
from .reading import Cell


def _place(name: str, cells: Sequence[Cell], handout: Handout) -> range:
    """Return the positions between the lesson's last cell before the answer and its first one after."""
    slot = next((i for i, cell in enumerate(handout.cells) if cell.grade_id == name), None)
    if slot is None:
        return range(len(cells))
    before, after = ({c.key for c in part} for part in (handout.cells[:slot], handout.cells[slot + 1 :]))
    earlier, later = before - after - {handout.cells[slot].key}, after - before - {handout.cells[slot].key}
    start = max((i + 1 for i, cell in enumerate(cells) if cell.key in earlier), default=0)
    end = next((i for i in range(start, len(cells)) if cells[i].key in later), len(cells))
    return range(start, end)


def written_cells(
    name: str, cells: Sequence[Cell], handout: Handout, editions: Sequence[Handout]
) -> list[Cell]:
    """Return what the student wrote in an answer's cell, or next to it. None of it means no answer."""
    place = _place(name, cells, handout)

    def is_answer(position: int, cell: Cell) -> bool:
        if not cell.key or any(cell.key in edition.keys for edition in editions):
            return False
        if cell.grade_id == name or cell.id == f"written-{name}":
            return True
        answers_another = cell.kind == "code" and handout.functions.intersection(
            DEFINITION.findall(cell.source)
        )
        return position in place and not cell.grade_id and not answers_another

    return [cell for position, cell in enumerate(cells) if is_answer(position, cell)]


def written_text(cells: Sequence[Cell]) -> str:
    """Return the cells of a written answer as one text."""
    return "\n\n".join(cell.source for cell in cells)
