"""Where a table's labels and values were printed, and what became of each printed cell."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, NamedTuple

from html2xml.model.grid import Grid, GridCell
from html2xml.model.label import Label

CellRole = Literal["title", "corner", "column", "row", "section", "value", "total", "note", "empty"]


class CellAddress(NamedTuple):
    """A table's number, and a row and a column of its grid, from 1."""

    table: int
    row: int
    column: int


@dataclass(frozen=True, eq=False, repr=False)
class Printed:
    """One table as the page prints it, before `--join` and `--transpose`.

    It is given the cleaned cells that were read, so it costs nothing until it is asked. Its
    methods answer with the cells of `grid`.
    """

    grid: Grid
    row_paths: Sequence[Sequence[Label]] = ()
    column_paths: Sequence[Sequence[Label]] = ()
    value_cells: Sequence[Sequence[GridCell]] = ()
    """Column by column, one for each row."""
    sections: Collection[int] = ()
    totals: Collection[int] = ()
    """Both by the row's ordinal."""
    head_cells: Mapping[GridCell, CellRole] = field(default_factory=dict)
    """The cells of the title, the corner and the headings, repeated ones too."""
    pieces: Mapping[GridCell, Sequence[GridCell]] = field(default_factory=dict)
    """What each merged figure was made of, such as `$`, `(1,234` and `)`."""

    def traced(self, labels: Iterable[Label]) -> list[Label]:
        return [label._replace(cells=self.sources(label.cells)) for label in labels]

    def sources(self, cleaned: Iterable[GridCell]) -> tuple[GridCell, ...]:
        """Cleaning makes new cells, each at the position of the one that it replaces."""
        starts = [(cell.row, cell.column) for cell in cleaned if cell.text]
        slots = (slot for start in starts for slot in self._merged.get(start, [start]))
        return tuple(dict.fromkeys(self.grid.rows[row][column] for row, column in slots))

    def address(self, cell: GridCell) -> CellAddress:
        return CellAddress(self.grid.number, cell.row + 1, cell.column + 1)

    def role(self, cell: GridCell) -> CellRole:
        """Text that is no value, label or title is kept as a note."""
        return self._roles.get(cell, "note") if cell.text else "empty"

    @cached_property
    def _merged(self) -> dict[tuple[int, int], list[tuple[int, int]]]:
        merged: dict[tuple[int, int], list[tuple[int, int]]] = {}
        for whole, pieces in self.pieces.items():
            merged.setdefault((whole.row, whole.column), []).extend(
                (piece.row, piece.column) for piece in pieces
            )
        return merged

    @cached_property
    def _roles(self) -> dict[GridCell, CellRole]:
        roles: dict[GridCell, CellRole] = {}

        def give(role: CellRole, cells: Iterable[GridCell]) -> None:
            roles.update(dict.fromkeys(self.sources(cells), role))

        for cell, role in self.head_cells.items():
            give(role, [cell])
        give("row", (cell for path in self.row_paths for label in path for cell in label.cells))
        give("section", (c for y in self.sections for x in self.row_paths[y][-1:] for c in x.cells))
        for cells in self.value_cells:
            give("value", cells)
            give("total", (cells[y] for y in self.totals))
        return roles
