"""Doubts that remain when the checks have chosen what they can, and the warning about them."""

from collections.abc import Collection, Iterator
from itertools import chain
from operator import attrgetter

from html2xml.model.phrases import counted
from html2xml.model.sums import checked_columns
from html2xml.model.table import Doubt, Table

REMEDIES: dict[Doubt, str] = {
    "scale": "may have another scale; to state it, pass --scale N",
    "sign": "may have the other sign; check the page, or pass --locale",
    "digits": "may have other digits; pass --locale, or --ignore SELECTOR for text that has fused",
    "sum": "may be misread: the rows above do not add up to it",
}


def totals_that_fail(table: Table) -> Iterator[tuple[int, int]]:
    """The row and column of each total that adds up in all its other columns, and not in this."""
    for index, row in enumerate(table.rows):
        verdicts = checked_columns(table, row) if row.addends else {}
        failing = [column for column, holds in verdicts.items() if not holds]
        if len(failing) == 1 < len(verdicts) and _is_like_the_others(table, index, verdicts):
            yield index, failing[0]


def _is_like_the_others(table: Table, total: int, columns: Collection[int]) -> bool:
    """A column of averages, or one with figures in rows of its own, is not meant to add up."""
    first = min(total, *(addend.row for addend in table.rows[total].addends))
    last = max(total, *(addend.row for addend in table.rows[total].addends))
    rows = table.rows[max(first - 1, 0) : last + 1]
    forms = {
        tuple(
            (value.unit, value.scale, "." in (value.value or "")) if value.type == "number" else ()
            for row in rows
            if (value := row.values[column])
        )
        for column in columns
    }
    return len(forms) == 1


def warning_about(table: Table) -> tuple[str, ...]:
    values = filter(None, chain.from_iterable(map(attrgetter("values"), table.rows)))
    doubted = list(filter(attrgetter("doubts"), values))
    parts = [
        f"{counted(len(some), 'value')}, such as {some[0].text!r}, {remedy}"
        for doubt, remedy in REMEDIES.items()
        if (some := [value for value in doubted if doubt in value.doubts])
    ]
    return (". ".join(parts),) if parts else ()
