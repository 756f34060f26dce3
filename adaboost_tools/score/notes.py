"""What a student is told about their notebook, besides each exercise's report."""

from adaboost_course.i18n import _
from adaboost_course.notebook.program import Program
from adaboost_course.notebook.versions import Version

MOST = 20  # on the notebook as a whole


class Notes:
    """`texts` has each note once."""

    def __init__(self, program: Program) -> None:
        self.texts: list[str] = []
        self._program = program
        for cell, error, line in program.broken:
            if error:
                text = _("Cell {cell} has a syntax error in line {line}, so it was left out.")
            else:
                text = _("Cell {cell} is too long, so it was left out.")
            self.add(text.format(cell=cell, line=line))

    def add(self, text: str) -> None:
        """Add a note, unless there are too many."""
        if text not in self.texts and len(self.texts) < MOST:
            self.texts.append(text)

    def about_version(self, name: str, graded: Version, last: Version) -> None:
        """Say what is unusual about the version of an answer that counted."""
        about = {"name": name, "cell": graded.definition.cell, "other": graded.name}
        if graded.name != name:
            text = _(
                "No function is called {name}, so {other} in cell {cell} was graded. Keep the given names."
            )
            self.texts.append(text.format(**about))
        if self._program.cells[graded.definition.cell - 1].kind != "code":
            text = _("Cell {cell} is not a code cell, but {name} was graded from it.")
            self.texts.append(text.format(**about))
        if graded.definition is not last.definition:
            text = _(
                "{name} was graded as cell {cell} defines it. Cell {later} sets it again, and was passed over."
            )
            self.texts.append(text.format(**about, later=last.definition.cell))
