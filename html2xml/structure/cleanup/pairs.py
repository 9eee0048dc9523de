"""Tables that carry their names beside their values, rewritten as ordinary ones."""

from collections.abc import Sequence
from dataclasses import replace

from html2xml.model.grid import GridCell
from html2xml.model.patterns import regex
from html2xml.structure.features import SAMPLE_ROWS
from html2xml.structure.findings import finding
from html2xml.structure.sheet import Cells, Sheet, blank, filled

NAMED_VALUE = regex(r"([^\W\d][^:]{0,40}?) ?: (.+)")
NAMES_IN_CELLS = finding("names-in-cells", "unfolded", "each cell has a name before its value")
PAIRS_SIDE_BY_SIDE = finding(
    "pairs-side-by-side", "unfolded", "its rows hold several keys, each with its value"
)


def is_mixed(rows: Sequence[Cells]) -> bool:
    """Nearly every cell reads like `Age: 54`."""
    if not any(": " in cell.text for row in rows[:2] for cell in row):
        return False
    cells = filled(cell for row in rows[:SAMPLE_ROWS] for cell in row)
    named = [cell for cell in cells if len(cell.text) < 200 and NAMED_VALUE.fullmatch(cell.text)]
    return len(named) > 2 and len(named) >= 0.75 * len(cells) and not any(c.header for c in named)


def unfold_mixed_cells(sheet: Sheet) -> Sheet:
    """Rows that repeat the same names become records under them; else each cell is a pair.

    | Name: Ann | Age: 54 |        | Name | Age |
    | Name: Bob | Age: 61 |  ->    | Ann  | 54  |  ...
    """
    sheet = replace(sheet, evidence=sheet.evidence + NAMES_IN_CELLS.on_table())
    notes = dict(sheet.notes)
    pairs = {cell: _split(cell) for row in sheet.rows for cell in filled(row)}
    notes.update({pairs[cell][1]: found for cell, found in sheet.notes.items() if cell in pairs})
    columns = [filled(column) for column in sheet.columns]
    names = [{pairs[cell][0].text for cell in column} for column in columns]
    if sheet.width > 1 and all(len(found) == 1 for found in names):
        head = [pairs[column[0]][0] for column in columns]
        body = [[pairs[cell][1] if cell.text else cell for cell in row] for row in sheet.rows]
        source_rows = [sheet.source_rows[0], *sheet.source_rows]
        return replace(sheet, rows=[head, *body], source_rows=source_rows, notes=notes)
    return _as_pairs(replace(sheet, notes=notes), list(pairs.values()))


def has_pairs_side_by_side(sheet: Sheet) -> bool:
    """| Name: | Ann | Age: | 54 |, in every row."""
    if sheet.width < 4 or sheet.width % 2:
        return False
    rows = [row for row in sheet.rows[:SAMPLE_ROWS] if len(filled(row)) > 1]
    keys = [cell for row in rows for cell in row[::2] if cell.text]
    values = [cell for row in rows for cell in row[1::2] if cell.text]
    return bool(values) and all(map(_is_key, keys)) and not any(map(_is_key, values))


def unfold_pairs(sheet: Sheet) -> Sheet:
    """One pair to a row."""
    sheet = replace(sheet, evidence=sheet.evidence + PAIRS_SIDE_BY_SIDE.on_table())
    pairs = (pair for row in sheet.rows for pair in zip(row[::2], row[1::2], strict=True))
    return _as_pairs(sheet, [pair for pair in dict.fromkeys(pairs) if filled(pair)])


def _as_pairs(sheet: Sheet, pairs: Sequence[tuple[GridCell, GridCell]]) -> Sheet:
    source_rows = [value.row for _, value in pairs]
    return replace(sheet, rows=pairs, source_rows=source_rows, source_columns=(0, 1))


def _is_key(cell: GridCell) -> bool:
    return cell.header or cell.text.endswith(":")


def _split(cell: GridCell) -> tuple[GridCell, GridCell]:
    match = NAMED_VALUE.fullmatch(cell.text)
    if match is None:
        return blank(cell), cell
    name = GridCell(match[1], cell.row, cell.column, header=True)
    return name, replace(cell, text=match[2], detail=cell.detail._replace(lines=(), runs=()))
