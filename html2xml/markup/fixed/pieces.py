"""Cuts a line into the pieces that could be cells."""

import re
from itertools import pairwise, takewhile
from typing import NamedTuple

from html2xml.languages.wording import pattern
from html2xml.languages.years import YEAR

WIDE_FILLER = "\0"
"""Follows each character that takes two columns, so that an index is a column."""


class Piece(NamedTuple):
    """Words that stand together, from column `start` up to `end`."""

    start: int
    end: int
    text: str
    is_figure: bool = False
    """An amount, a year, or a mark that stands for an amount."""

    @property
    def centre(self) -> float:
        return (self.start + self.end) / 2

    @property
    def is_amount(self) -> bool:
        return self.is_figure and not LONE_YEAR(self.text)

    def overlap(self, start: int, end: int) -> int:
        """The columns that it shares with a stretch; below zero, how far away it is."""
        return min(self.end, end) - max(self.start, start)


_NOTE = r"\((?:\d{1,2}|[A-Za-z])(?:, ?\w{1,2}){0,4}\)|\*{1,4}|[a-z]/"
_FIGURE = re.compile(
    r"(?:[-+−(]{0,2}(?:[A-Z]{0,2}[$€£¥])? ?[-+−(]{0,2} ?"
    r"(?:(?:\d[\d,.']{0,40}(?<!,)|\.\d{1,20})(?:[- ]\d{1,3}/\d{1,3}| \d{3}(?:[ ,.]\d{1,3}){0,4})?"
    r"|\d{1,2}/\d{1,3}|[-–—]{1,3}|-0-|[Nn]/?[AaMm]|[Nn]\.[AaMm]\.|\*{1,3}|\.{2,3})"
    rf"\)? ?[%x€]?\)?-?)(?: ?(?:{_NOTE})){{0,5}}"
).fullmatch
LONE_YEAR = re.compile(rf"{YEAR}(?: ?(?:{_NOTE})){{0,3}}").fullmatch
NOTE_MARKS = re.compile(rf"(?:(?:{_NOTE}) ?){{1,5}}").fullmatch
RULE = re.compile(r"[-=_~─━═—]+").fullmatch

_CHUNK = re.compile(r"\S+(?: \S+)*")
_WORD = re.compile(r"\S+")
# Dots after a label. A last dot that starts a number (`. . . .25`) is not one of them.
_LEADER = re.compile(
    r"(?<=[^\s.])(?: ?\.{2,}+|(?=(?: ?\.){3}))(?: ?\.(?!\d))*+"
    r"|(?<!\S)(?:\.{4,}+|\.(?: \.){3,}+(?!\d))"
)
_OPENER = re.compile(r"\(?[A-Z]{0,2}[$€£¥] ?\(?|\(").fullmatch
_OPENED = re.compile(r"[-–—(.\d*]|N/?A").match
_CLOSER = re.compile(r"(?:\)%?|%\)?)(?:\(\w\))?").fullmatch
_FRACTION = re.compile(r"\d{1,2}/(?:2|4|8|16|32|64)\b(?!/)").match
_AFTER_OPENER = re.compile(r"^(\(?[A-Z]{0,2}[$€£¥]|\() (?=[-–—(.\d])|(?<=[$€£¥]\() ")
_BEFORE_CLOSER = re.compile(r"(?<=[\d)]) (?=[%)]+$)")
_SURE_AMOUNT = re.compile(r"\$|\$?\(?\d{1,3}(?:,\d{3})+(?:\.\d+)?\)?|\$\(?[\d.]*\d\)?").fullmatch
_FIRST_GROUP = re.compile(r"[-($]{0,2}\d{1,3}").fullmatch
_DIGIT_GROUP = re.compile(r"\d{3}(?:,\d{1,2})?\)?").fullmatch


def piece_at(line: str, start: int, end: int) -> Piece:
    """The piece that a stretch of the line holds. `$   1,234` becomes `$1,234`."""
    text = line[start:end]
    if " " in text:
        text = " ".join(text.split())
        closed_up = _BEFORE_CLOSER.sub("", _AFTER_OPENER.sub(r"\1", text))
        text = closed_up if _FIGURE(closed_up) else text
    return Piece(start, end, text.replace(WIDE_FILLER, ""), bool(_FIGURE(text)))


def without_leaders(line: str) -> str:
    """The line with spaces for its dot leaders."""
    if ".." not in line and ". ." not in line:
        return line

    def blank(leader: re.Match[str]) -> str:
        start = leader.start()
        keeps_dot = line[start : start + 1] == "." and pattern("text_abbreviation").search(
            line[max(0, start - 5) : start]
        )
        return ("." if keeps_dot else "").ljust(len(leader[0]))

    return _LEADER.sub(blank, line)


def split_line(line: str) -> list[Piece]:
    """Two spaces part pieces, and so does one between figures."""
    spans: list[tuple[int, int]] = []
    for chunk in _CHUNK.finditer(line):
        for start, end in _split_figures(line, *chunk.span()):
            if spans and _belongs_to(line, spans[-1], start, end):
                start = spans.pop()[0]
            spans.append((start, end))
    return [piece_at(line, start, end) for start, end in spans]


def split_rule(line: str) -> list[Piece]:
    """The strokes of a rule."""
    return [Piece(*stroke.span(), stroke[0]) for stroke in _WORD.finditer(line)]


def split_at(line: str, piece: Piece, space: int) -> tuple[Piece, Piece]:
    """The two halves of a piece, either side of the space at that column."""
    left_end = piece.start + len(line[piece.start : space].rstrip())
    right_start = piece.end - len(line[space : piece.end].lstrip())
    return piece_at(line, piece.start, left_end), piece_at(line, right_start, piece.end)


def _belongs_to(line: str, previous: tuple[int, int], start: int, end: int) -> bool:
    if previous[1] - previous[0] > 40:
        return False
    before, text, gap = line[previous[0] : previous[1]], line[start:end], start - previous[1]
    if _OPENER(before):
        return bool(_OPENED(text))
    if before.endswith(" /"):
        return text[0] in "$0123456789"
    if not before[-1].isdigit() and before[-1] != ")":
        return False
    return gap <= 3 and bool(
        _CLOSER(text) or text[:2] in ("/", "/ ") or (gap <= 2 and _FRACTION(text))
    )


def _split_figures(line: str, start: int, end: int) -> list[tuple[int, int]]:
    """`$62,868 $52,915` is two figures; `15 3/4`, `1,718 (1)` and `1 234 567` are one each."""
    if " " not in line[start:end] or line[end - 1].isalpha():
        return [(start, end)]
    words = list(_WORD.finditer(line, start, end))
    if not all(_FIGURE(word[0]) or _OPENER(word[0]) or _CLOSER(word[0]) for word in words):
        # Two amounts in a row, or a last `$`, are not part of the label before them.
        tail = list(takewhile(lambda word: _SURE_AMOUNT(word[0]), reversed(words[1:])))[::-1]
        if len(tail) < 2 and words[-1][0] != "$":
            return [(start, end)]
        return [(start, tail[0].start() - 1), *(word.span() for word in tail)]
    spans = [words[0].span()]
    for before, word in pairwise(words):
        is_group = _FIRST_GROUP(before[0]) and _DIGIT_GROUP(word[0])
        is_range = "-" in (before[0], word[0]) and len(words) == 3
        if is_group or is_range or NOTE_MARKS(word[0]):
            spans[-1] = (spans[-1][0], word.end())
        else:
            spans.append(word.span())
    return spans
