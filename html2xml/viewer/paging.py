"""A long table in pages of source rows, so that the browser never holds all of it."""

from collections.abc import Iterator
from typing import NamedTuple

from html2xml.model.provenance import CellAddress, Printed
from html2xml.model.table import Table

MOST_COLUMNS = 500
_LEAST_ROWS, _MOST_ROWS = 10, 200
_CELLS = 2000
"""About as many as a browser lays out without a pause."""


class Crossing(NamedTuple):
    """One of a table's rows and one of its columns, from 0. They may hold no value."""

    row: int
    column: int


class SourceRow(NamedTuple):
    """One row of a printed table's grid, from 1."""

    printed: Printed
    number: int


class Page(NamedTuple):
    number: int
    source_rows: list[SourceRow]
    crossings: list[Crossing]


class Paging:
    """The pages run through all the printed tables that `--join` made one of."""

    def __init__(self, table: Table) -> None:
        self._table = table
        # A table without cells was not read, and has only its grid.
        self._parts = table.printed or [Printed(table.grid)]
        self._rows_above: dict[int, int] = {}
        self.row_count = 0
        for printed in self._parts:
            self._rows_above[printed.grid.number] = self.row_count
            self.row_count += len(printed.grid.rows)
        # By the grid alone, so that no override moves a cell to another page.
        columns = {cell.column for row in table.grid.rows[:_MOST_ROWS] for cell in row if cell.text}
        self.rows_per_page = max(_LEAST_ROWS, min(_MOST_ROWS, _CELLS // max(len(columns), 1)))
        self.page_count = max(1, -(-self.row_count // self.rows_per_page))

    def page(self, number: int) -> Page:
        """Pages count from 0. A number past the end gives the last."""
        number = min(number, self.page_count - 1)
        source_rows = []
        for printed in self._parts:
            first = number * self.rows_per_page - self._rows_above[printed.grid.number]
            rows = range(max(first, 0), min(first + self.rows_per_page, len(printed.grid.rows)))
            source_rows += [SourceRow(printed, row + 1) for row in rows]
        return Page(number, source_rows, list(self._crossings(number)))

    def page_with(self, crossing: Crossing) -> int | None:
        """None past the last column that is shown."""
        part, row, column = self._address(crossing)
        return self._page_with_row(part, row) if column <= MOST_COLUMNS else None

    def _page_with_row(self, part: int, row: int) -> int:
        return (self._rows_above[part] + row - 1) // self.rows_per_page

    def _crossings(self, number: int) -> Iterator[Crossing]:
        for y, row in enumerate(self._table.rows):
            if row.positions or self._page_with_row(row.source_table, row.source_row) == number:
                crossings = (Crossing(y, x) for x in range(len(self._table.columns)))
                yield from (each for each in crossings if self.page_with(each) == number)

    def _address(self, crossing: Crossing) -> CellAddress:
        row, column = self._table.rows[crossing.row], self._table.columns[crossing.column]
        part = (column if self._table.is_transposed else row).source_table
        if row.positions:
            return CellAddress(part, *row.positions[crossing.column])
        return CellAddress(part, row.source_row, column.source_column)


def value_id(table: Table, row: int, column: int) -> int:
    """What the grid, the tree and the XML all call one value."""
    return row * len(table.columns) + column
