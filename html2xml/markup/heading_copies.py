"""Pages copy each heading into the cells below it for phones, and hide the copies by a class."""

from selectolax.lexbor import LexborNode

from html2xml.markup.characters import words
from html2xml.model.grid import Grid

FIRST_ROWS = 6


def hide_heading_copies(table: LexborNode, grid: Grid) -> bool:
    """Hides them where the stylesheet is missing, and says whether there were any."""
    rows = grid.rows[max(grid.head_rows - 1, 0) :][:FIRST_ROWS]
    if len(rows) < 2 or grid.holds_tables or not any(cell.header for cell in rows[0]):
        return False
    headings = {
        top.text.casefold().rstrip(":")
        for top, *below in zip(*rows, strict=True)
        if top.text and all(_starts_with(cell.text, top.text) for cell in below)
    }
    if not any(heading[:1].isalpha() for heading in headings):
        return False
    copies = [
        node
        for node in table.css("tbody :is(td, th) > [class]:first-child")
        if _is_before_the_value(node) and words(node.text()).casefold().rstrip(": ") in headings
    ]
    for node in copies:
        node.attrs["style"] = "display: none"
    return bool(copies)


def _starts_with(text: str, heading: str) -> bool:
    return text != heading and text.casefold().startswith(heading.casefold())


def _is_before_the_value(node: LexborNode) -> bool:
    is_first = node.prev is None or not words(node.prev.text_content)
    return is_first and node.parent is not None and words(node.parent.text()) != words(node.text())
