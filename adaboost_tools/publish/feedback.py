"""One student's feedback, as a page that needs no network."""

from ..classroom.assignment import Assignment
from ..grade.records import StudentResult
from .pages import render

MAX_ANSWER = 6000  # characters of an answer that are shown


def feedback_page(assignment: Assignment, student: StudentResult) -> str:
    """Return the page. It shows the records' reports as they are, which quote no hidden case."""
    return render("feedback.html", assignment, student=student, max_answer=MAX_ANSWER)
