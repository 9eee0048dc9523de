"""Which of a document's tables are the Summary Compensation Table."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from html2xml.model.grid import Prose
from html2xml.model.table import Table
from html2xml.sec.mapping import PayMapping
from html2xml.sec.pay.columns import PayColumn, read_columns
from html2xml.sec.records import AMOUNTS
from html2xml.sec.table_text import Entry, entries_of, headings_of

_TITLE = re.compile(r"summary\s+(?:of\s+)?(?:\w+\s+)?compensation|compensation\s+summary", re.I)
_DECOY = re.compile(
    r"realiz|\btarget|supplement|alternativ|pro forma|actually paid|versus|\bvs\b|terminat"
    r"|severance|change[ -](?:in|of)[ -]control|\bdirectors?['’]? compensation|direct compensation"
    r"|reconcil|\bW-2|take-home|\bmedian|\bpeer",
    re.IGNORECASE,
)
_PRINCIPAL_POSITION = re.compile(r"princip(?:al|le)\s*(?:position|occupation)", re.IGNORECASE)
LONGEST_HEADING = 120
BLOCKS_ABOVE = 8
MOST_BLOCKS_BETWEEN = 40
MOST_COLUMNS = 40


class Part(NamedTuple):
    """One table, or one page of it."""

    table: Table
    columns: Sequence[PayColumn]
    rows: Sequence[Sequence[Entry]]


class Candidate(NamedTuple):
    parts: Sequence[Part]
    above: Sequence[str]
    """Its title and the text above it, nearest first."""
    rank: int


def candidates_in(blocks: Sequence[Prose | Table], mapping: PayMapping) -> list[Candidate]:
    """Each table of salaries by person that may be the one, with the tables that may go on."""
    candidates = []
    taken: set[int] = set()
    for index, block in enumerate(blocks):
        part = _headed(block, mapping) if isinstance(block, Table) else None
        if part is None:
            continue
        above = [part.table.title, *_above(blocks, index)]
        if rank := _rank(part, above):
            is_new = part.table.number not in taken
            parts = [part, *(_sequels(part, blocks, index, mapping) if is_new else ())]
            taken.update(part.table.number for part in parts)
            candidates.append(Candidate(parts, above, rank))
    return candidates


def _headed(table: Table, mapping: PayMapping) -> Part | None:
    headings = headings_of(table)
    if not 2 < len(headings) <= MOST_COLUMNS or not any(map(mapping.is_salary, headings)):
        return None
    rows = [entries_of(table, row) for row in table.rows]
    return Part(table, read_columns(headings, rows, mapping), rows)


def _above(blocks: Sequence[Prose | Table], index: int) -> list[str]:
    texts: list[str] = []
    for block in reversed(blocks[max(index - BLOCKS_ABOVE, 0) : index]):
        if isinstance(block, Prose):
            texts.append(block.text)
        elif block.skipped:
            texts += [cell.text for row in block.grid.rows[:3] for cell in dict.fromkeys(row)]
        else:
            break
    return texts


def _rank(part: Part, above: Sequence[str]) -> int:
    """0 for another table. It has the title, or else the columns that the rules prescribe."""
    fields = {column.field for column in part.columns}
    headings = " ".join(column.label for column in part.columns)
    titles = [text for text in (*above, headings) if _TITLE.search(text)]
    is_titled = any(len(text) <= LONGEST_HEADING and not _DECOY.search(text) for text in titles)
    is_decoy = len(above[0]) <= LONGEST_HEADING and bool(_DECOY.search(above[0]))
    is_prescribed = bool(_PRINCIPAL_POSITION.search(headings))
    has_year = "year" in fields
    if is_decoy and not (is_prescribed and has_year and "other" in fields):
        return 0
    if (
        not (is_titled and (has_year or fields & {"other", "total"}))
        and not ((has_year or is_prescribed) and "other" in fields and (has_year or titles))
        and not (is_prescribed and has_year)
    ):
        return 0
    signs = 5 * is_titled + 3 * is_prescribed + 5 * has_year + 3 * ("other" in fields)
    return max(signs + len(fields.intersection(AMOUNTS)) - 6 * is_decoy, 1)


def _sequels(
    first: Part, blocks: Sequence[Prose | Table], start: int, mapping: PayMapping
) -> list[Part]:
    """The next data tables, while they have the same headings or none."""
    parts = []
    last = start
    for index in range(start + 1, len(blocks)):
        block = blocks[index]
        if index - last > MOST_BLOCKS_BETWEEN:
            break
        if isinstance(block, Prose) or block.skipped:
            continue
        part = _headed(block, mapping) or _unheaded(block, first)
        if part is None or _fields(part) != _fields(first) or _DECOY.search(block.title[:120]):
            break
        parts.append(part)
        last = index
    return parts


def _fields(part: Part) -> set[str]:
    return {column.field for column in part.columns} & {"year", "salary", "other", "total"}


def _unheaded(table: Table, first: Part) -> Part | None:
    if any(column.path for column in table.columns):
        return None
    rows = [entries_of(table, row) for row in table.rows]
    if len(headings_of(table)) == len(first.columns):
        return Part(table, first.columns, rows)
    # A column that is blank on this page is left out, so the others go by their place in the grid.
    labels = len(first.table.label_headings)
    if table.grid.width != first.table.grid.width or len(table.label_headings) != labels:
        return None
    starts = [column.source_column for column in first.table.columns]
    places = [
        min(range(len(starts)), key=lambda x: abs(starts[x] - column.source_column))
        for column in table.columns
    ]
    if len(set(places)) < len(places):
        return None
    return Part(
        table, [*first.columns[:labels], *(first.columns[labels + x] for x in places)], rows
    )
