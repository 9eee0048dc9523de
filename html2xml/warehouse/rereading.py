"""Telling a page that has changed from one that this release merely reads better.

Digests are of values as they were read. So where one differs from that of an earlier release,
the page which that release stored is read again, in the same way as the new page.
"""

from collections.abc import Callable
from functools import cache
from sqlite3 import Connection
from typing import NamedTuple

from html2xml.model.errors import InputError
from html2xml.source.load import Loaded
from html2xml.warehouse.format import READER
from html2xml.warehouse.records import Harvest, Record, RecordIdentity
from html2xml.warehouse.revisions import Revision
from html2xml.warehouse.snapshots import page_of

Reread = Callable[[Loaded], Harvest]


class _Digests(NamedTuple):
    whole: bytes | None = None
    records: dict[RecordIdentity, bytes] = {}  # noqa: RUF012 (never changed)


def stored_page(db: Connection, snapshot: int, like: Loaded) -> Loaded:
    """In the place of `like`, so that the stylesheets saved beside that one are found."""
    query = "SELECT content_type, url FROM html2xml_snapshot WHERE id = ?"
    content_type, url = db.execute(query, (snapshot,)).fetchone()
    return like._replace(data=page_of(db, snapshot), content_type=content_type, url=url)


class EarlierPages:
    """Those that an earlier release stored under the same flags as the new `page`."""

    def __init__(
        self, db: Connection, source_id: int, page: Loaded, flags: str, read: Reread | None
    ) -> None:
        self._db, self._page, self._flags, self._read = db, page, flags, read
        self._digests = cache(self._digests_anew)
        (self._last,) = db.execute(
            "SELECT max(id) FROM html2xml_snapshot WHERE source_id = ? AND reader IS NOT ?",
            (source_id, READER),
        ).fetchone()

    def give(self, snapshot: int, harvest: Harvest) -> bool:
        """The snapshot's page now gives these same values."""
        return self._digests(snapshot).whole == harvest.digest

    def give_record(self, revision: Revision, record: Record) -> bool:
        """The page that the revision was read from now gives this same record."""
        # A page that gains a row a day holds the revisions of many snapshots. One reading will do.
        query = "SELECT 1 FROM html2xml_member WHERE snapshot_id = ? AND revision_id = ?"
        is_in_last = self._db.execute(query, (self._last, revision.id)).fetchone()
        snapshot = self._last if is_in_last else revision.snapshot_id
        return self._digests(snapshot).records.get(record.identity) == record.digest

    def _digests_anew(self, snapshot: int) -> _Digests:
        query = "SELECT reader, flags FROM html2xml_snapshot WHERE id = ?"
        reader, flags = self._db.execute(query, (snapshot,)).fetchone()
        if not self._read or reader == READER or flags != self._flags:
            return _Digests()
        try:
            harvest = self._read(stored_page(self._db, snapshot, self._page))
        except InputError:
            return _Digests()
        return _Digests(harvest.digest, {each.identity: each.digest for each in harvest.records})
