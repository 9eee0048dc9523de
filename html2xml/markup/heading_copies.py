"""Pages copy each heading into the cells below it for phones, and hide the copies by a style."""

from collections.abc import Sequence

from selectolax.lexbor import LexborNode

from html2xml.markup.characters import words
from html2xml.model.grid import Grid, GridCell

FIRST_ROWS = 6
FIRST_ELEMENTS = "tbody :is(td, th) > :first-child, tbody :is(td, th) > * > :first-child"


def hide_heading_copies(table: LexborNode, grid: Grid) -> bool:
    """Hides them where the stylesheet is missing, and says whether there were any. In a single
    column they need a class, since `<b>Room</b> 12` may be meant to be seen."""
    rows = grid.rows[max(grid.head_rows - 1, 0) :][:FIRST_ROWS]
    if len(rows) < 2 or grid.holds_tables:
        return False
    if not any(cell.header or cell.style.bold for cell in rows[0]):
        return False
    headings = {_bare(top.text) for top, *below in zip(*rows, strict=True) if _repeat(below, top)}
    if not headings:
        return False
    first_row = table.css_first("tr")
    copies = [
        node
        for node in table.css(FIRST_ELEMENTS)
        if (len(headings) > 1 or "class" in node.attributes)
        and _bare(node.text()) in headings
        and _starts_a_cell_outside(node, first_row)
    ]
    for node in copies:
        node.attrs["style"] = "display: none"
    return bool(copies)


def _bare(text: str) -> str:
    return words(text).casefold().rstrip(": ")


def _repeat(cells: Sequence[GridCell], heading: GridCell) -> bool:
    """Each starts with the heading, and some go on."""
    start = heading.text.casefold()
    if not start or not all(cell.text.casefold().startswith(start) for cell in cells):
        return False
    return any(len(cell.text) > len(start) for cell in cells)


def _starts_a_cell_outside(node: LexborNode, row: LexborNode | None) -> bool:
    while node.tag not in ("td", "th") and node.parent is not None:
        if node.prev is not None and words(node.prev.text_content):
            return False
        node = node.parent
    return node.parent is not None and row is not None and node.parent.mem_id != row.mem_id
