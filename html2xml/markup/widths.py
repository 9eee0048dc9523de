"""The column widths that a short table declares. They line up tables that are set as one."""

from collections.abc import Iterable

from selectolax.lexbor import LexborNode

from html2xml.markup.cascade import Cascade
from html2xml.markup.css.declarations import LONGEST_VALUE, points
from html2xml.model.grid import Grid

MOST_ROWS = 40
MOST_COLUMNS = 20


def declared_widths(table: LexborNode, grid: Grid, cascade: Cascade) -> list[float]:
    """From the first row that has a cell for every column, or else from the `col` elements."""
    if len(grid.rows) > MOST_ROWS or grid.width > MOST_COLUMNS or grid.holds_tables:
        return []
    groups = _children(table)
    rows = (_children(row) for group in groups for row in group.iter() if row.tag == "tr")
    if found := _widths(next((cells for cells in rows if len(cells) == grid.width), ()), cascade):
        return found
    columns = [c for g in groups if g.tag == "colgroup" for c in _children(g) or [g]]
    return _widths(columns, cascade) if len(columns) == grid.width else []


def _children(node: LexborNode) -> list[LexborNode]:
    return [child for child in node.iter() if child.is_element_node]


def _widths(nodes: Iterable[LexborNode], cascade: Cascade) -> list[float]:
    lengths = []
    for node in nodes:
        attributes = node.attributes
        look = cascade.look(node, node.tag or "", attributes, cascade.root)
        lengths.append(
            look.declared_width or (attributes.get("width") or "").strip()[:LONGEST_VALUE]
        )
        if not points(lengths[-1]) or lengths[-1].endswith("%") != lengths[0].endswith("%"):
            return []
    return list(map(points, lengths))
