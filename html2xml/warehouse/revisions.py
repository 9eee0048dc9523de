"""Records and their revisions: which is in force, and how a new one is written."""

import re
from collections.abc import Sequence
from sqlite3 import Connection
from typing import NamedTuple

from html2xml.model.table import Note, Value
from html2xml.warehouse.catalog import Column, insert
from html2xml.warehouse.content import content_of
from html2xml.warehouse.format import folded, to_json
from html2xml.warehouse.records import HarvestedRow
from html2xml.warehouse.times import Date

_IN_DIGITS = re.compile(r"(\d\d?)\W+(\d\d?)\W+\d*(\d\d)")


class StoredRecord(NamedTuple):
    id: int
    date: Date
    is_new: bool = False


class Revision(NamedTuple):
    id: int
    digest: bytes
    source_id: int
    snapshot_id: int


def record_for(db: Connection, key_id: int, date: Date) -> StoredRecord:
    """The record of this key whose date is spelled the same, or else is the same; or a new one."""
    select = "SELECT id, date_text, date_iso FROM html2xml_record WHERE key_id = ? AND "
    for number, text, iso in db.execute(f"{select} date_folded = ?", (key_id, folded(date.text))):
        if text == date.text:
            return StoredRecord(number, Date(text, iso))
    for number, text, iso in db.execute(f"{select} date_iso = ?", (key_id, date.iso)):
        if not _read_in_two_orders(text, date.text):
            return StoredRecord(number, Date(text, iso))
    number = insert(
        db,
        "html2xml_record (key_id, date_text, date_folded, date_iso)",
        (key_id, date.text, folded(date.text), date.iso),
    )
    return StoredRecord(number, date, is_new=True)


def _read_in_two_orders(one: str, other: str) -> bool:
    """If `01/02/24` and `02/01/24` were read as one day, one guess was wrong: keep them apart."""
    first, second = _IN_DIGITS.fullmatch(one), _IN_DIGITS.fullmatch(other)
    if not (first and second):
        return False
    return list(map(int, first.groups())) != list(map(int, second.groups()))


def correct_date(db: Connection, record_id: int, iso: str) -> None:
    db.execute("UPDATE html2xml_record SET date_iso = ? WHERE id = ?", (iso, record_id))


def revision_in_force(db: Connection, record_id: int, time: str) -> Revision | None:
    """The latest one at that time; or the first, if all are later."""
    select = (
        "SELECT n.id, n.digest, s.source_id, s.id FROM html2xml_revision n"
        " JOIN html2xml_snapshot s ON s.id = n.snapshot_id WHERE n.record_id = ? AND"
    )
    for which in ("n.at <= ? ORDER BY n.at DESC, n.id DESC", "n.at > ? ORDER BY n.at, n.id"):
        if row := db.execute(f"{select} {which} LIMIT 1", (record_id, time)).fetchone():
            return Revision(*row)
    return None


def add_revision(db: Connection, record_id: int, snapshot_id: int, at: str, digest: bytes) -> int:
    """It becomes current unless there is a later one."""
    target = "html2xml_revision (record_id, snapshot_id, at, digest)"
    number = insert(db, target, (record_id, snapshot_id, at, digest))
    db.execute(
        "UPDATE html2xml_record SET revision_id = (SELECT id FROM html2xml_revision"
        " WHERE record_id = :record ORDER BY at DESC, id DESC LIMIT 1) WHERE id = :record",
        {"record": record_id},
    )
    return number


def add_row(
    db: Connection, revision_id: int, occurrence: int, line: HarvestedRow, columns: Sequence[Column]
) -> None:
    row, table = line.row, line.origin.table
    detail = _detail(row.notes, links=row.links) if row.notes or row.links else None
    number = insert(
        db,
        "html2xml_row (revision_id, occurrence, table_number, source_row, total, detail)",
        (revision_id, occurrence, table.number, row.source_row, row.total, detail),
    )
    db.executemany(
        "INSERT INTO html2xml_value VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        [
            (
                number,
                column.id,
                *content_of(v),
                _value_detail(v),
                *(v.period or (None, None)),
                to_json(v.doubts) if v.doubts else None,
            )
            for column, v in zip(columns, line.values, strict=True)
            if v
        ],
    )


def _value_detail(value: Value) -> str | None:
    if not (value.notes or value.links or value.repeated or value.concept or value.parts):
        return None
    parts = [part._asdict() for part in value.parts]
    return _detail(
        value.notes, links=value.links, repeated=value.repeated, concept=value.concept, parts=parts
    )


def _detail(notes: Sequence[Note], **fields: object) -> str:
    fields["notes"] = [note._asdict() for note in notes]
    return to_json({name: value for name, value in fields.items() if value})
