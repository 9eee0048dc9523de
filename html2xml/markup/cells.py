"""One `td` or `th` to a `GridCell`."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple
from urllib.parse import urljoin

from selectolax.lexbor import LexborNode

from html2xml.markup.cascade import Attributes, Cascade
from html2xml.markup.cell_flow import CellFlow
from html2xml.markup.characters import leading_space, visible, words
from html2xml.markup.flow import Inset
from html2xml.markup.look import Look
from html2xml.markup.xbrl import TagReader
from html2xml.model.grid import Detail, Grid, GridCell, Prose, Style, Tag
from html2xml.model.patterns import regex

# https://html.spec.whatwg.org/multipage/tables.html#attributes-common-to-td-and-th-elements
MOST_COLUMNS_SPANNED = 1000
MOST_ROWS_SPANNED = 65534
LEADING_DIGITS = regex(r"\s*\+?0*([0-9]+)")
# A table in a cell is part of the cell's text. Frames around frames would repeat the whole page.
TALLEST_INSET_IN_TEXT = 2
CELL_ATTRIBUTES = frozenset({"colspan", "rowspan", "scope", "role", "id", "headers"})
WORD = regex(r"\w")
ROLE_SCOPES = {"columnheader": "col", "rowheader": "row"}


class CellSetting(NamedTuple):
    """What the cells of one page share."""

    tags: TagReader
    base_url: str | None
    inline: bool


class CellReader:
    """Reads the cells of one page."""

    def __init__(self, cascade: Cascade, insets: Mapping[int, Inset], setting: CellSetting) -> None:
        self.cascade = cascade
        self.insets = insets
        self.setting = setting
        self.has_icons = False
        """Some cell so far holds only a picture or a box to tick."""
        self._styles: dict[Look, Style] = {}

    def read(
        self, node: LexborNode, attributes: Attributes, look: Look, table: int
    ) -> tuple[GridCell, CellFlow | None]:
        """The cell, not yet placed, and its content if that is more than a text."""
        child = node.first_child
        text = "" if child is None else child.text_content if child.next is None else None
        flow = None
        if text is None or look.before or look.after or not look.inherited.shows_text_as_it_is:
            flow = self._flow(table, keeps_struck=False).read(node, look)
            if flow.struck and not _has_words(flow):
                flow = self._flow(table, keeps_struck=True).read(node, look)
            cell = self._from_flow(flow, self._styles.get(look) or self._style_of(look))
        else:
            text, style = self.shown(text, look)
            cell = GridCell(text, 0, 0, 1, 1, False, style)
        cell.header = node.tag == "th"
        if not CELL_ATTRIBUTES.isdisjoint(attributes):
            _apply_attributes(cell, attributes)
        return cell, flow

    def _flow(self, table: int, keeps_struck: bool) -> CellFlow:
        if self.setting.inline:
            from html2xml.markup.inline import InlineFlow

            return InlineFlow(self._resolved, self.cascade, self.insets, table, keeps_struck)
        return CellFlow(self.cascade, self.insets, table, keeps_struck)

    def shown(self, text: str, look: Look) -> tuple[str, Style]:
        """The text and style of a cell that holds nothing but this text."""
        style = self._styles.get(look) or self._style_of(look)
        text = visible(text)
        tidy = " ".join(text.split())
        if (
            tidy
            and text[0].isspace()
            and (indent := leading_space(text, look.inherited.keeps_spaces))
        ):
            style = style._replace(indent=style.indent + indent)
        return tidy, style

    def _style_of(self, look: Look) -> Style:
        given = look.inherited
        style = self._styles[look] = Style(
            *(given.bold, given.italic, given.underline, given.align),
            *(given.margin + given.text_indent, look.rule_above, look.rule_below),
        )
        return style

    def _from_flow(self, flow: CellFlow, box: Style) -> GridCell:
        lines = [block for block in flow.blocks if isinstance(block, Prose)]
        tables: tuple[int, ...] = ()
        if len(lines) < len(flow.blocks):
            lines = list(_flattened(flow.blocks))
            tables = tuple(g.number for b in flow.blocks if isinstance(b, Inset) for g in b.grids)
        first = lines[0].style if lines else box
        bold = first.bold and all(line.style.bold for line in lines)
        style = Style(bold, *first[1:5], box.rule_above, box.rule_below or flow.ruled)
        texts = tuple([line.text for line in lines])
        cell = GridCell(" ".join(texts) or _stand_in(flow), 0, 0, style=style)
        inline = flow.content(cell.text)
        raised = any(line.runs for line in lines)
        blank_lines = tuple(flow.blank_lines) if lines else ()
        if flow.has_details or inline or raised or tables or blank_lines or len(lines) > 1:
            cell.detail = Detail(
                lines=texts if len(texts) > 1 else (),
                runs=_runs(lines) if raised else (),
                links=tuple(dict.fromkeys(map(self._resolved, flow.links))),
                linked=bool(flow.links) and all(line.linked for line in lines),
                concept=flow.concept,
                controls=flow.controls,
                image=flow.has_picture and not lines,
                tables=tables,
                blank_lines=blank_lines,
                tag=self._tag(flow.figures),
                is_fused=flow.is_fused and not flow.figures,
                struck=words("".join(flow.struck)),
                inline=inline,
                is_caption=flow.opens_with_a_picture and bool(lines),
            )
            self.has_icons |= cell.detail.image or flow.controls > 0
        return cell

    def _tag(self, figures: Sequence[LexborNode]) -> Tag | None:
        """A figure may have several tags, one inside the other. Several figures have none."""
        if not figures:
            return None
        if len(figures) > 1:
            inside = {node.mem_id for node in figures[0].traverse()}
            if figures[-1].mem_id not in inside:
                return None
        return self.setting.tags.read(figures[0].attributes, words(figures[0].text()))

    def _resolved(self, href: str) -> str:
        base = self.setting.base_url
        with suppress(ValueError):  # What is no URL stays as the page has it.
            return urljoin(base, href) if base else href
        return href


def _has_words(flow: CellFlow) -> bool:
    return any(isinstance(block, Prose) and WORD.search(block.text) for block in flow.blocks)


def _stand_in(flow: CellFlow) -> str:
    """What a screen reader would say of a cell that shows no text, each name once."""
    names = dict.fromkeys(filter(None, map(words, flow.stand_ins)))
    return " ".join(names or flow.hints[:1])


def _flattened(blocks: Sequence[Prose | Inset]) -> Iterator[Prose]:
    for block in blocks:
        if isinstance(block, Prose):
            yield block
        elif not block.grids:
            yield from (line for line in block.blocks if isinstance(line, Prose))
        elif block.height <= TALLEST_INSET_IN_TEXT:
            for grid in block.grids:
                yield from _grid_lines(grid)


def _grid_lines(grid: Grid) -> Iterator[Prose]:
    yield from grid.caption
    for index, row in enumerate(grid.rows):
        cells = [cell for cell in dict.fromkeys(row) if cell.text and cell.row == index]
        if len(cells) == 1 and not cells[0].detail.runs:
            yield from (Prose(line, cells[0].style) for line in cells[0].lines)
        elif cells:
            pieces = [Prose(cell.text, runs=cell.detail.runs) for cell in cells]
            runs = _runs(pieces) if any(piece.runs for piece in pieces) else ()
            yield Prose(" ".join(cell.text for cell in cells), cells[0].style, runs=runs)


def _runs(lines: Sequence[Prose]) -> tuple[str, ...]:
    """The lines' runs as those of one text."""
    runs: list[list[str]] = [[]]
    for line in lines:
        first, *rest = line.runs or (line.text,)
        runs[-1].append(first)
        runs += ([run] for run in rest)
        if len(runs) % 2 == 0:
            runs.append([])
        runs[-1].append(" ")
    return tuple(map("".join, runs))


def _apply_attributes(cell: GridCell, attributes: Attributes) -> None:
    get = attributes.get
    if colspan := get("colspan"):
        cell.colspan = _span(colspan, MOST_COLUMNS_SPANNED) or 1
    if rowspan := get("rowspan"):
        cell.rowspan = _span(rowspan, MOST_ROWS_SPANNED) or MOST_ROWS_SPANNED
    scope = get("scope") or ROLE_SCOPES.get(get("role") or "")
    if scope or "id" in attributes or "headers" in attributes:
        cell.detail = cell.detail._replace(
            scope=(scope or "").strip().lower(),
            id=get("id") or "",
            headers=tuple((get("headers") or "").split()),
        )


def _span(text: str, most: int) -> int:
    """A browser reads the leading digits, and takes 1 where there are none."""
    digits = LEADING_DIGITS.match(text)
    return min(int(digits[1][:9]), most) if digits else 1
