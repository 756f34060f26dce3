"""One student's result."""

from dataclasses import dataclass, field
from datetime import datetime

from ..score.records import LessonResult


@dataclass
class StudentResult:
    """Every lesson of an assignment, handed in or not. Times are in UTC, without a zone, as nbgrader's are."""

    id: str
    name: str
    keys: dict[str, str]  # how the LMS knows the student
    lessons: list[LessonResult]
    late: bool = False  # by the due date, or by Canvas's flag
    seconds_late: float = 0.0
    notes: list[str] = field(default_factory=list)  # about files that belong to no lesson

    @property
    def submitted(self) -> datetime | None:
        return max((lesson.submitted for lesson in self.lessons if lesson.submitted), default=None)

    @property
    def max_score(self) -> float:
        return sum(lesson.max_score for lesson in self.lessons)

    @property
    def late_penalty(self) -> float:
        return sum(lesson.late_penalty for lesson in self.lessons)

    @property
    def score(self) -> float | None:
        """Return the marks so far, less late penalties, or None if no notebook has been scored."""
        scores = [score for lesson in self.lessons if (score := lesson.score) is not None]
        return sum(scores) if scores else None

    @property
    def status(self) -> str:
        """Return unreadable if any notebook is, missing if all are, manual while marking is due, or graded."""
        found = {exercise.status for lesson in self.lessons for exercise in lesson.exercises}
        if "unreadable" in found:
            return "unreadable"
        return "missing" if self.score is None else "manual" if "manual" in found else "graded"
