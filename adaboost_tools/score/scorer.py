"""From a notebook to its result.

    with best_launcher() as launcher:
        scorer = Scorer(launcher, Handouts(), self_study_tasks)
        notebook = read_notebook(data)
        result = scorer.score(notebook, scorer.handouts.recognise(notebook))

Reports and notes are in the language in force.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import cache

from adaboost_course.checking.explain import explain
from adaboost_course.checking.spec import Spec, Written
from adaboost_course.checking.verdict import SLIPS
from adaboost_course.i18n import _
from autograder_tests.course import SelfStudy

from ..sandbox import limits
from ..sandbox.processes import Launcher
from .handouts import Handout, Handouts
from .program import Program
from .reading import Notebook
from .records import ExerciseResult, LessonResult, Task
from .runner import Paper, Run
from .written import written_cells, written_text


def self_study_tasks(lesson: str) -> list[Task]:
    """Return a lesson's exercises, with the public hidden cases."""
    course = SelfStudy(lesson)
    return [task for each in course.lesson.tasks if (task := course.task(each.name))]


class Scorer:
    """Scores notebooks against `tasks(lesson)`. Only with `show_hidden` may a report quote a hidden case."""

    def __init__(
        self,
        launcher: Launcher,
        handouts: Handouts,
        tasks: Callable[[str], Sequence[Task]],
        *,
        show_hidden: bool = False,
    ) -> None:
        self.launcher, self.handouts, self.show_hidden = launcher, handouts, show_hidden
        self.tasks = cache(tasks)
        self._papers: dict[tuple[str, str], Paper] = {}

    def score(
        self, notebook: Notebook, handout: Handout, modules: Callable[[str], str | None] = lambda name: None
    ) -> LessonResult:
        """Score a notebook. `modules(name)` returns the text of a Python file of the student's, if any."""
        editions = self.handouts.of(handout.lesson)
        program = Program(notebook.cells, editions)
        if notebook.size > limits.STORED_OUTPUT_BYTES:
            program.note(_("The file is very large. The output saved in it was ignored."))
        run = Run(self.launcher, program, _imported(program, modules))
        exercises = []
        for task in self.tasks(handout.lesson):
            if isinstance(task, Spec):
                paper = self._papers.setdefault((handout.lesson, task.name), Paper(task))
                exercises.append(self._automatic(run, paper))
            else:
                exercises.append(_written(task, notebook, handout, editions))
        run.finish()
        return LessonResult(handout.lesson, "graded", exercises, notes=program.notes, stalled=run.stalled)

    def _automatic(self, run: Run, paper: Paper) -> ExerciseResult:
        verdict, spec = run.verdict(paper), paper.spec
        line = run.program.definition(spec.name)
        if verdict.status == "unanswered" and line and line.step.kind == "import":
            text = _(
                "Cell {cell} imports {name} from a module that the grader does not have. Write it in the notebook."
            )
            run.program.note(text.format(cell=line.cell, name=spec.name))
        return ExerciseResult(
            spec.name,
            float(spec.points),
            verdict.score,
            verdict.status,
            mistake=verdict.mistake_id,
            mistake_title=verdict.mistake.title
            if verdict.mistake
            else SLIPS.get(verdict.mistake_id or "", ""),
            report=explain(verdict, show_hidden=self.show_hidden),
            answer=run.program.cells[line.cell - 1].source if line and line.cell else "",
        )


def _written(
    task: Written, notebook: Notebook, handout: Handout, editions: Sequence[Handout]
) -> ExerciseResult:
    """Score a blank 0. An instructor's task cell has no blank, so a person always looks at it."""
    text = written_text(written_cells(task.name, notebook.cells, handout, editions))
    is_task = any(cell.grade_id == task.name and not cell.solution for cell in editions[0].cells)
    score, status = (None, "manual") if text or is_task else (0.0, "unanswered")
    return ExerciseResult(task.name, float(task.points), score, status, written=True, answer=text)


def _imported(program: Program, modules: Callable[[str], str | None]) -> Mapping[str, str]:
    names = {name for line in program.lines for name in line.step.imports if name.isidentifier()}
    return {name: text for name in sorted(names) if (text := modules(name)) is not None}
