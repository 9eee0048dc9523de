"""The names of months and weekdays."""

from functools import lru_cache

from html2xml.languages.wording import ENGLISH, in_force, meanings, plain_words, remembered
from html2xml.values.conventions import babel_locale

_FORMS = [(use, width) for use in ("format", "stand-alone") for width in ("wide", "abbreviated")]


def month_number(name: str, tag: str = "") -> int | None:
    """The month that a lower-case name or abbreviation means.

    The language of `tag` comes first: `listopada` is October in Croatian, November in Polish.
    """
    for each in (tag, *in_force()):
        if number := _months_of(each).get(name):
            return number
    return _listed_months("month_names").get(name)


def month_in_a_date(name: str, tag: str = "") -> int | None:
    """Beside a day or a year, the names of some other languages cannot be mistaken."""
    return month_number(name, tag) or _listed_months("foreign_month_names").get(name)


def is_weekday(name: str, tag: str = "") -> bool:
    return name in plain_words("weekday_names") or any(
        name in _weekdays_of(each) for each in (tag, *in_force())
    )


@remembered
def _listed_months(entry: str) -> dict[str, int]:
    numbers: dict[str, set[int]] = {}
    for name, number in meanings(entry).items():
        for spelling in (name, name[:3], name[:4], name[:5]):
            numbers.setdefault(spelling, set()).add(int(number))
    return {name: min(found) for name, found in numbers.items() if len(found) == 1}


@lru_cache(maxsize=64)
def _months_of(tag: str) -> dict[str, int]:
    locale = None if tag.partition("-")[0] == ENGLISH else babel_locale(tag)
    if locale is None:
        return {}
    return {
        name.lower().rstrip(".").rpartition(" ")[2]: number
        for use, width in _FORMS
        for number, name in locale.months[use][width].items()
    }


@lru_cache(maxsize=64)
def _weekdays_of(tag: str) -> frozenset[str]:
    locale = None if tag.partition("-")[0] == ENGLISH else babel_locale(tag)
    names = (
        [name for use, width in _FORMS for name in locale.days[use][width].values()]
        if locale
        else []
    )
    # Spanish `mar` is a Tuesday and March.
    return frozenset(name.lower().rstrip(".") for name in names).difference(_months_of(tag))
