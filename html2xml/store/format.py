"""What a file holds, and how an older file is brought up to date.

A file holds one format. A warehouse names its views after users' data, so no table name would
be safe beside them; and the header has room for one application id and one version.
"""

import sqlite3
from collections.abc import Callable, Iterator, Sequence
from enum import Enum
from typing import NamedTuple

from html2xml.model.errors import StoreError

Migration = str | Callable[[sqlite3.Connection], None]
"""An SQL script, or a function that does not commit."""


class Kind(Enum):
    """The value is the file's `PRAGMA application_id`."""

    WAREHOUSE = int.from_bytes(b"H2XW")
    FILINGS = int.from_bytes(b"H2XF")


_DESCRIPTIONS = {Kind.WAREHOUSE.value: "warehouse", Kind.FILINGS.value: "database of filings"}


class Format(NamedTuple):
    """Migration n takes a file from version n - 1 to n. Once released, it never changes."""

    kind: Kind
    migrations: Sequence[Migration]

    @property
    def version(self) -> int:
        return len(self.migrations)

    @property
    def description(self) -> str:
        return _DESCRIPTIONS[self.kind.value]

    def version_of(self, connection: sqlite3.Connection, source: str) -> int:
        """The file's version, 0 if it is blank. Refuses a file that this release cannot use."""
        # One statement, so that all three are from one state of the file.
        application, version, has_tables = connection.execute(
            "SELECT application_id, user_version, EXISTS (SELECT 1 FROM sqlite_master)"
            " FROM pragma_application_id, pragma_user_version"
        ).fetchone()
        if not (application or version or has_tables):
            return 0
        if application != self.kind.value or version < 1:
            raise self.refusal(source, application)
        if version > self.version:
            raise StoreError(
                f"written by a newer html2xml (format {version}; this one reads {self.version})",
                "upgrade html2xml",
                source,
            )
        return int(version)

    def refusal(self, source: str, application: int = 0) -> StoreError:
        cause = f"not an html2xml {self.description}"
        if application != self.kind.value and application in _DESCRIPTIONS:
            cause += f" but a {_DESCRIPTIONS[application]}"
        return StoreError(cause, "name another file", source)

    def migrate(self, connection: sqlite3.Connection, source: str) -> None:
        """Run inside a write transaction: another process may have migrated the file by now."""
        for migration in self.migrations[self.version_of(connection, source) :]:
            if callable(migration):
                migration(connection)
            else:
                for statement in _statements(migration):
                    connection.execute(statement)
        connection.execute(f"PRAGMA application_id = {self.kind.value}")
        connection.execute(f"PRAGMA user_version = {self.version}")


def _statements(script: str) -> Iterator[str]:
    """`executescript` would commit, and a migration is all or nothing."""
    statement = ""
    for piece in script.split(";"):
        statement += piece + ";"
        if sqlite3.complete_statement(statement):
            yield statement
            statement = ""
    yield statement
