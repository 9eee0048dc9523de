"""Clean-up: what stands around the table proper, inside the same `<table>`."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from html2xml.languages.wording import says
from html2xml.languages.years import names_a_year
from html2xml.model.evidence import Tier
from html2xml.model.grid import GridCell, Prose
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
SIDE_MENU = finding("side-menu", "note", "it is a menu of links beside all the rows")
PICTURE_CAPTION = finding("picture-caption", "note", "it holds only pictures and their captions")

KEYED = regex(r"[^\W\d][^:：]{0,40}[:：](?: |$)|[^\W\d][^:：]{0,20}：")
KEYED_VALUE = regex(r"[^:：]{1,40}[:：] ?\S")
MOST_FULL_LINES = 6
LETTERS = regex(r"[A-Z]{1,2}")


def skip_rows(sheet: Sheet, count: int) -> Sheet:
    return sheet.without_rows(range(bisect_left(sheet.source_rows, count)), SKIPPED)


def drop_sheet_frame(sheet: Sheet) -> Sheet:
    """A grid of figures under `A`, `B`, `C` keeps them: a saved sheet has headings of its own."""
    if len(sheet.rows) < 3 or sheet.width < 3 or sheet.rows[0][0].text:
        return sheet
    letters = [cell.text for cell in filled(sheet.rows[0])]
    if len(letters) < 2 or not all(map(LETTERS.fullmatch, letters)):
        return sheet
    numbers = [row[0].text for row in sheet.rows[1:SAMPLE_ROWS] if row[0].text]
    if len(numbers) < 2 or not all(map(str.isdecimal, numbers)):
        return sheet
    first = next((cells for row in sheet.rows[1:] if (cells := filled(row[1:]))), [])
    names = [len(cell.text) > 1 and cell_shape(cell) > Shape.NUMBER for cell in first]
    # Columns may be hidden, but `GP`, `W`, `Y` over ranks are headings.
    is_sheet = letters[0] == "A" or ord(letters[-1][0]) - ord(letters[0][0]) == len(letters) - 1
    if not (is_sheet and _rise(letters) and _rise(numbers) and share(names) >= 0.5):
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
    lines: list[int] = []
    for index, row in enumerate(sheet.rows[:MOST_HEADER_ROWS]):
        cells = filled(row)
        if len(cells) == 1 and cells[0] is row[0]:
            continue
        if lines and _is_header(sheet, index):
            return (
                sheet.without_rows(lines, PREAMBLE) if _is_preamble(sheet, lines, index) else sheet
            )
        if not cells or cells[0] is not row[0] or row[0].rowspan > 1:
            return sheet
        is_keyed = any(KEYED.match(cell.text) for cell in cells[:2])
        is_paired = len(cells) in (2, 4) and all(cell_shape(c) is Shape.TEXT for c in cells[2::2])
        is_value = not cells[-1].header or bool(KEYED_VALUE.match(cells[0].text))
        if not ((is_keyed or is_paired) and is_value) or is_unit_heading(cells[0].text):
            return sheet
        lines.append(index)
    return sheet


def _is_preamble(sheet: Sheet, lines: Sequence[int], header: int) -> bool:
    """Lines that fill every column might be a table themselves. Then a gap and the look of the
    header must both set them apart."""
    rows = [sheet.rows[y] for y in lines]
    if any(len(filled(row)) in (4, sheet.width) and not KEYED.match(row[0].text) for row in rows):
        is_marked = _is_marked(sheet.rows[header]) and not any(map(_is_marked, rows))
        return is_marked and sheet.has_gap_above(header) and len(rows) <= MOST_FULL_LINES
    are_plain = len(lines) > 1 and all(map(_is_plain_pair, rows))
    return are_plain or any(_is_no_tier(sheet, y) for y in lines)


def _is_marked(row: Cells) -> bool:
    return all(cell.header or cell.style.bold for cell in filled(row))


def _is_header(sheet: Sheet, index: int) -> bool:
    """It names every column that the rows below fill, or names their years."""
    row, below = sheet.rows[index], sheet.rows[index + 1 : index + 6]
    cells = filled(row)
    if (
        len(cells) < min(3, sheet.width)
        or not below
        or any(KEYED.match(cell.text) for cell in cells)
    ):
        return False
    if any(cell_shape(cell) in (Shape.NUMBER, Shape.MISSING) for cell in cells):
        return False
    if all(cell_shape(cell) is Shape.YEAR for cell in cells[1:]):
        return True
    most = max(len(filled(other)) for other in below)
    has_figures = any(cell_shape(c) is Shape.NUMBER for other in below for c in other[1:])
    return (
        cells[0] is row[0]
        and len(cells) >= most >= min(3, sheet.width)
        and (_is_marked(row) or has_figures)
    )


def _is_no_tier(sheet: Sheet, index: int) -> bool:
    """No upper row of headings has a key and a colon, or a figure, or stands apart like this."""
    row = sheet.rows[index]
    key, value = filled(row)[:2] if len(filled(row)) > 1 else (row[0], row[0])
    if KEYED.match(key.text) and not _is_tier(value):
        return True
    is_apart = sheet.has_gap_above(index + 1) or len(filled(sheet.rows[index + 1])) == 1
    if _is_plain_pair(row):
        return is_apart or _has_a_code(value)
    is_over_a_title = len(filled(sheet.rows[index + 1])) == 1 and not is_unit_heading(value.text)
    return (
        key.colspan > 1 and (is_over_a_title or _has_a_code(value)) and not names_a_year(value.text)
    )


def _is_tier(cell: GridCell) -> bool:
    return cell.style.align == "center" and cell.colspan > 1 and not KEYED.match(cell.text)


def _is_plain_pair(row: Cells) -> bool:
    value = filled(row)[-1]
    return not (value.style.align == "center" or value.style.bold or value.style.rule_below)


def _has_a_code(cell: GridCell) -> bool:
    return sum(map(str.isdigit, cell.text)) > 2 and not names_a_year(cell.text)


def take_side_menu(sheet: Sheet) -> Sheet:
    """An old page may hang its menu in the first cell of its table, down all the rows."""
    menu = sheet.rows[0][0]
    is_menu = len(menu.detail.links) > 2 and len(menu.lines) > 2 and menu is sheet.rows[-1][0]
    if not is_menu or len(sheet.rows) < 2 or sheet.width < 3:
        return sheet
    return replace(
        sheet,
        rows=[row[1:] for row in sheet.rows],
        source_columns=sheet.source_columns[1:],
        evidence=sheet.evidence + SIDE_MENU.on_columns(sheet.source_columns[:1]),
        remarks=(*sheet.remarks, Prose(menu.text)),
    )


def take_picture_captions(sheet: Sheet) -> Sheet:
    """Among keys and their values, a row of pictures with captions is neither."""
    found = [y for y, cell in sheet.detailed if cell.detail.is_caption and cell is sheet.rows[y][0]]
    rows = [y for y in dict.fromkeys(found) if all(map(_is_caption, filled(sheet.rows[y])))]
    pairs = [row for row in sheet.rows[: SAMPLE_ROWS if rows else 0] if len(filled(row)) > 1]
    keys = [
        row[0].style.bold and not row[-1].style.bold for row in pairs if not _is_caption(row[0])
    ]
    return sheet.without_rows(rows, PICTURE_CAPTION) if share(keys) > 0.7 else sheet


def _is_caption(cell: GridCell) -> bool:
    return cell.detail.is_caption and not (cell.header or cell.style.bold)
