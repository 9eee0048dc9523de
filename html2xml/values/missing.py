"""Marks that stand where a value is missing."""

from collections.abc import Iterable
from enum import Enum, auto
from itertools import compress

from html2xml.languages.wording import pattern, plain_words
from html2xml.values.characters import fold

MAX_LENGTH = 20


class Mark(Enum):
    """How sure a mark is."""

    SURE = auto()
    CODE = auto()
    """Missing, unless its column holds codes: `NA` is Namibia, `NM` New Mexico."""
    WEAK = auto()
    """Missing only among numbers or dates: elsewhere `None` is an answer."""


def missing_mark(text: str) -> Mark | None:
    """What kind of mark the text is, if it is one."""
    return missing_marks([text]).get(text) if len(text) <= MAX_LENGTH else None


def missing_marks(texts: Iterable[str]) -> dict[str, Mark]:
    """Those of the texts that are marks."""
    short = [text for text in texts if len(text) <= MAX_LENGTH]
    if not short:
        return {}
    marks = {}
    for mark, entry in ((Mark.WEAK, "missing_among_values"), (Mark.SURE, "missing_mark")):
        found = map(pattern(entry).fullmatch, map(fold, short))
        marks.update(dict.fromkeys(compress(short, found), mark))
    return marks | dict.fromkeys(plain_words("missing_or_code").intersection(short), Mark.CODE)
