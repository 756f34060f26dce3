"""An assignment of lessons 02 and 03, for the tests to hand work in to."""

import csv
import json
import sys
from dataclasses import dataclass
from pathlib import Path

from adaboost_tools.classroom.course_folder import gradebook
from adaboost_tools.grade.run import grade
from tests.score.notebooks import LESSON, Work

OTHER = "02_weighted_error"


@dataclass
class Course:
    root: Path

    @property
    def results(self):
        return self.root / "results" / "hw"

    def work(self, lesson=LESSON):
        return Work(self.root / "release" / "hw" / f"{lesson}.ipynb")

    def hand_in(self, student, work, name=f"{LESSON}.ipynb", time=None):
        folder = self.root / "submitted" / student / "hw"
        folder.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(work if isinstance(work, bytes) else work.bytes())
        if time:
            (folder / "timestamp.txt").write_text(f"{time} UTC", encoding="utf-8")

    def grade(self, submissions=None, **options):
        return grade(
            self.root, "hw", submissions, **{"workers": 1, "confined": sys.platform == "linux"} | options
        )

    def table(self):
        with (self.results / "grades.csv").open(encoding="utf-8-sig", newline="") as file:
            return {row["student"]: row for row in csv.DictReader(file)}

    def rows(self, student, lesson=LESSON):
        rows = json.loads((self.results / "results.json").read_bytes())
        return {row["exercise"]: row for row in rows if (row["student"], row["lesson"]) == (student, lesson)}

    def gradebook(self):
        return gradebook(self.root)
