"""A long table in pages of source rows, so that the browser never holds all of it."""

from collections.abc import Iterator
from typing import NamedTuple

from html2xml.model.table import Position, Table

MOST_COLUMNS = 500
_LEAST_ROWS, _MOST_ROWS = 10, 200
_CELLS = 1500
"""About as many as a browser lays out without a pause."""


class Place(NamedTuple):
    """One crossing of a table's rows and columns, counted from 0. It may hold no value."""

    row: int
    column: int
    position: Position


class Page(NamedTuple):
    number: int
    source_rows: range
    """Counted from 1."""
    places: list[Place]


def rows_per_page(table: Table) -> int:
    width = min(table.grid.width, len(table.columns) + 1)
    return max(_LEAST_ROWS, min(_MOST_ROWS, _CELLS // max(width, 1)))


def page_count(table: Table) -> int:
    return max(1, -(-len(table.grid.rows) // rows_per_page(table)))


def page_of(table: Table, number: int) -> Page:
    """Pages count from 0. A number past the end gives the last."""
    number, size = min(number, page_count(table) - 1), rows_per_page(table)
    rows = range(1, len(table.grid.rows) + 1)[number * size :][:size]
    places = [place for place in _places(table, rows) if place.position[1] <= MOST_COLUMNS]
    return Page(number, rows, places)


def value_id(table: Table, row: int, column: int) -> int:
    """What the grid, the tree and the XML all call one value."""
    return row * len(table.columns) + column


def _places(table: Table, source_rows: range) -> Iterator[Place]:
    for y, row in enumerate(table.rows):
        if row.positions:
            yield from (
                Place(y, x, at) for x, at in enumerate(row.positions) if at[0] in source_rows
            )
        elif row.source_row in source_rows:
            for x, column in enumerate(table.columns):
                yield Place(y, x, (row.source_row, column.source_column))
