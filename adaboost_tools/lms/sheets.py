"""Find the students, the assignment's column and its points in each system's gradebook download."""

import re
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass, field, replace

from adaboost_course.errors import CourseError
from adaboost_course.tables import Row, Table

CANVAS_IDENTITY = (
    *("Student", "LastName", "FirstName", "ID", "SIS User ID", "SIS Login ID"),
    *("Integration ID", "Root Account", "Section"),
)
CANVAS_POINTS = "Points Possible"
CANVAS_COLUMN = re.compile(r"(?P<title>.*?)\s*\((?P<id>\d+)\)", re.DOTALL)
BLACKBOARD_COLUMN = re.compile(
    r"(?P<title>.*?)\s*(?:\[(?P<points>[^\[\]]*)\])?\s*\|\s*(?P<id>\d+)", re.DOTALL
)
BLACKBOARD_USERNAME = ("Username", "Benutzername", "Nom d'utilisateur", "Nombre de usuario", "用户名")
BLACKBOARD_COMMENT = "Feedback to Learner"
MOODLE_IMPORTED = ("Identifier", "Grade", "Last modified (grade)", "Feedback comments")
MOODLE_COMMENT = re.compile(r"feedback|comment|kommentar|comentario|评语|反馈|評語|回饋", re.IGNORECASE)
PARTICIPANT = re.compile(r"[^\d@]+?(\d+)")
NUMBER = re.compile(r"\d+(?:[.,\s]\d+)*")


@dataclass
class GradeSheet:
    """A gradebook's cells, and what its columns mean."""

    header: Row
    rows: list[Row]
    students: list[tuple[str, Row]]  # those of `rows` that are people, each with the system's key
    grade: int
    points: str  # as the file spells them; "" if it does not say
    names: list[int]
    aliases: list[int] = field(default_factory=list)  # logins, e-mail addresses, student numbers
    free_text: list[int] = field(default_factory=list)  # students may write here; the import ignores it
    comment: int | None = None
    groups: set[str] = field(default_factory=set)

    def name(self, row: Row) -> str:
        return " ".join(row[i].strip() for i in self.names).strip()


def words(text: str) -> tuple[str, ...]:
    """Return the words and numbers of `text`, so that `HW 01` and `hw_1` are the same."""
    found = re.findall(r"\d+|[^\W\d_]+", unicodedata.normalize("NFKC", text).casefold())
    return tuple(word.lstrip("0") or "0" for word in found)


def is_header(row: Row) -> bool:
    """Recognise the header of any of the three systems, in the languages known here."""
    pairs = [("ID", "Section"), ("Identifier", "Grade"), ("Last Name", "Username")]
    return any(len(_find(row, *pair)) == 2 for pair in pairs)


def _find(header: Row, *names: str) -> list[int]:
    wanted = set(map(words, names))
    return [i for i, cell in enumerate(header) if words(cell) in wanted]


def _respelt(header: Row, names: tuple[str, ...]) -> Row:
    """Restore the spelling of the headings that the import compares letter by letter."""
    spellings = {words(name): name for name in names}
    return [spellings.get(words(cell), cell) for cell in header]


def _choose(table: Table, pattern: re.Pattern[str], candidates: list[int], wanted: str) -> int:
    """Return the one column whose whole heading, title or id is `wanted`."""
    parsed = {i: pattern.fullmatch(table.header[i]) for i in candidates}
    titles = {i: match["title"] if match else table.header[i] for i, match in parsed.items()}
    found = [i for i, match in parsed.items() if match and wanted.strip() in (match[0], match["id"])] or [
        i for i in candidates if words(wanted) in (words(titles[i]), words(table.header[i]))
    ]
    if len(found) == 1:
        return found[0]
    listed = "".join(f"\n  {table.header[i]}" for i in found or candidates) or " (none)"
    raise CourseError(
        f"{table.name} has {'several columns' if found else 'no column'} for {wanted!r}. Create the "
        f"assignment before downloading the gradebook, or name one of these with --column:{listed}"
    )


def canvas(table: Table, assignment: str, column: str | None) -> GradeSheet:
    header = _respelt(table.header, CANVAS_IDENTITY)
    if "ID" not in header or "Section" not in header:
        raise CourseError(f"{table.name} is not a Canvas gradebook: it needs the columns ID and Section.")
    identity = [header.index(name) for name in CANVAS_IDENTITY if name in header]
    order = identity + [i for i in range(len(header)) if i not in identity]  # Canvas reads them by position
    header, *rows = ([row[i] for i in order] for row in [header, *table.rows])
    key, names = header.index("ID"), _find(header, "Student", "LastName", "FirstName")
    points = next((row for row in rows if _find(row[:key], CANVAS_POINTS)), [""] * len(header))
    points[0] = "    " + CANVAS_POINTS
    editable = [i for i in range(len(identity), len(header)) if words(points[i]) != ("read", "only")]
    grade = _choose(replace(table, header=header), CANVAS_COLUMN, editable, column or assignment)
    aliases = _find(header, "ID", "SIS User ID", "SIS Login ID", "Integration ID")
    students = [(row[key].strip(), row) for row in rows if any(row[i].strip() for i in aliases)]
    return GradeSheet(header, rows, students, grade, points[grade].strip(), names, aliases, names)


def blackboard(table: Table, assignment: str, column: str | None) -> GradeSheet:
    header = _respelt(table.header, ("Username", BLACKBOARD_COMMENT))
    columns = [i for i, cell in enumerate(header) if BLACKBOARD_COLUMN.fullmatch(cell)]
    # In every language the download starts with the last name, the first name and the username.
    keys = _find(header, *BLACKBOARD_USERNAME) or ([2] if columns and columns[0] > 2 else [])
    if not keys:
        raise CourseError(f"{table.name} is not a Blackboard gradebook: it needs the column Username.")
    key = keys[0]
    grade = _choose(table, BLACKBOARD_COLUMN, columns, column or assignment)
    stated = (
        NUMBER.search(header[grade].rpartition("[")[2].partition("]")[0]) if "[" in header[grade] else None
    )
    names = _find(header, "Last Name", "First Name") or list(range(key))
    students = [(row[key].strip(), row) for row in table.rows if row[key].strip()]
    aliases = [key, *(_find(header, "Student ID") or [i for i in [key + 1] if i < columns[0] and key == 2])]
    following = min((i for i in columns if i > grade), default=len(header))
    comment = next((i for i in _find(header, BLACKBOARD_COMMENT) if grade < i < following), None)
    return GradeSheet(
        header, table.rows, students, grade, stated[0] if stated else "", names, aliases, names, comment
    )


def moodle(table: Table, assignment: str, column: str | None) -> GradeSheet:
    """Read a grading worksheet by its shape, which is the same in every language."""
    header = _respelt(table.header, MOODLE_IMPORTED)
    key = header.index("Identifier") if "Identifier" in header else 0
    students = [(match[1], row) for row in table.rows if (match := PARTICIPANT.fullmatch(row[key].strip()))]
    if not students:
        raise CourseError(
            f"{table.name} is not a Moodle grading worksheet: no row starts like 'Participant 123'. "
            "On the assignment's submissions page, choose 'Download grading worksheet'."
        )
    rows = [row for _key, row in students]
    if _find(header, "Scale"):
        raise CourseError(
            f"The assignment in {table.name} is graded on a scale. Set its grade type to Point."
        )
    found = _find(header, column or "Grade") or ([] if column else _before_maximum(rows))
    if len(found) != 1:
        raise CourseError(
            f"Cannot tell which column of {table.name} takes the grade. The assignment must be graded "
            f"in points. Name one of these with --column: {', '.join(header)}"
        )
    grade = found[0]
    maximum = _find(header, "Maximum grade") or [i + 1 for i in _before_maximum(rows) if i == grade]
    last = len(header) - 1
    comments = _find(header, "Feedback comments") or [last] * bool(MOODLE_COMMENT.search(header[last]))
    comment = comments[0] if comments else None
    names = _find(header, "Full name") or [i for i in [key + 1] if i < grade - 1]  # absent in blind marking
    known = _find(header, "Email address", "ID number", "Username", "Group")
    details = [i for i in sorted({*range(key + 1, grade), *known}) if i not in (*names, *maximum)]
    free_text = [i for i in range(last) if i not in (key, grade, comment)]
    points = next((row[i].strip() for i in maximum for row in rows if row[i].strip()), "")
    groups = {row[i].strip() for row in rows for i in details} - {
        row[i].strip() for row in rows for i in names
    }
    return GradeSheet(header, table.rows, students, grade, points, names, details, free_text, comment, groups)


def _before_maximum(rows: list[Row]) -> list[int]:
    """Return the columns of numbers or gaps that are followed by one number, repeated, and then by words."""
    columns = [{cell.strip() for cell in cells} for cells in zip(*rows, strict=True)]
    numeric = [all(NUMBER.fullmatch(cell) for cell in cells - {""}) for cells in columns]
    return [
        i
        for i in range(len(columns) - 2)
        if numeric[i] and numeric[i + 1] and not numeric[i + 2]
        if len(columns[i + 1]) == 1 and "" not in columns[i + 1]
    ]


READERS: dict[str, Callable[[Table, str, str | None], GradeSheet]] = {
    "canvas": canvas,
    "moodle": moodle,
    "blackboard": blackboard,
}
