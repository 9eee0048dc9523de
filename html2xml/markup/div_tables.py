"""Finds the tables that are made of other elements, by their ARIA roles or their CSS display."""

from collections.abc import Iterator, Set
from typing import NamedTuple

from selectolax.lexbor import LexborHTMLParser, LexborNode

from html2xml.markup.cascade import Cascade
from html2xml.markup.dom import ancestors_of
from html2xml.markup.look import Box, Look

TABLE_ROLES = ("table", "grid", "treegrid")
CELL_ROLES = ("cell", "gridcell", "columnheader", "rowheader")
ROW_GROUPS = ("table-row-group", "table-header-group", "table-footer-group", "contents")

Styled = tuple[LexborNode, Look]


class DivRow(NamedTuple):
    cells: list[Styled]
    is_head: bool
    level: int
    """How deep it is in a tree grid, from 0."""


class DivTable(NamedTuple):
    node: LexborNode
    rows: list[DivRow]
    caption: list[Styled]
    before: list[Styled]
    after: list[Styled]
    """What else it holds, such as a toolbar above the rows or a note below them."""


def find_div_tables(
    dom: LexborHTMLParser, text: str, cascade: Cascade, frames: Set[int]
) -> dict[int, DivTable]:
    """CSS tables also lay out pages and single lines. So one counts only with two rows of two
    cells, and if it is not among `frames`, the elements that hold a table."""
    found = {}
    if "role=" in text or "ROLE=" in text:
        parts = [(node, node.attributes["role"]) for node in dom.css("[role]")]
        reader = _DivReader(
            cascade,
            ancestors_of(node for node, role in parts if role == "row"),
            ancestors_of(node for node, role in parts if role in CELL_ROLES),
        )
        for node in (node for node, role in parts if role in TABLE_ROLES and node.tag != "table"):
            if node.mem_id in reader.around_rows and (table := reader.read(node)).rows:
                found[node.mem_id] = table
    for key, node in _css_tables(dom, text, cascade).items():
        if key not in frames and key not in found and not node.attributes.get("role"):
            table = _DivReader(cascade, set(), set()).read(node)
            if sum(len(row.cells) > 1 for row in table.rows) > 1:
                found[key] = table
    return found


def _css_tables(dom: LexborHTMLParser, text: str, cascade: Cascade) -> dict[int, LexborNode]:
    """The elements around those that are displayed as rows."""
    if cascade.styles and cascade.styles.gives("display", "table-row"):
        candidates = dom.css("body :not(tr, td, th)")
    elif "table-row" in text:
        candidates = dom.css("[style*=table-row]:not(tr), [class*=table-row]:not(tr)")
    else:
        return {}

    def display(node: LexborNode) -> str:
        return cascade.look(node, node.tag or "", node.attributes, cascade.root).display

    tables = {}
    for row in candidates:
        if display(row) == "table-row" and not row.attributes.get("role") and row.parent:
            is_grouped = display(row.parent) in ROW_GROUPS
            table = (row.parent.parent if is_grouped else None) or row.parent
            tables[table.mem_id] = table
    return tables


def _in_column_order(row: DivRow) -> DivRow:
    """A grid that scrolls sideways adds its cells in any order, and numbers them."""
    indexes = {node.mem_id: node.attributes.get("aria-colindex") or "" for node, _ in row.cells}
    if not all(index.isdecimal() for index in indexes.values()):
        return row
    return row._replace(cells=sorted(row.cells, key=lambda cell: indexes[cell[0].mem_id].zfill(12)))


class _DivReader:
    """It goes by roles if it is given the elements around the declared rows and cells."""

    def __init__(self, cascade: Cascade, around_rows: Set[int], around_cells: Set[int]) -> None:
        self._cascade = cascade
        self._by_role = bool(around_rows)
        self.around_rows = around_rows
        self._around_cells = around_cells

    def read(self, root: LexborNode) -> DivTable:
        table = DivTable(root, [], [], [], [])
        # A grid with frozen columns gives each row in parts, under one index.
        rows: dict[object, DivRow] = {}
        pending = [(child, False) for child in self._children(root, self._cascade.root)][::-1]
        while pending:
            (node, look), is_head = pending.pop()
            get = node.attributes.get
            if node.tag == "table" or get("role") in TABLE_ROLES:
                table.after.append((node, look))
            elif get("role") == "row" if self._by_role else look.display == "table-row":
                level = get("aria-level") or ""
                row = DivRow([], is_head, int(level[:2]) - 1 if level.isdecimal() else 0)
                row = rows.setdefault(get("aria-rowindex") or object(), row)
                row.cells.extend(self._cells(node, look))
            elif node.mem_id in self.around_rows or (
                not self._by_role and look.display in ROW_GROUPS
            ):
                is_head |= look.display == "table-header-group"
                pending += [(child, is_head) for child in self._children(node, look)][::-1]
            elif get("role") == "caption" or look.display == "table-caption":
                table.caption.append((node, look))
            else:
                (table.after if rows else table.before).append((node, look))
        is_indexed = all(isinstance(key, str) and key.isdecimal() for key in rows)
        keys = sorted(rows, key=lambda key: str(key).zfill(12)) if is_indexed else rows
        ordered = (_in_column_order(rows[key]) for key in keys)
        table.rows.extend(sorted(ordered, key=lambda row: not row.is_head))
        return table

    def _cells(self, row: LexborNode, look: Look) -> Iterator[Styled]:
        """A child of the row that holds no declared cell is a cell itself."""
        pending = self._children(row, look)[::-1]
        holders = self._around_cells
        while pending:
            node, look = pending.pop()
            is_declared = node.attributes.get("role") in CELL_ROLES
            if not is_declared and (node.mem_id in holders or look.display == "contents"):
                pending += self._children(node, look)[::-1]
            elif is_declared or row.mem_id not in holders or node.text(strip=True):
                yield node, look

    def _children(self, parent: LexborNode, look: Look) -> list[Styled]:
        look = self._cascade.block(look.inherited)  # Cells are blocks, whatever lines them up.
        nodes = (node for node in parent.iter() if node.is_element_node)
        styled = ((n, self._cascade.look(n, n.tag or "", n.attributes, look)) for n in nodes)
        return [(node, inner) for node, inner in styled if inner.box is not Box.NONE]
