"""Decide which person of the course each student in a download is."""

from collections import Counter
from collections.abc import Mapping, Sequence

from ..classroom.people import LOGINS, Key, People
from ..lms.intake import Student


def ids_in_use(people: People, roster: Mapping[str, str], assignment: str) -> list[str]:
    """Return the ids that a download's students may keep. A Moodle number means nothing in another assignment."""

    def is_from_elsewhere(student: str) -> bool:
        keys = people.by_id[student].keys if student in people.by_id else []
        return any(key.system == "moodle" for key in keys) and "moodle" not in people.keys(
            student, assignment
        )

    return [student for student in roster if not is_from_elsewhere(student)]


def identify(
    students: Sequence[Student], people: People, lms_ids: Mapping[str, str], assignment: str
) -> list[str]:
    """Return each student's id in the gradebook. `lms_ids` are the Canvas ids that the instructor entered there."""
    owners, logins = people.owners(), people.logins()
    returning = _returning_to_moodle(students, people, assignment)
    ids = []
    for student in students:
        [(system, value)] = student.keys.items()
        known = owners.get(Key.of(system, value, assignment))
        if system == "canvas":
            known = known or lms_ids.get(value)
        elif system == "moodle":
            known = known or returning.get(student.name)
        elif system in LOGINS and student.id not in people.by_id:
            known = known or logins.get(value)
        ids.append(known or student.id)
    return ids


def _returning_to_moodle(students: Sequence[Student], people: People, assignment: str) -> dict[str, str]:
    """Return the people who have used Moodle for other assignments only, by name. Namesakes are left out."""
    users = {
        student: person.name
        for student, person in people.by_id.items()
        if any(key.system == "moodle" for key in person.keys)
    }
    known, arriving = Counter(users.values()), Counter(student.name for student in students)
    return {
        name: student
        for student, name in users.items()
        if known[name] == arriving[name] == 1
        and name not in people.namesakes
        and "moodle" not in people.keys(student, assignment)
    }
