"""One `<table>` to a `Grid`."""

from collections.abc import Iterator, Sequence
from itertools import accumulate

from selectolax.lexbor import LexborNode

from html2xml.markup.cells import CellReader
from html2xml.markup.flow import Flow, Inset
from html2xml.markup.layout import Layout, RowGroup
from html2xml.markup.lines import visible
from html2xml.markup.look import Box, Look
from html2xml.model.grid import Grid, GridCell, Prose
from html2xml.model.limits import Limits

Content = dict[GridCell, Sequence[Prose | Inset]]


class TableReader:
    """Reads the tables of one page, inner ones first, within one limit for all their cells."""

    def __init__(self, cells: CellReader, limits: Limits) -> None:
        self._cells = cells
        self._cascade = cells.cascade
        self._limits = limits
        self._slots = 0

    def read(self, node: LexborNode, number: int, has_insets: bool) -> Inset:
        attributes = node.attributes
        grid = Grid(
            number,
            (),
            label=self._figure_caption(node) or _clean(attributes.get("aria-label")),
            role=_clean(attributes.get("role")).lower(),
            classes=(attributes.get("class") or "").lower().split(),
        )
        content: Content | None = {} if has_insets else None
        groups = self._groups(node, grid, content)
        layout = Layout(groups, lambda slots: self._limits.check("max_cells", self._slots + slots))
        grid.rows = layout.rows
        grid.group_starts = [0, *accumulate(map(len, groups[:-1]))]
        self._slots += len(grid.rows) * grid.width
        if cell := layout.overlap:
            grid.warnings = (
                f"the cell at row {cell.row + 1}, column {cell.column + 1} overlaps one that spans"
                " from above; check the result with `tables --show`",
            )
        return _inset(grid, content or {})

    def _groups(self, table: LexborNode, grid: Grid, content: Content | None) -> list[RowGroup]:
        """A browser shows the first `thead` on top and the first `tfoot` last."""
        ends: dict[str, RowGroup] = {}
        bodies = []
        for node, tag, look in self._shown_children(table, self._cascade.root):
            if tag == "caption":
                blocks = Flow(self._cascade, self._cells.insets).read(node, look).blocks
                grid.caption = [*grid.caption, *(b for b in blocks if isinstance(b, Prose))]
                if content is not None:
                    content[GridCell("", 0, 0)] = [b for b in blocks if isinstance(b, Inset)]
            elif tag in ("thead", "tbody", "tfoot"):
                rows = [
                    self._row(row, row_look, grid.number, content)
                    for row, row_tag, row_look in self._shown_children(node, look)
                    if row_tag == "tr"
                ]
                if tag == "tbody" or tag in ends:
                    bodies.append(rows)
                else:
                    ends[tag] = rows
        head, foot = ends.get("thead", ()), ends.get("tfoot", ())
        grid.head_rows, grid.foot_rows = len(head), len(foot)
        return [group for group in (head, *bodies, foot) if group]

    def _shown_children(
        self, parent: LexborNode, look: Look
    ) -> Iterator[tuple[LexborNode, str, Look]]:
        for node in parent.iter():
            tag = node.tag or "-"
            if tag[0] != "-":
                inner = self._cascade.look(node, tag, node.attributes, look)
                if inner.box is not Box.NONE:
                    yield node, tag, inner

    def _row(
        self, row: LexborNode, look: Look, number: int, content: Content | None
    ) -> list[GridCell]:
        cells = []
        look_of, read = self._cascade.look, self._cells.read
        for node in row.iter():
            tag = node.tag
            if tag != "td" and tag != "th":
                continue
            attributes = node.attributes
            inner = look_of(node, tag, attributes, look)
            if inner.box is not Box.NONE:
                cell, blocks = read(node, tag, attributes, inner, number)
                cells.append(cell)
                if content is not None:
                    content[cell] = blocks
        return cells

    def _figure_caption(self, table: LexborNode) -> str:
        """The caption of the figure that holds the table, perhaps in a wrapper or two."""
        parent = table.parent
        for _ in range(3):
            if parent is None or parent.tag == "td":
                break
            if parent.tag == "figure":
                caption = next((n for n in parent.iter() if n.tag == "figcaption"), None)
                flow = Flow(self._cascade, {})
                blocks = flow.read(caption, self._cascade.root).blocks if caption else ()
                return " ".join(block.text for block in blocks if isinstance(block, Prose))
            parent = parent.parent
        return ""


def _inset(grid: Grid, content: Content) -> Inset:
    """A table that holds others gives its text as prose too, in order among them."""
    inner = [b for blocks in content.values() for b in blocks if isinstance(b, Inset) and b.grids]
    if not inner:
        return Inset([grid], [grid])
    page: list[Prose | Grid | Inset] = [grid]
    for cell, blocks in content.items():
        if blocks:
            page += blocks
        elif cell.text:
            page.append(Prose(cell.text, cell.style, within=grid.number))
    return Inset([grid], page, 1 + max(inset.height for inset in inner))


def _clean(text: str | None) -> str:
    return " ".join(visible(text or "").split())
