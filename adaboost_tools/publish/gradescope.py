"""What runs on Gradescope: grade one submission as `grade` would, and write results.json."""

import json
import sys
import tempfile
from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from typing import Any

from adaboost_course.files import write_whole
from adaboost_course.i18n import _, speaking

from ..classroom.assignment import Assignment, open_assignment
from ..grade.marker import Job
from ..grade.pool import mark_all
from ..grade.records import StudentResult
from ..lms.intake import read_submission
from ..sandbox.processes import NoConfinement
from ..score.records import LessonResult
from .pages import STATUSES, points


def _seconds_late(path: Path) -> float:
    """Compare with Gradescope's own due date. A student's entry has theirs, with any extension."""
    about = json.loads(path.read_text(encoding="utf-8")) if path.exists() else {}
    own = [user["assignment"] for user in about.get("users", ()) if user.get("assignment")]
    dates = [each["due_date"] for each in own or [about.get("assignment", {})] if each.get("due_date")]
    if not dates:
        return 0.0
    return (
        datetime.fromisoformat(about["created_at"]) - max(map(datetime.fromisoformat, dates))
    ).total_seconds()


def _tests(lesson: LessonResult) -> Iterator[dict[str, Any]]:
    """Yield a visible line on the file, then the marks, which wait so that resubmitting cannot find a key."""
    notes = [*lesson.file_notes, *lesson.notes]
    line = {
        "name": f"{lesson.lesson}: {_(STATUSES[lesson.status])}",
        "output": "\n".join([lesson.file, *notes]).strip(),
    }
    yield line | {"status": "passed" if lesson.status == "graded" else "failed", "visibility": "visible"}
    for exercise in lesson.exercises:
        if not exercise.written and exercise.score is not None:
            yield {
                "name": f"{lesson.lesson[:2]} {exercise.name}",
                "score": exercise.score,
                "max_score": exercise.max_score,
                "status": "passed" if exercise.status == "passed" else "failed",
                "output": exercise.report.text() if exercise.report else "",
                "visibility": "after_published",
            }


def results(student: StudentResult, late_share: float) -> dict[str, Any]:
    """Return Gradescope's results. It needs a total, so a file without a score is announced at the top."""
    tests = [test for lesson in student.lessons for test in _tests(lesson)]
    earned = sum(test.get("score", 0) for test in tests)
    problems = {
        "unreadable": _(
            "NOT GRADED: your notebook for {lesson} could not be read. Save it, and submit again."
        ),
        "missing": _("NOT GRADED: no notebook for {lesson} was found. Submit all your notebooks together."),
    }
    lines = [
        problems[each.status].format(lesson=each.lesson)
        for each in student.lessons
        if each.status in problems
    ]
    if late_share:
        lines.append(
            _("Handed in late: {percent}% of the score is taken off.").format(
                percent=points(100 * late_share)
            )
        )
    return {
        "score": earned * (1 - late_share),
        "output": "\n".join([*lines, *student.notes]) or _("Every notebook was read."),
        **dict.fromkeys(("output_format", "test_output_format", "test_name_format"), "text"),
        "stdout_visibility": "hidden",
        "tests": tests,
        "extra_data": {"lessons": {each.lesson: each.status for each in student.lessons}},
    }


def _grade(assignment: Assignment, submission: Path, unconfined: bool) -> StudentResult:
    with tempfile.TemporaryDirectory() as copies:
        job = Job(assignment.course, assignment.name, submission, Path(copies), assignment.fingerprint, True)
        try:
            job.launcher().close()
        except NoConfinement as error:
            if not unconfined:  # with no results.json, Gradescope reports that the autograder failed
                sys.exit(
                    f"Student code cannot be confined here ({error}). To grade without, export with --unconfined."
                )
            job = replace(job, confined=False)
        [marked] = mark_all(job, [read_submission(submission)], 1)
    return marked.stored.result


def main(root: Path, name: str, unconfined: bool) -> None:
    """Grade the submission in Gradescope's folder `root`."""
    assignment = open_assignment(root / "source" / "course", name)
    student = _grade(assignment, root / "submission", unconfined)
    with speaking(assignment.lang):
        found = results(student, assignment.late_share(_seconds_late(root / "submission_metadata.json")))
    write_whole(root / "results" / "results.json", json.dumps(found, indent=1).encode())


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2], "--unconfined" in sys.argv[3:])
