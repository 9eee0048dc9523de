"""Find a stored snapshot, and the page that it was read from."""

import gzip
from sqlite3 import Connection

from html2xml.model.errors import QueryError

_LATEST_BEFORE = """SELECT s.id FROM html2xml_snapshot s, html2xml_snapshot given
WHERE given.id = :id AND (s.at, s.id) < (given.at, given.id) AND {}
ORDER BY s.at DESC, s.id DESC LIMIT 1"""
_SAME_SOURCE = "s.source_id = given.source_id"
_SAME_COLLECTION = """s.id IN (SELECT snapshot_id FROM html2xml_snapshot_table WHERE collection_id
    IN (SELECT collection_id FROM html2xml_snapshot_table WHERE snapshot_id = :id))"""


def require_snapshot(db: Connection, number: int) -> int:
    query = "SELECT 1 FROM html2xml_snapshot WHERE id = ?"
    if not db.execute(query, (str(number),)).fetchone():  # As text, it cannot overflow.
        remedy = "`warehouse list --snapshots` shows them"
        raise QueryError(f"there is no snapshot {number}", remedy)
    return number


def latest_snapshot(db: Connection) -> int:
    (number,) = db.execute("SELECT max(id) FROM html2xml_snapshot").fetchone()
    if number is None:
        raise QueryError("there is no snapshot yet", "store one with `warehouse add`")
    return int(number)


def snapshot_before(db: Connection, number: int) -> int | None:
    """The previous one of its source or, if that has none, of its collection."""
    for kinship in (_SAME_SOURCE, _SAME_COLLECTION):
        if row := db.execute(_LATEST_BEFORE.format(kinship), {"id": number}).fetchone():
            return int(row[0])
    return None


def page_of(db: Connection, number: int) -> bytes:
    (packed,) = db.execute(
        "SELECT gzip FROM html2xml_page p JOIN html2xml_snapshot s ON s.page_id = p.id"
        " WHERE s.id = ?",
        (require_snapshot(db, number),),
    ).fetchone()
    return gzip.decompress(packed)


def last_tables(db: Connection, source_id: int) -> tuple[int | None, dict[int, str]]:
    """The snapshot that a source got last, and the collection of each of its tables by number."""
    query = "SELECT max(id) FROM html2xml_snapshot WHERE source_id = ?"
    (snapshot,) = db.execute(query, (source_id,)).fetchone()
    tables = db.execute(
        "SELECT t.number, c.name FROM html2xml_snapshot_table t"
        " JOIN html2xml_collection c ON c.id = t.collection_id WHERE t.snapshot_id = ?",
        (snapshot,),
    )
    return snapshot, dict(tables)
