"""Put a verdict into words: the smallest failing input, expected beside actual, and why."""

import math
from collections.abc import Iterator
from typing import Any

import numpy as np

from ..i18n import _
from .calling import UNANSWERED, UNDEFINED, CallOutcome
from .plain import alike, is_number, leaves, shape
from .report import Report
from .spec import Spec
from .verdict import ExerciseVerdict, Failure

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


def _nearly(failure: Failure) -> bool:
    """Say whether a wrong value is so close that four digits would hardly show the difference."""
    return failure.complaint == "" and alike(failure.case.expected, failure.outcome.value, 2e-3)


def _rows(failure: Failure) -> list[tuple[str, str]]:
    case, outcome = failure.case, failure.outcome
    digits = 10 if _nearly(failure) else 4
    rows = [(_("expected"), literal(case.expected, digits))]
    if outcome.error:
        rows.append((_("raised"), f"{outcome.error}: {outcome.message}"))
        if outcome.line:
            rows.append((_("your line {number}").format(number=outcome.line), outcome.code))
    else:
        rows.append((_("got"), literal(outcome.value, digits)[:MAX_CHARACTERS]))
    if outcome.printed.strip():
        rows.append((_("printed"), outcome.printed.rstrip()))
    return rows


def _about_exception(outcome: CallOutcome) -> str:
    if "for ^" in outcome.message or "bitwise_xor" in outcome.message:
        return _("In Python `^` is not a power. Write `a ** b`, or `np.exp(x)` for a power of e.")
    if "converted to Python scalars" in outcome.message:
        return _(
            "`math.exp`, `math.log` and `float` take one number. For an array, use `np.exp` or `np.log`."
        )
    if outcome.error == "NameError":
        return _("A name is unknown. Check its spelling, and whether it needs an `import` or `np.` in front.")
    if outcome.error == "NotImplementedError":
        return _("Your code reaches a `raise NotImplementedError()`: something that it needs is unfinished.")
    if "truth value of an array" in outcome.message:
        return _("`if`, `and` and `or` need one truth value. For a whole array, use `np.where`, `&` or `|`.")
    if "broadcast" in outcome.message or "mismatch" in outcome.message or "aligned" in outcome.message:
        return _("Two arrays do not fit together. Print the `.shape` of each just before that line.")
    if outcome.error == "TypeError" and not outcome.line:
        return _("The function could not be called. Keep the parameters that its `def` line came with.")
    return _("Your code raised an exception. Run the call above in a new cell to investigate.")


def _describe(size: tuple[int, ...]) -> str:
    return _("an array of shape {shape}").format(shape=size) if size else _("a single number")


def _about_none(outcome: CallOutcome) -> str:
    if outcome.printed.strip():
        return _("The function prints, but returns nothing. Printing is for you; the caller needs `return`.")
    return _("The function returned `None`. Does every path through it end in a `return`?")


def _about_value(verdict: ExerciseVerdict, failure: Failure) -> str:
    got, expected = failure.outcome.value, failure.case.expected
    if got is None:
        return _about_none(failure.outcome)
    have, want = shape(got), shape(expected)
    if have != want and have is not None and want is not None and not failure.complaint:
        text = _("Wrong shape: the exercise asks for {want}, and this is {have}.")
        text = text.format(want=_describe(want), have=_describe(have))
        if len(want) == 1 and have == want * 2:
            text += " " + _(
                "A column of shape (n, 1) combined with a row of shape (n,) broadcasts to (n, n)."
            )
        return text
    numbers = [leaf for leaf in leaves(got) if is_number(leaf)]
    if any(math.isnan(x) for x in numbers):
        return _("The result holds NaN. Look for 0/0, ∞/∞, 0 × ∞, or the log or root of a negative number.")
    if failure.complaint:
        return failure.complaint
    if any(math.isinf(x) for x in numbers) and not any(x in (math.inf, -math.inf) for x in leaves(expected)):
        return _("The result is infinite. Look for a division by 0, log(0), or `exp` of a huge number.")
    if all(_nearly(each) for each in verdict.failures):
        return _("Very close, but not equal. Are you rounding, or adding a small constant for safety?")
    if verdict.constant:
        return _("Every input gives the same result. Compute it from the function's arguments.")
    return _("This matches none of the usual mistakes. Work the call above out by hand.")


def _form_fault(spec: Spec, outcome: CallOutcome) -> str | None:
    """Say what is wrong with the response to a question, as far as can be told without the key."""
    if outcome.error:
        return _('Your cell raised {error}. Letters go in quotes: `return "A"`.').format(error=outcome.error)
    if outcome.value is None:
        return _about_none(outcome)
    return spec.form.fault(outcome.value) if spec.form else None


def _unanswered(name: str, outcome: CallOutcome) -> Report:
    if outcome.error == UNDEFINED:
        note = _("No function has this name. Run its cell, and keep the name in the `def` line.")
    else:
        note = _("Replace `raise NotImplementedError()` with your code, run that cell, then this one.")
    return Report("waiting", _("{name}: not answered yet").format(name=name), notes=[note])


def explain_response(spec: Spec, outcome: CallOutcome) -> tuple[bool, Report]:
    """Say whether the response to an assignment's question can be marked. There is no key here to mark it."""
    if outcome.error in (UNDEFINED, UNANSWERED):
        return False, _unanswered(spec.name, outcome)
    if fault := _form_fault(spec, outcome):
        headline = _("{name}: this answer cannot be marked").format(name=spec.name)
        return False, Report("wrong", headline, notes=[fault])
    return True, Report(
        "waiting", _("{name}: answered; it is marked after you submit").format(name=spec.name)
    )


def _notes(verdict: ExerciseVerdict, failure: Failure | None) -> Iterator[str]:
    if verdict.mistake:
        yield _(verdict.mistake.nudge)
    elif failure is None:
        yield _("The visible examples pass, but other inputs of the kind that the exercise describes do not.")
    elif failure.complaint is not None:
        yield _about_exception(failure.outcome) if failure.outcome.error else _about_value(verdict, failure)
    if failure and failure.outcome.changed:
        yield _(
            "Your function changed its argument `{name}`, which the caller still needs. "
            "`a *= b`, `a[i] = b` and `a.sort()` write into `a`; make a new array instead."
        ).format(name=failure.outcome.changed[0])
    if verdict.status == "partial":
        yield _("Only edge cases fail: this earns half marks.")


def _call(name: str, failure: Failure) -> str:
    arguments = ", ".join(f"{key}={literal(value, 6)}" for key, value in failure.case.args.items())
    return f"{name}({arguments})"


def explain(verdict: ExerciseVerdict, *, show_hidden: bool) -> Report:
    """Explain a verdict. Without `show_hidden`, nothing in the report comes from a hidden case."""
    spec, name = verdict.spec, verdict.spec.name
    total = len(spec.cases)
    failure = next((f for f in verdict.failures if show_hidden or not f.case.hidden), None)
    if verdict.status == "unanswered":
        return _unanswered(name, verdict.failures[0].outcome)
    if spec.quiz:
        if verdict.status == "passed":
            return Report("right", _("{name}: right").format(name=name))
        note = _form_fault(spec, verdict.failures[0].outcome) or (failure.complaint if failure else None)
        return Report("wrong", _("{name}: not right").format(name=name), notes=[note] if note else [])
    if verdict.status == "passed":
        report = Report("right", _("{name}: all {total} checks pass").format(name=name, total=total))
        if spec.more_cases:
            report.notes.append(_("These are the examples. Your mark also depends on further, hidden cases."))
        return report

    call = _call(name, failure) if failure else ""
    if verdict.status == "timeout":
        headline = _("{name}: stopped after {seconds:g} seconds").format(name=name, seconds=spec.seconds)
        return Report("wrong", headline, call, notes=[_("Look for a loop whose condition never changes.")])
    headline = _("{name}: {passed} of {total} checks pass")
    return Report(
        "wrong",
        headline.format(name=name, passed=total - len(verdict.failures), total=total),
        call,
        _rows(failure) if failure else [],
        list(_notes(verdict, failure)),
    )
