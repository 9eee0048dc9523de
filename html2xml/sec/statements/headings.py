"""Each data table of a document with the lines that head it, and how far into the text it is."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from html2xml.api.document import DocumentPart
from html2xml.model.grid import Prose
from html2xml.model.table import Table
from html2xml.sec.statements.records import NAMES, Kind
from html2xml.sec.statements.wording import plain, says, without

MOST_HEADING_LINES = 8
MOST_OVER_A_TITLE = 3
LONGEST_HEADING_LINE = 200
TABLE_LENGTH = 400
"""What a table counts for among the characters of prose."""


class HeadedTable(NamedTuple):
    table: Table
    heading: Sequence[str]
    """Its title and corner, and then the short lines above it, nearest first."""
    title: str
    """The first of those that names any statement, in plain words. Else empty."""
    place: int
    """How many characters come before it."""

    @property
    def titled_as(self) -> Kind | None:
        return next((kind for kind in NAMES if says(f"{kind}_title", self.title)), None)


def headed_tables(part: DocumentPart) -> Iterator[HeadedTable]:
    above: list[str] = []
    place = 0
    for block in part.blocks:
        if isinstance(block, Prose) or not _has_figures(block):
            for text in _texts(block):
                place += len(text)
                above = [text, *above[: MOST_HEADING_LINES - 1]]
                if len(text) > LONGEST_HEADING_LINE:
                    above = []
            continue
        heading = [block.title, *block.setting.own, *block.corner, *above]
        title = next(filter(_names_a_statement, map(plain, heading)), "")
        if title and title in (texts := [plain(text) for text in above]):
            # Further up there may be an index, which names the schedules too.
            del heading[len(heading) - len(above) + texts.index(title) + 1 + MOST_OVER_A_TITLE :]
        yield HeadedTable(block, heading, without("title_filler", title), place)
        above, place = [], place + TABLE_LENGTH


def _has_figures(table: Table) -> bool:
    return any(v and v.type == "number" for row in table.rows for v in row.values)


def _texts(block: Prose | Table) -> list[str]:
    """A title may be set in a table of its own, or share a paragraph of fixed-width text."""
    if isinstance(block, Prose):
        is_heading = 1 < len(block.lines) <= MOST_HEADING_LINES and not block.text.endswith(".")
        return [line.strip() for line in block.lines] if is_heading else [block.text]
    cells = dict.fromkeys(cell for row in block.grid.rows for cell in row)
    return [line for cell in cells for line in cell.lines]


def _names_a_statement(text: str) -> bool:
    is_named = any(says(f"{kind}_title", text) for kind in (*NAMES, "other"))
    return is_named and not says("not_a_title", text)
