"""A table whose meaning is known: the paper's pseudo-table. Positions here count from 1."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

from html2xml.model.evidence import Evidence
from html2xml.model.grid import Grid, GridCell, Prose, Tag
from html2xml.model.label import Label
from html2xml.model.provenance import Printed
from html2xml.model.recipe import Entry

ValueType = Literal["number", "date", "text", "missing"]
Kind = Literal["column-wise", "column-row-wise", "row-wise", "key-value", "mixed-cell", "layout"]
Doubt = Literal["scale", "sign", "digits", "sum"]
"""Why a number's amount may be wrong."""
Position = tuple[int, int]
"""A row and a column of the source grid."""

UNTITLED = "TABLE"


class Note(NamedTuple):
    """A footnote. The text is empty where the page has none; a remark has no mark."""

    mark: str
    text: str = ""


class Period(NamedTuple):
    """ISO dates, both inclusive. A balance at a date has only an end."""

    start: str | None
    end: str


class Figure(NamedTuple):
    """One number inside a text such as `54.2 ± 8.1`."""

    role: Literal["value", "error", "share", "low", "high"]
    value: str
    unit: str | None = None


class Value(NamedTuple):
    """One non-empty data cell."""

    text: str
    type: ValueType
    value: str | None
    """A plain decimal, an ISO date, the text itself, or None where it is missing."""
    unit: str | None = None
    scale: int = 0
    repeated: bool = False
    notes: tuple[Note, ...] = ()
    links: tuple[str, ...] = ()
    concept: str | None = None
    period: Period | None = None
    doubts: tuple[Doubt, ...] = ()
    parts: tuple[Figure, ...] = ()
    scale_reason: str = ""
    """Where the scale comes from, in words."""
    tag: Tag | None = None


class Column(NamedTuple):
    """One visible data column."""

    path: tuple[str, ...]
    source_column: int
    label_cells: tuple[Position, ...] = ()
    """Where the labels of the path stand."""
    notes: tuple[Note, ...] = ()
    period: tuple[str | None, ...] = ()
    """Label by label, the ISO date or the year that it states; empty where none does."""
    asides: tuple[str, ...] = ()
    """The texts over it that are in no path, such as "(in millions)", nearest first."""
    source_table: int = 0
    ordinal: int = 0
    """As in `Row`."""


class Addend(NamedTuple):
    """A row that goes into a total."""

    row: int
    """Its index in `Table.rows`."""
    sign: int = 1
    """-1 where its figures, as they are read, are subtracted."""


class Row(NamedTuple):
    """One body row. A section row has no values."""

    path: tuple[str, ...]
    source_row: int
    values: Sequence[Value | None]
    """One for each column, None where the cell is empty."""
    labels: tuple[str, ...] = ()
    """The row's own text in each row-header column, empty ones too. The path ends with those that
    are not empty and begins with its sections and parents. A row with none has no label."""
    total: bool = False
    section: bool = False
    label_cells: tuple[Position, ...] = ()
    """Where the labels of the path stand."""
    notes: tuple[Note, ...] = ()
    links: tuple[str, ...] = ()
    positions: Sequence[Position] = ()
    """Where each value stands, if not at `source_row` and its column's `source_column`."""
    source_table: int = 0
    """The number of the table that prints it, which `--join` may put under another's."""
    ordinal: int = 0
    """How many rows, or after `--transpose` columns, come before it in that table."""
    addends: tuple[Addend, ...] = ()
    """The rows that it is the sum of, where the figures bear that out. See `model.sums`."""


class Cell(NamedTuple):
    """A value with its full address: one line of JSON Lines."""

    source: str
    table: int
    title: str
    row: int
    column: int
    row_headings: tuple[str, ...]
    row_path: tuple[str, ...]
    column_path: tuple[str, ...]
    text: str
    type: ValueType
    value: str | None
    unit: str | None
    scale: int
    repeated: bool
    total: bool
    notes: tuple[Note, ...]
    """The notes on the value, its row and its column."""
    links: tuple[str, ...]
    row_links: tuple[str, ...]
    concept: str | None
    period_start: str | None = None
    period_end: str | None = None
    doubts: tuple[Doubt, ...] = ()
    parts: tuple[Figure, ...] = ()


class Setting(NamedTuple):
    """The texts in and around a table that may say what its numbers mean."""

    own: tuple[str, ...] = ()
    """In its corner, title rows and caption, nearest first."""
    foot: tuple[str, ...] = ()
    """Its rows of notes."""
    above: Sequence[Prose | Grid] = ()
    """The lines and data tables above it, nearest first."""
    leading_notes: int = 0
    """How many of its notes come before a remark that is taken from outside it."""


class TypedLabels(NamedTuple):
    """The row labels as values, each by its text. A year is a number."""

    columns: Sequence[Mapping[str, Value]] = ()
    """In step with `Row.labels`."""
    sections: Mapping[str, Value] = {}
    warnings: Sequence[tuple[str, ...]] = ()
    """What was uncertain in each column."""

    def of_path(self, row: Row) -> list[Value | None]:
        """In step with `row.path`."""
        own = [] if row.section else zip(self.columns, row.labels, strict=False)
        values = [column.get(text) for column, text in own if text][-len(row.path) :]
        outermost = self.columns[0] if self.columns else {}
        above = row.path[: len(row.path) - len(values)]
        return [*(self.sections.get(text) or outermost.get(text) for text in above), *values]


@dataclass(frozen=True, eq=False, repr=False)
class Table:
    """One table. A skipped one has no columns or rows unless the options asked for it."""

    number: int
    title: str
    kind: Kind
    grid: Grid
    source: str = ""
    corner: tuple[str, ...] = ()
    """The corner's texts, outermost and leftmost first."""
    label_headings: tuple[str, ...] = ()
    """The heading of each row-header column, in step with `Row.labels`; empty text where blank."""
    columns: Sequence[Column] = ()
    rows: Sequence[Row] = ()
    notes: tuple[Note, ...] = ()
    """Every footnote that the table uses, and its remarks, such as a scale line or a source."""
    warnings: tuple[str, ...] = ()
    skipped: str | None = None
    """Why it is not a data table."""
    continues: int | None = None
    """The number of the table that this one continues after a page break."""
    evidence: Sequence[Evidence] = ()
    setting: Setting = Setting()  # noqa: RUF009 (immutable)
    printed: Sequence[Printed] = ()
    """The table as it is printed, and then any that `--join` put under it."""
    is_transposed: bool = False
    label_reader: Callable[["Table"], TypedLabels] | None = None
    name: str | None = None
    """What a recipe calls it: the name of its sheet, SQLite table or file."""
    entry: Entry | None = None
    """The entry of the recipe that selected it."""

    @cached_property
    def typed_labels(self) -> TypedLabels:
        return self.label_reader(self) if self.label_reader else TypedLabels()

    def printed_with(self, part: Row | Column) -> Printed:
        return self._printed_by_number[part.source_table]

    def labels_of(self, part: Row | Column) -> list[Label]:
        """The labels of its path as they are printed, each with its source cells."""
        printed = self.printed_with(part)
        is_printed_row = isinstance(part, Row) != self.is_transposed
        paths = printed.row_paths if is_printed_row else printed.column_paths
        return printed.traced(paths[part.ordinal])

    def cells_of(self, row: Row, column: Column) -> tuple[GridCell, ...]:
        """The source cells that make up one value, such as `$`, `(1,234` and `)`."""
        across, down = (column, row) if self.is_transposed else (row, column)
        printed = self.printed_with(across)
        return printed.sources([printed.value_cells[down.ordinal][across.ordinal]])

    @cached_property
    def _printed_by_number(self) -> dict[int, Printed]:
        return {printed.grid.number: printed for printed in self.printed}

    def cells(self) -> Iterator[Cell]:
        """Every non-empty data cell, row by row."""
        heading = self.source, self.number, self.title
        for row in self.rows:
            positions = row.positions or [(row.source_row, c.source_column) for c in self.columns]
            for column, value, position in zip(self.columns, row.values, positions, strict=True):
                if value is None:
                    continue
                notes = value.notes + row.notes + column.notes
                start, end = value.period or (None, None)
                yield Cell(
                    *heading,
                    *position,
                    self.corner,
                    row.path,
                    column.path,
                    value.text,
                    value.type,
                    value.value,
                    value.unit,
                    value.scale,
                    value.repeated,
                    row.total,
                    tuple(dict.fromkeys(notes)) if notes else (),
                    value.links,
                    row.links,
                    value.concept,
                    start,
                    end,
                    value.doubts,
                    value.parts,
                )

    def __repr__(self) -> str:
        return f"<Table {self.number} {self.title!r}: {len(self.rows)} x {len(self.columns)}>"
