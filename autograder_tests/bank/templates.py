"""Numeric templates: draw the numbers, evaluate the expressions and fill in the `<<gaps>>`."""

import ast
import math
import re
from collections.abc import Callable
from functools import cache
from itertools import combinations
from random import Random
from typing import Any

from adaboost_course.errors import CourseError
from adaboost_course.notebook.names import names_in

ATTEMPTS = 500
MAX_LIST = 1000
GAP = re.compile(r"<<(.+?)>>", re.DOTALL)


class Draw:
    """One set of numbers. Expressions reach arithmetic and the listed functions, and no attributes."""

    def __init__(self, rng: Random) -> None:
        from simpleeval import EvalWithCompoundTypes

        self.names: dict[str, Any] = {}
        self.results: list[float] = []
        self._evaluator = EvalWithCompoundTypes(functions=_mathematics() | _chance(rng), names=self.names)
        del self._evaluator.nodes[ast.Attribute]

    def evaluate(self, expression: str, convert: Callable[[Any], Any] = lambda value: value) -> Any:
        """Return an expression's value, or say why it has none."""
        try:
            return convert(self._evaluator.eval(expression, _parse(expression)))
        except Exception as error:  # the expression is the author's, so any failure is theirs to read
            raise CourseError(f"cannot work out `{expression}`: {error}") from None

    def fill(self, text: str) -> str:
        """Replace each `<<expression>>` by its value."""
        return GAP.sub(lambda gap: self.evaluate(gap[1], _show), text)


def draw(given: dict[str, str], require: str, results: list[str], tolerance: float, rng: Random) -> Draw:
    """Draw until `require` holds and no response could match two of `results`: the answer, then the slips."""
    numbers = Draw(rng)
    for _attempt in range(ATTEMPTS):
        for name, expression in given.items():
            numbers.names[name] = numbers.evaluate(expression)
        if not numbers.evaluate(require, bool):
            continue
        numbers.results = [numbers.evaluate(expression, _finite) for expression in results]
        if all(abs(a - b) > 2 * tolerance + 1e-9 for a, b in combinations(numbers.results, 2)):
            numbers.names["answer"] = numbers.results[0]
            return numbers
    raise CourseError(
        f"none of {ATTEMPTS} draws meets `require` with the answer and the slips over two tolerances apart"
    )


def as_written(given: dict[str, str], results: list[str]) -> Draw:
    """Work out `results` from numbers that were drawn before, whether or not they would be drawn today."""
    numbers = Draw(Random(0))
    for name, expression in given.items():
        numbers.names[name] = numbers.evaluate(expression)
    numbers.results = [numbers.evaluate(expression, _finite) for expression in results]
    numbers.names["answer"] = numbers.results[0]
    return numbers


def _names(expression: str) -> frozenset[str]:
    try:
        return names_in(compile(expression.strip(), "given", "eval")).reads
    except SyntaxError as error:
        raise CourseError(f"cannot work out `{expression}`: {error}") from None


def is_drawn(expression: str) -> bool:
    """Say whether an expression leaves something to chance."""
    return not _names(expression).isdisjoint(_chance(Random(0)))


def behind(text: str, given: dict[str, str]) -> set[str]:
    """Return the names in `given` that a text's gaps depend on."""
    needed = {name for gap in GAP.findall(text) for name in _names(gap)}
    for name, expression in reversed(given.items()):
        if name in needed:
            needed |= _names(expression)
    return needed & given.keys()


@cache
def _parse(expression: str) -> ast.AST:
    return ast.parse(expression.strip(), mode="eval").body


def _finite(value: Any) -> float:
    if not math.isfinite(value):
        raise ValueError(f"it comes to {value}")
    return float(value)


def _show(value: Any) -> str:
    """Write a number to at most four decimals, and a list with commas."""
    if isinstance(value, str):
        return value
    if isinstance(value, list | tuple):
        return ", ".join(map(_show, value))
    return f"{round(value, 4) + 0.0:.4f}".rstrip("0").rstrip(".")


def _chance(rng: Random) -> dict[str, Callable[..., Any]]:
    def between(low: float, high: float, step: float = 1) -> float:
        return round(low + step * rng.randint(0, math.floor((high - low) / step + 1e-9)), 10)

    def several(count: int, low: float, high: float, step: float = 1) -> list[float]:
        if count > MAX_LIST:
            raise ValueError(f"a list may hold at most {MAX_LIST} numbers")
        return [between(low, high, step) for _i in range(count)]

    return {
        "between": between,
        "several": several,
        "pick": lambda *values: rng.choice(values),
        "labels": lambda count: several(count, -1, 1, 2),
    }


@cache
def _mathematics() -> dict[str, Callable[..., Any]]:
    """Return everyday functions and those of adaboost_ref, taking and giving plain lists."""
    from inspect import getmembers, isfunction

    import numpy as np

    import adaboost_ref

    def on_lists(function: Callable[..., Any]) -> Callable[..., Any]:
        def call(*arguments: Any) -> Any:
            result = function(*(np.array(a) if isinstance(a, list) else a for a in arguments))
            return result.tolist() if isinstance(result, np.ndarray | np.generic) else result

        return call

    reference = {
        name: on_lists(function)
        for name, function in getmembers(adaboost_ref, isfunction)
        if function.__module__.startswith("adaboost_ref.")
    }
    everyday = (abs, len, max, min, round, sorted, sum, zip, math.ceil, math.exp, math.floor, math.log)
    return (
        reference
        | {f.__name__: f for f in (*everyday, math.prod, math.sqrt)}
        | {
            "dot": on_lists(np.dot),
            "signed": lambda values: ", ".join(f"{value:+g}" for value in values),
        }
    )
