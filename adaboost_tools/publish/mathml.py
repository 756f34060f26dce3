"""Turn a student's LaTeX into MathML that holds only mathematics.

latex2mathml copies text and attributes from its input unescaped, so its tree is written out here instead.
"""

import html
import re
from functools import lru_cache
from xml.etree.ElementTree import Element

from latex2mathml.converter import convert_to_element

MAX_CHARACTERS = 5_000
MAX_DEPTH = 50
# A macro can expand without bound, and the others are not mathematics.
REFUSED = re.compile(r"\\(?:def|let|(?:re)?new(?:command|environment)|Declare\w+|href|url|style|class)\b")
TAGS = """
    math mrow mi mn mo mtext mspace mfrac msqrt mroot mstyle mpadded mphantom menclose
    msub msup msubsup munder mover munderover mtable mtr mtd
"""
ATTRIBUTES = """
    display displaystyle scriptlevel mathvariant stretchy fence form accent largeop movablelimits
    minsize maxsize linethickness width lspace rspace columnalign notation
"""
VALUE = re.compile(r"[a-z -]+|[0-2]|\d?(?:\.\d+)?(?:em|ex|pt|px)")  # words, or a short length


def _written(element: Element, depth: int) -> str:
    """Return an element as HTML, without the attributes that could colour, hide or link it."""
    text = html.unescape(element.text or "")
    is_unknown_command = element.tag == "mi" and re.match(r"\\\w", text)
    if element.tag not in TAGS.split() or depth > MAX_DEPTH or is_unknown_command:
        raise ValueError(f"{element.tag} cannot be shown")
    attributes = "".join(
        f' {name}="{value}"'
        for name, value in element.items()
        if name in ATTRIBUTES.split() and VALUE.fullmatch(value)
    )
    inside = "".join(_written(child, depth + 1) for child in element)
    return f"<{element.tag}{attributes}>{html.escape(text)}{inside}</{element.tag}>"


@lru_cache(maxsize=4096)  # a class writes the same short formulas again and again
def mathml(latex: str, display: str) -> str | None:
    """Return a formula's `math` element, or None if it cannot be converted. `display` is inline or block."""
    if len(latex) > MAX_CHARACTERS or REFUSED.search(latex):
        return None
    try:
        return _written(convert_to_element(latex, display=display), 0)
    except Exception:  # latex2mathml's errors share no base class, and bad input raises built-in ones too
        return None
