"""Keep a student's work that is known only from a notebook in autograded/."""

import json
from collections.abc import Sequence

from adaboost_course.errors import CourseError
from adaboost_course.notebook.reading import Cell, read_notebook

from .record import Shelf


def keep_cells(shelf: Shelf, cells: Sequence[Cell]) -> str:
    """Keep some cells as a notebook, and return the name of the copy."""
    records = [
        {
            "cell_type": cell.kind,
            "id": cell.id,
            "metadata": {"nbgrader": {"grade_id": cell.grade_id, "solution": cell.solution}},
            "source": cell.source,
            "attachments": cell.attachments,
        }
        for cell in cells
    ]
    notebook = json.dumps({"nbformat": 4, "nbformat_minor": 5, "metadata": {}, "cells": records}).encode()
    return shelf.keep(notebook, "rebuilt.ipynb")


def keep_autograded(shelf: Shelf, notebook: bytes) -> str:
    """Keep a notebook that nbgrader graded, less the test cells into which it put the hidden tests."""
    try:
        cells = read_notebook(notebook).cells
    except CourseError:  # nbgrader was stopped while writing it
        cells = []
    return keep_cells(shelf, [cell for cell in cells if not cell.grade_id.startswith("test_")])
