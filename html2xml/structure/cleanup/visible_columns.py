"""Clean-up: physical columns to the columns that a reader sees."""

from collections.abc import Sequence
from dataclasses import replace

from html2xml.languages.wording import says
from html2xml.model.grid import GridCell
from html2xml.structure.findings import finding
from html2xml.structure.sheet import Cells, Sheet
from html2xml.values.shape import Shape, shape_of

INDENT_PER_CELL = 12.0
SPACER_COLUMN = finding(
    "spacer-column", "spacer", "the column shows nothing that its neighbour does not"
)
Column = tuple[int, Cells]


def drop_spacer_columns(sheet: Sheet) -> Sheet:
    """Keep a column only if it shows something that neither neighbour does."""
    kept: list[Column] = []
    for column in zip(sheet.source_columns, sheet.columns, strict=True):
        if kept and _adds_nothing(column[1], kept[-1][1]):
            continue
        while kept and _adds_nothing(kept[-1][1], column[1]):
            kept.pop()
        kept.append(column)
    return _with_columns(sheet, [c for i, c in enumerate(kept) if not _is_gutter(kept, i)])


def merge_staggered_columns(sheet: Sheet) -> Sheet:
    """Two neighbours that never both have text are one: a heading set beside its values, or
    labels indented by empty cells.

    | 2024 |     |        | Assets |      |
    |      | 310 |        |        | Cash |
    """
    merged: list[Column] = []
    columns = list(zip(sheet.source_columns, sheet.columns, strict=True))
    # From the right, since a stray heading most often stands over the `$` before its values.
    for index in reversed(range(len(columns))):
        number, cells = columns[index]
        if merged and _interlock(cells, merged[-1][1], is_first=index == 0):
            right = merged.pop()[1]
            cells = tuple(a if a.text else b for a, b in zip(cells, right, strict=True))
        merged.append((number, cells))
    return _with_columns(sheet, merged[::-1])


def indent_by_empty_cells(sheet: Sheet) -> Sheet:
    """Labels that start in a later physical column are indented."""
    starts = sorted({cell.column for cell in sheet.columns[0] if cell.text})
    if len(starts) < 2:
        return sheet
    steps = {start: step * INDENT_PER_CELL for step, start in enumerate(starts)}
    moved: dict[GridCell, GridCell] = {}
    notes = dict(sheet.notes)
    for cell in {row[0] for row in sheet.rows if row[0].text and steps[row[0].column]}:
        style = cell.style._replace(indent=cell.style.indent + steps[cell.column])
        moved[cell] = replace(cell, style=style)
        if cell in notes:
            notes[moved[cell]] = notes[cell]
    return sheet.with_cells(moved, notes)


def _adds_nothing(column: Cells, neighbour: Cells) -> bool:
    for cell, other in zip(column, neighbour, strict=True):
        if cell is not other and cell.text:
            return False
    return True


def _is_gutter(columns: Sequence[Column], index: int) -> bool:
    """A gap between two columns, which spans from both sides run into. Or the end of the labels,
    which the first heading overhangs."""
    if not 0 < index < len(columns) - 1:
        return False
    slots = zip(*(cells for _, cells in columns[index - 1 : index + 2]), strict=True)
    parts_values = index == 1 and _is_overhung(columns[0][1], columns[1][1])
    for left, cell, right in slots:
        if cell.text and cell is not left and cell is not right:
            return False
        parts_values |= not cell.text and bool(left.text and right.text)
    return parts_values


def _is_overhung(labels: Cells, column: Cells) -> bool:
    return len(labels) > 3 and all(
        a is b or not b.text for a, b in zip(labels[2:], column[2:], strict=True)
    )


def _interlock(left: Cells, right: Cells, is_first: bool) -> bool:
    both = ((a, b) for a, b in zip(left, right, strict=True) if a.text and b.text and a is not b)
    if any(not are_one_unit(a, b) or a is left[-1] for a, b in both):
        return False
    own_left = [a for a, b in zip(left, right, strict=True) if a.text and a is not b]
    own_right = [b for a, b in zip(left, right, strict=True) if b.text and a is not b]
    if not own_left or not own_right:
        return True
    if not is_first:
        return not any(cell.header for cell in (own_left[-1], own_right[-1]))
    # Labels may not swallow a column of figures, nor the heading of an empty column.
    words = sum(shape_of(cell.text) is Shape.TEXT for cell in own_right)
    return own_right[-1].row > own_left[0].row and 2 * words > len(own_right)


def are_one_unit(left: GridCell, right: GridCell) -> bool:
    """British accounts head both the inner and the outer column of a year with `£`."""
    return left.text == right.text and says("unit_heading", left.text)


def _with_columns(sheet: Sheet, columns: Sequence[Column]) -> Sheet:
    if len(columns) == sheet.width:
        return sheet
    numbers = [number for number, _ in columns]
    dropped = sorted(set(sheet.source_columns) - set(numbers))
    return replace(
        sheet,
        rows=list(zip(*(cells for _, cells in columns), strict=True)),
        source_columns=numbers,
        evidence=sheet.evidence + SPACER_COLUMN.on_columns(dropped),
    )
