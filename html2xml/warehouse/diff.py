"""The values that were added, removed and changed between two snapshots."""

from collections import deque
from collections.abc import Hashable, Iterable, Iterator, Sequence
from itertools import zip_longest
from sqlite3 import Connection

from html2xml.model.errors import QueryError
from html2xml.warehouse.content import CONTENT_FIELDS, content_of
from html2xml.warehouse.reports import Report
from html2xml.warehouse.rows import StoredRow, rows_of_snapshot
from html2xml.warehouse.snapshots import latest_snapshot, require_snapshot, snapshot_before

_FIELDS = (
    *("change", "collection", "key", "column", "old_snapshot", "new_snapshot"),
    *("old_date", "new_date"),
    *(f"{side}_{field}" for side in ("old", "new") for field in CONTENT_FIELDS),
)

_Dates = dict[str, list[StoredRow]]


def differences(db: Connection, old: int | None = None, new: int | None = None) -> Report:
    """By default `new` is the last snapshot stored, and `old` the one before it."""
    new = latest_snapshot(db) if new is None else require_snapshot(db, new)
    old = snapshot_before(db, new) if old is None else require_snapshot(db, old)
    if old is None:
        raise QueryError(f"no snapshot comes before snapshot {new}", "name two snapshots")
    before, after = _by_key(rows_of_snapshot(db, old)), _by_key(rows_of_snapshot(db, new))
    entries = [
        (*change[:4], old, new, *change[4:])
        for key in before | after
        for pair in _pairs(before.get(key, {}), after.get(key, {}))
        for change in _changes(*pair)
    ]
    return Report(_FIELDS, entries, _brief([dict(zip(_FIELDS, e, strict=True)) for e in entries]))


def _by_key(rows: Iterable[StoredRow]) -> dict[Hashable, _Dates]:
    keys: dict[Hashable, _Dates] = {}
    for row in rows:
        dates = keys.setdefault((row.collection, row.key), {})
        dates.setdefault(f"{row.date.iso} {row.date.text}", []).append(row)
    return keys


def _pairs(old: _Dates, new: _Dates) -> Iterator[tuple[StoredRow | None, StoredRow | None]]:
    """A key with one date on each side is compared across the two; others date by date."""
    if len(old) == len(new) == 1:
        yield from _unequal_rows(*old.values(), *new.values())
        return
    for date in old | new:
        yield from _unequal_rows(old.get(date, []), new.get(date, []))


def _unequal_rows(
    old: Sequence[StoredRow], new: Sequence[StoredRow]
) -> Iterator[tuple[StoredRow | None, StoredRow | None]]:
    """Of rows that share a key and a date, equal ones cancel out, and the rest pair in order."""
    places: dict[Hashable, deque[int]] = {}
    for place, row in enumerate(new):
        places.setdefault(_content(row), deque()).append(place)
    unmatched, matched = [], set()
    for row in old:
        if equal := places.get(_content(row)):
            matched.add(equal.popleft())
        else:
            unmatched.append(row)
    return zip_longest(unmatched, (row for place, row in enumerate(new) if place not in matched))


def _content(row: StoredRow) -> Hashable:
    return tuple((column.id, content_of(value)) for column, value in row.values.items())


def _changes(old: StoredRow | None, new: StoredRow | None) -> Iterator[Sequence[object]]:
    row = new or old
    assert row is not None
    before, after = old.values if old else {}, new.values if new else {}
    dates = old and old.date.text, new and new.date.text
    if not (before or after):  # A list of keys alone changes too.
        yield _kind(old, new), row.collection, row.key_text, None, *dates, *content_of(None) * 2
    for column in sorted({*before, *after}):
        was, now = before.get(column), after.get(column)
        if content_of(was) != content_of(now):
            where = row.collection, row.key_text, column.name
            yield _kind(was, now), *where, *dates, *content_of(was), *content_of(now)


def _kind(old: object, new: object) -> str:
    return "added" if old is None else "removed" if new is None else "changed"


def _brief(entries: Sequence[dict[str, object]]) -> list[str]:
    """The fields that a person needs to place each change and to see it."""
    several = len({entry["collection"] for entry in entries}) > 1
    fields = ["change", *["collection"] * several, "key", "column"]
    fields += "old_date", "new_date", "old_text", "new_text"
    changed = [entry for entry in entries if entry["change"] == "changed"]
    for field in ("scale", "unit"):
        if any(entry[f"old_{field}"] != entry[f"new_{field}"] for entry in changed):
            fields += f"old_{field}", f"new_{field}"
    if any(entry["old_text"] == entry["new_text"] for entry in changed):
        fields += "old_value", "new_value"
    return fields
