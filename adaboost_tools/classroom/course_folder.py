"""The parts of a course folder that are nbgrader's: its configuration, late policy, gradebook and `release/`."""

import logging
import re
import sys
from datetime import UTC, datetime
from typing import Any

from nbgrader.coursedir import CourseDirectory
from nbgrader.preprocessors import AssignLatePenalties
from traitlets import TraitError
from traitlets.config import Config

from adaboost_course.errors import CourseError

from ..building.notebook import stubs
from .assignment import Assignment
from .nbgrader_files import CONFIG, gradebook, read_config

LATE_PLUGIN = "adaboost_tools.classroom.late.PercentPerDay"
LAYOUT = ("source_directory", "release_directory", "directory_structure")


def has_own_late_policy(config: Config) -> bool:
    """Say whether the instructor has chosen one of nbgrader's late policies, or another plug-in."""
    plugin = config.AssignLatePenalties.get("plugin_class", LATE_PLUGIN)
    return plugin != LATE_PLUGIN or config.LateSubmissionPlugin.get("penalty_method", "none") != "none"


def check_config(assignment: Assignment) -> None:
    """Refuse a course whose own settings contradict the assignment."""
    config = read_config(assignment.course)
    theirs, standard = CourseDirectory(config=config), CourseDirectory(root=str(assignment.course))
    if moved := [name for name in LAYOUT if getattr(theirs, name) != getattr(standard, name)]:
        raise CourseError(
            f"{assignment.course / CONFIG} changes {moved[0]}. `release` needs nbgrader's standard layout."
        )
    if assignment.settings.late_penalty and has_own_late_policy(config):
        raise CourseError(
            f"{assignment.course / CONFIG} has a late policy of its own. Remove it, or give --late-penalty 0."
        )


def complete_config(assignment: Assignment) -> None:
    """Add the settings that the course's configuration lacks, and change none that it has."""
    course, config = assignment.course, read_config(assignment.course)
    wanted: dict[str, Any] = {
        "CourseDirectory.course_id": re.sub(r"[^\w-]+", "-", course.name).strip("-") or "adaboost",
        "OverwriteCells.add_missing_cells": True,
        "Execute.timeout": 120,
        **{f"ClearSolutions.{name}": stub for name, stub in stubs(assignment.lang).items()},
    }
    if not has_own_late_policy(config):
        wanted["AssignLatePenalties.plugin_class"] = LATE_PLUGIN
    if (course / "gradebook.db").exists():  # it has been in use under the id that it has, or none
        del wanted["CourseDirectory.course_id"]
    lines = []
    for key, value in wanted.items():
        section, name = key.split(".")
        if name not in config[section]:
            lines.append(f"c.{key} = {value!r}")
    if lines:
        path = course / CONFIG
        added = "\n".join(
            [
                "",
                "# From `adaboost-course release`, which keeps your changes.",
                "c = get_config()",
                *lines,
                "",
            ]
        )
        with path.open("a", encoding="utf-8") as file:  # not replaced, since it may be a link or shared
            file.write(added)


class CourseFolder:
    """A course's nbgrader settings, as they bear on one assignment."""

    def __init__(self, assignment: Assignment) -> None:
        root = assignment.course
        sys.path.append(str(root))  # where a late plug-in of the instructor's would be
        try:
            config = read_config(root)
            layout = CourseDirectory(config=config)
            self._late = AssignLatePenalties(config=config, log=logging.Logger("nbgrader", logging.CRITICAL))
            self._late.init_plugin()
        except (ImportError, TraitError) as error:
            raise CourseError(f"{root / CONFIG} has a setting that cannot be used: {error}") from error
        finally:
            sys.path.remove(str(root))
        self._late.assignment_id = assignment.name
        self.submitted = root / layout.submitted_directory
        self.autograded = root / layout.autograded_directory

    def penalty(self, student: str, score: float, seconds_late: float) -> float:
        """Return what the course's late plug-in takes from a notebook, kept in range as nbgrader does."""
        if seconds_late <= 0:
            return 0.0
        penalty = self._late.plugin_inst.late_submission_penalty(student, score, seconds_late)
        return float(min(max(penalty or 0, 0), score))


def set_due_date(assignment: Assignment, due: datetime | None) -> None:
    """Put the due date in the gradebook, which keeps it in UTC."""
    with gradebook(assignment.course) as book:
        book.update_or_create_assignment(
            assignment.name, duedate=due and due.astimezone(UTC).replace(tzinfo=None)
        )


def has_submissions(assignment: Assignment) -> bool:
    """Say whether any work has been collected or graded."""
    if any((student / assignment.name).is_dir() for student in CourseFolder(assignment).submitted.glob("*")):
        return True
    if any((assignment.course / "attempts" / assignment.name).glob("*")):
        return True
    with gradebook(assignment.course) as book:
        return bool(book.assignment_submissions(assignment.name))


def marked_cells(assignment: Assignment) -> dict[str, set[str]]:
    """Return the names of the cells that the gradebook has for each notebook."""
    with gradebook(assignment.course) as book:
        notebooks = [
            each for entry in book.assignments if entry.name == assignment.name for each in entry.notebooks
        ]
        return {notebook.name: {cell.name for cell in notebook.source_cells} for notebook in notebooks}
