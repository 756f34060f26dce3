"""Read and write nbgrader's gradebook a student at a time. Its own API commits once for every cell."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from pathlib import Path
from typing import Any, Self

from nbgrader import api
from sqlalchemy import bindparam, insert, select, update
from sqlalchemy.exc import OperationalError, SQLAlchemyError

from adaboost_course.errors import CourseError

from ..classroom.course_folder import gradebook
from ..score.records import ExerciseResult
from .records import StudentResult

STUDENTS, SUBMISSIONS, NOTEBOOKS, GRADES, COMMENTS = (
    model.__table__
    for model in (api.Student, api.SubmittedAssignment, api.SubmittedNotebook, api.Grade, api.Comment)
)
Place = tuple[str, str]  # a lesson and an exercise


@dataclass
class Entry:
    """What the gradebook holds for one student."""

    timestamp: datetime | None
    extension: timedelta | None
    grades: dict[Place, Any] = field(default_factory=dict)  # auto_score, manual_score, extra_credit
    comments: dict[Place, str] = field(default_factory=dict)


def still_stale(stale: Mapping[str, float], name: str, grade: Any) -> bool:
    """Say whether a changed answer awaits a second look. Formgrader clears the flag; a script sets a new mark."""
    return bool(grade.needs_manual_grade) and name in stale and stale[name] == grade.manual_score


def _automatic(exercise: ExerciseResult, manual_score: float | None, rewritten: bool) -> dict[str, Any]:
    awaiting = manual_score is None and exercise.status in ("manual", "unreadable")
    return {"auto_score": exercise.score, "needs_manual_grade": awaiting or rewritten}


class Gradebook:
    """One assignment's part of the gradebook. Nothing here changes a manual mark or comment."""

    def __init__(self, course: Path, name: str) -> None:
        try:
            self._book = gradebook(course)
            assignment = self._book.find_assignment(name)
        except api.MissingEntry:
            self._book.close()
            raise CourseError(
                f"The gradebook has no assignment {name!r}. Run `adaboost-course release`."
            ) from None
        except SQLAlchemyError as error:
            raise CourseError(f"Cannot open the gradebook of {course}: {error.__cause__}") from error
        self._db, self._id, self.due = self._book.db, assignment.id, assignment.duedate
        self._lessons = {notebook.id: notebook.name for notebook in assignment.notebooks}
        self._graded: dict[str, tuple[str, Place]] = {}  # by cell id: the notebook's id, and the place
        self._commented: dict[str, tuple[str, Place]] = {}
        for notebook in assignment.notebooks:
            for cell in (*notebook.grade_cells, *notebook.task_cells):
                name = cell.name.removeprefix("test_") if cell.cell_type == "code" else cell.name
                self._graded[cell.id] = notebook.id, (notebook.name, name)
            for cell in (*notebook.solution_cells, *notebook.task_cells):
                self._commented[cell.id] = notebook.id, (notebook.name, cell.name)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, _kind: object, error: object, _traceback: object) -> None:
        self._book.close()
        if isinstance(error, OperationalError):
            raise CourseError(
                f"Cannot use the gradebook: {error.__cause__}. Run the command again."
            ) from error

    def roster(self) -> dict[str, str]:
        """Return the name of every student of the course, by id."""
        rows = self._db.execute(select(STUDENTS))
        return {row.id: " ".join(filter(None, [row.first_name, row.last_name])) or row.id for row in rows}

    def _submission(self, student: str) -> Any:
        mine = (SUBMISSIONS.c.assignment_id == self._id, SUBMISSIONS.c.student_id == student)
        return self._db.execute(select(SUBMISSIONS).where(*mine)).first()

    def _notebooks(self, submission: str) -> dict[str, str]:
        """Return the ids of a submission's notebooks, by the ids of the lessons'."""
        mine = (NOTEBOOKS.c.notebook_id.in_(self._lessons), NOTEBOOKS.c.assignment_id == submission)
        return {row.notebook_id: row.id for row in self._db.execute(select(NOTEBOOKS).where(*mine))}

    def _rows(self, table: Any, cells: Collection[str], notebooks: dict[str, str]) -> dict[str, Any]:
        mine = (
            table.c.cell_id.in_(cells),
            table.c.notebook_id.in_(notebooks.values()),
        )  # both: for the index
        return {row.cell_id: row for row in self._db.execute(select(table).where(*mine))}

    def _insert(self, table: Any, rows: Iterable[dict[str, Any]]) -> None:
        if rows := list(rows):
            self._db.execute(insert(table), rows)

    def _update(self, table: Any, rows: dict[str, dict[str, Any]]) -> None:
        if rows:
            statement = update(table).where(table.c.id == bindparam("row"))
            self._db.execute(statement, [values | {"row": row} for row, values in rows.items()])

    def _open_submission(self, student: StudentResult) -> dict[str, str]:
        """Make every row that nbgrader expects of a submission, and return its notebooks."""
        if not self._submission(student.id):
            self._insert(SUBMISSIONS, [{"assignment_id": self._id, "student_id": student.id}])
        submission = self._submission(student.id)
        if student.submitted:
            self._update(SUBMISSIONS, {submission.id: {"timestamp": student.submitted}})
        absent = self._lessons.keys() - self._notebooks(submission.id).keys()
        self._insert(NOTEBOOKS, ({"assignment_id": submission.id, "notebook_id": each} for each in absent))
        notebooks = self._notebooks(submission.id)
        for table, cells in ((GRADES, self._graded), (COMMENTS, self._commented)):
            absent = cells.keys() - self._rows(table, cells, notebooks).keys()
            self._insert(
                table, ({"cell_id": cell, "notebook_id": notebooks[cells[cell][0]]} for cell in absent)
            )
        return notebooks

    def write(
        self, student: StudentResult, rewritten: Collection[str], stale: Mapping[str, float]
    ) -> dict[str, float]:
        """Enter a student's automatic marks in one transaction, and return the marks to look at again.

        Those are of the answers that are `rewritten` now, or were `stale` and have not been looked at.
        """
        again = {}
        if not self._db.execute(select(STUDENTS.c.id).where(STUDENTS.c.id == student.id)).first():
            self._insert(STUDENTS, [{"id": student.id, "last_name": _plain_name(student)}])
        if student.status != "missing" or self._submission(student.id):
            notebooks = self._open_submission(student)
            exercises = {(each.lesson, e.name): e for each in student.lessons for e in each.exercises}
            changes = {}
            for cell, row in self._rows(GRADES, self._graded, notebooks).items():
                if exercise := exercises.get(self._graded[cell][1]):
                    changed = exercise.name in rewritten or still_stale(stale, exercise.name, row)
                    if changed and row.manual_score is not None:
                        again[exercise.name] = row.manual_score
                    changes[row.id] = _automatic(exercise, row.manual_score, exercise.name in again)
            self._update(GRADES, changes)
        self._db.commit()
        return again

    def read(self, student: str) -> Entry | None:
        """Return a student's marks and comments, or None if the gradebook has no submission of theirs."""
        if not (submission := self._submission(student)):
            return None
        notebooks = self._notebooks(submission.id)
        grades = self._rows(GRADES, self._graded, notebooks)
        comments = self._rows(COMMENTS, self._commented, notebooks)
        return Entry(
            submission.timestamp,
            submission.extension,
            {self._graded[cell][1]: row for cell, row in grades.items()},
            {self._commented[cell][1]: row.manual_comment or "" for cell, row in comments.items()},
        )

    def write_penalties(self, students: Iterable[StudentResult]) -> None:
        for student in students:
            if submission := self._submission(student.id):
                penalties = {lesson.lesson: lesson.late_penalty or None for lesson in student.lessons}
                notebooks = self._notebooks(submission.id).items()
                changes = {
                    row: {"late_submission_penalty": penalties.get(self._lessons[n])} for n, row in notebooks
                }
                self._update(NOTEBOOKS, changes)
        self._db.commit()


def _plain_name(student: StudentResult) -> str | None:
    """Return a name without markup: Formgrader's pages insert it as it is."""
    name = "".join(c for c in student.name if c not in '<>&"\\')[:128]
    return None if student.name == student.id else name
