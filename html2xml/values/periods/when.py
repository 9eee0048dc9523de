"""All or part of a period, as it is printed."""

from typing import Literal, NamedTuple

from html2xml.values.conventions import DateOrder

LEAP_YEAR = 2000
"""Stands in for a year that is not given, so that February 29 is a day."""

Edge = Literal["opening", "closing"]
Naming = Literal["calendar", "fiscal", "by-start", "by-end"]
"""Whose year a number names, and for a fiscal year whether it starts or ends in that year."""


class Day(NamedTuple):
    year: int | None = None
    month: int | None = None
    day: int | None = None


class Length(NamedTuple):
    months: int = 0
    weeks: int = 0
    is_loose: bool = False
    """No "ended" follows it, so it may be a term or an age instead."""
    is_annual: bool = False
    """It is called a year, or has a year's weeks."""

    @property
    def in_months(self) -> int:
        return self.months or round(self.weeks * 12 / 52)


YEAR_LONG = Length(12, is_annual=True)
SEVERAL_LENGTHS = Length()
"""As in "three and nine months", which leaves the choice to the columns."""
TO_DATE = Length(-1)
"""From the start of the fiscal year."""


class Part(NamedTuple):
    """The months of a year, counted from its start."""

    after: int
    months: int

    @property
    def length(self) -> Length:
        return Length(self.months)


class When(NamedTuple):
    """Each field is None where the text leaves it to another. The date is the period's end."""

    year: int | None = None
    month: int | None = None
    day: int | None = None
    start: Day | None = None
    length: Length | None = None
    part: Part | None = None
    naming: Naming | None = None
    edge: Edge | None = None
    is_instant: bool = False
    """It says "as of"."""
    is_several: bool = False
    """It names more than one period. The other fields hold what they share."""
    days: tuple[Day, ...] = ()
    """Their ends."""
    is_unreadable: bool = False
    """Its date is impossible, or has two readings."""
    is_bare: bool = True
    """It has no other words."""
    is_introduced: bool = False
    """A word such as "in" stands before it."""

    def over(self, farther: "When") -> "When":
        """Completed from a text that stands farther from the value."""
        if self is NOTHING or farther is NOTHING:
            return farther if self is NOTHING else self
        is_another_year = self.year and farther.year and farther.year != self.year
        has_own_date = self.month or (self.part and self.year) or is_another_year
        dated = self if has_own_date else farther
        measured = self if self.length or self.part or self.start or self.is_instant else farther
        named = self if self.year or self.is_several else farther
        return When(
            named.year,
            dated.month,
            dated.day,
            measured.start if dated[1:3] == measured[1:3] else self.start,
            measured.length,
            measured.part,
            self.naming or (None if self.year and self.month else farther.naming),
            self.edge or farther.edge,
            measured.is_instant,
            named.is_several,
            named.days,
            self.is_unreadable or (farther.is_unreadable and not (self.year and self.month)),
            named.is_bare,
            named.is_introduced,
        )

    @property
    def is_a_name(self) -> bool:
        """A year among words that do not make it a time, as in "2019 Roadster"."""
        is_a_time = self.is_bare or self.is_introduced or self.naming or self.length or self.edge
        return self.is_a_year and not (is_a_time or self.is_instant)

    @property
    def is_a_year(self) -> bool:
        return bool(self.year) and not (self.month or self.part or self.start)


NOTHING = When()


class Notation(NamedTuple):
    """How a page writes what one text alone leaves open."""

    order: DateOrder | None = None
    """Of `03/04/2024`."""
    numbers_months: bool = False
    """`2011-12` is December, and no fiscal year."""
