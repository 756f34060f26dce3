"""A gradebook to fill in, made from the marks alone, for an instructor who has no download."""

from collections.abc import Sequence

from adaboost_course.tables import as_text

from .matching import ANONYMOUS, Mark, Unmatched
from .sheets import CANVAS_POINTS, GradeSheet

NOTES = {
    "canvas": "Canvas will ask which assignment the column is, unless one has exactly this name, and will "
    "set that assignment's points to those in the file. Students without a score are left out.",
    "worksheet": "Upload this as the grading worksheet with Moodle set to English. Its marks are not scaled "
    "to the assignment's maximum unless you gave --points.",
    "moodle": "Import this under Grades > Import > CSV file, mapping Username to username.",
    "blackboard": "Blackboard will add this as a new text column worth 0 points; edit the column afterwards. "
    "To fill an existing column, give your gradebook download instead.",
}


def blank_sheet(
    marks: Sequence[Mark], system: str, title: str, points: str
) -> tuple[GradeSheet, dict[int, Mark], list[Unmatched], str]:
    """Return a sheet, the marks by their place in it, those left out, and advice on importing it."""
    kind = "worksheet" if system == "moodle" and any("moodle" in mark.keys for mark in marks) else system
    usable, unmatched = [], []
    for mark in marks:
        if reason := _obstacle(mark, kind):
            unmatched.append(Unmatched(mark, reason))
        elif mark.score is not None:  # an empty cell could erase a mark that the system already has
            usable.append(mark)
    title = as_text(title)
    if kind == "canvas":
        header, grade, name = ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", title], 5, 0
        ids = [mark.keys.get("canvas", "") for mark in usable]
        rows = [[m.name, key, "", "" if key else m.login, "", ""] for m, key in zip(usable, ids, strict=True)]
    elif kind == "worksheet":  # no comment column: its empty cells would erase the comments in Moodle
        header, grade, name = ["Identifier", "Full name", "Grade", "Last modified (grade)"], 2, 1
        rows = [[f"Participant {mark.keys['moodle']}", mark.name, "", "-"] for mark in usable]
    else:
        header, grade, name = ["Username", title], 1, None
        rows = [[mark.login, ""] for mark in usable]
    above = [["    " + CANVAS_POINTS, "", "", "", "", points]] if kind == "canvas" else []
    names = [] if name is None else [name]
    sheet = GradeSheet(header, above + rows, [("", row) for row in rows], grade, points, names, [], names)
    return sheet, dict(enumerate(usable)), unmatched, NOTES[kind]


def _obstacle(mark: Mark, kind: str) -> str | None:
    """Return why the system could not tell who this is, if it could not."""
    if "canvas_anonymous" in mark.keys:
        return ANONYMOUS
    if {"canvas": "canvas", "worksheet": "moodle"}.get(kind) in mark.keys:
        return None
    if kind == "worksheet" or {"canvas", "moodle"} & set(mark.keys) or as_text(mark.login) != mark.login:
        return "no username is known; give your gradebook download so that the name can be matched"
    return None
