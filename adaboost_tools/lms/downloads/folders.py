"""A folder or a zip for each student, which includes nbgrader's `submitted/student/assignment/`."""

from datetime import UTC, datetime

from ..files import ListedFile, Unreadable, printable
from .tree import Owner, Tree, Upload, folders_in, inside

TIMESTAMP = "timestamp.txt"
BOOKKEEPING = (TIMESTAMP, "submission_secret.txt")


def read(tree: Tree, root: str, assignment: str) -> tuple[list[Owner], list[str]]:
    """Return a student for each folder or, where there are none, for each zip; and what is nobody's."""
    students = {name: inside(tree[name]) for name in folders_in(tree)}
    if not students:
        zips = [name for name in tree if name.lower().endswith(".zip")]
        owners = [Owner("folder", z[:-4], printable(z[:-4]), [*map(Upload, tree[z])]) for z in zips]
        return owners, [name for name in tree if name not in zips]

    subfolders = {name for own in students.values() for name in folders_in(own)}
    is_nbgraders = root.lower() == "submitted" and bool(subfolders)
    stamps = [stamp for own in students.values() for under in own.values() if (stamp := stamp_in(under))]
    assignments = subfolders if is_nbgraders else {stamp.parts[0] for stamp in stamps}
    others = {name for name in assignments if assignment and name.casefold() != assignment.casefold()}
    times = _times([stamp for stamp in stamps if stamp.parts[0] not in others])

    owners, strays = [], [name for name in tree if name not in students]
    for student, own in students.items():
        uploads = [Upload(entry) for entry in tree[student] if len(entry.parts) == 1 and entry.problem]
        folders = folders_in(own)
        for name, under in own.items():
            if is_nbgraders and name not in folders:
                strays.append(f"{student}/{name}")
            elif name not in others:
                stamp = stamp_in(under)
                time = times[stamp] if stamp else None
                uploads += [Upload(entry, submitted=time) for entry in under if not _is_bookkeeping(entry)]
        owners.append(Owner("folder", student, printable(student), uploads))
    return owners, strays


def stamp_in(entries: list[ListedFile]) -> ListedFile | None:
    """Return the file in which nbgrader recorded when this folder was handed in."""
    return next((entry for entry in entries if entry.parts[1:] == (TIMESTAMP,)), None)


def _is_bookkeeping(entry: ListedFile) -> bool:
    return len(entry.parts) <= 2 and entry.parts[-1] in BOOKKEEPING


def _times(stamps: list[ListedFile]) -> dict[ListedFile, datetime | None]:
    if not stamps:
        return {}
    from nbgrader.utils import parse_utc  # slow to import, and the authority on this file

    times: dict[ListedFile, datetime | None] = {}
    for stamp in stamps:
        try:
            times[stamp] = parse_utc(stamp.read(100).decode("utf-8-sig").strip()).replace(tzinfo=UTC)
        except (Unreadable, ValueError, OverflowError):
            times[stamp] = None
    return times
