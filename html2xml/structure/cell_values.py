"""The values of the data columns, with their notes, links, copies and scale."""

from collections import Counter
from collections.abc import Mapping, Sequence
from operator import is_

from html2xml.model.grid import NO_DETAIL, GridCell
from html2xml.model.table import Note, Value
from html2xml.structure.blocks import DataColumn
from html2xml.structure.features import SAMPLE_ROWS
from html2xml.structure.labels import texts
from html2xml.structure.scaling import (
    Axis,
    decimal_places,
    may_state_scale,
    multiplied,
    read_axis,
    scaled,
)
from html2xml.structure.wording import says
from html2xml.values.columns import Reading, read_columns
from html2xml.values.conventions import Conventions
from html2xml.values.scale import Scale

Values = list[list[Value | None]]
"""Column by column."""


def read_values(
    columns: Sequence[DataColumn], notes: Mapping[GridCell, tuple[Note, ...]], rules: Conventions
) -> Reading:
    reading = read_columns(
        [[cell.text for cell in column.cells] for column in columns],
        [" ".join(texts(column.path)) for column in columns],
        rules,
    )
    left: Sequence[GridCell] = ()
    for column, values in zip(columns, reading.values, strict=True):
        cells = column.cells
        has_copies = any(map(is_, cells, left)) or any(map(is_, cells, cells[1:]))
        if notes or has_copies or any(cell.detail is not NO_DETAIL for cell in cells):
            _annotate(values, cells, left, notes)
        _carry_percent_down(values, " ".join(texts(column.path)))
        left = cells
    return reading


def _carry_percent_down(values: list[Value | None], heading: str) -> None:
    """Typesetters print `%` on the first figure of a column, and again on its total."""
    first = next((v for v in values if v and v.type == "number"), None)
    if first is None or first.unit != "%":
        return
    numbers = {index: v for index, v in enumerate(values) if v and v.type == "number"}
    bare = [index for index, value in numbers.items() if value.unit is None]
    is_meant = says("percent_heading", heading) or numbers[max(numbers)].unit == "%"
    is_alike = all(
        decimal_places(numbers[index]) == decimal_places(first)
        and "," not in numbers[index].text[:-3]
        for index in bare
    )
    if is_meant and is_alike and {value.unit for value in numbers.values()} <= {"%", None}:
        for index in bare:
            values[index] = numbers[index]._replace(unit="%")


def _annotate(
    values: list[Value | None],
    cells: Sequence[GridCell],
    left: Sequence[GridCell],
    notes: Mapping[GridCell, tuple[Note, ...]],
) -> None:
    for index, cell in enumerate(cells):
        if (value := values[index]) is None:
            continue
        is_copy = (index > 0 and cell is cells[index - 1]) or (bool(left) and cell is left[index])
        if is_copy or cell in notes or cell.detail.links or cell.detail.concept:
            values[index] = value._replace(
                repeated=is_copy,
                notes=notes.get(cell, ()),
                links=cell.detail.links,
                concept=cell.detail.concept or None,
            )


def with_scale(
    values: Values,
    columns: Sequence[DataColumn],
    row_paths: Sequence[tuple[str, ...]],
    outer: Sequence[Scale],
) -> Values:
    axes = [read_axis(texts(c.path), [aside.text for aside in c.asides]) for c in columns]
    is_stated = bool(outer) or any(axis.scales for axis in axes)
    plain = Axis()
    rows = [read_axis(path) if is_stated or may_state_scale(path) else plain for path in row_paths]
    if not any(axis.scales or axis.unit for axis in (*axes, *rows)) and not outer:
        return values
    numbers = [v for column in values for v in column[:SAMPLE_ROWS] if v and v.type == "number"]
    usual = Counter(decimal_places(value) for value in numbers if value.unit != "%")
    places = max(usual, key=usual.__getitem__, default=0)
    return [
        [
            scaled(value, row, axis, outer, places) if value and value.type == "number" else value
            for value, row in zip(column, rows, strict=True)
        ]
        for column, axis in zip(values, axes, strict=True)
    ]


def with_scale_applied(values: Values) -> Values:
    return [[value and multiplied(value) for value in column] for column in values]
