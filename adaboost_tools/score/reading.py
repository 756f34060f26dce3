"""Take the cells out of a notebook file, trusting nothing in it."""

import json
from dataclasses import dataclass, field
from typing import Any

from adaboost_course.errors import CourseError
from adaboost_course.i18n import _
from adaboost_course.tables import decode

from ..sandbox import limits

NBFORMAT, COURSE_FORMAT = 4, 1


@dataclass(frozen=True)
class Cell:
    kind: str  # code, markdown or raw
    source: str
    id: str = ""
    grade_id: str = ""
    solution: bool = False
    attachments: dict[str, Any] = field(default_factory=dict)

    @property
    def key(self) -> str:
        """Return the text without its spacing, which editors change."""
        return "".join(self.source.split())


@dataclass(frozen=True)
class Notebook:
    cells: list[Cell]
    lesson: str = ""  # what its metadata claims
    lang: str = ""
    size: int = 0


def clean(text: str) -> str:
    """Return text that can be encoded: JSON can spell half of a surrogate pair."""
    return text.encode("utf-8", "replace").decode("utf-8")


def _field(record: Any, name: str, kind: type) -> Any:
    """Return a field of a JSON object, or an empty value if it is absent or of another type."""
    value = record.get(name) if isinstance(record, dict) else None
    return value if isinstance(value, kind) else kind()


def _cell(record: Any) -> Cell:
    lines = [line for line in _field(record, "source", list) if isinstance(line, str)]
    source = clean(_field(record, "source", str) or "".join(lines)).replace("\r\n", "\n")
    grading = _field(_field(record, "metadata", dict), "nbgrader", dict)
    return Cell(
        _field(record, "cell_type", str),
        source,
        _field(record, "id", str),
        _field(grading, "grade_id", str),
        _field(grading, "solution", bool),
        _field(record, "attachments", dict),
    )


def _document(data: bytes) -> Any:
    if not data.strip():
        raise CourseError(_("The file is empty."))
    if len(data) > limits.FILE_BYTES or data.count(b"[") + data.count(b"{") > limits.BRACKETS:
        raise CourseError(_("The file is too large. Clear the notebook's outputs and save it again."))
    try:
        return json.loads(decode(data), strict=False)
    except (ValueError, RecursionError, CourseError) as error:
        raise CourseError(_("The file is not a notebook, or it was cut short or damaged.")) from error


def read_notebook(data: bytes) -> Notebook:
    """Return a notebook's cells without their outputs, or raise CourseError to say why there are none."""
    document = _document(data)
    about = _field(_field(document, "metadata", dict), "adaboost_course", dict)
    version = _field(document, "nbformat", int)
    if version > NBFORMAT or _field(about, "format", int) > COURSE_FORMAT:
        raise CourseError(_("The notebook is in a newer format than this. Upgrade adaboost-course."))
    if 0 < version < NBFORMAT:
        raise CourseError(_("The notebook is in an old format. Open it in JupyterLab and save it again."))
    cells = _field(document, "cells", list)
    if not cells:
        raise CourseError(_("The file holds no notebook cells."))
    if len(cells) > limits.CELLS:
        raise CourseError(_("The notebook has more than {limit} cells.").format(limit=limits.CELLS))
    return Notebook(
        list(map(_cell, cells)), _field(about, "lesson", str), _field(about, "lang", str), len(data)
    )
