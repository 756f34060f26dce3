"""Run a notebook's answers on their cases. Each exercise gets a process and a scratch folder of its own."""

import json
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from adaboost_course.checking import codec
from adaboost_course.checking.calling import TIMEOUT, Outcome
from adaboost_course.checking.spec import Spec
from adaboost_course.checking.verdict import Verdict, judge
from adaboost_course.i18n import N_, _
from autograder_tests.sources import module_text

from ..sandbox import limits, watch
from ..sandbox.child import LIBRARIES
from ..sandbox.processes import Child, Launcher, Stopped
from .program import Line, Program, needed_by
from .replies import as_outcome, as_ran

REASONS = {
    watch.CPU: N_("ran for too long"),
    watch.WAITING: N_("waited for too long"),
    watch.MEMORY: N_("asked for more than the limit of 1 GB of memory"),
    watch.DISK: N_("wrote too much to disk"),
    watch.THREADS: N_("started too many threads"),
    watch.ENDED: N_("ended Python, or returned far too much"),
}


def _json(value: object) -> bytes:
    return json.dumps(value).encode("ascii")


@dataclass
class Paper:
    """An exercise, with what is sent to a student's process: inputs, and the functions that it uses."""

    spec: Spec

    @cached_property
    def source(self) -> str:
        return module_text(self.spec.uses.values())

    @cached_property
    def batches(self) -> list[tuple[list[int], bytes]]:
        """Return the visible cases, then the hidden. No hidden input can reach a visible case's output."""
        batches = []
        for hidden in (False, True):
            chosen = [i for i, case in enumerate(self.spec.cases) if case.hidden == hidden]
            cases = [codec.encode(self.spec.cases[i].args) for i in chosen]
            batches.append((chosen, _json(["attempt", {"name": self.spec.name, "cases": cases}])))
        return batches


class Run:
    """One notebook being scored. `modules` are the student's own Python files, by name."""

    def __init__(self, launcher: Launcher, program: Program, modules: Mapping[str, str]) -> None:
        self.launcher, self.program, self.modules = launcher, program, modules
        self.stalled = False
        self._tried: set[Line] = set()
        self._dropped: set[Line] = set()  # never run again
        self._set_aside: set[Line] = set()  # run again only for an answer that depends on them
        self._scratch_seconds = 0.0
        self._needed_seconds = 0.0  # lost to needed statements that had to be stopped

    def verdict(self, paper: Paper) -> Verdict:
        """Judge an answer as it stood at its check, or else with any helpers that come further down."""
        spec, everything = paper.spec, self.program.lines
        lines = self.program.until_checked(spec.name)
        verdict = judge(spec, self._outcomes(paper, lines))
        if verdict.status in ("failed", "partial", "unanswered"):
            later = needed_by([spec.name], everything, spec.uses).difference(lines)
            if any(not line.optional for line in later):
                second = judge(spec, self._outcomes(paper, everything))
                return second if second.score > verdict.score else verdict
        return verdict

    def finish(self) -> None:
        """Run the student's cells below the last exercise, for the sake of the notes on them."""
        if set(self._chosen(self.program.lines, ())) - self._tried:
            self._outcomes(Paper(Spec("", 0, ())), self.program.lines)

    def _chosen(self, lines: Sequence[Line], needed: Collection[Line]) -> list[Line]:
        spent = self._scratch_seconds > limits.ALL_SCRATCH_SECONDS
        wanted = (
            line
            for line in lines
            if line in needed or not (line.optional or spent or line in self._set_aside)
        )
        return [line for line in wanted if line not in self._dropped]

    def _outcomes(self, paper: Paper, lines: Sequence[Line]) -> list[Outcome]:
        spec = paper.spec
        needed = needed_by([spec.name], lines, spec.uses)
        libraries = sorted(LIBRARIES.keys() & {name for line in needed for name in line.step.imports})
        while self._needed_seconds < 4 * limits.NEEDED_SECONDS:
            with self.launcher.child(libraries) as child:
                child.send(_json({"source": paper.source, "uses": list(spec.uses), "modules": self.modules}))
                if self._prepare(child, self._chosen(lines, needed), needed):
                    return self._attempt(child, paper)
        return [Outcome(error=TIMEOUT)] * len(spec.cases)

    def _prepare(self, child: Child, lines: Sequence[Line], needed: Collection[Line]) -> bool:
        """Run the statements. If one has to be left out, return False: the process may bear its marks."""
        files = set()
        for line in lines:
            step, vital = line.step, line in needed
            patient = vital and self._needed_seconds < 2 * limits.NEEDED_SECONDS
            seconds = limits.NEEDED_SECONDS if patient else limits.SCRATCH_SECONDS
            text = "" if step.file in files else step.text
            files.add(step.file)
            self._tried.add(line)
            child.watch.allow(seconds)
            child.send(_json(["run", {"code": step.code, "file": step.file, "text": text}]))
            try:
                ran = as_ran(child.receive())
            except Stopped:
                return self._drop(line, child.watch.reason, vital, seconds)
            self._note_excess(_("Cell {cell}").format(cell=line.cell), ran.characters)
            if reason := watch.MEMORY if ran.out_of_memory else step.kind == "other" and child.watch.excess():
                return self._drop(line, reason, vital, seconds)
            if not vital and ran.seconds > limits.REPEATED_SECONDS:
                self._set_aside.add(line)
                self._scratch_seconds += ran.seconds
                return False
        return True

    def _drop(self, line: Line, reason: str, vital: bool, allowed: float) -> bool:
        lost = allowed if reason in (watch.CPU, watch.WAITING) else allowed / 10
        if vital:
            self._dropped.add(line)
            self._needed_seconds += lost
            self.stalled |= reason == watch.WAITING
        else:
            self._set_aside.add(line)
            self._scratch_seconds += lost
        text = _("Line {line} of cell {cell} {reason}, so it was left out.")
        self.program.note(text.format(line=line.step.line, cell=line.cell, reason=_(REASONS[reason])))
        return False

    def _note_excess(self, what: str, characters: int) -> None:
        if characters > limits.OUTPUT_CHARACTERS:
            self.program.note(_("{what} printed too much; the output was cut short.").format(what=what))

    def _attempt(self, child: Child, paper: Paper) -> list[Outcome]:
        spec, outcomes, rest = paper.spec, {}, Outcome(error=TIMEOUT)
        child.watch.allow(spec.seconds)
        try:
            for chosen, request in paper.batches:
                child.send(request)
                for index in chosen:
                    outcomes[index] = as_outcome(child.receive())
        except Stopped:
            reason = child.watch.reason
            self.stalled |= reason == watch.WAITING
            self._note_stop(spec.name, reason)
            if reason not in (watch.CPU, watch.WAITING):
                rest = Outcome(error="Stopped", message=_(REASONS[reason]))
        if any(outcome.error == "MemoryError" for outcome in outcomes.values()):
            self._note_stop(spec.name, watch.MEMORY)
        self._note_excess(spec.name, sum(outcome.characters for outcome in outcomes.values()))
        return [outcomes.get(index, rest) for index in range(len(spec.cases))]

    def _note_stop(self, name: str, reason: str) -> None:
        self.program.note(
            _("{name} {reason}, so it was stopped.").format(name=name, reason=_(REASONS[reason]))
        )
