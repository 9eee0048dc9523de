"""Finds the runs of lines that could be a table, and where their headings end."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from html2xml.markup.fixed.lines import Kind, Line, is_stroke
from html2xml.markup.fixed.pieces import NOTE_MARKS, YEAR

MAX_HEADING_LINES = 20
MAX_BLANK_LINES = 3
MAX_LABEL_LINES = 10
"""How many lines in a row may hold nothing but a label."""

_PAGE_NUMBER = re.compile(r"-? ?(?:[A-Z]{1,3}-)?\d{1,3} ?-?|(?i:page) \d+(?: of \d+)?").fullmatch
_NOTE_START = re.compile(
    r"(?:\(\w{1,2}\)|\*{1,3}|[a-z]/|\d/) *[A-Z$\d].{12}|(?i:notes?|source):"
).match
_SMALL = re.compile(r"\d{1,2}(?:%|\+)?(?: ?\(.\))?").fullmatch


class Region(NamedTuple):
    """Line numbers: headings from `start`, the body from `body` up to `stop`."""

    start: int
    body: int
    stop: int
    is_declared: bool
    """A rule or `<S> <C>` closes the headings."""


def find_regions(lines: Sequence[Line], start: int, stop: int) -> Iterator[Region]:
    """The candidates in order. They do not overlap; `start` leaves out headings of one piece."""
    index = start
    while index < stop:
        if lines[index].kind not in (Kind.ROW, Kind.MARKER):
            index += 1
            continue
        body, is_declared = _end_of_headings(lines, index, stop)
        end = _end_of_body(lines, index, body, stop, is_declared)
        if end > body:
            yield Region(index, body, end, is_declared)
        index = max(end, index + 1)


def _end_of_headings(lines: Sequence[Line], start: int, stop: int) -> tuple[int, bool]:
    window = _heading_window(lines, start, stop)
    marker = next((i for i in window if lines[i].kind is Kind.MARKER), None)
    first_data = next((i for i in window if _is_data(lines, i, stop)), None)
    if marker is not None and marker > start and not _data_above(lines, start, marker):
        return marker + 1, True
    above_data = range(start, window.stop if first_data is None else first_data)
    amounts = 0 if first_data is None else sum(p.is_figure for p in lines[first_data].pieces)
    left = min((lines[i].start for i in window if lines[i].has_words), default=0)
    for index in above_data:
        if lines[index].kind is Kind.RULE and _closes_headings(lines, start, index, left, amounts):
            return index + 1, True
    if first_data is None:
        return start, False
    headings = [i for i in above_data if lines[i].kind is Kind.ROW]
    body = headings[-1] + 1 if headings else start
    while headings and body < first_data and _trails_headings(lines[body], lines[first_data]):
        body += 1
    return body, bool(headings) and lines[body - 1].kind is Kind.RULE


def _heading_window(lines: Sequence[Line], start: int, stop: int) -> range:
    """The lines from `start` that no break, wide space or paragraph parts from it."""
    blanks = 0
    end = min(stop, start + MAX_HEADING_LINES)
    for index in range(start, end):
        line = lines[index]
        blanks = blanks + 1 if line.kind is Kind.BLANK else 0
        if line.kind is Kind.BREAK or blanks > MAX_BLANK_LINES or _is_sentence(line, 20):
            return range(start, index)
    return range(start, end)


def _data_above(lines: Sequence[Line], start: int, marker: int) -> bool:
    """Some filers put `<S> <C>` under the first rows rather than above them."""
    return any(
        lines[index].kind is Kind.ROW
        and sum(p.is_amount and any(c in p.text for c in ",.") for p in lines[index].pieces) > 1
        for index in range(start, marker)
    )


def _is_data(lines: Sequence[Line], index: int, stop: int) -> bool:
    """Whether the line has amounts that are no headings, as `15  20  25` over a rule are."""
    line = lines[index]
    if line.kind is not Kind.ROW:
        return False
    amounts = [p.text for p in line.pieces[1:] if p.is_amount]
    if not amounts or (len(amounts) < len(line.pieces) - 1 and all(map(NOTE_MARKS, amounts))):
        return False
    if not all(map(_SMALL, amounts)):
        return True
    below = [n.kind for n in lines[index + 1 : min(stop, index + 3)] if n.kind is not Kind.BLANK]
    numbers = [int(re.sub(r"\D.*", "", amount)) for amount in amounts]
    is_series = len(numbers) > 2 and numbers == sorted(set(numbers))
    is_among_words = len(amounts) > 1 and len(amounts) * 2 < len(line.pieces)
    return not (below[:1] == [Kind.RULE] and (is_series or is_among_words))


def _closes_headings(
    lines: Sequence[Line], start: int, index: int, left: int, amounts: int
) -> bool:
    """A rule under the last headings reaches the labels, or has a stroke for each amount."""
    above = [line for line in lines[start:index] if line.has_words]
    if not above:
        return False
    rule = lines[index]
    if len(rule.pieces) >= amounts > 1:
        return True
    heads_labels = any(
        line.start < rule.pieces[0].end and line.start <= left + 12 for line in above
    )
    return rule.start <= left + 8 and (heads_labels or len(above[-1].pieces) > 2 or not amounts)


def _trails_headings(line: Line, data: Line) -> bool:
    """A last word of a heading, or a rule, with nothing under the labels."""
    return line.kind in (Kind.RULE, Kind.MARKER) or (
        line.kind is Kind.TEXT
        and line.start > data.pieces[0].end
        and line.start > data.pieces[1].start - 8
    )


def _is_sentence(line: Line, labels_end: int) -> bool:
    """Running text that starts among the labels and runs on across the columns."""
    return (
        line.kind in (Kind.TEXT, Kind.ITEM)
        and line.start < labels_end - 4
        and line.end > max(labels_end + 8, line.start + 50)
        and line.text.count(" ", line.start) >= 7
    )


def _end_of_body(lines: Sequence[Line], start: int, body: int, stop: int, is_declared: bool) -> int:
    """The line after the last one that belongs to the table."""
    walk = _Walk(lines, body, stop, takes_items=is_declared)
    for line in lines[start:body]:
        if line.kind is Kind.ROW:
            walk.second_column = line.pieces[1].start
    for index in range(body, stop):
        if not walk.takes(index):
            break
    return walk.end


class _Walk:
    """Goes down a body, keeping the last line that surely belongs to it."""

    def __init__(self, lines: Sequence[Line], body: int, stop: int, takes_items: bool) -> None:
        self.lines, self.stop, self.takes_items = lines, stop, takes_items
        self.end = body
        self.second_column = 0
        self.rows = self.amount_rows = self.blanks = self.labels = 0

    def takes(self, index: int) -> bool:
        """Whether the table may go on past this line."""
        line = self.lines[index]
        if line.kind is Kind.BLANK:
            self.blanks += 1
            return self.blanks <= MAX_BLANK_LINES or line.tagged
        is_apart, self.blanks = self.blanks > 0, 0
        if line.kind is Kind.BREAK or (self.rows and self._starts_another(index)):
            return False
        if line.kind is Kind.ROW or (line.kind is Kind.ITEM and self._is_listed(line)):
            self._take_row(index)
        elif line.kind in (Kind.RULE, Kind.MARKER):
            if self.rows and self.end == index:
                self.end = index + 1
        else:
            return self._takes_text(index, is_apart)
        return True

    def _is_listed(self, item: Line) -> bool:
        """Under headings, or in `<TABLE>`, a numbered line is a row; a footnote is not."""
        if self.amount_rows or (self.rows and NOTE_MARKS(item.pieces[0].text)):
            return False
        return self.takes_items or item.tagged

    def _take_row(self, index: int) -> None:
        line = self.lines[index]
        second = line.pieces[1]
        if not self.rows or (
            line.start < self.second_column - 8 and second.start < self.second_column
        ):
            self.second_column = second.start
        if line.pieces[0].is_amount and line.start > 20:
            self.second_column = min(self.second_column, line.start)
        self.rows += 1
        self.amount_rows += line.has_amounts
        self.labels = 0
        self.end = index + 1

    def _takes_text(self, index: int, is_apart: bool) -> bool:
        line = self.lines[index]
        text = line.text.strip()
        if is_apart and line.start > 15 and _PAGE_NUMBER(text) and self._is_blank(index + 1):
            return False
        is_label = line.start < self.second_column - 4
        if is_label and self._is_prose(index, is_apart):
            return False
        self.labels += is_label
        is_attached = (
            self.rows and self.end == index and self.lines[index - 1].kind is not Kind.RULE
        )
        fits = not is_label or line.end < self.second_column + 8
        is_sum = self.amount_rows and not is_label and line.has_amounts
        if is_sum or (is_attached and fits and not (is_label and text.endswith(":"))):
            self.end = index + 1
        return self.labels <= MAX_LABEL_LINES

    def _is_prose(self, index: int, is_apart: bool) -> bool:
        line = self.lines[index]
        if self.rows and _NOTE_START(line.text.lstrip()) and not self._row_follows(index, 1):
            return is_apart or not self._row_follows(index, 3)
        if not _is_sentence(line, self.second_column):
            ends_sentence = line.text.endswith((".", ":")) and line.text.count(" ", line.start) > 7
            return (
                ends_sentence
                and self._is_blank(index + 1)
                and not line.tagged
                and not self._row_follows(index, 2)
            )
        # A long label may run on over empty columns, if its row comes next.
        below = self.lines[index + 1] if index + 1 < self.stop else line
        return _is_sentence(below, self.second_column) or not self._row_follows(index, 3)

    def _row_follows(self, index: int, within: int) -> bool:
        """Whether a row with amounts comes soon, with no headings between."""
        for line in self.lines[index + 1 : min(self.stop, index + 1 + within)]:
            if line.kind not in (Kind.TEXT, Kind.ITEM, Kind.BLANK):
                return line.kind is Kind.ROW and line.has_amounts
        return False

    def _is_blank(self, index: int) -> bool:
        return index >= self.stop or self.lines[index].kind in (Kind.BLANK, Kind.BREAK)

    def _starts_another(self, index: int) -> bool:
        """Whether new headings start here: words or years in columns, then a rule or `<S> <C>`."""
        line = self.lines[index]
        if line.kind is not Kind.ROW or line.has_amounts or self.lines[index - 1].kind is Kind.ROW:
            return False
        if self.end == index and self.lines[index - 1].kind is Kind.TEXT:
            return False
        if self.amount_rows and sum(bool(YEAR(piece.text)) for piece in line.pieces) >= max(
            2, len(line.pieces) - 1
        ):
            return True
        for below in self.lines[index + 1 : min(self.stop, index + 8)]:
            if below.kind is Kind.MARKER or any(map(is_stroke, below.pieces)):
                return len(below.pieces) != 1 or self.amount_rows * 2 > self.rows
            if not below.has_words or below.has_amounts:
                break
        return False
