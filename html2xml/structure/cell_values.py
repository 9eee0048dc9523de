"""The values of the data columns, with their notes, links and copies."""

from collections.abc import Mapping, Sequence

from html2xml.model.grid import GridCell
from html2xml.model.table import Note, Value
from html2xml.structure.blocks import DataColumn
from html2xml.structure.labels import texts
from html2xml.structure.measures import decimal_places
from html2xml.structure.sheet import Sheet
from html2xml.structure.wording import says
from html2xml.values.columns import Reading, read_columns
from html2xml.values.conventions import Conventions
from html2xml.values.shape import Shape, shape_of

_FIGURES = (Shape.NUMBER, Shape.YEAR, Shape.MISSING)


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
        if sheet.notes or sheet.grid.has_spans or (detailed and not detailed.isdisjoint(cells)):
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
