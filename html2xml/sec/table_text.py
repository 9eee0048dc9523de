"""A table's row headers and values as plain columns, each cell with its printed lines."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise, zip_longest
from typing import NamedTuple

from html2xml.languages.years import YEAR
from html2xml.model.grid import GridCell
from html2xml.model.patterns import regex
from html2xml.model.table import Row, Table, Value
from html2xml.sec.footnote_marks import unmarked

_YEAR = regex(rf"\D{{0,12}}{YEAR}")


class PlainCell(NamedTuple):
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


def entries_of(table: Table) -> list[list[PlainCell]]:
    """Row by row, in step with `headings_of`."""
    rows = [[*_labels(table, row), *_values(table, row)] for row in table.rows]
    for above, entries in pairwise(rows):
        for place, entry in enumerate(entries[: len(table.label_headings)]):
            if entry.cell and entry.cell is above[place].cell and entry.text == above[place].text:
                entries[place] = entry._replace(is_copy=True)
    # Where the core made several rows of a cell's lines, each has only its own text.
    uses = Counter(entry.cell for entries in rows for entry in entries if not entry.is_copy)
    return [[e if uses[e.cell] == 1 else e._replace(cell=None) for e in row] for row in rows]


def _labels(table: Table, row: Row) -> Iterator[PlainCell]:
    """The row's path ends with those of its own labels that are not blank."""
    printed = iter(table.labels_of(row)[-sum(map(bool, row.labels)) :])
    for _, text in zip_longest(table.label_headings, row.labels[: len(table.label_headings)]):
        label = next(printed, None) if text else None
        if label is None:
            yield PlainCell(text or "")
        elif label.is_inherited:
            # A blank means "as above", but a name would then seem printed twice.
            yield PlainCell(text if _YEAR.fullmatch(text) else "")
        else:
            yield PlainCell(text, None, _only(label.cells))


def _values(table: Table, row: Row) -> Iterator[PlainCell]:
    for column, value in zip_longest(table.columns, row.values):
        if value is None:
            yield PlainCell()
        else:
            yield PlainCell(value.text, value, _only(table.cells_of(row, column)), value.repeated)


def _only(cells: Sequence[GridCell]) -> GridCell | None:
    """A text that is joined from several cells has no lines of its own."""
    return cells[0] if len(cells) == 1 else None
