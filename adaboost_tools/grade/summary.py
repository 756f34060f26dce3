"""What the instructor is told at the end of a run."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from .run import Summary

SHOWN = 8


def listed(heading: str, names: Sequence[str]) -> Iterator[str]:
    """Yield a line that counts some people or files and names the first few, if there are any."""
    if names:
        more = f", and {len(names) - SHOWN} more" if len(names) > SHOWN else ""
        yield f"{heading} ({len(names)}): {', '.join(names[:SHOWN])}{more}"


def summary_lines(summary: Summary, folder: Path) -> Iterator[str]:
    students = summary.students
    graded = [s for s in students if s.score is not None]
    yield f"Students with marks: {len(graded)}. Notebooks run: {summary.run}; unchanged: {summary.unchanged}."
    for heading, chosen in (
        ("Nothing handed in", (s for s in students if s.status == "missing" and not s.notes)),
        ("Only other files handed in", (s for s in students if s.status == "missing" and s.notes)),
        ("A notebook is missing", (s for s in graded if any(n.status == "missing" for n in s.lessons))),
        ("A file is unreadable", (s for s in students if s.status == "unreadable")),
        ("Late", (s for s in students if s.seconds_late)),
        (
            "Late according to Canvas; no penalty applied here",
            (s for s in students if s.late > s.seconds_late),
        ),
        ("With notes in grades.csv", (s for s in graded if s.notes or any(n.notes for n in s.lessons))),
    ):
        yield from listed(heading, [student.id for student in chosen])
    yield from listed("Marked with earlier cases or code; grade their download again", summary.outdated)
    yield from listed("Files that belong to no student", summary.strays)
    if waiting := sum(e.status == "manual" for s in students for n in s.lessons for e in n.exercises):
        yield f"Written answers to mark in Formgrader: {waiting}. Then run `export`, or `grade` again."
    yield f"Results are in {folder}: grades.csv, results.json, report.html and feedback."
