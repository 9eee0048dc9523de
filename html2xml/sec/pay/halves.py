"""A table too wide for its page, whose last columns are printed as a second table below it."""

from collections.abc import Sequence

from html2xml.model.table import Table
from html2xml.sec.mapping import PayMapping
from html2xml.sec.pay.columns import ALL_OTHER, read_columns
from html2xml.sec.pay.figures import figures_in, years_in
from html2xml.sec.pay.parts import Part
from html2xml.sec.table_text import Entry, entries_of, headings_of


def with_right_half(left: Part, table: Table, mapping: PayMapping) -> Part | None:
    """The second has the "All Other" that the first lacks, and the same rows in the same order."""
    own, headings = headings_of(left.table), headings_of(table)
    if len(own) != len(left.columns) or any(map(mapping.is_salary, headings)):
        return None
    if any(c.field == "total" or ALL_OTHER.search(c.label) for c in left.columns):
        return None
    if not any(ALL_OTHER.search(" ".join(path)) for path in headings):
        return None
    fields = [mapping.field_of(path) for path in headings]
    start = max((x + 1 for x, f in enumerate(fields) if f in ("name", "year")), default=0)
    dated = [y for y, row in enumerate(left.entries) if any(years_in(e.text) for e in row[:3])]
    halves = [row for row in entries_of(table) if any(map(figures_in, row[start:]))]
    if len(dated) != len(halves):
        return None
    right = dict(zip(dated, halves, strict=True))
    if not all(_repeats(row[:start], left.entries[y]) for y, row in right.items()):
        return None
    blank = [Entry()] * len(headings)
    entries = [[*row, *right.get(y, blank)[start:]] for y, row in enumerate(left.entries)]
    columns = read_columns([*own, *headings[start:]], entries, mapping)
    return left._replace(columns=columns, entries=entries)


def _repeats(labels: Sequence[Entry], row: Sequence[Entry]) -> bool:
    """By their first letters, since a title may wrap differently."""
    return {e.text[:4] for e in labels if e.text} <= {e.text[:4] for e in row}
