"""Text to the DOM that a browser builds."""

import re
from collections.abc import Iterable

from selectolax.lexbor import LexborHTMLParser, LexborNode

from html2xml.model.limits import Limits
from html2xml.model.patterns import regex

XHTML = regex(r"<\?xml|www\.w3\.org/1999/xhtml")
SELF_CLOSED = r"""<({names})(?![\w:.-])(?:\s[^>]{{0,2000}}+(?<=["'\s]/)|/)>"""
# An HTML parser reads `<title/>` as a start tag, and the rest of the page as its text.
SELF_CLOSED_RAW_TEXT = regex(
    SELF_CLOSED.format(names="(?i:title|script|style|textarea|iframe|noscript|select)")
)
# Void elements need no end tag, and a cell ends where the next begins.
SELF_CLOSED_ANY = regex(
    SELF_CLOSED.format(names=r"(?!/|td|(?i:br|hr|img|col|meta|link|input)\b)[a-zA-Z][\w:.-]*+")
)
# The start tags that make the parser search its whole stack of open elements.
NESTING_TAG = regex(
    r"<(/?)(div|table|t[dh]|blockquote|center|section|article|aside|nav|header|footer|main|figure"
    r"|fieldset|details|dialog|address|summary|hgroup|menu|dir|[ou]l|dl|pre)[\s/>]",
    re.I,
)


# Counting the commonest other tags settles nearly every page without a closer look.
HARMLESS_STARTS = (
    *("</", "<td", "<span", "<tr", "<font", "<ix:"),
    *("<TD", "<FONT", "<TR", "<P ", "<p "),
)


def build_dom(text: str, limits: Limits) -> LexborHTMLParser:
    check_depth(text, limits)
    return LexborHTMLParser(close_empty_tags(text))


def close_empty_tags(text: str) -> str:
    """Give XHTML's `<x/>` the end tag that an HTML parser needs."""
    if "/>" not in text:
        return text
    pattern = SELF_CLOSED_ANY if XHTML.search(text, 0, 4096) else SELF_CLOSED_RAW_TEXT
    return pattern.sub(r"\g<0></\1>", text)


def check_depth(text: str, limits: Limits) -> None:
    """Refuse deep nesting from the tags alone, since parsing it takes quadratic time."""
    most = text.count("<")
    for start in HARMLESS_STARTS:
        if most <= limits.max_depth:
            return
        most -= text.count(start)
    depth = 0
    table_depths: list[int] = []
    for closing, name in NESTING_TAG.findall(text):
        name = name.lower()
        if name in ("td", "th"):  # A cell's edge closes all that is open inside the table.
            depth = table_depths[-1] + 1 if table_depths else depth
        elif closing:
            depth = table_depths.pop() if name == "table" and table_depths else max(depth - 1, 0)
        else:
            if name == "table":
                table_depths.append(depth)
            depth += 1
            if depth > limits.max_depth:
                limits.check("max_depth", depth)


def ancestors_of(nodes: Iterable[LexborNode]) -> set[int]:
    """The `mem_id` of each element that has one of these nodes inside."""
    found: set[int] = set()
    for node in nodes:
        parent = node.parent
        while parent is not None and parent.mem_id not in found:
            found.add(parent.mem_id)
            parent = parent.parent
    return found
