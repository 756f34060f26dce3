"""Which names a piece of compiled code uses."""

import dis
from collections.abc import Iterator
from types import CodeType
from typing import NamedTuple


class Names(NamedTuple):
    """The global names in some code, and in the functions inside it."""

    reads: frozenset[str]
    reads_now: frozenset[str]  # when the code itself runs
    sets: frozenset[str]  # likewise
    sets_later: frozenset[str]  # under `global`, when a function inside it is called
    imports: frozenset[str]  # top-level packages
    mentions: frozenset[str]  # all of these, and attributes and imported names too


def _nested(code: CodeType) -> Iterator[CodeType]:
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _nested(constant)


def names_in(code: CodeType) -> Names:
    """Return the names that some code uses."""
    reads, reads_now, sets, sets_later, imports, mentions = (set[str]() for _field in Names._fields)
    for part in _nested(code):
        mentions.update(part.co_names)
        for instruction in dis.get_instructions(part) if part.co_names else ():
            match instruction.opname:
                case "LOAD_NAME" | "LOAD_GLOBAL":
                    reads.add(instruction.argval)
                    if part is code:
                        reads_now.add(instruction.argval)
                case "STORE_NAME" | "STORE_GLOBAL" | "DELETE_NAME" if part is code:
                    sets.add(instruction.argval)
                case "STORE_GLOBAL":
                    sets_later.add(instruction.argval)
                case "IMPORT_NAME":
                    imports.add(instruction.argval.partition(".")[0])
    return Names(*map(frozenset, (reads, reads_now, sets, sets_later, imports, mentions)))
