"""What the gradebook holds for one student, as plain data."""

from dataclasses import dataclass, field
from datetime import datetime, timedelta

from .provenance import Provenance


@dataclass
class Grade:
    """One exercise's row, with nbgrader's own names."""

    auto_score: float | None = None
    manual_score: float | None = None
    extra_credit: float | None = None
    needs_manual_grade: bool = False

    @property
    def score(self) -> float | None:
        """Return what nbgrader counts, or None where it would count 0 for want of a mark."""
        base = self.auto_score if self.manual_score is None else self.manual_score
        return None if base is None else base + (self.extra_credit or 0.0)


@dataclass
class LessonRows:
    """What the gradebook holds for one student's notebook."""

    grades: dict[str, Grade] = field(default_factory=dict)
    comments: dict[str, str] = field(default_factory=dict)
    penalty: float | None = None
    provenance: Provenance | None = None


@dataclass
class StudentRows:
    """What the gradebook holds for one student's submission. Times are in UTC."""

    lessons: dict[str, LessonRows]
    timestamp: datetime | None = None
    extension: timedelta | None = None


@dataclass
class Edit:
    """A student's rows as they were read, and as they are to be."""

    student: str
    before: StudentRows | None
    rows: StudentRows
