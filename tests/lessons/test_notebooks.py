"""Every generated notebook runs on a fresh kernel, and every control of every widget works."""

import os
import re
import tempfile

import nbformat
import pytest
from nbclient import NotebookClient
from traitlets.config import Config

from adaboost_course.i18n import LANGUAGES
from adaboost_course.stills import VIEW
from adaboost_tools.paths import NOTEBOOKS, SOLUTIONS
from autograder_tests.course import LESSON_IDS, lesson

TRY_THE_WIDGETS = """
import gc, sys
from adaboost_course.live import Live

lives = [thing for thing in gc.get_objects() if type(thing) is Live or Live in type(thing).__mro__]
for live in lives:
    assert live.failure is None, repr(live.failure)
    pictures = {bytes(live.image.value)}
    for name, control in live.controls.items():
        start = control.value
        if hasattr(control, "options"):
            settings = [value for _label, value in control.options]
        else:
            settings = [control.min, control.max] if hasattr(control, "max") else [not start]
        for control.value in [*settings, start]:
            assert live.failure is None, f"{name}={control.value}: {live.failure!r}"
            pictures.add(bytes(live.image.value))
    assert len(pictures) > 1, "no control changes the picture"
print(sorted({"sklearn", "numba"} & set(sys.modules)))
"""


def run(path, folder, *more):
    notebook = nbformat.read(path, 4)
    notebook.cells += [nbformat.v4.new_code_cell(code) for code in more]
    with tempfile.TemporaryDirectory() as sockets:  # kernels that start together can pick the same TCP port
        config = Config(
            {"KernelManager": {"transport": "ipc", "ip": f"{sockets}/kernel"}} if os.name == "posix" else {}
        )
        NotebookClient(
            notebook, timeout=600, resources={"metadata": {"path": folder}}, config=config
        ).execute()
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    assert [output.text for output in outputs if output.get("name") == "stderr"] == []
    return notebook, [output.data for output in outputs if "data" in output]


def marks(shown):
    return [data["text/plain"][0] for data in shown if "course-report" in data.get("text/html", "")]


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("lesson_id", LESSON_IDS)
def test_the_solution_runs(lesson_id, lang, tmp_path):
    notebook, shown = run(SOLUTIONS / lang / f"{lesson_id}.ipynb", tmp_path, TRY_THE_WIDGETS)
    assert marks(shown) == ["✓"] * len(lesson(lesson_id).exercises)
    after_widgets = [shown[i + 1] for i, data in enumerate(shown) if VIEW in data]
    assert after_widgets and all("course-still" in data["text/html"] for data in after_widgets)
    if lesson_id < "08":
        assert notebook.cells[-1].outputs[-1].text == "[]\n"


@pytest.mark.parametrize("lesson_id", LESSON_IDS)
def test_the_blank_notebook_runs_and_asks_for_each_answer(lesson_id, tmp_path):
    lang = LANGUAGES[int(lesson_id[:2]) % len(LANGUAGES)]  # the editions share their code
    _notebook, shown = run(NOTEBOOKS / lang / f"{lesson_id}.ipynb", tmp_path)
    assert set(marks(shown)) == {"○"}
    assert len(marks(shown)) >= len(lesson(lesson_id).exercises)


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("lesson_id", LESSON_IDS)
def test_the_prose_states_each_exercises_points(lesson_id, lang):
    notebook = nbformat.read(NOTEBOOKS / lang / f"{lesson_id}.ipynb", 4)
    prose = "\n".join(cell.source for cell in notebook.cells if cell.cell_type == "markdown")
    assert "BEGIN SOLUTION" not in nbformat.writes(notebook)
    for exercise in lesson(lesson_id).exercises:
        if exercise.points and not exercise.prompt():
            assert re.search(rf"^#+ .*`{exercise.name}`\D+{exercise.points:g} ", prose, re.M), exercise.name
