"""What a warehouse holds: its collections, keys, sources and snapshots."""

import json
from collections.abc import Callable, Sequence
from sqlite3 import Connection
from typing import Any

from html2xml.model.errors import UsageError
from html2xml.warehouse.reports import Report
from html2xml.warehouse.rows import Scope

_DATES = 'min(d.date_iso) AS "first", max(d.date_iso) AS "last"'
_SNAPSHOTS_IN_SCOPE = """SELECT t.snapshot_id FROM html2xml_snapshot_table t
    JOIN html2xml_collection c ON c.id = t.collection_id WHERE {scope}"""
_QUERIES = {
    "collections": f"""
        SELECT c.name AS collection, count(DISTINCT k.id) AS keys, count(*) AS records, {_DATES},
            c.view
        FROM html2xml_collection c
        JOIN html2xml_key k ON k.collection_id = c.id
        JOIN html2xml_record d ON d.key_id = k.id
        WHERE {{scope}} GROUP BY c.id ORDER BY c.id""",
    "keys": f"""
        SELECT c.name AS collection, k.text AS key, count(*) AS records, {_DATES}, k.view
        FROM html2xml_collection c
        JOIN html2xml_key k ON k.collection_id = c.id
        JOIN html2xml_record d ON d.key_id = k.id
        WHERE {{scope}} GROUP BY k.id ORDER BY c.id, k.id""",
    "sources": f"""
        SELECT o.id AS number, o.location AS source,
            (SELECT count(*) FROM html2xml_snapshot WHERE source_id = o.id) AS snapshots,
            o.refresh, o.checked_at, o.error, o.flags
        FROM html2xml_source o
        WHERE {{everything}}
            OR o.id IN (SELECT source_id FROM html2xml_snapshot WHERE id IN ({_SNAPSHOTS_IN_SCOPE}))
        ORDER BY o.id""",
    "snapshots": f"""
        SELECT s.id AS snapshot, s.at, s.value_count AS "values", s.new_value_count AS new,
            o.location AS source, s.fetched_at, s.url, p.sha256, s.flags
        FROM html2xml_snapshot s
        JOIN html2xml_source o ON o.id = s.source_id
        JOIN html2xml_page p ON p.id = s.page_id
        WHERE s.id IN ({_SNAPSHOTS_IN_SCOPE}) ORDER BY s.id""",
}
_NOT_IN_TEXT = {"flags", "fetched_at", "url", "sha256"}
_DECODERS: dict[str, Callable[[Any], object]] = {"flags": json.loads, "refresh": bool}


def listing(db: Connection, subject: str, scope: Scope) -> Report:
    """`subject` is collections, keys, sources or snapshots."""
    if subject not in _QUERIES:
        raise UsageError(f"cannot list {subject!r}", f"use {', '.join(_QUERIES)}")
    query = _QUERIES[subject].format(scope=scope.condition, everything=int(not scope.parameters))
    cursor = db.execute(query, scope.parameters)
    fields = [column[0] for column in cursor.description]
    brief = [field for field in fields if field not in _NOT_IN_TEXT]
    return Report(fields, [_decoded(fields, row) for row in cursor], brief)


def _decoded(fields: Sequence[str], row: Sequence[Any]) -> list[object]:
    pairs = zip(fields, row, strict=True)
    return [_DECODERS[field](cell) if field in _DECODERS else cell for field, cell in pairs]
