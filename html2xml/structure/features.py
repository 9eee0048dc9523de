"""What the rules may know about a cleaned table. Each feature is worked out once, on first use."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property

from html2xml.model.grid import GridCell
from html2xml.model.options import ReadOptions
from html2xml.structure.sheet import Cells, Sheet, filled
from html2xml.values.shape import Shape, shape_of

MOST_HEADER_ROWS = 20
SMALLEST_INDENT = 2.5
"""Points. A smaller step is padding, not a level."""
SAMPLE_ROWS = 80
"""A long table is judged from its first rows."""


def share(flags: Sequence[bool]) -> float:
    return sum(flags) / len(flags) if flags else 0.0


class Features:
    """The first column is called the stub, and the others' cells are a row's entries."""

    def __init__(self, sheet: Sheet, options: ReadOptions) -> None:
        self.sheet = sheet
        self.options = options
        self.grid = sheet.grid
        self.rows = sheet.rows
        self.width = sheet.width

    def entries(self, row: int) -> list[GridCell]:
        """The row's own cells with text, but for the stub."""
        cells = self.rows[row]
        above = self.rows[row - 1] if row else ()
        inherited = {cell for cell, other in zip(cells, above, strict=False) if cell is other}
        return [cell for cell in filled(cells) if cell is not cells[0] and cell not in inherited]

    def has_stub(self, row: int) -> bool:
        return bool(self.rows[row][0].text) and not self.sheet.is_from_above(row, 0)

    def has_numbers(self, row: int) -> bool:
        cells = self.rows[row]
        return any(shape_of(c.text) is Shape.NUMBER and c is not cells[0] for c in cells)

    def is_lone(self, row: int) -> bool:
        """Nothing but the stub has text."""
        stub = self.rows[row][0]
        return bool(stub.text) and all(cell is stub or not cell.text for cell in self.rows[row])

    @cached_property
    def lead(self) -> int:
        """How many lone rows stand above the first with entries: titles or a first section."""
        return next((row for row in range(len(self.rows)) if not self.is_lone(row)), 0)

    @cached_property
    def top(self) -> range:
        """The rows that may be headers."""
        most = max(self.lead + MOST_HEADER_ROWS, self.declared_head)
        return range(self.lead, min(most, len(self.rows)))

    @cached_property
    def declared_head(self) -> int:
        """How many rows are in `thead`, unless it holds them all."""
        count = sum(number < self.grid.head_rows for number in self.sheet.source_rows)
        return count if count < len(self.rows) else 0

    @cached_property
    def sample(self) -> Sequence[Cells]:
        """The first rows with entries, less the very first, which is most often a header."""
        rows = range(self.lead + 1, min(self.lead + SAMPLE_ROWS, len(self.rows)))
        return [self.rows[row] for row in rows if self.width == 1 or not self.is_lone(row)]

    @cached_property
    def shapes(self) -> list[Counter[Shape]]:
        """By column, the shapes of the sample's cells that say something."""
        return [
            Counter(
                shape
                for row in self.sample
                if (shape := shape_of(row[column].text)) > Shape.MISSING
                and (column == 0 or row[column] is not row[0])
            )
            for column in range(self.width)
        ]

    @cached_property
    def numeric_columns(self) -> list[int]:
        """The columns of entries whose lower half is mostly numbers, as headings never are."""
        lower = self.sample[len(self.sample) // 2 :]
        found = []
        for column in range(1, self.width):
            shapes = [s for row in lower if (s := shape_of(row[column].text)) > Shape.MISSING]
            counts = self.shapes[column]
            if share([s is Shape.NUMBER for s in shapes]) >= 0.5 or (
                2 * counts[Shape.NUMBER] > counts.total()
            ):
                found.append(column)
        return found

    @cached_property
    def th_is_sane(self) -> bool:
        """`th` means something only where some cells are not `th`."""
        return any(not cell.header for row in self.sample for cell in row if cell.text)

    @cached_property
    def body_is_bold(self) -> bool:
        return share([c.style.bold for row in self.sample for c in row[1:] if c.text]) > 0.7

    @cached_property
    def cells(self) -> list[GridCell]:
        """The cells with text in the first rows."""
        return filled(cell for row in self.rows[:SAMPLE_ROWS] for cell in row)

    @cached_property
    def has_th_row(self) -> bool:
        """One of the first rows has two or more cells, all `th`."""
        rows = [filled(row) for row in self.rows[: self.lead + 2]]
        return any(len(cells) > 1 and all(cell.header for cell in cells) for cells in rows)


class Frame:
    """The features once the header rows are known, and then the row-header columns."""

    def __init__(self, features: Features, head: range, labels: int = 1) -> None:
        self.features = features
        self.rows = features.rows
        self.head = head
        self.labels = labels
        self.body = range(head.stop, len(features.rows))

    def headings(self, column: int) -> list[GridCell]:
        return filled(self.rows[row][column] for row in self.head)

    def label_cells(self, row: int) -> list[GridCell]:
        return filled(self.rows[row][: self.labels])

    def value_cells(self, row: int) -> list[GridCell]:
        cells = self.rows[row]
        last_label = cells[self.labels - 1] if self.labels else None
        values = filled(cells[self.labels :])
        return [cell for cell in values if cell is not last_label and cell not in self.head_cells]

    @cached_property
    def head_cells(self) -> set[GridCell]:
        """Some may span down into the body, where they are no values."""
        return {cell for row in self.head for cell in self.rows[row]}

    @cached_property
    def sample(self) -> list[Cells]:
        """The first body rows with entries."""
        rows = self.body[:SAMPLE_ROWS]
        return [self.rows[row] for row in rows if not self.features.is_lone(row)]

    @cached_property
    def valueless(self) -> list[int]:
        """The body rows that have labels and no values."""
        last, head = self.labels - 1, self.head_cells
        return [
            row
            for row in self.body
            if self.labels
            and not (
                (c := self.rows[row][-1]).text and c is not self.rows[row][last] and c not in head
            )
            and not self.value_cells(row)
        ]

    @cached_property
    def figureless(self) -> list[int]:
        """The body rows that have values, none of them a number."""
        empty = set(self.valueless)
        column = self.features.numeric_columns[:1]
        return [
            row
            for row in self.body
            if not (column and shape_of(self.rows[row][column[0]].text) is Shape.NUMBER)
            and row not in empty
            and not (column and self.features.has_numbers(row))
        ]
