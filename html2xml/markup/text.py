"""Plain text and `pre` to prose and fixed-width grids."""

import re
from collections.abc import Iterator

from html2xml.markup.fixed.boxes import boxed_tables
from html2xml.markup.fixed.drafts import Draft, to_grid
from html2xml.markup.fixed.lines import Line, read_lines
from html2xml.markup.fixed.prose import page_width, paragraphs
from html2xml.markup.fixed.tables import aligned_tables
from html2xml.markup.fixed.tight import mark_tight_rows
from html2xml.model.grid import Grid, Prose
from html2xml.model.limits import Limits

_HTML_FRAME = re.compile(r"<(?:!doctype html|html|body|pre|t[dhr])[\s>/]", re.IGNORECASE)
_EDGAR_TEXT = re.compile(r"<PAGE>|<[SC]>[ \t]+<[SC]>|<TABLE>[ \t]*[\r\n]")
_ANY_HTML = re.compile(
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
    lines = read_lines(text)
    mark_tight_rows(lines)
    width = page_width(lines)
    blocks: list[Prose | Grid] = []
    done = cells = 0
    for number, draft in enumerate(_tables(lines, limits), first_number):
        cells += len(draft.rows) * draft.width
        limits.check("max_cells", cells)
        table_width = max(len(line.raw) for line in lines[draft.start : draft.stop])
        blocks += paragraphs(lines[done : draft.start], (width, table_width))
        blocks.append(to_grid(draft, number))
        done = draft.stop
    return blocks + paragraphs(lines[done:], (width,))


def _tables(lines: list[Line], limits: Limits) -> Iterator[Draft]:
    done = 0
    for boxed in boxed_tables(lines):
        yield from aligned_tables(lines, done, boxed.start, limits)
        yield boxed
        done = boxed.stop
    yield from aligned_tables(lines, done, len(lines), limits)
