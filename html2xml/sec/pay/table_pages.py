"""One page of a table of salaries, whether its headings stand in it or on an earlier page."""

from collections.abc import Sequence
from typing import NamedTuple

from html2xml.model.grid import GridCell, Prose
from html2xml.model.patterns import regex
from html2xml.model.table import Row, Table
from html2xml.sec.footnote_marks import unmarked
from html2xml.sec.mapping import PayMapping
from html2xml.sec.pay.columns import ALL_OTHER, PayColumn, read_columns
from html2xml.sec.pay.figures import figures_in, pay_years
from html2xml.sec.pay.titles import is_the_title
from html2xml.sec.pay.years_across import with_years_down
from html2xml.sec.table_text import PlainCell, entries_of, headings_of

MOST_COLUMNS = 40
_SIGN = regex(r"[$ ]*")


class PayPage(NamedTuple):
    table: Table
    columns: Sequence[PayColumn]
    rows: Sequence[Row]
    entries: Sequence[Sequence[PlainCell]]
    is_turned: bool = False
    """Its years are printed across."""


def headed(table: Table, mapping: PayMapping) -> PayPage | None:
    if turned := with_years_down(table, mapping):
        columns = read_columns(turned.headings, turned.entries, mapping)
        return PayPage(table, columns, turned.rows, turned.entries, is_turned=True)
    return _under(headings_of(table), table, mapping)


def under_loose_headings(table: Table, above: Prose | Table, mapping: PayMapping) -> PayPage | None:
    """The headings may be a table of their own, just above."""
    if isinstance(above, Prose) or not above.skipped or not _lacks_headings(table):
        return None
    headings = [(cell.text,) for cell in _only_row(above)]
    return _under(headings, table, mapping) if len(headings) == len(headings_of(table)) else None


def unheaded(table: Table, first: PayPage) -> PayPage | None:
    """A later page that does not repeat the headings."""
    if first.is_turned or not _lacks_headings(table):
        return None
    if len(headings_of(table)) == len(first.columns):
        return PayPage(table, first.columns, table.rows, entries_of(table))
    # A column that is blank on this page is left out, so the others go by their place in the grid.
    labels = len(first.table.label_headings)
    if table.grid.width != first.table.grid.width or len(table.label_headings) != labels:
        return None
    starts = [column.source_column for column in first.table.columns]
    places = [
        min(range(len(starts)), key=lambda x: abs(starts[x] - column.source_column))
        for column in table.columns
    ]
    if len(set(places)) < len(places):
        return None
    columns = [*first.columns[:labels], *(first.columns[labels + place] for place in places)]
    return PayPage(table, columns, table.rows, entries_of(table))


def lone_row(table: Table, first: PayPage) -> PayPage | None:
    """A table of one row is no data table by itself, but may be the last row of this one."""
    entries = [PlainCell(cell.text, None, cell) for cell in _only_row(table)]
    if entries and pay_years(entries[0].text):
        entries.insert(0, PlainCell())
    if len(entries) != len(first.columns) or not any(pay_years(e.text) for e in entries[:3]):
        return None
    number = next(entry.cell.row for entry in entries if entry.cell) + 1
    return PayPage(table, first.columns, [Row((), number, ())], [entries])


def _under(
    headings: Sequence[tuple[str, ...]], table: Table, mapping: PayMapping
) -> PayPage | None:
    if not 2 < len(headings) <= MOST_COLUMNS:
        return None
    if not (any(map(mapping.is_salary, headings)) or is_the_title(table.title)):
        return None
    entries = entries_of(table)
    return PayPage(table, read_columns(headings, entries, mapping), table.rows, entries)


def _lacks_headings(table: Table) -> bool:
    return bool(table.columns) and not any(column.path for column in table.columns)


def _only_row(table: Table) -> list[GridCell]:
    """The cells with more than a sign or a mark, if they all start in one row."""
    cells = dict.fromkeys(cell for row in table.grid.rows[:5] for cell in row if cell.text)
    own = [cell for cell in cells if not _SIGN.fullmatch(unmarked(cell.text))]
    return own if len({cell.row for cell in own}) == 1 else []


def with_right_half(left: PayPage, table: Table, mapping: PayMapping) -> PayPage | None:
    """A table too wide for its page has its last columns in a second table below it.

    That has the "All Other" which the first lacks, and the same rows in the same order.
    """
    own, headings = headings_of(left.table), headings_of(table)
    if len(own) != len(left.columns) or any(map(mapping.is_salary, headings)):
        return None
    if any(c.field == "total" or ALL_OTHER.search(c.label) for c in left.columns):
        return None
    if not any(ALL_OTHER.search(" ".join(path)) for path in headings):
        return None
    fields = [mapping.field_of(path) for path in headings]
    start = max((x + 1 for x, f in enumerate(fields) if f in ("name", "year")), default=0)
    dated = [y for y, row in enumerate(left.entries) if any(pay_years(e.text) for e in row[:3])]
    halves = [row for row in entries_of(table) if any(map(figures_in, row[start:]))]
    if len(dated) != len(halves):
        return None
    right = dict(zip(dated, halves, strict=True))
    if not all(_repeats(row[:start], left.entries[y]) for y, row in right.items()):
        return None
    blank = [PlainCell()] * len(headings)
    entries = [[*row, *right.get(y, blank)[start:]] for y, row in enumerate(left.entries)]
    columns = read_columns([*own, *headings[start:]], entries, mapping)
    return left._replace(columns=columns, entries=entries)


def _repeats(labels: Sequence[PlainCell], row: Sequence[PlainCell]) -> bool:
    """By their first letters, since a title may wrap differently."""
    return {e.text[:4] for e in labels if e.text} <= {e.text[:4] for e in row}
