"""The notebook that Formgrader shows: the lesson as released, with the student's answers and their results.

It is built afresh, so that stripped metadata, duplicated cells and saved outputs cannot upset Formgrader.
"""

import json
import re
from collections.abc import Sequence
from typing import Any

from adaboost_course.i18n import _

from ..score.handouts import Handout
from ..score.reading import Cell
from ..score.records import ExerciseResult, LessonResult
from ..score.written import written_cells

PICTURES = ("image/png", "image/jpeg", "image/gif", "image/webp")
PICTURE_NAME = r"[\w .%()-]+"
# Formgrader renders Markdown with the marker's privileges. A space disarms a tag or link, and TeX ignores it.
MARKUP = re.compile(rf"<(?=[A-Za-z/!?])|\](?=:|\((?!attachment:{PICTURE_NAME}\)))")
NON_TEXT_MATHS = re.compile(r"\\(?=href|require|style|class|cssId|unicode)")


def inert(markdown: str) -> str:
    """Return Markdown that keeps its formulas and pasted pictures, but has no HTML or links."""
    return NON_TEXT_MATHS.sub(r"\\ ", MARKUP.sub(r"\g<0> ", markdown))


def _pictures(cells: Sequence[Cell]) -> dict[str, dict[str, str]]:
    return {
        name: {kind: data}
        for cell in cells
        for name, bundle in cell.attachments.items()
        if re.fullmatch(PICTURE_NAME, name) and isinstance(bundle, dict)
        for kind in PICTURES
        if isinstance(data := bundle.get(kind), str) and re.fullmatch(r"[A-Za-z0-9+/=\s]+", data)
    }


def _as_markdown(cells: Sequence[Cell]) -> dict[str, Any]:
    texts = (c.source if c.kind == "markdown" else re.sub(r"(?m)^", "    ", c.source) for c in cells)
    pictures = _pictures(cells)

    def known(link: re.Match[str]) -> str:  # a picture that is not there would stop the whole page
        return link[0] if link[1] in pictures else link[0].replace("](", "] (")

    source = re.sub(rf"\]\(attachment:({PICTURE_NAME})\)", known, inert("\n\n".join(texts)))
    return {"cell_type": "markdown", "source": source} | ({"attachments": pictures} if pictures else {})


def _outputs(exercise: ExerciseResult) -> list[dict[str, Any]]:
    if exercise.report is None:
        return []
    score = {"data": {"text/plain": str(exercise.score)}, "metadata": {}, "execution_count": None}
    report = {"output_type": "stream", "name": "stdout", "text": exercise.report.text() + "\n"}
    return [report, {"output_type": "execute_result", **score}]


def _extra(number: int, cell: Cell) -> dict[str, Any]:
    code: dict[str, Any] = {
        "cell_type": "code",
        "source": cell.source,
        "outputs": [],
        "execution_count": None,
    }
    return {"id": f"added-{number}", "metadata": {}} | (code if cell.kind == "code" else _as_markdown([cell]))


def marking_copy(
    released: bytes, result: LessonResult, cells: Sequence[Cell], editions: Sequence[Handout]
) -> bytes:
    """Fill in a released notebook. `editions` begins with the one that the student's `cells` came from."""
    notebook = json.loads(released)
    graded = {c["metadata"].get("nbgrader", {}).get("grade_id"): c for c in notebook["cells"]}
    shown = set()
    for exercise in result.exercises:
        if exercise.written and exercise.answer:
            answer = written_cells(exercise.name, cells, editions[0], editions)
            cell = graded[exercise.name]
            if cell["metadata"]["nbgrader"]["solution"]:  # a task cell is the question, and stays
                cell.update(
                    {"source": exercise.answer} if cell["cell_type"] == "code" else _as_markdown(answer)
                )
                shown |= {each.source for each in answer}
        elif not exercise.written:
            graded[exercise.name]["source"] = exercise.answer or graded[exercise.name]["source"]
            graded[f"test_{exercise.name}"]["outputs"] = _outputs(exercise)
            shown.add(exercise.answer)
    added = [
        c for c in cells if c.key and c.source not in shown and all(c.key not in e.keys for e in editions)
    ]
    heading = [Cell("markdown", "## " + _("Other cells that the student added or changed"))] * bool(added)
    notebook["cells"] += [_extra(number, cell) for number, cell in enumerate([*heading, *added], start=1)]
    if result.notes:
        notebook["cells"].insert(0, _extra(0, Cell("raw", "\n".join(result.notes))))
    return json.dumps(notebook).encode("ascii")
