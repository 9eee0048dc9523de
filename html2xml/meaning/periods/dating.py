"""What the texts say of a period, as dates."""

from dataclasses import replace
from datetime import date
from typing import NamedTuple

from html2xml.meaning.periods.fiscal import (
    CALENDAR_YEARS,
    DAY,
    NEAR,
    FiscalCalendar,
    month_end,
    shifted,
)
from html2xml.model.table import Period
from html2xml.values.periods.when import Day, Edge, Part, When

WHOLE_YEAR = Part(0, 12)


class Days(NamedTuple):
    """A `Period` to reckon with."""

    start: date | None
    end: date

    def a_year_before(self) -> "Days":
        return Days(self.start and shifted(self.start, -12), shifted(self.end, -12))

    def as_period(self) -> Period:
        return Period(self.start.isoformat() if self.start else None, self.end.isoformat())


def days_of(when: When, calendar: FiscalCalendar) -> Days | None:
    """None where it lacks a year, is impossible, or ends before it starts."""
    if when.year is None or when.is_unreadable:
        return None
    try:
        days = _days(when, when.year, CALENDAR_YEARS if when.naming == "calendar" else calendar)
    except ValueError:  # February 29 under a year that has none.
        return None
    if days is None or (days.start and days.start > days.end):
        return None
    if when.edge and not when.day:
        return at_edge(days, when.edge, calendar)
    return Days(None, days.end) if when.is_instant or when.edge else days


def at_edge(days: Days, edge: Edge, calendar: FiscalCalendar) -> Days:
    """An opening balance is dated as the closing one of the day before, since it is that."""
    if edge == "closing":
        return Days(None, days.end)
    return Days(None, (days.start or calendar.year_around(days.end)[0]) - DAY)


def day_within(days: Days, when: When, calendar: FiscalCalendar) -> Days | None:
    """A day with no year, as in "Balance at October 1", that is at one end of the period."""
    if not (when.month and when.day):
        return None
    first = days.start or calendar.year_around(days.end)[0]
    is_opening = when.edge == "opening" or (when.day == first.day and when.edge is None)
    for end in (first, days.end) if is_opening else (days.end, first):
        for year in (end.year, end.year - 1, end.year + 1):
            day = date(year, when.month, min(when.day, month_end(year, when.month).day))
            if abs(day - end) <= NEAR:
                return Days(None, day)
    return None


def between(opening: date, closing: date) -> Days | None:
    """The period of the movements. A balance on the first of a month is that of its morning,
    unless whole weeks lie between the two."""
    is_morning = opening.day == 1 and ((closing - opening).days % 7 or (closing + DAY).day == 1)
    return Days(opening if is_morning else opening + DAY, closing) if opening < closing else None


def _days(when: When, year: int, calendar: FiscalCalendar) -> Days | None:
    if when.month is None:
        return _of_a_year(when, year, calendar)
    if when.naming == "by-end" and when.part:
        own = replace(CALENDAR_YEARS, month=when.month)
        return Days(*own.part(when.part, year, "by-end"))
    if when.naming in ("fiscal", "by-start"):
        last = calendar.year_end(year, when.naming)
        year = last.year - (date(last.year, when.month, when.day or 1) > last + NEAR)
    end = date(year, when.month, when.day) if when.day else month_end(year, when.month)
    if when.start:
        return Days(_first_day(when.start, end), end)
    if when.length:
        return Days(calendar.start_of(when.length, end), end)
    if when.part and when.day:
        return Days(calendar.start_of(when.part.length, end), end)
    return Days(None if when.day else end.replace(day=1), end)


def _first_day(start: Day, end: date) -> date:
    month = start.month or end.month
    return date(start.year or end.year - (month > end.month), month, start.day or 1)


def _of_a_year(when: When, year: int, calendar: FiscalCalendar) -> Days | None:
    if when.naming == "by-end" and calendar.is_the_calendars:
        return None  # "2022/23" is a season or a fiscal year, and nothing says when it starts.
    part, length = when.part or WHOLE_YEAR, when.length
    if length and not when.part and length.in_months != 12:
        return _interim(when, year, calendar)
    first, last = calendar.part(part, year, when.naming)
    if when.start and when.start.year:
        first = calendar.part(part, when.start.year, when.naming)[0]
    return Days(first, last)


def _interim(when: When, year: int, calendar: FiscalCalendar) -> Days | None:
    """ "Three months" of 2023 end when the document's other headings of that year do."""
    first, last = calendar.part(WHOLE_YEAR, year, when.naming)
    ends = [end for end in calendar.period_ends if first <= end < last - NEAR]
    if not (ends and when.length):
        return None
    end = max(ends, key=calendar.period_ends.__getitem__)
    return Days(calendar.start_of(when.length, end), end)
