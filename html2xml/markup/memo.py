"""Reads a row without walking the cells whose markup has been seen before.

A filing has thousands of cells, and few patterns of tags among them.
"""

from typing import Any

from selectolax.lexbor import LexborNode

from html2xml.markup.cells import CellReader
from html2xml.markup.look import Box, Look
from html2xml.model.grid import GridCell
from html2xml.model.patterns import regex

TAGS_AND_SIGNS = regex(r"(?:<[^>]*+>|&nbsp;|[ \n\t$()%])*+")
FIGURE_ATTRIBUTE = regex(r' (name|contextref|unitref|scale|format)="([^"]*+)"')
UNUSUAL_FIGURE = regex("[<&]|style=|class=|hidden")
SPACE = "&nbsp;"
MOST_REMEMBERED = 20_000
Fields = tuple[Any, ...]
Shell = tuple[str, str, Fields]
"""The signs before and after a cell's own text, and its other fields."""


class CellMemo:
    def __init__(self, reader: CellReader) -> None:
        self._reader = reader
        self._cascade = reader.cascade
        # Both by the row's look. A whole cell by its markup; all but its text by its tags.
        self._wholes: dict[Look, dict[str, Fields]] = {}
        self._shells: dict[tuple[Look, str, str], Shell] = {}

    def read_row(self, row: LexborNode, look: Look, table: int) -> list[GridCell]:
        """The row must hold no table: its markup is written out to be compared."""
        nodes = list(row.iter())
        markups = (row.inner_html or "").replace("</th>", "</td>").split("</td>")[:-1]
        if len(markups) != len(nodes) or self._cascade.depends_on_place:
            return [cell for node in nodes if (cell := self._walk(node, look, table, ""))]
        wholes = self._wholes.setdefault(look, {})
        cells = []
        for node, markup in zip(nodes, markups, strict=True):
            if (fields := wholes.get(markup)) is not None:
                if fields:
                    cells.append(GridCell(*fields))
                continue
            opening, text, closing, figure = _around_text(markup)
            shell = self._shells.get((look, opening, closing))
            if shell and _fits(text, shell[0], shell[1]):
                cells.append(GridCell(shell[0] + text + shell[1], *shell[2]))
                if figure:
                    tag = self._reader.setting.tags.read(figure, text)
                    cells[-1].detail = cells[-1].detail._replace(concept=figure["name"], tag=tag)
            elif cell := self._walk(node, look, table, markup):
                cells.append(cell)
        return cells

    def _walk(self, node: LexborNode, look: Look, table: int, markup: str) -> GridCell | None:
        tag = node.tag
        if tag != "td" and tag != "th":
            return None
        attributes = node.attributes
        inner = self._cascade.look(node, tag, attributes, look)
        has_room = markup and len(self._wholes[look]) < MOST_REMEMBERED
        if inner.box is Box.NONE:
            if has_room:
                self._wholes[look][markup] = ()
            return None
        cell, flow = self._reader.read(node, attributes, inner, table)
        if has_room:
            self._wholes[look][markup] = cell.fields
            opening, text, closing, figure = _around_text(markup)
            before, found, after = cell.text.partition(text or "<")
            is_plain = (flow is None or flow.is_plain) and not cell.detail.lines
            is_plain = is_plain and bool(found) and _fits(text, before, after)
            is_plain = is_plain and not (before + after).strip("$()% ")
            is_plain = is_plain and figure.get("name", "") == cell.detail.concept
            is_plain = is_plain and (flow is None or len(flow.figures) == bool(figure))
            if is_plain and TAGS_AND_SIGNS.fullmatch(f"{opening}>{closing}"):
                self._shells[look, opening, closing] = before, after, cell.fields[1:]
        return cell


def _around_text(markup: str) -> tuple[str, str, str, dict[str, str]]:
    """The tags up to the first text that an end tag follows, that text, and the rest.

    Last come the attributes of the figure's inline XBRL tag, which do not bear on its look.
    """
    start, slash, end = markup.partition("</")
    opening, _, text = start.rpartition(">")
    outer, fact, attributes = opening.rpartition(":nonfraction")
    figure = {}
    if fact and ' name="' in attributes and not UNUSUAL_FIGURE.search(attributes):
        opening, figure = outer + fact, dict(FIGURE_ATTRIBUTE.findall(attributes))
    if text.endswith(SPACE):  # It lines a figure up with those that end in a bracket.
        text, slash = text.removesuffix(SPACE), SPACE + slash
    return opening, _unescaped(text) if "&" in text else text, slash + end, figure


def _unescaped(text: str) -> str:
    """The parser writes no other references than these."""
    text = text.replace("&nbsp;", "\xa0").replace("&lt;", "<").replace("&gt;", ">")
    return text.replace("&amp;", "&")


def _fits(text: str, before: str, after: str) -> bool:
    """Whether it is shown as it is. Only a figure may have signs around it."""
    if (before or after) and not (text[:1].isdigit() and text[-1].isdigit()):
        return False
    return text.isprintable() and text == text.strip() != "" and "  " not in text
