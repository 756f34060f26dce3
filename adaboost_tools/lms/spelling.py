"""Compare titles, ids and names as people and spreadsheets respell them."""

import re
import unicodedata

NAME_PARTS = 12  # later ones are ignored


def words(text: str) -> tuple[str, ...]:
    """Return the words and numbers of a title, so that `HW 01` and `hw_1` are the same."""
    found = re.findall(r"\d+|[^\W\d_]+", _folded(text))
    return tuple(word.lstrip("0") or "0" for word in found)


def loosely(key: str) -> str:
    """Return an id without what a spreadsheet may change: letter case, and zeros around a number."""
    key = _folded(key).strip()
    number = re.fullmatch(r"0*(\d+?)(\.0+)?", key)
    return number[1] if number else key


def name_parts(name: str) -> list[str]:
    """Return the runs of letters, digits and combining marks, which in many scripts are the vowels."""
    kept = (char if unicodedata.category(char)[0] in "LMN" else " " for char in _folded(name))
    return "".join(kept).split()[:NAME_PARTS]


def run_together(name: str) -> str:
    return "".join(name_parts(name))


def name_forms(name: str) -> set[str]:
    """Return a name run together, from each word on: `Lovelace, Ada` and `Ada Lovelace` share a form."""
    parts = name_parts(name)
    return {"".join(parts[i:] + parts[:i]) for i in range(len(parts))}


def names_overlap(first: str, second: str) -> bool:
    """Say whether two names could be one person's, before and after a change of name."""
    return bool(set(name_parts(first)) & set(name_parts(second)) or name_forms(first) & name_forms(second))


def _folded(text: str) -> str:
    return unicodedata.normalize("NFKC", text).casefold()
