"""Puts together what a value's column, its row and the texts around its table say."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from html2xml.languages.wording import says
from html2xml.meaning.periods.around import Around
from html2xml.meaning.periods.axes import Axis, Balances, Band, BandKind
from html2xml.meaning.periods.dating import Days, at_edge, between, day_within, days_of
from html2xml.meaning.periods.fiscal import LAST_MONTH_NAMED_BY_START, FiscalCalendar
from html2xml.model.table import Period
from html2xml.values.periods.when import NOTHING, Length, When


class PeriodGrid:
    """The periods of one table's values."""

    def __init__(self, rows: Axis, columns: Axis, around: Around, calendar: FiscalCalendar) -> None:
        self.rows, self.columns = rows, columns
        self.around = around
        self.calendar = calendar
        self.has_used_around = False

    def by_row(self) -> Iterator[Sequence[Period | None]]:
        """Worked out once for each distinct row and column."""
        kinds = [self.columns.kind(x, self._column(x)) for x in range(len(self.columns.whens))]
        known: dict[BandKind, list[Period | None]] = {}
        distinct = {kind: place for place, kind in enumerate(dict.fromkeys(kinds))}
        places = [distinct[kind] for kind in kinds]
        for y, when in enumerate(self.rows.whens):
            if (row := self.rows.kind(y, when)) not in known:
                found = [self._days(row, column) for column in distinct]
                periods = [days and days.as_period() for days in found]
                known[row] = [periods[place] for place in places]
            yield known[row]

    def _column(self, index: int) -> When:
        """A column that names no period, beside balances that do, describes the latest of them."""
        when = self.columns.whens[index]
        if when is not NOTHING or not self.columns.years or index in self.columns.balances:
            return when
        if self.columns.kind(index, when).is_year_before:
            return next((x for x in reversed(self.columns.whens[:index]) if x.year), NOTHING)
        return NOTHING if _is_comparison(self.columns.bands[index]) else self._latest_balance

    @cached_property
    def _latest_balance(self) -> When:
        dated = {when: self._completed(when) for when in self.columns.whens if when.year}
        ends = {when: days.end for when, days in dated.items() if days and not days.start}
        return max(ends, key=ends.__getitem__) if len(ends) == len(dated) else NOTHING

    def _days(self, row: BandKind, column: BandKind) -> Days | None:
        days = self._printed_days(row.when, row.balances, column.when, column.balances)
        is_earlier = row.is_year_before or column.is_year_before
        return days.a_year_before() if days and is_earlier else days

    def _printed_days(
        self, row: When, down: Balances | None, column: When, across: Balances | None
    ) -> Days | None:
        opening = closing = None
        if down:
            first, last = (self.rows.whens[y] for y in down)
            opening, closing = self._crossed(_opening(first), column), self._crossed(last, column)
        elif across:
            first, last = (self.columns.whens[x] for x in across)
            opening, closing = self._crossed(row, _opening(first)), self._crossed(row, last)
        moved = opening and closing and between(opening.end, closing.end)
        return moved or self._crossed(row, column)

    def _crossed(self, row: When, column: When) -> Days | None:
        if column.is_several or row.is_unreadable or column.is_unreadable:
            return None
        if row.edge and row.day and (row.length or row.start) and not column.year:
            row, column = row._replace(edge=None), When(edge=row.edge)  # Its section's period.
        main, other = self._ranked(row, column)
        if not (other.edge or (other.day and not (other.length or other.start))):
            return self._completed(main.over(other) if main.month else other.over(main))
        whole = self._completed(main, is_frame=True)
        if other.day:
            at_an_end = whole and day_within(whole, other, self.calendar)
            return at_an_end or self._completed(other._replace(is_instant=True).over(main))
        return at_edge(whole, other.edge, self.calendar) if whole and other.edge else None

    def _ranked(self, row: When, column: When) -> tuple[When, When]:
        """The one that gives the year, and what the other can add to it."""
        if row is NOTHING and column.edge and not (column.year or column.month):
            return row, column
        has_own_date = row.day and len(self.columns.years) < 2
        is_by_row = row.year and (not column.year or has_own_date)
        main, other = (row, column) if is_by_row else (column, row)
        if other.year and (other.year != main.year or main.month):
            return main, When(edge=other.edge, length=None if main.is_instant else other.length)
        if other.length and other.length.is_loose and (main.day or (main.year and is_by_row)):
            return main, NOTHING  # The term of a loan, and no period.
        if other is row and row.length and not row.length.is_loose and not row.month:
            return main._replace(length=row.length), NOTHING  # A second heading, in the body.
        return main, other._replace(year=None) if other.year else other

    def _completed(self, when: When, is_frame: bool = False) -> Days | None:
        """With the texts around the table. A frame is the period that a balance opens or closes."""
        if not when.year and self.columns.years:
            return None
        whole = when.over(self._around_for(when))
        self.has_used_around |= whole[:6] != when[:6]
        if not whole.day and not when.is_instant and is_frame:
            whole = whole._replace(is_instant=False)
        elif self.around.holds_balances and whole.is_a_year and not whole.length:
            whole = whole._replace(is_instant=True)
        return days_of(whole, self.calendar)

    def _around_for(self, when: When) -> When:
        """As much of it as can be meant for a row or column that says this."""
        around = self.around.when
        if when.month and not when.day:
            year = None if around.start else around.year
            return When(year, length=self._length_of_each, naming=around.naming)
        if not when.year:
            return around
        if when.day and not self.columns.years:
            is_its_end = when[1:3] == around[1:3] and not self.rows.balances
            return When(length=around.length if is_its_end else self._length_of_each)
        if not self._dates_the_years:
            return When(length=around.length)
        if len(ends := {day for day in around.days if day.year == when.year}) == 1:
            return When(*ends.pop(), length=around.length, is_instant=around.is_instant)
        if around.start:
            return around if around.day and around.year == when.year else NOTHING
        return around._replace(year=None)

    @cached_property
    def _length_of_each(self) -> Length | None:
        """A corner such as "Quarter ended" gives a length to each date that it heads."""
        is_heading = self.around.rules[:1] == ("period-in-corner",) and not self.around.when.day
        return self.around.when.length if is_heading and not self.rows.balances else None

    @cached_property
    def _dates_the_years(self) -> bool:
        """Whether the days named around the table are those on which its years end.

        "On May 1, 2023 we sold" names none, and "2023" may end on January 28, 2024.
        """
        around, latest = self.around.when, max(self.columns.years or self.rows.years)
        if around.days:
            last = max(around.days)
            return not (last.year == latest + 1 and (last.month or 0) <= LAST_MONTH_NAMED_BY_START)
        is_an_end = around.is_instant or around.length or around.start or around.is_bare
        return around.year is None or (around.year == latest and bool(is_an_end))


def _opening(when: When) -> When:
    """The first of two balances opens, even if both say "December 31"."""
    return when._replace(edge="opening") if when.day and not when.year else when


def _is_comparison(band: Band) -> bool:
    return not band.path or any(says("comparison_heading", text) for text in band.path)
