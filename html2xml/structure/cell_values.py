"""The values of the data columns, with their notes, links, copies and scale."""

from collections import Counter
from collections.abc import Mapping, Sequence

from html2xml.model.grid import GridCell
from html2xml.model.patterns import regex
from html2xml.model.table import Note, Value
from html2xml.structure.blocks import DataColumn
from html2xml.structure.features import SAMPLE_ROWS
from html2xml.structure.labels import Label, texts
from html2xml.structure.scaling import (
    Axis,
    Custom,
    decimal_places,
    may_state_scale,
    multiplied,
    read_axis,
    unit_and_scale,
)
from html2xml.structure.sheet import Sheet
from html2xml.structure.wording import says
from html2xml.values.columns import Reading, read_columns
from html2xml.values.conventions import Conventions
from html2xml.values.scale import Scale
from html2xml.values.shape import Shape, shape_of

Values = list[list[Value | None]]
"""Column by column."""

_FIGURES = (Shape.NUMBER, Shape.YEAR, Shape.MISSING)
_REFERENCE = regex(r"\d{1,2}(?:\.\d{1,2})?")


def read_values(columns: Sequence[DataColumn], sheet: Sheet, rules: Conventions) -> Reading:
    reading = read_columns(
        [column.texts for column in columns],
        [" ".join(texts(column.path)) for column in columns],
        rules,
    )
    left: Sequence[GridCell] = ()
    detailed = {cell for _, cell in sheet.detailed}
    for column, values in zip(columns, reading.values, strict=True):
        cells = column.cells
        if (
            sheet.notes
            or sheet.grid.has_spans
            or not detailed.isdisjoint(cells if detailed else ())
        ):
            _annotate(values, cells, left, sheet.notes)
        _carry_percent_down(values, " ".join(texts(column.path)))
        left = cells
    return reading


def _carry_percent_down(values: list[Value | None], heading: str) -> None:
    """Typesetters print `%` on the first figure of a column, and again on its total."""
    first = next((v for v in values if v and v.type == "number"), None)
    if first is None or first.unit != "%" or all(v is None or v.unit for v in values):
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
        if cell.detail.lines and value.type == "number" and _stacks_figures(cell):
            values[index] = value = Value(value.text, "text", value.text)
        is_copy = (index > 0 and cell is cells[index - 1]) or (bool(left) and cell is left[index])
        if is_copy or cell in notes or cell.detail.links or cell.detail.concept:
            extras = notes.get(cell, ()), cell.detail.links, cell.detail.concept or None
            values[index] = Value(*value[:5], is_copy, *extras)


def _stacks_figures(cell: GridCell) -> bool:
    """`10` above `200` is not 10200, nor is a dash above `5` a minus sign."""
    # The text, unlike the lines, has lost its footnote marks.
    parts = ((line, cell.text.partition(line + " ")[2]) for line in cell.detail.lines)
    return any(shape_of(line) in _FIGURES and shape_of(rest) in _FIGURES for line, rest in parts)


def with_scale(
    values: Values,
    columns: Sequence[DataColumn],
    row_paths: Sequence[Sequence[Label]],
    outer: Sequence[Scale],
) -> Values:
    axes = [read_axis(texts(c.path), outer, [aside.text for aside in c.asides]) for c in columns]
    rows = [Axis()] * len(row_paths)
    has_scale = outer or any(axis.scales for axis in axes)
    if has_scale or may_state_scale([label.text for path in row_paths for label in path]):
        paths = enumerate(map(texts, row_paths))
        rows = [
            read_axis(p, outer) if has_scale or may_state_scale(p) else rows[i] for i, p in paths
        ]
    numbers = [v for column in values for v in column[:SAMPLE_ROWS] if v and v.type == "number"]
    usual = Counter(decimal_places(value) for value in numbers if value.unit != "%")
    places = max(usual, key=usual.__getitem__, default=0)
    is_general = outer or any(row.scales or row.unit for row in set(rows))
    return [
        _scaled_column(column, axis, rows, outer, places)
        if (is_general or axis.scales or axis.unit) and _holds_amounts(columns[at], column, at == 0)
        else column
        for at, (column, axis) in enumerate(zip(values, axes, strict=True))
    ]


def _holds_amounts(column: DataColumn, values: Sequence[Value | None], is_first: bool) -> bool:
    """Years, ranks and the numbers of notes have no scale or unit. It takes both the heading and
    the figures to tell: "Notes" and "Acquired" head amounts too."""
    heading = column.path[-1].text if column.path else ""
    figures = (value.text for value in values if value and value.type == "number")
    if says("ordinal_heading", heading):
        return not all(map(str.isdigit, figures))
    if is_first and says("notes_column", heading):
        return not all(map(_REFERENCE.fullmatch, figures))
    if says("year_heading", heading):
        return any(shape_of(text) is not Shape.YEAR for text in figures)
    return True


def _scaled_column(
    values: Sequence[Value | None],
    axis: Axis,
    rows: Sequence[Axis],
    outer: Sequence[Scale],
    places: int,
) -> list[Value | None]:
    """Numbers that look alike, in rows that say the same, are scaled alike."""
    known: dict[tuple[Axis, str | None, int, int], tuple[str | None, int]] = {}
    custom = Custom(places, any(v and v.unit and v.unit != "%" for v in values[:SAMPLE_ROWS]))
    column = list(values)
    for index, (value, row) in enumerate(zip(values, rows, strict=True)):
        if value is not None and value.type == "number":
            key = row, value.unit, value.scale, min(decimal_places(value), 2)
            if key not in known:
                known[key] = unit_and_scale(value, row, axis, outer, custom)
            if known[key] != key[1:3]:
                column[index] = Value._make((*value[:3], *known[key], *value[5:]))
    return column


def with_scale_applied(values: Values) -> Values:
    return [[value and multiplied(value) for value in column] for column in values]
