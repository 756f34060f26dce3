"""Which attempt counts for each lesson, and what else a person must look at.

It is a function of the record alone, so repeating a command changes nothing.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime, tzinfo

import msgspec

from adaboost_course.i18n import _

from .contents import BROKEN, CODE, NOTEBOOK, PAPER, Answers, Contents
from .history import hand_ins, modules_of, newest
from .marks import MANUAL, UNREADABLE
from .record import File, StudentRecord, digest_of


@dataclass(frozen=True)
class GradedTask:
    """Something that carries points in a released notebook."""

    name: str
    points: float
    written: bool


class Basis(msgspec.Struct):
    """The work that a lesson's marks are for. Its values are the names of kept copies."""

    notebook: str = ""
    modules: dict[str, str] = {}
    beside: dict[str, list[str]] = {}  # by exercise: other files that may hold its answer

    @property
    def code(self) -> str:
        """Return what tells apart the work that would be run."""
        return digest_of(self.notebook, self.modules)


@dataclass
class LessonChoice:
    """What counts for one lesson."""

    lesson: str
    file: File | None = None
    answers: Mapping[str, str] = field(default_factory=dict)
    basis: Basis = field(default_factory=Basis)
    time: datetime | None = None
    flagged_late: bool = False
    beside: list[File] = field(default_factory=list)  # for a marker to open
    awaiting: dict[str, str] = field(default_factory=dict)  # exercises that only a person can mark, by status
    passed_over: set[str] = field(default_factory=set)  # the kept copies of attempts with other answers
    doubtful: set[str] = field(default_factory=set)  # exercises whose automatic mark a person must confirm
    hold: str = ""  # a status, if a file may be a better claim than the one that counts
    notes: list[str] = field(default_factory=list)

    def refer(self, file: File, exercises: Sequence[GradedTask]) -> None:
        """Note that a file other than the one that counts may hold the answers to some exercises."""
        if all(file.content != each.content or file.name != each.name for each in self.beside):
            self.beside.append(file)
        for exercise in exercises:
            if not file.was_there and not file.original:  # marks from before the record have seen those
                others = self.basis.beside.get(exercise.name, [])
                self.basis.beside[exercise.name] = sorted({*others, file.content or file.name})


class Submission:
    """One student's record, read. `contents` has what each file holds, by `key_of(file)`."""

    def __init__(
        self,
        record: StudentRecord,
        contents: Mapping[str, Contents],
        outline: Mapping[str, Sequence[GradedTask]],
        zone: tzinfo,
    ) -> None:
        self._record, self._contents, self._outline, self._zone = record, contents, outline, zone
        self._history = hand_ins(record, zone)
        self._files = [file for hand_in in self._history for file in hand_in.files]
        self._turns = {id(file): turn for turn, each in enumerate(self._history) for file in each.files}
        self._modules = modules_of(self._history)
        self.choices = {lesson: self._choose(lesson) for lesson in outline}
        self.notes: list[str] = []  # about files that belong to no lesson
        for file in self._unused():
            self._weigh_unused(file)

    def _of(self, file: File) -> Contents:
        return self._contents[key_of(file)]

    def _turn(self, file: File) -> int:
        return self._turns[id(file)]

    def _choose(self, lesson: str) -> LessonChoice:
        notebooks = [file for file in self._files if lesson in self._of(file).lessons]
        answers = {id(file): self._of(file).lessons[lesson] for file in notebooks}
        attempts = [file for file in notebooks if answers[id(file)].digests]
        attempts = [file for file in attempts if not answers[id(file)].incidental] or attempts
        blanks = [file for file in notebooks if not answers[id(file)].incidental]
        candidates = {id(file): answers[id(file)] for file in attempts or blanks}
        latest = newest(
            self._history,
            lambda file: candidates[id(file)].identity if id(file) in candidates else None,
            lambda file: len(candidates[id(file)].digests),
        )
        named = [file for file in notebooks if lesson in file.chosen]
        if not (latest or named):
            return LessonChoice(lesson)
        file = max(named, key=lambda each: each.chosen[lesson]) if named else latest[0]
        choice = self._counting(lesson, file, attempts)
        if len(count := {answers[id(each)].identity for each in attempts}) > 1:
            text = _("Of {count} attempts, this one counts: {file}")
            choice.notes.append(
                text.format(count=len(count), file=f"{file.source}: {file.name}".lstrip(": "))
            )
        choice.passed_over = {
            each.content for each in attempts if answers[id(each)].digests != choice.answers
        }
        if named:
            self._weigh_later_attempts(choice, latest)
        else:
            self._weigh_other_attempts(choice, attempts, latest)
        return choice

    def _counting(self, lesson: str, file: File, attempts: Sequence[File]) -> LessonChoice:
        """Return the choice of a file. Answers that came before are as early as when they first came."""
        answers = self._of(file).lessons[lesson]
        modules = {name: self._modules[name] for name in answers.modules}
        basis = Basis(file.content, {name: module.content for name, module in modules.items()})
        first = next(
            (each for each in attempts if self._answers(each, lesson).digests == answers.digests), file
        )
        parts = [self._dated(first, lesson, attempts)]
        parts += [next(f for f in self._files if f.content == module.content) for module in modules.values()]
        time = max(filter(None, (part.time(self._zone) for part in parts)), default=None)
        return LessonChoice(lesson, file, answers.digests, basis, time, any(part.late for part in parts))

    def _answers(self, file: File, lesson: str) -> Answers:
        return self._of(file).lessons[lesson]

    def _dated(self, file: File, lesson: str, attempts: Sequence[File]) -> File:
        """Return the file that dates an attempt. A copy with no time is as late as what it replaces."""
        if file.submitted or file.sequence:
            return file
        broken = [
            each for each in self._files if self._of(each).kind == BROKEN and lesson in self._scope(each)
        ]
        earlier = [each for each in (*attempts, *broken) if self._turn(each) < self._turn(file)]
        if not earlier:
            return file
        replaced = max(earlier, key=self._turn)
        if self._of(replaced).kind == BROKEN:
            return replaced
        same = self._answers(replaced, lesson).digests
        return self._dated(
            next(f for f in attempts if self._answers(f, lesson).digests == same), lesson, attempts
        )

    def _is_settled(self, file: File, choice: LessonChoice) -> bool:
        """Say whether the instructor has seen a file, and let the marks stand without it."""
        named = choice.file.chosen.get(choice.lesson) if choice.file else None
        return self._record.is_accepted(file.seen) or (named is not None and file.seen <= named)

    def _weigh_later_attempts(self, choice: LessonChoice, latest: Sequence[File]) -> None:
        choice.notes.append(_("Your instructor chose this attempt."))
        for file in latest[:1]:
            if self._answers(file, choice.lesson).digests != choice.answers and not self._is_settled(
                file, choice
            ):
                choice.hold = MANUAL
                choice.notes.append(_("{file} came after that choice was made.").format(file=file.name))

    def _weigh_other_attempts(
        self, choice: LessonChoice, attempts: Sequence[File], latest: Sequence[File]
    ) -> None:
        """An exercise is not absent if the student answered it in another file."""
        for exercise in self._outline[choice.lesson]:
            if exercise.name in choice.answers or not exercise.points:
                continue
            others = [
                file for file in attempts if exercise.name in self._answers(file, choice.lesson).digests
            ]
            if not others:
                continue
            other = others[-1]
            text = _("{name} is answered in {file}, but not in the attempt that counts.")
            choice.notes.append(text.format(name=exercise.name, file=other.name))
            choice.refer(other, [exercise])
            if not self._is_settled(other, choice) or not self._is_settled(latest[0], choice):
                choice.doubtful.add(exercise.name)

    def _unused(self) -> Iterator[File]:
        """Yield each file that is neither a notebook of this assignment, nor a part or a print of one."""
        used = {
            name for file in self._files for each in self._of(file).lessons.values() for name in each.modules
        }
        seen = set()
        for file in self._files:
            contents = self._of(file)
            if key_of(file) in seen or contents.lessons.keys() & self._outline.keys():
                continue
            seen.add(key_of(file))
            if contents.kind == CODE and (
                (file.suffix == ".py" and file.stem in used) or self._is_print(file)
            ):
                continue
            if contents.kind != NOTEBOOK or contents.lessons:
                yield file

    def _is_print(self, file: File) -> bool:
        """Say whether a file is named like an answered notebook that came with it."""
        return any(
            each.stem == file.stem.removesuffix(".ipynb")
            and any(a.digests for a in self._of(each).lessons.values())
            for each in self._history[self._turn(file)].files
        )

    def _scope(self, file: File) -> list[str]:
        """Return the lessons that an unusable file may be for."""
        contents = self._of(file)
        if contents.kind == NOTEBOOK:
            return []
        return [lesson for lesson in self._outline if lesson in contents.about] or list(self._outline)

    def _weigh_unused(self, file: File) -> None:
        contents, choices = self._of(file), [self.choices[lesson] for lesson in self._scope(file)]
        if not choices:
            self.notes.append(_("{file} is not a notebook of this assignment.").format(file=file.name))
            return
        derivations = [
            (choice, self._written(choice)) for choice in choices if choice.file and self._written(choice)
        ]
        if contents.kind == PAPER and derivations:
            for choice, written in derivations:
                choice.refer(file, written)
                choice.awaiting |= {exercise.name: MANUAL for exercise in written}
                choice.notes.append(
                    _("{file} may hold a written answer, so a person reads it.").format(file=file.name)
                )
            return
        weighed = [self._weigh_against(choice, file) for choice in choices]
        if not any(weighed) and not any(self._replaces(choice, file) for choice in choices):
            self.notes.append(_("{file} was not used: every exercise has an answer.").format(file=file.name))

    def _written(self, choice: LessonChoice) -> list[GradedTask]:
        return [exercise for exercise in self._outline[choice.lesson] if exercise.written and exercise.points]

    def _replaces(self, choice: LessonChoice, file: File) -> bool:
        """Say whether a lesson's attempt came after an unusable file, and takes its place."""
        contents = self._of(file)
        is_later = bool(choice.file and choice.answers and self._turn(choice.file) > self._turn(file))
        return is_later and (contents.kind == BROKEN or (contents.kind == CODE and bool(contents.about)))

    def _weigh_against(self, choice: LessonChoice, file: File) -> bool:
        """Hold back whatever an unusable file may answer in one lesson. Return whether it bears on the lesson."""
        if self._replaces(choice, file):
            return False
        contents, exercises = self._of(file), self._outline[choice.lesson]
        unanswered = [each for each in exercises if each.name not in choice.answers and each.points]
        may_be_later = False
        if choice.file and choice.answers and contents.kind != PAPER:
            together = self._turn(file) == self._turn(choice.file)
            is_copy = contents.kind == BROKEN and choice.lesson in contents.about
            may_be_later = self._turn(file) > self._turn(choice.file) or (together and is_copy)
        written = self._written(choice) if contents.kind == CODE and not contents.about else []
        if not (unanswered or may_be_later or written):
            return False
        choice.refer(file, [*unanswered, *written])
        choice.notes.append(
            contents.problem or _("{file} cannot be graded automatically.").format(file=file.name)
        )
        if not choice.file:
            choice.time, choice.flagged_late = file.time(self._zone) or choice.time, file.late
        if not self._is_settled(file, choice):
            choice.awaiting = {each.name: UNREADABLE for each in unanswered} | choice.awaiting
            if may_be_later:
                choice.hold = UNREADABLE
        return True


def key_of(file: File) -> str:
    """Return what tells apart files whose contents may differ. The name of an unusable one says what it is for."""
    return f"{file.content} {file.name}"
