"""A table whose values say only which they are, to see where a tree or a shape puts each."""

import secrets
from dataclasses import replace

from html2xml.model.table import Row, Table, Value
from html2xml.viewer.paging import Page, value_id

_MARK = f"{secrets.token_hex(4)}:"
"""No label of a page starts with it."""


def marked(table: Table) -> Table:
    return replace(table, rows=[_marked_row(table, y) for y in range(len(table.rows))])


def marked_page(table: Table, page: Page) -> Table:
    """Only the rows and values of one page."""
    shown = {(printed.grid.number, number) for printed, number in page.source_rows}
    columns: dict[int, list[int]] = {
        y: []
        for y, row in enumerate(() if table.columns else table.rows)
        if (row.source_table, row.source_row) in shown
    }
    for y, x in page.crossings:
        columns.setdefault(y, []).append(x)
    rows = []
    for y, wanted in columns.items():
        row = table.rows[y]
        values: list[Value | None] = [None] * len(row.values)
        for x in wanted if values else ():
            values[x] = row.values[x] and _mark(value_id(table, y, x))
        rows.append(row._replace(values=values))
    return replace(table, rows=rows)


def marked_id(text: str | None) -> int | None:
    return int(text[len(_MARK) :]) if text and text.startswith(_MARK) else None


def _marked_row(table: Table, y: int) -> Row:
    row = table.rows[y]
    numbered = enumerate(row.values, value_id(table, y, 0))
    return row._replace(values=[value and _mark(number) for number, value in numbered])


def _mark(number: int) -> Value:
    return Value(f"{_MARK}{number}", "text", None)
