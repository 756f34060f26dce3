"""What the classroom tests share."""

import json
import subprocess
import sys
import zipfile
from pathlib import Path

from adaboost_course.i18n import speaking
from adaboost_tools.sample.students import RIGHT, choices, filled_in, saved

ALPHA = "03_alpha_derivation"


def run(folder, *command, ok=True):
    done = subprocess.run(
        [sys.executable, "-m", *map(str, command)],
        cwd=folder,
        capture_output=True,
        encoding="utf-8",
    )
    assert (done.returncode == 0) == ok, done.stdout + done.stderr
    return done.stdout + done.stderr


def answered(assignment, lesson_id, **instead):
    """Return a solved notebook's file. `instead` gives an exercise a mistake's id, other code, or None."""
    answers = {}
    with speaking(assignment.lang):
        for task in assignment.declared(lesson_id).tasks:
            if way := instead.get(task.name, RIGHT):
                answers[task.name] = choices(task).get(way, [way])[0]
    return saved(filled_in((assignment.release / f"{lesson_id}.ipynb").read_bytes(), answers))


def submit(assignment, student, data, lesson_id=ALPHA, at=None):
    folder = assignment.course / "submitted" / student / assignment.name
    folder.mkdir(parents=True, exist_ok=True)
    (folder / f"{lesson_id}.ipynb").write_bytes(data)
    if at:
        (folder / "timestamp.txt").write_text(at, encoding="utf-8")


def unpacked(assignment, into):
    with zipfile.ZipFile(assignment.bundle) as archive:
        archive.extractall(into)
    return into / assignment.name


def as_student(folder, *notebooks):
    """Run notebooks with nothing of the project but the bundle. Return each one's outputs by cell id."""
    command = [sys.executable, str(Path(__file__).with_name("student.py")), *notebooks]
    done = subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    return json.loads((folder / "outputs.json").read_text(encoding="utf-8"))
