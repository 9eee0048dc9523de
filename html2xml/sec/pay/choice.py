"""Which of a document's tables are the Summary Compensation Table."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from html2xml.model.grid import Prose
from html2xml.model.patterns import regex
from html2xml.model.table import Table
from html2xml.sec.mapping import PayMapping
from html2xml.sec.pay.table_pages import (
    PayPage,
    headed,
    lone_row,
    under_loose_headings,
    unheaded,
    with_right_half,
)
from html2xml.sec.pay.titles import LONGEST_HEADING, opening_texts
from html2xml.sec.records import AMOUNTS

_TITLE = regex(r"summary\s+(?:of\s+)?(?:\w+\s+)?compensation|compensation\s+summary", re.I)
_DECOY = regex(
    r"realiz|\btarget|supplement|alternativ|pro forma|actually paid|versus|\bvs\b|terminat"
    r"|severance|change[ -](?:in|of)[ -]control|\bdirectors?['’]? compensation|direct compensation"
    r"|reconcil|\bW-2|take-home|\bmedian|\bpeer",
    re.IGNORECASE,
)
_DECOY_COLUMN = regex(r"realiz|\btarget|\bvested|exercised|severance", re.IGNORECASE)
_SECTION = regex(r"(?:item \d+\W+)?executive compensation\W*", re.IGNORECASE)
_LATER_TABLE = regex(r"outstanding|\bgrants\b|exercises|benefits|deferred|all other", re.I)
_REFERENCE = regex(r"\b(?:in|for|from|to|of|with) the (?:\S+ )?summary", re.IGNORECASE)
_PRINCIPAL_POSITION = regex(r"princip(?:al|le)\s*(?:position|occupation)", re.IGNORECASE)
BLOCKS_ABOVE = 8
MOST_BLOCKS_BETWEEN = 40


class PayCandidate(NamedTuple):
    pages: Sequence[PayPage]
    above: Sequence[str]
    """Its title and the text above it, nearest first."""
    rank: int


def candidates_in(blocks: Sequence[Prose | Table], mapping: PayMapping) -> list[PayCandidate]:
    """Each table of salaries by person that may be the one, with the tables that may go on."""
    candidates = []
    taken: set[int] = set()
    for index, block in enumerate(blocks):
        if isinstance(block, Prose):
            continue
        page, end = _page_at(blocks, index, mapping)
        if page is None and index:
            page = under_loose_headings(block, blocks[index - 1], mapping)
        if page is None:
            continue
        above = [page.table.title, *_above(blocks, index)]
        if rank := _rank(page, above):
            is_new = page.table.number not in taken
            pages = [page, *(_sequels(page, blocks, end, mapping) if is_new else ())]
            taken.update(page.table.number for page in pages)
            candidates.append(PayCandidate(pages, above, rank))
    return candidates


def _page_at(
    blocks: Sequence[Prose | Table], index: int, mapping: PayMapping
) -> tuple[PayPage | None, int]:
    """The headed table there, with any right half that follows it, and the last block of them."""
    table = blocks[index]
    if isinstance(table, Prose):
        return None, index
    page = headed(table, mapping)
    if page is None:
        return None, index
    for end, block in enumerate(blocks[index + 1 : index + BLOCKS_ABOVE], index + 1):
        if isinstance(block, Table):
            whole = with_right_half(page, block, mapping)
            return (whole, end) if whole else (page, index)
    return page, index


def _above(blocks: Sequence[Prose | Table], index: int) -> list[str]:
    texts: list[str] = []
    for block in reversed(blocks[max(index - BLOCKS_ABOVE, 0) : index]):
        if isinstance(block, Table) and not block.skipped:
            break
        texts += opening_texts(block)
    return texts


def _rank(page: PayPage, above: Sequence[str]) -> int:
    """0 for another table. The signs: its title, "Principal Position", a year, "All Other"."""
    fields = {column.field for column in page.columns}
    headings = " ".join(column.label for column in page.columns)
    titles = [text for text in (*above, *(c.label for c in page.columns)) if _TITLE.search(text)]
    own = [text for text in titles if len(text) <= LONGEST_HEADING and not _DECOY.search(text)]
    is_titled = bool(own)
    is_decoy = len(above[0]) <= LONGEST_HEADING and bool(_DECOY.search(above[0]))
    is_decoy |= bool(_DECOY_COLUMN.search(headings)) and all(map(_REFERENCE.search, own))
    is_prescribed = bool(_PRINCIPAL_POSITION.search(headings))
    has_year, has_other = "year" in fields, "other" in fields
    if "salary" not in fields:
        # It has the very title. Nobody was paid a salary, or it goes by another name.
        fits = has_year and "total" in fields and not (is_decoy or _DECOY.search(headings))
    elif is_decoy:
        fits = is_prescribed and has_year and has_other
    elif page.is_turned:
        # So is every statement of expenses, with its "Salaries" and "Other".
        fits = is_titled or is_prescribed
    elif has_year:
        is_of_the_section = {"bonus", "total"} <= fields and any(map(_SECTION.fullmatch, above))
        fits = is_titled or is_prescribed or has_other or is_of_the_section
    else:
        fits = (is_titled and (has_other or "total" in fields)) or (
            is_prescribed and has_other and bool(titles)
        )
    signs = 5 * is_titled + 3 * is_prescribed + 5 * has_year + 3 * has_other - 6 * is_decoy
    return signs + len(fields.intersection(AMOUNTS)) if fits else 0


def _sequels(
    first: PayPage, blocks: Sequence[Prose | Table], start: int, mapping: PayMapping
) -> list[PayPage]:
    """The next data tables, while they have the same headings or none."""
    pages = []
    last = start
    for index in range(start + 1, len(blocks)):
        block = blocks[index]
        if index - last > MOST_BLOCKS_BETWEEN:
            break
        if isinstance(block, Prose) or index <= last:
            continue
        page, end = _page_at(blocks, index, mapping)
        page = page or (lone_row(block, first) if block.skipped else unheaded(block, first))
        if page is None and block.skipped:
            continue
        if page is None or _fields(page) != _fields(first) or _is_titled_otherwise(block):
            break
        pages.append(page)
        last = end
    return pages


def _is_titled_otherwise(table: Table) -> bool:
    """Where it has headings they say more than its title, which may be a footnote."""
    title = table.title[:LONGEST_HEADING]
    is_later = _LATER_TABLE.search(title) and not any(column.path for column in table.columns)
    return bool(is_later or _DECOY.search(title))


def _fields(page: PayPage) -> set[str]:
    return {column.field for column in page.columns} & {"year", "salary", "other", "total"}
