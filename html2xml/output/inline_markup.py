"""What `--inline` adds to the cells shape: the markup within a value or a label."""

import re
from collections.abc import Iterable, Iterator, Sequence
from urllib.parse import quote, unquote

from html2xml.model.grid import GridCell
from html2xml.model.inline import BLOCKS, Inline, InlineContent, fitted, is_safe_link
from html2xml.model.label import tidy
from html2xml.model.table import Column, Row, Table, Value
from html2xml.model.xml_text import escape_text
from html2xml.output.tags import Attributes, Vocabulary

# What no URI may hold there, so that DocBook's schema would refuse it.
_NOT_IN_URI = re.compile(r'[\s"<>\\^`{|}\[\]]|%(?![0-9A-Fa-f]{2})')
_IPV6_HOST = re.compile(r"(?:\w+:)?//\[[0-9A-Fa-f:.]+\]|")


class TableMarkup:
    """Finds each text's markup in the cells that it was read from. With none, that is ()."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self._given: set[str] = set()
        """The links in the markup that has been asked for."""
        self._corner = {
            tidy(cell.text): printed.sources([cell])
            for printed in table.printed
            for cell, role in printed.head_cells.items()
            if role == "corner"
        }

    def of_corner(self, text: str) -> InlineContent:
        return self._giving(_fitted_to(text, self._corner.get(text, ())))

    def of_path(self, part: Row | Column) -> list[InlineContent]:
        """In step with its path. A label that --mapping has renamed has no markup."""
        cells = {label.text: label.cells for label in self._table.labels_of(part)}
        path = [_fitted_to(text, cells.get(text, ())) for text in part.path]
        if path and isinstance(part, Row):
            earlier = {href for content in path[:-1] for href in _hrefs(content)}
            path[-1] = _with_links(
                path[-1], part.path[-1], [x for x in part.links if x not in earlier]
            )
        return list(map(self._giving, path))

    def of_value(self, row: Row, column: int, value: Value) -> InlineContent:
        cells = self._table.cells_of(row, self._table.columns[column])
        return self._giving(_with_links(_fitted_to(value.text, cells), value.text, value.links))

    def of_empty_cell(self, row: Row, column: int) -> InlineContent:
        """It may hold a linked icon."""
        pair = row, self._table.columns[column]
        across, down = reversed(pair) if self._table.is_transposed else pair
        cell = self._table.printed_with(across).value_cells[down.ordinal][across.ordinal]
        return self._giving(_with_links((), "", cell.detail.links))

    def other_links(self) -> InlineContent:
        """Those not yet given: of cells that became the title or a remark, or that held no text."""
        rows = (row for printed in self._table.printed for row in printed.grid.rows)
        others: dict[str, Inline] = {}
        for cell in dict.fromkeys(cell for row in rows for cell in row if cell.detail.links):
            for link in _links_of(cell):
                if (href := unquote(link.href)) not in self._given:
                    others.setdefault(href, link)
        return tuple(part for link in others.values() for part in (" · ", link))[1:]

    def _giving(self, content: InlineContent) -> InlineContent:
        self._given.update(map(unquote, _hrefs(content)))
        return content


def _links_of(cell: GridCell) -> Iterator[Inline]:
    """Each on its plain words, if it has any. A raised one, a footnote's mark, is left out."""
    parts = list(_elements(cell.detail.inline))
    raised = {href for part in parts if part.kind == "superscript" for href in _hrefs(part.content)}
    words = {part.href: plain_text(part.content) for part in reversed(parts) if part.kind == "link"}
    for href in filter(is_safe_link, cell.detail.links):
        if href not in raised:
            yield Inline("link", (words[href],) if words.get(href) else (), href)


def _fitted_to(text: str, cells: Iterable[GridCell]) -> InlineContent:
    marked = [(*cell.detail.inline, " ") for cell in cells if cell.detail.inline]
    return (
        fitted(tuple(part for content in marked for part in content)[:-1], text) if marked else ()
    )


def _with_links(content: InlineContent, text: str, links: Iterable[str]) -> InlineContent:
    """No link is lost: one that is on no text, such as an icon's, comes after it."""
    has = set(map(unquote, _hrefs(content)))
    lacking = [
        link for link in dict.fromkeys(links) if is_safe_link(link) and unquote(link) not in has
    ]
    if not lacking:
        return content
    added = tuple(part for link in lacking for part in (" ", Inline("link", (), link)))
    if content and isinstance(content[0], Inline) and content[0].kind in BLOCKS:
        return (*content, Inline("paragraph", added[1:]))
    return (*(content or (text,)), *added) if text else added[1:]


def _elements(content: InlineContent) -> Iterator[Inline]:
    for part in content:
        if isinstance(part, Inline):
            yield part
            yield from _elements(part.content)


def _hrefs(content: InlineContent) -> Iterator[str]:
    return (part.href for part in _elements(content) if part.kind == "link")


def plain_text(content: InlineContent) -> str:
    return "".join(part if isinstance(part, str) else plain_text(part.content) for part in content)


def marked_element(
    vocabulary: Vocabulary, name: str, content: Sequence[Inline | str], attributes: Attributes
) -> str:
    tag = vocabulary.tag(name, attributes)
    children = [part.kind for part in content if isinstance(part, Inline)]
    vocabulary.used(tag, children, has_text=bool(content))
    inner = "".join(_part(vocabulary, part, n == 0) for n, part in enumerate(content))
    return f"{tag.start}>{inner}</{name}>" if inner else f"{tag.start}/>"


def _part(vocabulary: Vocabulary, part: Inline | str, is_first: bool) -> str:
    if isinstance(part, str):
        return escape_text(part)
    href = _uri(part.href) if part.kind == "link" else None
    # So that two lines stay two words for a reader that drops the markup.
    space = " " if not is_first and part.kind in (*BLOCKS, "item", "break") else ""
    return space + marked_element(vocabulary, part.kind, part.content, {"href": href})


def _uri(href: str) -> str:
    host = _IPV6_HOST.match(href)
    start = host[0] if host else ""
    address, mark, fragment = _NOT_IN_URI.sub(lambda c: quote(c[0]), href[len(start) :]).partition(
        "#"
    )
    return start + address + mark + fragment.replace("#", "%23")
