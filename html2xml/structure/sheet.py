"""The grid as it is being cleaned. Cells keep their source positions throughout."""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import chain, count, islice

from html2xml.model.evidence import Evidence
from html2xml.model.grid import NO_DETAIL, Grid, GridCell, Prose
from html2xml.model.table import Note
from html2xml.structure.findings import Finding

Cells = Sequence[GridCell]

_CHEAP_TO_SEARCH = 500
_ROWS_FOR_MARKUP = 30


@dataclass(frozen=True, eq=False, repr=False)
class Sheet:
    """A rectangle of slots. Each clean-up pass returns a new one."""

    grid: Grid
    rows: Sequence[Cells]
    source_rows: Sequence[int]
    source_columns: Sequence[int]
    notes: Mapping[GridCell, tuple[Note, ...]] = field(default_factory=dict)
    """The footnotes whose marks were taken out of each cell."""
    evidence: tuple[Evidence, ...] = ()
    """What the passes dropped or merged."""
    remarks: tuple[Prose, ...] = ()
    """The lines that the passes took out of the table. They become notes."""
    pieces: Mapping[GridCell, Cells] = field(default_factory=dict)
    """The cells that each merged figure was made of."""
    is_unfolded: bool = False
    """Cells were moved out of their columns."""

    @property
    def width(self) -> int:
        return len(self.source_columns)

    @property
    def is_declared(self) -> bool:
        """The markup spells out every cell's headers, so no pass may move them."""
        if self.grid.role != "table":
            return False
        cells = filled(cell for row in self.grid.rows[:_ROWS_FOR_MARKUP] for cell in row)
        has_th = any(cell.header for cell in cells)
        named = [bool(cell.detail.headers) for cell in cells if not cell.header]
        return not has_th or (any(named) and all(c.detail.scope for c in cells if c.header))

    @cached_property
    def columns(self) -> list[Cells]:
        return list(zip(*self.rows, strict=True))

    @cached_property
    def texts(self) -> list[list[str]]:
        """Column by column."""
        # Row by row is the order of the cells in memory, and several times as fast.
        texts = [cell.text for row in self.rows for cell in row]
        return [texts[column :: self.width] for column in range(self.width)]

    @cached_property
    def detailed(self) -> list[tuple[int, GridCell]]:
        """The cells with links, superscripts or the like, each with its row."""
        rows = enumerate(self.rows)
        return [(index, c) for index, row in rows for c in row if c.detail is not NO_DETAIL]

    def rows_where(self, pattern: re.Pattern[str], signs: Collection[str]) -> list[int]:
        """The rows with a text that `pattern` finds. It sees a whole column at once, with a line
        feed on either side of each text, and a long column only if that has one of the `signs`.
        That spares a long table a loop over its cells."""
        found = set()
        for column in self._joined:
            row = position = 0
            is_short = len(column) < _CHEAP_TO_SEARCH
            may_match = is_short or any(map(column.__contains__, signs))
            for match in pattern.finditer(column) if may_match else ():
                row += column.count("\n", position, match.start() + 1)
                position = match.start() + 1
                found.add(row - 1)
        return sorted(found)

    @cached_property
    def _joined(self) -> list[str]:
        return ["\n".join(["", *texts, ""]) for texts in self.texts]

    def with_cells(
        self, new: Mapping[GridCell, GridCell], notes: Mapping[GridCell, tuple[Note, ...]]
    ) -> "Sheet":
        """The sheet with some cells replaced, in every slot that they cover."""
        if not new:
            return self
        rows = [
            row if new.keys().isdisjoint(row) else [new.get(cell, cell) for cell in row]
            for row in self.rows
        ]
        return replace(self, rows=rows, notes={cell: n for cell, n in notes.items() if n})

    def with_rows(self, new: Mapping[int, Cells], found: Finding) -> "Sheet":
        if not new:
            return self
        rows = [new.get(index, row) for index, row in enumerate(self.rows)]
        evidence = found.on_rows(self.source_rows[index] for index in new)
        return replace(self, rows=rows, evidence=self.evidence + evidence)

    def with_parted_rows(self, parts: Mapping[int, Sequence[Cells]], found: Finding) -> "Sheet":
        """The sheet with several rows in the place of some."""
        if not parts:
            return self
        rows = [(y, part) for y, row in enumerate(self.rows) for part in parts.get(y, [row])]
        return replace(
            self,
            rows=[cells for _, cells in rows],
            source_rows=[self.source_rows[y] for y, _ in rows],
            evidence=self.evidence + found.on_rows(self.source_rows[y] for y in parts),
        )

    def without_rows(self, dropped: Sequence[int], found: Finding) -> "Sheet":
        """If they are found to be notes, their texts become remarks."""
        if not dropped:
            return self
        kept = sorted(set(range(len(self.rows))).difference(dropped))
        noted = (filled(self.rows[index]) for index in dropped if found.role == "note")
        lines = (Prose(" ".join(cell.text for cell in cells)) for cells in noted if cells)
        return replace(
            self,
            rows=[self.rows[index] for index in kept],
            source_rows=[self.source_rows[index] for index in kept],
            evidence=self.evidence + found.on_rows(self.source_rows[index] for index in dropped),
            remarks=(*self.remarks, *lines),
        )

    def unfolded(self, rows: Sequence[tuple[int, Cells]], found: Finding) -> "Sheet":
        """The sheet with other rows, each given with its row in the source."""
        columns = chain(self.source_columns, count(self.source_columns[-1] + 1))
        return replace(
            self,
            rows=[cells for _, cells in rows],
            source_rows=[number for number, _ in rows],
            source_columns=list(islice(columns, len(rows[0][1]))),
            evidence=self.evidence + found.on_table(),
            is_unfolded=True,
        )

    def notes_on(self, cells: Iterable[GridCell]) -> tuple[Note, ...]:
        return tuple([note for cell in cells for note in self.notes.get(cell, ())])

    def has_gap_above(self, row: int) -> bool:
        """Whether a spacer row stood just above."""
        return row > 0 and self.source_rows[row] - self.source_rows[row - 1] > 1

    def is_from_above(self, row: int, column: int) -> bool:
        return row > 0 and self.rows[row][column] is self.rows[row - 1][column]


def filled(cells: Iterable[GridCell]) -> list[GridCell]:
    """The cells that have text, a spanning one once."""
    return [cell for cell in dict.fromkeys(cells) if cell.text]


def blank(cell: GridCell) -> GridCell:
    """An empty cell in the same place."""
    return GridCell("", cell.row, cell.column, style=cell.style)
