"""Open one of our SQLite files, and read and write it in transactions.

with Store(path, FORMAT, "create") as store, store.writing() as db:
    db.execute("INSERT ...")
"""

import os
import sqlite3
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager, suppress
from pathlib import Path, PurePath
from typing import Literal, Self

from html2xml.model.errors import StoreError
from html2xml.store.format import Format

Mode = Literal["read", "write", "create"]
"""Only `create` makes a missing file. Every mode migrates an older one."""

LOCK_TIMEOUT = 120.0
"""Seconds to wait for other writers. Each may be storing a million values."""

_REMEDIES = {
    sqlite3.SQLITE_BUSY: "another program is writing to it, so try again later",
    sqlite3.SQLITE_FULL: "free some space; the unfinished change was undone",
    sqlite3.SQLITE_IOERR: "check that the disk is not full; the unfinished change was undone",
    sqlite3.SQLITE_READONLY: "SQLite needs leave to write in the file's folder, even to read",
    sqlite3.SQLITE_CANTOPEN: "check that its folder exists and that you may write there",
    sqlite3.SQLITE_CORRUPT: "restore it from a backup, or try `.recover` in the sqlite3 shell",
    sqlite3.SQLITE_TOOBIG: "SQLite holds at most 1 GB in one field",
}


class Store:
    """An open file. SQLite's errors come out as `StoreError`."""

    def __init__(self, path: str | os.PathLike[str], format: Format, mode: Mode) -> None:
        self.name = os.fspath(path)
        self._format = format
        file = Path(path).absolute()
        if os.path.isdir(file):  # noqa: PTH112 (Path.is_dir raises on a name that is too long)
            raise StoreError("is a folder", "name a database file", self.name)
        if os.path.exists(file):  # noqa: PTH110
            self._refuse_foreign(file)
        elif mode != "create":
            raise StoreError(f"no such {format.description}", "check the path", self.name)
        with self._translating():
            self._connection = sqlite3.connect(
                f"{uri_of(file)}?mode={'rwc' if mode == 'create' else 'rw'}",
                uri=True,
                timeout=LOCK_TIMEOUT,
                isolation_level=None,
            )
            try:
                self._prepare(mode)
            except BaseException:
                self.close()
                raise

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        self._connection.close()

    def reading(self) -> AbstractContextManager[sqlite3.Connection]:
        """Everything read in the block is from one state of the file. Writers do not wait."""
        return self._transaction("BEGIN")

    def writing(self) -> AbstractContextManager[sqlite3.Connection]:
        """Everything written in the block is stored, or none of it."""
        # A plain BEGIN fails at once, without waiting, if another writer gets in first.
        return self._transaction("BEGIN IMMEDIATE")

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[sqlite3.Connection]:
        with self._translating():
            self._connection.execute(begin)
            try:
                yield self._connection
                self._connection.commit()
            finally:
                with suppress(sqlite3.Error):  # Keep the first error; closing rolls back too.
                    self._connection.rollback()

    def _refuse_foreign(self, file: Path) -> None:
        """Look without locks or journals: an ordinary open may change another program's file."""
        # SQLite takes a file of one byte for an empty database, and would overwrite it.
        if not file.is_file() or file.stat().st_size == 1:
            raise self._format.refusal(self.name)
        with (
            suppress(sqlite3.Error),  # Perhaps it is being written. `_prepare` looks again.
            closing(sqlite3.connect(f"{uri_of(file)}?mode=ro&immutable=1", uri=True)) as peek,
        ):
            self._format.version_of(peek, self.name)

    def _prepare(self, mode: Mode) -> None:
        version = self._format.version_of(self._connection, self.name)
        if version == 0 and mode != "create":
            cause = f"is empty, not an html2xml {self._format.description}"
            raise StoreError(cause, "store something in it first", self.name)
        if version < self._format.version:
            try:
                self._migrate()
            except StoreError as error:
                if mode != "read" or _code(error.__cause__) != sqlite3.SQLITE_READONLY:
                    raise
                self._move_to_a_copy()
                self._migrate()
        if mode == "read":
            self._connection.execute("PRAGMA query_only = ON")
        else:
            self._use_write_ahead_log()
            self._connection.execute("PRAGMA foreign_keys = ON")

    def _migrate(self) -> None:
        with self.writing() as connection:
            self._format.migrate(connection, self.name)

    def _move_to_a_copy(self) -> None:
        """An older file that may not be changed is read through a temporary one."""
        with closing(self._connection) as original:
            self._connection = sqlite3.connect("", isolation_level=None)
            original.backup(self._connection)

    def _use_write_ahead_log(self) -> None:
        """This one statement ignores the lock time-out, so it waits here."""
        deadline = time.monotonic() + LOCK_TIMEOUT
        while True:
            try:
                self._connection.execute("PRAGMA journal_mode = WAL").fetchall()
                return
            except sqlite3.OperationalError as error:
                if _code(error) != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                    raise
                time.sleep(0.02)

    @contextmanager
    def _translating(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.Error as error:
            if _code(error) == sqlite3.SQLITE_NOTADB:
                raise self._format.refusal(self.name) from error
            raise StoreError(str(error), _REMEDIES.get(_code(error), ""), self.name) from error


def uri_of(file: PurePath) -> str:
    """SQLite refuses a host, so the server of a Windows share goes into the path."""
    uri = file.as_uri()
    return uri if uri.startswith("file:///") else uri.replace("file://", "file:////", 1)


def _code(error: BaseException | None) -> int:
    """The primary result code; 0 for an error from Python's own module."""
    return int(getattr(error, "sqlite_errorcode", 0)) & 0xFF
