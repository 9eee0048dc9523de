"""One text as a date, in every order that it allows. Its column chooses between them."""

import re
from datetime import date
from typing import NamedTuple

from html2xml.model.patterns import regex
from html2xml.values.characters import fold
from html2xml.values.conventions import (
    Conventions,
    DateOrder,
    language_tag,
    page_customs,
    user_customs,
)
from html2xml.values.months import WEEKDAYS, month_number

MAX_LENGTH = 50
CENTURY_PIVOT = 50
"""A two-digit year below this is in the 2000s."""
YEAR = regex(r"1[5-9][0-9]{2}|20[0-9]{2}|2100")
ISO_DATE = regex(r"(?:1[0-9]|2[0-2])[0-9]{2}-[0-9]{2}-[0-9]{2}")


class Dating(NamedTuple):
    """The ISO dates that a text can stand for, by the order of its parts."""

    mdy: str | None
    dmy: str | None
    ymd: str | None = None
    separator: str = ""
    """Between the parts of a date in digits alone whose order is not ISO's."""
    short_year: bool = False
    doubtful: bool = False
    """It could as well be a version or a record of wins and losses: `1.2.10`, `10-2-11`."""

    def in_order(self, order: DateOrder) -> str | None:
        """Its reading in that order. A year that comes last cannot come first."""
        if order == "ymd":
            return self.ymd or self.mdy or self.dmy
        return self.mdy if order == "mdy" else self.dmy


_TWO_NUMBERS = regex(r"[0-9][^0-9]++[0-9]")
_IN_DIGITS = regex(r"([0-9]{1,4}) ?([-/.]) ?([0-9]{1,2}) ?\2 ?([0-9]{1,4})\.?")
_EAST_ASIAN = regex(r"([0-9]{4}) ?[年년] ?([0-9]{1,2}) ?[月월] ?([0-9]{1,2}) ?[日일]")
_NAME = r"(?P<month>[^\W\d_]{3,15})\.?"
_DAY = r"(?P<day>[0-9]{1,2})(?:st|nd|rd|th|er|[º°ª]|ˢᵗ|ⁿᵈ|ʳᵈ|ᵗʰ|\^(?:st|nd|rd|th|er))?"
_FULL_YEAR = r"(?P<year>[0-9]{4})"
_WITH_NAME = regex(
    "|".join(
        re.sub(r"\?P<(\w+)>", rf"?P<\g<1>{number}>", pattern)
        for number, pattern in enumerate(
            (
                rf"{_NAME}[- /]?{_DAY}(?: ?, ?|[- /]|\. )(?P<year>[0-9]{{4}}|'[0-9]{{2}})",
                rf"{_DAY}(?:\. ?|[- /]| of | de )?{_NAME}(?:, ?|[- /]| del? )?"
                r"(?P<year>[0-9]{4}|'?[0-9]{2})(?: ?[гr]\.?| года)?",
                rf"{_FULL_YEAR}(?:[.,] |[- /]){_NAME}[- /]{_DAY}\.?",
            )
        )
    )
)
_WEEKDAY = regex(r"([^\W\d_]{2,10})\.?,? (?:den |le |the )?")
_MONTH_AND_YEAR = regex(rf"{_NAME}(?:,? |-| de )(?:{YEAR.pattern})|(?:{YEAR.pattern}) (\w+)\.?")


def scan_date(text: str, tag: str = "") -> Dating | None:
    """Every way to read the text as a whole date. `tag` adds its language's month names."""
    if not 5 < len(text) <= MAX_LENGTH:
        return None
    if ISO_DATE.fullmatch(text):
        return _from_iso(text)
    text = fold(text).lower()
    if not _TWO_NUMBERS.search(text):
        return None
    if (weekday := _WEEKDAY.match(text)) and weekday[1] in WEEKDAYS:
        text = text[weekday.end() :]
    if match := _IN_DIGITS.fullmatch(text):
        return _from_digits(*match.groups())
    if match := _WITH_NAME.fullmatch(text):
        parts = {name[:-1]: part for name, part in match.groupdict().items() if part}
        month, year = month_number(parts["month"], tag), parts["year"].lstrip("'")
        return _certain(year, str(month), parts["day"]) if month else None
    if match := _EAST_ASIAN.fullmatch(text):
        return _certain(*match.groups())
    return None


def is_month_and_year(text: str) -> bool:
    """Whether the text is like `March 2024`: a period, though no whole date."""
    match = _MONTH_AND_YEAR.fullmatch(fold(text).lower()) if len(text) <= MAX_LENGTH else None
    return match is not None and month_number(match[1] or match[2]) is not None


def period_of(label: str, conventions: Conventions) -> str | None:
    """The ISO date or the year, if the whole label is one.

    Nothing warns about a label, so `03/04/24` gives None unless a locale settles its order.
    """
    folded = fold(label)
    if YEAR.fullmatch(folded):
        return folded
    dating = scan_date(label, language_tag(conventions))
    if dating is None or dating.doubtful:
        return None
    if order := user_customs(conventions).date_order:
        return dating.in_order(order)
    if not (dating.mdy and dating.dmy) or dating.mdy == dating.dmy:
        return dating.mdy or dating.dmy
    order = page_customs(conventions).date_order or ("dmy" if dating.separator == "." else None)
    return dating.in_order(order) if order else None


def _from_iso(text: str) -> Dating | None:
    try:
        date.fromisoformat(text)
    except ValueError:
        return None
    return Dating(text, text, text)


def _certain(year: str, month: str, day: str) -> Dating | None:
    iso = _iso(year, month, day)
    return Dating(iso, iso, iso, short_year=len(year) == 2) if iso else None


def _from_digits(first: str, separator: str, second: str, third: str) -> Dating | None:
    if len(first) == 4:
        return _certain(first, second, third) if len(third) <= 2 and first < "2300" else None
    is_short = len(third) == 2
    if len(first) > 2 or not (is_short or (len(third) == 4 and "1000" <= third < "2300")):
        return None
    mdy, dmy = _iso(third, first, second), _iso(third, second, first)
    ymd = _iso(first, second, third) if is_short and len(first) == 2 else None
    if not (mdy or dmy):
        return None
    is_padded = len(first) == len(second) == 2 or "0" in (first[0], second[0], third[0])
    return Dating(
        mdy, dmy, ymd, separator, is_short, is_short and separator != "/" and not is_padded
    )


def _iso(year: str, month: str, day: str) -> str | None:
    number = int(year)
    if len(year) == 2:
        number += 2000 if number < CENTURY_PIVOT else 1900
    try:
        return date(number, int(month), int(day)).isoformat() if number >= 1000 else None
    except ValueError:
        return None
