"""One page of the source grid as JSON: its cells, its values, and the rules behind them."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from html2xml.model.evidence import Evidence, Target
from html2xml.model.grid import GridCell
from html2xml.model.provenance import Printed
from html2xml.model.table import Table
from html2xml.output.listing import evidence_record
from html2xml.viewer.page import Json
from html2xml.viewer.paging import MOST_COLUMNS, Page, SourceRow
from html2xml.viewer.value_view import Origin, origin_of, value_facts

_MOST_CARRIED_ROWS = 24
_ROW_ROLES = ("title", "header", "section", "total", "note", "spacer")
"""What the margin says of a row. Its other roles, such as `nested`, are in the details."""
_TRANSPOSED = {"row": "column", "column": "row"}


def grid_view(table: Table, page: Page) -> Json:
    """Rows and columns that only make space are left out."""
    return _GridView(table, page).json()


class _GridView:
    def __init__(self, table: Table, page: Page) -> None:
        self._table = table
        self._claims: dict[Target, list[Evidence]] = defaultdict(list)
        for claim in table.evidence:
            self._claims[claim.target].append(claim)
        self._claim_ids: dict[Evidence, int] = {}
        self._cell_ids: dict[GridCell, str] = {}
        self._origins = {
            each: origin_of(table, each)
            for each in page.crossings
            if table.rows[each.row].values and table.rows[each.row].values[each.column]
        }
        self._places = {row: place for place, row in enumerate(page.source_rows)}
        carried = _rows_to_carry(page, self._origins.values())
        self._rows = list(self._shown_rows([*carried, *page.source_rows]))
        self._columns = self._shown_columns()
        self._slots = [self._slots_of(row) for row in self._rows]

    def json(self) -> Json:
        rows = [self._row(y) for y in range(len(self._rows))]
        values = [
            value_facts(self._table, crossing)
            | {"cells": self._ids(origin.cells), "headers": self._ids(origin.all_headers)}
            for crossing, origin in self._origins.items()
        ]
        numbers = {self._table.number, *(row.printed.grid.number for row in self._rows)}
        tables = {n: self._won(Target("table", 0, self._later(n))) for n in sorted(numbers)}
        return {
            "columns": self._columns,
            "rows": rows,
            "values": values,
            "claims": list(map(evidence_record, self._claim_ids)),
            "table_claims": tables,
        }

    def _shown_rows(self, rows: Iterable[SourceRow]) -> Iterator[SourceRow]:
        above = set[GridCell]()
        for row in rows:
            cells = {cell for cell in _cells_in(row) if cell.text}
            if cells - above and (self._role_of(row) != "spacer" or not self._table.rows):
                yield row
                above = cells

    def _shown_columns(self) -> list[int]:
        """Those in which some text starts."""
        starts: set[int] = set()
        for slots in map(_cells_in, self._rows):
            starts.update(
                x + 1
                for x, cell in enumerate(slots)
                if cell.text and (not x or cell is not slots[x - 1])
            )
        return sorted(starts)

    def _slots_of(self, row: SourceRow) -> list[GridCell]:
        """The parts of a joined table may differ in width."""
        slots, padding = _cells_in(row), GridCell("", 0, 0)
        return [slots[x - 1] if x <= len(slots) else padding for x in self._columns]

    def _row(self, y: int) -> Json:
        """Each cell once, at its top left, as in HTML."""
        cells = []
        row, slots = self._rows[y], self._slots[y]
        for x, cell in enumerate(slots):
            if x and cell is slots[x - 1]:
                continue
            width = _run_length(cell, slots[x:]) if slots[x + 1 : x + 2] == [cell] else 1
            if y and self._continues(y, x, width):
                continue
            height = 1
            while y + height < len(self._slots) and self._continues(y + height, x, width):
                height += 1
            cells.append({"x": x, "width": width, "height": height, **self._cell(cell, row, width)})
        return {
            "number": row.number,
            "role": self._role_of(row),
            "cells": cells,
            "table": row.printed.grid.number,
            "place": self._places.get(row),
        }

    def _continues(self, y: int, x: int, width: int) -> bool:
        """Overlapping spans can leave a cell that is no rectangle: it is drawn as several."""
        cell, around = self._slots[y][x], slice(max(x - 1, 0), x + width + 1)
        if cell is not self._slots[y - 1][x]:
            return False
        pairs = zip(self._slots[y][around], self._slots[y - 1][around], strict=True)
        return all((below is cell) == (above is cell) for below, above in pairs)

    def _cell(self, cell: GridCell, row: SourceRow, width: int) -> Json:
        role = row.printed.role(cell)
        if role == "empty":
            return {"role": role}
        claims = list(self._claims_on(row))
        if width == 1 or role in ("value", "total"):
            claims += self._claims_on_columns(row.printed, cell)
        # The id is the same under every override, which is how a pin outlasts them.
        self._cell_ids[cell] = ".".join(map(str, row.printed.address(cell)))
        return {
            "id": self._cell_ids[cell],
            "text": cell.text,
            "role": _TRANSPOSED.get(role, role) if self._table.is_transposed else role,
            "indent": cell.style.indent,
            "claims": list(map(self._claim_id, claims)),
        }

    def _role_of(self, row: SourceRow) -> str:
        won = {claim.role for claim in self._claims_on(row) if claim.won}
        return next((role for role in _ROW_ROLES if role in won), "data")

    def _claims_on(self, row: SourceRow) -> Sequence[Evidence]:
        return self._claims.get(Target("row", row.number, self._later(row.printed.grid.number)), ())

    def _claims_on_columns(self, printed: Printed, cell: GridCell) -> Iterator[Evidence]:
        for column in range(cell.column + 1, cell.column + cell.colspan + 1):
            target = Target("column", column, self._later(printed.grid.number))
            yield from (claim for claim in self._claims.get(target, ()) if claim.role != "spacer")

    def _later(self, number: int) -> int:
        """A target names its table only if that is not the first."""
        return 0 if number == self._table.number else number

    def _won(self, target: Target) -> list[int]:
        return [self._claim_id(claim) for claim in self._claims.get(target, ()) if claim.won]

    def _claim_id(self, claim: Evidence) -> int:
        return self._claim_ids.setdefault(claim, len(self._claim_ids))

    def _ids(self, cells: Iterable[GridCell]) -> list[str]:
        return [self._cell_ids[cell] for cell in cells if cell in self._cell_ids]


def _rows_to_carry(page: Page, origins: Iterable[Origin]) -> list[SourceRow]:
    """The headings, sections and parents of this page's values that an earlier page prints."""
    if not page.number:
        return []
    printed, first = page.source_rows[0]
    rows = {
        SourceRow(other, cell.row + 1)
        for origin in origins
        for other, cells in origin.headers.items()
        for cell in cells
        if (other.grid.number, cell.row + cell.rowspan) < (printed.grid.number, first)
    }
    return sorted(rows, key=lambda row: (row.printed.grid.number, row.number))[:_MOST_CARRIED_ROWS]


def _cells_in(row: SourceRow) -> Sequence[GridCell]:
    return row.printed.grid.rows[row.number - 1][:MOST_COLUMNS]


def _run_length(cell: GridCell, slots: Sequence[GridCell]) -> int:
    return next((length for length, slot in enumerate(slots) if slot is not cell), len(slots))
