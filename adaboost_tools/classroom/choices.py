"""Read what the instructor typed: which lessons, and what the assignment is called."""

import re
import unicodedata

from adaboost_course.errors import CourseError
from autograder_tests.course import LESSON_IDS, lesson


def _position(word: str) -> int:
    word = word.removesuffix(".ipynb")
    by_name = {lesson_id.partition("_")[2]: lesson_id for lesson_id in LESSON_IDS}
    return LESSON_IDS.index(lesson(by_name.get(word, word)).id)


def parse_lessons(text: str) -> list[str]:
    """Return the lessons in `1-6`, `1,3,5`, `weighted_error, 06_adaboost` or `all`, in the course's order."""
    tidy = re.sub(r"\s*(?:[-–—~]|\.\.)\s*", "-", unicodedata.normalize("NFKC", text).lower())
    chosen: set[str] = set()
    for part in re.findall(r"[^\s,;、]+", tidy):
        ends = [0, len(LESSON_IDS) - 1] if part == "all" else [*map(_position, part.split("-", 1))]
        if ends[0] > ends[-1]:
            raise CourseError(f"The range {part} runs backwards. Write the lower lesson first, as in 1-6.")
        chosen.update(LESSON_IDS[ends[0] : ends[-1] + 1])
    if not chosen:
        raise CourseError("--lessons names no lesson. Write it like 1-6 or 1,3,5.")
    return sorted(chosen)


def check_name(name: str) -> None:
    """Refuse a name that nbgrader or a file system would misread."""
    if not re.fullmatch(r"\w(?:[\w. -]{0,58}\w)?", name) or name == "feedback":
        raise CourseError(
            f"{name!r} cannot name an assignment. Use up to 60 letters, digits, spaces, dots, hyphens "
            "and underscores, as in hw1. nbgrader keeps `feedback` for itself."
        )
