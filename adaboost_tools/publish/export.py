"""Put the current marks into the file that Canvas, Moodle or Blackboard imports."""

from pathlib import Path

from adaboost_course.errors import CourseError
from adaboost_course.files import write_whole
from adaboost_course.i18n import _, speaking

from ..classroom.assignment import Assignment
from ..grade.records import StudentResult
from ..grade.results import refresh
from ..grade.store import results_folder
from ..grade.summary import listed
from ..lms.gradebook import Mark, fill_gradebook
from .pages import STATUSES, points

HELD = {
    "missing": "no notebook was handed in",
    "unreadable": "a file is unreadable; grade a new copy, or mark that notebook in Formgrader",
    "manual": "written answers await marking",
}


def _comment(student: StudentResult) -> str:
    """Return each lesson's score, and whatever else explains the total."""
    parts = [
        f"{each.lesson[:2]}: "
        + (
            _(STATUSES[each.status])
            if each.score is None
            else f"{points(each.score)}/{points(each.max_score)}"
        )
        for each in student.lessons
    ]
    if student.late_penalty:
        parts.append(_("after a late penalty of {points}").format(points=points(student.late_penalty)))
    if student.status == "manual":
        parts.append(_("written answers still await marking"))
    return "" if student.status == "missing" else "; ".join(parts)


def _mark(student: StudentResult, finished_only: bool) -> Mark:
    """An unreadable file would count as 0 in a total, so its owner has no total to export."""
    held = HELD.get(student.status, "") if finished_only or student.status != "manual" else ""
    score = None if held else student.score
    return Mark(
        student.id,
        student.name or student.id,
        score,
        student.max_score,
        student.keys,
        _comment(student),
        held,
    )


def export_marks(
    assignment: Assignment,
    system: str,
    download: Path | None = None,
    *,
    column: str | None = None,
    points: float | None = None,
    finished_only: bool = False,
) -> tuple[Path, list[str]]:
    """Write the file to upload, and bring the feedback up to the same marks. Return it, and lines to print."""
    target = results_folder(assignment.course, assignment.name) / f"{system}.csv"
    if download and download.resolve() == target.resolve():
        raise CourseError(
            f"{download} is the file that `export` writes. Give a fresh download from {system.title()}."
        )
    students = refresh(assignment.course, assignment.name)
    if all(student.status == "missing" for student in students):
        raise CourseError(f"{assignment.name} has no marks yet. Run `adaboost-course grade` first.")
    with speaking(assignment.lang):
        marks = [_mark(student, finished_only) for student in students]
    filled = fill_gradebook(system, marks, assignment.name, download, column=column, points=points)
    write_whole(target, filled.data)
    lines, written = filled.report(), {mark.student for mark in filled.written}
    if waiting := [s.name or s.id for s in students if s.status == "manual" and s.id in written]:
        lines += listed("Not final, since written answers await marking", waiting)
        lines.append("Mark those in Formgrader and export again, or leave them out with --finished-only.")
    return target, lines
