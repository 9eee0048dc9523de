"""One text as a date, in every order that it allows. Its column chooses between them."""

import re
from datetime import date
from typing import NamedTuple

from html2xml.languages.wording import alternatives, reading_in, remembered
from html2xml.languages.years import full_year, is_year, western, year_of
from html2xml.model.patterns import regex
from html2xml.values.characters import fold
from html2xml.values.conventions import (
    Conventions,
    DateOrder,
    language_tag,
    languages_in,
    page_customs,
    user_customs,
)
from html2xml.values.months import is_weekday, month_in_a_date

MAX_LENGTH = 50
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
    time: str = ""
    """What follows the date in ISO form, if the text has a time of day: `T14:30`."""

    @property
    def is_open(self) -> bool:
        """Whether its day and month can change places."""
        return bool(self.mdy and self.dmy) and self.mdy != self.dmy

    def in_order(self, order: DateOrder) -> str | None:
        """Its reading in that order. A year that comes last cannot come first."""
        if order == "ymd":
            return self.ymd or self.mdy or self.dmy
        return self.mdy if order == "mdy" else self.dmy


_HAS_DIGIT = regex(r"\d")
_TWO_NUMBERS = regex(r"[0-9][^0-9]++[0-9]")
_IN_DIGITS = regex(r"([0-9]{1,4}) ?([-/.]) ?([0-9]{1,2}) ?\2 ?([0-9]{1,4})\.?")
_NAME = r"(?P<month>[^\W\d_]{3,15})\.?"


@remembered
def _with_weekday() -> re.Pattern[str]:
    return re.compile(rf"([^\W\d_][^\d ,.]{{1,12}})\.?,? (?:{alternatives('after_a_weekday')} )?")


@remembered
def _with_name() -> re.Pattern[str]:
    day, of = rf"(?P<day>[0-9]{{1,2}}){alternatives('day_suffix')}?", alternatives("date_link")
    forms = (
        rf"{_NAME}[- /]?{day}(?: ?, ?|[- /]|\. )(?P<year>[0-9]{{4}}|'[0-9]{{2}})",
        rf"{day}(?:\. ?|[- /]| {of} )?{_NAME}(?:, ?|[- /]| {alternatives('before_a_year')} )?"
        rf"(?P<year>[0-9]{{4}}|'?[0-9]{{2}})(?: ?{alternatives('year_suffix')})?",
        rf"(?P<year>[0-9]{{4}})(?:[.,] |[- /]){_NAME}[- /]{day}\.?",
    )
    return re.compile(
        "|".join(re.sub(r"\?P<(\w+)>", rf"?P<\g<1>{n}>", form) for n, form in enumerate(forms))
    )


@remembered
def _with_marks() -> re.Pattern[str]:
    """`2024年3月`, and `2024年3月25日` with or without a weekday in brackets."""
    year, month, day = (alternatives(f"{part}_mark") for part in ("year", "month", "day"))
    return re.compile(
        rf"([0-9]{{4}}) ?{year} ?([0-9]{{1,2}}) ?{month}(?: ?([0-9]{{1,2}}) ?{day}(?: ?\(\D\))?)?"
    )


@remembered
def _month_and_year() -> re.Pattern[str]:
    of = alternatives("before_a_year")
    return re.compile(rf"{_NAME}(?:,? |-| {of} )([0-9]{{4}})|([0-9]{{4}}) (\w+)\.?")


def scan_date(text: str, tag: str = "") -> Dating | None:
    """Every way to read the text as a whole date. `tag` adds its language's month names."""
    if not 5 < len(text) <= MAX_LENGTH:
        return None
    if ISO_DATE.fullmatch(text):
        return _from_iso(text)
    text = western(fold(text)).lower()
    if not _TWO_NUMBERS.search(text):
        return None
    if (weekday := _with_weekday().match(text)) and is_weekday(weekday[1], tag):
        text = text[weekday.end() :]
    if match := _IN_DIGITS.fullmatch(text):
        return _from_digits(*match.groups())
    if match := _with_name().fullmatch(text):
        parts = {name[:-1]: part for name, part in match.groupdict().items() if part}
        month, year = month_in_a_date(parts["month"], tag), parts["year"].lstrip("'")
        return _certain(year, str(month), parts["day"]) if month else None
    if not text.isascii() and (match := _with_marks().fullmatch(text)) and match[3]:
        return _certain(*match.groups())
    return None


def is_month_and_year(text: str) -> bool:
    """Whether the text is like `March 2024`: a period, though no whole date."""
    if len(text) > MAX_LENGTH or not _HAS_DIGIT.search(text):
        return False
    text = western(fold(text)).lower()
    if match := _month_and_year().fullmatch(text):
        return is_year(match[2] or match[3]) and month_in_a_date(match[1] or match[4]) is not None
    return not text.isascii() and _with_marks().fullmatch(text) is not None


def period_of(label: str, conventions: Conventions) -> str | None:
    """The ISO date or the year, if the whole label is one.

    Nothing warns about a label, so `03/04/24` gives None unless a locale settles its order.
    """
    with reading_in(languages_in(conventions)):
        if year := year_of(fold(label)):
            return year
        dating = scan_date(label, language_tag(conventions))
    if dating is None or dating.doubtful:
        return None
    if order := user_customs(conventions).date_order:
        return dating.in_order(order)
    if not dating.is_open:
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
    number = full_year(year)
    try:
        return date(number, int(month), int(day)).isoformat() if number >= 1000 else None
    except ValueError:
        return None
