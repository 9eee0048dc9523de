"""What each cell of the source grid became, and which rules decided it."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Literal

from html2xml.model.evidence import Evidence, Target, Tier
from html2xml.model.grid import GridCell
from html2xml.model.table import Position, Table
from html2xml.viewer.paging import Page, Place

Role = Literal["title", "corner", "column", "row", "section", "value", "total", "note", "empty"]


class Roles:
    """For the cells of one page, and the headers that they stand under."""

    def __init__(self, table: Table, page: Page) -> None:
        self._table = table
        self._claims: dict[Target, list[Evidence]] = defaultdict(list)
        for claim in table.evidence:
            self._claims[claim.target].append(claim)
        self._remarks = {note.text for note in table.notes}
        self._roles = self._labels(page)
        starts: dict[int, list[int]] = defaultdict(list)
        for row, column in sorted({place.position for place in page.places}):
            starts[row].append(column)
        self._data_start = min((columns[0] for columns in starts.values()), default=0)
        self.pieces: dict[Place, list[GridCell]] = {
            place: self._pieces(place.position, starts[place.position[0]])
            for place in page.places
            if table.rows[place.row].values and table.rows[place.row].values[place.column]
        }
        """The cells that make up each value, such as `$`, `(1,234` and `)`."""
        for place, cells in self.pieces.items():
            role: Role = "total" if table.rows[place.row].total else "value"
            self._roles.update(dict.fromkeys(cells, role))

    def cells_at(self, positions: Iterable[Position]) -> list[GridCell]:
        return [self._table.grid.rows[row - 1][column - 1] for row, column in positions]

    def of_cell(self, cell: GridCell, position: Position) -> Role:
        """Text that is no value, label or title is kept as a note."""
        if not cell.text:
            return "empty"
        if cell in self._roles:
            return self._roles[cell]
        row_role = self.of_row(position[0])
        if row_role == "title":
            return "title"
        if row_role == "header" and cell.text not in self._remarks:
            return "corner" if position[1] < self._data_start else "column"
        return "section" if row_role == "section" else "note"

    def of_row(self, row: int) -> str:
        """A row may win twice, as data below the head and then as a total."""
        roles = [claim.role for claim in self._claims.get(Target("row", row), ()) if claim.won]
        return next((role for role in roles if role != "data"), "data")

    def row_claims(self, row: int) -> list[Evidence]:
        target = Target("row", row)
        default = Evidence(target, "data", Tier.DEFAULT, "no rule takes it for anything else")
        claims = self._claims.get(target) or [default]
        is_data = self.of_row(row) == "data"
        return [claim for claim in claims if is_data or not (claim.won and claim.role == "data")]

    def column_claims(self, columns: range) -> list[Evidence]:
        claims = (c for column in columns for c in self._claims.get(Target("column", column), ()))
        return [claim for claim in claims if claim.role != "spacer"]

    def _labels(self, page: Page) -> dict[GridCell, Role]:
        table = self._table
        roles: dict[GridCell, Role] = {}
        for column in {place.column for place in page.places}:
            roles.update(dict.fromkeys(self.cells_at(table.columns[column].label_cells), "column"))
        rows = {place.row for place in page.places}
        rows.update(y for y, row in enumerate(table.rows) if row.source_row in page.source_rows)
        for row in rows:
            for position in table.rows[row].label_cells:
                role: Role = "section" if self.of_row(position[0]) == "section" else "row"
                roles.update(dict.fromkeys(self.cells_at([position]), role))
        return roles

    def _pieces(self, position: Position, starts: Sequence[int]) -> list[GridCell]:
        """The cells with text from the start of the value's column to the start of the next."""
        row, column = position
        slots = self._table.grid.rows[row - 1]
        following = bisect_right(starts, column)
        end = starts[following] - 1 if following < len(starts) else len(slots)
        first, neighbour = slots[column - 1], slots[end] if end < len(slots) else None
        texts = [cell for cell in dict.fromkeys(slots[column - 1 : end]) if cell.text]
        own = [c for c in texts if c not in self._roles and (c is first or c is not neighbour)]
        return own or texts[:1] or [first]
