"""Which exercises have passed their check, kept beside the notebooks.

The record is one empty file per passed exercise, so no crash or second notebook can damage it.
"""

import contextlib
from collections.abc import Collection, Sequence
from pathlib import Path

from .checking.spec import Chapter
from .i18n import _
from .lesson_ids import number_of

RECORD = Path(".progress", "v1")


def record(folder: Path, name: str, passed: bool) -> None:
    """Note the latest result of an exercise. In a read-only folder, checks simply go unrecorded."""
    marker = folder / RECORD / name
    with contextlib.suppress(OSError):
        if passed:
            marker.parent.mkdir(parents=True, exist_ok=True)
            marker.touch()
        else:
            marker.unlink(missing_ok=True)


def finished(folder: Path) -> set[str]:
    """Return the exercises whose latest check passed."""
    return {path.name for path in (folder / RECORD).glob("*")}


def next_step(outline: Sequence[Chapter], done: Collection[str]) -> tuple[Chapter, str] | None:
    """Return the first exercise that is not done, and its lesson."""
    return next(
        ((chapter, name) for chapter in outline for name in chapter.exercises if name not in done), None
    )


def beads(chapter: Chapter, done: Collection[str]) -> str:
    """Return one bead per exercise, filled where it is done."""
    return "".join("●" if name in done else "○" for name in chapter.exercises)


def _link(chapter: Chapter) -> str:
    return f"[{number_of(chapter.id)} · {_(chapter.title)}]({chapter.id}.ipynb)"


def progress_markdown(outline: Sequence[Chapter], done: Collection[str]) -> str:
    """Return what comes next, and a table of the lessons."""
    if step := next_step(outline, done):
        headline = _("Next: `{name}`, in {lesson}").format(name=step[1], lesson=_link(step[0]))
    else:
        headline = _("Every exercise is done.")
    rows = [
        f"| {_link(c)} | {beads(c, done)} | {sum(name in done for name in c.exercises)} / {len(c.exercises)} |"
        for c in outline
    ]
    return "\n".join([headline, "", _("| Lesson | Exercises | Done |"), "|:--|:--|--:|", *rows])
