"""The flow of a cell under `--inline`, which keeps its markup as well as its text."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import count, groupby, takewhile
from operator import eq
from typing import Any, NamedTuple

from selectolax.lexbor import LexborNode

from html2xml.markup.cascade import Attributes
from html2xml.markup.cell_flow import CellFlow
from html2xml.markup.characters import words
from html2xml.markup.look import Box, Inherited, Look
from html2xml.model.inline import Inline, InlineContent, InlineKind, is_safe_link

CODE_TAGS = frozenset({"code", "kbd", "samp", "tt"})
LISTS: dict[str, InlineKind] = {"ul": "list", "menu": "list", "ol": "numbered-list"}
DEEPEST_LIST = 6


class Opened(NamedTuple):
    """An element around a piece of text. The serial tells two neighbours of a kind apart."""

    kind: InlineKind
    serial: int = 0
    href: str = ""


class Around(NamedTuple):
    lists: tuple[Opened, ...] = ()
    """A list and its item, for each level."""
    link: Opened | None = None
    is_code: bool = False


MarkedText = tuple[tuple[Opened, ...], str]


class InlineFlow(CellFlow):
    """`resolved` gives a link's address."""

    def __init__(self, resolved: Callable[[str], str], *arguments: Any) -> None:
        super().__init__(*arguments)
        self._resolved = resolved
        self._serials = count(1)
        self._paragraph = 0
        self._around = [Around()]
        self._pieces: list[MarkedText] = []
        self._own = Inherited()
        self._has_break = False

    def read(self, root: LexborNode, look: Look) -> "InlineFlow":
        self._own = look.inherited
        super().read(root, look)
        return self

    def content(self, text: str) -> InlineContent:
        """Empty if there is no markup. `text` stands in where a link holds only an icon."""
        filled = {opened for path, piece in self._pieces if piece for opened in path}
        pieces = [
            (path, piece)
            for path, piece in self._pieces
            if piece or filled.isdisjoint(_links(path))
        ]
        if text and not self.blocks:
            pieces = [(path, text) for path, _ in pieces[:1]]
        content = tuple(_tree(_tidied(pieces)))
        if len(content) == 1 and isinstance(content[0], Inline) and content[0].kind == "paragraph":
            content = content[0].content
        return content if any(isinstance(part, Inline) for part in content) else ()

    def _element(self, node: LexborNode, tag: str, attributes: Attributes, look: Look) -> bool:
        around = self._around[-1]
        if look.box is Box.BLOCK and tag != "br":
            self._paragraph = next(self._serials)
        self._has_break |= tag == "br"
        if not super()._element(node, tag, attributes, look):
            return False
        is_in_a_list = len(around.lists) % 2 == 1
        if tag in LISTS and not is_in_a_list and len(around.lists) < 2 * DEEPEST_LIST:
            around = around._replace(lists=(*around.lists, Opened(LISTS[tag], self._paragraph)))
        elif is_in_a_list:
            around = around._replace(lists=(*around.lists, Opened("item", next(self._serials))))
        if tag == "a" and (href := self._safe(attributes.get("href") or "")):
            around = around._replace(link=Opened("link", next(self._serials), href))
        self._around.append(around._replace(is_code=around.is_code or tag in CODE_TAGS))
        if around.link is not self._around[-2].link:
            self._pieces.append((self._path(self._own), ""))  # It may hold no text.
        return True

    def _leave(self, look: Look) -> None:
        super()._leave(look)
        self._around.pop()
        if look.box is Box.BLOCK:
            self._paragraph = next(self._serials)

    def _add(self, text: str, inherited: Inherited) -> str:
        follows_a_gap = not self._line.tail
        added = super()._add(text, inherited)
        if added.strip():
            path = self._path(self._line.last or inherited)
            self.is_plain &= path[-1].kind == "paragraph" and len(path) == 1
            if follows_a_gap or added[0].isspace():
                self._pieces.append(((), "\n" if self._has_break else " "))
            self._pieces.append((path, words(text if inherited.lowered else added)))
            self._has_break = False
        return added

    def _path(self, inherited: Inherited) -> tuple[Opened, ...]:
        around = self._around[-1]
        marks: dict[InlineKind, bool] = {
            "bold": inherited.bold and not self._own.bold,
            "italic": inherited.italic and not self._own.italic,
            "code": around.is_code,
            "superscript": inherited.raised,
            "subscript": inherited.lowered and not inherited.raised,
        }
        return (
            *around.lists,
            *[Opened("item")] * (len(around.lists) % 2),
            Opened("paragraph", self._paragraph),
            *([around.link] if around.link else []),
            *(Opened(kind) for kind, holds in marks.items() if holds),
        )

    def _safe(self, href: str) -> str:
        address = self._resolved(words(href)) if href.strip() else ""
        return address if is_safe_link(address) else ""


def _links(path: Sequence[Opened]) -> list[Opened]:
    return [opened for opened in path if opened.kind == "link"]


def _tidied(pieces: Sequence[MarkedText]) -> Iterator[MarkedText]:
    """Puts each space or break in the elements that the texts on both sides of it share."""
    before: tuple[Opened, ...] = ()
    gap = ""
    for path, text in pieces:
        if not path:
            gap = text
            continue
        if gap and text:
            size = sum(takewhile(bool, map(eq, before, path)))
            if any(opened.kind == "paragraph" for opened in path[:size]):
                is_break = gap == "\n"
                yield (*path[:size], *[Opened("break")] * is_break), "" if is_break else gap
            gap = ""
        before = path if text else before
        yield path, text


def _tree(pieces: Iterable[MarkedText], depth: int = 0) -> Iterator[Inline | str]:
    for opened, group in groupby(pieces, lambda piece: piece[0][depth : depth + 1]):
        if not opened:
            if text := "".join(text for _, text in group):
                yield text
            continue
        content = tuple(_tree(group, depth + 1))
        only = content[0] if len(content) == 1 else None
        if opened[0].kind == "item" and isinstance(only, Inline) and only.kind == "paragraph":
            content = only.content
        yield Inline(opened[0].kind, content, opened[0].href)
