"""A lesson's new edition, with a learner's work put into it."""

import json
import re
from collections.abc import Collection, Iterator
from dataclasses import replace
from typing import Any

from adaboost_course.i18n import _
from adaboost_course.notebook.reading import Cell, read_document
from adaboost_course.notebook.steps import digest, split
from adaboost_course.stills import VIEW, how_to_wake

from .editions import Blank
from .matching import Pairs, pair_editions, same, with_both_changes
from .needs import with_what_they_need
from .saved import Piece, Spot, spots_in

OF_THE_COURSE = ("adaboost_course", "nbgrader", "deletable", "editable")  # keys of a cell's metadata


class Draft:
    """`spots` has one for each cell of the blank. A spot's piece is the learner's version of that cell."""

    def __init__(self, blank: Blank) -> None:
        self.blank = blank
        self.spots = [Spot() for _cell in blank.cells]
        self.quoted = 0  # edits that could not be applied, and are shown as text
        self._unchanged: dict[int, dict[str, Any]] = {}  # saved cells whose outputs still hold

    def take(self, content: bytes, origin: Blank, course_tasks: Collection[str]) -> dict[str, Spot]:
        """Put in the work from a saved notebook. Return the work on tasks that are now in other lessons."""
        leaving = {task for task in origin.tasks if task in course_tasks and task not in self.blank.tasks}
        places, known = pair_editions(origin.cells, self.blank.cells), self._cells()
        moved = {task: Spot() for task in leaving}
        for j, spot in enumerate(spots_in(content, origin, leaving)):
            old, task = origin.cells[j], origin.cells[j].grade_id.removeprefix("test_")
            if spot.piece and same(spot.piece.cell, old):
                if j in places and same(old, self.blank.cells[places[j]]):
                    self._unchanged.setdefault(places[j], spot.piece.record)
                spot.piece = None
            spot = _without(spot, known)
            if task in leaving and old.solution:
                moved[task] = replace(spot, below=[*spot.below, *moved[task].below])
            elif task in leaving:
                moved[task].below += spot.pieces()
            elif j in places:
                self._put(places[j], spot, old)
            else:
                if spot.piece and not old.solution:
                    spot.piece = self._quote(spot.piece)
                self._nearest(j, places).extend(spot.pieces())
        return {task: spot for task, spot in moved.items() if spot.pieces()}

    def receive(self, task: str, spot: Spot) -> None:
        """Put in the work on a task that was in another lesson."""
        place = self.blank.tasks[task]
        self._put(place, _without(spot, self._cells()), self.blank.cells[place])

    def _cells(self) -> list[Cell]:
        return [piece.cell for spot in self.spots for piece in spot.pieces()]

    def _nearest(self, j: int, places: Pairs) -> list[Piece]:
        """Return where to add what stood at a cell that is gone: after the last one before it that is not."""
        before = max((each for each in places if each < j), default=None)
        return self.spots[0 if before is None else places[before]].below

    def _put(self, place: int, spot: Spot, old: Cell) -> None:
        home, new = self.spots[place], self.blank.cells[place]
        home.above += spot.above
        if piece := spot.piece:
            if new.solution and home.piece:
                home.above.append(piece)  # a second answer: the one in the exercise's cell runs last
            elif new.solution:
                home.piece = piece
            elif not home.piece and (edited := _edited(old, piece, new)):
                home.piece = edited
            else:
                home.below.append(self._quote(piece))
        home.below += spot.below

    def _quote(self, piece: Piece) -> Piece:
        """Return an edited cell as text, since its code would undo or trip over the new edition's."""
        self.quoted += 1
        text = piece.cell.source
        if piece.cell.kind != "markdown":
            fence = "```" + max(re.findall("`+", text), key=len, default="")
            text = f"{fence}python\n{text}\n{fence}"
        note = _("You edited a cell here that the new edition has changed or removed. This is your version:")
        return Piece(Cell("markdown", f"*{note}*\n\n{text}", attachments=piece.cell.attachments))

    def content(self, metadata: dict[str, Any]) -> bytes:
        """Return the notebook's file. `metadata` is that of the saved notebook."""
        if not (self._cells() or self._unchanged):
            return self.blank.content
        document = read_document(self.blank.content)
        records = list(self._records(document["cells"]))
        taken: set[str] = set()
        for record in records:
            while record["id"] in taken:
                record["id"] = f"own-{digest(record['id'])}"
            taken.add(record["id"])
        theirs = {key: value for key, value in metadata.items() if key != "adaboost_course"}
        document |= {"cells": records, "metadata": document.get("metadata", {}) | theirs}
        return (json.dumps(document, indent=1, ensure_ascii=False) + "\n").encode("utf-8", "replace")

    def _records(self, blanks: list[dict[str, Any]]) -> Iterator[dict[str, Any]]:
        pieces, lessons_own = list[Piece](), {}
        for i, spot in enumerate(self.spots):
            piece = spot.piece or Piece(self.blank.cells[i], record=self._unchanged.get(i, {}))
            lessons_own[id(piece)] = blanks[i]
            pieces += [*spot.above, piece, *spot.below]
        for piece in with_what_they_need(pieces):
            yield _record(piece, lessons_own.get(id(piece), {}))


def _without(spot: Spot, known: list[Cell]) -> Spot:
    """Leave out the cells that another copy of the lesson, or an upgrade that was cut short, has brought."""

    def is_new(piece: Piece) -> bool:
        return not any(same(piece.cell, cell) for cell in known)

    piece = spot.piece if spot.piece and is_new(spot.piece) else None
    return Spot(piece, list(filter(is_new, spot.above)), list(filter(is_new, spot.below)))


def _edited(old: Cell, piece: Piece, new: Cell) -> Piece | None:
    """Return the new edition's cell with the learner's edits, if they can be applied to it."""
    if same(old, new):
        return piece
    text = with_both_changes(old, piece.cell, new)
    if text is None or piece.cell.kind != new.kind or (new.kind == "code" and split(text).error):
        return None
    return Piece(replace(piece.cell, source=text), piece.earlier_code)


def _outputs(piece: Piece) -> Iterator[dict[str, Any]]:
    """Yield the saved outputs, but for a table of progress that has gone stale. A widget needs its still."""
    saved = piece.record.get("outputs")
    outputs = [each for each in saved if isinstance(each, dict)] if isinstance(saved, list) else []
    if piece.cell.key.partition("#")[0] == "progress()":
        return
    for output, following in zip(outputs, [*outputs[1:], {}], strict=False):
        if VIEW in str(output.get("data")) and "course-still" not in str(following.get("data")):
            yield {"output_type": "display_data", "data": {"text/plain": how_to_wake()}, "metadata": {}}
        else:
            yield output


def _record(piece: Piece, blank: dict[str, Any]) -> dict[str, Any]:
    """Return a cell as JSON. `blank` is the lesson's cell that it stands for, or empty if it is the learner's."""
    cell, saved = piece.cell, piece.record.get("metadata")
    metadata = {k: v for k, v in saved.items() if k not in OF_THE_COURSE} if isinstance(saved, dict) else {}
    record = {
        "cell_type": cell.kind if cell.kind in ("code", "markdown") else "raw",
        "id": blank.get("id", f"own-{digest(cell.source)}"),
        "metadata": metadata | blank.get("metadata", {}),
        "source": cell.source.splitlines(keepends=True),
    }
    if cell.kind == "code":
        count = piece.record.get("execution_count")
        record["execution_count"] = count if isinstance(count, int) else None
        record["outputs"] = list(_outputs(piece))
    elif cell.attachments:
        record["attachments"] = cell.attachments
    return record
