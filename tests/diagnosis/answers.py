"""Answers typed into a notebook, and what the checker makes of them."""

import inspect
import json
import linecache
import textwrap
from dataclasses import replace
from functools import cache

import numpy as np

from adaboost_course.bundle.contents import as_record, as_spec
from adaboost_course.checking.attempt import attempt
from adaboost_ref import Stump
from autograder_tests.course import PUBLIC_SEED, lessons

EXERCISES = {e.name: (lesson, e) for lesson in lessons() for e in lesson.exercises if not e.prompt()}


@cache
def spec_of(name, seed=PUBLIC_SEED):
    lesson, exercise = EXERCISES[name]
    return lesson.spec(exercise, seed)


@cache
def bundled(name):
    """Return the exercise as it comes out of an assignment's data file."""
    spec = as_spec(name, json.loads(json.dumps(as_record(spec_of(name)))), {"Stump": Stump})
    return replace(spec, uses=spec_of(name).uses)


def notebook_with(name, cell):
    namespace = {"np": np, "Stump": Stump, **spec_of(name).uses}
    linecache.cache["<cell>"] = (len(cell), None, cell.splitlines(keepends=True), "<cell>")
    exec(compile(cell, "<cell>", "exec"), namespace)
    return namespace


def verdict_on(name, body, spec=None):
    parameters = ", ".join(inspect.signature(EXERCISES[name][1].answer).parameters)
    cell = f"def {name}({parameters}):\n{textwrap.indent(textwrap.dedent(body), '    ')}"
    return attempt(spec or spec_of(name), notebook_with(name, cell)[name])


def edited(body, *edits):
    for old, new in edits:
        assert body.count(old) == 1, old
        body = body.replace(old, new)
    return body
