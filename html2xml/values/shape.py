"""What one text looks like, with no regard to its column or locale."""

from enum import IntEnum
from functools import lru_cache

from html2xml.languages.wording import Languages, in_force
from html2xml.languages.years import year_of
from html2xml.model.patterns import regex
from html2xml.values.affixes import Ambiguity
from html2xml.values.characters import fold
from html2xml.values.dates import ISO_DATE, is_month_and_year, scan_date
from html2xml.values.missing import Mark, missing_mark
from html2xml.values.numbers import MAX_LENGTH, scan_number, stands_alone

_WORDS = regex("[ -/:-~]+")
"""ASCII with no digit, as most labels are."""


class Shape(IntEnum):
    """The look of a cell. It guides the search for headers; `read_columns` gives the type."""

    EMPTY = 0
    MISSING = 1
    NUMBER = 2
    """Codes such as `00501` too."""
    YEAR = 3
    DATE = 4
    """A month with its year too."""
    TEXT = 5


def shape_of(text: str) -> Shape:
    """The look of one text."""
    return Shape.TEXT if len(text) > MAX_LENGTH else _shape_of_short(text, in_force())


@lru_cache(maxsize=65536)
def _shape_of_short(text: str, _: Languages) -> Shape:
    folded = fold(text)
    if not folded:
        return Shape.EMPTY
    if _WORDS.fullmatch(folded):
        return Shape.MISSING if _is_missing(folded) else Shape.TEXT
    if year_of(folded):
        return Shape.YEAR
    if not ISO_DATE.fullmatch(folded) and (numeral := scan_number(folded)):
        is_number = stands_alone(numeral) or numeral.ambiguity is Ambiguity.LEADING_ZERO
        return Shape.NUMBER if is_number else Shape.TEXT
    if _is_missing(folded):
        return Shape.MISSING
    return Shape.DATE if scan_date(folded) or is_month_and_year(folded) else Shape.TEXT


def _is_missing(text: str) -> bool:
    return missing_mark(text) in (Mark.SURE, Mark.CODE)
