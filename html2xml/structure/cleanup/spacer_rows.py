"""Clean-up: rows that only make space or draw a line."""

from dataclasses import replace

from html2xml.model.grid import Grid, GridCell
from html2xml.model.patterns import regex
from html2xml.structure.findings import finding
from html2xml.structure.sheet import Cells, Sheet

STROKES = "-=_─━═"
DRAWN_LINE = regex(rf"[{STROKES} ]{{4,}}|={{2,}}")
SPACER_ROW = finding("spacer-row", "spacer", "the row is empty or only draws a line")


def drop_spacer_rows(grid: Grid) -> Sheet:
    """The first pass. A line that a spacer row draws becomes a rule below the cells above it."""
    sheet = Sheet(grid, grid.rows, range(len(grid.rows)), range(grid.width))
    dropped = [index for index, row in enumerate(sheet.rows) if not _says_anything(row, index)]
    if not dropped:
        return sheet
    kept = sorted(set(range(len(sheet.rows))).difference(dropped))
    underlined: dict[GridCell, GridCell] = {}
    for index in set(dropped).intersection(row + 1 for row in kept):
        for above, cell in zip(sheet.rows[index - 1], sheet.rows[index], strict=True):
            if above.text and cell is not above and _draws_a_line(cell):
                underlined[above] = replace(above, style=above.style._replace(rule_below=True))
    evidence = SPACER_ROW.on_rows(dropped)
    rest = Sheet(
        sheet.grid, [sheet.rows[i] for i in kept], kept, sheet.source_columns, {}, evidence
    )
    return rest.with_cells(underlined, {})


def _says_anything(row: Cells, index: int) -> bool:
    for cell in row:
        text = cell.text
        if text and cell.row == index and not (text[0] in STROKES and DRAWN_LINE.fullmatch(text)):
            return True
    return False


def _draws_a_line(cell: GridCell) -> bool:
    return bool(cell.text) or cell.style.rule_above or cell.style.rule_below
