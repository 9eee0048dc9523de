"""The periods that a page prints, for each of its tables."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from html2xml.meaning.periods.around import Around, around
from html2xml.meaning.periods.axes import Axis
from html2xml.meaning.periods.cells import PeriodGrid
from html2xml.meaning.periods.explanation import explained
from html2xml.meaning.periods.fiscal_clues import fiscal_calendar
from html2xml.meaning.periods.labels import column_bands, row_bands
from html2xml.meaning.periods.notation import notation_of
from html2xml.model.evidence import Evidence
from html2xml.model.grid import Page
from html2xml.model.options import ReadOptions
from html2xml.model.table import Period, Table
from html2xml.values.conventions import Conventions
from html2xml.values.periods.when import NOTHING, When


class PrintedPeriods(NamedTuple):
    by_row: Sequence[Sequence[Period | None]]
    evidence: Sequence[Evidence]


def printed_periods(
    page: Page, tables: Sequence[Table], labels: str, options: ReadOptions
) -> Iterator[tuple[int, PrintedPeriods]]:
    """By table number. `labels` are those of all the tables, joined."""
    notation = notation_of(labels, Conventions(options.locale, page.lang))
    columns = [Axis(column_bands(table, notation)) for table in tables]
    arounds: list[Around] = []
    for table, axis in zip(tables, columns, strict=True):
        arounds.append(around(table, axis.whens, notation, arounds[-1] if arounds else None))
    headings = list(map(_headings, columns, arounds))
    calendar, rule = fiscal_calendar(page, headings, notation, options.fiscal_year_end)
    for table, axis, near in zip(tables, columns, arounds, strict=True):
        grid = PeriodGrid(Axis(row_bands(table, notation)), axis, near, calendar)
        by_row = list(grid.by_row())
        yield table.number, PrintedPeriods(by_row, list(explained(grid, rule)))


def _headings(columns: Axis, near: Around) -> list[When]:
    """With the day that may stand in the corner, and the days that a line above lists."""
    shared = NOTHING if near.when.year or near.when.is_several else near.when
    listed = [When(*day, length=near.when.length) for day in near.when.days]
    return [when.over(shared) for when in dict.fromkeys(columns.whens) if when.year] + listed
