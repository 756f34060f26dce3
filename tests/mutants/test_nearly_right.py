"""Answers near the line that the rule for rounding and guards draws, and the share of the marks that each gets."""

import numpy as np
import pytest

from adaboost_course.checking.attempt import attempt
from adaboost_course.checking.tolerance import close
from autograder_tests.course import SelfStudy

from .trial import SEEDS


def vote(error, guard=0.0):
    return 0.5 * np.log((1 - error + guard) / (error + guard))


@pytest.mark.parametrize(
    ("answer", "score"),
    [
        (lambda error: vote(error, 1e-7), 2),
        (lambda error: vote(np.clip(error, 1e-7, 1 - 1e-7)), 2),
        (lambda error: round(vote(error), 4), 2),
        (lambda error: vote(error, 1e-6), 1),
        (lambda error: vote(np.clip(error, 1e-6, 1 - 1e-6)), 1),
        (lambda error: vote(np.clip(error, 0.001, 0.999)), 1),
        (lambda error: round(vote(error), 3), 0),
    ],
)
def test_guards_and_rounding_in_a_vote(answer, score):
    for seed in SEEDS:
        assert attempt(SelfStudy("03", seed).task("learner_weight"), answer).score == score


def test_a_count_must_be_exact_however_large():
    assert close(50_000, 50_000.0)
    assert not close(50_000, 50_001)
    assert close(50_000.0, 50_001)


def test_a_cascade_may_subtract_whole_rows_and_copy_whole_tables():
    course = SelfStudy("13")
    spec = course.task("run_cascade")

    def feature(tables, pattern, top, left, height, width):
        pixels = np.diff(np.diff(tables, axis=1), axis=2)
        blocks = np.kron(pattern, np.ones((height, width)))
        return (pixels[:, top : top + len(blocks), left : left + len(blocks[0])] * blocks).sum(axis=(1, 2))

    def run_cascade(tables, stages):
        tables, passed = tables * 1.0, np.zeros(len(tables))
        for number, (features, stumps, alphas, bar) in enumerate(stages):
            X = np.column_stack([feature(tables[passed == number], *each) for each in features])
            passed[passed == number] += spec.uses["ensemble_scores"](X, stumps, alphas) >= bar
        return passed

    assert attempt(spec, run_cascade).status == "passed"
