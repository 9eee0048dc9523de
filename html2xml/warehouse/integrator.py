"""Decide what a page adds, and store it. All of it runs in the caller's one transaction."""

import gzip
from collections.abc import Mapping, Sequence
from hashlib import sha256
from sqlite3 import Connection
from typing import NamedTuple

from html2xml.model.table import Value
from html2xml.source.load import Loaded
from html2xml.version import __version__
from html2xml.warehouse import revisions
from html2xml.warehouse.catalog import Collection, insert
from html2xml.warehouse.column_changes import column_warnings
from html2xml.warehouse.following import headings_of
from html2xml.warehouse.format import PATH_SEPARATOR, READER, folded, to_json
from html2xml.warehouse.outcome import Outcome
from html2xml.warehouse.records import Harvest, HarvestedRow, Heading, Record
from html2xml.warehouse.request import Settings, flags_of
from html2xml.warehouse.rereading import EarlierPages, Reread
from html2xml.warehouse.sources import stored_source
from html2xml.warehouse.times import Date, now
from html2xml.warehouse.views import update_views

_READ_DIFFERENTLY = (
    "an earlier release read unchanged values of this page differently, and its reading is kept;"
    " `warehouse add --revise` stores the new one"
)


class Capture(NamedTuple):
    """One fetch of a page, read and ready to store."""

    page: Loaded
    settings: Settings
    harvest: Harvest
    fetched_at: str
    at: Date | None
    """From `--at`."""
    reread: Reread | None
    """Reads a stored page as this one was read. Without it, stored digests are final."""


class _Placed(NamedTuple):
    record: Record
    record_id: int
    revision_id: int | None
    """The stored revision that says the same, if there is one."""


def integrate(db: Connection, source_id: int, capture: Capture) -> Outcome:
    return _Integration(db, source_id, capture).run()


class _Integration:
    def __init__(self, db: Connection, source_id: int, capture: Capture) -> None:
        self._db, self._source_id, self._capture = db, source_id, capture
        self._date = capture.at or Date(capture.fetched_at, capture.fetched_at)
        self._at = self._date.iso or capture.fetched_at
        # Not the time of the fetch: a writer that fetched later may have had the lock first.
        self._horizon = self._at if capture.at else max(now(), self._at)
        self._collections: dict[str, Collection] = {}
        self._rivals: dict[tuple[int, bool], Record] = {}
        self._warnings: dict[str, str] = {}
        self._flags = flags_of(capture.settings)
        self._earlier = EarlierPages(db, source_id, capture.page, self._flags, capture.reread)

    def run(self) -> Outcome:
        name, harvest = self._capture.page.name, self._capture.harvest
        is_dated = self._capture.settings.date is not None
        latest, digest = self._latest_snapshot()
        if digest == harvest.digest and not is_dated:
            return Outcome(name)
        if latest and digest != harvest.digest and self._earlier.give(latest, harvest):
            return Outcome(name, warnings=[_READ_DIFFERENTLY])
        self._open_collections()
        placed = [self._place(record) for record in harvest.records]
        new = [each.record for each in placed if each.revision_id is None]
        if is_dated and not new:
            return Outcome(name, warnings=list(self._warnings.values()))
        counts = _count_values(harvest.records), _count_values(new)
        snapshot = self._add_snapshot(counts)
        self._add_revisions(snapshot, placed)
        self._count_types(new)
        self._warn_of_rivals()
        view_warnings = update_views(self._db, list(self._collections.values()))
        changed = column_warnings(self._db, snapshot, self._named_columns(harvest.records))
        warnings = [*changed, *self._warnings.values(), *view_warnings]
        return Outcome(name, snapshot, counts[1], warnings)

    def _latest_snapshot(self) -> tuple[int | None, bytes | None]:
        row = self._db.execute(
            "SELECT id, digest FROM html2xml_snapshot WHERE source_id = ? AND at <= ?"
            " ORDER BY at DESC, id DESC LIMIT 1",
            (self._source_id, self._horizon),
        ).fetchone()
        return row or (None, None)

    def _open_collections(self) -> None:
        settings = self._capture.settings
        identity = to_json({"keys": settings.keys, "date": settings.date})
        for origin in self._capture.harvest.tables:
            if origin.collection in self._collections:
                continue
            collection = Collection(self._db, origin, identity)
            self._collections[origin.collection] = collection
            if folded(collection.identity) != folded(identity):
                self._warnings["identity"] = (
                    f"{collection.name!r} was started with another --key or --date,"
                    " so these records may not line up with its others"
                )

    def _place(self, record: Record) -> _Placed:
        date = record.date or self._date
        key_id, first_source = self._collections[record.collection].key(record.key, self._source_id)
        stored = revisions.record_for(self._db, key_id, date)
        if date.iso and date.iso != stored.date.iso:
            self._reread_date(stored, date.iso)
        if first_source != self._source_id:
            self._rivals.setdefault((first_source, False), record)
        if not stored.is_new:
            revision = revisions.revision_in_force(self._db, stored.id, self._horizon)
            if revision and revision.digest == record.digest:
                return _Placed(record, stored.id, revision.id)
            if revision and self._earlier.give_record(revision, record):
                self._warnings["reading"] = _READ_DIFFERENTLY
                return _Placed(record, stored.id, revision.id)
            if revision and revision.source_id != self._source_id:
                self._rivals.setdefault((revision.source_id, True), record)
        return _Placed(record, stored.id, None)

    def _reread_date(self, stored: revisions.StoredRecord, iso: str) -> None:
        """Without `--locale` the new reading may be a guess, and the stored one may not be."""
        text, stored_iso = stored.date
        if stored_iso is None or self._capture.settings.options.locale:
            revisions.correct_date(self._db, stored.id, iso)
            self._warnings["date"] = f"the date {text!r} is now read as {iso}"
        else:
            self._warnings["date"] = (
                f"the date {text!r} stays {stored_iso}, though this page suggests {iso};"
                " add it with --locale to settle that"
            )

    def _add_snapshot(self, counts: tuple[int, int]) -> int:
        page, harvest, fetched_at = (
            self._capture.page,
            self._capture.harvest,
            self._capture.fetched_at,
        )
        source = self._source_id, _page_id(self._db, page.data), self._at, fetched_at
        reading = page.url, page.content_type, self._flags, __version__, READER, harvest.digest
        snapshot = insert(
            self._db,
            "html2xml_snapshot (source_id, page_id, at, fetched_at, url, content_type, flags,"
            " release, reader, digest, value_count, new_value_count)",
            (*source, *reading, *counts),
        )
        for table, collection, *_ in harvest.tables:
            notes = to_json([note._asdict() for note in table.notes])
            place = snapshot, table.number, self._collections[collection].id
            row = *place, table.title, to_json(headings_of(table)), notes
            insert(self._db, "html2xml_snapshot_table", row)
        return snapshot

    def _add_revisions(self, snapshot: int, placed: Sequence[_Placed]) -> None:
        columns = {
            table.number: list(map(self._collections[collection].column, headings))
            for table, collection, headings, *_ in self._capture.harvest.tables
        }
        members = []
        for record, record_id, revision in placed:
            if revision is None:
                revision = revisions.add_revision(
                    self._db, record_id, snapshot, self._at, record.digest
                )
                for n, line in enumerate(record.lines, 1):
                    revisions.add_row(
                        self._db, revision, n, line, columns[line.origin.table.number]
                    )
            members.append((snapshot, revision))
        self._db.executemany("INSERT OR IGNORE INTO html2xml_member VALUES (?, ?)", members)

    def _count_types(self, records: Sequence[Record]) -> None:
        for (name, heading), values in _by_column(records).items():
            collection = self._collections[name]
            for topic, warning in collection.count(collection.column(heading), values).items():
                self._warnings.setdefault(topic, warning)

    def _named_columns(self, records: Sequence[Record]) -> dict[str, dict[str, list[Value]]]:
        columns: dict[str, dict[str, list[Value]]] = {}
        for (name, heading), values in _by_column(records).items():
            columns.setdefault(name, {})[self._collections[name].column(heading).sql_name] = values
        return columns

    def _warn_of_rivals(self) -> None:
        """Two sources that give one key may well be speaking of two things."""
        template = stored_source(self._db, self._source_id).template
        for (number, replaced), record in self._rivals.items():
            rival, key = stored_source(self._db, number), PATH_SEPARATOR.join(record.key)
            if template and rival.template == template:
                self._warnings["rival"] = (
                    f"{rival.location} has the key {key!r} too, so their values mix;"
                    f" --key '{{{self._capture.settings.parameters[0][0]}}}' keeps them apart"
                )
            elif replaced:
                date = (record.date or self._date).text
                self._warnings.setdefault(
                    "rival", f"revises what {rival.location} said of {key!r} on {date}"
                )


def _count_values(records: Sequence[Record]) -> int:
    return sum(len(line.values) - line.values.count(None) for r in records for line in r.lines)


def _by_column(records: Sequence[Record]) -> Mapping[tuple[str, Heading], list[Value]]:
    lines_by_table: dict[int, list[HarvestedRow]] = {}
    for record in records:
        for line in record.lines:
            lines_by_table.setdefault(line.origin.table.number, []).append(line)
    columns: dict[tuple[str, Heading], list[Value]] = {}
    for lines in lines_by_table.values():
        origin = lines[0].origin
        for n, heading in enumerate(origin.headings):
            values = columns.setdefault((origin.collection, heading), [])
            values += [value for line in lines if (value := line.values[n])]
    return columns


def _page_id(db: Connection, data: bytes) -> int:
    digest = sha256(data).hexdigest()
    if row := db.execute("SELECT id FROM html2xml_page WHERE sha256 = ?", (digest,)).fetchone():
        return int(row[0])
    return insert(db, "html2xml_page (sha256, gzip)", (digest, gzip.compress(data, 6, mtime=0)))
