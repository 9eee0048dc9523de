"""The stored values, one to a record."""

from collections.abc import Iterable, Iterator, Sequence
from sqlite3 import Connection

from html2xml.warehouse.content import CONTENT_FIELDS, MEANING_FIELDS, content_of, meaning_of
from html2xml.warehouse.reports import Report
from html2xml.warehouse.rows import Scope, StoredRow, rows_in

_FIELDS = (
    *("collection", "key", "key_path", "date", "date_iso", "occurrence", "column", "column_path"),
    *CONTENT_FIELDS,
    *("repeated", "total", "notes", "links", "row_links"),
    *("concept", "snapshot", "at", "source", "is_current"),
    *MEANING_FIELDS,
    "parts",
)


def values_of(db: Connection, scope: Scope) -> Report:
    return Report(_FIELDS, _values(rows_in(db, scope)))


def _values(rows: Iterable[StoredRow]) -> Iterator[Sequence[object]]:
    for row in rows:
        place = row.collection, row.key_text, row.key, *row.date, row.occurrence
        origin = row.snapshot, row.at, row.source, row.is_current
        for column, value in row.values.items():
            notes = [note._asdict() for note in value.notes]
            about = value.repeated, row.total, notes, value.links, row.links, value.concept
            meaning = *meaning_of(value), [part._asdict() for part in value.parts]
            yield *place, column.name, column.path, *content_of(value), *about, *origin, *meaning
