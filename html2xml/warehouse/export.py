"""The stored values as XML, or one to a line."""

from collections.abc import Iterable, Iterator, Sequence
from sqlite3 import Connection
from typing import Literal

from html2xml.model.errors import UsageError
from html2xml.warehouse.content import CONTENT_FIELDS, content_of
from html2xml.warehouse.reports import Report
from html2xml.warehouse.rows import Scope, StoredRow, rows_in
from html2xml.warehouse.semistructured import trees_of
from html2xml.warehouse.xml import xml_document

ExportForm = Literal["xml", "jsonl", "csv"]

_FIELDS = (
    *("collection", "key", "key_path", "date", "date_iso", "occurrence", "column", "column_path"),
    *CONTENT_FIELDS,
    *("repeated", "total", "notes", "links", "row_links"),
    *("concept", "snapshot", "at", "source", "is_current"),
)


def exported(db: Connection, scope: Scope, form: ExportForm) -> Iterable[str]:
    if form != "xml":
        return Report(_FIELDS, _values(rows_in(db, scope))).lines(form)
    if scope.all_revisions:
        raise UsageError("XML holds the current revisions only", "add --to jsonl or --to csv")
    return xml_document(trees_of(rows_in(db, scope)), with_dtd=True)


def _values(rows: Iterable[StoredRow]) -> Iterator[Sequence[object]]:
    for row in rows:
        place = row.collection, row.key_text, row.key, *row.date, row.occurrence
        origin = row.snapshot, row.at, row.source, row.is_current
        for column, value in row.values.items():
            notes = [note._asdict() for note in value.notes]
            about = value.repeated, row.total, notes, value.links, row.links, value.concept
            yield *place, column.name, column.path, *content_of(value), *about, *origin
