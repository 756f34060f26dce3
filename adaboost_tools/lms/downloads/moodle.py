"""Moodle names a folder, or starts a file's name, `Name_number_assignsubmission_plugin`.

The number is the participant's, or in a group assignment the group's. The default group has none.
"""

import re

from ..files import printable
from .tree import Clues, Owner, Tree, Upload, as_named

NAME = re.compile(r"(?P<name>.*?)(?:_(?P<number>\d+))?_assignsubmission_[a-z]+_?(?P<file>.*)")


def owner_of(file_name: str) -> str | None:
    match = NAME.fullmatch(file_name)
    return match and (match["number"] or match["name"])


def read(tree: Tree, names: list[str], clues: Clues) -> list[Owner]:
    matches = {name: match for name in names if (match := NAME.fullmatch(printable(name)))}
    has_default_group = any(not match["number"] for match in matches.values())
    system = "moodle_group" if has_default_group else "moodle"
    owners: dict[str, Owner] = {}
    for name, match in matches.items():
        key = match["number"] or "0"
        owner = owners.setdefault(key, Owner(system, key, match["name"]))
        owner.uploads += map(Upload, as_named(tree[name], match["file"]))
    return list(owners.values())
