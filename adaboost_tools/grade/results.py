"""The class's current results, and the files that are written from them."""

import csv
import io
import json
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import Any

from adaboost_course.files import write_whole
from adaboost_course.i18n import _, speaking
from adaboost_course.tables import as_text

from ..classroom.assignment import Assignment, open_assignment
from ..classroom.course_folder import CourseFolder
from ..publish.feedback import feedback_page
from ..publish.report import class_report
from ..score.records import ExerciseResult, unscored
from .gradebook import Entry, Gradebook, still_stale
from .records import StudentResult
from .store import Store, Stored, results_folder


def _merge_mark(exercise: ExerciseResult, grade: Any, ours: bool) -> None:
    """Take a marker's score, or stock nbgrader's for a student whom only it has graded."""
    base = (
        grade.manual_score if grade.manual_score is not None else exercise.score if ours else grade.auto_score
    )
    if base is None and grade.extra_credit is None:
        exercise.status = exercise.status if ours or not grade.needs_manual_grade else "manual"
        return
    exercise.marked = grade.manual_score is not None or bool(grade.extra_credit)
    exercise.score = (base or 0.0) + (grade.extra_credit or 0.0)
    if exercise.marked or not ours:
        full = exercise.score >= exercise.max_score
        exercise.status = "passed" if full else "partial" if exercise.score > 0 else "failed"


def _merge(student: StudentResult, entry: Entry, stored: Stored | None) -> None:
    for lesson in student.lessons:
        for exercise in lesson.exercises:
            exercise.comment = entry.comments.get((lesson.lesson, exercise.name), "")
            if grade := entry.grades.get((lesson.lesson, exercise.name)):
                _merge_mark(exercise, grade, ours=stored is not None)
                if stored and still_stale(stored.stale, exercise.name, grade):
                    lesson.notes.append(
                        _("{name} has changed since it was marked.").format(name=exercise.name)
                    )


def _charge(student: StudentResult, entry: Entry, folder: CourseFolder, book: Gradebook) -> None:
    """Apply the late policy to the marks as they stand now, with any extension."""
    if book.due is None:
        return
    due = book.due + entry.extension if entry.extension else book.due
    for lesson in student.lessons:
        submitted = lesson.submitted or entry.timestamp
        if submitted and lesson.score is not None:
            seconds = max(0.0, (submitted - due).total_seconds())
            lesson.late_penalty = folder.penalty(student.id, lesson.score, seconds)
            student.seconds_late = max(student.seconds_late, seconds)
    student.late |= student.seconds_late > 0


def _students(assignment: Assignment, book: Gradebook) -> Iterator[StudentResult]:
    name, folder = assignment.name, CourseFolder(assignment)
    store, roster, tasks = Store(assignment.course, name), book.roster(), cache(assignment.tasks)
    for student_id in sorted({*roster, *store.ids()}):
        stored, entry = store.get(student_id), book.read(student_id)
        student = stored.result if stored else StudentResult(student_id, roster.get(student_id, ""), {}, [])
        known = {lesson.lesson: lesson for lesson in student.lessons}
        student.lessons = [known.get(n) or unscored(n, tasks(n), "missing") for n in assignment.lessons]
        for lesson in student.lessons:
            lesson.notes, lesson.file_notes = [*lesson.file_notes, *lesson.notes], []
            copy = folder.autograded / student_id / name / f"{lesson.lesson}.ipynb"
            if entry and not stored and copy.exists():
                lesson.status = "graded"
        if entry:
            _merge(student, entry, stored)
            _charge(student, entry, folder, book)
        yield student


def load_results(course: Path, name: str) -> list[StudentResult]:
    """Return every student of the course, with the manual marks, comments and penalties as they are now."""
    assignment = open_assignment(course, name)
    with Gradebook(assignment.course, name) as book, speaking(assignment.lang):
        return list(_students(assignment, book))


def _number(value: float | None) -> str:
    return "" if value is None else f"{round(value, 6):.10g}"


def _table(lessons: Sequence[str], students: Sequence[StudentResult]) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(
        ["student", "name", "status", "score", "max_score", "late", "late_penalty", *lessons, "notes"]
    )
    for student in students:
        notes = [
            *student.notes,
            *(f"[{ln.lesson[:2]}] {note}" for ln in student.lessons for note in ln.notes),
        ]
        row = [student.id, student.name, student.status, _number(student.score), _number(student.max_score)]
        row += ["late" * student.late, _number(student.late_penalty)]
        row += [_number(lesson.score) or lesson.status for lesson in student.lessons]
        writer.writerow(map(as_text, [*row, " ".join(notes)]))
    return text.getvalue().encode("utf-8-sig")  # without the mark, Excel misreads names


def _rows(students: Sequence[StudentResult]) -> bytes:
    rows = ({"student": s.id} | row for s in students for lesson in s.lessons for row in lesson.rows())
    return ("[\n" + ",\n".join(map(json.dumps, rows)) + "\n]\n").encode("ascii")


def refresh(course: Path, name: str) -> list[StudentResult]:
    """Bring the penalties, tables, feedback pages and class report up to date with the gradebook."""
    assignment, target = open_assignment(course, name), results_folder(course, name)
    with Gradebook(assignment.course, name) as book, speaking(assignment.lang):
        students = list(_students(assignment, book))
        book.write_penalties(students)
        write_whole(target / "results.json", _rows(students))
        for student in students:
            if Path(student.id).name == student.id:  # an id typed into the gradebook may be anything
                page = feedback_page(assignment, student)
                write_whole(target / "feedback" / f"{student.id}.html", page.encode("utf-8"))
        write_whole(target / "report.html", class_report(assignment, students).encode("utf-8"))
        write_whole(target / "grades.csv", _table(assignment.lessons, students))
    return students
