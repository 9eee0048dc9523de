"""One line of the manifest: what became of one input."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from html2xml.batch.inputs import Input

Status = Literal["ok", "no-table", "failed", "timeout", "crashed", "unfinished"]

SETTLED = ("ok", "no-table")
"""The same input and settings would give the same again. Any other status is retried."""


class Record(NamedTuple):
    """A stored format: fields may be added, with defaults, but never renamed or removed."""

    input: str
    status: Status
    outputs: Mapping[str, int] = {}
    """The size of each file of the result, by its path below the outputs' folder."""
    tables: int | None = None
    records: Mapping[str, int] | None = None
    """With `--sec`, the counts of items, people and pay rows."""
    warnings: Sequence[str] = ()
    error: str | None = None
    seconds: float = 0.0
    stale: Sequence[str] = ()
    """Files of an earlier run, which this one failed to replace."""
    size: int = 0
    stamp: str = ""
    sha256: str | None = None
    settings: str = ""

    @property
    def is_in_doubt(self) -> bool:
        """It has a result and an error too, as only `--strict` gives."""
        return self.status == "ok" and self.error is not None

    @property
    def files(self) -> list[str]:
        return [*self.outputs, *self.stale]


def failure(item: Input, status: Status, error: str, seconds: float = 0.0) -> Record:
    return Record(
        item.path, status, error=error, seconds=round(seconds, 3), size=item.size, stamp=item.stamp
    )
