"""A table's row headers and values as plain columns, each cell with its printed lines."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from html2xml.model.grid import GridCell
from html2xml.model.patterns import regex
from html2xml.model.table import Position, Row, Table, Value
from html2xml.sec.names import unmarked

_YEAR = regex(r"\D{0,12}(?:19|20)\d\d")


class Entry(NamedTuple):
    """One cell of a row."""

    text: str = ""
    value: Value | None = None
    cell: GridCell | None = None
    is_copy: bool = False
    """Its cell spans from the row above or the column on the left."""

    @property
    def lines(self) -> Sequence[str]:
        """With any footnote marks that the core took out of `text`."""
        return self.cell.lines if self.cell else (self.text,) if self.text else ()

    @property
    def words(self) -> list[str]:
        """Its lines without marks."""
        return [text for line in self.lines if (text := unmarked(line))]


def headings_of(table: Table) -> list[tuple[str, ...]]:
    """The labels above each column, row-header columns first."""
    labels = [(heading,) if heading else () for heading in table.label_headings]
    return [*labels, *(column.path for column in table.columns)]


def entries_of(table: Table) -> list[list[Entry]]:
    """Row by row, in step with `headings_of`."""
    rows = [_entries(table, row) for row in table.rows]
    for before, (above, entries) in zip(table.rows, pairwise(rows), strict=False):
        for place, entry in enumerate(entries[: len(table.label_headings)]):
            if entry.cell is not None and entry.cell is above[place].cell:
                entries[place] = entry._replace(is_copy=True)
            elif entry.cell is None and (entry.text,) == before.labels[place : place + 1]:
                # The core fills a blank label from above. A name would then seem printed twice.
                entries[place] = entry if _YEAR.fullmatch(entry.text) else Entry()
    return rows


def _entries(table: Table, row: Row) -> list[Entry]:
    labels = [*row.labels, *[""] * len(table.label_headings)][: len(table.label_headings)]
    own = [place for place in row.label_cells if _covers(table, place, row.source_row)]
    entries = []
    for label in labels:
        cell = next(filter(None, (_source(table, place, label) for place in own)), None)
        entries.append(Entry(label, None, cell))
    places = row.positions or [(row.source_row, column.source_column) for column in table.columns]
    for value, place in zip(row.values or [None] * len(places), places, strict=True):
        cell = _source(table, place, value.text) if value else None
        entries.append(Entry(value.text, value, cell, value.repeated) if value else Entry())
    return entries


def _cell_at(table: Table, place: Position) -> GridCell | None:
    row, column = place
    is_inside = row <= len(table.grid.rows) and column <= table.grid.width
    return table.grid.rows[row - 1][column - 1] if is_inside else None


def _covers(table: Table, place: Position, source_row: int) -> bool:
    cell = _cell_at(table, place)
    return cell is not None and cell.row < source_row <= cell.row + cell.rowspan


def _source(table: Table, place: Position, text: str) -> GridCell | None:
    """The cell that holds all of a text; none does if the core joined it from several."""
    cell = _cell_at(table, place)
    is_whole = cell and text and cell.text.startswith(text[:3]) and len(cell.text) >= len(text)
    return cell if is_whole else None
