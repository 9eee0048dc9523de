"""Clean-up: `$`, `)` and `%` in cells of their own go back to their number.

| $ | (1,234 | ) |   becomes   |  | $(1,234) |  |
"""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import islice, pairwise

from html2xml.languages.wording import says
from html2xml.model.grid import GridCell
from html2xml.model.patterns import regex
from html2xml.structure.cell_shape import starts_like_a_figure
from html2xml.structure.features import SAMPLE_ROWS
from html2xml.structure.sheet import Cells, Sheet, blank, filled
from html2xml.values.shape import Shape, shape_of

SIGNS = ("$", "€", "£", "¥", "₹", "₩", "US$", "C$", "A$", "R$", "HK$", "S$", "NT$", "RMB", "Ps.")
OPENERS = frozenset(
    {"(", "（", *SIGNS, *(f"({sign}" for sign in SIGNS), *(f"{sign}(" for sign in SIGNS)}
)
CLOSERS = frozenset({")", "%", ")%", "%)", ") %", "% )", "¢", ")¢", "）", "％", "％）", "％)"})
COLONS = (":", "：")
PIECES = OPENERS | CLOSERS
PIECE_STARTS = frozenset(piece[0] for piece in PIECES)
PIECE = regex(rf"\n(?:[)%¢）％]|(?:{'|'.join(map(re.escape, sorted(OPENERS)))})(?=\n))")
FIGURE = regex(r"[-–—−+(\[$€£<>~△▲]*\s?(?:[\d.][\d,. /]*|[-–—−－―]+)[)\]%*]*|n/?[am]|-0-", re.I)
SCALED_FIGURE = regex(r"\(?[\d.][\d,.]*\)? ?(?:[KMB]|MM|bn|[mb]illion)")
DECIMAL = regex(r"[-–−+(<>$€£]{0,2} ?(?:\d[\d,. ]{0,20})?[.,·]\d+(?:[^\d.,].{0,12})?")
CLOSER_WITH_MARK = regex(r"[)%]{1,2} ?(?:\*+|(?:\(\w{1,2}\))+)")


def join_pieces(sheet: Sheet) -> Sheet:
    """The whole stands where the digits stood, so the pieces' columns become spacers."""
    rows = sheet.rows_where(PIECE, PIECE_STARTS)
    sample = (cell for row in sheet.rows[: SAMPLE_ROWS if rows else 0] for cell in row)
    occupied = {cell.column for cell in sample if cell.text and starts_like_a_figure(cell)}
    wholes: dict[GridCell, GridCell] = {}
    pieces = dict(sheet.pieces)
    for row in rows:
        for group in _groups(filled(sheet.rows[row]), occupied):
            digits, whole = _digits(group), _whole(group)
            pieces[whole] = group
            for cell in group:
                wholes.setdefault(cell, whole if cell is digits else blank(cell))
    return replace(sheet, pieces=pieces).with_cells(wholes, sheet.notes) if wholes else sheet


def join_unit_words(sheet: Sheet) -> Sheet:
    """A column with no heading of its own and nothing but `pts`, `x` or the like closes the
    numbers on its left."""
    notes, pieces = dict(sheet.notes), dict(sheet.pieces)
    wholes: dict[GridCell, GridCell] = {}
    for left, column in pairwise(sheet.columns):
        pairs = ((a, b) for a, b in zip(left, column, strict=True) if b.text and a is not b)
        if all(says("closing_unit", unit.text) and _is_figure(a.text) for a, unit in pairs):
            for figure, unit in zip(left, column, strict=True):
                if unit.text and figure is not unit:
                    wholes |= {figure: _whole([figure, unit]), unit: blank(unit)}
                    notes[wholes[figure]] = notes.pop(figure, ()) + notes.pop(unit, ())
                    pieces[wholes[figure]] = [*pieces.pop(figure, [figure]), unit]
    return replace(sheet, pieces=pieces).with_cells(wholes, notes) if wholes else sheet


def join_colons(sheet: Sheet) -> Sheet:
    """To line them up, the colons after keys may have a column of their own."""
    wholes: dict[GridCell, GridCell] = {}
    for place in range(1, sheet.width - 1):
        if not any(colon in sheet.texts[place][:SAMPLE_ROWS] for colon in COLONS):
            continue
        pairs = zip(*sheet.columns[place - 1 : place + 1], strict=True)
        colons = {cell: key for key, cell in pairs if cell.text and cell is not key}
        if all(
            cell.text in COLONS and shape_of(key.text) is Shape.TEXT for cell, key in colons.items()
        ):
            for colon, key in colons.items():
                wholes |= {key: replace(key, text=f"{key.text}:"), colon: blank(colon)}
    return sheet.with_cells(wholes, {wholes.get(c, c): notes for c, notes in sheet.notes.items()})


def join_split_decimals(sheet: Sheet) -> Sheet:
    """To line up their points, numbers may have a cell for the whole and one for the fraction."""
    notes, pieces = dict(sheet.notes), dict(sheet.pieces)
    wholes: dict[GridCell, GridCell] = {}
    for place in range(sheet.width - 1):
        size = 3 if {".", ","}.intersection(sheet.texts[place + 1][:SAMPLE_ROWS]) else 2
        columns = sheet.columns[place : place + size]
        if not _are_split_decimals(columns):
            continue
        for group in map(filled, zip(*columns, strict=True)):
            if len(group) > 1 and group[0] not in wholes and _is_decimal(group):
                whole = _whole(group)
                wholes |= {cell: blank(cell) for cell in group[1:]} | {group[0]: whole}
                notes[whole], pieces[whole] = sheet.notes_on(group), group
            elif _are_missing(group):
                wholes |= {cell: blank(cell) for cell in group[1:]}
    return replace(sheet, pieces=pieces).with_cells(wholes, notes) if wholes else sheet


def _are_split_decimals(columns: Sequence[Cells]) -> bool:
    """`12 | .500` may be two figures, if each has a heading or the second is set like the first."""
    split = []
    for cells in map(filled, islice(zip(*columns, strict=True), SAMPLE_ROWS)):
        if len(cells) > 1 and not _are_missing(cells):
            if not _is_decimal(cells):
                return False
            split.append(cells)
    if not split or any(cells[-1].style.align in ("right", "center") for cells in split):
        return False
    return split[0][0].style.align == "right" or columns[0][0].colspan > 1 or len(split[0]) > 2


def _are_missing(cells: Cells) -> bool:
    return all(shape_of(cell.text) is Shape.MISSING for cell in cells)


def _is_decimal(cells: Cells) -> bool:
    is_at_point = cells[0].text[-1] in ".,·" or cells[1].text[0] in ".,·"
    return is_at_point and DECIMAL.fullmatch("".join(cell.text for cell in cells)) is not None


def _groups(cells: Cells, occupied: set[int]) -> list[list[GridCell]]:
    """Each figure of the row that has pieces, with them."""
    groups = []
    taken = 0
    for index, cell in enumerate(cells):
        if cell.text in PIECES:
            continue
        start = index
        while start > taken and cells[start - 1].text in OPENERS:
            start -= 1
        end = index + 1
        while end < len(cells) and _closes(cells[end - 1], cells[end], occupied):
            end += 1
        is_level = cells[start].row == cell.row  # A sign may head a column beside a tall year.
        if end - start > 1 and is_level and _is_figure(cell.text):
            groups.append(list(cells[start:end]))
            taken = end
    return groups


def _is_figure(text: str) -> bool:
    """A number, a dash, or something short that starts like a number, such as a range."""
    is_range = len(text) <= 30 and bool(FIGURE.match(text[:2])) and text[-1].isdigit()
    return is_range or bool(FIGURE.fullmatch(text) or SCALED_FIGURE.fullmatch(text))


def _closes(before: GridCell, cell: GridCell, occupied: set[int]) -> bool:
    """`occupied` holds the physical columns in which numbers start: `%` there is a heading."""
    if cell.text in ("%", "％"):
        is_heading = shape_of(before.text) is not Shape.NUMBER or before.text.isdigit()
        return not before.text.endswith(cell.text) and not (is_heading and cell.column in occupied)
    return cell.text in CLOSERS or (
        cell.text[0] in ")%" and bool(CLOSER_WITH_MARK.fullmatch(cell.text))
    )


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
