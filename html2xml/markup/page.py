"""A whole document to its `Page`."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from urllib.parse import urljoin

from selectolax.lexbor import LexborHTMLParser, LexborNode, SelectolaxError

from html2xml.markup.cells import CellReader
from html2xml.markup.dom import build_dom
from html2xml.markup.flow import Flow, Inset
from html2xml.markup.folding import Folded
from html2xml.markup.line_box import visible
from html2xml.markup.look import Cascade
from html2xml.markup.stylesheet import Stylesheet
from html2xml.markup.tables import TableReader
from html2xml.markup.text import is_plain_text, parse_text
from html2xml.markup.xbrl import TagReader
from html2xml.model.errors import UsageError
from html2xml.model.grid import Grid, Page, Prose
from html2xml.model.limits import Limits

PREFORMATTED = "pre, xmp, listing, plaintext"
# EDGAR's own tags survive inside `pre`, where they mark a fixed-width table and its columns.
EDGAR_TAGS = frozenset({"table", "caption", "s", "c", "fn", "page"})


def parse(
    text: str,
    *,
    first_number: int = 1,
    base_url: str | None = None,
    css: str | None = None,
    limits: Limits = Limits(),  # noqa: B008 (immutable)
    stylesheet: Callable[[str], str | None] | None = None,
    ignore: Sequence[str] = (),
    comments: bool = False,
    hidden: bool = False,
    inline: bool = False,
) -> Page:
    """Read HTML, XHTML or plain text. Tables are numbered from `first_number`."""
    if is_plain_text(text):
        return Page(parse_text(text, first_number, limits))
    folded = Folded(text)
    if folded.has_runs and css is None:
        page = _parse_html(folded.text, folded, first_number, base_url, css, limits)
        if folded.is_unfolded:
            return page
    return _parse_html(text, None, first_number, base_url, css, limits)


def _parse_html(
    text: str,
    folded: Folded | None,
    first_number: int,
    base_url: str | None,
    css: str | None,
    limits: Limits,
) -> Page:
    dom = build_dom(text, limits)
    assert dom.root is not None  # An HTML parser always makes one.
    tables = dom.tags("table")
    preformatted = dom.css(PREFORMATTED)
    insets = _preformatted(preformatted, first_number + len(tables), limits)
    stylesheet = Stylesheet(dom)
    cascade = Cascade(stylesheet)
    cells = CellReader(cascade, insets, TagReader(text), _base(dom, base_url))
    reader = TableReader(cells, limits, None if stylesheet.counts_siblings else folded)
    frames = _frames([*tables, *preformatted])
    for number, node in reversed(list(enumerate(tables, first_number))):
        insets[node.mem_id] = reader.read(node, number, node.mem_id in frames)
    if css is not None:
        _mark_matches(dom, css, insets)
    blocks = list(_in_order(Flow(cascade, insets).read(dom.root, cascade.root).blocks))
    title = dom.head and dom.head.css_first("title")
    facts = _cover_facts(dom) if "dei:" in text else {}
    return Page(
        [*blocks, *_hidden(insets, blocks)],
        lang=_language(dom.root) or ("en-US" if facts else ""),
        title=" ".join(visible(title.text()).split()) if title else "",
        facts=facts,
    )


def _preformatted(nodes: Sequence[LexborNode], number: int, limits: Limits) -> dict[int, Inset]:
    insets = {}
    inside: set[int] = set()
    for node in nodes:
        if node.mem_id in inside:
            continue
        inside.update(inner.mem_id for inner in node.css(PREFORMATTED))
        if node.css_first("td, th") is None:
            blocks = parse_text(visible(_fixed_width_text(node)), number, limits)
            grids = [block for block in blocks if isinstance(block, Grid)]
            insets[node.mem_id] = Inset(grids, blocks)
            number += len(grids)
    return insets


def _fixed_width_text(pre: LexborNode) -> str:
    pieces = []
    pending: list[LexborNode | str] = [pre]
    while pending:
        node = pending.pop()
        if isinstance(node, str):
            pieces.append(node)
        elif (text := node.text_content) is not None:
            pieces.append(text)
        elif node.tag not in ("script", "style"):
            if node.tag in ("br", "hr", "p", "div"):
                pieces.append("\n")
            elif node.tag in EDGAR_TAGS and (node.tag != "s" or node.css_first("c")):
                pieces.append(f"<{node.tag}>")
                pending += ["</table>"] * (node.tag == "table")
            pending += reversed(list(node.iter(include_text=True)))
    return "".join(pieces).replace("\xa0", " ")


def _frames(nodes: Sequence[LexborNode]) -> set[int]:
    """The elements that have one of these nodes inside."""
    found: set[int] = set()
    for node in nodes:
        parent = node.parent
        while parent is not None and parent.mem_id not in found:
            found.add(parent.mem_id)
            parent = parent.parent
    return found


def _in_order(top: Sequence[Prose | Inset]) -> Iterator[Prose | Grid]:
    pending: list[Prose | Grid | Inset] = list(reversed(top))
    while pending:
        block = pending.pop()
        if isinstance(block, Inset):
            pending += reversed(block.blocks)
        else:
            yield block


def _hidden(insets: dict[int, Inset], shown: Sequence[Prose | Grid]) -> list[Grid]:
    """Tables that a browser does not show keep their numbers, and nothing else."""
    numbers = {grid.number for inset in insets.values() for grid in inset.grids}
    numbers -= {block.number for block in shown if isinstance(block, Grid)}
    return [Grid(number, (), role="hidden") for number in sorted(numbers)]


def _mark_matches(dom: LexborHTMLParser, selector: str, insets: dict[int, Inset]) -> None:
    try:
        matches = dom.css(selector)
    except SelectolaxError:
        raise UsageError(
            f"--css {selector!r} is not a CSS selector", "write one such as '#prices' or 'div.data'"
        ) from None
    seen: set[int] = set()
    for match in matches:
        if match.mem_id not in seen:
            seen.update(node.mem_id for node in match.traverse())
    for key in seen & insets.keys():
        for grid in insets[key].grids:
            grid.matches_css = True


def _base(dom: LexborHTMLParser, url: str | None) -> str | None:
    base = dom.head and dom.head.css_first("base[href]")
    with suppress(ValueError):
        return urljoin(url or "", base.attributes["href"]) if base else url
    return url


def _language(root: LexborNode) -> str:
    attributes = root.attributes
    language = (attributes.get("lang") or attributes.get("xml:lang") or "").strip()
    return language if re.fullmatch(r"[A-Za-z0-9_-]+", language) else ""


def _cover_facts(dom: LexborHTMLParser) -> dict[str, str]:
    facts: dict[str, str] = {}
    for node in dom.css('[name^="dei:"]'):
        facts.setdefault(node.attrs["name"] or "", " ".join(visible(node.text()).split()))
    return facts
