"""Values as text: rounded for reading, or exact for pasting into a cell."""

import math
from types import CodeType
from typing import Any

import numpy as np

from .parameters import parameters
from .spec import Arguments
from .watched import Watched

MAX_ITEMS = 40
MAX_CHARACTERS = 900


def literal(value: Any, digits: int = 4) -> str:
    """Write a value as a learner would type it, with its numbers rounded."""
    if isinstance(value, np.ndarray | np.generic):
        value = value.tolist()
    if isinstance(value, float):
        return f"{value + 0.0:.{digits}g}"  # adding 0 turns -0 into 0
    if isinstance(value, dict):
        return "{" + ", ".join(f"{k!r}: {literal(v, digits)}" for k, v in value.items()) + "}"
    if not isinstance(value, list | tuple):
        return repr(value)[:MAX_CHARACTERS]
    items = ", ".join(literal(item, digits) for item in value[:MAX_ITEMS])
    if len(value) > MAX_ITEMS:
        items += ", …"
    name = type(value).__name__ if hasattr(value, "_fields") else ""
    return f"{name}({items})" if isinstance(value, tuple) else f"[{items}]"


def _array_source(array: np.ndarray) -> str:
    if array.size == 0:
        return f"np.zeros({array.shape}, dtype=np.{array.dtype.type.__name__})"
    values = array.tolist()
    dtype = "" if np.array(values).dtype == array.dtype else f", dtype=np.{array.dtype.type.__name__}"
    return f"np.array({source(values)}{dtype})"


def source(value: Any) -> str:
    """Write an expression that gives exactly this value, in a notebook that has run its set-up cell."""
    if isinstance(value, np.generic):
        value = value.item()
    if isinstance(value, Watched):
        return f"{_array_source(np.asarray(value))}.view(Watched)"
    if isinstance(value, np.ndarray):
        return _array_source(value)
    if isinstance(value, float) and not math.isfinite(value):
        return f"-np.{-value}" if value < 0 else f"np.{value}"
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key!r}: {source(item)}" for key, item in value.items()) + "}"
    if not isinstance(value, list | tuple):
        return repr(value)
    items = ", ".join(map(source, value))
    if isinstance(value, list):
        return f"[{items}]"
    if hasattr(value, "_fields"):
        return f"{type(value).__name__}({items})"
    return f"({items},)" if len(value) == 1 else f"({items})"


def call_source(name: str, args: Arguments, code: CodeType | None) -> str:
    """Write a call that can be pasted. Its arguments are named, unless the learner has renamed the parameters."""
    if code and (code.co_posonlyargcount or parameters(code)[: len(args)] != tuple(args)):
        arguments = [source(value) for value in args.values()]
    else:
        arguments = [f"{key}={source(value)}" for key, value in args.items()]
    call = f"{name}({', '.join(arguments)})"
    if any(isinstance(value, Watched) for value in args.values()):
        return f"from {Watched.__module__} import Watched; {call}"
    return call
