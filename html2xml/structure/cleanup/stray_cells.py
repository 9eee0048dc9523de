"""Clean-up: cells that are set in one place and belong in another."""

from dataclasses import replace

from html2xml.languages.wording import says
from html2xml.model.grid import GridCell
from html2xml.structure.cell_shape import FIGURES, cell_shape, is_unit_heading
from html2xml.structure.features import SAMPLE_ROWS
from html2xml.structure.findings import finding
from html2xml.structure.parts.strips import is_numbered_line
from html2xml.structure.sheet import Cells, Sheet, blank, filled
from html2xml.values.scale import is_scale_line
from html2xml.values.shape import Shape

WIDE_UNIT = finding("wide-unit", "moved", "a unit spans from the left, and is drawn at the right")
ITEM_NUMBERS = finding("item-numbers", "moved", "it only numbers the headings beside it")
GROUP_ICON = finding("group-icon", "moved", "an icon only opens and closes the group that it heads")
LABELS_SECOND = finding("labels-second", "moved", "it holds amounts, and the labels come after it")
SCALE_BESIDE = finding("scale-beside-section", "unfolded", "a scale shares the row of a section")


def place_wide_units(sheet: Sheet) -> Sheet:
    """A right-aligned `£` that spans from the labels stands over its last column."""
    moved: dict[int, Cells] = {}
    for index, cell in enumerate(sheet.columns[0] if sheet.grid.has_spans else ()):
        if cell.colspan > 1 and cell.style.align == "right" and says("unit_heading", cell.text):
            row = sheet.rows[index]
            if (last := row.count(cell) - 1) and all(is_unit_heading(c.text) for c in filled(row)):
                moved[index] = [*[blank(cell)] * last, *row[last:]]
    return sheet.with_rows(moved, WIDE_UNIT)


def join_item_numbers(sheet: Sheet) -> Sheet:
    """Where a page is one table, its first column holds only the numbers of its notes."""
    if sheet.width < 3 or not any(not r[0].text and r[1].text for r in sheet.rows[:SAMPLE_ROWS]):
        return sheet
    moved: dict[int, Cells] = {}
    for index, row in enumerate(sheet.rows):
        number, title = row[:2]
        if not number.text or number is title:
            continue
        is_heading = title.style.bold and cell_shape(title) is Shape.TEXT
        has_figures = any(cell_shape(cell) is Shape.NUMBER for cell in row[2:])
        if has_figures or not (is_heading and is_numbered_line(row[:2])):
            return sheet
        whole = replace(title, text=f"{number.text} {title.text}")
        moved[index] = [blank(number), *(whole if cell is title else cell for cell in row[1:])]
    return sheet.with_rows(moved, ITEM_NUMBERS)


def put_labels_first(sheet: Sheet) -> Sheet:
    """A statement of equity may count the shares to the left of its unheaded labels."""
    if sheet.width < 3 or not sheet.rows[0][0].text or sheet.rows[0][1].text:
        return sheet
    pairs = [row[:2] for row in sheet.rows[1:SAMPLE_ROWS] if row[0].text and row[0] is not row[1]]
    if len(pairs) < 3 or not all(
        cell_shape(a) in FIGURES and cell_shape(b) is Shape.TEXT for a, b in pairs
    ):
        return sheet
    # Ranks and item numbers have no gaps and no thousands.
    if not any(cell_shape(a) is Shape.MISSING or "," in a.text for a, _ in pairs):
        return sheet
    first, second, *others = sheet.source_columns
    return replace(
        sheet,
        rows=[[row[1], row[0], *row[2:]] for row in sheet.rows],
        source_columns=[second, first, *others],
        evidence=sheet.evidence + LABELS_SECOND.on_columns([first]),
    )


def drop_group_icons(sheet: Sheet) -> Sheet:
    moved: dict[int, Cells] = {}
    for index, icon in sheet.detailed:
        row = sheet.rows[index]
        is_wide = icon.detail.image and len(row) > 2 and row[-1] is row[-2] is not icon
        if is_wide and filled(row) == [icon, row[-1]]:
            moved[index] = [blank(icon) if cell is icon else cell for cell in row]
    return sheet.with_rows(moved, GROUP_ICON)


def part_scales_from_sections(sheet: Sheet) -> Sheet:
    """| Sales: | (in millions) | becomes a band with the scale, and then the section."""
    rows, numbers = list(sheet.rows), list(sheet.source_rows)
    found = [
        y for y in range(1, min(len(rows), SAMPLE_ROWS) - 1) if _is_section_with_scale(sheet, y)
    ]
    for index in reversed(found):
        row = rows[index]
        label: GridCell = row[0]
        band = [blank(label) if cell is label else cell for cell in row]
        rows[index : index + 1] = band, [cell if cell is label else blank(cell) for cell in row]
        numbers.insert(index, numbers[index])
    evidence = sheet.evidence + SCALE_BESIDE.on_rows(sheet.source_rows[y] for y in found)
    return replace(sheet, rows=rows, source_rows=numbers, evidence=evidence) if found else sheet


def _is_section_with_scale(sheet: Sheet, index: int) -> bool:
    """A corner heading may stand there too, but has no colon, no peers and no indented rows."""
    row = sheet.rows[index]
    label = row[0]
    if not label.text or row[-1].text[:1].isdigit() or sheet.is_from_above(index, 0):
        return False
    scales = filled(row)[1:]
    if not scales or not all(is_scale_line(cell.text) for cell in scales) or label.rowspan > 1:
        return False
    below = sheet.rows[index + 1 : index + SAMPLE_ROWS]
    has_peers = any(
        other[0].style.bold == label.style.bold and filled(other) == [other[0]]
        for other in below[1:]
    )
    return label.text.endswith(":") or has_peers or below[0][0].style.indent > label.style.indent
