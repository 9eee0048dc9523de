"""Finds a document's fiscal year in its cover facts, its dated headings and its prose."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import date, timedelta
from itertools import islice

from html2xml.languages.wording import alternatives, may_say, remembered
from html2xml.meaning.periods.fiscal import (
    LAST_MONTH_NAMED_BY_START,
    NEAR,
    FiscalCalendar,
    month_and_day,
    month_end,
    shifted,
)
from html2xml.model.errors import UsageError
from html2xml.model.grid import Page, Prose
from html2xml.values.periods.reading import first_date_in, when_in
from html2xml.values.periods.when import LEAP_YEAR, YEAR_LONG, Notation, When

MOST_STATEMENTS = 12
LONGEST_DATE = 70
WEEKS_IN_A_YEAR = 52, 53
Headings = Sequence[Sequence[When]]
"""Table by table, what its columns say."""


def fiscal_calendar(
    page: Page, headings: Headings, notation: Notation, given: str | None
) -> tuple[FiscalCalendar, str]:
    """The calendar, and the name of the rule that found it."""
    stated = list(islice(_statements(page, notation), MOST_STATEMENTS))
    ends = Counter(day for whens in (*headings, stated) for day in set(_dates(whens)))
    clues = {
        "fiscal-year-flag": [month_and_day(given)] if given else [],
        "fiscal-year-fact": _cover_fact(page),
        "fiscal-year-stated": _year_ends([*stated, *(w for whens in headings for w in set(whens))]),
        "fiscal-year-to-date": _before_years_to_date(headings),
    }
    rule = next((rule for rule, days in clues.items() if days), "")
    if not rule:
        return FiscalCalendar(period_ends=ends), rule
    counts_weeks = _counts_weeks(ends)
    month, day = _usual(clues[rule], counts_weeks and not given)
    calendar = FiscalCalendar(month, day, False, counts_weeks, ends)
    return replace(calendar, names_by_start=_names_by_start(calendar, headings, page)), rule


def _dates(whens: Iterable[When]) -> Iterator[date]:
    for when in whens:
        if when.year and when.month and when.day:
            with suppress(ValueError):
                yield date(when.year, when.month, when.day)


def _counts_weeks(ends: Counter[date]) -> bool:
    """Most dates share a weekday, and two of them are a year of whole weeks apart."""
    weekdays = Counter(day.weekday() for day in ends.elements())
    usual = [day for day in ends if 2 * weekdays[day.weekday()] > ends.total()]
    return any(day + timedelta(weeks=n) in ends for day in usual for n in WEEKS_IN_A_YEAR)


def _cover_fact(page: Page) -> list[tuple[int, int]]:
    printed = page.facts.get("dei:CurrentFiscalYearEndDate", "")
    with suppress(UsageError):
        return [month_and_day(printed)]
    when = when_in(printed, Notation("mdy"))
    return [(when.month, when.day)] if when.month and when.day else []


@remembered
def _statement() -> re.Pattern[str]:
    return re.compile(rf"{alternatives('year_end_statement')}([^;:()]{{1,{LONGEST_DATE}}})")


def _statements(page: Page, notation: Notation) -> Iterator[When]:
    """ "Our fiscal year ends on the last Saturday of September", and a report's cover."""
    for block in page.blocks:
        if isinstance(block, Prose) and may_say("year_end_statement", block.text):
            for match in _statement().finditer(block.text.lower()):
                if (when := first_date_in(match[1], notation)).month:
                    yield when._replace(length=YEAR_LONG)


def _year_ends(whens: Iterable[When]) -> list[tuple[int, int]]:
    """Twelve months may end at any time. A year, or 52 weeks, ends the fiscal year."""
    return [
        (when.month, when.day or month_end(LEAP_YEAR, when.month).day)
        for when in whens
        if when.month and (when.length.is_annual if when.length else _spans_a_year(when))
    ]


def _spans_a_year(when: When) -> bool:
    if not (when.year and when.month and when.day and when.start and when.start.day == 1):
        return False
    return when.start[:2] == (when.year - (when.month < 12), when.month % 12 + 1)


def _before_years_to_date(headings: Headings) -> list[tuple[int, int]]:
    """Six, nine or twelve months beside a quarter that ends with them began with the year."""
    found = []
    for whens in headings:
        lengths = [(end, w.length.in_months) for w in whens if w.length for end in _dates([w])]
        for end, months in lengths:
            if months in (6, 9, 12) and (end, 3) in lengths:
                before = shifted(end, -months)
                found.append((before.month, before.day))
    return found


def _usual(days: Sequence[tuple[int, int]], counts_weeks: bool) -> tuple[int, int]:
    """Years of whole weeks end on days around a month's end."""
    return Counter(_near_month_end(*day) if counts_weeks else day for day in days).most_common(1)[
        0
    ][0]


def _near_month_end(month: int, day: int) -> tuple[int, int]:
    if day <= NEAR.days:
        return (month - 2) % 12 + 1, 31
    return month, 31 if day > 29 - NEAR.days else day


def _names_by_start(calendar: FiscalCalendar, headings: Headings, page: Page) -> bool:
    """Whether the latest year over the tables is one less than that in which their latest ends."""
    if calendar.is_the_calendars or not calendar.period_ends:
        return False
    latest = Counter(max(days) for whens in headings if (days := list(_dates(whens))))
    ending = calendar.year_around((latest or Counter(calendar.period_ends)).most_common(1)[0][0])[1]
    focus = page.facts.get("dei:DocumentFiscalYearFocus", "")
    if focus.isdigit():
        return int(focus) == ending.year - 1
    names = Counter(
        max(years)
        for whens in headings
        if (years := [when.year for when in whens if when.year and not when.month])
    )
    is_early = calendar.month <= LAST_MONTH_NAMED_BY_START
    return is_early and names[ending.year - 1] > names[ending.year]
