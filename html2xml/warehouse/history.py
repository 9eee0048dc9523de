"""One value over time."""

import json
from collections.abc import Iterator, Sequence
from sqlite3 import Connection

from html2xml.model.errors import QueryError
from html2xml.model.phrases import listed
from html2xml.warehouse.choices import matching_paths
from html2xml.warehouse.content import CONTENT_FIELDS, MEANING_FIELDS, content_of, meaning_of
from html2xml.warehouse.reports import Report
from html2xml.warehouse.rows import Scope, StoredColumn, StoredRow, rows_in

_FIELDS = (
    *("date", "date_iso", "occurrence", "column"),
    *CONTENT_FIELDS,
    *("snapshot", "at", "source", "is_current"),
    *MEANING_FIELDS,
)


def history_of(
    db: Connection, within: Scope, key: str, column: str | None = None, *, changes: bool = False
) -> Report:
    """Every revision by date, replaced ones too. `changes` drops a value equal to the last."""
    collection, key_id = _find_key(db, within, key)
    columns = _columns(db, collection)
    if column is not None:
        columns = [_find_column(columns, column)]
    rows = list(rows_in(db, Scope("c.id = ? AND k.id = ?", (collection, key_id), True)))
    if column is None:
        used = {each for row in rows for each in row.values}
        columns = [each for each in columns if each in used]
    entries = list(_entries(rows, columns, changes))
    values = [value for row in rows for value in map(row.values.get, columns) if value]
    ends = {value.period and value.period.end for value in values}
    shown = {
        "date": True,
        "occurrence": any(row.occurrence > 1 for row in rows),
        "column": len(columns) > 1,
        "text": True,
        "scale": any(value.scale for value in values),
        "period_end": not ends <= {None, *(day for _, day in (row.date for row in rows))},
        "doubts": any(value.doubts for value in values),
        "snapshot": True,
        "is_current": not all(row.is_current for row in rows),
    }
    return Report(_FIELDS, entries, [field for field, is_shown in shown.items() if is_shown])


def _entries(
    rows: Sequence[StoredRow], columns: Sequence[StoredColumn], changes: bool
) -> Iterator[Sequence[object]]:
    last: dict[tuple[StoredColumn, int], Sequence[object]] = {}
    for row in rows:
        for column in columns:
            value = row.values.get(column)
            fields = content_of(value)
            if not changes or last.get((column, row.occurrence), content_of(None)) != fields:
                origin = row.snapshot, row.at, row.source, row.is_current
                yield *row.date, row.occurrence, column.name, *fields, *origin, *meaning_of(value)
            last[column, row.occurrence] = fields


def _find_key(db: Connection, within: Scope, wanted: str) -> tuple[int, int]:
    """The ids of its collection and of itself."""
    select = (
        "SELECT c.id, k.id, c.name, k.text, k.path FROM html2xml_collection c"
        f" CROSS JOIN html2xml_key k ON k.collection_id = c.id WHERE {within.condition}"
    )
    found = db.execute(f"{select} AND k.text = ?", (*within.parameters, wanted)).fetchall()
    if not found:
        keys = db.execute(select, within.parameters).fetchall()
        found = [keys[n] for n in matching_paths([json.loads(key[4]) for key in keys], wanted)]
    if not found:
        raise QueryError(f"there is no key {wanted!r}", "`warehouse list --keys` shows the keys")
    if len(found) > 1:
        choices = listed([f"{text!r} in {name!r}" for _, _, name, text, _ in found])
        raise QueryError(f"{wanted!r} could be {choices}", "spell it exactly, or give --name")
    return found[0][0], found[0][1]


def _columns(db: Connection, collection: int) -> list[StoredColumn]:
    query = "SELECT id, path, sql_name FROM html2xml_column WHERE collection_id = ? ORDER BY id"
    rows = db.execute(query, (collection,))
    return [StoredColumn(number, tuple(json.loads(path)), name) for number, path, name in rows]


def _find_column(columns: Sequence[StoredColumn], wanted: str) -> StoredColumn:
    """By its name in the views, or by its headings as `--key` would name it."""
    for column in columns:
        if column.name == wanted:
            return column
    found = matching_paths([column.path for column in columns], wanted)
    if len(found) != 1:
        choices = listed([repr(columns[n].name) for n in found or range(len(columns))])
        cause = f"{wanted!r} fits more than one column" if found else f"no column {wanted!r}"
        raise QueryError(cause, f"the choices are {choices}")
    return columns[found[0]]
