"""What the rules may know about a cleaned table. Each feature is worked out once, on first use."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from itertools import chain, pairwise

from html2xml.languages.wording import says
from html2xml.model.grid import GridCell
from html2xml.model.options import ReadOptions
from html2xml.model.patterns import regex
from html2xml.structure.cell_shape import FIGURES, cell_shape, is_unit_heading
from html2xml.structure.sheet import Cells, Sheet, filled
from html2xml.values.shape import Shape

MOST_HEADER_ROWS = 20
SMALLEST_INDENT = 2.5
"""Points. A smaller step is padding, not a level."""
LOWER_ROWS = 12
SAMPLE_ROWS = 80
"""A long table is judged from its first rows."""


FIGURE = regex(r"(?!(?:1[5-9]|2[01])[0-9]{2}$)[-$(]*[0-9][0-9,]*(?:\.[0-9]+)?[)%]*")
"""The commonest numbers, told at a glance."""
AMOUNT = regex(r"[$€£¥%]|\d[.,]\d|^\(\d+\)$")
COLUMN_LETTER = regex(r"\([a-zA-Z]\)|\(\d{1,2}\)")


def is_column_letters(cells: Cells) -> bool:
    """(a) (b) (c), or (1) (2) (3). Two are enough where the row has nothing else."""
    texts = [cell.text for cell in filled(cells)]
    if texts in (["(1)", "(2)"], ["(a)", "(b)"]):
        return True
    if len(texts) < 3 or not all(map(COLUMN_LETTER.fullmatch, texts)):
        return False
    places = [int(t[1:-1]) if t[1].isdigit() else ord(t[1].lower()) - ord("a") + 1 for t in texts]
    return places[0] <= 2 and all(0 < b - a <= 1 + (texts[0][1] > "9") for a, b in pairwise(places))


def _telling_shape(cell: GridCell) -> Shape:
    """A unit such as `£` says nothing against a column of numbers."""
    shape = cell_shape(cell)
    is_unit = shape is Shape.TEXT and len(cell.text) < 6 and says("unit_heading", cell.text)
    return Shape.EMPTY if is_unit else shape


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
        self._entries: dict[int, list[GridCell]] = {}

    def entries(self, row: int) -> list[GridCell]:
        """The row's own cells with text, but for the stub."""
        if row not in self._entries:
            cells = self.rows[row]
            others = {cells[0], *self.rows[row - 1]} if row else {cells[0]}
            self._entries[row] = [cell for cell in filled(cells) if cell not in others]
        return self._entries[row]

    def has_stub(self, row: int) -> bool:
        return bool(self.rows[row][0].text) and not self.sheet.is_from_above(row, 0)

    def has_numbers(self, row: int) -> bool:
        cells = self.rows[row]
        return any(cell_shape(c) is Shape.NUMBER for c in cells if c is not cells[0])

    def is_lone(self, row: int) -> bool:
        """Nothing but the stub has text."""
        stub, last = self.rows[row][0], self.rows[row][-1]
        if not stub.text or (last.text and last is not stub):
            return False
        return all(cell is stub or not cell.text for cell in self.rows[row])

    @cached_property
    def lead(self) -> int:
        """How many lone rows stand above the first with entries: titles or a first section."""
        if self.sheet.is_declared and self.rows and self.rows[0][-1].detail.scope.startswith("col"):
            return 0
        return next((row for row in range(len(self.rows)) if not self.is_lone(row)), 0)

    @cached_property
    def top(self) -> range:
        """The rows that may be headers: down to the first with a label and an amount."""
        rows = range(self.lead, min(self.lead + MOST_HEADER_ROWS, len(self.rows)))
        last = next((row for row in rows[1:] if self.has_stub(row) and self.has_amounts(row)), None)
        return range(self.lead, max(rows.stop if last is None else last + 1, self.declared_head))

    def has_amounts(self, row: int) -> bool:
        """Some entry is a number that no heading would be: money, a decimal or a percentage."""
        return not is_column_letters(self.rows[row]) and any(
            AMOUNT.search(cell.text) and cell_shape(cell) is Shape.NUMBER
            for cell in self.entries(row)
        )

    def gives_lengths_of_time(self, row: int) -> bool:
        """ "Remaining lease term | 6.9 years" is data, though its entries are words."""
        if not says("length_of_time", self.rows[row][0].text):
            return False
        texts = [cell.text for cell in self.entries(row)]
        # "1 year | 3 years | 5 years" head their columns.
        is_series = len(texts) > 2 and "." not in "".join(texts)
        return bool(texts) and not is_series and all(says("a_duration", text) for text in texts)

    def has_units(self, row: int) -> bool:
        """Most of its entries are units such as `£` or `%`, over numbers, and none is a figure."""
        if any(cell_shape(cell) in FIGURES for cell in self.entries(row)):
            return False
        cells = self.rows[row]
        over = filled(cells[x] for x in self.numeric_columns if cells[x] is not cells[0])
        return share([is_unit_heading(cell.text) for cell in over]) >= 0.5

    @cached_property
    def declared_head(self) -> int:
        """How many rows are in `thead`, unless it holds them all, or too many to be headers."""
        count = bisect_left(self.sheet.source_rows, self.grid.head_rows)
        return count if count < min(len(self.rows), SAMPLE_ROWS) else 0

    @cached_property
    def sample(self) -> Sequence[Cells]:
        """The first rows with entries, less the very first, which is most often a header."""
        rows = range(self.lead + 1, min(self.lead + SAMPLE_ROWS, len(self.rows)))
        return [self.rows[row] for row in rows if self.width == 1 or not self.is_lone(row)]

    def shapes(self, column: int) -> Counter[Shape]:
        """The shapes of a column's entries in the sample, where they say something."""
        cells = (row[column] for row in self.sample if row[column] is not row[0])
        return Counter(shape for cell in cells if (shape := cell_shape(cell)) > Shape.MISSING)

    @cached_property
    def numeric_columns(self) -> list[int]:
        """The columns of entries whose lower half is mostly numbers, as headings never are."""
        lower = self.sample[len(self.sample) // 2 :][:LOWER_ROWS]
        found = []
        for column in range(1, self.width):
            shapes = [s for row in lower if (s := _telling_shape(row[column])) > Shape.MISSING]
            if 2 * shapes.count(Shape.NUMBER) >= len(shapes) > 0 or (
                2 * (counts := self.shapes(column))[Shape.NUMBER] > counts.total()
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
    def first_rows(self) -> list[list[GridCell]]:
        """The cells with text, row by row."""
        return [filled(row) for row in self.rows[:SAMPLE_ROWS]]

    @cached_property
    def cells(self) -> list[GridCell]:
        """The cells with text in the first rows."""
        return list(dict.fromkeys(chain.from_iterable(self.first_rows)))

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
        if not self.labels:
            return []
        columns, head = self.features.sheet.columns, self.head_cells
        ends = zip(
            self.body, *(columns[x][self.body.start :] for x in (self.labels - 1, -1)), strict=True
        )
        return [
            row
            for row, label, last in ends
            if (not last.text or last is label or last in head or self.labels == len(columns))
            and not self.value_cells(row)
        ]

    @cached_property
    def figureless(self) -> list[int]:
        """In a table of numbers, the body rows that have values and no number among them."""
        features = self.features
        if not features.numeric_columns:
            return []
        texts = features.sheet.texts[features.numeric_columns[0]]
        empty = set(self.valueless)
        return [
            row
            for row in self.body
            if not (FIGURE.fullmatch(texts[row]) or row in empty or features.has_numbers(row))
        ]
