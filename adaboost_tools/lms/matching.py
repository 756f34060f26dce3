"""Decide which gradebook row each mark belongs to. In doubt, a mark belongs to none."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from adaboost_course.tables import Row

from .sheets import GradeSheet


@dataclass(frozen=True)
class Mark:
    """One student's result. `student`, `name` and `keys` are the intake's `id`, `name` and `keys`."""

    student: str
    name: str
    score: float | None  # None: missing, unreadable or awaiting marking
    maximum: float
    keys: Mapping[str, str] = field(default_factory=dict)
    comment: str = ""
    held: str = ""  # why there is no score
    handed_in: bool = True  # False for someone who is only on the class list

    @property
    def login(self) -> str:
        """What the student is probably called in a system that did not supply the submission."""
        return self.keys.get("folder") or self.keys.get("blackboard") or self.student


@dataclass(frozen=True)
class Unmatched:
    mark: Mark
    reason: str


ANONYMOUS = "the download was anonymous; download the submissions again once names are shown"
Index = dict[str, set[int]]


def loosely(key: str) -> str:
    """Return a key without what a spreadsheet may change: letter case, and zeros around a number."""
    key = unicodedata.normalize("NFKC", key).strip().casefold()
    number = re.fullmatch(r"0*(\d+?)(\.0+)?", key)
    return number[1] if number else key


def match(marks: Sequence[Mark], sheet: GradeSheet, system: str) -> tuple[dict[int, Mark], list[Unmatched]]:
    """Return the marks by their place in `sheet.students`, and those that have no sure place."""
    roster = _Roster(sheet, system)
    claims: dict[int, list[tuple[int, Mark]]] = defaultdict(list)
    unmatched = []
    for mark in marks:
        doubt, places = roster.look_up(mark)
        if "canvas_anonymous" in mark.keys:
            unmatched.append(Unmatched(mark, ANONYMOUS))
        elif mark.name in sheet.groups and system in mark.keys:
            unmatched.append(Unmatched(mark, "this is a group's submission; enter its mark by hand"))
        elif len({sheet.students[place][0] or place for place in places}) != 1:
            unmatched.append(Unmatched(mark, "several students fit" if places else "not in the gradebook"))
        else:
            for place in places:
                claims[place].append((doubt, mark))
    matched = {}
    for place, rivals in claims.items():
        least = min(doubt for doubt, _mark in rivals)
        surest = [mark for doubt, mark in rivals if doubt == least]
        if len(surest) == 1:
            matched[place] = surest[0]
        losers = [mark for _doubt, mark in rivals if mark is not matched.get(place)]
        unmatched += [Unmatched(mark, "another submission fits the same student") for mark in losers]
    return matched, unmatched


def _name_forms(name: str) -> set[str]:
    """Return a name run together, from each word on: `Lovelace, Ada` and `Ada Lovelace` share a form."""
    parts = re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", name).casefold())[:12]
    return {"".join(parts[i:] + parts[:i]) for i in range(len(parts))}


class _Roster:
    """The gradebook's students, indexed by each thing that may identify them."""

    def __init__(self, sheet: GradeSheet, system: str) -> None:
        def index(forms: Callable[[str, Row], set[str]]) -> Index:
            found = defaultdict(set)
            for place, (key, row) in enumerate(sheet.students):
                for form in forms(key, row) - {""}:
                    found[form].add(place)
            return dict(found)

        def aliases(row: Row) -> set[str]:
            return {
                form for i in sheet.aliases for form in (row[i].strip(), row[i].partition("@")[0].strip())
            }

        self.system = system
        self.keys = index(lambda key, row: {key})
        self.loose_keys = index(lambda key, row: {loosely(key)})
        self.aliases = index(lambda key, row: aliases(row))
        self.loose_aliases = index(lambda key, row: set(map(loosely, aliases(row))))
        self.names = index(lambda key, row: _name_forms(sheet.name(row)))

    def look_up(self, mark: Mark) -> tuple[int, set[int]]:
        """Return how doubtful the best evidence is, and the rows that it points to."""
        if key := mark.keys.get(self.system):  # a namesake must not get the mark of someone who has left
            evidence = [(self.keys, {key}), (self.loose_keys, {loosely(key)})]
        else:
            evidence = [
                (self.aliases, {mark.login}),
                (self.loose_aliases, {loosely(mark.login)}),
                (self.names, _name_forms(mark.name)),
            ]
        for doubt, (index, forms) in enumerate(evidence):
            if places := {place for form in forms for place in index.get(form, ())}:
                return doubt, places
        return len(evidence), set()
