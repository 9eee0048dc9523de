"""The one parser of years."""

import re

from html2xml.languages.widths import NARROW
from html2xml.languages.wording import YEAR, alternatives, in_force, keyed, remembered
from html2xml.model.patterns import regex

__all__ = ["YEAR", "full_year", "is_year", "names_a_year", "western", "year_of", "years_in"]

_ALONE = regex(r"1[5-9][0-9]{2}|20[0-9]{2}|2100")


def years_in(text: str) -> list[int]:
    """The years that a text names, in its order."""
    return list(map(int, _in_text().findall(western(text))))


def names_a_year(text: str) -> bool:
    return _in_text().search(western(text)) is not None


def is_year(text: str) -> bool:
    """Whether the whole text is the digits of a year, which alone may be as early as 1500."""
    return _ALONE.fullmatch(text) is not None


def year_of(text: str) -> str | None:
    """The year, if the whole text is one: `2023`, `2023年` or `令和5年`."""
    if text.isascii():
        return text if _ALONE.fullmatch(text) else None
    found = _marked().fullmatch(western(text))
    return found[1] if found else None


def full_year(digits: str, first_of_the_1900s: int = 50) -> int:
    """`24` is 2024 and `96` is 1996. Other numbers stand as they are."""
    number = int(digits)
    if len(digits) != 2:
        return number
    return number + (2000 if number < first_of_the_1900s else 1900)


def western(text: str) -> str:
    """The text with its years counted as in the West: `令和５年３月期` gives `2023年3月期`."""
    if len(in_force()) == 1:
        return text
    text = text.translate(NARROW)
    for first, in_era in _eras():
        for found in reversed(list(in_era.finditer(text))):
            year = first - 1 + int(found["count"] or 1)
            text = f"{text[: found.start()]}{year}{text[found.end() :]}"
    return text


@remembered
def _in_text() -> re.Pattern[str]:
    return re.compile(rf"(?:(?a:\b)|(?<=FY)){YEAR}(?:\b|(?={alternatives('year_mark')}))")


@remembered
def _marked() -> re.Pattern[str]:
    return re.compile(f"({_ALONE.pattern}) ?{alternatives('year_mark')}")


@remembered
def _eras() -> list[tuple[int, re.Pattern[str]]]:
    count = rf"(?:(?P<count>[0-9]{{1,3}})|{alternatives('first_of_an_era')})"
    before_more = rf"(?= ?{alternatives('year_mark')}|[./] ?[0-9])"
    return [
        (int(first), re.compile(f"(?:{'|'.join(names)}) ?{count}{before_more}"))
        for first, names in keyed("era").items()
    ]
