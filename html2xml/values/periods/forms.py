"""The forms in which dates, years, parts of years and lengths of time are written.

Each form takes its matches out of the text, so a later one sees only what is left.
"""

import re
import unicodedata
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from html2xml.languages.wording import alternatives, keyed, may_say, remembered
from html2xml.languages.years import YEAR, western
from html2xml.model.patterns import regex
from html2xml.values.characters import fold
from html2xml.values.months import month_number
from html2xml.values.periods import matches
from html2xml.values.periods.when import TO_DATE, YEAR_LONG, Notation, When

TAKEN = "\0"

_MONTH = "[\ue001-\ue00c]"
_DAY_FIRST = rf"\d\D{{0,8}}{_MONTH}"
_MONTH_NAME = regex(r"(?<!\d)(1[0-2]|0?[1-9]) ?[月월]|([^\W\d_]{3,12})\b\.?")
_RAISED = regex("[⁰¹²³⁴-⁹]")
_LETTER = "[a-zà-ɏа-я]"
"""Of the scripts that part their words with spaces."""
_PIECES = {
    "month": rf"(?P<month>{_MONTH})",
    "day": r"(?<![\d$£€])(?P<day>[0-3]?\d)(?!\d|[.,]\d{3}\b|%)(?:<day_suffix>\b| ?[日일])?",
    "year": rf"(?P<year>{YEAR}|1[5-8]\d\d)(?![\d%]|[.,]\d)(?: ?<year_suffix>| ?[年년](?!度))?",
    "short": r"(?P<year>\d\d)(?![\d%]|[.,]\d)",
    "to": r" ?(?:-|<range_to>) ?",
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


Hint = Callable[[str], object]
Reader = Callable[[re.Match[str], Notation], When | None]


def normalised(text: str) -> str:
    """In lower case and half width, with Western years, and each month's name as one character."""
    text = fold(western(text))
    if not text.isascii():
        text = unicodedata.normalize("NFKC", _RAISED.sub("", text)).replace("‘", "'")
    return _MONTH_NAME.sub(_month_character, text.lower())


def _month_character(name: re.Match[str]) -> str:
    number = int(name[1]) if name[1] else month_number(name[2])
    return chr(matches.BEFORE_MONTHS + number) if number else name[0]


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


def _finds(pattern: str) -> Hint:
    hint = regex(pattern)
    return lambda text: hint.search(text)


def _has(*entries: str) -> Hint:
    return partial(may_say, entries)


_DIGITS, _FOUR_DIGITS = _finds(r"\d[-/.m] ?\d"), _finds(r"\d{4}")

# Each with a quick test of whether it can match, so that a page compiles few of them.
_FORMS: list[tuple[Hint, str, Reader]] = [
    (  # 2023-12-31, 2021/4/1 to 6/30
        _DIGITS,
        r"<start>(?P<year>(?:1[5-9]|20)\d\d)[-/.] ?(?P<month>\d\d?)[-/.] ?(?P<day>\d\d?)(?!\d)"
        r"(?:<to>(?P<to_month>\d\d?)/(?P<to_day>\d\d?)(?![\d/]))?",
        matches.year_first,
    ),
    (  # 12/31/23, 01.01.-31.12.2023
        _DIGITS,
        r"<start>(?:(?P<from_a>\d\d?)[./](?P<from_b>\d\d?)\.?<to>)?(?P<a>\d\d?)(?P<mark>[-/.]) ?"
        rf"(?P<b>\d\d?)(?P=mark) ?(?P<year>{YEAR}|\d\d)(?![\d%]|\.\d)",
        matches.date_in_digits,
    ),
    (  # 2023年3月期
        _has("year_ending_in_month"),
        r"<start><year> ?<month> ?<year_ending_in_month>",
        matches.year_to_a_month,
    ),
    *(
        (_finds(hint), form, matches.day_month_or_year)
        for hint, form in (
            ("[年년]", r"<start><year>(?<=[年년]) ?<month>(?: ?<day>)?"),
            (rf"{_MONTH} ?\d\d? ?-", r"<month> ?(?P<first>\d\d?) ?- ?<day>(?:<gap><year>)?"),
            (_DAY_FIRST, r"<start>(?:(?P<first>\d\d?)\.? ?- ?)?<day><gap><month><gap><year>"),
            (_MONTH, r"<month><gap><day><gap><year>"),
            (_DAY_FIRST, r"<start><day>[ -]?<month>[ -]?'?<short>"),
            (f"{_MONTH} ?['-]", r"<month>(?:-| ?')<short>"),
            (_MONTH, r"<month>[ .]?<day>"),
            (_DAY_FIRST, r"<start><day><gap><month>"),
            (_MONTH, r"<month>(?:<gap><year>)?"),
        )
    ),
    (  # Q1, Q1'24, 2024Q1, 24Q1
        _has("part_of_year"),
        r"<word>(?:(?<=\d{4})|(?<=[a-z]\d\d)|(?<!\d)(?P<lead>\d\d)?)(?P<part><part_of_year>)"
        r"(?:[ '/-]{0,2}<short>|<end>(?!\d(?!\d{3}))|(?=<fiscal_year>))",
        matches.part_of_a_year,
    ),
    (  # 2022/23, 2019-2023, 2023-04
        _DIGITS,
        rf"<start>(?P<first>{YEAR})(?P<mark>[-/m]|\. )(?P<second>{YEAR}|\d\d?)(?![\d%]|[.,]\d)",
        matches.two_years,
    ),
    (  # 04/2023
        _DIGITS,
        rf"<start>(?P<month>0[1-9]|1[0-2])[/.](?P<year>{YEAR})(?!\d)",
        matches.day_month_or_year,
    ),
    (  # FY23, FY22/23, calendar 2023
        _has("fiscal_year", "calendar_year"),
        r"<word>(?:(?P<fiscal><fiscal_year>)|(?P<calendar><calendar_year>))[ '-]{0,2}"
        rf"(?P<year>{YEAR}|\d\d)(?P<split>[-/]\d\d)?(?![\d%]|[.,]\d)",
        matches.named_year,
    ),
    (  # 2023年度, 2023 fiscal year
        _has("fiscal_year", "fiscal_year_by_start"),
        rf"<start>(?P<year>{YEAR}) ?"
        r"(?:(?P<start><fiscal_year_by_start>)|(?P<fiscal><fiscal_year>))<end>",
        matches.named_year,
    ),
    (_FOUR_DIGITS, r"<start><year>", matches.day_month_or_year),
    (_has("year_ended"), r"<word><year_ended><end>", lambda *_: When(length=YEAR_LONG)),
    (_has("year_to_date"), r"<word><year_to_date><end>", lambda *_: When(length=TO_DATE)),
    (  # nine months ended, 52 weeks
        _has("time_unit"),
        r"<word>(?<![\d.])(?P<others><list_and> )?(?:(?P<count>\d\d?|<number_word>)[ -]?)?"
        r"(?:<fiscal_year> )?(?P<unit><time_unit>)(?P<ended> ?<ended>)?<end>",
        matches.length_of_time,
    ),
]
