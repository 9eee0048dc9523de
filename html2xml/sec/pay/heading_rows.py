"""Where the headings of a pay table end, if its cells hold several years each.

Such cells read as text and not as numbers, so they do not show where the body starts.
"""

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from html2xml.api.pages import read_page
from html2xml.model.grid import Page, Prose
from html2xml.model.options import ReadOptions
from html2xml.model.table import Table
from html2xml.sec.pay.figures import pay_years

MOST_HEADING_ROWS = 12


def with_headings_above_years(table: Table, above: Sequence[Prose | Table]) -> Table:
    """Read again if "Salary" stands over stacked years, and the body starts at another row."""
    grid = table.grid
    stacked = (
        y
        for y, row in enumerate(grid.rows[:MOST_HEADING_ROWS])
        if any(len(cell.lines) > 1 and len(pay_years(cell.text)) > 1 for cell in row[:8])
    )
    first = next(stacked, 0)
    salary = [y for y in range(first) if any("salary" in c.text.lower() for c in grid.rows[y])]
    if not salary or (table.rows and salary[-1] < table.rows[0].source_row - 1 <= first):
        return table
    count = sum(any(cell.text for cell in row) for row in grid.rows[:first])
    # The lines above may state the scale.
    lead_in = [*takewhile(lambda block: isinstance(block, Prose), reversed(above))][::-1]
    page = Page([*(block for block in lead_in if isinstance(block, Prose)), grid], lang="en-US")
    again = read_page(page, ReadOptions(header_rows=count, all=True), table.source)[-1]
    return replace(again, skipped=None) if isinstance(again, Table) else table
