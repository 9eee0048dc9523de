"""The values of the data columns, with their notes, links and copies, and those of the labels."""

from collections.abc import Mapping, Sequence

from html2xml.languages.wording import Languages, reading_in
from html2xml.model.grid import GridCell
from html2xml.model.table import Note, Table, TypedLabels, Value
from html2xml.structure.blocks import DataColumn
from html2xml.structure.labels import texts
from html2xml.structure.sheet import Sheet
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
        left = cells
    return reading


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
        detail = cell.detail
        if is_copy or cell in notes or detail.links or detail.concept or detail.is_fused:
            is_doubted = detail.is_fused and value.type == "number"
            values[index] = value._replace(
                repeated=is_copy,
                notes=notes.get(cell, ()),
                links=detail.links,
                concept=detail.concept or None,
                doubts=("digits",) if is_doubted else value.doubts,
                tag=detail.tag,
            )


def _stacks_figures(cell: GridCell) -> bool:
    """`10` above `200` is not 10200, nor is a dash above `5` a minus sign."""
    # The text, unlike the lines, has lost its footnote marks.
    parts = ((line, cell.text.partition(line + " ")[2]) for line in cell.detail.lines)
    return any(shape_of(line) in _FIGURES and shape_of(rest) in _FIGURES for line, rest in parts)


def typed_labels(conventions: Conventions, languages: Languages, table: Table) -> TypedLabels:
    """A row header may hold a rank, a price or a date, like any other column. Few users ask, so
    a table keeps this and calls it when one does."""
    rows = [row for row in table.rows if not row.section]
    width = max((len(row.labels) for row in rows), default=0)
    headings = [*table.label_headings, *[""] * width]
    columns = [
        ([row.labels[x] if x < len(row.labels) else "" for row in rows], headings[x])
        for x in range(width)
    ]
    sections = [row.path[-1] for row in table.rows if row.section and row.path]
    with reading_in(languages):
        # Each alone: the habits of one say nothing of the next.
        readings = [
            read_columns([texts], [heading], conventions)
            for texts, heading in [*columns, (sections, "")]
        ]
    *by_column, by_section = [{v.text: v for v in each.values[0] if v} for each in readings]
    return TypedLabels(by_column, by_section, [each.warnings for each in readings[:-1]])
