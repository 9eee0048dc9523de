"""The format `sqlite`: an ordinary table for each table, beside those that the file already has."""

import os
import sqlite3
from collections.abc import Callable, Iterable
from contextlib import closing, suppress
from pathlib import Path
from shutil import copyfileobj
from tempfile import TemporaryDirectory

from html2xml.model.errors import LimitError, OutputError
from html2xml.model.table import Table
from html2xml.output.files import refuse_overwriting
from html2xml.output.request import WriteRequest
from html2xml.output.size import binary_result
from html2xml.output.table_names import sql_name
from html2xml.output.unique_names import UniqueNames
from html2xml.output.wide_results import wide_results
from html2xml.output.wide_storage import Kind, storage_of
from html2xml.output.wide_table import WideTable

_SIGNATURE = "/* Written by html2xml, which may replace it. */"
"""SQLite keeps it with the table's definition."""
_LOCK_TIMEOUT = 120.0
_LONGEST_NAME = 200
_COLUMNS: dict[Kind, tuple[str, Callable[[str], object]]] = {
    "integer": ("INTEGER", int),
    "float": ("REAL", float),
    "decimal": ("TEXT", str),  # In a column of numbers SQLite would round it.
    "date": ("DATE", str),
    "timestamp": ("TIMESTAMP", str),
    "boolean": ("BOOLEAN", "true".__eq__),
    "text": ("TEXT", str),
}
_REMEDIES = {
    sqlite3.SQLITE_NOTADB: "name a new file or an SQLite one",
    sqlite3.SQLITE_BUSY: "another program is writing to it, so try again later",
    sqlite3.SQLITE_CANTOPEN: "name a file in a folder that exists and that you may write in",
    sqlite3.SQLITE_FULL: "the disk is full, so free some space or write elsewhere",
}


def write(request: WriteRequest) -> list[str]:
    if request.path:
        return _update(request.path, request)
    with TemporaryDirectory() as folder, binary_result(request) as file:
        warnings = _update(path := Path(folder, "tables.sqlite"), request)
        with path.open("rb") as whole:
            copyfileobj(whole, file)
    return warnings


def _update(path: Path, request: WriteRequest) -> list[str]:
    """In one transaction, so that the file has all the new tables or stays as it was."""
    warnings: list[str] = []
    is_new = not os.path.lexists(path)
    try:
        if path.is_file() and path.stat().st_size == 1:  # SQLite takes it for an empty database.
            raise OutputError("it is not a database", _REMEDIES[sqlite3.SQLITE_NOTADB], str(path))
        with closing(sqlite3.connect(path.absolute(), _LOCK_TIMEOUT, isolation_level=None)) as db:
            db.execute("BEGIN IMMEDIATE")
            _write_tables(db, wide_results(request, warnings), request, warnings)
            refuse_overwriting(path)
            db.commit()
    except sqlite3.Error as error:
        remedy = _REMEDIES.get(getattr(error, "sqlite_errorcode", 0), "write to another file")
        raise OutputError(f"cannot write: {error}", remedy, str(path)) from error
    finally:
        with suppress(OSError):
            if is_new and not path.stat().st_size:
                path.unlink()
    return warnings


def _write_tables(
    db: sqlite3.Connection,
    results: Iterable[tuple[Table, WideTable]],
    request: WriteRequest,
    warnings: list[str],
) -> None:
    query = "SELECT name FROM sqlite_master WHERE NOT instr(coalesce(sql, ''), ?)"
    others = {name.casefold() for (name,) in db.execute(query, [_SIGNATURE])}
    names = UniqueNames(_LONGEST_NAME, taken=others)
    for table, wide in results:
        if len(wide.columns) > (most := db.getlimit(sqlite3.SQLITE_LIMIT_COLUMN)):
            cause = f"a table has {len(wide.columns):,} columns, and SQLite holds {most:,}"
            raise LimitError(cause, "write CSV or Parquet instead", table.source)
        wanted = sql_name(table, request.contents.several_inputs).replace("\0", " ")
        name = names.take("_" * wanted.lower().startswith("sqlite_") + wanted)
        if wanted.casefold() in others:
            text = f"{wanted!r} was not written by html2xml and is kept; the new table is {name!r}"
            warnings.append(f"{request.path}: {text}")
        _replace(db, _quoted(name), wide)


def _replace(db: sqlite3.Connection, name: str, wide: WideTable) -> None:
    types, readers = zip(*(_COLUMNS[storage.kind] for storage in storage_of(wide)), strict=True)
    columns = (f"{_quoted(c.name)} {type}" for c, type in zip(wide.columns, types, strict=True))
    db.execute(f"DROP TABLE IF EXISTS {name}")
    db.execute(f"CREATE TABLE {name} ({_SIGNATURE} {', '.join(columns)})")
    insert = f"INSERT INTO {name} VALUES ({', '.join('?' * len(types))})"
    for batch in wide.batches():
        typed = [
            [plain and read(plain) for plain in values]
            for read, values in zip(readers, batch.values, strict=True)
        ]
        db.executemany(insert, zip(*typed, strict=True))


def _quoted(name: str) -> str:
    return '"' + name.replace("\0", " ").replace('"', '""') + '"'
