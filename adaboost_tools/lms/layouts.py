"""Whose file is whose: the naming schemes of Canvas, Moodle, Blackboard, nbgrader and plain folders."""

import os
import re
from collections import defaultdict
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime

from adaboost_course.tables import decode

from .files import ListedFile, Unreadable, printable

CANVAS = re.compile(
    r"(?:(?P<early>LATE_)?anon_(?P<anonymous>[A-Za-z0-9]{5})"
    r"|(?P<name>[\w'-]*?)(?P<late>_LATE|_late)?_(?P<id>[1-9]\d*))"
    r"_(?:(?P<attachment>[1-9]\d*)_|(?=(?:text|link)\.html$))(?P<file>.+)"
)
MOODLE = re.compile(r"(?P<name>.*?)_(?P<id>\d+)_assignsubmission_[a-z]+_?(?P<file>.*)")
# The word before the time is "attempt", in the site's language.
BLACKBOARD = re.compile(r"(?P<owner>.+?_.+?)_[^\W\d_]+_(?P<time>\d{4}(?:-\d\d){5})(?:_(?P<file>.+)|\.txt)")

LAYOUTS = ("canvas", "moodle", "blackboard", "folders")

Tree = dict[str, list[ListedFile]]  # each name in a folder, and the entries at or under it


@dataclass(frozen=True, slots=True)
class Upload:
    """A file, named as the student named it, with what the system recorded about it."""

    entry: ListedFile
    sequence: int = 0  # grows with each attempt
    late: bool | None = None
    submitted: datetime | None = None


@dataclass
class Owner:
    """A student as one system knows them: `system` and `key` together identify them."""

    system: str
    key: str
    name: str
    uploads: list[Upload] = field(default_factory=list)


def sort_out(
    entries: list[ListedFile], root: str, assignment: str, layout: str | None
) -> tuple[str, list[Owner], list[str]]:
    """Return the layout's name, the students, and the files that are nobody's."""
    tree, strays = _tree(entries), []
    while _is_wrapper(tree, assignment):
        [root] = _folders(tree)
        strays += [name for name in tree if name != root]
        tree = _tree(_inside(tree[root]))
    layout = layout or _system(tree) or "folders"
    if layout == "folders":
        owners, claimed = _folder_owners(tree, assignment, root.lower() == "submitted")
    else:
        owners, claimed = READERS[layout](_matches(tree, layout), tree), set(_matches(tree, layout))
    return layout, owners, sorted(map(printable, [*strays, *(set(tree) - claimed)]))


def is_class_download(names: Iterable[str]) -> bool:
    """Say whether these file and folder names are a system's names for several different students."""
    people = set()
    for name in names:
        if match := BLACKBOARD.fullmatch(name):
            people.add(match["owner"])
        elif match := MOODLE.fullmatch(name):
            people.add(match["id"])
        elif (match := CANVAS.fullmatch(name)) and re.search(r"_\w{3,}_\d{5,}_", name):  # not hw_1_2024_x
            people.add(match["id"] or match["anonymous"])
    return len(people) > 1


def _tree(entries: Iterable[ListedFile]) -> Tree:
    tree = defaultdict(list)
    for entry in entries:
        tree[entry.parts[0]].append(entry)
    return dict(sorted(tree.items()))


def _inside(entries: list[ListedFile]) -> list[ListedFile]:
    return [entry.renamed(*entry.parts[1:]) for entry in entries if len(entry.parts) > 1]


def _folders(tree: Tree) -> list[str]:
    return [name for name, entries in tree.items() if any(e.is_folder or len(e.parts) > 1 for e in entries)]


def _has_work(entries: list[ListedFile]) -> bool:
    return any(entry.parts[-1].lower().endswith((".ipynb", ".zip")) for entry in entries)


def _matches(tree: Tree, system: str) -> dict[str, re.Match[str]]:
    pattern = {"moodle": MOODLE, "blackboard": BLACKBOARD, "canvas": CANVAS}[system]
    return {name: match for name in tree if (match := pattern.fullmatch(printable(name)))}


def _system(tree: Tree) -> str | None:
    """Return the system that named most of this folder's contents, if one did."""
    folders = set(_folders(tree))
    found = {system: set(_matches(tree, system)) for system in READERS}
    if found["canvas"] <= folders:  # Canvas makes no folders, and its pattern is easily met by chance
        found["canvas"] = set()
    best = max(found, key=lambda system: len(found[system]))
    return best if found[best] and len(found[best]) >= len(folders - found[best]) else None


def _is_wrapper(tree: Tree, assignment: str) -> bool:
    """Say whether the only folder here holds a class, and not one student's work."""
    folders = _folders(tree)
    if len(folders) != 1 or _system(tree):
        return False
    inner = _tree(_inside(tree[folders[0]]))
    if _system(inner) or folders[0].lower() in ("submitted", "submissions"):
        return True
    below = _folders(inner)
    if any(name.casefold() == assignment.casefold() or _timestamp_file(inner[name]) for name in below):
        return len(below) == 1 and not _timestamp_file(inner[below[0]]) and _is_wrapper(inner, assignment)
    students = [name for name in below or inner if _has_work(inner[name]) and not name.endswith(".ipynb")]
    return len(students) > 1 or _is_wrapper(inner, assignment)


def _as_named(entries: list[ListedFile], original: str) -> list[ListedFile]:
    """Replace the system's name for a file or folder by the student's own."""
    own = [original] if original else []
    return [e.renamed(*own, *e.parts[1:]) for e in entries if own or len(e.parts) > 1 or e.problem]


def _canvas(matches: dict[str, re.Match[str]], tree: Tree) -> list[Owner]:
    owners: dict[tuple[str, str], Owner] = {}
    for name, match in matches.items():
        key = ("canvas", match["id"]) if match["id"] else ("canvas_anonymous", match["anonymous"])
        owner = owners.setdefault(key, Owner(*key, match["name"] or f"Student {key[1]}"))
        sequence, late = int(match["attachment"] or 0), bool(match["late"] or match["early"])
        owner.uploads += [Upload(entry, sequence, late) for entry in _as_named(tree[name], match["file"])]
    return list(owners.values())


def _moodle(matches: dict[str, re.Match[str]], tree: Tree) -> list[Owner]:
    owners: dict[str, Owner] = {}
    for name, match in matches.items():
        owner = owners.setdefault(match["id"], Owner("moodle", match["id"], match["name"]))
        owner.uploads += map(Upload, _as_named(tree[name], match["file"]))
    return list(owners.values())


def _blackboard(matches: dict[str, re.Match[str]], tree: Tree) -> list[Owner]:
    receipts = {
        m["owner"]: _receipt(tree[name][0], m["owner"]) for name, m in matches.items() if not m["file"]
    }
    titles = [owner.removesuffix(found[0]) for owner, found in receipts.items() if found]
    shared = os.path.commonprefix(titles or [match["owner"] for match in matches.values()])  # noqa: RUF071
    title = shared[: shared.rfind("_") + 1]  # both the title and a username may hold underscores
    owners: dict[str, Owner] = {}
    for name, match in matches.items():
        guess = match["owner"].removeprefix(title) if title else match["owner"].partition("_")[2]
        username, full_name = receipts.get(match["owner"]) or (guess, guess)
        owner = owners.setdefault(username, Owner("blackboard", username, full_name))
        sequence, time = int(match["time"].replace("-", "")), None
        with suppress(ValueError):
            time = datetime.strptime(match["time"], "%Y-%m-%d-%H-%M-%S")
        owner.uploads += [Upload(e, sequence, None, time) for e in _as_named(tree[name], match["file"] or "")]
    return list(owners.values())


def _first_line(entry: ListedFile) -> str:
    try:
        return decode(entry.read(1000).split(b"\n")[0]).strip()
    except Unreadable:
        return ""


def _receipt(entry: ListedFile, owner: str) -> tuple[str, str] | None:
    """Return the username and name from Blackboard's .txt, which starts `Name: Ada Lovelace (alove)`."""
    match = re.fullmatch(r"[^:：]*[:：]\s*(?P<name>.*?)\s*\((?P<user>[^()]+)\)", _first_line(entry))
    return (match["user"], match["name"]) if match and owner.endswith("_" + match["user"]) else None


READERS: dict[str, Callable[[dict[str, re.Match[str]], Tree], list[Owner]]] = {
    "moodle": _moodle,
    "blackboard": _blackboard,
    "canvas": _canvas,
}


def _folder_owners(tree: Tree, assignment: str, in_submitted: bool) -> tuple[list[Owner], set[str]]:
    """Make a student of each folder or, where there are no folders, of each zip."""
    if folders := _folders(tree):
        uploads = {name: _folder_uploads(tree[name], assignment, in_submitted) for name in folders}
        return [Owner("folder", name, printable(name), uploads[name]) for name in folders], set(folders)
    zips = [name for name in tree if name.lower().endswith(".zip")]
    return [Owner("folder", z[:-4], printable(z[:-4]), [*map(Upload, tree[z])]) for z in zips], set(zips)


def _folder_uploads(entries: list[ListedFile], assignment: str, in_submitted: bool) -> list[Upload]:
    """Return a student's files, without those that nbgrader collected for other assignments."""
    uploads = [Upload(entry) for entry in entries if len(entry.parts) == 1 and entry.problem]
    tree = _tree(_inside(entries))
    folders = _folders(tree)
    for name, under in tree.items():
        stamp = _timestamp_file(under)
        wanted = not assignment or name.casefold() == assignment.casefold()
        if wanted or name not in folders or not (stamp or in_submitted):
            time = _timestamp(stamp) if stamp else None
            uploads += [Upload(entry, submitted=time) for entry in under if entry is not stamp]
    return uploads


def _timestamp_file(entries: list[ListedFile]) -> ListedFile | None:
    return next((entry for entry in entries if entry.parts[1:] == ("timestamp.txt",)), None)


def _timestamp(entry: ListedFile) -> datetime | None:
    from nbgrader.utils import parse_utc  # slow to import, and the authority on this file

    try:
        return parse_utc(_first_line(entry)).replace(tzinfo=UTC)
    except (ValueError, OverflowError):
        return None
