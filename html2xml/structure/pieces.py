"""Clean-up: `$`, `)` and `%` in cells of their own go back to their number.

| $ | (1,234 | ) |   becomes   |  | $(1,234) |  |
"""

import re
from itertools import pairwise

from html2xml.model.grid import GridCell
from html2xml.model.patterns import regex
from html2xml.structure.features import SAMPLE_ROWS
from html2xml.structure.sheet import Cells, Sheet, blank, filled
from html2xml.structure.wording import says
from html2xml.values.shape import Shape, shape_of

SIGNS = ("$", "€", "£", "¥", "₹", "₩", "US$", "C$", "A$", "R$", "HK$", "S$", "NT$", "RMB", "Ps.")
OPENERS = frozenset({"(", *SIGNS, *(f"({sign}" for sign in SIGNS), *(f"{sign}(" for sign in SIGNS)})
CLOSERS = frozenset({")", "%", ")%", "%)", ") %", "% )", "¢", ")¢"})
PIECES = OPENERS | CLOSERS
FIGURE = regex(r"[-–—−+(\[$€£<>~]*\s?(?:[\d.][\d,. /]*|[-–—−]+)[)\]%*]*|n/?[am]|-0-", re.I)
CLOSER_WITH_MARK = regex(r"[)%]{1,2} ?(?:\*+|(?:\(\w{1,2}\))+)")


def join_pieces(sheet: Sheet) -> Sheet:
    """The whole stands where the digits stood, so the pieces' columns become spacers."""
    notes = dict(sheet.notes)
    occupied = {
        cell.column for row in sheet.rows[:SAMPLE_ROWS] for cell in row if cell.text[:1].isdigit()
    }
    wholes: dict[GridCell, GridCell] = {}
    for row in sheet.rows:
        if any(cell.text in PIECES or cell.text[:1] in (")", "%") for cell in row):
            for group in _groups(filled(row), occupied):
                whole = _whole(group)
                for cell in group:
                    wholes.setdefault(cell, whole if cell is _digits(group) else blank(cell))
                if found := tuple(note for cell in group for note in notes.get(cell, ())):
                    notes[wholes[_digits(group)]] = found
    return sheet.with_cells(wholes, notes)


def join_unit_words(sheet: Sheet) -> Sheet:
    """A column with no heading of its own and nothing but `pts`, `x` or the like closes the
    numbers on its left."""
    notes = dict(sheet.notes)
    wholes: dict[GridCell, GridCell] = {}
    for left, column in pairwise(zip(*sheet.rows, strict=True)):
        pairs = ((a, b) for a, b in zip(left, column, strict=True) if b.text and a is not b)
        if all(says("closing_unit", unit.text) and _is_figure(a.text) for a, unit in pairs):
            for figure, unit in zip(left, column, strict=True):
                if unit.text and figure is not unit:
                    wholes |= {figure: _whole([figure, unit]), unit: blank(unit)}
                    notes[wholes[figure]] = notes.pop(figure, ()) + notes.pop(unit, ())
    return sheet.with_cells(wholes, notes)


def _groups(cells: Cells, occupied: set[int]) -> list[list[GridCell]]:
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
        while end < len(cells) and _closes(cells[end - 1], cells[end], occupied):
            end += 1
        if end - start > 1:
            groups.append(list(cells[start:end]))
        taken = end
    return groups


def _is_figure(text: str) -> bool:
    """A number, a dash, or something short that starts like a number, such as a range."""
    is_range = len(text) <= 30 and bool(FIGURE.match(text[:2])) and text[-1].isdigit()
    return is_range or bool(FIGURE.fullmatch(text))


def _closes(before: GridCell, cell: GridCell, occupied: set[int]) -> bool:
    """`occupied` holds the physical columns in which numbers start: `%` there is a heading."""
    if cell.text == "%":
        is_heading = shape_of(before.text) is not Shape.NUMBER or before.text.isdigit()
        return "%" not in before.text and not (is_heading and cell.column in occupied)
    return cell.text in CLOSERS or bool(CLOSER_WITH_MARK.fullmatch(cell.text))


def _digits(group: Cells) -> GridCell:
    return next(cell for cell in group if cell.text not in OPENERS)


def _whole(group: Cells) -> GridCell:
    digits = _digits(group)
    text = "".join(
        f" {c.text}" if c.text[:2].isalpha() and c.text not in OPENERS else c.text for c in group
    )
    return GridCell(
        text, digits.row, group[0].column, 1, 1, digits.header, digits.style, digits.detail
    )
