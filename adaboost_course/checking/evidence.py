"""What a function did on an exercise's cases, and the form of what can be concluded from that."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from types import CodeType
from typing import Any, NamedTuple

from ..i18n import _
from .calling import CallOutcome
from .spec import Case, Spec

SEVERAL = 2  # a pattern is named only if it explains at least this many wrong outputs


class Observation(NamedTuple):
    """What one case gave. `complaint` is None if the value was right, and "" if there is nothing to add."""

    case: Case
    outcome: CallOutcome
    complaint: str | None


class Detail(NamedTuple):
    """What a diagnosis adds about the call that is shown. A table's first row is its heading."""

    note: str = ""
    table: Sequence[Sequence[str]] = ()


@dataclass(frozen=True)
class Diagnosis:
    """Something true and specific about a wrong answer."""

    id: str
    title: str  # in English, for the class report; `_` translates it
    text: str  # in the language in force
    about: Sequence[Observation] = ()  # the failures that it speaks of, if not all
    has_figures: bool = False  # `text` quotes numbers, which come from a visible case if one fails
    detail: Callable[[Observation], Detail] | None = None

    def followed_by(self, sentence: str) -> "Diagnosis":
        """Return the same diagnosis with more to say."""
        return replace(self, text=sentences(self.text, sentence))


class Finding(NamedTuple):
    """The English words for one kind of diagnosis. `text` may have fields to fill in."""

    id: str
    title: str
    text: str = ""

    def stated(
        self,
        about: Sequence[Observation] = (),
        detail: Callable[[Observation], Detail] | None = None,
        **fields: Any,
    ) -> Diagnosis:
        """Return the diagnosis. A field that is a float counts as a figure."""
        has_figures = any(isinstance(value, float) for value in fields.values())
        return Diagnosis(self.id, self.title, _(self.text).format(**fields), about, has_figures, detail)


def sentences(*parts: str) -> str:
    """Join sentences. Chinese puts no space after its full stop."""
    return "".join(part if part[-1] in "。？：" else part + " " for part in parts if part).rstrip()


@dataclass(frozen=True)
class Evidence:
    """Observations by the number of their case, the visible ones first; and the function's code, if known."""

    spec: Spec
    observations: Mapping[int, Observation]
    code: CodeType | None = None

    @property
    def all(self) -> list[Observation]:
        return list(self.observations.values())

    @property
    def wrong(self) -> list[Observation]:
        return [each for each in self.observations.values() if each.complaint is not None]

    def where(self, keep: Callable[[Observation], bool]) -> "Evidence":
        """Return a part of the evidence."""
        return replace(self, observations={i: each for i, each in self.observations.items() if keep(each)})


Examiner = Callable[[Evidence], Diagnosis | None]


class Specialist(NamedTuple):
    """Knows one kind of exercise, such as a search for a stump. `compare` adds to whatever else is diagnosed."""

    examine: Examiner
    compare: Callable[[Observation, Evidence], Detail]
