"""The stored sources: what `refresh` reads, and how it went the last time."""

from sqlite3 import Connection
from typing import NamedTuple

from html2xml.model.errors import InputError
from html2xml.source.http_url import without_credentials
from html2xml.warehouse.format import READER
from html2xml.warehouse.request import Request, Settings


class Source(NamedTuple):
    """A row of `html2xml_source`, but for its id."""

    location: str
    selection: str
    template: str | None
    flags: str
    tables: str
    digest: bytes
    url: str | None
    etag: str | None
    last_modified: str | None
    refresh: bool
    checked_at: str
    error: str | None = None
    reader: str | None = READER


_FIELDS = ", ".join(Source._fields)
_REPLACEMENTS = ", ".join(f"{field} = excluded.{field}" for field in Source._fields)


def save_source(db: Connection, source: Source) -> int:
    db.execute(
        f"INSERT INTO html2xml_source ({_FIELDS}) VALUES ({', '.join('?' * len(source))})"
        f" ON CONFLICT (location, selection) DO UPDATE SET {_REPLACEMENTS}",
        source,
    )
    query = "SELECT id FROM html2xml_source WHERE location = ? AND selection = ?"
    return int(db.execute(query, (source.location, source.selection)).fetchone()[0])


def stored_source(db: Connection, number: int) -> Source:
    query = f"SELECT {_FIELDS} FROM html2xml_source WHERE id = ?"
    return Source(*db.execute(query, (number,)).fetchone())


def refreshed_sources(db: Connection) -> list[int]:
    return [n for (n,) in db.execute("SELECT id FROM html2xml_source WHERE refresh ORDER BY id")]


def sources_named(db: Connection, name: str) -> list[int]:
    """By the number that `list --sources` shows, or by path or URL."""
    query = "SELECT id FROM html2xml_source WHERE CAST(id AS TEXT) = ? OR location = ? ORDER BY id"
    numbers = [n for (n,) in db.execute(query, (name, Request(name, Settings()).location))]
    if not numbers:
        remedy = "`warehouse list --sources` shows them"
        raise InputError("not a stored source", remedy, without_credentials(name))
    return numbers


def note_check(db: Connection, number: int, time: str, error: str | None) -> None:
    statement = "UPDATE html2xml_source SET checked_at = ?, error = ? WHERE id = ?"
    db.execute(statement, (time, error, number))


def forget(db: Connection, number: int) -> str:
    db.execute("UPDATE html2xml_source SET refresh = 0 WHERE id = ?", (number,))
    return stored_source(db, number).location
