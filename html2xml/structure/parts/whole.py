"""The grid that several parts make."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from html2xml.model.grid import Grid, GridCell
from html2xml.structure.findings import Finding
from html2xml.structure.sheet import Cells


class Whole(NamedTuple):
    grid: Grid
    places: range
    """Where its parts stand among the page's blocks."""
    finding: Finding


def grid_of(slots: Sequence[Cells], parts: Sequence[Grid], first_with_values: Grid) -> Grid:
    """`slots` holds the parts' cells. Each gets its position, and spans the slots it fills."""
    moved: dict[GridCell, GridCell] = {}
    for y, row in enumerate(slots):
        for x, old in enumerate(row):
            if cell := moved.get(old):
                cell.rowspan, cell.colspan = y - cell.row + 1, x - cell.column + 1
            else:
                moved[old] = GridCell(old.text, y, x, 1, 1, old.header, old.style, old.detail)
    return replace(
        first_with_values,
        rows=[[moved[old] for old in row] for row in slots],
        caption=[line for part in parts for line in part.caption],
        label=next((part.label for part in parts if part.label), ""),
        head_rows=0,
        foot_rows=0,
        group_starts=(),
        widths=(),
        has_spans=len(moved) < len(slots) * len(slots[0]),
        new_page=parts[0].new_page,
        matches_css=any(part.matches_css for part in parts),
        warnings=[warning for part in parts for warning in part.warnings],
    )


def empty_cell() -> GridCell:
    return GridCell("", 0, 0)
