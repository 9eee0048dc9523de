"""Clean-up: one list that is folded into groups of columns, side by side.

| Town | Wells | Town | Wells |   becomes   | Town | Wells |
| Ely  | 4     | Rye  | 11    |             | Ely  | 4     |
                                            | Rye  | 11    |
"""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from html2xml.languages.wording import LONGEST_WORDING, pattern
from html2xml.model.grid import GridCell
from html2xml.structure.cell_shape import FIGURES, cell_shape
from html2xml.structure.features import SAMPLE_ROWS, share
from html2xml.structure.findings import finding
from html2xml.structure.sheet import Cells, Sheet, filled
from html2xml.values.shape import Shape

COLUMN_GROUPS = finding("column-groups", "unfolded", "its headings repeat over groups of columns")
MOST_ROWS_ABOVE = 4


def unfold_column_groups(sheet: Sheet) -> Sheet:
    """A heading over one whole group, such as a year, becomes a section."""
    for header, row in enumerate(sheet.rows[: min(MOST_ROWS_ABOVE, len(sheet.rows) - 1)]):
        for size in range(2, sheet.width // 2 + 1):
            if sheet.width % size == 0 and _repeats(row, size) and _is_folded(sheet, header, size):
                return _unfolded(sheet, header, size)
    return sheet


def _groups(row: Cells, size: int) -> list[Cells]:
    return [row[start : start + size] for start in range(0, len(row), size)]


def _wording(heading: GridCell) -> str:
    return pattern("continued").sub("", heading.text[:LONGEST_WORDING])


def _repeats(row: Cells, size: int) -> bool:
    """The corners may differ where the rest are periods, as on the two sides of a balance sheet."""
    if not row[1].text or row[1].text != row[size + 1].text or row[0] is row[size - 1]:
        return False
    first, *others = ([_wording(cell) for cell in group] for group in _groups(row, size))
    shapes = [cell_shape(cell) for cell in row[:size]]
    start = all(shape in (Shape.YEAR, Shape.DATE) for shape in shapes[1:])
    is_words = not any(shape in FIGURES for shape in shapes) and first[0] != first[1]
    return is_words and all(texts[start:] == first[start:] for texts in others)


def _is_folded(sheet: Sheet, header: int, size: int) -> bool:
    """Every group starts with labels. Under headings that differ, those must be words."""
    tiers = [row for row in sheet.rows[:header] if not _is_one_text(row)]
    if any(len(filled(group)) > 1 for row in tiers for group in _groups(row, size)):
        return False
    body = [row for row in sheet.rows[header + 1 : SAMPLE_ROWS] if not _is_one_text(row)]
    starts = range(0, sheet.width, size)
    if not body or any(row[x] is row[x - 1] and row[x].text for row in body for x in starts[1:]):
        return False
    labels = [filled(row[x] for row in body) for x in starts]
    are_words = all(share([cell_shape(c) > Shape.NUMBER for c in cells]) > 0.7 for cells in labels)
    corners = {_wording(sheet.rows[header][x]) for x in starts}
    is_labelled = are_words or (not tiers and len(corners) == 1 and "" not in corners)
    return is_labelled and all(labels)


def _is_one_text(row: Cells) -> bool:
    return row[0] is row[-1]


def _unfolded(sheet: Sheet, header: int, size: int) -> Sheet:
    stop = header + 1
    while stop < len(sheet.rows) - 1 and _is_sub_heading(sheet, stop, size):
        stop += 1
    titles = [y for y in range(header) if _is_one_text(sheet.rows[y])]
    rows = [(y, sheet.rows[y][:size]) for y in (*titles, *range(header, stop))]
    sections = [(y, sheet.rows[y]) for y in range(header) if y not in titles]
    corners = sheet.rows[header][::size]
    if len(set(map(_wording, corners))) > 1:
        sections.append((header, [cell for cell in corners for _ in range(size)]))
        rows[len(titles)] = header, [replace(corners[0], text=""), *sheet.rows[header][1:size]]
    # A text across all the groups parts the list: the groups above it come before it.
    for is_wide, run in groupby(
        range(stop, len(sheet.rows)), lambda y: _is_one_text(sheet.rows[y])
    ):
        block = list(run)
        for start in range(0, size if is_wide else sheet.width, size):
            for y, row in () if is_wide else sections:
                rows += [(y, [cell] * size) for cell in filled(row[start : start + size])]
            parts = ((y, sheet.rows[y][start : start + size]) for y in block)
            rows += [(y, cells) for y, cells in parts if filled(cells)]
    return sheet.unfolded([(sheet.source_rows[y], cells) for y, cells in rows], COLUMN_GROUPS)


def _is_sub_heading(sheet: Sheet, index: int, size: int) -> bool:
    texts: Sequence[str] = [cell.text for cell in sheet.rows[index]]
    is_words = not any(cell_shape(cell) in FIGURES for cell in sheet.rows[index])
    return (
        is_words
        and texts == list(texts[:size]) * (sheet.width // size)
        and not _is_one_text(sheet.rows[index])
    )
