"""A document as lines in the order that a person reads a card, wherever each stands."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from html2xml.languages.years import YEAR
from html2xml.model.grid import Grid, GridCell, Prose
from html2xml.model.patterns import regex
from html2xml.model.table import Table
from html2xml.sec.filing_lines import located, printed_cells
from html2xml.sec.footnote_marks import unmarked
from html2xml.sec.people.ages import AGE
from html2xml.sec.records import Location

_LABELS = (
    (
        regex(r"(?:current )?age(?: \(?(?:as of|at|on) (?!retire).{4,40})?:?", re.IGNORECASE),
        regex(rf"{AGE}(?: years)?", re.IGNORECASE),
    ),
    (
        regex(r".{0,40}\b(?:since|first elected|joined(?: the| our)? board):?", re.IGNORECASE),
        regex(rf"(?:[A-Za-z]{{3,9}}\.? (?:\d\d?, )?)?{YEAR}\b.{{0,30}}"),
    ),
)
_ONCE_A_CARD = (
    regex(r"\b(?:Age|AGE)\b\W{0,3}(?:\d\d\b|$)|^\d\d years old"),
    regex(r"^.{0,40}\bdirector since\b", re.IGNORECASE),
)
_AMOUNT = regex(r"\$|\$? ?\d{1,3}(?:,\d{3})+")
# Fields that only their styling sets apart: `Since2015Age: 54`.
_GLUED = regex(rf"(?<=\d\d)(?=[A-Z][A-Za-z]{{2}})|(?<=[a-zE])(?={YEAR})|(?<=[a-z])(?=Age\b)")
_BULLETS = "•·■▪●◦⯀◆♦►▶|: "
LONGEST_LABEL = 60
LONGEST_LINE = 160
"""A longer piece is running text."""


class TextPiece(NamedTuple):
    """A block of prose, or one line of a cell, without footnote marks."""

    text: str
    found: Location
    bold: bool = False
    cell: GridCell | None = None
    has_amounts: bool = False
    """Its row does."""
    among_amounts: bool = False
    """Several rows of its table do."""


def pieces_of(blocks: Sequence[Prose | Table], document: int) -> list[TextPiece]:
    pieces: list[TextPiece] = []
    for block, found in located(blocks, document):
        if isinstance(block, Prose):
            is_bold = block.style.bold or block.heading > 0
            pieces.append(TextPiece(_plain(block.text), found, is_bold))
        else:
            pieces += _table_pieces(block, document)
    return _with_values([piece for piece in pieces if piece.text])


def _plain(text: str) -> str:
    return _GLUED.sub(" ", unmarked(text)).lstrip(_BULLETS)


def _table_pieces(grid: Grid, document: int) -> Iterator[TextPiece]:
    rows = printed_cells(grid)
    values = _values_of_labels(grid, rows)
    taken = set(values.values())
    has_amounts = [any(_AMOUNT.fullmatch(cell.text) for cell in row) for row in rows]
    among_amounts = sum(has_amounts) > 2
    for cell in _in_reading_order(rows):
        if cell in taken or _heads_amounts(cell, grid):
            continue
        found = Location(document, grid.number, cell.row + 1)
        lines = [f"{cell.text} {values[cell].text}"] if cell in values else cell.lines
        for line in lines:
            yield TextPiece(
                _plain(line), found, cell.style.bold, cell, has_amounts[cell.row], among_amounts
            )


def _in_reading_order(rows: Sequence[Sequence[GridCell]]) -> list[GridCell]:
    """Row by row; but cards that stand side by side are read one column after the other."""
    cells = [cell for row in rows for cell in row]
    crowded = [row for row in rows if len(row) > 1]
    marks = max(
        (
            [c for c in row if mark.search(c.text, 0, 400)]
            for mark in _ONCE_A_CARD
            for row in crowded
        ),
        key=len,
        default=[],
    )
    if len(marks) < 2:
        return cells
    # Each card takes the same share of the width, and ends where the one before it does.
    lead = marks[0].column - min(cell.column for cell in cells)
    starts = [mark.column - lead for mark in marks[1:]]
    return sorted(cells, key=lambda cell: bisect_right(starts, cell.column))


def _neighbours(cell: GridCell, grid: Grid) -> list[GridCell]:
    """The nearest cells with text to the right, below and above."""
    right = grid.rows[cell.row][cell.column + cell.colspan :][:8]
    below = grid.rows[cell.row + cell.rowspan : cell.row + cell.rowspan + 3]
    above = grid.rows[max(cell.row - 2, 0) : cell.row][::-1]
    span = slice(cell.column, cell.column + cell.colspan)
    sides = (right, *([slot for row in rows for slot in row[span]] for rows in (below, above)))
    return [near for side in sides if (near := next((c for c in side if c.text), None))]


def _values_of_labels(grid: Grid, rows: Sequence[Sequence[GridCell]]) -> dict[GridCell, GridCell]:
    values = {}
    for cell in (cell for row in rows for cell in row):
        if value := _value_form(cell.text):
            near = (c for c in _neighbours(cell, grid) if value.fullmatch(_plain(c.text)))
            if found := next(near, None):
                values[cell] = found
    return values


def _heads_amounts(cell: GridCell, grid: Grid) -> bool:
    """As "Age 65" does in a table of pensions."""
    if not cell.text.lower().startswith("age") or len(cell.text) > len("Age: 65 (1)"):
        return False
    return any(_AMOUNT.fullmatch(near.text) for near in _neighbours(cell, grid)[:2])


def _value_form(text: str) -> re.Pattern[str] | None:
    """What must follow, if the text is a label alone."""
    if len(text) > LONGEST_LABEL or not text[:1].isalpha():
        return None
    return next((value for label, value in _LABELS if label.fullmatch(unmarked(text))), None)


def _with_values(pieces: Sequence[TextPiece]) -> list[TextPiece]:
    """A label on a line of its own takes the line below it, or else the one above."""
    joined: list[TextPiece] = []
    index = 0
    while index < len(pieces):
        piece = pieces[index]
        index += 1
        if piece.text.lower().rstrip(":") == "since" and joined and len(joined[-1].text) < 30:
            piece = piece._replace(text=f"{joined.pop().text} {piece.text}")
        if value := _value_form(piece.text):
            if index < len(pieces) and value.fullmatch(pieces[index].text):
                piece = piece._replace(text=f"{piece.text} {pieces[index].text}")
                index += 1
            elif joined and value.fullmatch(joined[-1].text):
                piece = piece._replace(text=f"{piece.text} {joined.pop().text}")
        joined.append(piece)
    return joined
