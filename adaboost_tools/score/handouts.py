"""The notebooks as they were handed out, and which of them a student's file began as."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from adaboost_course.i18n import LANGUAGES

from ..paths import NOTEBOOKS
from .reading import Cell, Notebook, read_notebook
from .steps import steps_of

DEFINITION = re.compile(r"^[ \t]*def[ \t]+(\w+)", re.MULTILINE)


@dataclass(frozen=True)
class Handout:
    """A blank lesson, in one language and edition."""

    lesson: str
    lang: str
    cells: list[Cell]

    @cached_property
    def keys(self) -> set[str]:
        return {cell.key for cell in self.cells}

    def is_all_of(self, notebook: Notebook) -> bool:
        """Say whether a notebook is this one, untouched."""
        return all(cell.key in self.keys for cell in notebook.cells if cell.key)

    @cached_property
    def functions(self) -> set[str]:
        """Return the names of the functions that it asks for."""
        tested = {cell.grade_id for cell in self.cells}
        return {cell.grade_id for cell in self.cells if cell.solution and f"test_{cell.grade_id}" in tested}

    @cached_property
    def statements(self) -> set[str]:
        """Return the fingerprints of the code that it came with."""
        return {step.key for cell in self.cells if cell.kind == "code" for step in steps_of(cell.source)}


class Handouts:
    """The course's own notebooks in every language, after any that an assignment released."""

    def __init__(self, released: Iterable[Path] = ()) -> None:
        published = (path for lang in LANGUAGES for path in sorted((NOTEBOOKS / lang).glob("*.ipynb")))
        notebooks = (read_notebook(path.read_bytes()) for path in (*released, *published))
        self._all = [Handout(each.lesson, each.lang, each.cells) for each in notebooks if each.lesson]
        self.lessons = sorted({handout.lesson for handout in self._all})
        owners = Counter(
            key for name in self.lessons for key in set().union(*(h.keys for h in self.of(name)))
        )
        self._telling = {key for key, count in owners.items() if count == 1}

    def of(self, lesson: str) -> list[Handout]:
        """Return every edition of a lesson."""
        return [handout for handout in self._all if handout.lesson == lesson]

    def recognise(self, notebook: Notebook) -> Handout | None:
        """Return the handout that shares the most cells and exercises with it. Metadata only breaks ties."""
        keys = {cell.key for cell in notebook.cells} & self._telling
        defined = {name for c in notebook.cells if c.kind == "code" for name in DEFINITION.findall(c.source)}

        def likeness(handout: Handout) -> tuple[int, bool, bool]:
            shared = len(keys & handout.keys) + 2 * len(defined & handout.functions)
            return shared, handout.lesson == notebook.lesson, handout.lang == notebook.lang

        best = max(self._all, key=likeness)
        return best if likeness(best)[0] >= 2 or best.lesson == notebook.lesson else None

    def guess(self, name: str, data: bytes = b"") -> str:
        """Return the lesson that an unreadable file seems to be, from what is left of it or its name."""
        for pattern, text in (
            (r'"cell-({number})-\d', data[:100_000].decode("latin-1")),
            ("{id}", name.lower()),
        ):
            for lesson in self.lessons:
                if re.search(pattern.format(number=lesson[:2], id=lesson), text):
                    return lesson
        return ""
