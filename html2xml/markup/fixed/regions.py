"""Finds the runs of lines that could be a table."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from html2xml.languages.wording import alternatives, pattern
from html2xml.markup.fixed.heading_end import (
    MAX_BLANK_LINES,
    MAX_HEADING_LINES,
    end_of_headings,
    is_key_and_value,
)
from html2xml.markup.fixed.pieces import LONE_YEAR, NOTE_MARKS
from html2xml.markup.fixed.reasons import Reason
from html2xml.markup.fixed.text_lines import Kind, TextLine, is_sentence, is_stroke

MAX_LABEL_LINES = 10
"""How many lines in a row may hold nothing but a label."""
MAX_INSET_LINES = 25
"""How long a paragraph between two rows may be, inside `<TABLE>`."""

TELLING_ROWS = 200

_PAGE_NUMBER = re.compile(r"-? ?(?:[A-Z]{1,3}-)?\d{1,3} ?-?").fullmatch


class Region(NamedTuple):
    """TextLine numbers: headings from `start`, the body from `body` up to `stop`."""

    start: int
    body: int
    stop: int
    heading_end: Reason | None

    @property
    def is_declared(self) -> bool:
        """A rule or `<S> <C>` closes the headings."""
        return self.heading_end in (Reason.RULE_UNDER_HEADINGS, Reason.MARKER_UNDER_HEADINGS)


def find_regions(lines: Sequence[TextLine], start: int, stop: int) -> Iterator[Region]:
    """The candidates in order. They do not overlap; `start` leaves out headings of one piece."""
    index = start
    while index < stop:
        end = index
        if lines[index].kind in (Kind.ROW, Kind.MARKER) and not _is_lone_fact(lines, index):
            first_lines = lines[index : min(stop, index + MAX_HEADING_LINES)]
            headings, reason = end_of_headings(first_lines)
            region = Region(index, index + headings, stop, reason)
            end = _Walk(lines, region).to_end(first_lines[:headings])
            if end > region.body:
                yield region._replace(stop=end)
        index = max(end, index + 1)


def _is_lone_fact(lines: Sequence[TextLine], index: int) -> bool:
    """One `Date:   May 1` above a table is not part of it."""
    return is_key_and_value(lines[index]) and not any(
        line.has_words for line in lines[index + 1 : index + 2]
    )


def _starts_note(line: TextLine) -> bool:
    word = alternatives("text_note_word")
    start = rf"(?:\(\w{{1,2}}\)|\*{{1,3}}|[a-z\d]/) *[A-Z$\d].{{8}}|(?i:{word}):"
    return bool(re.match(start, line.text.lstrip()))


class _Walk:
    """Goes down a body, keeping the last line that surely belongs to it."""

    def __init__(self, lines: Sequence[TextLine], region: Region) -> None:
        self.lines, self.stop, self.is_declared = lines, region.stop, region.is_declared
        self.end = region.body
        self.second_column = 0
        self.last_row: TextLine | None = None
        self.columns: set[int] = set()
        """Every x that a heading or a cell has covered, labels apart."""
        self.rows = self.amount_rows = self.blanks = self.labels = 0
        self.wraps: set[tuple[int, bool]] = set()
        """Where text has started under a row, and whether after a blank, with more rows to come."""
        self.unsettled: set[tuple[int, bool]] = set()
        """The same since the last row."""

    def to_end(self, headings: Sequence[TextLine]) -> int:
        """The line after the last one that belongs to the table."""
        for line in headings:
            if line.kind is Kind.ROW:
                self.second_column = line.pieces[1].start
                self._note_columns(line)
        for index in range(self.end, self.stop):
            if not self._takes(index):
                break
        return self.end

    def _takes(self, index: int) -> bool:
        """Whether the table may go on past this line."""
        line = self.lines[index]
        if line.kind is Kind.BLANK:
            self.blanks += 1
            return self.blanks <= MAX_BLANK_LINES or line.tagged
        is_apart, self.blanks = self.blanks > 0, 0
        is_new_start = line.kind is Kind.MARKER and not self.rows and index > self.end + 1
        if line.kind is Kind.BREAK or is_new_start or self._is_page_number(index, is_apart):
            return False
        if self.rows and (self._starts_another(index) or (is_apart and self._is_misfit(line))):
            return False
        if line.kind is Kind.ROW or (line.kind is Kind.ITEM and self._is_listed(line)):
            self._take_row(index)
        elif line.has_words:
            return self._takes_text(index, is_apart)
        elif self.rows and self.end == index:
            self.end = index + 1
        return True

    def _ahead(self, index: int, count: int) -> Sequence[TextLine]:
        return self.lines[index + 1 : min(self.stop, index + 1 + count)]

    def _ends_block(self, index: int) -> bool:
        return not any(line.pieces for line in self._ahead(index, 1))

    def _is_page_number(self, index: int, is_apart: bool) -> bool:
        line = self.lines[index]
        if not line.has_words or line.start <= 15:
            return False
        is_alone = is_apart and self._ends_block(index)
        return bool(
            pattern("text_page_label").fullmatch(line.pieces[0].text)
            or (is_alone and _PAGE_NUMBER(line.text.strip()))
        )

    def _is_misfit(self, line: TextLine) -> bool:
        """Whether most of a row's cells stand where no column has been so far."""
        cells = line.pieces[1:]
        strays = sum(self.columns.isdisjoint(range(cell.start, cell.end)) for cell in cells)
        is_telling = len(cells) > 1 or not line.has_amounts
        return line.kind is Kind.ROW and not line.tagged and is_telling and strays * 2 >= len(cells)

    def _note_columns(self, line: TextLine) -> None:
        has_label = line.start < 12 or line.start < self.second_column - 20
        for piece in line.pieces[1:] if has_label else line.pieces:
            self.columns.update(range(piece.start - 1, piece.end + 1))

    def _is_listed(self, item: TextLine) -> bool:
        """Under headings, or in `<TABLE>`, a numbered line is a row; a footnote is not."""
        if self.rows and item.pieces[1].start >= self.second_column - 2 > item.start + 10:
            return True
        if self.amount_rows or (self.rows and NOTE_MARKS(item.pieces[0].text)):
            return False
        return self.is_declared or item.tagged

    def _take_row(self, index: int) -> None:
        line = self.lines[index]
        second = line.pieces[1].start
        if not self.rows or (line.start + 8 < self.second_column and second < self.second_column):
            self.second_column = second
        if line.pieces[0].is_amount and line.start > 20:
            self.second_column = min(self.second_column, line.start)
        self.rows += 1
        self.amount_rows += line.has_amounts
        self.last_row = line
        if self.rows <= TELLING_ROWS:
            self._note_columns(line)
        self.wraps |= self.unsettled
        self.unsettled.clear()
        self.labels = 0
        self.end = index + 1

    def _takes_text(self, index: int, is_apart: bool) -> bool:
        line = self.lines[index]
        is_label = line.start < self.second_column - 4
        self.labels += is_label
        if self._wraps_as_above(index, is_apart, is_label):
            self.end = index + 1
            return True
        if is_label and (self._is_prose(index, is_apart) or self.labels > MAX_LABEL_LINES):
            return line.tagged and self._same_row_follows(index)
        is_attached = self.rows and self.end == index and self.lines[index - 1].has_words
        fits = not is_label or (line.end < self.second_column + 8 and not line.text.endswith(":"))
        is_sum = self.amount_rows and not is_label and line.has_amounts
        if is_sum or (is_attached and fits):
            self.end = index + 1
        return True

    def _wraps_as_above(self, index: int, is_apart: bool, is_label: bool) -> bool:
        """Whether the text is set under its row as that of an earlier row was."""
        line = self.lines[index]
        if not self.rows or _starts_note(line):
            return False
        # Among the labels, only `<TABLE>` and a sentence tell a biography from a section's name.
        is_inset = line.tagged and (not is_apart or is_sentence(line, self.second_column))
        if (is_label and not is_inset) or line.has_amounts:
            return False
        self.unsettled.add((line.start, is_apart))
        is_next = not any(above.pieces for above in self.lines[self.end : index][-MAX_INSET_LINES:])
        return is_next and (line.start, is_apart) in self.wraps

    def _is_prose(self, index: int, is_apart: bool) -> bool:
        line = self.lines[index]
        if self.rows and _starts_note(line):
            return not self._amounts_follow(index, 1 if is_apart else 3)
        if is_sentence(line, self.second_column):
            # A long label may run on over empty columns, if its row comes next.
            goes_on = any(is_sentence(below, self.second_column) for below in self._ahead(index, 1))
            return goes_on or not self._amounts_follow(index, 3)
        is_lead_in = line.text.endswith((".", ":")) and len(line.text.split()) > 7
        return is_lead_in and self._ends_block(index) and not self._amounts_follow(index, 2)

    def _amounts_follow(self, index: int, within: int) -> bool:
        """Whether a row with amounts comes soon, with no headings between."""
        for line in self._ahead(index, within):
            if line.kind not in (Kind.TEXT, Kind.ITEM, Kind.BLANK):
                return line.kind is Kind.ROW and line.has_amounts
        return False

    def _same_row_follows(self, index: int) -> bool:
        """Whether the next row is set like the last, as when a biography stands between them."""
        for line in self._ahead(index, MAX_INSET_LINES):
            if line.kind in (Kind.BREAK, Kind.MARKER):
                break
            if line.kind is Kind.ROW and self.last_row:
                return line.start == self.last_row.start and line.end == self.last_row.end
        return False

    def _starts_another(self, index: int) -> bool:
        """Whether new headings start here: words or years in columns, then a rule or `<S> <C>`."""
        line, above = self.lines[index], self.lines[index - 1]
        if line.kind is not Kind.ROW or line.has_amounts or above.kind is Kind.ROW:
            return False
        if self.end == index and above.has_words:
            return False
        years = sum(bool(LONE_YEAR(piece.text)) for piece in line.pieces)
        if years:
            return self.amount_rows > 0 and years >= max(2, len(line.pieces) - 1)
        for below, after in pairwise([*self._ahead(index, 8), line]):
            if below.kind is Kind.BLANK and after.kind is Kind.RULE:
                continue
            if below.kind is Kind.MARKER or any(map(is_stroke, below.pieces)):
                is_of_amounts = self.amount_rows * 2 > self.rows
                return is_of_amounts or (len(below.pieces) != 1 and above.kind is not Kind.RULE)
            if not below.has_words or below.has_amounts:
                break
        return False
