"""What a function's compiled code tells about its parameters. Nothing is run."""

import dis
import inspect
from types import CodeType
from typing import Any


def code_of(function: Any) -> CodeType | None:
    """Return the code of a function, looking through its decorators."""
    return getattr(inspect.unwrap(function), "__code__", None)


def defined_by(statement: CodeType, name: str) -> CodeType | None:
    """Return the code of the function of this name that a compiled statement defines."""
    return next((c for c in statement.co_consts if isinstance(c, CodeType) and c.co_name == name), None)


def parameters(code: CodeType) -> tuple[str, ...]:
    """Return the names of the parameters that take the cases' arguments."""
    return code.co_varnames[: code.co_argcount]


def unread_parameters(code: CodeType) -> list[str]:
    """Return the parameters that the code never mentions."""
    local = [step.argval for step in dis.get_instructions(code) if "FAST" in step.opname]
    read = {name for value in local for name in (value if isinstance(value, tuple) else (value,))}
    return [name for name in parameters(code) if name not in read and name not in code.co_cellvars]
