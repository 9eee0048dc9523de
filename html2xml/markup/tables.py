"""One table to a `Grid`."""

from collections.abc import Iterator, Sequence
from itertools import accumulate

from selectolax.lexbor import LexborNode

from html2xml.markup.cells import CellReader
from html2xml.markup.characters import words
from html2xml.markup.div_tables import DivRow, DivTable, Styled
from html2xml.markup.flow import Flow, Inset
from html2xml.markup.folding import SAMPLE, Folded
from html2xml.markup.heading_copies import hide_heading_copies
from html2xml.markup.icons import drop_decorations
from html2xml.markup.layout import Layout, RowGroup
from html2xml.markup.look import Box, Look
from html2xml.markup.memo import CellMemo
from html2xml.markup.widths import declared_widths
from html2xml.model.grid import Grid, GridCell, Prose
from html2xml.model.limits import Limits

Content = dict[GridCell, Sequence[Prose | Inset]]
LEVEL = 10.0
"""Points of indent for each level of a tree grid."""


class TableReader:
    """Reads the tables of one page, inner ones first, within one limit for all their cells."""

    def __init__(self, cells: CellReader, limits: Limits, folded: Folded | None) -> None:
        self._cells = cells
        self._memo = CellMemo(cells)
        self._folded = folded
        self._cascade = cells.cascade
        self._limits = limits
        self._slots = 0

    def read(self, node: LexborNode, div: DivTable | None, number: int, has_insets: bool) -> Inset:
        """`div` has the rows, if the node is no `table` element."""
        slots = self._slots
        inset = self._read(node, div, number, has_insets)
        if not self._folded and hide_heading_copies(node, inset.grids[0]):
            self._slots = slots
            return self._read(node, div, number, has_insets)
        return inset

    def _read(self, node: LexborNode, div: DivTable | None, number: int, has_insets: bool) -> Inset:
        attributes = node.attributes
        grid = Grid(
            number,
            (),
            label=self._figure_caption(node) or words(attributes.get("aria-label")),
            role=words(attributes.get("role")).lower(),
            classes=(attributes.get("class") or "").lower().split(),
        )
        content: Content | None = {} if has_insets else None
        groups = self._div_groups(div, grid, content) if div else self._groups(node, grid, content)
        layout = Layout(groups, lambda slots: self._limits.check("max_cells", self._slots + slots))
        grid.rows, grid.has_spans = layout.rows, layout.has_spans
        grid.group_starts = [0, *accumulate(map(len, groups[:-1]))]
        self._slots += len(grid.rows) * grid.width
        if cell := layout.overlap:
            grid.warnings = (
                f"the cell at row {cell.row + 1}, column {cell.column + 1} overlaps one that spans"
                " from above; check the result with `tables --show`",
            )
        if self._cells.has_icons:
            drop_decorations(grid)
        inset = _inset(grid, content or {})
        if div:
            return inset._replace(
                blocks=[*self._blocks(div.before), *inset.blocks, *self._blocks(div.after)]
            )
        grid.widths = declared_widths(node, grid, self._cascade)
        return inset

    def _groups(self, table: LexborNode, grid: Grid, content: Content | None) -> list[RowGroup]:
        """A browser shows the first `thead` on top and the first `tfoot` last."""
        ends: dict[str, RowGroup] = {}
        bodies = []
        for node, tag, look in self._shown_children(table, self._cascade.root):
            if tag == "caption":
                self._caption(node, look, grid, content)
            elif tag in ("thead", "tbody", "tfoot"):
                rows = self._rows(node, look, grid.number, content)
                if tag == "tbody" or tag in ends:
                    bodies.append(rows)
                else:
                    ends[tag] = rows
        head, foot = ends.get("thead", ()), ends.get("tfoot", ())
        grid.head_rows, grid.foot_rows = len(head), len(foot)
        return [group for group in (head, *bodies, foot) if group]

    def _caption(self, node: LexborNode, look: Look, grid: Grid, content: Content | None) -> None:
        flow = Flow(self._cascade, self._cells.insets).read(node, look)
        grid.caption = [*grid.caption, *flow.lines]
        if content is not None:
            content[GridCell("", 0, 0)] = [b for b in flow.blocks if isinstance(b, Inset)]

    def _div_groups(self, table: DivTable, grid: Grid, content: Content | None) -> list[RowGroup]:
        for node, look in table.caption:
            self._caption(node, look, grid, content)
        grid.head_rows = sum(row.is_head for row in table.rows)
        rows = [self._div_row(row, grid.number, content) for row in table.rows]
        return [group for group in (rows[: grid.head_rows], rows[grid.head_rows :]) if group]

    def _div_row(self, row: DivRow, number: int, content: Content | None) -> list[GridCell]:
        cells: list[GridCell] = []
        for node, look in row.cells:
            attributes = {n.removeprefix("aria-"): v for n, v in node.attributes.items()}
            cell, flow = self._cells.read(node, attributes, look, number)
            cell.header = attributes.get("role") in ("columnheader", "rowheader")
            if not cells and row.level > 0:
                cell.style = cell.style._replace(indent=cell.style.indent + LEVEL * row.level)
            if content is not None:
                content[cell] = flow.blocks if flow else ()
            cells.append(cell)
        return cells

    def _blocks(self, elements: Sequence[Styled]) -> Iterator[Prose | Inset]:
        insets = self._cells.insets
        for node, look in elements:
            if node.mem_id in insets:
                yield insets[node.mem_id]
            else:
                yield from Flow(self._cascade, insets).read(node, look).blocks

    def _shown_children(
        self, parent: LexborNode, look: Look
    ) -> Iterator[tuple[LexborNode, str, Look]]:
        for node in parent.iter():
            tag = node.tag or "-"
            if tag[0] != "-":
                inner = self._cascade.look(node, tag, node.attributes, look)
                if inner.box is not Box.NONE:
                    yield node, tag, inner

    def _rows(
        self, group: LexborNode, look: Look, number: int, content: Content | None
    ) -> RowGroup:
        rows = []
        for row, tag, row_look in self._shown_children(group, look):
            if tag != "tr":
                continue
            if self._folded and content is None and (mark := row.attributes.get(SAMPLE)):
                sample = self._sample(row, row_look, number)
                rows += self._folded.unfold(mark, sample, self._cells)
            elif content is None:
                rows.append(self._memo.read_row(row, row_look, number))
            else:
                rows.append(self._frame_row(row, row_look, number, content))
        return rows

    def _read_cells(
        self, row: LexborNode, look: Look, number: int
    ) -> Iterator[tuple[GridCell, Flow | None, Look]]:
        for node, tag, inner in self._shown_children(row, look):
            if tag in ("td", "th"):
                yield *self._cells.read(node, node.attributes, inner, number), inner

    def _sample(self, row: LexborNode, look: Look, number: int) -> list[tuple[GridCell, Look]]:
        return [(cell, inner) for cell, _, inner in self._read_cells(row, look, number)]

    def _frame_row(
        self, row: LexborNode, look: Look, number: int, content: Content
    ) -> list[GridCell]:
        found = {
            cell: flow.blocks if flow else ()
            for cell, flow, _ in self._read_cells(row, look, number)
        }
        content.update(found)
        return list(found)

    def _figure_caption(self, table: LexborNode) -> str:
        """The caption of the figure that holds the table, perhaps in a wrapper or two."""
        parent = table.parent
        for _ in range(3):
            if parent is None or parent.tag == "td":
                break
            if parent.tag == "figure":
                caption = next((n for n in parent.iter() if n.tag == "figcaption"), None)
                flow = Flow(self._cascade, {})
                lines = flow.read(caption, self._cascade.root).lines if caption else ()
                return " ".join(line.text for line in lines)
            parent = parent.parent
        return ""


def _inset(grid: Grid, content: Content) -> Inset:
    """A table that holds others gives its text as prose too, in order among them."""
    inner = [b for blocks in content.values() for b in blocks if isinstance(b, Inset) and b.grids]
    if not inner:
        return Inset([grid], [grid])
    grid.holds_tables = True
    page: list[Prose | Grid | Inset] = [grid]
    for cell, blocks in content.items():
        if blocks:
            page += blocks
        elif cell.text:
            page.append(Prose(cell.text, cell.style, within=grid.number))
    return Inset([grid], page, 1 + max(inset.height for inset in inner))
