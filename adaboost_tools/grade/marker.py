"""Grade one student at a time, in a worker process."""

import contextlib
import hashlib
import logging
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from pathlib import Path

from adaboost_course.errors import CourseError
from adaboost_course.files import write_whole
from adaboost_course.i18n import _, set_language
from adaboost_course.tables import decode

from ..classroom.assignment import open_assignment
from ..lms.intake import Student
from ..sandbox import limits
from ..sandbox.processes import ConfinedLauncher, Launcher, NoConfinement
from ..score.handouts import Handouts
from ..score.records import LessonResult, unscored
from ..score.scorer import Scorer
from .attempts import Attempt, Sorted, sort_files
from .marking_copy import marking_copy
from .records import StudentResult
from .store import Store, Stored

MODULES = 200  # Python files that are read of one student's
SECRET, SECRET_BYTES = "submission_secret.txt", 1024


@dataclass(frozen=True)
class Job:
    """What a worker needs to know about a run."""

    course: Path
    name: str
    source: Path
    autograded: Path
    fingerprint: str  # of everything but the submission that decides a mark
    confined: bool

    @property
    def download(self) -> str:
        """Tell one download from the next, though two zips may have had the same name."""
        return (
            f"{self.source} {self.source.stat().st_mtime_ns}" if self.source.is_file() else str(self.source)
        )

    def launcher(self) -> Launcher:
        return ConfinedLauncher([self.course, self.source]) if self.confined else Launcher()


@dataclass
class Marked:
    stored: Stored
    run: set[str]  # the lessons whose notebooks were run
    rewritten: set[str]  # the written exercises whose answers changed

    @property
    def stalled(self) -> bool:
        return any(lesson.stalled and lesson.lesson in self.run for lesson in self.stored.result.lessons)


def _modules(student: Student) -> dict[str, str]:
    """Return the student's own Python files by name; of two with one name, the later."""
    modules = {}
    for entry in [f.entry for f in student.other_files if f.name.endswith(".py")][-MODULES:]:
        with contextlib.suppress(CourseError):
            modules[Path(entry.name).stem] = decode(entry.read(limits.CELL_CHARACTERS))
    return modules


def _keep_identity(result: StudentResult, before: StudentResult) -> None:
    """A copy that comes in a plain folder does not say who its owner is in the LMS. The earlier download did."""
    result.keys = before.keys | result.keys
    if result.name == result.id:
        result.name = before.name


class Marker:
    def __init__(self, job: Job) -> None:
        self.job, self.store = job, Store(job.course, job.name)
        self.assignment = open_assignment(job.course, job.name)
        set_language(self.assignment.lang)
        self.scorer = Scorer(job.launcher(), Handouts(self.assignment.notebooks), self.assignment.tasks)

    def mark(self, student: Student, fatal: bool = False) -> Marked:
        """Grade what has changed. With `fatal`, the files have killed a worker before, and are not opened."""
        found = Sorted() if fatal else sort_files(student, self.scorer.handouts, self.assignment.lessons)
        if fatal:
            why = _("The grader could not process these files.")
            found.unreadable = [
                (name, file, why) for name in self.assignment.lessons for file in student.files[-1:]
            ]
        result = StudentResult(
            student.id, student.name, student.keys, [], bool(student.late), notes=found.notes
        )
        marked = Marked(Stored(result, self.job.download, {}), set(), set())
        before = self.store.get(student.id)
        for lesson in self.assignment.lessons:
            result.lessons.append(self._lesson(student, lesson, found, before, marked))
        if before:
            _keep_identity(result, before.result)
            old = {e.name: e.answer for lesson in before.result.lessons for e in lesson.exercises}
            new = (e for lesson in result.lessons for e in lesson.exercises if e.written)
            marked.stored.stale = before.stale
            marked.rewritten = {e.name for e in new if e.answer != old.get(e.name, e.answer)}
        if result.submitted:
            self._write_receipt(student, result.submitted)
        return marked

    def _write_receipt(self, student: Student, submitted: datetime) -> None:
        """Keep what `nbgrader release_feedback` needs to find the submission in the exchange."""
        folder = self._copy(student, "").parent
        write_whole(folder / "timestamp.txt", submitted.isoformat().encode())
        secret = self.job.source / student.id / self.job.name / SECRET
        if secret.is_file() and not secret.is_symlink():
            with secret.open("rb") as file:
                write_whole(folder / SECRET, file.read(SECRET_BYTES))

    def _copy(self, student: Student, lesson: str) -> Path:
        return self.job.autograded / student.id / self.job.name / f"{lesson}.ipynb"

    def _utc(self, time: datetime | None) -> datetime | None:
        """Blackboard's times have no zone: they are taken to be in the assignment's."""
        zoned = time and time.replace(tzinfo=time.tzinfo or self.assignment.timezone)
        return zoned and zoned.astimezone(UTC).replace(tzinfo=None)

    def _lesson(
        self, student: Student, lesson: str, found: Sorted, before: Stored | None, marked: Marked
    ) -> LessonResult:
        attempt, notes = found.latest.get(lesson), found.lesson_notes(lesson)
        old = (
            next((each for each in before.result.lessons if each.lesson == lesson), None) if before else None
        )
        old_key = before.keys.get(lesson, "") if before else ""
        submitted = self._utc(attempt.file.submitted) if attempt else None
        if before and old and old.status == "graded" and (before.source != marked.stored.source or old.kept):
            newer = bool(old.submitted and submitted and old.submitted > submitted)
            if newer or not attempt:
                marked.stored.keys[lesson] = old_key
                kept = _("Kept from an earlier download: {file}").format(file=old.file)
                return replace(old, kept=True, file_notes=[*notes, kept])
        if attempt is None:
            return self._absent(student, lesson, found)
        modules = _modules(student)
        digest = hashlib.sha256(ascii([attempt.digest, modules]).encode()).hexdigest()
        key = f"{self.job.fingerprint}:{digest}"
        if old is None or key != old_key or not self._copy(student, lesson).exists():
            old = self._score(student, attempt, modules)
            marked.run.add(lesson)
        if old.status == "graded":
            marked.stored.keys[lesson] = key
        return replace(old, file=attempt.file.name, submitted=submitted, file_notes=notes, kept=False)

    def _absent(self, student: Student, lesson: str, found: Sorted) -> LessonResult:
        tasks = self.scorer.tasks(lesson)
        if not (problems := found.problems(lesson)):
            self._copy(student, lesson).unlink(missing_ok=True)
            return unscored(lesson, tasks, "missing")
        file = problems[-1][0]
        result = unscored(lesson, tasks, "unreadable", file.name, found.lesson_notes(lesson))
        result.submitted = self._utc(file.submitted)
        self._write_copy(student, result, None)
        return result

    def _score(self, student: Student, attempt: Attempt, modules: dict[str, str]) -> LessonResult:
        lesson = attempt.handout.lesson
        try:
            result = self.scorer.score(attempt.notebook, attempt.handout, modules.get)
        except (NoConfinement, OSError):
            raise  # the machine's fault, not the notebook's
        except Exception as error:
            if not isinstance(error, CourseError):
                logging.exception("Could not grade %s of %s", lesson, student.id)
            why = (
                str(error)
                if isinstance(error, CourseError)
                else _("The grader could not process these files.")
            )
            result = unscored(lesson, self.scorer.tasks(lesson), "unreadable", notes=[why])
        self._write_copy(student, result, attempt)
        return result

    def _write_copy(self, student: Student, result: LessonResult, attempt: Attempt | None) -> None:
        editions = [attempt.handout, *self.scorer.handouts.of(result.lesson)] if attempt else []
        cells = attempt.notebook.cells if attempt else []
        data = marking_copy(
            (self.assignment.release / f"{result.lesson}.ipynb").read_bytes(), result, cells, editions
        )
        write_whole(self._copy(student, result.lesson), data)
