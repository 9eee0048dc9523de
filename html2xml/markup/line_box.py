"""Gathers the pieces of text that a browser sets on one line, and keeps their figures apart."""

import re

from html2xml.markup.characters import leading_space
from html2xml.markup.look import Inherited
from html2xml.model import superscript
from html2xml.model.grid import Prose, Style
from html2xml.model.patterns import regex

WORDS = regex(r"\w[\w ]{5}")
SMALL_TYPE = 0.85
"""Of the size of the text before it."""
LONGEST_FIGURE = 30
LAST_FIGURE = regex(r"[0-9][0-9.,]*$")
FIRST_FIGURE = regex(r"[0-9]+(?:[.,][0-9]+)*")
WHOLE_FIGURE = regex(r"(?:0|[1-9][0-9]{0,2}(?:[.,][0-9]{3})+|[1-9][0-9]*)(?:[.,][0-9]+)?")
CUT_IN_A_GROUP = regex(r"[0-9]{1,3}(?:,[0-9]{3})*,[0-9]{1,2}")
SMALL_MARKS = regex(r"[0-9]{1,2}(?:, ?[0-9]{1,2})*\s*")
ONE_FIGURE = regex(r"[0-9][.,][0-9]|.[(\[$€£¥+−-].|..[.,:;%)\]]", re.DOTALL)
"""The last two characters before a small gap and the first after it, where the gap is no space."""
DENOMINATOR = regex(r"\s?[/⁄]\s?[0-9]")
WIDEST_FLAG_SPACE = 3.0


class LineBox:
    """One line in the making. It is bold, italic or linked only if all its words are."""

    __slots__ = (
        *("runs", "baseline", "first", "last", "tail"),
        *("indent", "has_picture", "is_apart", "is_fused"),
    )

    def __init__(self) -> None:
        self.runs: list[list[str]] = [[]]
        self.baseline: list[Inherited] = []
        self.first: Inherited | None = None
        self.last: Inherited | None = None
        self.tail = ""
        """The end of the text, unless a space has come since."""
        self.indent = 0.0
        self.has_picture = False
        self.is_apart = False
        """The next text is in another box than the last, or a margin away."""
        self.is_fused = False

    def add_gap(self, width: float) -> None:
        if self.first is not None:
            self.runs[-1].append(" ")
            self.tail = ""
        elif not self.has_picture:
            self.indent += width

    def add_picture(self) -> None:
        """The spaces around a flag or an icon are no indent."""
        if self.first is None and not self.has_picture:
            self.has_picture = True
            self.indent *= self.indent > WIDEST_FLAG_SPACE

    def add(self, text: str, inherited: Inherited) -> str:
        """Gives the text as it was added."""
        if self.first is None and text[:1].isspace():
            self.add_gap(leading_space(text, inherited.keeps_spaces))
        if not text or text.isspace():
            self.runs[-1].append(text)
            self.tail = "" if text else self.tail
            return text
        if self.first is None:
            self.first = inherited
        elif self.tail and self.last and (self.is_apart or self.tail[-1].isdigit()):
            text, inherited = self._beside(self.last, text, inherited)
        if inherited.raised == bool(len(self.runs) % 2):
            self.runs.append([])
        self.runs[-1].append(text)
        if not inherited.raised and text.strip() not in (":", ".", ","):
            self.baseline.append(inherited)
        self.tail = "" if text[-1].isspace() else (self.tail + text)[-LONGEST_FIGURE:]
        self.last, self.is_apart = inherited, False
        return text

    def _beside(self, last: Inherited, text: str, look: Inherited) -> tuple[str, Inherited]:
        """How a text is written that follows a digit or a small gap."""
        if text[0].isspace() or (look.raised != last.raised and (look.raised or not self.is_apart)):
            return text, look
        if self.tail[-1].isdigit() and look.lowered and not last.lowered:
            return superscript.lowered(text), look
        left, right = LAST_FIGURE.search(self.tail), FIRST_FIGURE.match(text)
        are_two = bool(left and right and self.tail[-1].isdigit() and _is_whole(left[0]))
        if (
            are_two
            and not last.raised
            and look.size <= SMALL_TYPE * last.size
            and SMALL_MARKS.fullmatch(text)
        ):
            return text, look._replace(raised=True)
        if self.is_apart:
            return (text if ONE_FIGURE.match(f"{self.tail[-2:]:>2}{text[0]}") else f" {text}"), look
        if are_two and left and right and (WHOLE_FIGURE.fullmatch(right[0]) or len(right[0]) == 2):
            is_repeated = left[0] == right[0] and len(left[0]) > 1 and left[0] != "20"
            self.is_fused |= is_repeated or _differ(last, look)
        return text, look

    def finish(self, anchor: str, new_page: bool, within: int) -> Prose | None:
        first = self.first
        if first is None:
            return None
        runs: tuple[str, ...] = ()
        text = " ".join("".join(map("".join, self.runs)).split())
        # Words that are raised as a whole are only small print.
        if len(self.runs) > 1 and (self.baseline or not WORDS.match(text)):
            runs = _with_fractions([re.sub(r"\s+", " ", "".join(run)) for run in self.runs])
            text = superscript.joined(runs)
            runs = runs if len(runs) > 1 else ()
        bold, italic, underline, linked = first.bold, first.italic, first.underline, first.linked
        if len(self.baseline) > 1 or (self.baseline and first.raised):
            bold = all(piece.bold for piece in self.baseline)
            italic = all(piece.italic for piece in self.baseline)
            underline = all(piece.underline for piece in self.baseline)
            linked = all(piece.linked for piece in self.baseline)
        indent = first.margin + first.text_indent + self.indent
        style = Style(bold, italic, underline, first.align, indent)
        return Prose(text, style, first.heading, runs, (), anchor, linked, new_page, within)


def _is_whole(figure: str) -> bool:
    return bool(WHOLE_FIGURE.fullmatch(figure)) and not CUT_IN_A_GROUP.fullmatch(figure)


def _differ(one: Inherited, other: Inherited) -> bool:
    """Filings cut a figure into pieces that look alike. A class may do what we cannot see."""
    marks = {(look.classes, look.bold, look.italic) for look in (one, other)}
    return len(marks) > 1 or (other.linked and not one.linked)


def _with_fractions(runs: list[str]) -> tuple[str, ...]:
    """A raised figure before a slash and a figure is a numerator: `8 1/2`."""
    kept = runs[:1]
    for index in range(1, len(runs), 2):
        raised, *after = runs[index : index + 2]
        if after and raised.strip().isdigit() and DENOMINATOR.match(after[0]):
            kept[-1] += " " * kept[-1][-1:].isdigit() + raised.strip() + after[0].lstrip()
        else:
            kept += raised, *after
    return tuple(kept)
