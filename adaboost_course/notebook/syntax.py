"""Parse a cell as IPython would, into top-level statements of plain Python."""

import ast
import re
from collections.abc import Iterator

RUN_THEIR_BODY = ("time", "capture", "prun")  # magics under which a definition still reaches the notebook
BARE_MAGIC = re.compile(r"(run|time|pip|conda|cd|ls|load_ext|matplotlib) .*")  # IPython supplies the %
COMPILERS = ("jit", "njit", "vectorize", "guvectorize")  # Numba's


def _parse(source: str) -> tuple[str, ast.Module]:
    try:
        return source, ast.parse(source)
    except SyntaxError:
        from IPython.core.inputtransformer2 import TransformerManager

        if BARE_MAGIC.fullmatch(source.strip()):
            source = f"%{source.strip()}"
        try:
            dropped = source[: len(source) - len(source.lstrip())].count(
                "\n"
            )  # IPython drops empty first lines
            python = "\n" * dropped + TransformerManager().transform_cell(source)
        except Exception:  # IPython also takes any failure here as the cell's
            python = source
        return python, ast.parse(python)


def _drop_disk_cache(tree: ast.Module) -> None:
    """Numba refuses `cache=True` for code that is in no file. Without it the results are the same."""
    for node in ast.walk(tree):
        match node:
            case ast.Call(ast.Name(name) | ast.Attribute(attr=name)) if name in COMPILERS:
                node.keywords = [keyword for keyword in node.keywords if keyword.arg != "cache"]


def magic_in(node: ast.AST) -> tuple[str, str, str]:
    """Return the name, the rest of the line and the body of the magic that a call stands for, if any."""
    match node:
        case ast.Call(
            ast.Attribute(attr="run_line_magic"), [ast.Constant(str(name)), ast.Constant(str(line))]
        ):
            return name, line, ""
        case ast.Call(
            ast.Attribute(attr="run_cell_magic"),
            [ast.Constant(str(name)), ast.Constant(str(line)), ast.Constant(str(body))],
        ):
            return name, line, body
    return "", "", ""


def file_named(line: str) -> str:
    """Return the file that the line of a `%run` or `%%writefile` names, without its folder."""
    words = [word.strip("'\"") for word in line.split() if not word.startswith("-")]
    return re.split(r"[/\\]", words[0])[-1] if words else ""


def statements(source: str) -> Iterator[tuple[str, ast.stmt]]:
    """Yield each statement with the text that it is in. An import of several names becomes one for each."""
    text, tree = _parse(source)
    if "cache" in text:
        _drop_disk_cache(tree)
    for node in tree.body:
        magic, line, body = magic_in(node.value if isinstance(node, ast.Expr) else node)
        if magic in RUN_THEIR_BODY:
            yield from statements(body or line)
        elif magic == "pylab":
            yield from statements("import numpy\nimport numpy as np\nfrom numpy import *")
        elif isinstance(node, ast.Import):
            for name in node.names:
                yield text, ast.copy_location(ast.Import([name]), node)
        elif isinstance(node, ast.ImportFrom):
            for name in node.names:
                yield text, ast.copy_location(ast.ImportFrom(node.module, [name], node.level), node)
        else:
            yield text, node
