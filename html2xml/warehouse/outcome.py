"""What `add` and `refresh` say of each source."""

from collections.abc import Sequence
from typing import NamedTuple

from html2xml.model.phrases import counted


class Outcome(NamedTuple):
    """What became of one source."""

    source: str
    snapshot: int | None = None
    """None if nothing was stored."""
    new_values: int = 0
    warnings: Sequence[str] = ()
    error: Exception | None = None

    @property
    def summary(self) -> str:
        if self.snapshot is None:
            return "failed" if self.error else "nothing new"
        return f"snapshot {self.snapshot} with {counted(self.new_values, 'new value')}"
