"""A table may change its headings part of the way down. Each head has its own columns."""

from collections.abc import Sequence
from typing import NamedTuple

from html2xml.model.grid import GridCell
from html2xml.structure.declared import DeclaredHeaders
from html2xml.structure.features import MOST_HEADER_ROWS, Frame
from html2xml.structure.head import Head, later_heads, read_head
from html2xml.structure.labels import Label, texts
from html2xml.structure.lines import Line
from html2xml.structure.sheet import blank

MOST_HEADS = 16
"""Each adds columns for every row, so further header rows are kept as data."""


class DataColumn(NamedTuple):
    place: int
    """Its index in the sheet."""
    path: Sequence[Label]
    asides: Sequence[GridCell]
    cells: Sequence[GridCell]
    """One for each line; empty where other headings are in force."""


def read_heads(table: Frame, roles: dict[int, str]) -> tuple[dict[int, Head], dict[int, str]]:
    """Each head by the row after which it is in force, and the roles less those given up."""
    heads = {-1: read_head(table, table.head)}
    later = sorted(row for row, role in roles.items() if role == "header")
    seen = {_wording(heads[-1])}
    for last, rows in later_heads(table, table.head, later).items():
        head = read_head(table, rows)
        seen.add(_wording(head))
        if len(seen) > MOST_HEADS:
            stop = max(heads)
            return heads, {r: role for r, role in roles.items() if role != "header" or r <= stop}
        heads[last] = head
    return heads, roles


def _wording(head: Head) -> tuple[tuple[str, ...], ...]:
    return tuple(map(texts, head.paths))


def corner_sections(table: Frame, heads: dict[int, Head]) -> list[Line]:
    """Where the corner changes with each head, it names the block below: a section."""
    corners = {row: head.paths[0] for row, head in heads.items() if table.labels}
    if len({texts(labels) for labels in corners.values() if labels}) < 2:
        return []
    return [
        Line(heads[row].rows[-1] if row < 0 else row, labels, True, True, text=labels[0].text)
        for row, labels in corners.items()
        if labels
    ]


def data_columns(
    table: Frame, heads: dict[int, Head], lines: Sequence[Line], declared: DeclaredHeaders | None
) -> list[DataColumn]:
    empty = blank(table.rows[0][0])
    in_force, rows = [], []
    head = heads[-1]
    pending = sorted(heads, reverse=True)
    for line in lines:
        while pending and pending[-1] < line.row:
            head = heads[pending.pop()]
        in_force.append(head)
        rows.append(_value_slots(table, line, empty))
    slots = list(zip(*rows, strict=True)) or [()] * (table.features.width - table.labels)
    columns: dict[tuple[int, tuple[str, ...]], DataColumn] = {}
    for head in heads.values():
        for index, cells in enumerate(slots, table.labels):
            path = head.paths[index]
            if len(heads) == 1:
                path = (declared.column_path(index) if declared else None) or path
            elif (index, texts(path)) in columns:
                continue
            else:
                wording = texts(path)
                applies = [texts(other.paths[index]) == wording for other in in_force]
                cells = tuple(c if ok else empty for c, ok in zip(cells, applies, strict=True))
            columns[index, texts(path)] = DataColumn(index, path, head.asides[index], cells)
    return list(columns.values())


def _value_slots(table: Frame, line: Line, empty: GridCell) -> Sequence[GridCell]:
    """A label or a heading that spans into the data columns is no value."""
    row = table.rows[line.row]
    slots = row[table.labels :]
    if line.is_section:
        return [empty] * len(slots)
    if table.labels and slots and slots[0] is row[table.labels - 1]:
        slots = [empty if cell is slots[0] else cell for cell in slots]
    if table.head and line.row < table.head.stop + MOST_HEADER_ROWS:
        slots = [empty if cell in table.head_cells else cell for cell in slots]
    return slots
