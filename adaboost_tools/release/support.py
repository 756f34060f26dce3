"""Everything that students get besides the notebooks."""

import json
from collections.abc import Mapping
from datetime import datetime
from typing import Any

from nbformat import NotebookNode

from adaboost_course.bundle import contents
from adaboost_course.i18n import _, speaking
from autograder_tests.course import chapter, lesson

from ..classroom.assignment import Assignment
from .earlier import Earlier, Setting
from .runtime import Runtime


def _json(**data: Any) -> bytes:
    return json.dumps({"format": contents.FORMAT, **data}, ensure_ascii=False).encode()


def _record(setting: Setting) -> dict[str, Any]:
    exercise, of, assignment = setting
    visible = [
        exercise.case(args, family="example", edge=edge, hidden=False) for args, edge in exercise.examples
    ]
    return contents.as_record(exercise.spec(visible, of.earlier)) | {
        "lesson": of.id,
        "assignment": assignment,
    }


def _contents(assignment: Assignment, earlier: Earlier) -> bytes:
    lessons = [assignment.declared(lesson_id) for lesson_id in assignment.lessons]
    own = [Setting(exercise, of, assignment.name) for of in lessons for exercise in of.exercises]
    settings = {setting.exercise.name: setting for setting in (*earlier.settings, *own)}
    return _json(
        outline=[chapter(of)._replace(title=_(of.title)) for of in lessons],
        exercises={name: _record(setting) for name, setting in settings.items()},
        borrowed={
            name: [each.exercise.name for each in serving] for name, serving in earlier.borrowed.items()
        },
    )


def _deadline(assignment: Assignment, due: datetime | None) -> list[str]:
    if due is None:
        return []
    when = f"{due.astimezone(assignment.timezone):%Y-%m-%d %H:%M} ({assignment.timezone})"
    text, percent = _("Due: {when}.").format(when=when), assignment.settings.late_penalty
    if percent:
        text += " " + _("Late work loses {percent:g}% of its score for each day or part of a day.").format(
            percent=percent
        )
    return [text]


def _readme(assignment: Assignment, earlier: Earlier, due: datetime | None) -> str:
    outside = {each.lesson.id for each in earlier.settings} - {*assignment.lessons}
    needs = _("These lessons build on your own answers in `{file}`. Copy that notebook into this folder.")
    parts = [
        f"# {assignment.name}",
        *_deadline(assignment, due),
        _("With Python 3.11 or later, run these in this folder:"),
        "```\npython -m pip install -r requirements.txt\npython -m jupyterlab\n```",
        _("Work through the notebooks in order, and keep the `support` folder beside them."),
        "\n".join(f"- [{each[:2]} · {_(lesson(each).title)}]({each}.ipynb)" for each in assignment.lessons),
        *(needs.format(file=f"{name}.ipynb") for name in sorted(outside)),
        _(
            "`check` tries an answer on a few examples, and `hint` gives the idea. Your mark comes from further "
            "inputs of the kind that the exercise describes. A later notebook reads your earlier answers from the "
            "saved files, but is marked with correct versions of them, so one slip costs marks once."
        ),
        _("To hand in, save and submit the `.ipynb` files."),
    ]
    return "\n\n".join(parts) + "\n"


def support_files(
    assignment: Assignment,
    earlier: Earlier,
    blanks: list[NotebookNode],
    recorded: Mapping[str, Mapping[str, Any]],
    due: datetime | None,
) -> dict[str, bytes]:
    """Return the files by their paths beside the notebooks. `recorded` has each lesson's experiments."""
    runtime = Runtime(
        cell.source for notebook in blanks for cell in notebook.cells if cell.cell_type == "code"
    )
    with speaking(assignment.lang):
        inside = runtime.files(assignment.lang) | {
            contents.CONTENTS: _contents(assignment, earlier),
            contents.PROVIDED: earlier.text().encode(),
        }
        readme = _readme(assignment, earlier, due)
    for lesson_id, experiments in recorded.items():
        if experiments:
            inside[contents.RECORDED.format(lesson=lesson_id)] = _json(experiments=experiments)
    beside = {"README.md": readme, "requirements.txt": "\n".join(runtime.requirements()) + "\n"}
    files = {name: text.encode() for name, text in beside.items()}
    return files | {f"{contents.SUPPORT}/{name}": data for name, data in inside.items()}
