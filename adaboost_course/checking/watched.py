"""An argument that shows work which an exercise forbids, although it would not change the result."""

from typing import Any

import numpy as np

from ..i18n import _

UNNEEDED = -999.0


class WastedWork(Exception):
    """A function computed with a number that it had no need of."""


class Watched(np.ndarray):
    """An array in which the entries equal to UNNEEDED may be copied, but not picked out and computed with.

    Arithmetic on whole tables is let be: it says nothing about which entries were wanted.
    """

    def __array_ufunc__(self, ufunc: np.ufunc, method: str, *inputs: Any, **options: Any) -> Any:
        operands = [np.asarray(x) if isinstance(x, Watched) else x for x in inputs]
        if ufunc in (np.add, np.subtract) and any(np.ndim(x) == 1 and UNNEEDED in x for x in operands):
            text = _("The check saw you compute with the entry {entry:g}, which was no longer needed.")
            raise WastedWork(text.format(entry=UNNEEDED))
        if "out" in options:
            options["out"] = tuple(np.asarray(x) for x in options["out"])
        return getattr(ufunc, method)(*operands, **options)
