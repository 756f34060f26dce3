"""Make a demonstration wait for the functions that come from the student's other notebooks."""

import ast
import textwrap
from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import Any

from adaboost_course.notebook.names import names_in

Needs = dict[str, set[str]]  # for each name, the functions without which it does not work or is not set


def _shows_itself(node: ast.expr, imported: Mapping[str, Any]) -> bool:
    """Say whether an expression is a call of `print`, `display` or a `@demo` view, which return nothing."""
    match node:
        case ast.Call(ast.Name(name)):
            return name in ("print", "display") or hasattr(imported.get(name), "__wrapped__")
        case ast.Call(ast.Attribute(ast.Name(module), name)):
            return hasattr(getattr(imported.get(module), name, None), "__wrapped__")
    return False


def _guard_of(statement: ast.stmt) -> ast.Call | None:
    match statement:
        case ast.If(ast.Call(ast.Name("ready")) as test, _, []):
            return test
    return None


def _needs(statement: ast.stmt, known: Needs) -> set[str]:
    names = names_in(compile(ast.Module([statement], []), "", "exec"))
    needs = set().union(*(known.get(name, ()) for name in names.reads))
    known.update(dict.fromkeys(names.sets, needs))
    return needs


def _guarded(code: str, known: Needs, imported: Mapping[str, Any]) -> str:
    """Add to a cell's own `if ready(...)`, and put all of it under one if anything else has to wait."""
    lines, body, whole = code.splitlines(), ast.parse(code).body, set[str]()
    edits: list[tuple[ast.expr | ast.stmt, str]] = []
    for statement in body:
        needs, test = _needs(statement, known), _guard_of(statement)
        if test is None:
            whole |= needs
        elif more := sorted(needs.difference(map(ast.unparse, test.args))):
            edits.append((test, f"if ready({', '.join([*map(ast.unparse, test.args), *more])}):"))
    if whole and isinstance(last := body[-1], ast.Expr) and not _shows_itself(last.value, imported):
        edits.append((last, f"bundle.show({ast.get_source_segment(code, last)})"))
    for node, text in reversed(edits):
        lines[node.lineno - 1 : node.end_lineno] = [text]
    if not whole:
        return "\n".join(lines)
    known.update({name: known[name] | whole for name in names_in(compile(code, "", "exec")).sets})
    return f"if ready({', '.join(sorted(whole))}):\n" + textwrap.indent("\n".join(lines), "    ")


def waiting(cells: Iterable[str], unsure: Collection[str], imported: Mapping[str, Any]) -> Iterator[str]:
    """Yield a lesson's demonstrations, so that none calls an `unsure` function, or uses what one made, too soon."""
    known = {name: {name} for name in unsure}
    return (_guarded(code, known, imported) for code in cells)
