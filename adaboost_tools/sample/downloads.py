"""What Canvas would give for a made-up class."""

import csv
import zipfile
from itertools import count

from ..classroom.assignment import Assignment
from .students import students

NAME, DOWNLOAD, GRADEBOOK = "hw1", "submissions.zip", "Grades.csv"


def write_downloads(assignment: Assignment, size: int, seed: int) -> None:
    """Write the submissions and the gradebook in the course folder."""
    course = assignment.course
    rows = [["Student", "ID", "SIS User ID", "SIS Login ID", "Section", f"{NAME} (1)"]]
    rows.append(["    Points Possible", "", "", "", "", "100"])
    attachments = count(90_000)
    with zipfile.ZipFile(course / DOWNLOAD, "w", zipfile.ZIP_DEFLATED) as archive:
        for user, student in enumerate(students(assignment, size, seed), 1001):
            rows.append([student.name, str(user), "", student.id, "Sample", ""])
            late = "_LATE" * (user % 12 == 0)
            for name, data in student.files.items() if user % 20 else ():  # one in twenty hands in nothing
                archive.writestr(f"{student.id}{late}_{user}_{next(attachments)}_{name}", data)
    with (course / GRADEBOOK).open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows(rows)
