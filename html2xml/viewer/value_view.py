"""One value for the details: what is known of it, and which source cells made it."""

from typing import NamedTuple

from html2xml.model.grid import GridCell
from html2xml.model.provenance import Printed
from html2xml.model.table import Column, Row, Table
from html2xml.viewer.page import Json
from html2xml.viewer.paging import Crossing, value_id

_MOST_ADDENDS = 30


class Origin(NamedTuple):
    """The source cells of a value."""

    cells: tuple[GridCell, ...]
    headers: dict[Printed, list[GridCell]]

    @property
    def all_headers(self) -> list[GridCell]:
        return [cell for cells in self.headers.values() for cell in cells]


def origin_of(table: Table, crossing: Crossing) -> Origin:
    """In a continuation, the headings are its own, and those of the first table if it has none."""
    row, column = table.rows[crossing.row], table.columns[crossing.column]
    parts: tuple[Row | Column, Row | Column] = (row, column)
    across, down = reversed(parts) if table.is_transposed else parts
    if table.labels_of(own := down._replace(source_table=across.source_table)):
        down = own
    headers: dict[Printed, list[GridCell]] = {}
    for part in across, down:
        cells = (cell for label in table.labels_of(part) for cell in label.cells)
        headers.setdefault(table.printed_with(part), []).extend(cells)
    return Origin(table.cells_of(row, column), headers)


def value_facts(table: Table, crossing: Crossing) -> Json:
    row, column = table.rows[crossing.row], table.columns[crossing.column]
    value = row.values[crossing.column]
    assert value is not None
    facts = value._asdict() | {
        "id": value_id(table, *crossing),
        "notes": list(dict.fromkeys(value.notes + row.notes + column.notes)),
        "total": row.total,
        "addends": [
            (sign, "".join(table.rows[y].path[-1:])) for y, sign in row.addends[:_MOST_ADDENDS]
        ],
        "addend_count": len(row.addends),
    }
    del facts["tag"]
    return facts
