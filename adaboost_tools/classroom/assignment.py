"""A released assignment: its settings, and its exercises with the private seed, cases and questions.

assignment = open_assignment(Path("course"), "hw1")
tasks = {lesson: assignment.tasks(lesson) for lesson in assignment.lessons}
"""

import hashlib
import json
import math
from dataclasses import dataclass, replace
from datetime import datetime, tzinfo
from functools import cached_property
from pathlib import Path
from typing import Annotated, Any

import msgspec

from adaboost_course.checking.spec import Case, Spec, Written
from adaboost_course.errors import CourseError
from adaboost_course.files import write_whole
from autograder_tests.asked import Asked
from autograder_tests.course import lesson
from autograder_tests.declare import Exercise, Lesson

from . import private
from .dates import zone_named

FORMAT = 1
PRIVATE, SETTINGS, EDITIONS = "private", "assignment.json", "editions"
DAY = 24 * 60 * 60


class Settings(msgspec.Struct, kw_only=True):
    """What `release` remembers. The due date is in the gradebook, where Formgrader can change it too."""

    format: int = FORMAT
    lessons: list[str]
    lang: str
    seed: Annotated[int, msgspec.Meta(ge=0)]
    timezone: str
    late_penalty: Annotated[float, msgspec.Meta(ge=0, le=100)] = 0.0  # percent for each day begun
    answers_of: list[str] = []  # other assignments whose answers the bundle may hold
    provided: list[str] = []  # the functions whose source the bundle holds
    asked: dict[str, str] = {}  # the outline of each private question, as it was released
    written: dict[str, str] = {}  # the digest of each file as `release` wrote it, to tell edits by


@dataclass
class Assignment:
    """One assignment of the course folder `course`."""

    course: Path
    name: str
    settings: Settings

    @property
    def lessons(self) -> list[str]:
        return self.settings.lessons

    @property
    def lang(self) -> str:
        return self.settings.lang

    @property
    def timezone(self) -> tzinfo:
        """Return the zone of the due date, and of times that name none, such as Blackboard's."""
        return zone_named(self.settings.timezone)

    @property
    def private(self) -> Path:
        return self.course / PRIVATE / self.name

    @property
    def source(self) -> Path:
        return self.course / "source" / self.name

    @property
    def release(self) -> Path:
        return self.course / "release" / self.name

    @property
    def bundle(self) -> Path:
        return self.course / "bundles" / f"{self.name}.zip"

    @property
    def notebooks(self) -> list[Path]:
        """Return the blank notebooks that students were given."""
        return [self.release / f"{lesson_id}.ipynb" for lesson_id in self.lessons]

    @property
    def editions(self) -> list[Path]:
        """Return today's blank notebooks, then each different one that was released before. All are LESSON.ipynb."""
        today = {path.read_bytes() for path in self.notebooks if path.is_file()}
        kept = sorted((self.private / EDITIONS).glob("*/*.ipynb"))
        return [*self.notebooks, *(path for path in kept if path.read_bytes() not in today)]

    @property
    def due(self) -> datetime | None:
        """Return the gradebook's due date, in the assignment's time zone."""
        from .nbgrader_files import due_date  # nbgrader takes a second to load, and marking does not need it

        due = due_date(self.course, self.name)
        return due.astimezone(self.timezone) if due else None

    def late_share(self, seconds_late: float) -> float:
        """Return the share of a score that is lost by being this late."""
        return min(1.0, math.ceil(max(0, seconds_late) / DAY) * self.settings.late_penalty / 100)

    @property
    def fingerprint(self) -> str:
        """Return a digest of what decides the share of an exercise that an answer earns: seed, cases and keys."""
        tasks = (task for lesson_id in self.lessons for task in self.declared(lesson_id).tasks)
        keys = {task.name: (task.key, task.question().tolerance) for task in tasks if isinstance(task, Asked)}
        deciding = [self.settings.seed, private.listed_cases(self.private), keys]
        return hashlib.sha256(json.dumps(deciding, sort_keys=True).encode()).hexdigest()

    @cached_property
    def questions(self) -> dict[str, list[Asked]]:
        """Return the instructor's own questions, by lesson."""
        return private.questions(self.private, [lesson(name) for name in self.lessons])

    @cached_property
    def cases(self) -> dict[str, list[Case]]:
        """Return the instructor's own hidden cases, by exercise."""
        return private.cases(self.private, [lesson(name) for name in self.lessons])

    def declared(self, lesson_id: str) -> Lesson:
        """Return a lesson as the course declares it, followed by the instructor's questions."""
        of = lesson(lesson_id)
        return replace(of, tasks=[*of.tasks, *self.questions.get(lesson_id, ())])

    def spec(self, lesson_id: str, exercise: Exercise) -> Spec:
        """Return an exercise with the hidden cases that the private seed draws, then the instructor's."""
        cases = [*exercise.cases(self.settings.seed), *self.cases.get(exercise.name, ())]
        return exercise.spec(cases, lesson(lesson_id).earlier)

    def graded_cells(self, lesson_id: str) -> dict[str, dict[str, Any]]:
        """Return nbgrader's metadata for each cell that carries points, which the instructor may have edited."""
        path = self.release / f"{lesson_id}.ipynb"
        try:
            cells = json.loads(path.read_text(encoding="utf-8"))["cells"]
        except (OSError, ValueError) as error:
            raise CourseError(f"{path} is missing or damaged. Run `release` again to restore it.") from error
        marks = (cell["metadata"].get("nbgrader", {}) for cell in cells)
        return {each["grade_id"]: each for each in marks if each.get("grade") or each.get("task")}

    def tasks(self, lesson_id: str) -> list[Spec | Written]:
        """Return what the released notebook grades, in its order and with its points."""
        declared = {cell_name(task): task for task in self.declared(lesson_id).tasks}
        tasks: list[Spec | Written] = []
        for grade_id, cell in self.graded_cells(lesson_id).items():
            task = declared.get(grade_id)
            if task is None and not (cell.get("solution") or cell.get("task")):
                raise CourseError(
                    f"{self.name}: the test cell {grade_id} in {lesson_id} is neither the course's nor in "
                    f"{self.private / private.QUESTIONS}. Only `nbgrader autograde` runs test cells of your own."
                )
            if isinstance(task, Asked) and task in self.questions.get(lesson_id, ()):
                self.check_asked(lesson_id, task)
            made = self.spec(lesson_id, task) if isinstance(task, Exercise) else task
            tasks.append(replace(made or Written(grade_id, 0, (), ""), points=cell["points"]))
        return tasks

    def check_asked(self, lesson_id: str, question: Asked) -> None:
        """Refuse to mark a private question whose options are no longer those that were released."""
        if self.settings.asked.get(question.name) != private.outline(question):
            raise CourseError(
                f"{self.private / private.QUESTIONS}: {question.name} of {lesson_id} is not the question that "
                "was released. Put it back, or run `release` again."
            )

    def save(self) -> None:
        """Write the settings, all at once."""
        write_whole(self.private / SETTINGS, msgspec.json.format(msgspec.json.encode(self.settings)) + b"\n")


def cell_name(task: Exercise | Written) -> str:
    """Return the `grade_id` of the cell that carries a task's points."""
    return task.name if isinstance(task, Written) else f"test_{task.name}"


def assignment_names(course: Path) -> list[str]:
    """Return the names of the assignments that have been released in a course folder."""
    return sorted(path.parent.name for path in (course / PRIVATE).glob(f"*/{SETTINGS}"))


def open_assignment(course: Path, name: str) -> Assignment:
    """Return an assignment that has been released."""
    if name not in (names := assignment_names(course)):
        there = f"It has: {', '.join(names)}." if names else "Make one with `adaboost-course release`."
        raise CourseError(f"{course} has no assignment called {name!r}. {there}")
    path = course / PRIVATE / name / SETTINGS
    try:
        data = msgspec.json.decode(path.read_text(encoding="utf-8-sig"), type=dict)
        if data.get("format") != FORMAT:
            raise CourseError(
                f"{path} is in format {data.get('format')}, and this version reads format {FORMAT}."
            )
        return Assignment(course.resolve(), name, msgspec.convert(data, Settings))
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise CourseError(
            f"{path} is damaged: {error}. It holds the seed, so restore it from a backup."
        ) from error
