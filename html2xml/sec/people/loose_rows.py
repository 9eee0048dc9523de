"""Rows of a name and an age that stand under an "Age" heading but in no data table with it.

Filers cut such a list into a table for each person, or set biographies between its rows. One with
no headings may follow "The executive officers are:".
"""

import re
from collections.abc import Iterator, Sequence

from html2xml.languages.years import YEAR
from html2xml.model.grid import Prose
from html2xml.model.patterns import regex
from html2xml.model.table import Table
from html2xml.sec.filing_lines import printed_cells
from html2xml.sec.footnote_marks import unmarked
from html2xml.sec.people.ages import AGE
from html2xml.sec.people.board import Board
from html2xml.sec.people.mention import Basis, PersonMention
from html2xml.sec.people.positions import position_in
from html2xml.sec.person_names import NameReader, is_a_vacancy
from html2xml.sec.records import Location

_AGE = regex(AGE)
_AGE_HEADING = regex(r"age\b(?! \d).{0,30}", re.IGNORECASE)
_SINCE_HEADING = regex(r"(?:director|trustee).{0,40}since|(?:elected|became).{0,20}director", re.I)
_OTHER_HEADING = regex(r"pension|benefit|credited|years of service|salary|payment", re.I)
_LEAD_IN = regex(r"\b(?:ages|officers)\b[^.]{0,80} (?:are|follows):$", re.IGNORECASE)
_DATE = regex(rf"(?:[A-Za-z]{{3,9}}\.? (?:\d\d?, )?)?({YEAR})")
_GAP = regex(r" {2,}|\.{3,}|\t")
MOST_ROWS_BETWEEN = 60
LONGEST_STORY = 12

Cells = Sequence[Sequence[str]]
"""Each cell of a row as its lines."""


def loose_rows_in(
    blocks: Sequence[Prose | Table], document: int, names: NameReader, board: Board
) -> Iterator[PersonMention]:
    rows = list(_rows(blocks, document))
    reach = -1
    has_since = False
    for index, (cells, found) in enumerate(rows):
        if len(cells) < 2:
            if cells and index > reach and _LEAD_IN.search(cells[0][-1][-120:]):
                reach, has_since = index + 1, False
            continue
        texts = [" ".join(cell) for cell in cells]
        if any(len(text) < 40 and _AGE_HEADING.fullmatch(text) for text in texts):
            heading = _heading(rows[max(index - 2, 0) : index + 1])
            reach = -1 if _OTHER_HEADING.search(" ".join(texts)) else index + MOST_ROWS_BETWEEN
            has_since = bool(_SINCE_HEADING.search(heading))
        elif index <= reach and (mention := _mention(cells, found, has_since, names, board)):
            reach = index + MOST_ROWS_BETWEEN
            story = [*map(unmarked, texts[1:]), *_story(rows[index + 1 : index + LONGEST_STORY])]
            since = mention.director_since or board.since([" ".join(story)])
            yield mention._replace(
                position=mention.position or position_in(story, board), director_since=since
            )


def _rows(blocks: Sequence[Prose | Table], document: int) -> Iterator[tuple[Cells, Location]]:
    paragraph = 0
    for block in blocks:
        if isinstance(block, Prose):
            paragraph += 1
            for line in block.lines or (block.text,):
                cells = [(text.strip(),) for text in _GAP.split(line) if text.strip()]
                yield cells, Location(document, paragraph=paragraph)
            continue
        for row, own in enumerate(printed_cells(block.grid), 1):
            if own:
                yield [cell.lines for cell in own], Location(document, block.number, row)


def _heading(rows: Sequence[tuple[Cells, Location]]) -> str:
    return " ".join(line for cells, _ in rows for cell in cells for line in cell if len(line) < 60)


def _story(rows: Sequence[tuple[Cells, Location]]) -> Iterator[str]:
    for cells, _ in rows:
        if any(_AGE.fullmatch(cell[0]) or is_a_vacancy(cell[0]) for cell in cells):
            return
        yield from (unmarked(" ".join(cell)) for cell in cells)


def _mention(
    cells: Cells, found: Location, has_since: bool, names: NameReader, board: Board
) -> PersonMention | None:
    texts = [unmarked(" ".join(cell)) for cell in cells]
    age = next((int(text) for text in texts[1:4] if _AGE.fullmatch(text)), None)
    lines = [text for line in cells[0] if (text := unmarked(line))]
    parted = names.in_a_name_column(lines) if age else None
    if parted is None:
        return None
    years = [int(date[1]) for text in texts if (date := _DATE.fullmatch(text))]
    position = position_in([parted.rest, *lines[parted.lines :], *texts[1:]], board)
    if not (position or years or names.is_sure(parted.name)):
        return None
    since = min(years) if years and has_since else None
    return PersonMention(parted.name, Basis.LOOSE_ROW, found, age, position, since)
