"""Marks that stand where a value is missing."""

from collections.abc import Callable
from enum import Enum, auto
from functools import lru_cache

from html2xml.languages.wording import Languages, in_force, pattern, plain_words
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
    if len(text) > MAX_LENGTH:
        return None
    codes, is_sure, is_weak = _marks(in_force())
    if text in codes:
        return Mark.CODE
    folded = fold(text)
    if is_sure(folded):
        return Mark.SURE
    return Mark.WEAK if is_weak(folded) else None


@lru_cache(maxsize=64)
def _marks(_: Languages) -> tuple[frozenset[str], Callable[[str], object], Callable[[str], object]]:
    sure, weak = pattern("missing_mark"), pattern("missing_among_values")
    return plain_words("missing_or_code"), sure.fullmatch, weak.fullmatch
