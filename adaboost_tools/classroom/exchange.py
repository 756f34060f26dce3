"""`nbgrader collect` for a machine where students have accounts, and can write to the exchange by hand."""

import logging
import os
import shutil
from collections import defaultdict
from datetime import datetime
from pathlib import Path
from typing import Any

from nbgrader.api import Gradebook, MissingEntry
from nbgrader.exchange.default import ExchangeCollect
from nbgrader.utils import ignore_patterns, parse_utc


def _own_submission(folder: Path) -> dict[str, Any] | None:
    """Return nbgrader's record of a folder STUDENT+ASSIGNMENT+TIME+RANDOM, if that student made it."""
    try:
        student, _assignment, time, *_random = folder.name.rsplit("+", 3)
        if not folder.is_symlink() and folder.is_dir() and folder.owner() == student:
            return {"username": student, "filename": folder.name, "timestamp": parse_utc(time)}
    except (KeyError, OverflowError, ValueError):  # a bad name, or a deleted account
        pass
    return None


def _chosen(records: list[dict[str, Any]], due: datetime | None) -> dict[str, Any]:
    """Return the last submission that was in by `due`, or else the last of all."""
    on_time = [record for record in records if due and record["timestamp"] <= due]
    return max(on_time or records, key=lambda record: record["timestamp"])


class OwnWorkOnly(ExchangeCollect):
    """Leaves out work handed in under another's name, and links, which nbgrader follows with your rights."""

    def init_src(self) -> None:
        """Choose each student's submission. nbgrader's own choice could be a forgery, and stops at a bad name."""
        course = self.coursedir
        if not course.course_id:
            self.fail("The course has no id. Give one with --course.")
        self.inbound_path = os.path.join(self.root, course.course_id, "inbound")
        if not os.path.isdir(self.inbound_path) or not os.access(self.inbound_path, os.R_OK | os.X_OK):
            self.fail(f"{self.inbound_path} is missing or cannot be read.")
        by_student = defaultdict[str, list[dict[str, Any]]](list)
        for folder in Path(self.inbound_path).glob(f"{course.student_id or '*'}+{course.assignment_id}+*"):
            if record := _own_submission(folder):
                by_student[record["username"]].append(record)
            else:
                self.log.warning(
                    "Not collected, since the student it names did not submit it: %s", folder.name
                )
        due = self._due() if self.before_duedate else None
        self.src_records = [_chosen(records, due) for records in by_student.values()]

    def _due(self) -> datetime | None:
        with Gradebook(self.coursedir.db_url, self.coursedir.course_id) as book:
            try:
                return book.find_assignment(self.coursedir.assignment_id).duedate
            except MissingEntry:
                return None

    def do_copy(self, src: str, dest: str, log: logging.Logger | None = None) -> None:
        rules = self.coursedir
        ignore = ignore_patterns(rules.ignore, rules.include, rules.max_file_size, self.log)
        try:
            shutil.copytree(src, dest, symlinks=True, ignore=ignore)
        except OSError as error:
            self.log.warning("Not all of %s could be copied: %s", Path(src).name, error)
        for link in list(filter(Path.is_symlink, Path(dest).rglob("*"))):
            self.log.warning("Left out a link: %s", link)
            link.unlink()
