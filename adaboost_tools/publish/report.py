"""The class report: how the scores fell, what was hard, and what to teach again."""

import statistics
from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple
from urllib.parse import quote

from ..classroom.assignment import Assignment
from ..grade.records import StudentResult
from ..score.records import ExerciseResult
from .pages import render

BANDS = 10
MISTAKES_SHOWN = 12
Answers = dict[tuple[str, str], list[ExerciseResult]]  # those that have a score, by lesson and exercise


class Difficulty(NamedTuple):
    """How a class did on one exercise."""

    share: float  # of the points that could be earned
    lesson: str
    name: str
    scored: int
    full: int
    blank: int


class Commonness(NamedTuple):
    """How often one mistake was made."""

    students: int
    share: float  # of those whose answer has a score
    lesson: str
    name: str
    title: str


def _answers(students: Sequence[StudentResult]) -> Answers:
    answers = defaultdict(list)
    for lesson in (lesson for student in students for lesson in student.lessons):
        for exercise in lesson.exercises:
            if exercise.score is not None:
                answers[lesson.lesson, exercise.name].append(exercise)
    return answers


def hardest(students: Sequence[StudentResult]) -> list[Difficulty]:
    """Return the exercises, lowest mean first. One with answers still to mark would seem all blanks, so waits."""
    waiting = {
        e.name for s in students for lesson in s.lessons for e in lesson.exercises if e.status == "manual"
    }
    return sorted(
        Difficulty(
            statistics.fmean((each.score or 0) / each.max_score for each in results),
            *key,
            len(results),
            sum((each.score or 0) >= each.max_score for each in results),
            sum(each.status == "unanswered" for each in results),
        )
        for key, results in _answers(students).items()
        if all(each.max_score for each in results) and key[1] not in waiting
    )


def commonest(students: Sequence[StudentResult]) -> list[Commonness]:
    """Return the named mistakes, most often made first."""
    found = [
        Commonness(count, count / len(results), *key, title)
        for key, results in _answers(students).items()
        for title, count in Counter(each.mistake_title for each in results if each.mistake_title).items()
    ]
    return sorted(found, key=lambda mistake: -mistake.students)


def distribution(shares: Sequence[float]) -> list[int]:
    """Return how many shares fall in each tenth. The last takes full marks and more."""
    counts = Counter(min(int(share * BANDS + 1e-9), BANDS - 1) for share in shares)
    return [counts[band] for band in range(BANDS)]


def class_report(assignment: Assignment, students: Sequence[StudentResult]) -> str:
    """Return the page. Students with no score, or an unreadable file, are listed but kept out of the totals."""
    scores = [score for each in students if (score := each.score) is not None and each.status != "unreadable"]
    maximum = max((student.max_score for student in students), default=0)
    return render(
        "report.html",
        assignment,
        students=students,
        statuses=Counter(student.status for student in students),
        scores=scores,
        maximum=maximum,
        mean=statistics.fmean(scores) if scores else None,
        median=statistics.median(scores) if scores else None,
        bands=distribution([score / maximum for score in scores if maximum]),
        hardest=hardest(students),
        mistakes=commonest(students)[:MISTAKES_SHOWN],
        link=lambda student: f"feedback/{quote(student.id, safe='')}.html",
    )
