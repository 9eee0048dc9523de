"""Places cells in slots: https://html.spec.whatwg.org/multipage/tables.html#forming-a-table"""

from collections.abc import Callable, Sequence

from html2xml.model.grid import GridCell

RowGroup = Sequence[list[GridCell]]


class Layout:
    """The slots of one table. `check` sees each size before that many slots are made."""

    def __init__(self, groups: Sequence[RowGroup], check: Callable[[int], None]) -> None:
        self.rows: list[list[GridCell]] = []
        self.overlap: GridCell | None = None
        """The first cell that ran into one from a row above."""
        self.has_spans = False
        self._check = check
        self._height = sum(map(len, groups))
        self._width = 0
        for group in groups:
            self._add_group(group)
        for index, row in enumerate(self.rows):
            if missing := self._width - len(row):
                row += [GridCell("", index, len(row), colspan=missing)] * missing

    def _add_group(self, group: RowGroup) -> None:
        end = len(self.rows) + len(group)
        from_above: dict[int, GridCell] = {}
        for cells in group:
            index = len(self.rows)
            if from_above:
                from_above = {x: c for x, c in from_above.items() if c.row + c.rowspan > index}
            self.rows.append(self._place(cells, index, end, from_above))

    def _place(
        self, cells: list[GridCell], index: int, end: int, from_above: dict[int, GridCell]
    ) -> list[GridCell]:
        if not from_above and len(cells) <= self._width:
            for column, cell in enumerate(cells):
                if cell.colspan * cell.rowspan > 1:
                    break
                cell.row = index
                cell.column = column
            else:
                return cells
        return self._place_spans(cells, index, end, from_above)

    def _place_spans(
        self, cells: list[GridCell], index: int, end: int, from_above: dict[int, GridCell]
    ) -> list[GridCell]:
        row: list[GridCell] = []
        for cell in cells:
            while len(row) in from_above:
                row.append(from_above[len(row)])
            cell.row, cell.column = index, len(row)
            self.has_spans |= cell.colspan * cell.rowspan > 1
            right = cell.column + cell.colspan
            if right > self._width:
                self._width = right
                self._check(right * self._height)
            if not from_above and cell.rowspan == 1:
                row += [cell] * cell.colspan
                continue
            cell.rowspan = min(cell.rowspan, end - index)
            for column in range(cell.column, right):
                row.append(from_above.get(column, cell))
                if row[-1] is not cell:
                    self.overlap = self.overlap or cell
                elif cell.rowspan > 1:
                    from_above[column] = cell
        for column in range(len(row), max(from_above, default=-1) + 1):
            row.append(from_above.get(column) or GridCell("", index, column))
        return row
