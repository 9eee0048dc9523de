"""The one parser of years."""

from html2xml.languages.wording import YEAR
from html2xml.model.patterns import regex

__all__ = ["YEAR", "is_year", "names_a_year", "years_in"]


_IN_TEXT = regex(rf"\b{YEAR}\b")
_ALONE = regex(r"1[5-9][0-9]{2}|20[0-9]{2}|2100")


def years_in(text: str) -> list[int]:
    """The years that a text names, in its order."""
    return list(map(int, _IN_TEXT.findall(text)))


def names_a_year(text: str) -> bool:
    return _IN_TEXT.search(text) is not None


def is_year(text: str) -> bool:
    """Whether the whole text is a year. Alone in a cell, it may be as early as 1500."""
    return _ALONE.fullmatch(text) is not None
