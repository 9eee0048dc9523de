"""Paths that the author spelled out with `headers` attributes."""

from collections.abc import Sequence

from html2xml.model.grid import GridCell
from html2xml.model.label import Label
from html2xml.structure.features import Frame
from html2xml.structure.sheet import filled


class DeclaredHeaders:
    """Resolves `headers` ids. An axis on which a cell names no header is left to the rules."""

    def __init__(self, table: Frame) -> None:
        self._table = table
        self._by_id = {
            cell.detail.id: cell
            for row in table.rows
            for cell in row
            if cell.detail.id and cell.text
        }
        self._in_head = table.head_cells
        self._corner = {cell for column in range(table.labels) for cell in table.headings(column)}
        self._corner -= set(
            table.headings(table.labels) if table.labels < len(table.rows[0]) else ()
        )

    @staticmethod
    def are_used(table: Frame) -> bool:
        options = table.features.options
        is_overridden = options.header_rows is not None or options.row_headers is not None
        return not is_overridden and any(c.detail.headers for row in table.sample for c in row)

    def _named(self, cells: Sequence[GridCell]) -> list[GridCell]:
        """What the first cell that names headers names. One that spans names several columns'."""
        cell = next((cell for cell in cells if cell.detail.headers), None)
        ids = dict.fromkeys(cell.detail.headers if cell else ())
        named = [self._by_id[name] for name in ids if name in self._by_id]
        return sorted(named, key=lambda header: (header.row, header.column))

    def column_path(self, column: int) -> list[Label] | None:
        cells = [row[column] for row in self._table.sample if row[column].colspan == 1]
        named = [c for c in self._named(cells) if c in self._in_head and c not in self._corner]
        # Authors often name only the innermost heading, or copy the attribute from another column.
        above = self._table.headings(column)
        return [Label.of(cell) for cell in named] if named and not set(named) < set(above) else None

    def row_path(self, row: int) -> list[Label] | None:
        cells = self._table.rows[row]
        own = filled(cells[: self._table.labels])
        values = [cell for cell in cells[self._table.labels :] if cell.rowspan == 1]
        named = [cell for cell in self._named(values) if cell not in self._in_head]
        if not named or not set(own) <= set(named):
            return None
        return [Label.of(cell) for cell in (*(c for c in named if c not in own), *own)]
