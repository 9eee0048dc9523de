"""Plain text and `pre` to prose and fixed-width grids."""

import re

from html2xml.model.grid import Grid, Prose
from html2xml.model.limits import Limits
from html2xml.model.patterns import regex

_HTML_FRAME = regex(r"<(?:!doctype html|html|body|pre|t[dhr])[\s>/]", re.IGNORECASE)
_EDGAR_TEXT = regex(r"<PAGE>|<[SC]>[ \t]+<[SC]>|<TABLE>[ \t]*[\r\n]")
_ANY_HTML = regex(
    r"<(?:table|p|div|br|hr|font|span|h[1-6]|a|b|i|ul|ol|img|title|head|center|xmp|listing"
    r"|plaintext|script|style|meta|frameset)(?:/?>|\s+[a-z/])|\A\s*<[?!a-z]",
    re.IGNORECASE,
)


def is_plain_text(text: str) -> bool:
    """Whether the text has no markup, other than the tags of EDGAR's text filings."""
    if _HTML_FRAME.search(text):
        return False
    return bool(_EDGAR_TEXT.search(text)) or not _ANY_HTML.search(text)


def parse_text(text: str, first_number: int, limits: Limits) -> list[Prose | Grid]:
    """The paragraphs and tables of the text in order, the tables numbered from `first_number`."""
    from html2xml.markup.fixed.blocks import read_blocks  # Most pages have no use for it.

    return read_blocks(text, first_number, limits)
