"""The stated limits, each raised by the flag of the same name."""

from typing import NamedTuple

from html2xml.model.errors import LimitError
from html2xml.model.phrases import flag_of

SECONDS_FOR_A_FILE = 600
"""In a batch."""


class Limits(NamedTuple):
    """How much one input may cost."""

    max_input_bytes: int = 500_000_000
    max_depth: int = 20_000
    max_cells: int = 20_000_000
    max_output_bytes: int = 2_000_000_000

    def check(self, limit: str, amount: int, source: str = "") -> None:
        """Refuse `amount` if it is past the limit that has the field name `limit`."""
        allowed = getattr(self, limit)
        if amount > allowed:
            raise LimitError(
                f"past the limit of {allowed:,} {MEASURES[limit]}",
                f"raise it with {flag_of(limit)}",
                source,
            )


MEASURES = {
    "max_input_bytes": "input bytes after decompression",
    "max_depth": "levels of nested blocks",
    "max_cells": "grid cells after spans",
    "max_output_bytes": "output bytes",
}
