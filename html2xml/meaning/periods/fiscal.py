"""A fiscal calendar: where years and quarters begin and end."""

import re
from calendar import monthrange
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date, timedelta

from html2xml.model.errors import UsageError
from html2xml.values.periods.when import LEAP_YEAR, Length, Naming, Part

DAY = timedelta(1)
NEAR = timedelta(7)
"""A year of whole weeks ends at most this far from the same day of each year."""
LAST_MONTH_NAMED_BY_START = 3
"""A year that ends later is always named after its end."""


def month_and_day(text: str) -> tuple[int, int]:
    """Of `--fiscal-year-end`."""
    match = re.fullmatch(r"(?:--)?([0-9]{1,2})-([0-9]{1,2})", text.strip())
    month, day = map(int, match.groups()) if match else (0, 0)
    if not (1 <= month <= 12 and 1 <= day <= monthrange(LEAP_YEAR, month)[1]):
        raise UsageError(
            f"--fiscal-year-end {text!r} is not a day of the year",
            "give the month and then the day, such as 06-30",
        )
    return month, day


def month_end(year: int, month: int) -> date:
    return date(year, month, monthrange(year, month)[1])


def shifted(day: date, months: int) -> date:
    """The end of a month stays the end of a month."""
    year, month = divmod(day.year * 12 + day.month - 1 + months, 12)
    last = month_end(year, month + 1)
    is_last = (day + DAY).day == 1 or day.day > last.day
    return last if is_last else last.replace(day=day.day)


@dataclass(frozen=True)
class FiscalCalendar:
    month: int = 12
    day: int = 31
    """When a year ends, or near when."""
    names_by_start: bool = False
    """Its "2023" ends in 2024."""
    counts_weeks: bool = False
    """Its years have 52 or 53 weeks."""
    period_ends: Mapping[date, int] = field(default_factory=dict)
    """The days on which the document's periods end, and how often each is printed."""

    @property
    def is_the_calendars(self) -> bool:
        return self.month == 12 and self.day > 31 - NEAR.days

    @property
    def last_day(self) -> int:
        return month_end(LEAP_YEAR, self.month).day

    def year_end(self, year: int, naming: Naming | None = None) -> date:
        is_by_start = naming == "by-start" or (self.names_by_start and naming != "by-end")
        return self._end_in(year + (is_by_start and not self.is_the_calendars))

    def _end_in(self, year: int) -> date:
        last = month_end(year, self.month)
        is_last = self.day >= last.day or (self.month, self.day) == (2, 28)
        return self.snapped(last if is_last else last.replace(day=self.day))

    def snapped(self, day: date) -> date:
        """Where periods are whole weeks, the one that ends nearest to that day."""
        if not self.counts_weeks:
            return day
        printed = [end for end in self.period_ends if abs(end - day) <= NEAR]
        if printed:
            return max(printed, key=self.period_ends.__getitem__)
        usual = max(self.period_ends, key=self.period_ends.__getitem__)
        return day + timedelta((usual.weekday() - day.weekday() + 3) % 7 - 3)

    def year_around(self, day: date) -> tuple[date, date]:
        """The first and last day of the fiscal year that holds it."""
        year = next(y for y in range(day.year - 1, day.year + 2) if self._end_in(y) >= day)
        return self._end_in(year - 1) + DAY, self._end_in(year)

    def part(self, part: Part, year: int, naming: Naming | None) -> tuple[date, date]:
        before = self.year_end(year - 1, naming)
        first, last = (self._later(before, n) for n in (part.after, part.after + part.months))
        return first + DAY, self.year_end(year, naming) if sum(part) == 12 else last

    def start_of(self, length: Length, end: date) -> date:
        """The first day of a period that ends then."""
        if length.months < 0:
            return self.year_around(end)[0]
        before = end - timedelta(weeks=length.weeks)
        return (before if length.weeks else self._later(end, -length.months)) + DAY

    def _later(self, day: date, months: int) -> date:
        if not (self.counts_weeks and months % 3 == 0 and day == self.snapped(day)):
            return shifted(day, months)
        return self.snapped(day + timedelta(weeks=months // 3 * 13)) if months else day


CALENDAR_YEARS = FiscalCalendar()
