"""Clean-up: what stands around the table proper, inside the same `<table>`."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from html2xml.languages.wording import says
from html2xml.languages.years import names_a_year
from html2xml.model.evidence import Tier
from html2xml.model.grid import GridCell
from html2xml.model.patterns import regex
from html2xml.structure.cell_shape import cell_shape, is_unit_heading
from html2xml.structure.features import MOST_HEADER_ROWS, SAMPLE_ROWS, share
from html2xml.structure.findings import finding
from html2xml.structure.sheet import Cells, Sheet, filled
from html2xml.values.scale import is_scale_line
from html2xml.values.shape import Shape

SKIPPED = finding("given-skipped-rows", "note", "--skip-rows says so", Tier.USER)
SHEET_FRAME = finding(
    "sheet-frame", "spacer", "it holds a spreadsheet's column letters or row numbers"
)
PREAMBLE = finding("preamble", "note", "it is a labelled line above the real header")
TOP_RIGHT = finding("top-right-remark", "note", "it states the scale or date at the top right")

KEYED = regex(r"[^\W\d][^:：]{0,40}[:：](?: |$)|[^\W\d][^:：]{0,20}：")
LETTERS = regex(r"[A-Z]{1,2}")


def skip_rows(sheet: Sheet, count: int) -> Sheet:
    return sheet.without_rows(range(bisect_left(sheet.source_rows, count)), SKIPPED)


def drop_sheet_frame(sheet: Sheet) -> Sheet:
    """A grid of figures under `A`, `B`, `C` keeps them: a saved sheet has headings of its own."""
    if len(sheet.rows) < 3 or sheet.width < 3 or sheet.rows[0][0].text:
        return sheet
    letters = [cell.text for cell in filled(sheet.rows[0])]
    if letters[:1] != ["A"] or len(letters) < 2 or not all(map(LETTERS.fullmatch, letters)):
        return sheet
    numbers = [row[0].text for row in sheet.rows[1:SAMPLE_ROWS] if row[0].text]
    if not all(map(str.isdecimal, numbers)) or not (_rise(letters) and _rise(numbers)):
        return sheet
    first = next((cells for row in sheet.rows[1:] if (cells := filled(row[1:]))), [])
    if (
        len(numbers) < 2
        or share([len(c.text) > 2 and cell_shape(c) > Shape.NUMBER for c in first]) < 0.5
    ):
        return sheet
    return replace(
        sheet,
        rows=[row[1:] for row in sheet.rows[1:]],
        source_rows=sheet.source_rows[1:],
        source_columns=sheet.source_columns[1:],
        evidence=sheet.evidence
        + SHEET_FRAME.on_rows(sheet.source_rows[:1])
        + SHEET_FRAME.on_columns([0]),
    )


def _rise(texts: Sequence[str]) -> bool:
    return all((len(a), a) < (len(b), b) for a, b in pairwise(texts))


def take_top_right_remarks(sheet: Sheet) -> Sheet:
    """They speak of the whole table, though they stand over its last column."""
    found = []
    for index, row in enumerate(sheet.rows[:3] if sheet.width > 1 else ()):
        cells = filled(row)
        if len(cells) != 1:
            break
        cell = cells[0]
        is_right = cell is row[-1] and (cell.style.align == "right" or cell is not row[-2])
        if cell is not row[0] and not is_right:
            break
        if is_right and (is_scale_line(cell.text) or says("table_remark", cell.text)):
            found.append(index)
    return sheet.without_rows(found, TOP_RIGHT) if len(found) + 1 < len(sheet.rows) else sheet


def take_preamble(sheet: Sheet) -> Sheet:
    """Lines such as `Account: | 0001` above the header. A text alone stays, as a title.

    | Holder | Ann Lee            |
    | Date   | Payee     | Amount |
    """
    if sheet.width < 3:
        return sheet
    lines: list[int] = []
    for index, row in enumerate(sheet.rows[:MOST_HEADER_ROWS]):
        cells = filled(row)
        if len(cells) == 1 and cells[0] is row[0]:
            continue
        if lines and _is_header(sheet, index):
            is_told = len(lines) > 1 and all(_is_plain_pair(sheet.rows[y]) for y in lines)
            is_told = is_told or any(_is_no_tier(sheet, y) for y in lines)
            return sheet.without_rows(lines, PREAMBLE) if is_told else sheet
        is_sparse = len(cells) == 2 or any(KEYED.match(cell.text) for cell in cells[:2])
        if not (is_sparse and cells[0] is row[0]) or is_unit_heading(cells[0].text):
            return sheet
        if row[0].rowspan > 1 or cells[-1].header:
            return sheet
        lines.append(index)
    return sheet


def _is_header(sheet: Sheet, index: int) -> bool:
    """It names every column that the rows below fill, or names their years."""
    row, below = sheet.rows[index], sheet.rows[index + 1 : index + 6]
    cells = filled(row)
    if len(cells) < 3 or not below or any(KEYED.match(cell.text) for cell in cells):
        return False
    if any(cell_shape(cell) in (Shape.NUMBER, Shape.MISSING) for cell in cells):
        return False
    if all(cell_shape(cell) is Shape.YEAR for cell in cells[1:]):
        return True
    most = max(len(filled(other)) for other in below)
    is_marked = all(cell.header or cell.style.bold for cell in cells)
    has_figures = any(cell_shape(c) is Shape.NUMBER for other in below for c in other[1:])
    return cells[0] is row[0] and len(cells) >= most > 2 and (is_marked or has_figures)


def _is_no_tier(sheet: Sheet, index: int) -> bool:
    """No upper row of headings has a key and a colon, or a figure, or stands apart like this."""
    row = sheet.rows[index]
    key, value = filled(row)[:2] if len(filled(row)) > 1 else (row[0], row[0])
    if KEYED.match(key.text) and not _is_tier(value):
        return True
    is_apart = sheet.has_gap_above(index + 1) or len(filled(sheet.rows[index + 1])) == 1
    return _is_plain_pair(row) and (is_apart or _has_a_code(value))


def _is_tier(cell: GridCell) -> bool:
    return cell.style.align == "center" and cell.colspan > 1 and not KEYED.match(cell.text)


def _is_plain_pair(row: Cells) -> bool:
    value = filled(row)[-1]
    return not (value.style.align == "center" or value.style.bold or value.style.rule_below)


def _has_a_code(cell: GridCell) -> bool:
    return sum(map(str.isdigit, cell.text)) > 2 and not names_a_year(cell.text)
