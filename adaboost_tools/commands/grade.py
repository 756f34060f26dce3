"""`adaboost-course grade`."""

from pathlib import Path
from typing import Annotated

import typer

SUBMISSIONS = "A folder with a subfolder per student, or an LMS download. By default, nbgrader's submitted/."
UNCONFINED = "Run student code with all your own rights. macOS and Windows need this."


def main(
    course: Annotated[Path, typer.Argument(help="The course folder that `release` made.")],
    name: Annotated[str, typer.Argument(help="The assignment.")],
    submissions: Annotated[Path | None, typer.Argument(help=SUBMISSIONS)] = None,
    unconfined: Annotated[bool, typer.Option("--unconfined", help=UNCONFINED)] = False,
    jobs: Annotated[
        int | None, typer.Option(min=1, help="Students at once. By default, one per core.")
    ] = None,
) -> None:
    """Grade a class, and write the gradebook, the marks and the feedback."""
    from rich.console import Console
    from rich.progress import track

    from ..grade.run import grade
    from ..grade.store import results_folder
    from ..grade.summary import summary_lines

    console = Console(stderr=True)
    summary = grade(
        course,
        name,
        submissions,
        confined=not unconfined,
        workers=jobs,
        progress=lambda results, total: track(results, "Grading", total, console=console),
    )
    print(*summary_lines(summary, results_folder(course, name)), sep="\n")
