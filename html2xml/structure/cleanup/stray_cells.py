"""Clean-up: cells that are set in one place and belong in another."""

from dataclasses import replace

from html2xml.languages.wording import says
from html2xml.model.grid import GridCell
from html2xml.model.patterns import regex
from html2xml.structure.cell_shape import FIGURES, cell_shape, is_unit_heading, starts_like_a_figure
from html2xml.structure.features import MOST_HEADER_ROWS, SAMPLE_ROWS
from html2xml.structure.findings import finding
from html2xml.structure.parts.strips import is_numbered_line
from html2xml.structure.sheet import Cells, Sheet, blank, filled
from html2xml.values.scale import is_scale_line
from html2xml.values.shape import Shape

WIDE_UNIT = finding("wide-unit", "moved", "a unit spans from the left, and is drawn at the right")
ITEM_NUMBERS = finding("item-numbers", "moved", "it only numbers the headings beside it")
GROUP_ICON = finding("group-icon", "moved", "an icon only opens and closes the group that it heads")
LABELS_SECOND = finding("labels-second", "moved", "it holds amounts, and the labels come after it")
DETAILS = finding(
    "details-below", "unfolded", "each record has one plain text across the row below"
)
DITTO = finding("ditto-mark", "moved", "a ditto mark stands for the text or unit above it")
SCALE_BESIDE = finding("scale-beside-section", "unfolded", "a scale shares the row of a section")

LONGEST_UNIT = 12
DITTO_MARK = regex("〃")
DITTO_CELL = regex(r"([^〃]*\d ?)?[(（]?〃[)）]?")
UNIT = regex(r"(?:.*\d ?)?(\D+)")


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
    """Shares may be counted to the left of their class, or of unheaded labels."""
    if sheet.width < 3 or not sheet.rows[0][0].text:
        return sheet
    heading = sheet.rows[0][1].text
    pairs = [row[:2] for row in sheet.rows[1:SAMPLE_ROWS] if row[0].text and row[0] is not row[1]]
    if heading:
        is_told = says("share_class", heading) and says(
            "unit_heading", sheet.rows[0][0].text.rstrip(":")
        )
    else:
        # Ranks and item numbers have no gaps and no thousands.
        is_told = len(pairs) > 2 and any(
            cell_shape(a) is Shape.MISSING or "," in a.text for a, _ in pairs
        )
    if not is_told or not all(
        cell_shape(a) in FIGURES and cell_shape(b) is Shape.TEXT for a, b in pairs
    ):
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
    parts = {}
    for index, row in enumerate(sheet.rows[: min(len(sheet.rows), SAMPLE_ROWS) - 1]):
        if index and _is_section_with_scale(sheet, index):
            band = [blank(cell) if cell is row[0] else cell for cell in row]
            parts[index] = band, [cell if cell is row[0] else blank(cell) for cell in row]
    return sheet.with_parted_rows(parts, SCALE_BESIDE)


def _is_section_with_scale(sheet: Sheet, index: int) -> bool:
    """A corner heading may stand there too, but has no colon, no peers and no indented rows."""
    row = sheet.rows[index]
    label = row[0]
    has_figures = any(starts_like_a_figure(c) and "000" not in c.text for c in row[1:])
    if not label.text or has_figures or label.rowspan > 1:
        return False
    scales = filled(row)[1:]
    if not scales or not all(is_unit_heading(cell.text) for cell in scales):
        return False
    below = sheet.rows[index + 1 : index + SAMPLE_ROWS]
    is_over_figures = any(cell_shape(cell) in FIGURES for cell in below[0][1:])
    if says("notes_column", label.text) or not (is_over_figures or is_scale_line(scales[0].text)):
        return False
    has_peers = any(
        other[0].style.bold == label.style.bold and filled(other) == [other[0]]
        for other in below[1:]
    )
    return label.text.endswith(":") or has_peers or below[0][0].style.indent > label.style.indent


def fill_ditto_marks(sheet: Sheet) -> Sheet:
    """After a figure, as in `500 〃`, the mark stands for the unit alone."""
    rows: dict[int, Cells] = {}
    for index in sheet.rows_where(DITTO_MARK, "〃"):
        new: dict[GridCell, GridCell] = {}
        for place, cell in enumerate(sheet.rows[index]):
            earlier = range(index - 1, max(index - MOST_HEADER_ROWS, -1), -1)
            above = (rows.get(y, sheet.rows[y])[place].text for y in earlier)
            if (ditto := DITTO_CELL.fullmatch(cell.text)) and (
                text := next(filter(None, above), "")
            ):
                unit = UNIT.fullmatch(text[-LONGEST_UNIT:])
                if not ditto[1] or unit:
                    new.setdefault(
                        cell, replace(cell, text=ditto[1] + unit[1] if ditto[1] and unit else text)
                    )
        if new:
            rows[index] = [new.get(cell, cell) for cell in sheet.rows[index]]
    return sheet.with_rows(rows, DITTO)


def raise_details(sheet: Sheet) -> Sheet:
    """The texts become a last column. As sections, each would head the wrong record."""
    rows = sheet.rows
    if len(rows) < 5 or not len(rows) % 2 or not (rows[0][-1].header or rows[0][-1].style.bold):
        return sheet
    pairs = list(zip(rows[1::2], rows[2::2], strict=True)) if _is_detail(rows[2]) else []
    if not pairs or not all(len(filled(record)) > 1 and _is_detail(row) for record, row in pairs):
        return sheet
    wider = [[*rows[0], blank(rows[0][-1])], *([*record, row[-1]] for record, row in pairs)]
    numbers = [sheet.source_rows[0], *sheet.source_rows[1::2]]
    return sheet.unfolded(list(zip(numbers, wider, strict=True)), DETAILS)


def _is_detail(row: Cells) -> bool:
    text = row[-1]
    is_wide = len(row) > 1 and text is row[-2] and filled(row) == [text]
    return is_wide and not text.style.bold and cell_shape(text) is Shape.TEXT
