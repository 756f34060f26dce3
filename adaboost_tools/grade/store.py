"""Each student's automatic result, in a file of its own: the cache, and what a killed run resumes from."""

from dataclasses import dataclass, field
from pathlib import Path

import msgspec

from adaboost_course.errors import CourseError
from adaboost_course.files import write_whole

from .records import StudentResult

FORMAT = 1


@dataclass
class Stored:
    """A result before manual marks and penalties, and what it was computed from."""

    result: StudentResult
    source: str  # the download
    keys: dict[str, str]  # by lesson: the grader's fingerprint, a colon, and the file's
    stale: dict[str, float] = field(default_factory=dict)  # marks of written answers that have changed since
    format: int = FORMAT


class _Version(msgspec.Struct):
    format: int


def results_folder(course: Path, name: str) -> Path:
    return course / "results" / name


class Store:
    def __init__(self, course: Path, name: str) -> None:
        self.folder = results_folder(course, name) / "students"

    def ids(self) -> list[str]:
        return sorted(path.stem for path in self.folder.glob("*.json"))

    def get(self, student: str) -> Stored | None:
        """Return a student's result. A damaged one counts as none, so the work is graded again."""
        path = self.folder / f"{student}.json"
        try:
            data = path.read_bytes()
            if msgspec.json.decode(data, type=_Version).format > FORMAT:
                raise CourseError(f"{path} was written by a newer adaboost-course. Upgrade this one.")
            return msgspec.json.decode(data, type=Stored)
        except (FileNotFoundError, msgspec.DecodeError):
            return None

    def put(self, stored: Stored) -> None:
        write_whole(self.folder / f"{stored.result.id}.json", msgspec.json.encode(stored))
