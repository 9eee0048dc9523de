"""A table as plain columns, row headers among them, and which column a flag means."""

from collections.abc import Sequence
from typing import NamedTuple

from html2xml.model.errors import InputError
from html2xml.model.phrases import listed
from html2xml.model.table import Row, Table, Value
from html2xml.warehouse.choices import matching_paths
from html2xml.warehouse.format import PATH_SEPARATOR


class NoColumnError(InputError):
    """A table lacks the column that `--key` or `--date` names."""


class FlatColumn(NamedTuple):
    """A heading, and a value or None for each row."""

    path: tuple[str, ...]
    values: Sequence[Value | None]
    label: int | None = None
    """Which row-header column it is, if any. Its values are all text until `typed` sees them."""

    @property
    def is_label(self) -> bool:
        return self.label is not None


class Flat(NamedTuple):
    """A table without its section rows, whose labels live on in the paths of the others."""

    rows: Sequence[Row]
    columns: Sequence[FlatColumn]


def flattened(table: Table) -> Flat:
    rows = [row for row in table.rows if not row.section]
    width = max((len(row.labels) for row in rows), default=0)
    headings = [*table.label_headings, *[""] * width][:width]
    columns = [
        FlatColumn((heading,) if heading else (), [_label(row, n) for row in rows], n)
        for n, heading in enumerate(headings)
    ]
    for n, column in enumerate(table.columns):
        values = [row.values[n] for row in rows]
        if column.notes:
            values = [v and v._replace(notes=v.notes + column.notes) for v in values]
        columns.append(FlatColumn(column.path, values))
    return Flat(rows, columns)


def as_one_record(table: Table) -> Flat | None:
    """A key-value table turned on its side, so that `--key Symbol` can name one of its rows."""
    if len(table.columns) != 1 or table.columns[0].path:
        return None
    rows = [row for row in table.rows if not row.section]
    columns = [FlatColumn(row.path, row.values) for row in rows]
    return Flat([Row((), rows[0].source_row, ())], columns) if rows else None


def _label(row: Row, index: int) -> Value | None:
    return text_value(row.labels[index] if index < len(row.labels) else "")


def text_value(text: str) -> Value | None:
    return Value(text, "text", text) if text else None


def typed(column: FlatColumn, table: Table, warnings: list[str]) -> FlatColumn:
    """A row header may hold a rank, a price or a date, like any other column."""
    if column.label is None:
        return column
    warnings += table.typed_labels.warnings[column.label]
    by_text = table.typed_labels.columns[column.label]
    return column._replace(values=[value and by_text[value.text] for value in column.values])


def find_column(paths: Sequence[Sequence[str]], wanted: str, flag: str, source: str) -> int:
    """By its headings, or else by its place from 1."""
    names = [PATH_SEPARATOR.join(path) for path in paths]
    found = matching_paths(paths, wanted) or [n for n in range(len(paths)) if str(n + 1) == wanted]
    if len(found) == 1:
        return found[0]
    if found:
        choices = listed([f"{n + 1} ({names[n]})" for n in found])
        cause = f"{flag} {wanted!r} fits more than one column"
        raise InputError(cause, f"give its number: {choices}", source)
    choices = listed([repr(name) if name else str(n) for n, name in enumerate(names, 1)])
    raise NoColumnError(f"no column {wanted!r} for {flag}", f"the columns are {choices}", source)
