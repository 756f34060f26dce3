"""Answers whose exercise has gone to another lesson.

They are written down before any notebook is changed, so a killed upgrade cannot lose one between two files.
They stay written down, since a tab that was left open may yet save the old edition over their new home.
"""

from collections.abc import Iterator
from pathlib import Path

import msgspec

from adaboost_course.errors import CourseError
from adaboost_course.files import write_whole
from adaboost_course.i18n import _

from .saved import Spot

FORMAT = 1


class _Stored(msgspec.Struct):
    format: int
    spots: dict[str, Spot] = {}  # by task
    on_the_way: set[str] = set()


def _texts(spot: Spot) -> list[object]:
    return [(piece.cell.source, piece.cell.attachments) for piece in spot.pieces()]


class MovedAnswers:
    """Those of one language's folder."""

    def __init__(self, path: Path) -> None:
        self._path = path
        try:
            self._stored = msgspec.json.decode(path.read_bytes(), type=_Stored)
        except (FileNotFoundError, msgspec.DecodeError):  # the backups have them too
            self._stored = _Stored(FORMAT)
        if self._stored.format > FORMAT:
            raise CourseError(_("{path} was made by another version of the course.").format(path=path))

    def send(self, task: str, spot: Spot) -> None:
        """Write down an answer that is leaving its lesson."""
        if _texts(spot) != _texts(self._stored.spots.get(task, Spot())):
            for piece in spot.pieces():
                piece.record = {}
            self._stored.spots[task] = spot
            self._stored.on_the_way.add(task)
            self._save()

    def due(self, tasks: set[str], new_here: set[str]) -> Iterator[tuple[str, Spot]]:
        """Yield what a notebook with these tasks is to receive. Its saved file lacks those `new_here`."""
        for task, spot in self._stored.spots.items():
            if task in new_here or task in tasks & self._stored.on_the_way:
                yield task, spot

    def arrived(self) -> None:
        """Note that every notebook has been written."""
        if self._stored.on_the_way:
            self._stored.on_the_way.clear()
            self._save()

    def _save(self) -> None:
        write_whole(self._path, msgspec.json.encode(self._stored))
