"""Choose among a student's notebooks for one lesson, and say when the chosen work came."""

from collections.abc import Sequence

from adaboost_course.i18n import _

from ..lms.intake import copy_number
from .choice import Basis, GradedTask, LessonChoice
from .contents import BROKEN
from .history import FileHistory, modules_for, newest
from .marks import MANUAL
from .record import File


class Attempts:
    def __init__(self, history: FileHistory, lesson: str) -> None:
        self._history, self._lesson = history, lesson
        self._answers = {
            file: each.lessons[lesson] for file, each in history.contents.items() if lesson in each.lessons
        }
        answered = [file for file, answers in self._answers.items() if answers.digests]
        self._own_notebooks = [file for file, answers in self._answers.items() if not answers.incidental]
        self._attempts = [file for file in answered if file in self._own_notebooks] or answered

    def _digests(self, file: File) -> dict[str, str]:
        return self._answers[file].digests

    def choose(self, tasks: Sequence[GradedTask]) -> LessonChoice:
        """Take the attempt that the instructor named, or else the latest. A blank counts if there is none."""
        candidates = self._attempts or self._own_notebooks
        latest = newest(
            self._history.hand_ins,
            lambda file: self._answers[file].identity if file in candidates else None,
            lambda file: len(self._digests(file)),
        )
        if named := [file for file in self._answers if self._lesson in file.chosen]:
            choice = self._counting(max(named, key=lambda file: file.chosen[self._lesson]), tasks)
            choice.notes.append(_("Your instructor chose this attempt."))
            self._hold_for(choice, latest[:1], _("{file} came after that choice was made."))
            return choice
        if not latest:
            return LessonChoice(self._lesson, tasks)
        counting, *together = latest
        choice = self._counting(counting, tasks)
        self._doubt_blanks(choice, counting)
        self._doubt_ties(choice, counting, together)
        if counting.maybe_mailed:
            unordered = [file for file in self._attempts if file.maybe_replaced and not file.was_there]
            self._hold_for(
                choice, unordered, _("{file} has other answers, and may be the one that was meant.")
            )
        return choice

    def _counting(self, file: File, tasks: Sequence[GradedTask]) -> LessonChoice:
        history, answers = self._history, self._answers[file]
        modules = {
            name: each
            for name, each in modules_for(file, history.hand_ins).items()
            if name in answers.modules
        }
        basis = Basis(file.content, {name: module.content for name, module in modules.items()})
        choice = LessonChoice(self._lesson, tasks, file, answers.digests, basis)
        parts = [self._dating(file)]
        for module in modules.values():
            parts.append(next(each for each in history.turn if each.content == module.content))
        times = (part.dated or part.time(history.zone) for part in parts)
        choice.time = file.dated or max(filter(None, times), default=None)
        choice.flagged_late = any(part.late for part in parts)
        choice.passed_over = {
            each.content for each in self._attempts if self._digests(each) != answers.digests
        }
        if (count := len({self._answers[each].identity for each in self._attempts})) > 1:
            name = f"{file.source}: {file.name}" if file.source else file.name
            choice.notes.append(
                _("Of {count} attempts, this one counts: {file}").format(count=count, file=name)
            )
        return choice

    def _dating(self, file: File) -> File:
        """Return the file that says when some answers came: the first that had them, or what a copy replaced."""
        first = next((each for each in self._attempts if self._digests(each) == self._digests(file)), file)
        if first.submitted or first.sequence or first.dated:
            return first
        turn, contents = self._history.turn, self._history.contents
        earlier = [each for each in turn if turn[each] < turn[first]]
        replaced = [
            each
            for each in earlier
            if each in self._attempts
            or (contents[each].kind == BROKEN and contents[each].may_be_for(self._lesson))
        ] or [each for each in earlier if each in self._own_notebooks]
        if not replaced:
            return first
        return self._dating(replaced[-1]) if replaced[-1] in self._attempts else replaced[-1]

    def _hold_for(self, choice: LessonChoice, files: Sequence[File], note: str) -> None:
        """Hold the total back until the instructor has seen any of these attempts that has other answers."""
        for file in files:
            if self._digests(file) != choice.answers and not choice.is_settled(file, self._history.record):
                choice.hold = MANUAL
                choice.notes.append(note.format(file=file.name))

    def _doubt_blanks(self, choice: LessonChoice, counting: File) -> None:
        """An exercise is not absent if the student answered it in another file."""
        record = self._history.record
        for task in choice.unanswered:
            if others := [file for file in self._answers if task.name in self._digests(file)]:
                text = _("{name} is answered in {file}, but not in the attempt that counts.")
                choice.notes.append(text.format(name=task.name, file=others[-1].name))
                choice.refer(others[-1], [task])
                if not (choice.is_settled(others[-1], record) and choice.is_settled(counting, record)):
                    choice.doubtful.add(task.name)

    def _doubt_ties(self, choice: LessonChoice, counting: File, together: Sequence[File]) -> None:
        """Of copies with equally many answers, only a copy number, or a second upload of a name, shows the later one."""
        for file in together:
            theirs = self._digests(file)
            differing = [
                task for task in choice.tasks if theirs.get(task.name) != choice.answers.get(task.name)
            ]
            if differing and len(theirs) == len(choice.answers) and not _is_earlier(file, counting):
                choice.refer(file, differing)
                choice.notes.append(
                    _("{file} has other answers, and may be the one that was meant.").format(file=file.name)
                )
                if not choice.is_settled(file, self._history.record):
                    choice.doubtful.update(task.name for task in differing)


def _is_earlier(file: File, other: File) -> bool:
    if file.name == other.name:
        return file.sequence < other.sequence
    return copy_number(file.name) < copy_number(other.name)
