"""What a rule says about a part of a table, and how much it weighs."""

from enum import IntEnum
from typing import Literal, NamedTuple


class Tier(IntEnum):
    """Where rules disagree, the higher tier wins."""

    DEFAULT = 0
    STYLE = 1
    CONTENT = 2
    SPANS = 3
    MARKUP = 4
    USER = 5


class Target(NamedTuple):
    """The table, or one row or column of its source grid, counted from 1."""

    part: Literal["table", "row", "column"]
    number: int = 0
    table: int = 0
    """The number of the table, if that is one which `--join` put under the first."""

    def __str__(self) -> str:
        if not self.number:
            return f"table {self.table}" if self.table else self.part
        return f"{self.part} {self.number}" + (f" of table {self.table}" if self.table else "")


class Evidence(NamedTuple):
    """One rule's claim that a target has a role."""

    target: Target
    role: str
    """For a table `data` or `layout`. For a row `title`, `header`, `section`, `data`, `total`,
    `note` or `spacer`. For a column `row-header`, `data`, `spacer` or `piece`."""
    tier: Tier
    reason: str
    rule: str = ""
    won: bool = True
    """The resolver went with it."""
