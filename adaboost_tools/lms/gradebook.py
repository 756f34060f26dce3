"""Write marks into the file that Canvas, Moodle or Blackboard imports.

filled = fill_gradebook("canvas", marks, "hw1", Path("Grades.csv"))
Path("upload.csv").write_bytes(filled.data)
print(*filled.report(), sep="\\n")
"""

import csv
import html
import io
import math
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from decimal import ROUND_HALF_UP, Decimal
from pathlib import Path

from adaboost_course.errors import CourseError
from adaboost_course.tables import Row, as_text, parse_number, read_table

from .blank import blank_sheet
from .matching import Mark, Unmatched, loosely, match
from .sheets import READERS, GradeSheet, is_header

__all__ = ["SYSTEMS", "Filled", "Mark", "Unmatched", "fill_gradebook"]

SYSTEMS = tuple(READERS)
EXCUSED = {"ex", "excused", "exempt"}
NOT_MARKS = {"", "-", "needs grading", "in progress"}
UNSCALED = "The file gives this column no points, so the marks are not scaled. To scale them, give --points."
COMMENT_TAG = "[AdaBoost]"  # what follows it in a comment is ours to replace; what precedes it is not


@dataclass
class Filled:
    """The file to upload, and what the instructor should know before uploading it."""

    column: str
    points: float | None  # what the marks were scaled to
    unmatched: list[Unmatched]  # marks without a row
    data: bytes = b""  # CSV: UTF-8, commas
    written: list[Mark] = field(default_factory=list)
    without_score: list[Mark] = field(default_factory=list)  # their cells are as they were
    absent: list[str] = field(default_factory=list)  # the gradebook's students whom no mark fitted
    twins: list[list[Mark]] = field(default_factory=list)  # marks that fit one row; none of them is written
    logins: dict[str, list[str]] = field(
        default_factory=dict
    )  # by `Mark.student`, where the system's id matched
    excused: list[Mark] = field(default_factory=list)
    replaced: list[tuple[Mark, str, str]] = field(default_factory=list)  # the old cell and the new
    advice: str = ""

    def report(self) -> list[str]:
        """Return the outcome as plain lines. They hold students' names, so print them without markup."""
        scale = f" They are out of {self.points:g}." if self.points else ""
        lines = [f"Students given a mark in {self.column!r}: {len(self.written)}.{scale}"]
        sections = {
            "Not matched, so not in the file": [f"{_who(u.mark)}: {u.reason}" for u in self.unmatched],
            "In the gradebook, with no submission matched": self.absent,
            "No score yet, so left as they were": [
                f"{_who(mark)}: {mark.held}" if mark.held else _who(mark) for mark in self.without_score
            ],
            "Excused, so left as they were": [*map(_who, self.excused)],
            "Earlier marks replaced": [f"{_who(mark)}: {old} to {new}" for mark, old, new in self.replaced],
        }
        for title, people in sections.items():
            if people:
                lines += [f"{title} ({len(people)}):", *(f"  {person}" for person in people)]
        return [*lines, self.advice] if self.advice else lines


def fill_gradebook(
    system: str,
    marks: Sequence[Mark],
    assignment: str,
    download: Path | None = None,
    *,
    column: str | None = None,
    points: float | None = None,
) -> Filled:
    """Return the instructor's `download` with the marks in it, or without one a file of the marks alone.

    `column` is a heading, title or id to use instead of the assignment's name, and `points` is what to
    scale to instead of what the file states. Messages call them --column and --points.
    """
    _check(system, marks, points)
    if download is None:
        points = points or max((mark.maximum for mark in marks), default=None)
        sheet, matched, unmatched, advice = blank_sheet(
            marks, system, column or assignment, spelt(points or 0)
        )
    else:
        sheet = READERS[system](read_table(download, is_header), assignment, column)
        points = points or _stated_points(sheet)
        advice = "" if points else UNSCALED
        matched, unmatched = match(marks, sheet, system)
    filled = Filled(sheet.header[sheet.grade], points, unmatched, advice=advice)
    filled.without_score = [mark for mark in marks if mark.score is None]
    # Canvas and Moodle read a decimal point in every language; Blackboard gets what its file uses.
    decimal = "," if system == "blackboard" and _has_decimal_commas(sheet) else "."
    for place, (key, row) in enumerate(sheet.students):
        if mark := matched.get(place):
            _enter(mark, row, sheet, filled, decimal)
            _restore_zeros(mark.keys.get("blackboard", ""), row, sheet)
        else:
            filled.absent.append(f"{sheet.name(row)} ({key})".strip())
        for i in sheet.free_text:
            row[i] = as_text(row[i])
    filled.data = _csv([sheet.header, *sheet.rows], quote_all=system == "blackboard")
    return filled


def _who(mark: Mark) -> str:
    return mark.name if mark.name == mark.student else f"{mark.name} ({mark.student})"


def _check(system: str, marks: Sequence[Mark], points: float | None) -> None:
    if system not in SYSTEMS:
        raise CourseError(f"Cannot write a gradebook for {system!r}. Choose one of: {', '.join(SYSTEMS)}.")
    if points is not None and not 0 < points < math.inf:
        raise CourseError(f"--points must be above 0, not {points:g}.")
    for mark in marks:
        if mark.score is not None and not (math.isfinite(mark.score) and 0 < mark.maximum < math.inf):
            raise CourseError(f"{_who(mark)} has {mark.score} out of {mark.maximum}, which is not a mark.")


def _stated_points(sheet: GradeSheet) -> float | None:
    """Return what the column is worth. A column worth 0, as for extra credit, takes unscaled marks."""
    remedy = f"Say with --points what {sheet.header[sheet.grade]!r} is worth."
    try:
        points = parse_number(sheet.points)
    except CourseError as error:
        raise CourseError(f"{error} {remedy}") from error
    if sheet.points and (points is None or not 0 <= points < math.inf):
        raise CourseError(f"{sheet.points!r} is not a number of points. {remedy}")
    return points or None


def _has_decimal_commas(sheet: GradeSheet) -> bool:
    cells = [sheet.points, *(cell for row in sheet.rows for cell in row)]
    return any(re.fullmatch(r"\d+,(\d{1,2}|\d{4,})", cell.strip()) for cell in cells)


def spelt(number: float) -> str:
    """Return a number to two decimals at most, with halves rounded up."""
    rounded = Decimal(f"{number:.9f}").quantize(Decimal("0.01"), ROUND_HALF_UP)
    return f"{rounded.normalize():f}"


def _enter(mark: Mark, row: Row, sheet: GradeSheet, filled: Filled, decimal: str) -> None:
    old = row[sheet.grade].strip()
    if old.casefold() in EXCUSED:
        filled.excused.append(mark)
        return
    if mark.comment and sheet.comment is not None:
        theirs = row[sheet.comment].partition(COMMENT_TAG)[0].rstrip()
        row[sheet.comment] = f"{theirs} {COMMENT_TAG} {html.escape(mark.comment, quote=False)}".lstrip()
    if mark.score is not None:
        new = spelt(mark.score * (filled.points or mark.maximum) / mark.maximum)
        row[sheet.grade] = new.replace(".", decimal)
        filled.written.append(mark)
        if old.casefold() not in NOT_MARKS and parse_number(old.replace(",", "."), ".") != float(new):
            filled.replaced.append((mark, old, new))


def _restore_zeros(username: str, row: Row, sheet: GradeSheet) -> None:
    """Give a numeric Blackboard username back the leading zeros that a spreadsheet took from it."""
    if username.isdigit() and sheet.aliases and loosely(row[sheet.aliases[0]]) == loosely(username):
        row[sheet.aliases[0]] = username


def _csv(rows: list[Row], quote_all: bool) -> bytes:
    text = io.StringIO()
    csv.writer(text, quoting=csv.QUOTE_ALL if quote_all else csv.QUOTE_MINIMAL).writerows(rows)
    return text.getvalue().encode("utf-8-sig")  # the mark tells Excel that the names are UTF-8
