"""An assignment of lessons 02 and 03, for the tests to hand work in to."""

import csv
import json
import sys
import zipfile
from dataclasses import dataclass
from pathlib import Path

from typer.testing import CliRunner

from adaboost_tools.classroom.assignment import open_assignment
from adaboost_tools.classroom.nbgrader_files import gradebook
from adaboost_tools.cli import app
from adaboost_tools.grade.marking import current_marks, open_marking
from adaboost_tools.grade.run import grade
from adaboost_tools.publish.export import export_marks
from adaboost_tools.publish.results import write_results
from tests.score.notebooks import LESSON, Draft, weight

OTHER = "02_weighted_error"
NO_HALF = weight("return np.log((1 - error) / error)")


def cell_of(exercise):
    return exercise if exercise.startswith("derive") else f"test_{exercise}"


def read_csv(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def as_bytes(work):
    return work if isinstance(work, bytes) else work.bytes()


@dataclass
class Course:
    root: Path

    @property
    def results(self):
        return self.root / "results" / "hw"

    def work(self, lesson=LESSON):
        return Draft(self.root / "release" / "hw" / f"{lesson}.ipynb")

    def hand_in(self, student, work, name=f"{LESSON}.ipynb", time=None):
        folder = self.root / "submitted" / student / "hw"
        folder.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(as_bytes(work))
        if time:
            (folder / "timestamp.txt").write_text(f"{time} UTC", encoding="utf-8")

    def download(self, files):
        """Return a new zip of these files."""
        path = self.root.parent / f"download-{len(list(self.root.parent.glob('download-*')))}.zip"
        with zipfile.ZipFile(path, "w") as archive:
            for name, work in files.items():
                archive.writestr(name, as_bytes(work))
        return path

    def marking(self):
        return open_marking(open_assignment(self.root, "hw"))

    def grade(self, submissions=None, **options):
        """Grade a path, or a download of some files."""
        path = self.download(submissions) if isinstance(submissions, dict) else submissions
        with self.marking() as marking:
            summary = grade(marking, path, **{"workers": 1, "confined": sys.platform == "linux"} | options)
            write_results(marking.desk, summary.students)
        return summary

    def marks(self):
        with self.marking() as marking:
            return current_marks(marking)

    def export(self, system="canvas", download=None, **options):
        """Return the rows of the exported file, and what was printed. `download` is the gradebook's text."""
        path = download and self.root.parent / "gradebook.csv"
        if path:
            path.write_text(download, encoding="utf-8")
        with self.marking() as marking:
            _target, lines = export_marks(marking, system, path, **options)
        return read_csv(self.results / f"{system}.csv"), "\n".join(lines)

    def command(self, name, *arguments):
        words = [name, str(self.root), "hw", *map(str, arguments)]
        result = CliRunner().invoke(app, words, catch_exceptions=False)
        assert result.exit_code == 0, result.output
        return result.stdout

    def set_points(self, exercise, points):
        path = self.root / "source" / "hw" / f"{LESSON}.ipynb"
        source = Draft(path)
        for cell in source.cells:
            if cell["metadata"].get("nbgrader", {}).get("grade_id") == cell_of(exercise):
                cell["metadata"]["nbgrader"]["points"] = points
        source.save(path)
        self.command("release")

    def mark(self, student, exercise, score=None, comment=None, extra=None):
        """Mark an answer of lesson 03 as Formgrader does."""
        with self.gradebook() as book:
            row = book.find_grade(cell_of(exercise), LESSON, "hw", student)
            row.manual_score, row.extra_credit = score, extra
            row.needs_manual_grade = score is None and row.auto_score is None
            if comment:
                book.find_comment(exercise, LESSON, "hw", student).manual_comment = comment
            book.db.commit()

    def table(self):
        return {row["student"]: row for row in read_csv(self.results / "grades.csv")}

    def standing(self, student):
        row = self.table()[student]
        return row["status"], row["score"]

    def rows(self, student, lesson=LESSON):
        rows = json.loads((self.results / "results.json").read_bytes())
        return {row["exercise"]: row for row in rows if (row["student"], row["lesson"]) == (student, lesson)}

    def shown(self, student, lesson=LESSON):
        """Return the text of the notebook that Formgrader shows."""
        cells = Draft(self.root / "autograded" / student / "hw" / f"{lesson}.ipynb").cells
        return "\n".join("".join(cell["source"]) for cell in cells)

    def gradebook(self):
        return gradebook(self.root)
