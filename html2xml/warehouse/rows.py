"""Read stored rows back, with their keys, dates and values."""

import json
from collections.abc import Iterator, Mapping, Sequence
from sqlite3 import Connection
from typing import Any, NamedTuple

from html2xml.model.errors import QueryError
from html2xml.model.phrases import listed
from html2xml.model.table import Figure, Note, Period, Value
from html2xml.warehouse.format import PATH_SEPARATOR, folded
from html2xml.warehouse.times import Date


class StoredColumn(NamedTuple):
    id: int
    path: tuple[str, ...]
    name: str
    """As in the views."""


class StoredRow(NamedTuple):
    """One row of one revision."""

    collection: str
    key: tuple[str, ...]
    date: Date
    occurrence: int
    total: bool
    links: tuple[str, ...]
    snapshot: int
    """The one that brought the revision."""
    at: str
    source: str
    is_current: bool
    values: Mapping[StoredColumn, Value]

    @property
    def key_text(self) -> str:
        return PATH_SEPARATOR.join(self.key)


class Scope(NamedTuple):
    """Which rows: SQL over the collection `c`, key `k`, record `d` and revision `n`."""

    condition: str = "1"
    parameters: Sequence[object] = ()
    all_revisions: bool = False


# CROSS JOIN fixes the order of the loops, which then follow the indexes down from a collection.
_DOWN_FROM_COLLECTIONS = """html2xml_collection c
CROSS JOIN html2xml_key k ON k.collection_id = c.id
CROSS JOIN html2xml_record d ON d.key_id = k.id
CROSS JOIN html2xml_revision n ON {}"""
_UP_FROM_MEMBERS = """html2xml_member m
CROSS JOIN html2xml_revision n ON n.id = m.revision_id
CROSS JOIN html2xml_record d ON d.id = n.record_id
CROSS JOIN html2xml_key k ON k.id = d.key_id
CROSS JOIN html2xml_collection c ON c.id = k.collection_id"""
# Keys in the order of their JSON, so that those with a common beginning stand together. The
# unary plus stops SQLite from walking a whole index for the sake of that order.
_ROWS = """SELECT c.name, k.path, d.date_text, d.date_iso, r.id, r.detail, r.occurrence, r.total,
    n.snapshot_id, n.at, o.location, n.id = d.revision_id
FROM {}
CROSS JOIN html2xml_row r ON r.revision_id = n.id
CROSS JOIN html2xml_snapshot s ON s.id = n.snapshot_id
CROSS JOIN html2xml_source o ON o.id = s.source_id
WHERE {}
ORDER BY +c.id, k.path, d.date_iso IS NULL, d.date_iso, d.id, n.at, n.id, r.occurrence"""
_VALUES = """SELECT column_id, text, type, value, unit, scale, detail, period_start, period_end,
    doubts FROM html2xml_value WHERE row_id = ?"""


def rows_in(db: Connection, scope: Scope) -> Iterator[StoredRow]:
    """By collection, key, date and time."""
    revisions = "n.record_id = d.id" if scope.all_revisions else "n.id = d.revision_id"
    query = _ROWS.format(_DOWN_FROM_COLLECTIONS.format(revisions), scope.condition)
    return _rows(db, query, scope.parameters)


def rows_of_snapshot(db: Connection, number: int) -> Iterator[StoredRow]:
    return _rows(db, _ROWS.format(_UP_FROM_MEMBERS, "m.snapshot_id = ?"), (number,))


def _rows(db: Connection, query: str, parameters: Sequence[object]) -> Iterator[StoredRow]:
    columns = _Columns(db)
    for row in db.execute(query, parameters):
        collection, key, text, iso, number, detail, occurrence, total, *origin, is_current = row
        about = json.loads(detail) if detail else {}
        notes = _notes(about)
        values = {columns[v[0]]: _value(v, notes) for v in db.execute(_VALUES, (number,))}
        place = collection, tuple(json.loads(key)), Date(text, iso), occurrence
        snapshot, at, source = origin
        links = tuple(about.get("links", ()))
        yield StoredRow(*place, bool(total), links, snapshot, at, source, bool(is_current), values)


class _Columns(dict[int, StoredColumn]):
    def __init__(self, db: Connection) -> None:
        self._db = db

    def __missing__(self, number: int) -> StoredColumn:
        query = "SELECT path, sql_name FROM html2xml_column WHERE id = ?"
        path, name = self._db.execute(query, (number,)).fetchone()
        self[number] = StoredColumn(number, tuple(json.loads(path)), name)
        return self[number]


def _value(row: Sequence[Any], row_notes: tuple[Note, ...]) -> Value:
    _, text, kind, value, unit, scale, detail, start, end, doubts = row
    if not (detail or end or doubts):
        return Value(text, kind, value, unit, scale, notes=row_notes)
    about = json.loads(detail or "{}")
    return Value(
        text,
        kind,
        value,
        unit,
        scale,
        repeated=about.get("repeated", False),
        notes=tuple(dict.fromkeys(_notes(about) + row_notes)),
        links=tuple(about.get("links", ())),
        concept=about.get("concept"),
        period=Period(start, end) if end else None,
        doubts=tuple(json.loads(doubts or "[]")),
        parts=tuple(Figure(**part) for part in about.get("parts", ())),
    )


def _notes(detail: Mapping[str, Any]) -> tuple[Note, ...]:
    return tuple(Note(**note) for note in detail.get("notes", ()))


def collection_scope(db: Connection, name: str | None, all_revisions: bool = False) -> Scope:
    """The collection that `--name` gives, or all."""
    if name is None:
        return Scope(all_revisions=all_revisions)
    names = dict(db.execute("SELECT name, id FROM html2xml_collection ORDER BY id"))
    found = [name] if name in names else [each for each in names if folded(each) == folded(name)]
    if len(found) != 1:
        choices = listed(list(map(repr, found or names)))
        raise QueryError(f"there is no collection {name!r}", f"the choices are {choices}")
    return Scope("c.id = ?", (names[found[0]],), all_revisions)
