"""Decides whether a line of the body goes on with the row above it."""

from collections import Counter
from dataclasses import dataclass
from itertools import groupby, pairwise, takewhile

from html2xml.markup.fixed.columns import Columns
from html2xml.markup.fixed.phrases import (
    ends_open,
    is_address,
    is_remark,
    is_total,
    starts_mid_phrase,
    wraps,
)
from html2xml.markup.fixed.pieces import NOTE_MARKS, Piece
from html2xml.markup.fixed.reasons import Reason

MAX_FULL_LINES = 6
"""In one row of text, how many lines may have both a label and more."""


@dataclass(slots=True, eq=False)
class WrappedLine:
    """One line of the body, by column."""

    cells: dict[int, Piece]
    block: int
    """Blank lines and rules part blocks."""
    has_values: bool
    after_blank: bool
    rule_above: bool
    rule_below: bool = False
    joined_by: Reason | None = None
    """Why it goes on with the row above."""

    @property
    def label(self) -> Piece | None:
        return self.cells.get(0)

    @property
    def is_label(self) -> bool:
        return len(self.cells) == 1 and 0 in self.cells


class Joiner:
    """Judges the lines of one body. Two lines with values never share a row."""

    def __init__(self, parts: list[WrappedLine], columns: Columns) -> None:
        self.parts, self.columns = parts, columns
        blocks = [list(block) for _, block in groupby(parts, lambda part: part.block)]
        self.has_text_columns = not all(
            of_figures or not members
            for of_figures, members in zip(columns.of_figures[1:], columns.members[1:], strict=True)
        )
        records = [block for block in blocks if _is_one_record(block)]
        is_spaced = len(records) > 1 and len(records) * 3 >= len(blocks) * 2
        self.records = {block[0].block for block in records} if is_spaced else set()
        """The blocks that hold one row each, in a table that sets its rows apart."""
        starts = Counter(part.label.start for part in parts if part.label and not part.is_label)
        self.usual_start = max(starts, key=starts.__getitem__, default=0)
        self.label_end = max((part.label.end for part in parts if part.label), default=0)

    def reason_to_join(
        self, row: list[WrappedLine], index: int, row_has_values: bool
    ) -> Reason | None:
        part, above = self.parts[index], row[-1]
        if part.after_blank:
            goes_on = not above.is_label and self._is_next_paragraph(part)
            return Reason.NEXT_PARAGRAPH if goes_on else None
        if part.rule_above and (row_has_values or not above.is_label):
            return None
        if all(earlier.is_label for earlier in (row[0], above)) and not row_has_values:
            return Reason.LABEL_RUNS_ON if self._completes_label(row, index) else None
        if part.is_label:
            return Reason.LABEL_ENDS_BELOW if self._ends_label(row, index) else None
        return Reason.CELLS_RUN_ON if self._continues_cells(row, part) else None

    def _is_next_paragraph(self, part: WrappedLine) -> bool:
        """Whether the line, alone in a column of text, goes on with that column's cell."""
        column, piece = next(iter(part.cells.items()))
        is_in_line = piece.start - self.columns.extents[column][0] <= 5
        is_alone = len(part.cells) == 1 and column > 0 and not part.has_values
        return is_alone and is_in_line and self._in_text_columns(part)

    def _in_text_columns(self, part: WrappedLine) -> bool:
        return not any(self.columns.of_figures[column] for column in part.cells if column)

    def _completes_label(self, row: list[WrappedLine], index: int) -> bool:
        """Above stands a label with nothing beside it: a section's name, or a first line."""
        part, first, above = self.parts[index], row[0].cells[0], row[-1].cells[0]
        label = part.label
        if above.text.endswith(":"):
            return False
        if label is None:
            return not part.rule_above and not is_remark(next(iter(part.cells.values())).text)
        if label.start < first.start or (label.is_figure and self._has_sibling(index)):
            return False
        if wraps(above, label):
            return True
        if label.is_figure or (above.text.isupper() and not label.text.isupper()):
            return False
        reach = above.end + 1 + len(label.text.split()[0])
        if is_total(first) and part.rule_above:
            return True
        if label.start == first.start:
            return part.block in self.records and (self.has_text_columns or reach > self.label_end)
        if self._has_sibling(index):
            return False
        if self.has_text_columns and first.start == self.usual_start:
            return True
        return is_total(first) or above.text.endswith(" -") or reach * 4 > self.label_end * 3

    def _has_sibling(self, index: int) -> bool:
        """Whether a later row is indented as far as this one, as the rows of a section are."""
        above = label = self.parts[index].cells[0]
        has_values = not self.parts[index].is_label
        for below in self.parts[index + 1 : index + 9]:
            if below.after_blank or (below.label and below.label.start < label.start):
                return False
            is_new = (
                below.label and below.label.start == label.start and not wraps(above, below.label)
            )
            if is_new and has_values:
                return True
            above = below.label or above
            has_values = has_values or not below.is_label
        return False

    def _ends_label(self, row: list[WrappedLine], index: int) -> bool:
        """A lone label under a row is that row's last line, or the first of what follows."""
        part = self.parts[index]
        label = part.cells[0]
        if label.text.endswith(":") or self._leads_to_values(index):
            return False
        above = next((earlier.label for earlier in reversed(row[-8:]) if earlier.label), None)
        lone = list(takewhile(_is_attached_label, self.parts[index : index + 6]))
        if NOTE_MARKS(label.text) or (above and wraps(above, label)):
            return True
        if any(is_address(line.cells[0].text) for line in lone):
            return True
        is_under = above is None or label.start >= above.start - 1
        after = self.parts[index + len(lone) : index + len(lone) + 1]
        if not after or (len(lone) == 1 and after[0].block != part.block):
            return is_under and not is_total(label)
        if part.block in self.records:
            return True
        next_label = after[0].label
        return is_under and next_label is not None and next_label.start < label.start

    def _leads_to_values(self, index: int) -> bool:
        """Whether the label wraps, line after line, into a row of its own."""
        label = self.parts[index].cells[0]
        for count, below in enumerate(self.parts[index + 1 : index + 8]):
            if below.after_blank or below.label is None:
                return False
            is_indented = below.label.start > label.start and not count
            if not (is_indented or wraps(label, below.label)):
                return False
            if not below.is_label:
                return below.has_values
            label = below.label
        return False

    def _continues_cells(self, row: list[WrappedLine], part: WrappedLine) -> bool:
        """A line with text beside the labels' column."""
        above, first = row[-1], row[0].label
        if any(is_remark(piece.text) for piece in (*part.cells.values(), *above.cells.values())):
            return False
        if part.block in self.records:
            return True
        if not (part.has_values or self._in_text_columns(part)):
            return False
        shared = [(above.cells[c], piece) for c, piece in part.cells.items() if c in above.cells]
        # In a column that is all in lower case, a small first letter shows nothing.
        is_wrapped = any(
            ends_open(a) or (wraps(a, b) and not starts_mid_phrase(a.text)) for a, b in shared
        )
        if part.label is None:
            is_sparse = len(part.cells) < len(row[0].cells) - 1
            is_rest = is_wrapped or is_sparse or any(map(self._is_full, shared))
            return first is not None if part.has_values else is_rest
        if first is None:
            return is_wrapped and part.has_values
        if above.label and ends_open(above.label):
            return part.label.start >= first.start
        is_hanging = part.label.start > first.start and not part.label.is_figure
        return is_hanging and (is_wrapped or len(part.cells) != len(row[0].cells))

    def _is_full(self, pair: tuple[Piece, Piece]) -> bool:
        """Whether the lower piece is indented, or its first word had no room above."""
        above, below = pair
        end = self.columns.extents[self.columns.column_of(above)][1]
        has_no_room = above.end + len(below.text.split()[0]) + 4 >= end
        return below.start > above.start or (has_no_room and " " in above.text)


def _is_attached_label(part: WrappedLine) -> bool:
    return part.is_label and not (part.after_blank or part.rule_above)


def _is_one_record(block: list[WrappedLine]) -> bool:
    if with_values := sum(part.has_values for part in block):
        return with_values == 1
    full = [part for part in block if len(part.cells) > 1 and part.label]
    if not 0 < len(full) <= MAX_FULL_LINES:
        return False
    return all(_goes_on(above, part) for above, part in pairwise(block) if part in full[1:])


def _goes_on(above: WrappedLine, part: WrappedLine) -> bool:
    if above.label is None or part.label is None:
        return False
    shared = above.cells.keys() & part.cells.keys()
    is_hanging = part.label.start != above.label.start
    in_sentence = any(p.text.count(" ") > 6 and p.text[-1] != "." for p in above.cells.values())
    return is_hanging or in_sentence or any(wraps(above.cells[c], part.cells[c]) for c in shared)
