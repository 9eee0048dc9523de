"""The columns that a page has lost, renamed or retyped since the snapshot before."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from sqlite3 import Connection

from html2xml.api.drift import Found, changes
from html2xml.model.phrases import listed
from html2xml.model.table import Value
from html2xml.warehouse.snapshots import snapshot_before

_MOST_CHANGES = 5
_COUNTS = """SELECT c.name, f.sql_name, held.type, held.count FROM (
    SELECT v.column_id, v.type, count(*) AS count FROM html2xml_member m
    CROSS JOIN html2xml_row r ON r.revision_id = m.revision_id
    CROSS JOIN html2xml_value v ON v.row_id = r.id
    WHERE m.snapshot_id = ? AND v.type != 'missing' GROUP BY 1, 2
) held
CROSS JOIN html2xml_column f ON f.id = held.column_id
CROSS JOIN html2xml_collection c ON c.id = f.collection_id
ORDER BY f.id"""


def column_warnings(
    db: Connection, snapshot: int, columns: Mapping[str, Mapping[str, Sequence[Value]]]
) -> Iterator[str]:
    """`columns` has the snapshot's values, by collection and by their names in the views."""
    before = snapshot_before(db, snapshot)
    counts: dict[str, dict[str, Counter[str]]] = {}
    for collection, column, kind, count in db.execute(_COUNTS, (before,)):
        counts.setdefault(collection, {}).setdefault(column, Counter())[kind] = count
    for collection in filter(counts.__contains__, columns):
        expected = {name: _commonest(kinds) for name, kinds in counts[collection].items()}
        found = {name: _found(values) for name, values in columns[collection].items()}
        if unmet := list(changes(expected, found)):
            yield (
                f"{collection!r} has changed since snapshot {before}:"
                f" {listed(unmet, _MOST_CHANGES, '; ')}; queries on its views may now give NULL,"
                " and --mapping joins two wordings of one column"
            )


def _found(values: Sequence[Value]) -> Found:
    kind = _commonest(Counter(value.type for value in values if value.type != "missing"))
    return Found(kind, next((value.text for value in values if value.type == kind), ""))


def _commonest(kinds: Counter[str]) -> str:
    return max(("number", "date", "text"), key=kinds.__getitem__) if kinds else "missing"
