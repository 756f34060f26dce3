"""What runs on Gradescope: grade one submission as `grade` would, and write results.json."""

import json
import sys
from collections.abc import Iterator
from datetime import datetime
from pathlib import Path
from typing import Any

from adaboost_course.files import write_whole
from adaboost_course.i18n import _, speaking
from adaboost_course.lesson_ids import number_of

from ..classroom.assignment import open_assignment
from ..grade.marks import MISSING, UNREADABLE, LessonMarks, StudentMarks
from ..grade.single import grade_one
from ..sandbox.processes import NoConfinement
from .container import container_launcher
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


def _tests(lesson: LessonMarks) -> Iterator[dict[str, Any]]:
    """Yield a visible line on the file, then the marks, which wait so that resubmitting cannot find a key."""
    yield {
        "name": f"{lesson.lesson}: {_(STATUSES[lesson.status])}",
        "output": "\n".join([lesson.file, *lesson.notes]).strip(),
        "status": "failed" if lesson.status in (MISSING, UNREADABLE) else "passed",
        "visibility": "visible",
    }
    for exercise in lesson.exercises:
        if not exercise.written and exercise.score is not None:
            yield {
                "name": f"{number_of(lesson.lesson)} {exercise.name}",
                "score": exercise.score,
                "max_score": exercise.points,
                "status": "passed" if exercise.status == "passed" else "failed",
                "output": exercise.found.report.text() if exercise.found and exercise.found.report else "",
                "visibility": "after_published",
            }


def results(student: StudentMarks, late_share: float) -> dict[str, Any]:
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
    for lesson in student.lessons:
        if lesson.status not in problems:
            text = _(
                "NOT GRADED: {name} needs a person to look at it. Read the note below, and tell your instructor."
            )
            lines += [
                text.format(name=each.name) for each in lesson.exercises if each.awaiting and not each.written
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


def main(root: Path, name: str, unconfined: bool) -> None:
    """Grade the submission in Gradescope's folder `root`."""
    assignment = open_assignment(root / "source" / "course", name)
    try:
        launcher = container_launcher(root, confined=not unconfined)
    except NoConfinement as error:  # with no results.json, Gradescope reports that the autograder failed
        sys.exit(
            f"Student code cannot be confined here ({error}). To grade without, export with --unconfined."
        )
    with launcher:
        student = grade_one(assignment, root / "submission", launcher)
    with speaking(assignment.lang):
        found = results(student, assignment.late_share(_seconds_late(root / "submission_metadata.json")))
    write_whole(root / "results" / "results.json", json.dumps(found, indent=1).encode())


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2], "--unconfined" in sys.argv[3:])
