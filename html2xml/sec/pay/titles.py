"""Where a filing says that its Summary Compensation Table follows."""

import re
from collections.abc import Iterator, Sequence

from html2xml.languages.years import YEAR
from html2xml.model.grid import Prose
from html2xml.model.patterns import regex
from html2xml.model.table import Table
from html2xml.sec.footnote_marks import unmarked

LONGEST_HEADING = 120
_NAME = (
    rf"(?:(?:\(?\w{{1,4}}[.)]|table \w+\W*|fiscal|year|FY ?\d*|{YEAR}|executive|officers?\W?) )*"
    r"summary (?:executive )?compensation table"
)
_TITLE = regex(rf"{_NAME}(?:\W|\d|for|the|fiscal|years?|FY|and|cont\w*)*+", re.IGNORECASE)
_LEAD_IN = regex(
    rf"{_NAME} ?[.:–—-]* (?:the following|the table|set forth|shown below)"
    rf"|the following {_NAME} (?:sets|shows|provides|summarizes|presents|contains|discloses)",
    re.IGNORECASE,
)
_ELSEWHERE = regex(r"incorporated (?:\w+ ){0,4}by reference", re.IGNORECASE)
_BLOCKS_IN_A_LIST = 15


def is_the_title(text: str) -> bool:
    """With no more than a number or a year. The directors' own table has another title."""
    return len(text) <= LONGEST_HEADING and bool(_TITLE.fullmatch(unmarked(text)))


def announces_the_table(blocks: Sequence[Prose | Table]) -> bool:
    """A 10-K that lists the parts of the proxy statement which it incorporates does not."""
    reach = -1
    for index, block in enumerate(blocks):
        for text in opening_texts(block):
            if (is_the_title(text) and index > reach) or _LEAD_IN.match(text):
                return True
            if _ELSEWHERE.search(text) and text.endswith(":"):
                reach = index + _BLOCKS_IN_A_LIST
    return False


def opening_texts(block: Prose | Table) -> Iterator[str]:
    """A title may be set in a table's caption or first rows."""
    if isinstance(block, Prose):
        yield block.text
    else:
        yield from (caption.text for caption in block.grid.caption)
        yield from (cell.text for row in block.grid.rows[:3] for cell in dict.fromkeys(row))
