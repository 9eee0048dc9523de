"""Warnings where the evidence was weak, each naming the flag that settles the matter."""

from collections.abc import Iterator
from dataclasses import replace

from html2xml.model.evidence import Tier
from html2xml.model.table import Row, Table

_HEADLESS = frozenset({"like-the-body", "coded-label", "reads-like-the-body", "repeated-below"})


def with_warnings(table: Table) -> Table:
    return replace(table, warnings=(*table.warnings, *_warnings(table)))


def _warnings(table: Table) -> Iterator[str]:
    won = {claim.rule: claim for claim in table.evidence if claim.won}
    if (claim := won.get("first-row")) and claim.tier is Tier.DEFAULT:
        yield (
            f"nothing marks a header, so {claim.target} was taken as one;"
            " if that is wrong, pass --header-rows N"
        )
    if not _HEADLESS.isdisjoint(won) and len(table.columns) > 1 and not table.continues:
        yield "no row looks like a header; to name one, pass --header-rows N"
    elif path := _shared_column_path(table):
        yield f"two columns have the path {path}; if a header row was missed, pass --header-rows N"
    if path := _shared_row_path(table):
        yield f"two rows have the path {path}; to add columns to it, pass --row-headers N"


def _shown(path: tuple[str, ...]) -> str:
    return repr(" > ".join(path)) if path else "of no label"


def _shared_column_path(table: Table) -> str | None:
    seen: dict[tuple[str, ...], int] = {}
    for index, column in enumerate(table.columns):
        other = seen.setdefault(column.path, index)
        if other != index and any(row.values[index] and row.values[other] for row in table.rows):
            return _shown(column.path)
    return None


def _shared_row_path(table: Table) -> str | None:
    if not table.label_headings or len({row.path for row in table.rows}) == len(table.rows):
        return None
    seen: dict[tuple[str, ...], Row] = {}
    for row in table.rows:
        other = seen.setdefault(row.path, row)
        if other is not row and any(a and b for a, b in zip(row.values, other.values, strict=True)):
            return _shown(row.path)
    return None
