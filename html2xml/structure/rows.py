"""Builds the `Row` of each line."""

from collections.abc import Iterable, Mapping, Sequence

from html2xml.model.grid import NO_DETAIL, GridCell
from html2xml.model.label import Label
from html2xml.model.table import Addend, Note, Row, Value
from html2xml.structure.blocks import DataColumn
from html2xml.structure.hierarchy.body_lines import BodyLine
from html2xml.structure.labels import positions, texts
from html2xml.structure.roles import Roles


def build_rows(
    roles: Roles,
    lines: Sequence[BodyLine],
    paths: Sequence[Sequence[Label]],
    values: Iterable[Sequence[Value | None]],
    totals: Mapping[int, tuple[Addend, ...]],
    columns: Sequence[DataColumn],
) -> list[Row]:
    sheet = roles.frame.features.sheet
    has_one_label = roles.frame.labels == 1 and not roles.is_unfolded
    table = sheet.grid.number
    rows = []
    for index, (line, path, row_values) in enumerate(zip(lines, paths, values, strict=True)):
        number = sheet.source_rows[line.row] + 1
        cells = path[0].cells if has_one_label and path is line.labels and len(path) == 1 else ()
        if len(cells) == 1 and (cell := cells[0]).detail is NO_DETAIL and cell not in sheet.notes:
            # Nearly every row of a long table: one label and nothing else to say.
            label, place = (path[0].text,), ((cell.row + 1, cell.column + 1),)
            row = Row(
                label,
                number,
                row_values,
                label,
                False,
                line.is_section,
                place,
                (),
                (),
                (),
                table,
                index,
            )
        else:
            row = Row(texts(path), number, row_values, source_table=table, ordinal=index)
            row = _described(row, roles, line, path, columns)
        rows.append(row)
    for index, addends in totals.items():
        rows[index] = rows[index]._replace(total=True, addends=addends)
    return rows


def _described(
    row: Row, roles: Roles, line: BodyLine, path: Sequence[Label], columns: Sequence[DataColumn]
) -> Row:
    frame = roles.frame
    slots = frame.rows[line.row]
    own = [cell for label in line.labels for cell in label.cells]
    notes = frame.features.sheet.notes_on(own)
    if roles.has_line_numbers and (number := slots[0].text) and slots[0] not in own:
        notes += (Note("", number if number[0].isalpha() else f"line {number}"),)
    moved = [slots[column.place] for column in columns] if roles.is_unfolded else ()
    return row._replace(
        labels=_in_columns(line, slots[roles.has_line_numbers : frame.labels]),
        section=line.is_section,
        label_cells=positions(path),
        notes=notes,
        links=tuple([link for cell in own for link in cell.detail.links]),
        positions=[(cell.row + 1, cell.column + 1) for cell in moved] or (),
    )


def _in_columns(line: BodyLine, slots: Sequence[GridCell]) -> tuple[str, ...]:
    """The line's labels, each in the first label column that its cell stands in."""
    if len(line.labels) == len(slots):
        return texts(line.labels)
    placed = [""] * len(slots)
    for order, label in enumerate(line.labels[: len(slots)]):
        column = next((x for x, cell in enumerate(slots) if cell in label.cells), order)
        placed[column if not placed[column] else order] = label.text
    return tuple(placed)
