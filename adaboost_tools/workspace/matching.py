"""Say which cell of one version of a notebook is which cell of another."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from difflib import SequenceMatcher

from adaboost_course.notebook.program import DEFINITION
from adaboost_course.notebook.reading import Cell

POSITIONAL_ID = re.compile(r"cell-\d+-\d+")  # another edition gives it to another cell
WORD = re.compile(r"[A-Za-z0-9_]+|\w")  # or one Chinese character
EDITED, REWORDED = 0.6, 0.4  # the share of words that a cell keeps, when a learner or an edition changes it

Pairs = dict[int, int]


def lines_of(cell: Cell) -> list[str]:
    """Return a cell's lines, without the spaces and empty lines at their ends, which editors change."""
    return [line.rstrip() for line in cell.source.rstrip().lstrip("\n").split("\n")]


def same(one: Cell, other: Cell) -> bool:
    """Say whether two cells hold the same."""
    return (one.kind, one.key, one.attachments) == (other.kind, other.key, other.attachments) and (
        lines_of(one) == lines_of(other)
    )


def _same_id(cell: Cell, other: Cell) -> bool:
    return bool(cell.id) and cell.id == other.id and not POSITIONAL_ID.fullmatch(cell.id)


def _same_task(cell: Cell, other: Cell) -> bool:
    return bool(cell.grade_id) and cell.grade_id == other.grade_id


def _same_text(cell: Cell, other: Cell) -> bool:
    return not cell.grade_id and same(cell, other)  # every written task has the same placeholder


def _answers(cell: Cell, other: Cell) -> bool:
    return other.solution and cell.kind == "code" and other.grade_id in DEFINITION.findall(cell.source)


def _pair_if(
    fits: Callable[[Cell, Cell], bool], cells: Sequence[Cell], others: Sequence[Cell], pairs: Pairs
) -> None:
    free = [j for j in range(len(others)) if j not in pairs.values()]
    for i, cell in enumerate(cells):
        if i not in pairs and (j := next((j for j in free if fits(cell, others[j])), None)) is not None:
            pairs[i] = j
            free.remove(j)


def _pair_similar(cells: Sequence[Cell], others: Sequence[Cell], pairs: Pairs, least: float) -> None:
    free = {
        j: Counter(WORD.findall(other.source))
        for j, other in enumerate(others)
        if j not in pairs.values() and other.grade_id in ("", "setup")
    }
    candidates = []
    for i, cell in enumerate(cells):
        if i in pairs or cell.grade_id or not (words := Counter(WORD.findall(cell.source))):
            continue
        for j in (j for j in free if others[j].kind == cell.kind):
            share = 2 * (words & free[j]).total() / (words.total() + free[j].total())
            if share >= least:
                candidates.append((-share, i, j))
    for _share, i, j in sorted(candidates):
        if i not in pairs and j not in pairs.values():
            pairs[i] = j


def pair_editions(old: Sequence[Cell], new: Sequence[Cell]) -> Pairs:
    """Return the position in a new edition of each cell of an old one that is still there."""
    pairs: Pairs = {}
    for fits in (_same_id, _same_task, _same_text):
        _pair_if(fits, old, new, pairs)
    _pair_similar(old, new, pairs, REWORDED)
    return pairs


def pair_with_blank(saved: Sequence[Cell], blank: Sequence[Cell]) -> Pairs:
    """Return the position in the blank of each saved cell that came from it, even if it has lost its metadata."""
    pairs: Pairs = {}
    for fits in (_same_id, _same_task, _same_text, _answers):
        _pair_if(fits, saved, blank, pairs)
    _pair_similar(saved, blank, pairs, EDITED)
    places = {j: i for i, j in pairs.items()}
    for j, cell in enumerate(blank):  # a written answer is then known only by the question above it
        if cell.by_hand and j not in places and j - 1 in places:
            i = places[j - 1] + 1
            if i < len(saved) and i not in pairs and saved[i].kind == "markdown":
                pairs[i] = j
    return pairs


def with_both_changes(old: Cell, theirs: Cell, new: Cell) -> str | None:
    """Return a cell's text with the learner's changes and the new edition's, or None if they share a line."""
    base = lines_of(old)
    changes = {
        (start, end, tuple(lines[first:last]))
        for lines in (lines_of(theirs), lines_of(new))
        for tag, start, end, first, last in SequenceMatcher(None, base, lines, autojunk=False).get_opcodes()
        if tag != "equal"
    }
    merged, reached = list[str](), 0
    for start, end, lines in sorted(changes):
        if start < reached:
            return None
        merged += [*base[reached:start], *lines]
        reached = end
    return "\n".join([*merged, *base[reached:]])
