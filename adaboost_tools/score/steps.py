"""Split a code cell into top-level statements, compiled but not run, and see which names they touch."""

import __future__

import ast
import base64
import dis
import hashlib
import marshal
import warnings
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from types import CodeType

UNPARSABLE = (SyntaxError, ValueError, RecursionError, MemoryError)
RUN_THEIR_BODY = ("time", "capture", "prun")  # magics under which a definition still reaches the notebook
DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)


@dataclass(frozen=True)
class Step:
    """One top-level statement."""

    key: str  # the same for the same code, whatever its comments and layout
    kind: str  # import, definition or other
    code: str  # marshalled, in base 64
    file: str  # the name that its tracebacks give to `text`
    text: str  # the whole cell
    line: int
    binds: frozenset[str]  # global names that it sets or writes into; "*" for a star import
    reads: frozenset[str]  # global names that it, or a function in it, looks up
    imports: frozenset[str]  # top-level packages
    checks: str  # the exercise, if this is `check(exercise)`


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode("utf-8", "replace")).hexdigest()[:16]


def _parse(source: str) -> tuple[str, list[ast.stmt]]:
    try:
        return source, ast.parse(source).body
    except SyntaxError:
        from IPython.core.inputtransformer2 import TransformerManager

        try:
            python = TransformerManager().transform_cell(source)
        except Exception:  # IPython also takes any failure here as the cell's
            python = source
        return python, ast.parse(python).body


def _statements(source: str) -> Iterator[tuple[str, ast.stmt]]:
    """Yield each statement with the text that it is in, looking inside `%%time` and its like."""
    text, body = _parse(source)
    for node in body:
        match node:
            case ast.Expr(
                ast.Call(
                    ast.Attribute(attr="run_cell_magic" | "run_line_magic"),
                    [ast.Constant(magic), *_, ast.Constant(str(inner))],
                )
            ) if magic in RUN_THEIR_BODY:
                yield from _statements(inner)
            case ast.Import(names) if len(names) > 1:
                yield from ((text, ast.copy_location(ast.Import([name]), node)) for name in names)
            case _:
                yield text, node


def _instructions(code: CodeType) -> Iterator[dis.Instruction]:
    yield from dis.get_instructions(code)
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _instructions(constant)


def _written_into(node: ast.stmt) -> Iterator[str]:
    """Yield `a` for `a[i] = ...` and `a.b = ...`, and "*" for a star import."""
    for part in () if isinstance(node, DEFINITIONS) else ast.walk(node):
        if isinstance(part, ast.alias) and part.name == "*":
            yield "*"
        elif isinstance(part, ast.Attribute | ast.Subscript) and isinstance(part.ctx, ast.Store):
            yield from (name.id for name in ast.walk(part.value) if isinstance(name, ast.Name))


def _checked(node: ast.stmt) -> str:
    match node:
        case ast.Expr(ast.Call(ast.Name("check"), [ast.Name(name) | ast.Constant(str(name))])):
            return name
    return ""


def _step(text: str, node: ast.stmt, flags: int) -> Step:
    file = f"<cell {_digest(text)}>"
    code = compile(ast.Module([node], []), file, "exec", flags, dont_inherit=True)
    used = [(each.opname, each.argval) for each in _instructions(code)]
    stored = [each.argval for each in dis.get_instructions(code) if each.opname == "STORE_NAME"]
    importing = isinstance(node, ast.Import | ast.ImportFrom)
    return Step(
        key=_digest(ast.dump(node)),
        kind="import" if importing else "definition" if isinstance(node, DEFINITIONS) else "other",
        code=base64.b64encode(marshal.dumps(code)).decode("ascii"),
        file=file,
        text=text,
        line=node.lineno,
        binds=frozenset([*stored, *_written_into(node), *(n for op, n in used if op == "STORE_GLOBAL")]),
        reads=frozenset(name for op, name in used if op in ("LOAD_NAME", "LOAD_GLOBAL")),
        imports=frozenset(name.partition(".")[0] for op, name in used if op == "IMPORT_NAME"),
        checks=_checked(node),
    )


def steps_of(source: str, lazy_annotations: bool = False) -> tuple[Step, ...]:
    """Return a cell's statements. Raise one of UNPARSABLE if Jupyter could not run it either."""
    flags = ast.PyCF_ALLOW_TOP_LEVEL_AWAIT | lazy_annotations * __future__.annotations.compiler_flag
    return (_remembered if len(source) < 3000 else _split)(source, flags)


def _split(source: str, flags: int) -> tuple[Step, ...]:
    with warnings.catch_warnings(action="ignore"):
        return tuple(_step(text, node, flags) for text, node in _statements(source))


_remembered = lru_cache(maxsize=1024)(_split)  # most cells are the same for the whole class
