"""Clean-up: records of several rows, whose headings are stacked as their values are.

| Name | Shares |   becomes   | Name | Shares | Value |
|      | Value  |             | Oak  | 385    | 58    |
| Oak  | 385    |
|      | 58     |
"""

from collections.abc import Sequence
from itertools import groupby

from html2xml.structure.cell_shape import BRACKETS, FIGURES, cell_shape
from html2xml.structure.features import MOST_HEADER_ROWS
from html2xml.structure.findings import finding
from html2xml.structure.sheet import Cells, Sheet

TALL_RECORDS = finding(
    "tall-records", "unfolded", "each record has a row for each of its stacked headings"
)


def unfold_tall_records(sheet: Sheet) -> Sheet:
    """The first column's spans part the head, and then each record."""
    if len(sheet.rows) < 6 or not sheet.is_from_above(1, 0):
        return sheet
    rows = sheet.rows
    head, *records = (list(run) for _, run in groupby(range(len(rows)), lambda y: rows[y][0]))
    heights = {len(record) for record in records}
    if (
        len(records) < 2
        or len(heights) > 1
        or not 1 < min(heights) <= len(head) <= MOST_HEADER_ROWS
    ):
        return sheet
    tiers = head[-min(heights) :]
    parted = _parted([rows[y] for y in tiers])
    if not _are_headings([rows[y] for y in tiers], parted) or any(
        _parted([rows[y] for y in record]) != parted for record in records
    ):
        return sheet
    slots = [(y, x) for x in range(sheet.width) for y in range(len(tiers) if x in parted else 1)]
    above = [[y] * len(tiers) for y in head[: -len(tiers)]]
    unfolded = [
        (sheet.source_rows[block[0]], [rows[block[y]][x] for y, x in slots])
        for block in (*above, tiers, *records)
    ]
    return sheet.unfolded(unfolded, TALL_RECORDS)


def _parted(block: Sequence[Cells]) -> list[int]:
    """The columns that have a cell in each of these rows."""
    return [x for x, cells in enumerate(zip(*block, strict=True)) if len({*cells}) == len(block)]


def _are_headings(tiers: Sequence[Cells], parted: Sequence[int]) -> bool:
    """Each of its own column, and no unit of the one above."""
    cells = [row[x] for row in tiers for x in parted]
    are_words = all(
        c.text and c.text[0] not in BRACKETS and cell_shape(c) not in FIGURES for c in cells
    )
    return bool(cells) and are_words and len({*cells}) == len(cells)
