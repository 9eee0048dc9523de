"""A table whose meaning is known: the paper's pseudo-table. Positions here count from 1."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from html2xml.model.evidence import Evidence
from html2xml.model.grid import Grid, Prose, Tag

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

    def cells(self) -> Iterator[Cell]:
        """Every non-empty data cell, row by row."""
        heading = self.source, self.number, self.title
        for row in self.rows:
            positions = row.positions or [(row.source_row, c.source_column) for c in self.columns]
            for column, value, position in zip(self.columns, row.values, positions, strict=True):
                if value is None:
                    continue
                notes = value.notes + row.notes + column.notes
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
                )

    def __repr__(self) -> str:
        return f"<Table {self.number} {self.title!r}: {len(self.rows)} x {len(self.columns)}>"
