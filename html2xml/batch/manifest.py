"""`manifest.jsonl`, the only state of a batch.

A run appends a line as each file ends, and the last line about an input counts. When the run ends
the file is rewritten with one line each. In between it is indexed in a temporary database on disk,
so that memory does not grow with the number of files.
"""

import json
import os
import sqlite3
from codecs import BOM_UTF8
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Any

from html2xml.batch.record import Record
from html2xml.model.errors import OutputError
from html2xml.output.files import explaining, replacing

NAME = "manifest.jsonl"
VERSION = 1

_START = b'{"version": '
_TYPES = {"input": str, "status": str, "outputs": dict, "stale": list, "warnings": list}


class Manifest:
    """Open it with `opened`."""

    def __init__(self, path: Path, index: sqlite3.Connection) -> None:
        self.path = path
        self.damaged_lines = 0
        self._index = index
        self._log: IO[bytes] | None = None
        self._is_tidy = path.exists()
        index.execute("CREATE TABLE line (input BLOB PRIMARY KEY, text BLOB, seen DEFAULT 0)")

    def visit(self, path: str) -> Record | None:
        """The input's record, which from now on outlives `forget_absent`."""
        key = os.fsencode(path)
        self._index.execute("UPDATE line SET seen = 1 WHERE input = ?", [key])
        row = self._index.execute("SELECT text FROM line WHERE input = ?", [key]).fetchone()
        return _record(json.loads(row[0])) if row else None

    def add(self, record: Record) -> None:
        text = json.dumps({"version": VERSION, **record._asdict()}).encode()
        self._is_tidy = False
        self._keep(record.input, text)
        with explaining(self.path):
            self._log = self._log or self.path.open("ab")
            self._log.write(text + b"\n")
            self._log.flush()

    def forget_absent(self) -> None:
        """Drop the inputs that were not visited, unless they left results."""
        self._index.create_function("has_files", 1, lambda t: bool(_record(json.loads(t)).files))
        query = "DELETE FROM line WHERE CASE WHEN seen THEN 0 ELSE NOT has_files(text) END"
        if self._index.execute(query).rowcount:
            self._is_tidy = False

    def load(self) -> None:
        if not self.path.exists():
            return
        line, lines = b"\n", 0
        with self.path.open("rb") as file:
            for lines, line in enumerate(file, 1):
                text = line.removeprefix(BOM_UTF8).strip()
                if fields := self._fields(text, lines):
                    self._keep(fields["input"], text)
        [inputs] = self._index.execute("SELECT count(*) FROM line").fetchone()
        # Nothing may be appended to a torn line.
        self._is_tidy = inputs == lines and line.endswith(b"\n")

    def tidy(self) -> None:
        """One line for each input, in order of path."""
        if self._log:
            log, self._log = self._log, None
            with explaining(self.path):
                log.close()
        if not self._is_tidy:
            with replacing(self.path) as file:
                rows = self._index.execute("SELECT text FROM line ORDER BY input")
                file.writelines(text + b"\n" for (text,) in rows)
            self._is_tidy = True

    def _keep(self, path: str, text: bytes) -> None:
        query = "INSERT INTO line (input, text) VALUES (?, ?)"
        query += " ON CONFLICT (input) DO UPDATE SET text = excluded.text"
        self._index.execute(query, [os.fsencode(path), text])

    def _fields(self, line: bytes, number: int) -> dict[str, Any] | None:
        """None for a line that is blank or damaged. Another program's file is refused."""
        try:
            fields = json.loads(line)
        except (ValueError, RecursionError):
            fields = None
        version = fields.get("version") if isinstance(fields, dict) else None
        if isinstance(version, int) and version > VERSION:
            cause = f"it has version {version}, and this release reads up to {VERSION}"
            raise OutputError(cause, "upgrade html2xml, or give -o another folder", str(self.path))
        if version and all(isinstance(fields.get(name), kind) for name, kind in _TYPES.items()):
            return dict(fields)
        is_torn = fields is None and _START.startswith(line.rstrip(b"\0")[: len(_START)])
        if number == 1 and not is_torn:
            remedy = "move it away, or give -o another folder"
            raise OutputError("it is not a manifest of html2xml's", remedy, str(self.path))
        self.damaged_lines += bool(line)
        return None


@contextmanager
def opened(folder: Path, index: sqlite3.Connection) -> Iterator[Manifest]:
    manifest = Manifest(folder / NAME, index)
    manifest.load()
    manifest.tidy()
    try:
        yield manifest
    finally:
        manifest.tidy()


def _record(fields: dict[str, Any]) -> Record:
    return Record(**{name: fields[name] for name in Record._fields if name in fields})
