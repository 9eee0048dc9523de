"""The forms in which dates, years, parts of years and lengths of time are written.

Each form takes its matches out of the text, so a later one sees only what is left.
"""

import re
import unicodedata
from collections.abc import Callable, Iterator
from datetime import date
from functools import partial
from typing import NamedTuple

from html2xml.languages.wording import alternatives, keyed, may_say, remembered
from html2xml.languages.years import YEAR
from html2xml.model.patterns import regex
from html2xml.values.characters import fold
from html2xml.values.dates import CENTURY_PIVOT
from html2xml.values.months import month_number
from html2xml.values.periods.when import (
    SEVERAL_LENGTHS,
    TO_DATE,
    YEAR_LONG,
    Day,
    Length,
    Notation,
    Part,
    When,
)

TAKEN = "\0"
UNREADABLE = When(is_unreadable=True)
PARTS = {f"Q{n + 1}": Part(3 * n, 3) for n in range(4)}
PARTS |= {"H1": Part(0, 6), "H2": Part(6, 6), "9M": Part(0, 9)}
MONTHS_IN = {"month": 1, "quarter": 3, "half": 6, "year": 12}
LEAP_YEAR = 2000

_BEFORE_MONTHS = 0xE000
"""A month's name is replaced by one private character, which keeps the patterns short."""
_MONTH = "[\ue001-\ue00c]"
_MONTH_NAME = regex(r"(?<!\d)(1[0-2]|0?[1-9]) ?[月월]|([^\W\d_]{3,12})\b\.?")
_RAISED = regex("[⁰¹²³⁴-⁹]")
_LETTER = "[a-zà-ɏа-я]"
"""Of the scripts that part their words with spaces."""
_PIECES = {
    "month": rf"(?P<month>{_MONTH})",
    "day": r"(?<![\d$£€])(?P<day>[0-3]?\d)(?!\d|[.,]\d{3}\b|%)(?:<day_suffix>\b| ?[日일])?",
    "year": rf"(?P<year>{YEAR}|1[5-8]\d\d)(?![\d%]|[.,]\d)(?: ?<year_suffix>| ?[年년](?!度))?",
    "short": r"(?P<year>\d\d)(?![\d%]|[.,]\d)",
    "count": r"(?:\d\d?|<number_word>)",
    "gap": r"(?: <date_link> |[ ,./-]{0,3})",
    "start": r"(?<![\d$£€¥#])(?<!\d[.,])",
    "word": rf"(?<!{_LETTER})",
    "end": rf"(?!{_LETTER})",
}
_PIECE = regex(r"(?<!\?P)<([a-z_]+)>")


class Mention(NamedTuple):
    start: int
    end: int
    when: When


Reader = Callable[[re.Match[str], Notation], When | None]


def normalised(text: str) -> str:
    """In lower case and half width, with each month's name as one character."""
    text = fold(text)
    if not text.isascii():
        text = unicodedata.normalize("NFKC", _RAISED.sub("", text)).replace("‘", "'")
    return _MONTH_NAME.sub(_month_character, text.lower())


def _month_character(name: re.Match[str]) -> str:
    number = int(name[1]) if name[1] else month_number(name[2])
    return chr(_BEFORE_MONTHS + number) if number else name[0]


def mentions_in(text: str, notation: Notation) -> tuple[list[Mention], str]:
    """Those of a normalised text in its order, and the text with their places blanked."""
    found = []
    for may_match, form, read in _FORMS:
        if not may_match(text):
            continue
        for match in _compiled(form).finditer(text):
            if when := read(match, notation):
                start, end = match.span()
                found.append(Mention(start, end, when))
                text = text[:start] + TAKEN * (end - start) + text[end:]
    return sorted(found, key=lambda mention: mention.start), text


@remembered
def _compiled(form: str) -> re.Pattern[str]:
    return re.compile(_expanded(form))


def _expanded(form: str) -> str:
    """`<name>` stands for a piece above, else for an entry of the language files."""

    def meaning(name: re.Match[str]) -> str:
        if name[1] in _PIECES:
            return _expanded(_PIECES[name[1]])
        if name[1] in ("part_of_year", "number_word", "time_unit"):
            words = (word for words in keyed(name[1]).values() for word in words)
            return f"(?:{'|'.join(sorted(words, key=len, reverse=True))})"
        return alternatives(name[1])

    return _PIECE.sub(meaning, form)


@remembered
def _key_of(words: str, entry: str) -> str:
    return next(key for key, each in keyed(entry).items() if re.fullmatch("|".join(each), words))


def _year(digits: str) -> int:
    number = int(digits)
    return number if number > 99 else number + (2000 if number < CENTURY_PIVOT else 1900)


def _checked(year: int | None, month: int | None, day: int | None) -> When:
    try:
        date(year or LEAP_YEAR, 1 if month is None else month, 1 if day is None else day)
    except ValueError:
        return UNREADABLE
    return When(year, month, day)


def _date(match: re.Match[str], _: Notation) -> When:
    """Of whichever of a year, a month and a day the form has."""
    year, month, day, first = map(match.groupdict().get, ("year", "month", "day", "first"))
    number = (int(month) if month.isdigit() else ord(month) - _BEFORE_MONTHS) if month else None
    when = _checked(_year(year) if year else None, number, int(day) if day else None)
    return when._replace(start=Day(day=int(first))) if first and when.day else when


def _in_digits(first: str, second: str, year: str | None, mark: str, notation: Notation) -> When:
    number = _year(year) if year else None
    readings = {
        "mdy": _checked(number, int(first), int(second)),
        "dmy": _checked(number, int(second), int(first)),
    }
    possible = set(readings.values()) - {UNREADABLE}
    if len(possible) == 1:
        return possible.pop()
    return readings.get(notation.order or ("dmy" if mark == "." else ""), UNREADABLE)


def _date_in_digits(match: re.Match[str], notation: Notation) -> When | None:
    when = _in_digits(match["a"], match["b"], match["y"], match["mark"], notation)
    if len(match["y"]) == 2 and match["mark"] != "/":
        # `1.2.10` is a version and `10-2-11` a record of wins, but `31.3.23` ends a month.
        is_padded = len(match["a"]) == len(match["b"]) == 2
        if not (is_padded or (when.day or 0) > 27 or notation.order):
            return None
    if match["c"] and when.day:
        is_day_first = int(match["a"]) == when.day
        month, day = (match["d"], match["c"]) if is_day_first else (match["c"], match["d"])
        return when._replace(start=Day(None, int(month), int(day)))
    return when


def _two_years(match: re.Match[str], notation: Notation) -> When | None:
    """`2022/23` is one fiscal year, `2019-2023` a range, and `2023-04` a month."""
    first, digits = int(match["first"]), match["second"]
    last = int(digits) + (0 if len(digits) == 4 else (first + 1) // 100 * 100)
    is_month = len(digits) < 3 and 1 <= int(digits) <= 12
    if is_month and (last != first + 1 or notation.numbers_months or match["mark"] == "m"):
        return When(first, int(digits)) if len(digits) == 2 or match["mark"] != "-" else None
    if last == first + 1:
        return When(last, naming="by-end")
    return When(last, start=Day(first)) if first < last <= first + 100 else When(is_several=True)


def _named_year(match: re.Match[str], _: Notation) -> When:
    naming = next(name for name in ("fiscal", "start", "calendar") if match.groupdict().get(name))
    year = _year(match["year"])
    if naming == "start":
        return When(year, naming="by-start")
    return When(year, naming="fiscal" if naming == "fiscal" else "calendar")


def _year_to_a_month(match: re.Match[str], notation: Notation) -> When:
    return _date(match, notation)._replace(length=YEAR_LONG, naming="by-end")


def _part(match: re.Match[str], _: Notation) -> When:
    year = match["year"]
    return When(_year(year) if year else None, part=PARTS[_key_of(match["part"], "part_of_year")])


def _length(match: re.Match[str], _: Notation) -> When | None:
    count, unit = match["count"], _key_of(match["unit"], "time_unit")
    if not (count or match["ended"]):
        return None
    if match["others"]:
        return When(length=SEVERAL_LENGTHS)
    number = int(count if count.isdigit() else _key_of(count, "number_word")) if count else 1
    months, weeks = (0, number) if unit == "week" else (number * MONTHS_IN[unit], 0)
    is_annual = (unit, number) in (("year", 1), ("week", 52), ("week", 53))
    return When(length=Length(months, weeks, not match["ended"], is_annual)) if number else None


def _finds(pattern: str) -> Callable[[str], object]:
    hint = regex(pattern)
    return lambda text: hint.search(text)


def _forms() -> Iterator[tuple[Callable[[str], object], str, Reader]]:
    """Each with a quick test of whether it can match, so that few are ever compiled."""
    digits, named = _finds(r"\d[-/.m] ?\d"), _finds(_MONTH)
    year = _finds(r"\d{4}")
    yield digits, r"<start>(?P<year>\d{4})[-/.] ?(?P<month>\d\d?)[-/.] ?(?P<day>\d\d?)(?!\d)", _date
    yield (
        digits,
        r"<start>(?:(?P<c>\d\d?)[./](?P<d>\d\d?)\.? ?(?:-|<range_to>) ?)?"
        rf"(?P<a>\d\d?)(?P<mark>[-/.]) ?(?P<b>\d\d?)(?P=mark) ?(?P<y>{YEAR}|\d\d)(?![\d%]|\.\d)",
        _date_in_digits,
    )
    yield named, r"<start><year> ?<month> ?<year_ending_in_month>", _year_to_a_month
    yield named, r"<start><year>(?<=[年년]) ?<month>(?: ?<day>)?", _date
    yield named, r"<month> ?(?P<first>\d\d?) ?- ?<day>(?:<gap><year>)?", _date
    yield named, r"<start>(?:(?P<first>\d\d?)\.? ?- ?)?<day><gap><month><gap><year>", _date
    yield named, r"<month><gap><day><gap><year>", _date
    yield named, r"<start><day>[ -]?<month>[ -]?'?<short>", _date
    yield named, r"<month>(?:-| ?')<short>", _date
    yield named, r"<month>[ .]?<day>", _date
    yield named, r"<start><day><gap><month>", _date
    yield named, r"<month>(?:<gap><year>)?", _date
    yield (
        partial(may_say, "part_of_year"),
        r"<word>(?:(?<=\d{4})|(?<=\D\d\d)|(?<!\d))(?P<part><part_of_year>)"
        r"(?:[ '/-]{0,2}<short>|<end>(?!\d(?!\d{3}))|(?=<fiscal_year>))",
        _part,
    )
    yield (
        digits,
        rf"<start>(?P<first>{YEAR})(?P<mark>[-/m]|\. )(?P<second>{YEAR}|\d\d?)(?![\d%]|[.,]\d)",
        _two_years,
    )
    yield digits, rf"<start>(?P<month>0[1-9]|1[0-2])[/.](?P<year>{YEAR})(?!\d)", _date
    yield (
        partial(may_say, ("fiscal_year", "calendar_year")),
        r"<word>(?:(?P<fiscal><fiscal_year>)|(?P<calendar><calendar_year>))[ '-]{0,2}"
        rf"(?P<year>{YEAR}|\d\d)(?![\d%]|[.,]\d)",
        _named_year,
    )
    yield (
        year,
        rf"<start>(?P<year>{YEAR}) ?"
        r"(?:(?P<start><fiscal_year_by_start>)|(?P<fiscal><fiscal_year>))<end>",
        _named_year,
    )
    yield year, r"<start><year>", _date
    yield (
        partial(may_say, "year_to_date"),
        r"<word><year_to_date><end>",
        lambda *_: When(length=TO_DATE),
    )
    yield (
        partial(may_say, "time_unit"),
        r"<word>(?<![\d.])(?P<others>(?:<count>[ -]?<time_unit>?|<time_unit>),? <list_and> )?"
        r"(?:(?P<count><count>)[ -]?)?(?:<fiscal_year> )?(?P<unit><time_unit>)"
        r"(?P<ended> ?<ended>)?<end>",
        _length,
    )


_FORMS = list(_forms())
