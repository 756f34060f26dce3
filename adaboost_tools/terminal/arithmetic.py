"""A pocket calculator for numeric answers."""

import ast
import math
import operator
import unicodedata

from simpleeval import InvalidExpression, SimpleEval

from adaboost_course.checking.responses import MAX_RESPONSE

FUNCTIONS = {"ln": math.log, "log": math.log, "exp": math.exp, "sqrt": math.sqrt}
OPERATORS = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.Pow: math.pow,  # overflows at once, where a power of whole numbers could take minutes
    ast.USub: operator.neg,
    ast.UAdd: operator.pos,
}
NODES = (ast.Constant, ast.Name, ast.UnaryOp, ast.BinOp, ast.Call)


def worked_out(text: str) -> float | None:
    """Return the value of a formula such as `0.5 * ln(0.8 / 0.2)`, or None if it has none."""
    # Widening would turn 2² into 22.
    if len(text) > MAX_RESPONSE or any(c in "'\"" or unicodedata.category(c) == "No" for c in text):
        return None
    formula = (
        unicodedata.normalize("NFKC", text).lower().replace("^", "**").translate(str.maketrans("×−", "*-"))
    )
    calculator = SimpleEval(OPERATORS, FUNCTIONS, {"e": math.e})
    calculator.nodes = {node: calculator.nodes[node] for node in NODES}
    try:
        value = float(calculator.eval(formula, ast.parse(formula, mode="eval").body))
    except (ArithmeticError, InvalidExpression, SyntaxError, TypeError, ValueError):
        return None
    return value if math.isfinite(value) else None
