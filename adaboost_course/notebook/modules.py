"""The student's own Python files: what each defines, and what it imports in turn."""

import sys
from collections.abc import Iterable, Mapping
from importlib.util import find_spec

from . import limits
from .steps import Step, split


def is_installed(module: str) -> bool:
    """Say whether a top-level package is among Python's libraries, without importing it."""
    return module.isidentifier() and module != "__main__" and find_spec(module) is not None


class Modules:
    """Files by module name. None can stand in for a module of the standard library, as in Jupyter."""

    def __init__(self, texts: Mapping[str, str]) -> None:
        self.texts = {
            name: text
            for name, text in texts.items()
            if name not in sys.stdlib_module_names and len(text) <= limits.CELL_CHARACTERS
        }
        self._steps: dict[str, tuple[Step, ...]] = {}

    def steps(self, module: str) -> tuple[Step, ...]:
        """Return a file's statements, or none if it is not the student's."""
        if module not in self._steps:
            self._steps[module] = split(self.texts[module]).steps if module in self.texts else ()
        return self._steps[module]

    def imported_by(self, modules: Iterable[str]) -> frozenset[str]:
        """Return these modules, and all that the student's among them import, and so on."""
        queue = list(modules)
        for module in queue:
            queue += {name for step in self.steps(module) for name in step.modules}.difference(queue)
        return frozenset(queue)

    def read_by(self, modules: Iterable[str]) -> frozenset[str]:
        """Return the names that these files look up, and may find in the notebook if they are run in it."""
        return frozenset(
            name for module in modules for step in self.steps(module) for name in step.names.reads
        )

    def defined_by(self, modules: Iterable[str]) -> frozenset[str]:
        """Return the names that running these files sets."""
        queue = list(modules)
        for module in queue:
            queue += {name for step in self.steps(module) for name in step.takes_all_of}.difference(queue)
        steps = (step for module in queue for step in self.steps(module) if step.kind != "blank")
        return frozenset(name for step in steps for name in step.names.sets)
