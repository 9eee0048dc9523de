"""The relational repository: a typed view for each collection, and a printed one for each key.

The views use no function of ours, so they work in any SQLite. A name once given never changes.
"""

from collections.abc import Sequence
from itertools import islice
from sqlite3 import Connection

from html2xml.warehouse.catalog import Collection, Column
from html2xml.warehouse.sql_names import Namespace, quoted

# SQLite parses every view each time that it opens the file.
MAX_KEY_VIEWS = 500
MAX_KEY_VIEWS_IN_FILE = 2000
MAX_KEY_VIEW_COLUMNS = 100_000
"""Over all the per-key views of a collection, so a very wide one gets fewer."""
MAX_COLLECTION_VIEWS = 500
MAX_COLUMNS = 1000

_ROWS = """
FROM html2xml_key k
JOIN html2xml_record d ON d.key_id = k.id
JOIN html2xml_row r ON r.revision_id = d.revision_id
WHERE k.collection_id = {}"""
_SNAPSHOT = "(SELECT snapshot_id FROM html2xml_revision WHERE id = r.revision_id)"
_SOURCE = (
    "(SELECT location FROM html2xml_snapshot s JOIN html2xml_source o ON o.id = s.source_id"
    f" WHERE s.id = {_SNAPSHOT})"
)
_CELL = "(SELECT {} FROM html2xml_value WHERE row_id = r.id AND column_id = {}{})"
# SQLite sorts any text above every number and averages it as 0, so a stray text must be NULL.
_TYPED = {
    "number": ("CAST(value AS NUMERIC)", " AND type = 'number'"),
    "date": ("value", " AND type = 'date'"),
    # Not the printed text, of which SQLite would read `1,234` as 1.
    "text": ("value", ""),
}
_ELSEWHERE = "the view html2xml_values has every value"


def update_views(db: Connection, collections: Sequence[Collection]) -> list[str]:
    """Bring the views in step with new collections, columns and keys. Gives the warnings."""
    names = Namespace(name for (name,) in db.execute("SELECT name FROM sqlite_master"))
    warnings = _name_collections(db, [c for c in collections if c.is_new], names)
    for collection in collections:
        if collection.view is None:
            continue
        if collection.is_new or collection.views_are_stale:
            _create_collection_views(db, collection, collection.view)
        if collection.new_columns:
            query = "SELECT id, view FROM html2xml_key WHERE collection_id = ? AND view IS NOT NULL"
            _create_key_views(db, collection, db.execute(query, (collection.id,)).fetchall())
            if len(collection.columns) > MAX_COLUMNS:
                stop = f"the views of {collection.name!r} stop at {MAX_COLUMNS:,} columns"
                warnings.append(f"{stop}; {_ELSEWHERE}")
        if collection.new_keys:
            warnings += _add_key_views(db, collection, collection.view, names)
    return warnings


def _name_collections(db: Connection, new: Sequence[Collection], names: Namespace) -> list[str]:
    if not new:
        return []
    (count,) = db.execute("SELECT count(view) FROM html2xml_collection").fetchone()
    room = max(0, MAX_COLLECTION_VIEWS - count)
    warnings = []
    for collection in new[:room]:
        collection.view = names.claim(collection.name)
        statement = "UPDATE html2xml_collection SET view = ? WHERE id = ?"
        db.execute(statement, (collection.view, collection.id))
        if collection.view != collection.name:
            warnings.append(f"the view of {collection.name!r} is named {quoted(collection.view)}")
    if new[room:]:
        warnings.append(f"views stop at {MAX_COLLECTION_VIEWS} collections; {_ELSEWHERE}")
    return warnings


def _add_key_views(
    db: Connection, collection: Collection, collection_view: str, names: Namespace
) -> list[str]:
    in_file, here = db.execute(
        "SELECT count(*), count(CASE collection_id WHEN ? THEN 1 END)"
        " FROM html2xml_key WHERE view IS NOT NULL",
        (collection.id,),
    ).fetchone()
    most = min(MAX_KEY_VIEWS, MAX_KEY_VIEW_COLUMNS // max(1, len(_shown(collection))))
    room = max(0, min(most - here, MAX_KEY_VIEWS_IN_FILE - in_file))
    keys = collection.new_keys[:room]
    views = [(number, names.claim(text, f"{collection.name}_{text}")) for number, text in keys]
    db.executemany("UPDATE html2xml_key SET view = ? WHERE id = ?", (v[::-1] for v in views))
    _create_key_views(db, collection, views)
    warnings = []
    renamed = [(key, view) for (_, key), (_, view) in zip(keys, views, strict=True) if key != view]
    if renamed:
        warnings.append(
            f"the view of the key {renamed[0][0]!r} is named {quoted(renamed[0][1])};"
            " `warehouse list --keys` shows every name"
        )
    if collection.new_keys[room:]:
        full = here + room >= most
        limit = f"{most} keys" if full else f"{MAX_KEY_VIEWS_IN_FILE:,} keys in one file"
        warnings.append(
            f"per-key views stop at {limit}; the view {quoted(collection_view)} has every key"
        )
    return warnings


def _shown(collection: Collection) -> list[Column]:
    return list(islice(collection.columns.values(), MAX_COLUMNS))


def _create_collection_views(db: Connection, collection: Collection, name: str) -> None:
    names, rows = collection.sql_names, _ROWS.format(collection.id)
    typed = {names.key: "k.text", names.date: "d.date_iso"}
    printed = {
        "html2xml_key": "k.id",
        "html2xml_row": "r.id",
        names.date: "d.date_text",
        names.date_iso: "d.date_iso",
    }
    for column in _shown(collection):
        expression, condition = _TYPED[column.type]
        typed[column.sql_name] = _CELL.format(expression, column.id, condition)
        printed[column.sql_name] = _CELL.format("text", column.id, "")
    typed |= {
        names.date_text: "d.date_text",
        names.total: "r.total",
        names.snapshot: _SNAPSHOT,
        names.source: _SOURCE,
    }
    for view, columns in ((name, typed), (f"html2xml_printed_{collection.id}", printed)):
        fields = ",\n".join(f"{sql} AS {quoted(column)}" for column, sql in columns.items())
        _replace_view(db, view, f"SELECT {fields}{rows}")


def _create_key_views(
    db: Connection, collection: Collection, views: Sequence[tuple[int, str]]
) -> None:
    names = collection.sql_names
    columns = [names.date, names.date_iso, *(column.sql_name for column in _shown(collection))]
    select = f"SELECT {', '.join(map(quoted, columns))} FROM html2xml_printed_{collection.id}"
    order = f"ORDER BY {quoted(names.date_iso)}, html2xml_row"
    for number, name in views:
        _replace_view(db, name, f"{select} WHERE html2xml_key = {number} {order}")


def _replace_view(db: Connection, name: str, select: str) -> None:
    db.execute(f"DROP VIEW IF EXISTS {quoted(name)}")
    db.execute(f"CREATE VIEW {quoted(name)} AS {select}")
