"""`adaboost-course check`."""

import json
from pathlib import Path
from typing import Annotated

import typer

from adaboost_course.errors import CourseError


def main(
    paths: Annotated[list[Path], typer.Argument(help="Notebooks, or folders of them.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print one row per exercise, as JSON.")] = False,
) -> None:
    """Score your own notebooks, and see what comes next."""
    from ..sandbox.processes import best_launcher
    from ..score.handouts import Handouts
    from ..score.scorer import Scorer, self_study_tasks
    from ..terminal.check import check_files, lesson_text, progress_text

    everything = []
    with best_launcher() as launcher:
        for checked in check_files(Scorer(launcher, Handouts(), self_study_tasks, show_hidden=True), paths):
            everything.append(checked)
            unreadable = checked.result.status == "unreadable"
            if unreadable or (not as_json and (checked.named or checked.begun)):
                typer.echo(lesson_text(checked), err=unreadable)
    if not everything:
        raise CourseError("None of those notebooks is a lesson of this course.")
    if as_json:
        print(json.dumps([row for checked in everything for row in checked.result.rows()], indent=1))
    if all(checked.result.status == "unreadable" for checked in everything):
        raise typer.Exit(1)
    if not as_json:
        print(progress_text(everything))
