"""One page of the source grid as JSON: its cells, its values, and the rules behind them."""

from collections.abc import Iterable, Sequence
from typing import Any, TypeVar

from html2xml.model.evidence import Evidence
from html2xml.model.grid import GridCell
from html2xml.model.table import Position, Table
from html2xml.viewer.paging import MOST_COLUMNS, Page, Place, value_id
from html2xml.viewer.roles import Roles

Json = dict[str, Any]
Item = TypeVar("Item")

_MOST_REPEATED_ROWS = 12


def grid_view(table: Table, page: Page) -> Json:
    """Rows and columns that only make space are left out."""
    return _GridView(table, page).json()


class _GridView:
    def __init__(self, table: Table, page: Page) -> None:
        self._table = table
        self._roles = Roles(table, page)
        self._cell_ids: dict[GridCell, int] = {}
        self._claim_ids: dict[Evidence, int] = {}
        self._rows = self._shown_rows([*self._head_before(page), *page.source_rows])
        self._columns = self._shown_columns()
        self._slots = [[self._slot(y, x) for x in self._columns] for y in self._rows]

    def json(self) -> Json:
        rows = [self._row(y) for y in range(len(self._rows))]
        values = [self._value(place, cells) for place, cells in self._roles.pieces.items()]
        claims = [claim_json(claim) for claim in self._claim_ids]
        return {"columns": self._columns, "rows": rows, "values": values, "claims": claims}

    def _slot(self, row: int, column: int) -> GridCell:
        return self._table.grid.rows[row - 1][column - 1]

    def _head_before(self, page: Page) -> list[int]:
        """Later pages repeat the header rows."""
        above = range(1, min(page.source_rows.start, _MOST_REPEATED_ROWS + 1))
        return [row for row in above if self._roles.of_row(row) == "header"]

    def _shown_rows(self, rows: Iterable[int]) -> list[int]:
        shown, above = [], set[GridCell]()
        for row in rows:
            cells = {cell for cell in self._table.grid.rows[row - 1][:MOST_COLUMNS] if cell.text}
            if cells - above and (self._roles.of_row(row) != "spacer" or not self._table.rows):
                shown.append(row)
                above = cells
        return shown

    def _shown_columns(self) -> list[int]:
        def starts_text(row: int, column: int) -> bool:
            cell = self._slot(row, column)
            return bool(cell.text) and (column == 1 or cell is not self._slot(row, column - 1))

        columns = range(1, min(self._table.grid.width, MOST_COLUMNS) + 1)
        return [x for x in columns if any(starts_text(y, x) for y in self._rows)]

    def _row(self, y: int) -> Json:
        """Each cell once, at its top left, as in HTML."""
        cells = []
        slots = self._slots[y]
        for x, cell in enumerate(slots):
            if x and cell is slots[x - 1]:
                continue
            width = _run_length(cell, slots[x:]) if slots[x + 1 : x + 2] == [cell] else 1
            if y and self._continues(y, x, width):
                continue
            height = 1
            while y + height < len(self._slots) and self._continues(y + height, x, width):
                height += 1
            position = self._rows[y], self._columns[x]
            cells.append({"x": x, "width": width, "height": height, **self._cell(cell, position)})
        number = self._rows[y]
        return {"number": number, "role": self._roles.of_row(number), "cells": cells}

    def _continues(self, y: int, x: int, width: int) -> bool:
        """Overlapping spans can leave a cell that is no rectangle: it is drawn as several."""
        cell, around = self._slots[y][x], slice(max(x - 1, 0), x + width + 1)
        if cell is not self._slots[y - 1][x]:
            return False
        pairs = zip(self._slots[y][around], self._slots[y - 1][around], strict=True)
        return all((below is cell) == (above is cell) for below, above in pairs)

    def _cell(self, cell: GridCell, position: Position) -> Json:
        role = self._roles.of_cell(cell, position)
        if role == "empty":
            return {"role": role}
        row, column = position
        claims = self._roles.row_claims(row)
        if role != "column":
            claims = [*claims, *self._roles.column_claims(range(column, column + cell.colspan))]
        return {
            "id": _id_of(cell, self._cell_ids),
            "text": cell.text,
            "role": role,
            "indent": cell.style.indent,
            "claims": [_id_of(claim, self._claim_ids) for claim in claims],
        }

    def _value(self, place: Place, pieces: Sequence[GridCell]) -> Json:
        row, column = self._table.rows[place.row], self._table.columns[place.column]
        value = row.values[place.column]
        assert value is not None
        return {
            **value._asdict(),
            "id": value_id(self._table, place.row, place.column),
            "notes": list(dict.fromkeys(value.notes + row.notes + column.notes)),
            "total": row.total,
            "cells": self._shown(pieces),
            "headers": self._shown(self._roles.cells_at(row.label_cells + column.label_cells)),
        }

    def _shown(self, cells: Iterable[GridCell]) -> list[int]:
        return [self._cell_ids[cell] for cell in cells if cell in self._cell_ids]


def claim_json(claim: Evidence) -> Json:
    return claim._asdict() | {"target": str(claim.target), "tier": claim.tier.name.lower()}


def _id_of(item: Item, ids: dict[Item, int]) -> int:
    return ids.setdefault(item, len(ids))


def _run_length(cell: GridCell, slots: Sequence[GridCell]) -> int:
    return next((length for length, slot in enumerate(slots) if slot is not cell), len(slots))
