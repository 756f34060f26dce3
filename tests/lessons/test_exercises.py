"""Every blank fails, every mistake is named as itself, and every right answer passes, as typed in a cell."""

import dataclasses
import json
import re
from functools import cache

import numpy as np
import pytest

from adaboost_course.checking.attempt import attempt
from adaboost_course.checking.calling import call
from adaboost_course.checking.codec import decode, encode
from adaboost_course.checking.explain import explain
from adaboost_course.checking.plain import alike, plain
from autograder_tests.course import PUBLIC_SEED, lessons
from autograder_tests.sources import closure, rewritten

SEEDS = [PUBLIC_SEED, *range(9)]
ALL = [(lesson, exercise) for lesson in lessons() for exercise in lesson.exercises]
CODE = [(lesson, exercise) for lesson, exercise in ALL if not exercise.prompt()]


def each(pairs):
    ids = [f"{lesson.id[:2]}-{exercise.name}" for lesson, exercise in pairs]
    return pytest.mark.parametrize(("lesson", "exercise"), pairs, ids=ids)


@cache
def spec_of(lesson, exercise, seed):
    return lesson.spec(exercise, seed)


def typed(lesson, exercise, cell):
    """Return the function that a cell defines, in a notebook that has only run its set-up cell."""
    namespace = {"np": np} | {function.__name__: function for function in lesson.earlier}
    exec(cell, namespace)
    return namespace[exercise.name]


def visible_data_only(exercise, spec):
    """Return the exercise as an assignment's bundle has it: examples and patterns, but no functions."""
    cases = [dataclasses.replace(case, complain=None) for case in spec.cases if not case.hidden]
    mistakes = [dataclasses.replace(mistake, fits=None) for mistake in spec.mistakes]
    return dataclasses.replace(spec, cases=cases, mistakes=mistakes, specialist=None, imitate=None)


def test_names_are_unique():
    names = [task.name for lesson in lessons() for task in lesson.tasks]
    assert len(names) == len(set(names))


@each(ALL)
def test_the_answer_passes_and_the_blank_fails(lesson, exercise):
    spec = spec_of(lesson, exercise, PUBLIC_SEED)
    assert attempt(spec, typed(lesson, exercise, exercise.cell())).score == exercise.points
    blank = re.sub(r"### BEGIN.*### END SOLUTION", "raise NotImplementedError()", exercise.cell(), flags=re.S)
    verdict = attempt(spec, typed(lesson, exercise, blank))
    assert (verdict.status, verdict.score) == ("unanswered", 0)


@each(CODE)
def test_it_is_fully_declared(lesson, exercise):
    assert len(exercise.hints) == 3
    assert len(exercise.mistakes) >= 2
    assert len(exercise.right_answers) >= 2
    assert len({mistake.function.__name__ for mistake in exercise.mistakes}) == len(exercise.mistakes)
    given = closure([*lesson.earlier, *exercise.uses])
    assert not {exercise.answer, *exercise.given_away_by} & set(given)
    before = [other.answer for other in lesson.exercises[: lesson.exercises.index(exercise)]]
    assert set(exercise.uses) <= set(before)


@each(CODE)
def test_cases_are_data_and_follow_the_seed(lesson, exercise):
    def inputs(seed):
        return [plain(case.args) for case in spec_of(lesson, exercise, seed).cases if case.hidden]

    for case in spec_of(lesson, exercise, PUBLIC_SEED).cases:
        args, accepted = decode(json.loads(json.dumps(encode([case.args, case.accepted]))))
        outcome = call(exercise.answer, args)
        assert alike(accepted, outcome.value, exercise.tolerance)
        assert not outcome.changed
    assert inputs(0) != inputs(1)


@each(CODE)
def test_right_answers_pass_on_every_seed(lesson, exercise):
    specs = [spec_of(lesson, exercise, seed) for seed in SEEDS]
    for right in (exercise.answer, *exercise.right_answers):
        function = typed(lesson, exercise, rewritten(exercise.answer, right))
        for spec in [*specs, visible_data_only(exercise, specs[0])]:
            verdict = attempt(spec, function)
            assert verdict.status == "passed", (
                f"{right.__name__}\n{explain(verdict, show_hidden=True).text()}"
            )


@each(CODE)
def test_each_mistake_is_caught_and_named_as_itself(lesson, exercise):
    specs = {f"seed {seed}": spec_of(lesson, exercise, seed) for seed in SEEDS[:3]}
    specs["the examples alone"] = visible_data_only(exercise, specs[f"seed {PUBLIC_SEED}"])
    for mistake in exercise.mistakes:
        function = typed(lesson, exercise, rewritten(exercise.answer, mistake.function))
        for label, spec in specs.items():
            verdict = attempt(spec, function)
            assert verdict.mistake_id == mistake.function.__name__, (
                f"{label}: {len(verdict.failures)} cases fail"
            )
            assert verdict.score <= exercise.points / 2


@each(CODE)
def test_memorising_the_examples_earns_nothing(lesson, exercise):
    for seed in SEEDS:
        spec = spec_of(lesson, exercise, seed)
        table = {repr(plain(list(c.args.values()))): c.expected for c in spec.cases if not c.hidden}

        def lookup(*args, table=table, spec=spec):
            return table.get(repr(plain(list(args))), spec.cases[0].expected)

        assert attempt(spec, lookup).status == "failed"
