"""The tables that have the content of a statement, each with the pages that go on with it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from html2xml.model.table import Period, Table
from html2xml.sec.statements.headings import HeadedTable
from html2xml.sec.statements.printed import columns_by_period
from html2xml.sec.statements.records import NAMES, Kind
from html2xml.sec.statements.wording import plain, says

MOST_ROWS = 400
FURTHEST_PAGE = 2500
"""Characters from one page of a statement to the next, which leaves room for footnotes."""


@dataclass(frozen=True)
class Candidate:
    kind: Kind
    pages: tuple[HeadedTable, ...]

    @property
    def first(self) -> HeadedTable:
        return self.pages[0]

    @property
    def tables(self) -> list[Table]:
        return [page.table for page in self.pages]

    @property
    def is_titled(self) -> bool:
        return self.first.titled_as == self.kind

    @cached_property
    def periods(self) -> set[Period]:
        return set(columns_by_period(self.first.table, self.kind))

    @cached_property
    def labels(self) -> list[str]:
        """Of its rows and sections, in plain words."""
        return [plain(row.path[-1]) for table in self.tables for row in table.rows if row.path]

    def has(self, words: str) -> bool:
        return any(says(words, label) for label in self.labels)

    @cached_property
    def opens(self) -> bool:
        """Its start comes before its end. Comprehensive income and a second page lack that."""
        start, end = f"{self.kind}_start", f"{self.kind}_end"
        first = next((x for x in self.labels if says(start, x) or says(end, x)), None)
        return first is not None and not says(end, first)

    @cached_property
    def is_whole(self) -> bool:
        return self.opens and self.has(f"{self.kind}_end")


def candidates(tables: Sequence[HeadedTable]) -> Iterator[Candidate]:
    """Under its title a statement needs only to start right. Without one it must be whole."""
    tables = [each for each in tables if len(each.table.rows) <= MOST_ROWS]
    for kind in NAMES:
        start = 0
        while start < len(tables):
            candidate = Candidate(kind, (tables[start],))
            if (candidate.is_titled or not candidate.first.title) and candidate.opens:
                candidate = _with_later_pages(candidate, tables, start + 1)
                if candidate.is_titled or candidate.is_whole:
                    yield candidate
                    start += len(candidate.pages) - 1
            start += 1


def _with_later_pages(candidate: Candidate, tables: Sequence[HeadedTable], at: int) -> Candidate:
    rows = len(candidate.first.table.rows)
    while at < len(tables) and rows <= MOST_ROWS and _goes_on(candidate, tables[at]):
        candidate = Candidate(candidate.kind, (*candidate.pages, tables[at]))
        rows, at = rows + len(tables[at].table.rows), at + 1
    return candidate


def _goes_on(candidate: Candidate, page: HeadedTable) -> bool:
    """The next table has the same periods and no new title, and does not start afresh."""
    last, rest = candidate.pages[-1], Candidate(candidate.kind, (page,))
    if page.place - last.place > FURTHEST_PAGE or (page.title and not rest.is_titled):
        return False
    ends = {period.end for period in rest.periods}
    if not ends or not ends <= {period.end for period in candidate.periods}:
        return False
    if rest.is_whole and (candidate.is_whole or not candidate.is_titled):
        return False
    if candidate.is_whole and any(Candidate(kind, (page,)).is_whole for kind in NAMES):
        return False
    if page.title:
        # "Statements of Comprehensive Income" is an income statement's title too.
        return page.title == candidate.first.title or not candidate.is_whole
    is_the_tail = rest.has(f"{candidate.kind}_tail") and not candidate.has(f"{candidate.kind}_tail")
    return page.table.continues == last.table.number or not candidate.is_whole or is_the_tail
