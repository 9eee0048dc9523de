"""Lines up the columns of strips that each have their own, by where their texts are drawn."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from html2xml.model.grid import PLAIN, GridCell, Prose
from html2xml.structure.cell_shape import FIGURES, cell_shape, is_unit_heading
from html2xml.structure.cleanup.visible_columns import are_one_unit
from html2xml.structure.parts.strips import Extent, Strip, has_figures, is_numbered_line
from html2xml.structure.parts.whole import empty_cell
from html2xml.structure.sheet import Cells, filled
from html2xml.values.shape import Shape

NEAR = 0.06
"""A heading this near to a column's figures may stand over them."""
POINTS_ACROSS = 480


def have_the_same_columns(strips: Sequence[Strip]) -> bool:
    """A part may end with an empty cell more, over or under a scroll bar."""
    grids = [s.grid for s in strips if s.content not in ("nothing", "lines")]
    width = min(grid.width for grid in grids)
    if any(g.width > width + 1 or any(filled(row[width:]) for row in g.rows) for g in grids):
        return False
    shares = [
        [each / sum(g.widths[:width]) for each in g.widths[:width]] for g in grids if g.widths
    ]
    return all(
        abs(a - b) < 0.03
        for one, other in pairwise(shares)
        for a, b in zip(one, other, strict=True)
    )


def stacked(parts: Sequence[Strip | Prose]) -> list[Cells]:
    """The rows of parts that have the same columns."""
    strips = [part for part in parts if isinstance(part, Strip)]
    width = min(s.grid.width for s in strips if s.content not in ("nothing", "lines"))
    rows: list[Cells] = []
    for part in parts:
        if isinstance(part, Prose) or part.content in ("nothing", "lines"):
            rows += _lines(part, width)
        else:
            rows += (row[:width] for row in part.grid.rows)
    return rows


def lined_up(parts: Sequence[Strip | Prose]) -> list[Cells] | None:
    """The rows of parts with columns of their own, or None if two values would share a slot."""
    layout = _Columns([part for part in parts if isinstance(part, Strip)])
    rows: list[Cells] = []
    for part in parts:
        if isinstance(part, Prose) or part.content == "nothing":
            rows += _lines(part, layout.width)
            continue
        for index, cells in enumerate(part.sheet.rows):
            if part.sheet.has_gap_above(index):
                rows.append([empty_cell() for _ in range(layout.width)])
            if (row := layout.row(part, filled(cells))) is None:
                return None
            rows.append(row)
    return rows


def _lines(part: Strip | Prose, width: int) -> Iterator[Cells]:
    """Its texts as labels. A part with none makes space, or draws a rule."""
    if isinstance(part, Prose):
        labels = [GridCell(part.text, 0, 0, style=part.style._replace(indent=0.0))]
    else:
        labels = [filled(row)[0] for row in part.sheet.rows]
    for label in labels:
        yield [label, *(empty_cell() for _ in range(width - 1))]
    if isinstance(part, Strip) and not labels:
        cells = (cell for row in part.grid.rows for cell in row)
        is_rule = any(c.text or c.style.rule_above or c.style.rule_below for c in cells)
        yield [GridCell("", 0, 0, style=PLAIN._replace(rule_above=is_rule)) for _ in range(width)]


def _are_one_heading(first: GridCell, second: GridCell) -> bool:
    """Words may be cut into cells anywhere. Years and units each have a column."""
    return all(cell_shape(c) is Shape.TEXT and not is_unit_heading(c.text) for c in (first, second))


class _Columns:
    """One for the labels, and one wherever figures stand above one another."""

    def __init__(self, strips: Sequence[Strip]) -> None:
        self._has_widths = all(s.grid.widths for s in strips if s.sheet.rows and s.grid.width > 1)
        self._step = 1 / (max(strip.grid.width for strip in strips) + 1)
        rows = ((strip, filled(row)) for strip in strips for row in strip.sheet.rows)
        inks = (
            self._ink(strip, cell)
            for strip, cells in rows
            if has_figures(cells)
            for cell in cells[cell_shape(cells[0]) not in FIGURES :]
        )
        self._columns: list[Extent] = []
        for ink in sorted(inks):
            if self._columns and ink.overlaps(last := self._columns[-1]):
                self._columns[-1] = Extent(last.left, max(last.right, ink.right))
            else:
                self._columns.append(ink)
        self.width = len(self._columns) + 1

    def _ink(self, strip: Strip, cell: GridCell) -> Extent:
        """Where no widths are declared, columns are counted from the right."""
        if self._has_widths:
            return strip.ink(cell) if strip.grid.widths else Extent(0, 0)
        cell = strip.digits_of(cell)
        left = 1 - (strip.grid.width - cell.column) * self._step
        return Extent(left, left + cell.colspan * self._step)

    def row(self, strip: Strip, cells: Cells) -> Cells | None:
        slots = [empty_cell() for _ in range(self.width)]
        if is_numbered_line(cells) and not has_figures(cells):
            cells = [replace(cells[1], text=f"{cells[0].text} {cells[1].text}")]
        is_heading = not has_figures(cells) and strip.is_heading(cells)
        for cell in cells:
            is_label = cell is cells[0] and not is_heading and cell_shape(cell) not in FIGURES
            places = [0] if is_label else self._places(strip, cell, is_heading)
            taken = [slots[place] for place in places if slots[place].text]
            if taken and are_one_unit(taken[0], cell):
                continue
            if taken and places != [0] and not (is_heading and _are_one_heading(taken[0], cell)):
                return None
            if taken:
                places = sorted({*places, *(x for x, slot in enumerate(slots) if slot is taken[0])})
                cell = replace(taken[0], text=f"{taken[0].text} {cell.text}")
            elif is_label and self._has_widths and strip.grid.widths:
                indent = cell.style.indent + strip.box(cell).left * POINTS_ACROSS
                cell = replace(cell, style=cell.style._replace(indent=indent))
            for place in places:
                slots[place] = cell
        return slots

    def _places(self, strip: Strip, cell: GridCell, is_heading: bool) -> list[int]:
        ink = self._ink(strip, cell)
        gaps = [ink.gap_to(column) for column in self._columns]
        nearest = gaps.index(min(gaps))
        if not is_heading:
            return [nearest + 1]
        if cell.style.align == "center" and cell.column and (covered := self._covered(strip, cell)):
            return covered
        is_corner = cell.column == 0 and cell.style.align != "right" and self._has_widths
        if ink.right < self._columns[0].left - NEAR or (is_corner and min(gaps) > 0):
            return [0]
        if not self._has_widths:
            return [x + 1 for x, each in enumerate(self._columns) if ink.overlaps(each)] or [0]
        if cell.style.align == "right":
            offsets = [abs(ink.right - column.right) for column in self._columns]
            return [offsets.index(min(offsets)) + 1]
        if cell.style.align != "center":
            return [nearest + 1]
        # A centred heading with no column in its box covers the two that it stands between.
        between = [x for x, gap in enumerate(gaps) if gap < NEAR and abs(gap - min(gaps)) < NEAR]
        return self._covered(strip, cell) or [x + 1 for x in between or [nearest]]

    def _covered(self, strip: Strip, cell: GridCell) -> list[int]:
        box = strip.box(cell) if self._has_widths and strip.grid.widths else Extent(0, 0)
        return [x for x, c in enumerate(self._columns, 1) if box.left < c.middle < box.right]
