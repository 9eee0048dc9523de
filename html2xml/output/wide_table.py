"""The ordinary table: one record for each row, under plain names, each column of one type.

Every wide format, `to_frame()` and `to_arrow()` write what this gives. It works by column.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import zip_longest
from typing import NamedTuple

from html2xml.model.table import Row, Table, Value
from html2xml.output.unique_names import UniqueNames
from html2xml.output.wide_types import Cells, ColumnCensus, Plain, WideType

JOINT = " / "


class WideColumn(NamedTuple):
    name: str
    type: WideType
    unit: str | None = None
    """What all its numbers have."""
    origin: str = ""
    """The name of the page's column that it comes from; empty for `Section` and the like."""
    has_zone: bool = False
    """Its timestamps name their time zones."""


class Slab(NamedTuple):
    """The rows that one table gives, column by column, before the types are settled."""

    sections: Plain
    totals: Plain
    cells: dict[str, Cells]
    """By name, the row labels first."""
    label_count: int


class Batch(NamedTuple):
    """The rows that one table gives. Both lists are in step with `WideTable.columns`."""

    values: list[Plain]
    cells: list[Cells]
    """What each value was read from; empty for `Section` and the like."""


class WideLayout:
    """Learns the columns from one slab after another, and keeps none of them."""

    def __init__(self) -> None:
        self.size = 0
        self.names: dict[str, str] = {}
        """The first spelling of each name, by its folded case."""
        self.censuses: dict[str, ColumnCensus] = {}
        self.has_sections = self.has_totals = False

    def add(self, slab: Slab) -> None:
        self.size += len(slab.totals)
        self.has_sections |= any(slab.sections)
        self.has_totals |= "true" in slab.totals
        for at, (name, cells) in enumerate(slab.cells.items()):
            if (key := name.casefold()) not in self.names:
                self.names[key], self.censuses[key] = name, ColumnCensus(at < slab.label_count)
            self.censuses[key].add(cells)


class WideTable:
    """One table, or a stack of them."""

    def __init__(
        self, layout: WideLayout, slabs: Iterable[tuple[str, Slab]], is_stack: bool = False
    ) -> None:
        """Each slab comes with its source. They may be gone through more than once."""
        self.size = layout.size
        self._slabs = slabs
        self._leading = ["Source"] * is_stack + ["Section"] * layout.has_sections
        self._has_totals = layout.has_totals
        censuses = sorted(layout.censuses.items(), key=lambda each: not each[1].is_label)
        self._facets = [(key, facet) for key, census in censuses for facet in census.facets()]
        columns = [WideColumn(name, "text") for name in self._leading]
        for key, facet in self._facets:
            origin = layout.names[key]
            name = origin + facet.suffix
            columns.append(WideColumn(name, facet.type, facet.unit, origin, facet.has_zone))
        columns += [WideColumn("Total", "boolean")] * layout.has_totals
        names = UniqueNames()
        self.columns = [column._replace(name=names.take(column.name)) for column in columns]
        self._kept = None if is_stack else list(self._made_anew())

    def batches(self) -> Iterator[Batch]:
        """One for each table. Of a stack's, only one is held at a time."""
        return self._made_anew() if self._kept is None else iter(self._kept)

    def _made_anew(self) -> Iterator[Batch]:
        return (self._batch(source, slab) for source, slab in self._slabs)

    def _batch(self, source: str, slab: Slab) -> Batch:
        size = len(slab.totals)
        added = {"Source": [source] * size, "Section": slab.sections}
        batch = Batch([added[name] for name in self._leading], [() for _ in self._leading])
        by_key = {name.casefold(): cells for name, cells in slab.cells.items()}
        for key, facet in self._facets:
            cells = by_key.get(key) or [None] * size
            batch.values.append(facet.read(cells))
            batch.cells.append(cells)
        if self._has_totals:
            batch.values.append(slab.totals)
            batch.cells.append(())
        return batch


def wide_table(table: Table) -> WideTable:
    slab, layout = slab_of(table), WideLayout()
    layout.add(slab)
    return WideTable(layout, [(table.source, slab)])


def slab_of(table: Table) -> Slab:
    rows = [row for row in table.rows if not row.section]
    labels = list(zip_longest(*(row.labels for row in rows), fillvalue=""))
    labels += [("",) * len(rows)] * (len(table.label_headings) - len(labels))
    headings = [*table.label_headings, *[""] * len(labels)]
    names = UniqueNames()
    cells = {
        names.take(headings[at] or "Label"): label_cells(table, at, texts)
        for at, texts in enumerate(labels)
    }
    values = list(zip(*(row.values for row in rows), strict=True)) or [()] * len(table.columns)
    for column, column_cells in zip(table.columns, values, strict=True):
        cells[names.take(JOINT.join(filter(None, column.path)) or "Value")] = column_cells
    totals = ["true" if row.total else "false" for row in rows]
    joined = cache(JOINT.join)  # A long heading is held once, however many rows it has.
    sections = [None if row.path == row.labels else joined(parents(row)) or None for row in rows]
    return Slab(sections, totals, cells, len(labels))


def label_warnings(table: Table) -> list[str]:
    """What was uncertain in reading the row labels as values, which the long form does not do."""
    texts = (text for column in table.typed_labels.warnings for text in column)
    return [text for text in dict.fromkeys(texts) if text not in table.warnings]


def facts_about(table: Table, wide: WideTable) -> dict[str, object]:
    """What a frame or a Parquet file says of itself."""
    return {
        "title": table.title,
        "source": table.source,
        "number": table.number,
        "units": {column.name: column.unit for column in wide.columns if column.unit},
        "warnings": [*table.warnings, *label_warnings(table)],
    }


def parents(row: Row) -> tuple[str, ...]:
    """The sections and parents above a row's own labels."""
    return row.path[: max(len(row.path) - len(row.labels) + row.labels.count(""), 0)]


def label_cells(table: Table, at: int, texts: Sequence[str]) -> Cells:
    """The texts of one row-header column as values."""
    columns = table.typed_labels.columns
    typed = columns[at] if at < len(columns) else {}
    return [typed.get(text) or Value(text, "text", text) if text else None for text in texts]
