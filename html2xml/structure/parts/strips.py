"""A strip is a table that may hold some rows of a larger one. What does it hold, and where?"""

from collections.abc import Sequence
from functools import cached_property
from itertools import accumulate
from typing import Literal, NamedTuple

from html2xml.model.grid import GridCell
from html2xml.model.patterns import regex
from html2xml.structure.cell_shape import FIGURES, cell_shape
from html2xml.structure.features import is_column_letters
from html2xml.structure.sheet import Cells, Sheet, filled

Content = Literal["nothing", "lines", "headings", "figures", "both", "other"]

ITEM_NUMBER = regex(r"(?:[^\W\d]+ )?\d{1,2}(?:\.\d{1,2}|[A-Z])?\.?|\(\w{1,3}\)")
CHARACTER = 1 / 80
"""The width of one, as a share of the table's."""
MOST_HEADING_ROWS = 8
LONGEST_HEADING = 80
LONGEST_LONE_HEADING = 30
LONGEST_SECTION = 120


class Extent(NamedTuple):
    """From the left edge of the table, as shares of its width."""

    left: float
    right: float

    @property
    def middle(self) -> float:
        return (self.left + self.right) / 2

    def overlaps(self, other: "Extent") -> bool:
        """By more than the rounding of declared widths."""
        narrower = min(self.right - self.left, other.right - other.left)
        return -self.gap_to(other) > min(CHARACTER, narrower / 2)

    def gap_to(self, other: "Extent") -> float:
        """Negative where they overlap."""
        return max(self.left, other.left) - min(self.right, other.right)


class Strip:
    def __init__(self, sheet: Sheet) -> None:
        self.sheet = sheet
        self.grid = sheet.grid

    @cached_property
    def content(self) -> Content:
        rows = [filled(row) for row in self.sheet.rows[: MOST_HEADING_ROWS + 1]]
        if not rows:
            return "nothing"
        first = next((y for y, cells in enumerate(rows) if has_figures(cells)), None)
        headings = [self.is_heading(cells) for cells in rows[:first]]
        if first is not None:
            return "both" if any(headings) else "figures"
        if headings[-1] and headings == sorted(headings) and len(rows) <= MOST_HEADING_ROWS:
            return "headings"
        are_sections = all(len(cells) == 1 and may_be_a_section(cells[0].text) for cells in rows)
        return "lines" if are_sections and len(rows) < 3 else "other"

    def is_heading(self, cells: Cells) -> bool:
        """Of a row with no figures. One text alone must stand to the right of any labels."""
        if len(cells) != 1:
            is_short = all(len(c.text) <= LONGEST_HEADING and len(c.lines) < 5 for c in cells)
            return len(cells) > 1 and is_short and not is_numbered_line(cells)
        cell = cells[0]
        if len(cell.text) > LONGEST_LONE_HEADING:
            return False
        if not self.grid.widths:
            return cell.column > 0 and cell.style.align in ("center", "right")
        box, ink = self.box(cell), self.ink(cell)
        is_page_title = abs(ink.middle - 0.5) < 0.02 and box.right - box.left > 0.15
        return ink.left > 0.3 and not is_page_title

    @cached_property
    def _edges(self) -> list[float]:
        total = sum(self.grid.widths) or 1
        return [edge / total for edge in accumulate(self.grid.widths, initial=0.0)]

    def digits_of(self, cell: GridCell) -> GridCell:
        """A figure stands where its digits do, whatever cells its sign and brackets had."""
        pieces = self.sheet.pieces.get(cell, ())
        return next((piece for piece in pieces if any(map(str.isdigit, piece.text))), cell)

    def box(self, cell: GridCell) -> Extent:
        cell = self.digits_of(cell)
        stop = min(cell.column + cell.colspan, self.grid.width)
        return Extent(self._edges[cell.column], self._edges[stop])

    def ink(self, cell: GridCell) -> Extent:
        """About where in its box the text is drawn. A dash stands for a figure of some length."""
        box = self.box(cell)
        size = min(max(4, *map(len, cell.lines)) * CHARACTER, box.right - box.left)
        before = {"right": 1.0, "center": 0.5}.get(cell.style.align, 0.0)
        left = box.left + before * (box.right - box.left - size)
        return Extent(left, left + size)


def has_figures(cells: Sequence[GridCell]) -> bool:
    """A first cell may be an item's number or a bullet, and a centred or linked one a page's."""
    if len(cells) == 1:
        return cell_shape(cells[0]) in FIGURES and cells[0].style.align == "right"
    figures = (cell for cell in cells[1:] if cell_shape(cell) in FIGURES)
    return any(not cell.detail.linked for cell in figures) and not is_column_letters(cells)


def is_numbered_line(cells: Cells) -> bool:
    return len(cells) == 2 and ITEM_NUMBER.fullmatch(cells[0].text) is not None


def may_be_a_section(text: str) -> bool:
    """No sentence, and no numbered heading of the page."""
    is_numbered = ITEM_NUMBER.fullmatch(text.partition(" ")[0]) is not None
    return len(text) <= LONGEST_SECTION and not text.endswith(".") and not is_numbered
