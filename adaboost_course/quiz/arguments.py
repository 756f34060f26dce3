"""Read which questions are wanted, as people type it in a notebook or on the command line."""

import os
import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from numbers import Real
from pathlib import Path
from typing import Any, NamedTuple

from ..errors import CourseError
from ..i18n import _
from ..lesson_ids import number_of

Lessons = int | str | Iterable[int | str]
Names = str | Iterable[str]


class Unnamed(NamedTuple):
    """Arguments that were given without a keyword, by what they look like."""

    files: list[str | Path]
    numbers: list[Any]
    lessons: list[Any]


def _flat(value: Any) -> list[Any]:
    if isinstance(value, Iterable) and not isinstance(value, str):
        return list(value)
    return [] if value is None else [value]


def sort_unnamed(arguments: Sequence[Any]) -> Unnamed:
    """Tell `"more.yaml"` from `20`, and both from `"1-6"` or `range(1, 7)`."""
    found = Unnamed([], [], [])
    for argument in arguments:
        for item in _flat(argument):
            text = str(item)
            if isinstance(item, Path) or (isinstance(item, str) and os.path.exists(item)):
                found.files.append(item)
            elif item is argument and (isinstance(item, Real) or text.isdecimal()):
                found.numbers.append(item)
            elif re.fullmatch(r"\d[\d\s,，、.~–-]*", text):
                found.lessons.append(item)
            else:
                found.files.append(text)
    return found


def lesson_numbers(lessons: Lessons, lesson_ids: Sequence[str]) -> list[int]:
    """Return the lessons in `3`, `"1-6"`, `"2, 8-10"`, `range(1, 7)`, `"03_alpha_derivation"` or `"all"`."""
    if isinstance(lessons, int) and lessons < 0:
        raise CourseError(_('Python took that for a subtraction. Put a range in quotes: lessons="1-6".'))
    numbers = [int(number_of(lesson_id)) for lesson_id in lesson_ids]
    known = {
        name: number
        for number, lesson_id in zip(numbers, lesson_ids, strict=True)
        for name in (str(number), number_of(lesson_id), lesson_id, lesson_id.partition("_")[2])
    }
    text = unicodedata.normalize("NFKC", ",".join(map(str, _flat(lessons)))).lower().replace(".ipynb", "")
    chosen: set[int] = set()
    for part in re.findall(r"[^\s,;、]+", re.sub(r"\s*(?:[-–—~到至]|\.\.|\bto\b)\s*", "-", text)):
        ends = [lesson_ids[0], lesson_ids[-1]] if part == "all" else part.split("-", 1)
        if not known.keys() >= set(ends):
            message = _("There is no lesson {name}. Choose from {first} to {last}, as in 3, 1-6 or 2,8-10.")
            raise CourseError(message.format(name=part, first=numbers[0], last=numbers[-1]))
        if known[ends[0]] > known[ends[-1]]:
            raise CourseError(_("The range {name} runs backwards. Write it as in 1-6.").format(name=part))
        chosen.update(range(known[ends[0]], known[ends[-1]] + 1))
    return sorted(chosen)


def among(wanted: Names | None, names: Mapping[str, str]) -> list[str]:
    """Return the keys of `names` that are meant by `"mid,hard"`, by a list, or by the names that are shown."""
    known = {word.casefold(): key for key, name in names.items() for word in (name, key)}
    chosen = []
    for item in map(str, _flat(wanted)):
        for word in (
            [item] if item.casefold() in known else filter(None, map(str.strip, re.split("[,，、]", item)))
        ):
            if word.casefold() not in known:
                message = _("There is no {word!r}. Choose from: {choices}.")
                raise CourseError(message.format(word=word, choices=", ".join(names)))
            chosen.append(known[word.casefold()])
    return chosen


def positive(value: Any, name: str, limit: int) -> float:
    """Return a number, which may have been typed as text."""
    try:
        if 0 < float(value) <= limit:
            return float(value)
    except (TypeError, ValueError):
        pass
    message = _("{name} must be a number above 0 and at most {limit}, and not {value!r}.")
    raise CourseError(message.format(name=name, limit=limit, value=value))
