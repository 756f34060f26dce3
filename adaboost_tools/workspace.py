"""The learner's own copy of the notebooks. Nothing that they have touched is ever replaced."""

import hashlib
import json
from collections.abc import Iterator
from pathlib import Path

from adaboost_course.errors import CourseError
from adaboost_course.files import write_whole
from adaboost_course.i18n import _
from adaboost_course.notebook.reading import read_notebook

from .paths import NOTEBOOKS

FORMAT = 1
MANIFEST = ".course.json"  # the language last used, and the digest of each notebook as it was handed out


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def _is_notebook(content: bytes) -> bool:
    try:
        read_notebook(content)
    except CourseError:
        return False
    return True


class Workspace:
    """A folder with one subfolder of notebooks per language."""

    def __init__(self, folder: Path) -> None:
        if folder.exists() and not folder.is_dir():
            raise CourseError(f"{folder} is a file. Name a folder for the workspace.")
        self.folder = folder.resolve()
        try:
            manifest = json.loads((folder / MANIFEST).read_bytes())
            version, self.lang, self._given = (
                int(manifest["format"]),
                manifest["lang"],
                dict(manifest["given"]),
            )
        except (FileNotFoundError, ValueError, LookupError, TypeError):
            version, self.lang, self._given = FORMAT, "en", {}  # every notebook then counts as edited
        if version > FORMAT:
            raise CourseError(f"{folder} was made by a newer version of the course. Upgrade to open it.")

    def fill(self, lang: str, originals: Path = NOTEBOOKS) -> list[str]:
        """Add missing notebooks and upgrade untouched ones. Return what the learner should be told."""
        notes = [
            note for path in sorted((originals / lang).glob("*.ipynb")) for note in self._offer(path, lang)
        ]
        self.lang = lang
        manifest = {"format": FORMAT, "lang": lang, "given": self._given}
        write_whole(self.folder / MANIFEST, json.dumps(manifest, indent=1).encode())
        return notes

    def _offer(self, original: Path, lang: str) -> Iterator[str]:
        name, new = f"{lang}/{original.name}", original.read_bytes()
        target, given = self.folder / name, self._given.get(name)
        self._given[name] = _digest(new)
        theirs = target.read_bytes() if target.exists() else None
        if theirs is None or _digest(theirs) == given:
            if theirs != new:
                write_whole(target, new)
            return
        if not _is_notebook(theirs):
            note = _(
                "{name} is damaged, and has been left as it is. A blank copy is beside it: {copy}. "
                "JupyterLab may have kept an earlier version in the folder .ipynb_checkpoints."
            )
        elif given not in (None, _digest(new)):
            note = _(
                "{name} has your work in it, so it was not upgraded. The new edition is beside it: {copy}."
            )
        else:
            return
        copy = target.with_name(f"{target.stem}.new-{_digest(new)[:6]}.ipynb")
        if not copy.exists():
            write_whole(copy, new)
        yield note.format(name=name, copy=copy.name)

    def first_notebook(self) -> str:
        """Return the path, inside the workspace, of the first lesson that can be opened."""
        paths = sorted((self.folder / self.lang).glob("[0-9][0-9]_*.ipynb"))
        return next(f"{self.lang}/{path.name}" for path in paths if _is_notebook(path.read_bytes()))
