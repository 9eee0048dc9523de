"""Clean-up: rows that only make space or draw a line."""

from dataclasses import replace

from html2xml.model.grid import GridCell
from html2xml.model.patterns import regex
from html2xml.structure.sheet import Cells, Sheet, spacers

DRAWN_LINE = regex(r"[-=_─━═ ]{4,}|={2,}")
REASON = "the row is empty or only draws a line"


def drop_spacer_rows(sheet: Sheet) -> Sheet:
    """A line that a spacer row draws becomes a rule below the cells above it."""
    rows: list[Cells] = []
    kept, dropped = [], []
    underlined: dict[GridCell, GridCell] = {}
    for number, row in zip(sheet.source_rows, sheet.rows, strict=True):
        if any(c.text and c.row == number and not DRAWN_LINE.fullmatch(c.text) for c in row):
            rows.append(row)
            kept.append(number)
            continue
        dropped.append(number)
        if kept and kept[-1] == number - 1:
            for above, cell in zip(rows[-1], row, strict=True):
                if above.text and cell is not above and _draws_a_line(cell):
                    underlined[above] = replace(above, style=above.style._replace(rule_below=True))
    evidence = sheet.evidence + spacers("row", dropped, "spacer-row", REASON)
    sheet = replace(sheet, rows=rows, source_rows=kept, evidence=evidence)
    return sheet.with_cells(underlined, sheet.notes)


def _draws_a_line(cell: GridCell) -> bool:
    return bool(cell.text) or cell.style.rule_above or cell.style.rule_below
