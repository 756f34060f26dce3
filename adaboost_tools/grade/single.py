"""Grade one submission on its own, with no gradebook and no record of earlier ones."""

import shutil
from datetime import UTC, datetime
from pathlib import Path

from adaboost_course.i18n import speaking

from ..classroom.assignment import Assignment
from ..lms.intake import read_submission
from ..sandbox.processes import Launcher
from .desk import Desk
from .entering import LessonEntry
from .marks import StudentMarks
from .receiving import BundleFiles, receive
from .rows import Grade, LessonRows
from .worker import Worker

STUDENT = "student"


def grade_one(assignment: Assignment, submission: Path, launcher: Launcher) -> StudentMarks:
    """Return the marks that `grade` would enter. The course folder must be a copy made for this."""
    desk = Desk(assignment)
    shelf, lessons = desk.shelf(STUDENT), []
    shutil.rmtree(shelf.folder, ignore_errors=True)
    with speaking(assignment.lang):
        receive(shelf, read_submission(submission), "", datetime.now(UTC), BundleFiles(assignment.release))
        scored, record = Worker(desk, launcher, desk.program).score(STUDENT), shelf.record()
        read = desk.read(STUDENT, record, scored.cache)
        for lesson, choice in read.choices.items():
            rows = LessonRows({exercise.name: Grade() for exercise in desk.outline[lesson]})
            findings, copy = desk.findings(choice, scored.cache), shelf.folder / f"{lesson}.ipynb"
            lessons.append(LessonEntry(desk, shelf, record, choice, findings, rows, copy).enter())
    return StudentMarks(STUDENT, STUDENT, {}, lessons, read.notes)
