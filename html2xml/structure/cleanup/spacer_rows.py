"""Clean-up: rows that only make space or draw a line."""

from dataclasses import replace
from itertools import pairwise

from html2xml.model.grid import GridCell
from html2xml.model.patterns import regex
from html2xml.structure.findings import finding
from html2xml.structure.sheet import Cells, Sheet, filled

STROKES = "-=_─━═"
DRAWN_LINE = regex(rf"[{STROKES} ]{{4,}}|={{2,}}")
LAST_FILTER_ROW = 3
SPACER_ROW = finding("spacer-row", "spacer", "the row is empty or only draws a line")
FILTER_ROW = finding("filter-row", "spacer", "it holds only fields for filtering the rows below")
TALL_LABEL = finding("tall-label", "spacer", "it holds only the top of a label that spans down")


def drop_spacer_rows(sheet: Sheet) -> Sheet:
    """A line that a spacer row draws becomes a rule below the cells above it."""
    rows = enumerate(zip(sheet.rows, sheet.source_rows, strict=True))
    dropped = [index for index, (row, number) in rows if not _says_anything(row, number)]
    underlined: dict[GridCell, GridCell] = {}
    for index in set(dropped).difference([0, *(row + 1 for row in dropped)]):
        for above, cell in zip(sheet.rows[index - 1], sheet.rows[index], strict=True):
            if above.text and cell is not above and _draws_a_line(cell):
                underlined[above] = replace(above, style=above.style._replace(rule_below=True))
    return sheet.without_rows(dropped, SPACER_ROW).with_cells(underlined, {})


def drop_tall_label_rows(sheet: Sheet) -> Sheet:
    """A label that spans down from a row of its own names the rows below, and is no section."""
    pairs = enumerate(pairwise(sheet.rows)) if sheet.grid.has_spans else ()
    tall = [y for y, (row, below) in pairs if row[0] is below[0] and set(filled(row)) <= set(below)]
    return sheet.without_rows(tall, TALL_LABEL)


def drop_filter_row(sheet: Sheet) -> Sheet:
    """Fields under the headings, where the rows below have none, are for filtering those."""
    found = {
        y for y, cell in sheet.detailed if cell.detail.controls and cell.text not in ("☐", "☑")
    }
    if len(found) != 1 or not 0 < (row := found.pop()) < min(LAST_FILTER_ROW, len(sheet.rows) - 1):
        return sheet
    is_all_fields = all(cell.detail.controls for cell in filled(sheet.rows[row]))
    return sheet.without_rows([row], FILTER_ROW) if is_all_fields else sheet


def _says_anything(row: Cells, index: int) -> bool:
    for cell in row:
        text = cell.text
        if text and cell.row == index and not (text[0] in STROKES and DRAWN_LINE.fullmatch(text)):
            return True
    return False


def _draws_a_line(cell: GridCell) -> bool:
    return bool(cell.text) or cell.style.rule_above or cell.style.rule_below
