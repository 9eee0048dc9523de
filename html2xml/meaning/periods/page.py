"""Gives every value of a page its period: that of its inline XBRL tag, else the printed one."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import repeat

from html2xml.meaning import SAMPLE_ROWS
from html2xml.meaning.periods.hints import labels_of, may_name_a_year
from html2xml.model.evidence import Evidence, Target, Tier
from html2xml.model.grid import Page
from html2xml.model.options import ReadOptions
from html2xml.model.table import Period, Table, Value

_PERIOD = Value._fields.index("period")
_TAGGED = Evidence(
    Target("table"), "period", Tier.MARKUP, "inline XBRL tags give periods", "period-in-tags"
)


def with_periods(page: Page, tables: dict[int, Table], options: ReadOptions) -> dict[int, Table]:
    dated = dict(tables)
    labels = {n: labels_of(table) for n, table in tables.items() if table.rows and table.columns}
    candidates: dict[int, Table] = {}
    for number, text in labels.items():
        table = tables[number]
        if table.continues in candidates or may_name_a_year(table, text):
            candidates[number] = table
        elif _has_tags(table):
            dated[number] = _dated(table, repeat([None] * len(table.columns)), ())
    if candidates:
        from html2xml.meaning.periods.printed import printed_periods  # Most small pages need none.

        joined = "\n".join(labels[number] for number in candidates)
        for number, found in printed_periods(page, list(candidates.values()), joined, options):
            dated[number] = _dated(tables[number], *found)
    return dated


def _has_tags(table: Table) -> bool:
    return any(value and value.tag for row in table.rows[:SAMPLE_ROWS] for value in row.values)


def _dated(
    table: Table, by_row: Iterable[Iterable[Period | None]], evidence: Iterable[Evidence]
) -> Table:
    has_tags = _has_tags(table)
    rows = [
        row._replace(values=list(map(_with_period, row.values, periods)))
        if has_tags or any(periods)
        else row
        for row, periods in zip(table.rows, by_row, strict=False)
    ]
    return replace(table, rows=rows, evidence=[*table.evidence, *[_TAGGED] * has_tags, *evidence])


def _with_period(value: Value | None, printed: Period | None) -> Value | None:
    """A tag whose context is missing or impossible leaves the period unknown."""
    if value is None:
        return None
    tag = value.tag
    fields = list(value)  # Several times as fast as `_replace`.
    fields[_PERIOD] = (Period(tag.start, tag.end) if tag.end else None) if tag else printed
    return tuple.__new__(Value, fields)
