"""The tables that a browser does not show. They keep their numbers."""

from collections.abc import Iterator, Mapping, Sequence, Set
from dataclasses import replace

from html2xml.markup.flow import Inset
from html2xml.model.grid import Grid, Prose

FIRST_ROWS = 50
STYLE_HIDES_ALL = (
    "the page's style hides every data table, so this one is read although it is hidden;"
    " --ignore leaves it out"
)


class HiddenTables:
    """`insets` are all the page's, by the `mem_id` of their elements."""

    def __init__(
        self, insets: Mapping[int, Inset], shown: Sequence[Prose | Grid], ignored: Set[int]
    ) -> None:
        self._shown = [block for block in shown if isinstance(block, Grid)]
        seen = set(self._shown)
        self._unseen = [(k, g) for k, inset in insets.items() for g in inset.grids if g not in seen]
        self._ignored = ignored

    def to_reveal(self) -> set[int]:
        """If no table that is shown may hold data, the hidden ones that may."""
        unseen = ((key, grid) for key, grid in self._unseen if key not in self._ignored)
        found = {key for key, grid in unseen if _may_hold_data(grid)}
        return set() if found and any(map(_is_content, self._shown)) else found

    def grids(self, with_cells: bool) -> Iterator[Grid]:
        for key, grid in sorted(self._unseen, key=lambda pair: pair[1].number):
            if key in self._ignored:
                yield Grid(grid.number, (), role="ignored")
            elif with_cells:
                yield replace(grid, role="hidden", new_page=True)
            else:
                yield Grid(grid.number, (), role="hidden", matches_css=grid.matches_css)


def _may_hold_data(grid: Grid) -> bool:
    """It has two rows with two texts of their own, and is no menu."""
    rows = [
        {cell for cell in row if cell.text and not cell.detail.tables}
        for row in grid.rows[:FIRST_ROWS]
    ]
    is_menu = all(cell.detail.linked and not cell.header for row in rows for cell in row)
    return not is_menu and grid.role != "navigation" and sum(len(row) > 1 for row in rows) > 1


def _is_content(grid: Grid) -> bool:
    """A footer or a box for logging in is small, and has links or controls but no `th`."""
    cells = [cell for row in grid.rows[:FIRST_ROWS] for cell in row]
    is_furniture = len(grid.rows) < 4 and not any(c.header or c.text[:1].isdigit() for c in cells)
    is_furniture = is_furniture and any(c.detail.links or c.detail.controls for c in cells)
    return _may_hold_data(grid) and not is_furniture
