"""One line for each non-empty data cell, with the fields of `Cell`, in any notation."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from operator import attrgetter
from typing import NamedTuple

from html2xml.model.table import Cell, Column, Row, Table, Value
from html2xml.output.request import WriteRequest
from html2xml.output.size import Meter, least_lines_size

_LAST_FIELDS = Cell._fields[Cell._fields.index("value") + 1 :]
_TRAITS = attrgetter(
    "unit", "scale", "repeated", "notes", "links", "concept", "period", "doubts", "parts"
)
"""All of a value that goes into the last fields. Many values share them."""
_MOST_ENDS = 1024


class Notation(NamedTuple):
    """How a format spells a line. Each run of fields ends with a separator."""

    heading: str
    start: str
    fields: Callable[[Mapping[str, object]], str]
    reading: Callable[[Value], str]
    """As `fields`, for a value's `text`, `type` and `value`: the only work done for every cell."""
    last_fields: Callable[[Mapping[str, object]], str]
    """As `fields`, but it ends the line."""
    least_markup: int
    """Bytes around each value."""


def write_lines(request: WriteRequest, notation: Notation) -> list[str]:
    meter = Meter(request.options.limits)
    least_size = partial(least_lines_size, markup=notation.least_markup)
    meter.copy([notation.heading], request.file)
    for item in meter.foreseen(request.contents.items, least_size):
        if isinstance(item, Table):
            meter.copy(cell_lines(item, notation), request.file)
    return []


def cell_lines(table: Table, notation: Notation) -> Iterator[str]:
    """A row's lines at a time. What a table, column or row shares is spelled once."""
    fields, reading = notation.fields, notation.reading
    start = notation.start + fields(
        {"source": table.source, "table": table.number, "title": table.title}
    )
    numbers = [fields({"column": column.source_column}) for column in table.columns]
    paths = [fields({"column_path": column.path}) for column in table.columns]
    ends: dict[object, str] = {}
    for row in table.rows:
        head, places = start, numbers
        if row.positions:
            places = [fields({"row": y, "column": x}) for y, x in row.positions]
        else:
            head += fields({"row": row.source_row})
        address = fields({"row_headings": table.corner, "row_path": row.path})
        of_row = row.total, row.notes, row.links
        lines = []
        for column, value, place, path in zip(
            table.columns, row.values, places, paths, strict=True
        ):
            if value is None:
                continue
            if (end := ends.get(key := (_TRAITS(value), of_row, column.notes))) is None:
                if len(ends) >= _MOST_ENDS:
                    ends.clear()
                end = ends[key] = notation.last_fields(_last_fields(value, row, column))
            lines.append(f"{head}{place}{address}{path}{reading(value)}{end}")
        yield "".join(lines)


def _last_fields(value: Value, row: Row, column: Column) -> dict[str, object]:
    notes = dict.fromkeys(value.notes + row.notes + column.notes)
    known = value._asdict() | {
        "total": row.total,
        "notes": [note._asdict() for note in notes],
        "row_links": row.links,
        "period_start": value.period and value.period.start,
        "period_end": value.period and value.period.end,
        "parts": [figure._asdict() for figure in value.parts],
    }
    return {name: known[name] for name in _LAST_FIELDS}
