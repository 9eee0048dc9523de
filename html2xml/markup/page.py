"""A whole document to its `Page`."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import NamedTuple
from urllib.parse import urljoin

from selectolax.lexbor import LexborHTMLParser, SelectolaxError

from html2xml.markup.body import BodyReader, PageDom
from html2xml.markup.cascade import Cascade, SavedSheets, page_styles
from html2xml.markup.cells import CellSetting
from html2xml.markup.characters import words
from html2xml.markup.cover_facts import cover_facts
from html2xml.markup.folding import Folded
from html2xml.markup.hidden import STYLE_HIDES_ALL, HiddenTables
from html2xml.markup.text import is_plain_text, parse_text
from html2xml.markup.xbrl import TagReader
from html2xml.model.errors import UsageError
from html2xml.model.grid import Page
from html2xml.model.limits import Limits


def parse(
    text: str,
    *,
    first_number: int = 1,
    base_url: str | None = None,
    css: str | None = None,
    limits: Limits = Limits(),  # noqa: B008 (immutable)
    stylesheet: SavedSheets | None = None,
    ignore: Sequence[str] = (),
    comments: bool = False,
    hidden: bool = False,
    inline: bool = False,
) -> Page:
    """Read HTML, XHTML or plain text. Tables are numbered from `first_number`.

    With `hidden`, the tables that a browser does not show keep their cells.
    """
    if is_plain_text(text):
        return Page(parse_text(text, first_number, limits))
    parsing = _Parsing(
        first_number, base_url, css, limits, stylesheet, ignore, comments, hidden, inline
    )
    folded = Folded(text)
    if folded.has_runs and css is None and not ignore:
        page = _parse_html(folded.text, folded, parsing)
        if page is not None:
            return page
    page = _parse_html(text, None, parsing)
    assert page is not None
    return page


class _Parsing(NamedTuple):
    first_number: int
    base_url: str | None
    css: str | None
    limits: Limits
    stylesheet: SavedSheets | None
    ignore: Sequence[str]
    comments: bool
    hidden: bool
    inline: bool


def _parse_html(text: str, folded: Folded | None, parsing: _Parsing) -> Page | None:
    """None if the folded rows turn out not to be plain where they stand."""
    page = PageDom(text, parsing.comments, parsing.limits)
    dom = page.dom
    styles = page_styles(dom, page.sheets, parsing.stylesheet)
    if folded and styles and styles.tells_rows_apart:
        return None
    ignored = _within(dom, "--ignore", parsing.ignore)
    setting = CellSetting(TagReader(text), _base(dom, parsing.base_url), parsing.inline)
    body = BodyReader(page, parsing.first_number, setting, parsing.limits)
    blocks = body.read(Cascade(styles, ignored, set()), folded)
    revealed = HiddenTables(body.insets, blocks, ignored).to_reveal()
    if folded and (revealed or not folded.is_unfolded):
        return None
    if revealed:
        blocks = body.read(Cascade(styles, ignored, body.around(revealed)), None)
    selected = _within(dom, "--css", [] if parsing.css is None else [parsing.css])
    for key, inset in body.insets.items():
        for grid in inset.grids:
            grid.matches_css = key in selected
            if key in revealed:
                grid.warnings = (*grid.warnings, STYLE_HIDES_ALL)
    title = dom.head and dom.head.css_first("title")
    facts = cover_facts(dom) if "dei:" in text else {}
    return Page(
        [*blocks, *HiddenTables(body.insets, blocks, ignored).grids(parsing.hidden)],
        lang=_language(dom) or ("en-US" if facts else ""),
        title=words(title.text()) if title else "",
        facts=facts,
        unread=page.unread,
    )


def _within(dom: LexborHTMLParser, flag: str, selectors: Iterable[str]) -> set[int]:
    """The elements that match a selector, and all inside them."""
    found: set[int] = set()
    for selector in selectors:
        try:
            matches = dom.css(selector)
        except SelectolaxError:
            remedy = "write one such as '#prices' or 'div.data'"
            raise UsageError(f"{flag} {selector!r} is not a CSS selector", remedy) from None
        for match in matches:
            if match.mem_id not in found:
                found.update(node.mem_id for node in match.traverse())
    return found


def _base(dom: LexborHTMLParser, url: str | None) -> str | None:
    base = dom.head and dom.head.css_first("base[href]")
    with suppress(ValueError):
        return urljoin(url or "", base.attributes["href"]) if base else url
    return url


def _language(dom: LexborHTMLParser) -> str:
    attributes = dom.root.attributes if dom.root else {}
    language = (attributes.get("lang") or attributes.get("xml:lang") or "").strip()
    return language if re.fullmatch(r"[A-Za-z0-9_-]+", language) else ""
