"""Tables that carry their names beside their values, rewritten as ordinary ones."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import chain

from html2xml.languages.wording import says
from html2xml.languages.years import names_a_year
from html2xml.model.grid import GridCell
from html2xml.model.patterns import regex
from html2xml.structure.cell_shape import FIGURES, cell_shape
from html2xml.structure.features import SAMPLE_ROWS, share
from html2xml.structure.findings import finding
from html2xml.structure.sheet import Cells, Sheet, blank, filled
from html2xml.values.shape import Shape

NAMED_VALUE = regex(r"([^\W\d][^:]{0,40}?) ?: (.+)")
LONGEST_KEY = 40
MOST_OTHER_PERIODS = 3
PERIODS_IN_ROWS = finding(
    "periods-in-rows", "unfolded", "each row names the periods before its figures"
)
NAMES_IN_CELLS = finding("names-in-cells", "unfolded", "each cell has a name before its value")
KEYS_ABOVE = finding("keys-above", "unfolded", "rows of keys and rows of their values take turns")
PAIRS_SIDE_BY_SIDE = finding(
    "pairs-side-by-side", "unfolded", "its rows hold several keys, each with its value"
)


def is_mixed(rows: Sequence[Cells]) -> bool:
    """Nearly every cell reads like `Age: 54`."""
    if not any(": " in cell.text for row in rows[:2] for cell in row):
        return False
    cells = filled(cell for row in rows[:SAMPLE_ROWS] for cell in row)
    short = (cell for cell in cells if len(cell.text) < 200 and len(cell.lines) < 3)
    named = [cell for cell in short if NAMED_VALUE.fullmatch(cell.text)]
    return len(named) > 2 and len(named) >= 0.75 * len(cells) and not any(c.header for c in named)


def unfold_mixed_cells(sheet: Sheet) -> Sheet:
    """Rows that repeat the same names become records under them; else each cell is a pair.

    | Name: Ann | Age: 54 |        | Name | Age |
    | Name: Bob | Age: 61 |  ->    | Ann  | 54  |  ...
    """
    notes = dict(sheet.notes)
    pairs = {cell: _split(cell) for row in sheet.rows for cell in filled(row)}
    notes.update({pairs[cell][1]: found for cell, found in sheet.notes.items() if cell in pairs})
    columns = [filled(column) for column in sheet.columns]
    names = [{pairs[cell][0].text for cell in column} for column in columns]
    rows: list[tuple[int, Cells]] = [(pair[1].row, pair) for pair in pairs.values()]
    if sheet.width > 1 and all(len(found) == 1 for found in names):
        head = [pairs[column[0]][0] for column in columns]
        body = [[pairs[cell][1] if cell.text else cell for cell in row] for row in sheet.rows]
        rows = [(sheet.source_rows[0], head), *zip(sheet.source_rows, body, strict=True)]
    return replace(sheet, notes=notes).unfolded(rows, NAMES_IN_CELLS)


def unfold_pairs(sheet: Sheet) -> Sheet:
    """| Name: | Ann | Age: | 54 |, in every row, becomes one pair to a row."""
    if sheet.width < 4 or sheet.width % 2 or not _has_pairs(sheet.rows[:SAMPLE_ROWS]):
        return sheet
    pairs = dict.fromkeys(pair for row in sheet.rows for pair in _pairs(row) if filled(pair))
    return sheet.unfolded([(pair[1].row, pair) for pair in pairs], PAIRS_SIDE_BY_SIDE)


def unfold_keys_above(sheet: Sheet) -> Sheet:
    """Rows of marked keys, each over one row of values that has no label."""
    if not 4 <= len(sheet.rows) <= SAMPLE_ROWS or len(sheet.rows) % 2:
        return sheet
    above, below = sheet.rows[::2], sheet.rows[1::2]
    if not all(
        a[0].style.bold and cell_shape(b[0]) is Shape.NUMBER
        for a, b in zip(above, below, strict=True)
    ):
        return sheet
    pairs = [p for p in dict.fromkeys(zip(chain(*above), chain(*below), strict=True)) if filled(p)]
    names = {
        key.text
        for key, value in pairs
        if key.style.bold and not value.style.bold and cell_shape(key) is Shape.TEXT
    }
    rows = [(pair[1].row, pair) for pair in pairs]
    return sheet.unfolded(rows, KEYS_ABOVE) if len(names) == len(pairs) else sheet


def _pairs(row: Cells) -> list[tuple[GridCell, GridCell]]:
    """A value may span the place of further pairs."""
    places = [x for x in range(0, len(row), 2) if not x or row[x] is not row[x - 1]]
    spanned = (x for x in range(2, len(row), 2) if row[x] is row[x - 1])
    lost = [row[x + 1] for x in spanned if row[x + 1] is not row[x]]
    return [*((row[x], row[x + 1]) for x in places), *((blank(cell), cell) for cell in lost)]


def _has_pairs(rows: Sequence[Cells]) -> bool:
    """Keys are marked as such, or all differ and are set unlike their values."""
    first = next((row for row in rows if len(filled(row)) > 1), ())
    if not first or (not _is_key(first[0]) and cell_shape(first[2]) is not Shape.TEXT):
        return False
    pairs = [pair for row in rows if len(filled(row)) > 1 for pair in _pairs(row)]
    keys, values = filled(key for key, _ in pairs), filled(value for _, value in pairs)
    if not values or any(map(_is_key, values)):
        return False
    if all(map(_is_key, keys)):
        return True
    names = {
        key.text for key in keys if cell_shape(key) is Shape.TEXT and len(key.text) <= LONGEST_KEY
    }
    if (
        len(keys) < 4
        or len(names) < 0.8 * len(keys)
        or any(v.text and not k.text for k, v in pairs)
    ):
        return False
    bold_keys, bold_values = (share([c.style.bold for c in cells]) for cells in (keys, values))
    is_contrast = (bold_keys, bold_values) == (1, 0) or (bold_keys == 0 and bold_values > 0.9)
    has_figures = any(cell_shape(value) is Shape.NUMBER for value in first[1::2])
    are_figures = (
        has_figures
        and share([c.text[-1:].isdigit() or cell_shape(c) in FIGURES for c in values]) > 0.7
    )
    return (is_contrast and (bold_keys == 1 or has_figures)) or are_figures


def lift_periods(sheet: Sheet) -> Sheet:
    """Every row names its periods, each before its figure. They become the headings.

    | Shares | 2024 | 310 | 2023 | 295 |   becomes   |        | 2024 | 2023 |
                                                     | Shares | 310  | 295  |
    """
    first = sheet.rows[0]
    places = [
        x
        for x in range(1, sheet.width - 1)
        if cell_shape(first[x + 1]) in FIGURES and _names_a_period(first[x])
    ]
    if len(places) < 2 or len({first[x].text for x in places}) < len(places):
        return sheet
    periods: dict[tuple[int, str], GridCell] = {}
    for row in sheet.rows:
        for x in places:
            periods.setdefault((x, row[x].text), row[x])
        if len(periods) > len(places) + MOST_OTHER_PERIODS or not _names_a_period(row[places[0]]):
            return sheet
    # Records with dates of their own share none.
    if len(periods) == len(places) * len(sheet.rows) > len(places):
        return sheet
    ends = dict(zip(places, [*places[1:], sheet.width], strict=True))
    columns = [(x, p, text) for p, text in sorted(periods) for x in range(p + 1, ends[p])]
    rows = [[*map(blank, first[: places[0]]), *(periods[p, text] for _, p, text in columns)]]
    for row in sheet.rows:
        figures = (row[x] if row[p].text == text else blank(row[x]) for x, p, text in columns)
        rows.append([*row[: places[0]], *figures])
    numbers = [sheet.source_rows[0], *sheet.source_rows]
    return sheet.unfolded(list(zip(numbers, rows, strict=True)), PERIODS_IN_ROWS)


def _names_a_period(cell: GridCell) -> bool:
    is_short = len(cell.text) <= LONGEST_KEY
    is_dated = is_short and (names_a_year(cell.text) or says("short_period", cell.text))
    return is_dated and cell_shape(cell) > Shape.NUMBER


def _is_key(cell: GridCell) -> bool:
    return cell.header or cell.text.endswith((":", "："))


def _split(cell: GridCell) -> tuple[GridCell, GridCell]:
    match = NAMED_VALUE.fullmatch(cell.text)
    if match is None:
        return blank(cell), cell
    name = GridCell(match[1], cell.row, cell.column, header=True)
    return name, replace(cell, text=match[2], detail=cell.detail._replace(lines=(), runs=()))
