"""The body of a page to its prose and its numbered tables."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence

from selectolax.lexbor import LexborNode

from html2xml.markup import embedded
from html2xml.markup.cascade import Cascade
from html2xml.markup.cells import CellReader, CellSetting
from html2xml.markup.div_tables import find_div_tables
from html2xml.markup.dom import ancestors_of, build_dom
from html2xml.markup.flow import Flow, Inset
from html2xml.markup.folding import Folded
from html2xml.markup.preformatted import PREFORMATTED_TAGS, read_preformatted
from html2xml.markup.tables import TableReader
from html2xml.model.grid import Grid, Prose, Unread
from html2xml.model.limits import Limits

SHEET_TAGS = ("style", "link")
UNREAD_TAGS = {
    "script": "scripts",
    **dict.fromkeys(("iframe", "frame"), "frames"),
    **dict.fromkeys(("img", "canvas", "embed", "object"), "pictures"),
}


class PageDom:
    """A page's DOM with its shadow roots, and with the tables in its comments if they are asked
    for. It knows where each table came from, since that settles its number."""

    def __init__(self, text: str, comments: bool, limits: Limits) -> None:
        self.text = text
        self.dom = dom = build_dom(text, limits)
        self.own_tables = dom.tags("table")
        has_shadows = "<template" in text and embedded.attach_shadow_roots(dom, limits)
        self.commented = embedded.open_comments(dom, limits) if comments else set()
        self.tables = dom.tags("table") if has_shadows or self.commented else self.own_tables
        # A search costs as much as reading many tables, so all the rarer elements share one.
        rare = dom.css(", ".join((*PREFORMATTED_TAGS, *SHEET_TAGS, *UNREAD_TAGS)))
        self.preformatted = [node for node in rare if node.tag in PREFORMATTED_TAGS]
        self.sheets = [node for node in rare if node.tag in SHEET_TAGS]
        counts = Counter(UNREAD_TAGS[node.tag or ""] for node in rare if node.tag in UNREAD_TAGS)
        in_comments = 0 if comments else embedded.count_commented_tables(text)
        self.unread = Unread(in_comments, **counts)


class BodyReader:
    """Numbers the `table` elements, then fixed-width tables, then the other kinds. Those in
    comments come last, so that asking for them renumbers nothing."""

    def __init__(self, page: PageDom, first: int, setting: CellSetting, limits: Limits) -> None:
        self._page = page
        self._first = first
        self._setting = setting
        self._limits = limits
        self._nodes: list[LexborNode] = []
        self.insets: dict[int, Inset] = {}

    def read(self, cascade: Cascade, folded: Folded | None) -> list[Prose | Grid]:
        page, root = self._page, self._page.dom.root
        assert root is not None  # An HTML parser always makes one.
        numbers = {node.mem_id: n for n, node in enumerate(page.own_tables, self._first)}
        number = self._first + len(numbers)
        self.insets = read_preformatted(page.preformatted, number, cascade.ignored, self._limits)
        number += sum(len(inset.grids) for inset in self.insets.values())
        frames = ancestors_of([*page.tables, *page.preformatted])
        divs = find_div_tables(page.dom, page.text, cascade, frames)
        frames |= ancestors_of([table.node for table in divs.values()])
        tables = page.tables
        if divs:
            tables = [n for n in root.traverse() if n.mem_id in divs or n.tag == "table"]
        others = [node.mem_id for node in tables if node.mem_id not in numbers]
        others.sort(key=page.commented.__contains__)
        numbers |= {key: n for n, key in enumerate(others, number)}
        reader = TableReader(CellReader(cascade, self.insets, self._setting), self._limits, folded)
        for node in reversed(tables):
            key = node.mem_id
            self.insets[key] = reader.read(node, divs.get(key), numbers[key], key in frames)
        self._nodes = [*tables, *page.preformatted]
        return list(_in_order(Flow(cascade, self.insets).read(root, cascade.root).blocks))

    def around(self, tables: Collection[int]) -> set[int]:
        """These tables, and the elements around them."""
        return {*tables, *ancestors_of([node for node in self._nodes if node.mem_id in tables])}


def _in_order(top: Sequence[Prose | Inset]) -> Iterator[Prose | Grid]:
    pending: list[Prose | Grid | Inset] = list(reversed(top))
    while pending:
        block = pending.pop()
        if isinstance(block, Inset):
            pending += reversed(block.blocks)
        else:
            yield block
