"""Gathers the pieces of text that a browser sets on one line."""

import re
from functools import lru_cache

from html2xml.markup.look import Inherited
from html2xml.model import superscript
from html2xml.model.grid import Prose, Style
from html2xml.model.patterns import regex

INVISIBLE = regex(
    "[\x00-\x08\x0b\x0e-\x1f\x7f-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2064\ufeff"
    "\ufffe\uffff]|(?<![^\\s])[\u200c\u200d]+"
)
SPACE_POINTS = {"\xa0": 3.0, "\u2002": 5.0, "\u2003": 10.0, "\u2007": 5.0, "\u2009": 2.0}
SPACE_POINTS |= {"\u200a": 1.0, "\u202f": 2.0, "\u3000": 10.0}
KEPT_SPACE_POINTS = SPACE_POINTS | {" ": 3.0, "\t": 24.0}
WORDS = regex(r"\w[\w ]{5}")
WINGDINGS = str.maketrans("üûþýxo¨qlnŸ§Øèßàáâ", "✓✗☑☒☒☐☐☐●■•▪➢➔←→↑↓")


def visible(text: str) -> str:
    """The text without characters that draw nothing."""
    if text.isprintable() or text.replace("\n", "").replace("\xa0", "").isprintable():
        return text
    return INVISIBLE.sub("", text)


def leading_space(text: str, keeps_spaces: bool) -> float:
    """The width in points of the spaces that start `text` and do not collapse."""
    count = len(text) - len(text.lstrip())
    return _width(text[:count], keeps_spaces) if count else 0.0


@lru_cache(maxsize=256)
def _width(spaces: str, keeps_spaces: bool) -> float:
    widths = KEPT_SPACE_POINTS if keeps_spaces else SPACE_POINTS
    if keeps_spaces:
        spaces = spaces.rpartition("\n")[2]
    # A plain space after one that does not collapse is drawn too.
    return sum(widths.get(space, 0.0) for space in spaces) + 3.0 * (
        0 if keeps_spaces else spaces.count("\xa0 ")
    )


class LineBox:
    """One line in the making. It is bold, italic or linked only if all its words are."""

    __slots__ = ("baseline", "first", "indent", "runs")

    def __init__(self) -> None:
        self.runs: list[list[str]] = [[]]
        self.indent = 0.0
        self.first: Inherited | None = None
        self.baseline: list[Inherited] = []

    def add_gap(self, width: float) -> None:
        if self.first is None:
            self.indent += width
        else:
            self.runs[-1].append(" ")

    def add(self, text: str, inherited: Inherited) -> None:
        text = visible(text)
        if self.first is None and text[:1].isspace():
            self.indent += leading_space(text, inherited.keeps_spaces)
        if not text or text.isspace():
            self.runs[-1].append(text)
            return
        if inherited.dingbats:
            text = text.translate(WINGDINGS)
        if self.first is None:
            self.first = inherited
        if inherited.raised == bool(len(self.runs) % 2):
            self.runs.append([])
        self.runs[-1].append(text)
        if not inherited.raised and text.strip() not in (":", ".", ","):
            self.baseline.append(inherited)

    def finish(self, anchor: str, new_page: bool, within: int) -> Prose | None:
        first = self.first
        if first is None:
            return None
        runs: tuple[str, ...] = ()
        text = " ".join("".join(map("".join, self.runs)).split())
        # Words that are raised as a whole are only small print.
        if len(self.runs) > 1 and (self.baseline or not WORDS.match(text)):
            runs = tuple(re.sub(r"\s+", " ", "".join(run)) for run in self.runs)
            text = superscript.joined(runs)
        bold, italic, underline, linked = first.bold, first.italic, first.underline, first.linked
        if len(self.baseline) > 1 or (self.baseline and first.raised):
            bold = all(piece.bold for piece in self.baseline)
            italic = all(piece.italic for piece in self.baseline)
            underline = all(piece.underline for piece in self.baseline)
            linked = all(piece.linked for piece in self.baseline)
        indent = first.margin + first.text_indent + self.indent
        style = Style(bold, italic, underline, first.align, indent)
        return Prose(text, style, first.heading, runs, (), anchor, linked, new_page, within)
