"""Paths as nesting: which rows lie inside which, and which columns share a heading.

Neighbouring paths share a prefix where their labels are equal, but two rows, or two columns,
never become one:

    A > x                A          the row `A` comes after its sub-rows, as in a roll-forward,
    A > y                  x        and takes the place that they opened for it
    A           ->         y
    B                    B
    B                    B
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from html2xml.model.table import Column, Row

UNLABELLED = "Row"


@dataclass(slots=True, eq=False, repr=False)
class Branch:
    """One label of the row paths. It has no row of its own if it only heads others."""

    label: str
    row: Row | None = None
    children: list["Branch"] = field(default_factory=list)
    row_is_last: bool = False
    """Its own row came after a sub-row."""


class Group(NamedTuple):
    """A heading over a run of columns."""

    first_column: int
    level: int


def outline(rows: Sequence[Row]) -> list[Branch]:
    """The outermost branches. A row with no label is a branch with an empty one."""
    trail = [Branch("")]
    for row in rows:
        path = row.path if any(row.labels) or (row.section and row.path) else (*row.path, "")
        if len(path) == 1 and len(trail) == 2 and trail[1].row:  # The next row of a flat table.
            trail[1] = Branch(path[0], row, [])
            trail[0].children.append(trail[1])
            continue
        shared = shared_length([branch.label for branch in trail[1:]], path)
        if shared == len(path) and (trail[shared].row or row.section):
            shared -= 1
        del trail[shared + 1 :]
        for label in path[shared:]:
            trail.append(Branch(label))
            trail[-2].children.append(trail[-1])
        trail[-1].row = row
        trail[-1].row_is_last = bool(trail[-1].children)
    return trail[0].children


def walk(branches: Sequence[Branch]) -> Iterator[tuple[Branch, int, bool]]:
    """Each branch and its depth, with True before its children and False after them.

    A branch without children comes once, with True. There is no recursion, so no limit on depth.
    """
    pending = [(branch, 0, True) for branch in reversed(branches)]
    while pending:
        yield (step := pending.pop())
        branch, depth, entering = step
        if entering and branch.children:
            pending.append((branch, depth, False))
            pending += [(child, depth + 1, True) for child in reversed(branch.children)]


def column_groups(columns: Sequence[Column]) -> list[tuple[Group, ...]]:
    """For each column, the group of each label in its path but the last, which is its own."""
    groups: list[tuple[Group, ...]] = []
    for index, column in enumerate(columns):
        above = groups[-1] if groups else ()
        shared = shared_length(columns[index - 1].path[: len(above)], column.path[:-1])
        opened = (Group(index, level) for level in range(shared, len(column.path) - 1))
        groups.append((*above[:shared], *opened))
    return groups


def shared_length(one: Sequence[object], other: Sequence[object]) -> int:
    """How many leading items are equal."""
    for length, (mine, theirs) in enumerate(zip(one, other, strict=False)):
        if mine != theirs:
            return length
    return min(len(one), len(other))
