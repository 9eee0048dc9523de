"""Which inputs need work, and the books on what came of it."""

import os
import sqlite3
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from html2xml.batch.inputs import Input, Unlisted, content_digest, walk
from html2xml.batch.job import Job
from html2xml.batch.manifest import Manifest
from html2xml.batch.record import SETTLED, Record
from html2xml.model.errors import InputError

_OVERHEAD = 20_000
"""The bytes that could be converted in the time that any file takes."""


def weight(size: int) -> int:
    """In proportion to the time that a file of this size takes."""
    return size + _OVERHEAD


@dataclass
class Tally:
    """What a batch has to do, and what came of it."""

    to_do: int = 0
    weight: int = 0
    """Of the files to do."""
    ignored: int = 0
    """Files whose names are not those of inputs."""
    in_doubt: int = 0
    """Files, up to date or not, whose result `--strict` finds fault with."""
    unlisted: list[InputError] = field(default_factory=list)
    up_to_date: Counter[str] = field(default_factory=Counter)
    done: Counter[str] = field(default_factory=Counter)
    """By status, like `up_to_date`. The rest are about these files alone."""
    with_warnings: int = 0
    tables: int = 0
    size: int = 0

    @property
    def all_well(self) -> bool:
        return not (self.unlisted or self.in_doubt) and set(self.done + self.up_to_date) <= {"ok"}


class Plan:
    def __init__(self, job: Job, manifest: Manifest, index: sqlite3.Connection) -> None:
        self.tally = Tally()
        self._job, self._manifest, self._index = job, manifest, index
        index.execute("CREATE TABLE to_do (path BLOB, size, stamp)")

    def survey(self) -> None:
        job, tally = self._job, self.tally
        for item in walk(job.inputs, job.outputs, job.request.include):
            if item is None:
                tally.ignored += 1
            elif isinstance(item, Unlisted):
                cause, name = f"cannot list the folder: {item.cause}", job.source(item.path)
                tally.unlisted.append(InputError(cause, "check its permissions", name))
            elif (record := self._manifest.visit(item.path)) and self._still_holds(record, item):
                tally.up_to_date[record.status] += 1
                tally.in_doubt += record.is_in_doubt
            else:
                row = os.fsencode(item.path), item.size, item.stamp
                self._index.execute("INSERT INTO to_do VALUES (?, ?, ?)", row)
                tally.to_do += 1
                tally.weight += weight(item.size)
        self._manifest.forget_absent()

    def hand_out(self) -> Iterator[Input]:
        """The largest first, so that no core is left alone with a long file at the end."""
        for path, size, stamp in self._index.execute("SELECT * FROM to_do ORDER BY size DESC, 1"):
            item = Input(os.fsdecode(path), size, stamp)
            if earlier := self._manifest.visit(item.path):
                # Its files are about to change, and the run may end before the news comes back.
                self._manifest.add(Record(item.path, "unfinished", stale=earlier.files))
            yield item

    def enter(self, record: Record) -> Record:
        """The record as it is stored. A failure leaves the earlier result, as `convert` does."""
        earlier = self._manifest.visit(record.input)
        left = [name for name in earlier.files if name not in record.outputs] if earlier else []
        if record.status not in SETTLED:
            record = record._replace(stale=left)
        elif earlier and any(name.endswith(self._job.suffix) for name in earlier.files):
            self._remove(record.input, left)
        record = record._replace(settings=self._job.settings)
        self._manifest.add(record)
        self.tally.done[record.status] += 1
        self.tally.in_doubt += record.is_in_doubt
        self.tally.with_warnings += bool(record.warnings)
        self.tally.tables += record.tables or 0
        self.tally.size += record.size
        return record

    def _still_holds(self, record: Record, item: Input) -> bool:
        job = self._job
        if record.status not in SETTLED or record.settings != job.settings:
            return False
        if record.size != item.size:
            return False
        if any(_size(job.outputs / name) != size for name, size in record.outputs.items()):
            return False
        if record.stamp == item.stamp:
            return True
        # A copy or a checkout changes the times alone.
        if not record.sha256 or record.sha256 != content_digest(job.inputs / item.path):
            return False
        self._manifest.add(record._replace(stamp=item.stamp))
        return True

    def _remove(self, path: str, names: list[str]) -> None:
        """Only a file named after this input, whatever the manifest says."""
        for name in names:
            if name.startswith(path + ".") and "/" not in name.removeprefix(path):
                with suppress(OSError):
                    (self._job.outputs / name).unlink()


def _size(path: Path) -> int | None:
    try:
        return path.stat().st_size
    except OSError:
        return None
