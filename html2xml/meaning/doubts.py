"""Doubts that remain when the checks have chosen what they can, and the warning about them."""

from collections.abc import Collection
from dataclasses import replace
from decimal import Decimal
from itertools import chain, compress, count
from operator import attrgetter

from html2xml.model.phrases import counted
from html2xml.model.sums import amount_of, checked_columns, rounding
from html2xml.model.table import Doubt, Row, Table

REMEDIES: dict[Doubt, str] = {
    "scale": "may have another scale; to state it, pass --scale N",
    "sign": "may have the other sign; check the page, or pass --locale",
    "digits": "may have other digits; pass --locale, or --ignore SELECTOR for text that has fused",
    "sum": "may be misread: the rows above do not add up to it",
}


def with_sum_doubts(table: Table) -> Table:
    """For each total that adds up in all its other columns, and not in one."""
    doubted = {}
    for index in compress(count(), map(attrgetter("addends"), table.rows)):
        row = table.rows[index]
        verdicts = checked_columns(table, row)
        failing = [column for column, holds in verdicts.items() if not holds]
        is_alone = len(failing) == 1 < len(verdicts) and _is_like_the_others(table, index, verdicts)
        if is_alone and not _may_be_truncated(table, row, failing[0]):
            values = list(row.values)
            if total := values[failing[0]]:
                values[failing[0]] = total._replace(doubts=(*total.doubts, "sum"))
            doubted[index] = row._replace(values=values)
    if not doubted:
        return table
    return replace(table, rows=[doubted.get(index, row) for index, row in enumerate(table.rows)])


def _may_be_truncated(table: Table, total: Row, column: int) -> bool:
    """Japanese reports cut digits off, so that a figure may lack nearly one whole unit."""
    terms = [(total, -1), *((table.rows[row], sign) for row, sign in total.addends)]
    figures = [sign * x for row, sign in terms if (x := amount_of(row.values[column])) is not None]
    return abs(sum(figures, Decimal(0))) < 2 * sum(map(rounding, figures[1:]), Decimal(0))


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
    """A guess at the decimal mark has its own warning already."""
    values = filter(None, chain.from_iterable(map(attrgetter("values"), table.rows)))
    doubted = list(filter(attrgetter("doubts"), values))
    parts = [
        f"{counted(len(some), 'value')}, such as {some[0].text!r}, {remedy}"
        for doubt, remedy in REMEDIES.items()
        if (some := [value for value in doubted if doubt in value.doubts])
        if not any(f"{some[0].text!r} was read" in warning for warning in table.warnings)
    ]
    return (". ".join(parts),) if parts else ()
