"""Clean-up: `$`, `)` and `%` in cells of their own go back to their number.

| $ | (1,234 | ) |   becomes   |  | $(1,234) |  |
"""

import re
from dataclasses import replace

from html2xml.model.grid import GridCell
from html2xml.structure.sheet import Cells, Sheet, blank, filled

SIGNS = ("$", "€", "£", "¥", "₹", "₩", "US$", "C$", "A$", "R$", "HK$", "S$", "NT$", "RMB", "Ps.")
OPENERS = frozenset({"(", *SIGNS, *(f"({sign}" for sign in SIGNS), *(f"{sign}(" for sign in SIGNS)})
CLOSERS = frozenset({")", "%", ")%", "%)", ") %", "% )", "¢", ")¢"})
# Words that close a number only where they have no heading of their own.
UNIT_WORDS = frozenset({"x", ")x", "bps", "bp", ") bps", ")bps", "pts", "pt", ") pts", ")pts"})
PIECES = OPENERS | CLOSERS | UNIT_WORDS
FIGURE = re.compile(r"[-–—−+(\[$€£<>~]*\s?(?:[\d.][\d,. /]*|[-–—−]+)[)\]%*]*|n/?[am]|-0-", re.I)
CLOSER_WITH_MARK = re.compile(r"[)%]{1,2} ?(?:\*+|(?:\(\w{1,2}\))+)")


def join_pieces(sheet: Sheet) -> Sheet:
    """The whole stands where the digits stood, so the pieces' columns become spacers."""
    notes = dict(sheet.notes)
    headed = {x for row in sheet.rows[:1] for x, cell in enumerate(row) if _heads(row, x, cell)}
    wholes: dict[GridCell, GridCell] = {}
    rows = []
    for row in sheet.rows:
        if any(cell.text in PIECES or cell.text[:1] in (")", "%") for cell in row):
            for group in _groups(filled(row), headed):
                whole = _whole(group)
                for cell in group:
                    wholes.setdefault(cell, whole if cell is _digits(group) else blank(cell))
                if found := tuple(note for cell in group for note in notes.get(cell, ())):
                    notes[wholes[_digits(group)]] = found
            row = [wholes.get(cell, cell) for cell in row]
        rows.append(row)
    return replace(sheet, rows=rows, notes=notes)


def _heads(row: Cells, column: int, cell: GridCell) -> bool:
    return bool(cell.text) and (column == 0 or row[column - 1] is not cell)


def _groups(cells: Cells, headed: set[int]) -> list[list[GridCell]]:
    """Each figure of the row that has pieces, with them."""
    groups = []
    taken = 0
    for index, cell in enumerate(cells):
        if cell.text in PIECES or not _is_figure(cell.text):
            continue
        start = index
        while start > taken and cells[start - 1].text in OPENERS:
            start -= 1
        end = index + 1
        while end < len(cells) and _closes(cells[end - 1], cells[end], headed):
            end += 1
        if end - start > 1:
            groups.append(list(cells[start:end]))
        taken = end
    return groups


def _is_figure(text: str) -> bool:
    """A number, a dash, or something short that starts like a number, such as a range."""
    return bool(FIGURE.fullmatch(text)) or (len(text) <= 30 and bool(FIGURE.match(text[:2])))


def _closes(before: GridCell, cell: GridCell, headed: set[int]) -> bool:
    if cell.header and not before.header:
        return False
    if cell.text in UNIT_WORDS:
        return cell.column not in headed and before.text[-1].isdigit()
    if cell.text == "%" and (cell.header or cell.style.align == "center" or "%" in before.text):
        return False
    return cell.text in CLOSERS or bool(CLOSER_WITH_MARK.fullmatch(cell.text))


def _digits(group: Cells) -> GridCell:
    return next(cell for cell in group if cell.text not in OPENERS)


def _whole(group: Cells) -> GridCell:
    digits = _digits(group)
    text = "".join(f" {c.text}" if c.text[:2] in ("bp", "pt") else c.text for c in group)
    return GridCell(
        text, digits.row, group[0].column, 1, 1, digits.header, digits.style, digits.detail
    )
