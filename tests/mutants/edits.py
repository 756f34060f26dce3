"""Make every small mechanical change to an answer's source, one at a time."""

import ast
import copy
from collections.abc import Iterator
from typing import Any, NamedTuple

from adaboost_course.checking.tolerance import GUARD

OPERATORS: dict[type, list[type]] = {
    ast.Add: [ast.Sub, ast.Mult],
    ast.Sub: [ast.Add],
    ast.Mult: [ast.Div, ast.Add],
    ast.Div: [ast.Mult, ast.FloorDiv],
    ast.FloorDiv: [ast.Div, ast.Mod],
    ast.Mod: [ast.FloorDiv],
    ast.Pow: [ast.Mult],
    ast.MatMult: [ast.Mult],
    ast.BitAnd: [ast.BitOr],
    ast.BitOr: [ast.BitAnd],
    ast.And: [ast.Or],
    ast.Or: [ast.And],
    ast.Lt: [ast.LtE, ast.Gt, ast.NotEq],
    ast.LtE: [ast.Lt, ast.GtE, ast.Eq],
    ast.Gt: [ast.GtE, ast.Lt, ast.NotEq],
    ast.GtE: [ast.Gt, ast.LtE, ast.Eq],
    ast.Eq: [ast.NotEq, ast.LtE, ast.GtE],
    ast.NotEq: [ast.Eq, ast.Lt, ast.Gt],
}
CONFUSED = (
    "min max, minimum maximum, argmin argmax, any all, floor ceil round, sum mean, sum max, mean median, sum prod, "
    "cumsum cumprod, log log2, log log1p, exp exp2, sinh cosh, tanh arctanh, sqrt square, zeros ones, "
    "zeros_like ones_like, sort argsort, sort unique, int round, comb perm, greater greater_equal, left right"
)
GROUPS = [group.split() for group in CONFUSED.split(", ")]
SYMMETRIC = ("min", "max", "np.minimum", "np.maximum", "np.multiply", "np.not_equal")
# What a loop may run over in place of all its items.
SHORTENED = ("[*{}][1:]", "[*{}][:-1]", "[*{}][::-1]", "[*{}][:2]", "[*{}][:10]")
# Assumptions about an argument that hold for tame inputs. Each replaces it before the answer's first line.
TAMED_NUMBER = (
    "abs({0})",
    "round({0}, 2)",
    "min({0}, 10)",
    "max({0}, -10)",
    "max({0}, 0.001)",
    "min({0}, 0.999)",
)
TAMED_ARRAY = (
    "np.abs({0})",
    "np.round({0}, 2)",
    "np.clip({0}, -10, 10)",
    "np.clip({0}, 0.001, 0.999)",
    "np.sort({0}, axis=0)",
    "{0} / {0}.sum()",
    "{0}[:20]",
    "{0}[:, :5]",
)
TAMED = {"float": TAMED_NUMBER, "int": ("min({0}, 10)", "max({0}, 2)"), "np.ndarray": TAMED_ARRAY}


class Mutant(NamedTuple):
    """An answer with one change."""

    change: str
    source: str


def _expression(text: str) -> ast.expr:
    return ast.parse(text, mode="eval").body


def _with(node: Any, **fields: Any) -> Any:
    changed = copy.copy(node)
    vars(changed).update(fields)
    return changed


def _confused_with(name: str) -> list[str]:
    return [other for group in GROUPS if name in group for other in group if other != name]


def _constants(value: Any) -> list[Any]:
    if isinstance(value, bool):
        return [not value]
    if isinstance(value, int):
        return [value + 1, value - 1]
    if isinstance(value, float):
        return [1e-3] if 0 < value < 1e-6 else [value + 1, value / 2, value * 0.98]
    return _confused_with(value) if isinstance(value, str) else []


def _operations(node: ast.AST) -> Iterator[ast.AST]:
    if isinstance(node, ast.BinOp | ast.BoolOp | ast.AugAssign):
        yield from (_with(node, op=op()) for op in OPERATORS.get(type(node.op), []))
    match node:
        case ast.BinOp(left, op, right):
            yield from (left, right)
            if isinstance(op, ast.Sub | ast.Div | ast.Pow):
                yield _with(node, left=right, right=left)
        case ast.BoolOp(_, values):
            yield from values
        case ast.UnaryOp(_, operand):
            yield operand
        case ast.Compare(_, ops):
            for i, old in enumerate(ops):
                yield from (
                    _with(node, ops=[*ops[:i], op(), *ops[i + 1 :]]) for op in OPERATORS.get(type(old), [])
                )
        case ast.IfExp(_, body, orelse):
            yield from (body, orelse)


def _values(node: ast.AST) -> Iterator[ast.AST]:
    match node:
        case ast.Constant(value):
            yield from (_expression(repr(other)) for other in _constants(value))
        case ast.Attribute(value, "T"):
            yield value
        case ast.Attribute(_, "inf"):
            yield ast.Constant(100.0)
        case ast.Slice(lower, upper, step):
            yield _with(node, lower=None if lower else ast.Constant(1))
            yield _with(node, upper=None if upper else _expression("-1"))
            if step:
                yield _with(node, step=None)


def _calls(node: ast.AST) -> Iterator[ast.AST]:
    if not isinstance(node, ast.Call):
        return
    match node.func:
        case ast.Name("range"):
            for i, bound in enumerate(node.args):
                for shift in ("+ 1", "- 1"):
                    moved = _expression(f"({ast.unparse(bound)}) {shift}")
                    yield _with(node, args=[*node.args[:i], moved, *node.args[i + 1 :]])
        case ast.Name(name):
            yield from (_with(node, func=ast.Name(other)) for other in _confused_with(name))
        case ast.Attribute(owner, name):
            yield from (_with(node, func=ast.Attribute(owner, other)) for other in _confused_with(name))
            if not node.args:
                yield owner
    # Dropping a conversion between equal values changes nothing, and would only lengthen the reading.
    if node.args and ast.unparse(node.func) not in ("float", "list", "np.array", "np.asarray"):
        yield node.args[0]
    if len(node.args) >= 2 and ast.unparse(node.func) not in SYMMETRIC:
        yield _with(node, args=[*node.args[:-2], node.args[-1], node.args[-2]])
    for keyword in node.keywords:
        if keyword.arg != "strict":
            yield _with(node, keywords=[other for other in node.keywords if other is not keyword])


def _statements(node: ast.AST) -> Iterator[ast.AST]:
    if isinstance(node, ast.Assign | ast.AugAssign | ast.Expr | ast.If | ast.For | ast.While | ast.Continue):
        yield ast.Pass()
    if isinstance(node, ast.For | ast.comprehension):
        yield from (
            _with(node, iter=_expression(form.format(f"({ast.unparse(node.iter)})"))) for form in SHORTENED
        )
    match node:
        case ast.AugAssign(target, _, value):
            yield ast.Assign([target], value, lineno=0)
        case ast.Break():
            yield from (ast.Continue(), ast.Pass())
        case ast.Continue():
            yield ast.Break()
        case ast.If():
            yield _with(node, test=ast.Constant(True))
            yield _with(node, body=[*node.body, ast.Break()])
        case ast.For() | ast.While():
            yield _with(node, body=[*node.body, ast.Break()])
        case ast.comprehension(ifs=[_, *_]):
            yield _with(node, ifs=[])


def _is_inert(node: ast.AST) -> bool:
    """Say whether a node only talks or checks: a docstring, a print, a warning, zip's `strict`."""
    if isinstance(node, ast.keyword):
        return node.arg == "strict"
    talks = isinstance(node, ast.Expr) and ast.unparse(node).startswith(("print(", "warnings.", "'", '"'))
    return talks or isinstance(node, ast.arguments)


def _brief(node: ast.AST) -> str:
    return " ".join(ast.unparse(node).split())


def _variants(node: ast.AST) -> Iterator[tuple[str, ast.AST]]:
    """Yield each description of one change inside this node, with the changed node."""
    if _is_inert(node):
        return
    for kind in (_operations, _values, _calls, _statements):
        yield from (("", changed) for changed in kind(node))
    for name, value in ast.iter_fields(node):
        if name in ("returns", "annotation"):
            continue
        children = value if isinstance(value, list) else [value]
        for i, child in enumerate(children):
            if not isinstance(child, ast.AST):
                continue
            for change, new in _variants(child):
                replaced = [*children[:i], new, *children[i + 1 :]] if isinstance(value, list) else new
                if not change and not isinstance(child, ast.Constant | ast.Slice):
                    change = f"{_brief(child)}  ->  {_brief(new)}"
                yield change, _with(node, **{name: replaced})


def _tamed(function: ast.FunctionDef) -> Iterator[tuple[str, ast.AST]]:
    for parameter in function.args.args:
        kind = ast.unparse(parameter.annotation).split(" | ")[0] if parameter.annotation else ""
        for form in TAMED.get(kind, ()):
            line = f"{parameter.arg} = {form.format(parameter.arg)}"
            yield f"first {line}", _with(function, body=[*ast.parse(line).body, *function.body])


def mutants(source: str, *, tame_arguments: bool = False) -> Iterator[Mutant]:
    """Yield the distinct mutants of a function that compile."""
    function = ast.parse(source).body[0]
    assert isinstance(function, ast.FunctionDef)
    seen = {ast.unparse(function)}
    for change, changed in [*_variants(function), *(_tamed(function) if tame_arguments else ())]:
        text = ast.unparse(changed)
        if text in seen:
            continue
        seen.add(text)
        try:
            compile(text, "<mutant>", "exec")
        except SyntaxError:  # such as a `break` outside a loop
            continue
        yield Mutant(change, text)


def guarded(source: str) -> Iterator[Mutant]:
    """Yield a function with the largest harmless guard added to one divisor or inside one logarithm."""
    for i, node in enumerate(ast.walk(ast.parse(source))):
        function = ast.parse(source)
        match list(ast.walk(function))[i]:
            case ast.BinOp(_, ast.Div(), divisor) as division if not isinstance(divisor, ast.Constant):
                division.right = ast.BinOp(divisor, ast.Add(), ast.Constant(GUARD))
            case ast.Call(ast.Attribute(_, "log"), [argument]) as logarithm:
                logarithm.args = [ast.BinOp(argument, ast.Add(), ast.Constant(GUARD))]
            case _:
                continue
        yield Mutant(f"a guard in {_brief(node)}", ast.unparse(function))
