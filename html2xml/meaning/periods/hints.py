"""Tells at little cost whether a table can have periods, and how its page writes dates."""

from collections.abc import Iterable

from html2xml.languages.wording import LONGEST_WORDING, may_say, says
from html2xml.meaning import SAMPLE_ROWS
from html2xml.model.grid import up_to_a_table
from html2xml.model.patterns import regex
from html2xml.model.table import Table

FURTHEST_LINE = 10

_YEAR = regex(
    r"(?<![\d$])(?:1[5-9]|20)\d\d(?!\d)|\d[./-]\d\d?[./-]\d\d|['’‘]\d\d|[\d元] ?[年년]|[１２]\d{3}"
    r"|\b(?:[^\W\d]{2} ?|[^\W\d]{3}-|(?:[^\W\d]\d|\d[^\W\d])[ -]?|\d+ [^\W\d]{3,9} )\d\d(?!\d)"
    r"|\b\d\d[^\W\d]\d\b"
)
"""In full, in a date, or cut short as in `FY23`, `Mar-24`, `1Q24`, `1 May 24` and `24Q1`."""


def labels_of(table: Table) -> str:
    """The texts that may date a table's values, joined."""
    rows = table.rows[:SAMPLE_ROWS]
    dated = period_columns(table)
    texts: Iterable[Iterable[str]] = (
        (text for column in table.columns for text in (*column.path, *column.asides)),
        (text for row in rows for text in row.path),
        (value.text for x in dated for row in rows if row.values and (value := row.values[x])),
        table.setting.own,
    )
    return "\n".join(["\n".join(each) for each in texts])


def may_name_a_year(table: Table, labels: str) -> bool:
    """No period is known without one."""
    if _YEAR.search(labels) or _YEAR.search(table.title):
        return True
    lines = up_to_a_table(table.setting.above)[:FURTHEST_LINE]
    return any(_YEAR.search(line.text[-LONGEST_WORDING:]) for line in lines)


def period_columns(table: Table) -> list[int]:
    """The data columns that are headed "Year", "Date" or the like."""
    headings = {
        x: column.path[0] for x, column in enumerate(table.columns) if len(column.path) == 1
    }
    if not may_say("period_heading", "\n".join(headings.values())):
        return []
    return [x for x, heading in headings.items() if says("period_heading", heading)]
