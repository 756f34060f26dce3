"""Show a student's derivation or a marker's comment as HTML that needs no script and no network.

As in Jupyter, formulas are taken out before the Markdown is read, so that `_`, `*` and `\\\\` keep their meaning.
Raw HTML, links and pictures from elsewhere stay as they were typed.
"""

import base64
import html
import re
from collections.abc import Mapping
from functools import cache
from typing import Any
from urllib.parse import unquote

import mistune
from markupsafe import Markup

from .mathml import mathml

MAX_CHARACTERS = 20_000  # not counting pictures. A longer text is shown as it was typed.
MAX_PICTURE_BYTES = 20 * 2**20  # all those of one text
SIGNATURES = {
    "image/png": rb"\x89PNG",
    "image/jpeg": rb"\xff\xd8\xff",
    "image/gif": rb"GIF8",
    "image/webp": rb"(?s)RIFF....WEBP",
}
# For a page that puts the HTML in an element of class `prose`. Chromium leaves alignment, boxes and strokes to CSS.
STYLE = Markup("""
.prose { overflow-x: auto; }
.prose img { max-width: 100%; }
.prose .typed { white-space: pre-wrap; overflow-wrap: anywhere; }
.prose math { font-family: "Cambria Math", "STIX Two Math", "Latin Modern Math", "Noto Sans Math",
  "DejaVu Math TeX Gyre", math; }
/* Ordinary letters, slanted: the mathematical italics are blank where no maths font is installed. */
.prose mi:not([mathvariant]) { text-transform: none; font-style: italic; }
.prose math[display=block] { margin: 0.5em 0; }
.prose math[display=block] mtable { math-style: normal; }
.prose mtd[columnalign=right] { text-align: right; text-align: -webkit-right; padding-right: 0; }
.prose mtd[columnalign=left] { text-align: left; text-align: -webkit-left; }
.prose menclose[notation=box] { border: 1px solid; padding: 0.2em; }
.prose menclose[notation*=strike] {
  background: linear-gradient(to top left, transparent 42%, currentColor 50%, transparent 58%); }
""")
PICTURE = re.compile(
    r"""
      !\[ (?P<alt> [^\]\n]{0,200} ) \]
      \( <? (?P<address> attachment:(?:[^()<>"\n]|\(\d+\)){1,300} | data:image/\w+;base64,[\w+/=]++ ) >?
      (?: \ ?"[^"\n]{0,200}" )? \)
    | <img \s [^<>]{0,200}? src=["'] (?P<src> attachment:[^"'\n]{1,300} | data:image/\w+;base64,[\w+/=]++ ) ["']
      [^<>]{0,200} >
    """,
    re.VERBOSE,
)
FORMULA = re.compile(
    r"""
      (?P<literal> ^\ {0,3}(?P<fence>```|~~~) .*? (?: ^\ {0,3}(?P=fence) | \Z )
                 | (?P<ticks>`{1,3}) [^`\n]+ (?P=ticks) | \\\$ )
    | \$\$ (?P<dollars> (?:[^$\\]|\\.)++ ) \$\$
    | \\{1,2}\[ (?P<brackets> .{1,5000}? ) \\{1,2}\]
    | (?P<environment> \\begin\{(?P<name>[a-zA-Z]+\*?)\} .{0,5000}? \\end\{(?P=name)\} )
    | \\{1,2}\( (?P<parentheses> .{1,5000}? ) \\{1,2}\)
    | \$ (?P<dollar> (?!\d) (?:[^$\\\n`]|\\.|\n(?!\s*\n))++ ) \$ (?!\d)
    # A dollar before a digit is a price, unless a command follows, or the next dollar comes after a term.
    | \$ (?P<number> \d [^$\\\n`]*+ (?: (?<=[a-zA-Zα-ω\d})\]%!|']) | (?:[^$\\\n`]|\\.)++ ) ) \$ (?!\d)
    """,
    re.VERBOSE | re.DOTALL | re.MULTILINE,
)
MARK = "\ufdd0"  # Unicode keeps it for a program's own use
PLACE = re.compile(rf"{MARK}(\d+){MARK}")
LEFT_AS_TYPED = {"link", "auto_link", "auto_email", "inline_html", "raw_html", "ref_link", "indent_code"}


class _Renderer(mistune.HTMLRenderer):
    def block_code(self, code: str, info: str | None = None) -> str:
        return super().block_code(code)

    def heading(self, text: str, level: int, **attrs: Any) -> str:
        return f"<p><strong>{text}</strong></p>\n"  # the page's own headings give its outline

    def block_html(self, html: str) -> str:
        return f'<p class="typed">{mistune.escape(html.strip())}</p>\n'


@cache
def _parser() -> mistune.Markdown:
    parser = mistune.create_markdown(renderer=_Renderer(), hard_wrap=True, plugins=["table", "strikethrough"])
    for rules in (
        parser.inline.rules,
        parser.block.rules,
        parser.block.list_rules,
        parser.block.block_quote_rules,
    ):
        rules[:] = [rule for rule in rules if rule not in LEFT_AS_TYPED]
    return parser


def _picture_bytes(address: str, attachments: Mapping[str, Any]) -> bytes:
    """Return what a picture's address holds, or nothing."""
    kind, _colon, name = address.strip().partition(":")
    if kind == "data":
        encoded = name.partition(",")[2]
    else:
        formats = attachments.get(name) or attachments.get(unquote(name))
        if not isinstance(formats, Mapping):
            return b""
        encoded = next((formats[each] for each in SIGNATURES if each in formats), "")
    try:
        return base64.b64decode("".join(encoded))  # a notebook may hold it as a list of lines
    except (TypeError, ValueError):
        return b""


class _Pieces:
    """The pictures and formulas of one text, as HTML. Each leaves a numbered place in the text."""

    def __init__(self, attachments: Mapping[str, Any]) -> None:
        self._attachments = attachments
        self._picture_bytes_left = MAX_PICTURE_BYTES
        self._pieces: list[str] = []

    def _place_for(self, piece: str) -> str:
        self._pieces.append(piece)
        return f"{MARK}{len(self._pieces) - 1}{MARK}"

    def take_picture(self, match: re.Match[str]) -> str:
        if self._picture_bytes_left > 0:
            data = _picture_bytes(match["address"] or match["src"], self._attachments)
            self._picture_bytes_left -= len(data)
            kind = next((kind for kind, start in SIGNATURES.items() if re.match(start, data)), None)
            if kind and self._picture_bytes_left >= 0:
                source = f"data:{kind};base64,{base64.b64encode(data).decode()}"
                return self._place_for(f'<img src="{source}" alt="{html.escape(match["alt"] or "")}">')
        return self._place_for(f'<code class="typed">{html.escape(match[0][:400])}</code>')

    def take_formula(self, match: re.Match[str]) -> str:
        if match["literal"] or MARK in match[0]:
            return match[0]
        if inline := match["dollar"] or match["number"] or match["parentheses"]:
            formula = mathml(inline, "inline")
        else:
            formula = mathml(match["dollars"] or match["brackets"] or match["environment"], "block")
        return self._place_for(formula or f'<code class="typed">{html.escape(match[0])}</code>')

    def put_back(self, page: str) -> Markup:
        page = PLACE.sub(lambda place: self._pieces[int(place[1])], page)
        # A displayed formula has a line of its own already.
        return Markup(re.sub(r'(?:<br />\n)?(<math display="block".*?</math>)(?:<br />\n)?', r"\1", page))


def markdown_html(text: str, attachments: Mapping[str, Any] = {}) -> Markup:
    """Return Markdown as HTML, with its formulas in MathML. `attachments` are those of its notebook cell."""
    pieces = _Pieces(attachments)
    text = PICTURE.sub(pieces.take_picture, text.replace(MARK, "").replace("\r\n", "\n"))
    if len(text) > MAX_CHARACTERS:
        return pieces.put_back(f'<p class="typed">{html.escape(text)}</p>\n')
    return pieces.put_back(str(_parser()(FORMULA.sub(pieces.take_formula, text))))
