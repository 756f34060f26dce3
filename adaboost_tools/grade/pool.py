"""Spread students over worker processes, so that neither a slow one nor a fatal one affects another."""

import atexit
import logging
import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool

from threadpoolctl import threadpool_limits

from adaboost_course.errors import CourseError

from ..lms.intake import Student
from .marker import Job, Marked, Marker

MAX_WORKERS = 61  # as many as Windows can wait for


def _start_worker() -> None:
    """Leave Ctrl-C to the main process, and end when that does, however it ends."""

    def follow_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=follow_parent, daemon=True).start()
    threadpool_limits(1)


_markers: dict[str, Marker] = {}


def _mark(job: Job, student: Student, fatal: bool) -> Marked | None:
    if job.fingerprint not in _markers:
        _markers[job.fingerprint] = marker = Marker(job)
        atexit.register(marker.scorer.launcher.close)
    try:
        return _markers[job.fingerprint].mark(student, fatal)
    except (CourseError, OSError):
        raise  # the machine's fault or the course's, so it would strike everyone
    except Exception:
        logging.exception("Could not grade %s", student.id)
        return None


def _until_broken(
    job: Job, waiting: deque[Student], workers: int, fatal: bool = False
) -> Iterator[tuple[Student, Marked | None]]:
    """Take students from the queue until it is empty or a worker dies. Those caught by that get None."""
    running: dict[Future[Marked | None], Student] = {}
    context = multiprocessing.get_context("spawn")
    with ProcessPoolExecutor(workers, context, _start_worker) as pool:
        try:
            while waiting or running:
                while waiting and len(running) < workers + (workers > 1):
                    future = pool.submit(_mark, job, waiting[0], fatal)
                    running[future] = waiting.popleft()
                for future in wait(running, return_when=FIRST_COMPLETED).done:
                    marked = future.result()
                    yield running.pop(future), marked
        except BrokenProcessPool:
            yield from ((student, None) for student in running.values())


def mark_all(job: Job, students: Sequence[Student], workers: int) -> Iterator[Marked]:
    """Yield each student's result. One who stalled, or was running when a worker died, is retried alone."""
    waiting, again = deque(students), deque[Student]()
    while waiting:
        for student, marked in _until_broken(job, waiting, min(workers, len(waiting), MAX_WORKERS)):
            if marked is None or marked.stalled:
                again.append(student)
            else:
                yield marked
    fatal = deque[Student]()
    while again:
        for student, marked in _until_broken(job, again, 1):
            if marked is None:
                fatal.append(student)
            else:
                yield marked
    for _student, marked in _until_broken(job, fatal, 1, fatal=True):
        if marked is None:
            raise CourseError("The grading processes keep dying. Is the machine short of memory?")
        yield marked
