"""Is this table data, or only layout?"""

from itertools import islice, pairwise
from math import ceil

from html2xml.languages.wording import says
from html2xml.model.evidence import Tier
from html2xml.model.grid import GridCell
from html2xml.model.patterns import regex
from html2xml.model.rulebook import Rulebook
from html2xml.structure.cell_shape import cell_shape
from html2xml.structure.cleanup.pairs import is_mixed
from html2xml.structure.features import SAMPLE_ROWS, Features, share
from html2xml.structure.sheet import Cells, filled
from html2xml.values.shape import Shape

KIND: Rulebook[Features] = Rulebook("table")

BULLET = regex(
    r"[^\w\s]{1,3}|[oO]|\(?(?:\d{1,2}|[a-zA-Z]|[ivxIVX]{1,5})[.)]|\[\w{1,3}\]|[⁰¹²³⁴-⁹⁽⁾]+|\^\S{1,5}"
)
PAGE = regex(r"(?:F-)?[0-9]{1,3}")
CAPTION = regex(r"\([A-Za-z].{3,}\)")
CHECK_BOXES = frozenset("☐☑☒")
SENTENCE = 60
"""From this many characters on, a cell is more likely prose than a value."""


def _has_figures(table: Features, count: float) -> bool:
    """Whether that many entries are numbers or dates."""
    entries = (c for row in table.rows[:SAMPLE_ROWS] for c in filled(row) if c is not row[0])
    figures = (cell for cell in entries if Shape.MISSING < cell_shape(cell) < Shape.TEXT)
    return len(list(islice(figures, ceil(count)))) >= count


def _has_headings(table: Features) -> bool:
    """A first row of `th`, or of short bold or ruled cells that the next row does not have."""
    if table.has_th_row or table.declared_head or not table.rows:
        return bool(table.rows)
    first = filled(table.rows[table.lead])
    below = [cell for row in table.sample for cell in row[1:] if cell.text]
    if len(first) < 2 or not below or any(len(cell.text) > 2 * SENTENCE for cell in first):
        return False
    return any(
        all(getattr(cell.style, look) for cell in first)
        and share([getattr(cell.style, look) for cell in below]) < 0.5
        for look in ("bold", "rule_below", "underline")
    )


@KIND.rule("layout", Tier.USER, "--ignore leaves it out")
def ignored(table: Features) -> bool:
    return table.grid.role == "ignored"


@KIND.rule("layout", Tier.MARKUP, "the page hides it")
def hidden(table: Features) -> bool:
    return table.grid.role == "hidden"


@KIND.rule("layout", Tier.USER, "--skip-rows leaves no row")
def all_skipped(table: Features) -> bool:
    return not table.rows and bool(table.sheet.remarks)


@KIND.rule("layout", Tier.MARKUP, "it has no text")
def empty(table: Features) -> bool:
    return not table.rows


@KIND.rule("data", Tier.MARKUP, "its role is table, and its cells name their headers")
def declared_table(table: Features) -> bool:
    return table.sheet.is_declared


@KIND.rule("layout", Tier.MARKUP, "it has one row, so no value has a heading")
def one_row(table: Features) -> bool:
    return len(table.rows) == 1


@KIND.rule("layout", Tier.MARKUP, "its role or class says that it is layout or navigation")
def declared_layout(table: Features) -> bool:
    grid = table.grid
    declared = grid.role in ("presentation", "none", "navigation", "menu", "menubar")
    if not declared and not any(says("layout_class", name) for name in grid.classes):
        return False
    # Mail and report generators declare every table a presentation.
    return grid.role not in ("presentation", "none") or not _has_figures(
        table, len(table.sample) or 1
    )


@KIND.rule("layout", Tier.MARKUP, "it links to the previous and next pages")
def pager(table: Features) -> bool:
    links = [cell for cell in table.cells if cell.detail.links] if len(table.rows) < 4 else []
    return sum(says("pager", cell.text) for cell in links) > 1


@KIND.rule("data", Tier.MARKUP, "it has a row of header cells over other rows")
def header_cells(table: Features) -> bool:
    return table.has_th_row and table.th_is_sane


@KIND.rule("data", Tier.MARKUP, "it pairs header cells with values")
def header_column(table: Features) -> bool:
    pairs = [row for row in table.rows[:SAMPLE_ROWS] if row[0].header and row[0].text]
    values = [row[-1] for row in pairs if row[-1].text and not row[-1].header]
    return (
        len(values) > 1 and share([_is_link_list(c) or c.detail.controls > 0 for c in values]) < 0.7
    )


@KIND.rule("data", Tier.MARKUP, "its class says that it is data")
def declared_data(table: Features) -> bool:
    is_declared = any(says("data_class", name) for name in table.grid.classes)
    return is_declared and any(len(cells) > 1 for cells in table.first_rows)


@KIND.rule("layout", Tier.CONTENT, "it is a frame around other tables")
def frame(table: Features) -> bool:
    holders = [cell for cell in table.cells if cell.detail.tables]
    if not table.grid.holds_tables:
        return False
    is_regular = len(table.sample) > 1 and _has_figures(table, len(table.sample))
    are_keyed = [len(cells) == 2 and cells[0].text.endswith(":") for cells in table.first_rows]
    is_named = _has_headings(table) or (len(are_keyed) > 2 and all(are_keyed))
    is_named = is_named or (_starts_with_names(table) and _has_figures(table, 1))
    return not is_regular and not (is_named and 2 * len(holders) < len(table.cells))


def _starts_with_names(table: Features) -> bool:
    """Several short plain texts, one for each column."""
    first = table.rows[0] if len(table.rows) > 2 else ()
    plain = [c for c in filled(first) if not (c.detail.links or c.detail.tables or c.detail.image)]
    return len(plain) == table.width > 2 and all(len(cell.text) < SENTENCE for cell in plain)


@KIND.rule("layout", Tier.CONTENT, "it is a form")
def form(table: Features) -> bool:
    rows = table.grid.rows[:SAMPLE_ROWS]
    with_controls = len({cell.row for row in rows for cell in row if cell.detail.controls})
    boxes = sum(not CHECK_BOXES.isdisjoint(cell.text) for cell in table.cells)
    is_form = 2 * max(with_controls, boxes) >= min(len(table.rows), SAMPLE_ROWS) > 0
    if not is_form or _has_figures(table, len(table.sample) + 1):
        return False
    # Boxes that are ticked under a row of names are answers. Empty ones alone ask a question.
    first, *below = table.first_rows or [[]]
    entries = {cell.text for cells in below for cell in cells[1:]}
    is_named = len(first) > 1 and not any(c.detail.controls or c.text in CHECK_BOXES for c in first)
    if _has_headings(table):
        return entries == {"☐"} and table.width == 2 and not table.has_th_row
    fields = (c for row in rows for c in row if c.detail.controls and c.text not in CHECK_BOXES)
    return not (is_named and "☑" in entries and len(below) > 1) or any(fields)


@KIND.rule("layout", Tier.CONTENT, "it is a footer, with a notice of copyright")
def footer(table: Features) -> bool:
    is_small = len(table.rows) < 4 and not table.numeric_columns
    return is_small and any(says("copyright", cell.text) for cell in table.cells)


@KIND.rule("layout", Tier.CONTENT, "it is a menu of links")
def menu(table: Features) -> bool:
    if not any(cell.detail.links or cell.detail.image for cell in table.cells):
        return False
    words = [cell for cell in table.cells if not BULLET.fullmatch(cell.text)]
    links = [cell.detail.linked or cell.detail.image or _is_link_list(cell) for cell in words]
    first = table.first_rows[0] if table.rows else []
    has_head = len(first) > 1 and not any(cell.detail.links for cell in first)
    if has_head or _has_headings(table):
        return len(links) > len(first) and all(links[len(first) :]) and not _are_records(table)
    return share(links) >= 0.75 and not (_are_records(table) and _has_linked_figures(table))


def _are_records(table: Features) -> bool:
    """Full rows with one link to a cell. A menu's columns are ragged, or name a site's pages."""
    rows = table.first_rows[table.lead :]
    is_full = len(rows) > 2 and table.width > 1 and all(len(cells) == table.width for cells in rows)
    cells = [cell for cells in rows[1:] for cell in cells]
    is_plain = not any(len(c.detail.links) > 1 or c.detail.image for c in cells)
    return is_full and is_plain and sum(says("site_link", cell.text) for cell in cells) < 2


def _has_linked_figures(table: Features) -> bool:
    """Beside names. Figures alone are a calendar, or an index of years."""
    names = [cell_shape(row[0]) is Shape.TEXT for row in table.sample]
    return all(names) and _has_figures(table, len(table.sample))


@KIND.rule("layout", Tier.CONTENT, "it sets linked cards side by side")
def cards(table: Features) -> bool:
    tiles = [bool(cell.detail.links) and len(cell.lines) > 1 for cell in table.cells]
    return share(tiles) >= 0.75


@KIND.rule("layout", Tier.CONTENT, "it is a table of contents")
def contents(table: Features) -> bool:
    rows = table.first_rows
    entries = [cells for cells in rows if len(cells) > 1 and PAGE.fullmatch(cells[-1].text)]
    pages = [int(cells[-1].text.lstrip("F-")) for cells in entries]
    is_ordered = len(pages) > 2 and share([a <= b for a, b in pairwise(pages)]) > 0.85
    if not is_ordered or len(table.numeric_columns) > 1 or 2 * len(entries) < len(rows):
        return False
    is_linked = [
        any(link[:1] == "#" for c in cells for link in c.detail.links) for cells in entries
    ]
    return share(is_linked) > 0.7 or any(says("page_heading", c[-1].text) for c in rows[:2])


@KIND.rule("layout", Tier.CONTENT, "it sets captions in brackets under the blanks of a form")
def captioned_blanks(table: Features) -> bool:
    rows = table.first_rows
    captions = [all(CAPTION.fullmatch(cell.text) for cell in cells) for cells in rows[1:]]
    return 3 * sum(captions) >= len(rows) > 1 and captions[-1] and not table.numeric_columns


@KIND.rule("layout", Tier.CONTENT, "it is a list of bullets or footnotes")
def list_items(table: Features) -> bool:
    rows = table.first_rows
    items = [cells for cells in rows if len(cells) > 1]
    return bool(items) and share([_is_item(cells) for cells in items]) >= 0.8


@KIND.rule("layout", Tier.CONTENT, "it is a signature block")
def signature(table: Features) -> bool:
    return any(says("signature", cell.text) for cell in table.cells) and not _has_headings(table)


@KIND.rule("data", Tier.CONTENT, "its cells pair a name with a value")
def named_values(table: Features) -> bool:
    return is_mixed(table.rows)


@KIND.rule("layout", Tier.CONTENT, "no row has two cells with text")
def stacked_text(table: Features) -> bool:
    if not table.rows or any(len(filled(row)) > 1 for row in table.rows):
        return False
    first, rest = table.cells[0], table.cells[1:]
    is_figures = len(rest) > 1 and share([cell_shape(c) is not Shape.TEXT for c in rest]) > 0.7
    is_list = first.header and not any(cell.header or len(cell.text) > SENTENCE for cell in rest)
    return not is_figures and not is_list


@KIND.rule("data", Tier.CONTENT, "it has a column of figures")
def figures(table: Features) -> bool:
    if table.rows and not table.sample:  # Its one row of values stands under sections.
        return table.has_amounts(table.lead) and _has_figures(table, 2)
    return bool(table.numeric_columns) and _has_figures(table, len(table.sample) / 2)


@KIND.rule("data", Tier.STYLE, "it has a caption, or a first row set apart as headings")
def headed(table: Features) -> bool:
    """Headings over one row of whole passages are the columns of a page."""
    is_page = len(table.sample) == 1 and any(len(cell.lines) > 3 for cell in table.sample[0])
    return len(table.rows) > 1 and (
        bool(table.grid.caption) or (_has_headings(table) and not is_page)
    )


@KIND.rule("layout", Tier.STYLE, "it sets blocks of text side by side")
def text_blocks(table: Features) -> bool:
    if table.width < 2 or not table.rows:
        return False
    rows = [cells for cells in table.first_rows if len(cells) > 1]
    is_prose = [len(cells[0].text) > 2 * SENTENCE or len(cells[0].lines) > 3 for cells in rows]
    has_page = len(rows) < 4 and any(len(c.lines) > 4 or _is_link_list(c) for c in table.cells)
    is_ragged = 2 * len(rows) < min(len(table.rows), SAMPLE_ROWS)
    return len(rows) < 2 or has_page or is_ragged or share(is_prose) >= 0.5


@KIND.rule("layout", Tier.STYLE, "it arranges pictures")
def pictures(table: Features) -> bool:
    cells = dict.fromkeys(cell for row in table.grid.rows[:SAMPLE_ROWS] for cell in row)
    shown = [cell.detail for cell in cells if cell.text or cell.detail.image]
    return share([d.image for d in shown]) >= 0.4 or share([d.is_caption for d in shown]) >= 0.75


@KIND.rule("data", Tier.DEFAULT, "it has rows and columns of text")
def rows_and_columns(_: Features) -> bool:
    return True


def _is_link_list(cell: GridCell) -> bool:
    count = len(cell.detail.links)
    if count < 3 or len(cell.text) >= 30 * count:
        return False
    return len(cell.lines) > 2 or any(sign in cell.text for sign in "|·•")


def _is_item(cells: Cells) -> bool:
    """Markers, each followed by words."""
    is_marker = [bool(BULLET.fullmatch(cell.text)) for cell in cells]
    words = [cell for cell, marker in zip(cells, is_marker, strict=True) if not marker]
    if not is_marker[0] and cells[0].text.isdigit() and len(cells) == 2:
        return len(cells[0].text) < 3 and len(cells[1].text) > SENTENCE
    return (
        is_marker[0]
        and len(words) <= sum(is_marker)
        and all(cell_shape(cell) is Shape.TEXT for cell in words)
    )
