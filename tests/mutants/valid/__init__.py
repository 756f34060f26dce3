"""Valid inputs for each exercise, written from its text and sharing nothing with its hidden cases.

A draw has its exercise's name. It takes a generator and a size from 1 to about 120, and returns the arguments
in order, or None if they break a promise of the text or leave a decision to rounding.
"""

import inspect

from . import core, further

VALID = {
    name: draw
    for module in (core, further)
    for name, draw in inspect.getmembers(module, inspect.isfunction)
    if draw.__module__ == module.__name__ and not name.startswith("_")
}
