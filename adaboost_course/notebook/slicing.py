"""Decide which statements a function depends on."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass

from .steps import Step

EVERYTHING = "*"  # what a star import of a library binds, as far as can be told without running it


@dataclass(eq=False)
class Line:
    """A statement at its place in a notebook. A Python file counts as a name, `mine.py`."""

    step: Step
    cell: int  # counting from 1; 0 for the set-up that is always provided
    given: bool  # the lesson came with it
    binds: frozenset[str]  # the names that it sets, also by way of a file or `exec`
    reads: frozenset[str]
    modules: frozenset[str] = frozenset()  # what it imports, also by way of the student's files
    alters: frozenset[str] = frozenset()  # what running it may write into, also by way of their functions


def _by_name(lines: Iterable[Line]) -> dict[str, list[Line]]:
    """Return the statements that set or alter each name."""
    found = defaultdict(list)
    for line in lines:
        for name in line.binds | line.alters:
            found[name].append(line)
    return found


def _reach(
    names: Iterable[str], setters: Mapping[str, list[Line]], provided: Collection[str] = ()
) -> set[Line]:
    """Return the statements that set these names, those that set what they look up, and so on."""
    queue, found = list(names), set()
    seen = {*queue, *provided}
    for name in queue:
        for line in setters.get(name, ()):
            found.add(line)
            queue += line.reads - seen
            seen |= line.reads
    return found


def needed_by(names: Iterable[str], lines: Sequence[Line], provided: Collection[str] = ()) -> list[Line]:
    """Return the statements that set what some names depend on, or fill it in. `provided` names need none."""
    needed = _reach([*names, EVERYTHING], _by_name(lines), provided)
    return [line for line in lines if line in needed]


def trace_effects(lines: Sequence[Line], libraries: Collection[str]) -> None:
    """Work out what each of the student's statements alters. Calling into `libraries` alters no data."""
    own = [line for line in lines if not line.given]
    definitions = _by_name(line for line in own if line.step.kind in ("function", "class"))
    functions = {name for line in lines if line.step.kind in ("function", "blank") for name in line.binds}

    def effects(step: Step) -> frozenset[str]:
        return step.changes | (step.passes - functions)

    found = {}
    for line in own:
        if line.step.kind == "function":  # only its decorators and default values run
            runs = line.step.names.reads_now
            altered = effects(line.step) & runs
        else:
            runs, altered = line.reads, effects(line.step)
        for function in (each.step for each in _reach(runs, definitions)):
            altered |= effects(function)
            if function.changes_arguments:
                altered |= runs - functions
        found[line] = altered
    aliases = [line for line in reversed(own) if line.step.same_as]
    for line, altered in found.items():
        for alias in aliases if altered else ():
            if alias.binds & altered:
                altered |= alias.step.same_as
        line.alters = altered.difference(libraries)
