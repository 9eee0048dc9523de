"""What a rule says about a part of a table, and how much it weighs."""

from collections.abc import Sequence
from enum import IntEnum
from itertools import groupby
from typing import Literal, NamedTuple

MOST_RUNS_NAMED = 6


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
    """Such as `layout` for a table, `header`, `total` or `parent` for a row, `row-header` for a
    column, or what else was decided about one of them: `title`, `scale`, `period`."""
    tier: Tier
    reason: str
    rule: str = ""
    won: bool = True
    """The resolver went with it."""


def numbered(part: str, numbers: Sequence[int]) -> str:
    """`rows 1-3, 7`, from rising numbers."""
    groups = groupby(enumerate(numbers), key=lambda pair: pair[1] - pair[0])
    runs = [[number for _, number in group] for _, group in groups]
    named = [f"{run[0]}-{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs]
    rest = sum(map(len, runs[MOST_RUNS_NAMED:]))
    listed = ", ".join(named[:MOST_RUNS_NAMED]) + (f" and {rest} more" if rest else "")
    return f"{part}s {listed}" if len(numbers) > 1 else f"{part} {listed}"
