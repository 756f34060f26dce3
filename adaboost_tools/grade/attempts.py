"""Choose, among a student's files, the one that counts for each lesson."""

import hashlib
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from adaboost_course.errors import CourseError
from adaboost_course.i18n import _

from ..lms.intake import Candidate, Student
from ..score.handouts import Handout, Handouts
from ..score.reading import Notebook, read_notebook


@dataclass
class Attempt:
    """A notebook that was recognised."""

    file: Candidate
    notebook: Notebook
    handout: Handout
    digest: str


@dataclass
class Sorted:
    """A student's files, by lesson."""

    latest: dict[str, Attempt] = field(default_factory=dict)
    counts: Counter[str] = field(default_factory=Counter)
    unreadable: list[tuple[str, Candidate, str]] = field(default_factory=list)  # lesson or "", file, why
    notes: list[str] = field(default_factory=list)

    def add(self, attempt: Attempt) -> None:
        """Let a later attempt count, unless it is just the blank that a workspace keeps beside the work."""
        lesson = attempt.handout.lesson
        earlier = self.latest.get(lesson)
        spare = earlier and (attempt.handout.lang != earlier.handout.lang or ".new-" in attempt.file.name)
        if not (spare and attempt.handout.is_all_of(attempt.notebook)):
            self.latest[lesson] = attempt
            self.counts[lesson] += 1

    def problems(self, lesson: str) -> list[tuple[Candidate, str]]:
        """Return the unreadable files that may have been a later attempt at a lesson than any other."""
        after = self.latest[lesson].file.attempt if lesson in self.latest else 0
        return [(f, why) for guess, f, why in self.unreadable if guess == lesson and f.attempt > after]

    def lesson_notes(self, lesson: str) -> list[str]:
        notes = [why for _file, why in self.problems(lesson)[-3:]]
        if lesson in self.latest and (notes or self.counts[lesson] > 1):
            text = _("Of {count} attempts, the latest that can be read counts: {file}")
            count = self.counts[lesson] + len(self.problems(lesson))
            notes.append(text.format(count=count, file=self.latest[lesson].file.name))
        return notes


def sort_files(student: Student, handouts: Handouts, lessons: Sequence[str]) -> Sorted:
    """Read and recognise each file, earliest first."""
    found = Sorted()
    for file in student.files:
        data, prefix = b"", ""
        try:
            data = file.read()
            prefix = f"{file.name}: "
            notebook = read_notebook(data)
            handout = handouts.recognise(notebook)
            if handout is None and handouts.guess(file.name):
                raise CourseError(_("The notebook is not a lesson of this course."))
        except CourseError as error:
            guess = handouts.guess(file.name, data)
            found.unreadable.append((guess, file, f"{prefix}{error}"))
            continue
        if handout and handout.lesson in lessons:
            found.add(Attempt(file, notebook, handout, hashlib.sha256(data).hexdigest()))
        else:
            found.notes.append(_("{file} is not a notebook of this assignment.").format(file=file.name))
    for lesson in lessons:  # a file that might be anything is held against the lessons that have no notebook
        if lesson not in found.latest:
            found.unreadable += [(lesson, file, why) for guess, file, why in found.unreadable if not guess]
    found.notes += [why for guess, _file, why in found.unreadable if guess not in lessons]
    if not student.files and student.other_files:
        found.notes.append(
            _("No notebook among: {files}").format(files=", ".join(f.name for f in student.other_files[:5]))
        )
    return found
