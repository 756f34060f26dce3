"""Grade a download."""

import hashlib
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from importlib.metadata import version
from pathlib import Path

import filelock
import joblib

from adaboost_course.errors import CourseError

from ..classroom.assignment import open_assignment
from ..classroom.course_folder import CourseFolder
from ..lms.intake import read_download
from ..paths import CHECKOUT
from ..sandbox.processes import NoConfinement
from .gradebook import Gradebook
from .marker import Job, Marked
from .pool import mark_all
from .records import StudentResult
from .results import refresh
from .store import Store, results_folder

GRADING_CODE = (
    "adaboost_ref",
    "autograder_tests",
    "adaboost_course/checking",
    "adaboost_course/quiz",
    "adaboost_tools/classroom",
    "adaboost_tools/score",
    "adaboost_tools/grade",
)
Progress = Callable[[Iterable[Marked], int], Iterable[Marked]]


@dataclass
class Summary:
    students: list[StudentResult]  # the whole course, not only this download
    run: int  # notebooks that were run
    unchanged: int
    outdated: list[str]  # students with marks from other cases or code, whose files this download lacks
    strays: list[str]


def fingerprint(cases: str, confined: bool) -> str:
    """Return a digest of all that decides a mark, apart from the submission."""
    code = (path for part in GRADING_CODE for path in sorted((CHECKOUT / part).rglob("*")))
    digest = hashlib.sha256(ascii([cases, confined, sys.version_info[:2], version("numpy")]).encode())
    for path in (path for path in code if path.suffix in (".py", ".yaml")):
        digest.update(hashlib.sha256(path.read_bytes()).digest())
    return digest.hexdigest()


@contextmanager
def _alone(folder: Path) -> Iterator[None]:
    folder.mkdir(parents=True, exist_ok=True)
    try:
        with filelock.FileLock(folder / ".lock", timeout=0):
            yield
    except filelock.Timeout:
        raise CourseError("This assignment is being graded already. Wait for that run to end.") from None


def _require_confinement(job: Job) -> None:
    try:
        job.launcher().close()
    except NoConfinement as error:
        raise CourseError(
            f"Student code cannot be confined here ({error}), so nothing was graded. Confinement needs Linux "
            "5.13 or later with Landlock, and libseccomp. To grade without it, add --unconfined: student code "
            "can then read and change whatever you can."
        ) from error


def _outdated(store: Store, current: str) -> list[str]:
    everyone = filter(None, map(store.get, store.ids()))
    return [s.result.id for s in everyone if any(not key.startswith(current) for key in s.keys.values())]


def _without_submissions(course: Path, name: str, digest: str) -> Summary:
    """Bring the results up to date with the marking, when there is nothing new to grade."""
    store = Store(course, name)
    with _alone(results_folder(course, name)):
        if not store.ids():
            raise CourseError(
                f"There is nothing to grade: {course} has no collected submissions. "
                f"Name a download or a folder, as in `grade {course} {name} submissions.zip`."
            )
        return Summary(refresh(course, name), 0, 0, _outdated(store, digest), [])


def grade(
    course: Path,
    name: str,
    submissions: Path | None = None,
    *,
    confined: bool = True,
    workers: int | None = None,
    progress: Progress = lambda results, total: results,
) -> Summary:
    """Grade what is new or changed, and rewrite the results. Students who are not in it keep their marks."""
    assignment = open_assignment(course, name)
    folder = CourseFolder(assignment)
    for lesson in assignment.lessons:  # a fault in the assignment stops the run before any mark changes
        assignment.tasks(lesson)
    source = (submissions or folder.submitted).resolve()
    digest = fingerprint(assignment.fingerprint, confined)
    if submissions is None and not source.exists():
        return _without_submissions(course, name, digest)
    job = Job(assignment.course, name, source, folder.autograded, digest, confined)
    _require_confinement(job)
    store, run, unchanged = Store(course, name), 0, 0
    with _alone(results_folder(course, name)):
        with Gradebook(assignment.course, name) as book:
            download = read_download(source, name, known_ids=book.roster())
            results = mark_all(job, download.students, workers or joblib.cpu_count())
            for marked in progress(results, len(download.students)):
                marked.stored.stale = book.write(marked.stored.result, marked.rewritten, marked.stored.stale)
                store.put(marked.stored)
                run += len(marked.run)
                unchanged += len(marked.stored.keys.keys() - marked.run)
        return Summary(refresh(course, name), run, unchanged, _outdated(store, digest), download.strays)
