"""Body lines to rows: the lines of a wrapped cell are joined where the text shows the wrap."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import groupby, pairwise, takewhile

from html2xml.markup.fixed.columns import Columns
from html2xml.markup.fixed.drafts import DraftCell, DraftRow
from html2xml.markup.fixed.headings import REMARK
from html2xml.markup.fixed.lines import Kind, Line, is_stroke
from html2xml.markup.fixed.pieces import NOTE_MARKS, Piece

_ENDS_OPEN = re.compile(
    r"(?i)(?:[,&]|\w\w/|\w--?|\b(?:and|or|of|for|to|in|on|from|by|with|the|at|as|before|after|per|under"
    r"|including|excluding|vice|chief))$"
).search
_STARTS_MID_PHRASE = re.compile(r"\(?[a-z]{2}|a |&|(?:AND|OR|OF) |\([^)]*\)$").match


_ADDRESS = re.compile(
    r"(?i)(?:\d{1,5}|one) .{0,40}\b(?:street|avenue|road|boulevard|drive|plaza|lane|way|place|center"
    r"|square|parkway|broadway|st|ave|blvd|rd)\b|(?:c/o|p\.? ?o\.? box|suite)\b"
    r"|.{2,40}, ?[a-z. ]{2,20},? \d{5}(?:-\d{4})?$"
).match
_DATE = re.compile(r"\d\d?/\d\d?/\d{2,4}|[A-Z][a-z]{2,8}\.?,? (?:\d\d?, )?\d{4}").fullmatch


@dataclass(slots=True, eq=False)
class _Part:
    """One line of the body, by column."""

    cells: dict[int, Piece]
    block: int
    """Blank lines and rules part blocks."""
    has_values: bool
    after_blank: bool
    rule_above: bool
    rule_below: bool = False

    @property
    def label(self) -> Piece | None:
        return self.cells.get(0)

    @property
    def is_label(self) -> bool:
        return len(self.cells) == 1 and 0 in self.cells


def body_rows(lines: Sequence[Line], columns: Columns) -> list[DraftRow]:
    """The rows that these lines make."""
    parts = _parts(lines, columns)
    joiner = _Joiner(parts, columns)
    groups: list[list[_Part]] = []
    has_values = False
    for index, part in enumerate(parts):
        if (
            groups
            and not (has_values and part.has_values)
            and joiner.joins(groups[-1], index, has_values)
        ):
            groups[-1].append(part)
            has_values = has_values or part.has_values
        else:
            groups.append([part])
            has_values = part.has_values
    margin = min((part.label.start for part in parts if part.label), default=0)
    return [_row(group, columns, margin) for group in groups]


def _parts(lines: Sequence[Line], columns: Columns) -> list[_Part]:
    parts: list[_Part] = []
    block = 0
    after_blank = after_rule = False
    dated = {
        c
        for c, m in enumerate(columns.members)
        if c and sum(bool(_DATE(p.text)) for p in m) * 4 > len(m) * 3
    }
    for line in lines:
        words = [piece for piece in line.pieces if not is_stroke(piece)] if line.has_words else []
        if len(words) < len(line.pieces) and any(piece.is_figure for piece in words):
            words = line.pieces  # Among amounts, a long dash is a missing one.
        if words:
            cells = columns.place(
                line if len(words) == len(line.pieces) else replace(line, pieces=words)
            )
            has_values = any(
                columns.of_figures[column] and (piece.is_figure or (len(cells) > 1 and column > 0))
                for column, piece in cells.items()
            ) or any(column in cells and _DATE(cells[column].text) for column in dated)
            parts.append(_Part(cells, block, has_values, after_blank, after_rule))
            after_blank = after_rule = False
        elif line.kind is not Kind.MARKER:
            block += 1
            after_blank = after_blank or line.kind is Kind.BLANK
            if line.kind is Kind.RULE:
                after_rule = True
                if parts:
                    parts[-1].rule_below = True
    return parts


class _Joiner:
    """Decides whether a line goes on with the row above it."""

    def __init__(self, parts: list[_Part], columns: Columns) -> None:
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
        self.label_end = max((part.label.end for part in parts if part.label), default=0)

    def joins(self, row: list[_Part], index: int, row_has_values: bool) -> bool:
        part, above = self.parts[index], row[-1]
        if part.after_blank:
            return not above.is_label and self._is_next_paragraph(part)
        if part.rule_above and (row_has_values or not above.is_label):
            return False
        if all(earlier.is_label for earlier in (row[0], above)) and not row_has_values:
            return self._completes_label(row, index)
        if part.is_label:
            return self._ends_label(row, index)
        return self._continues_cells(row, part)

    def _is_next_paragraph(self, part: _Part) -> bool:
        """Whether the line, alone in a column of text, goes on with that column's cell."""
        column, piece = next(iter(part.cells.items()))
        is_in_line = piece.start - self.columns.extents[column][0] <= 5
        is_alone = len(part.cells) == 1 and column > 0 and not part.has_values
        return is_alone and is_in_line and self._in_text_columns(part)

    def _in_text_columns(self, part: _Part) -> bool:
        return not any(self.columns.of_figures[column] for column in part.cells if column)

    def _completes_label(self, row: list[_Part], index: int) -> bool:
        """Above stands a label with nothing beside it: a section's name, or a first line."""
        part, first, above = self.parts[index], row[0].cells[0], row[-1].cells[0]
        label = part.label
        if above.text.endswith(":"):
            return False
        if label is None:
            return not part.rule_above and not REMARK(next(iter(part.cells.values())).text)
        if label.start < first.start or (label.is_figure and self._has_sibling(index)):
            return False
        if wraps(above, label):
            return True
        if label.is_figure or (above.text.isupper() and not label.text.isupper()):
            return False
        reach = above.end + 1 + len(label.text.split()[0])
        is_total = first.text.lower().startswith("total ")
        if is_total and part.rule_above:
            return True
        if label.start == first.start:
            return part.block in self.records and (self.has_text_columns or reach > self.label_end)
        if self._has_sibling(index):
            return False
        return is_total or above.text.endswith(" -") or reach * 4 > self.label_end * 3

    def _has_sibling(self, index: int) -> bool:
        """Whether a later row is indented as far as this one, as the rows of a section are."""
        above = label = self.parts[index].cells[0]
        has_values = not self.parts[index].is_label
        for below in self.parts[index + 1 : index + 9]:
            if below.after_blank or (below.label and below.label.start < label.start):
                return False
            if (
                below.label
                and below.label.start == label.start
                and has_values
                and not wraps(above, below.label)
            ):
                return True
            above = below.label or above
            has_values = has_values or not below.is_label
        return False

    def _ends_label(self, row: list[_Part], index: int) -> bool:
        """A lone label under a row is that row's last line, or the first of what follows."""
        part = self.parts[index]
        label = part.cells[0]
        if label.text.endswith(":") or self._leads_to_values(index):
            return False
        above = next((earlier.label for earlier in reversed(row[-8:]) if earlier.label), None)
        lone = list(takewhile(_is_attached_label, self.parts[index : index + 6]))
        if NOTE_MARKS(label.text) or (above and wraps(above, label)):
            return True
        if any(_ADDRESS(line.cells[0].text) for line in lone):
            return True
        is_under = above is None or label.start >= above.start - 1
        after = self.parts[index + len(lone) : index + len(lone) + 1]
        if not after or (len(lone) == 1 and after[0].block != part.block):
            return is_under and not label.text.lower().startswith("total ")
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

    def _continues_cells(self, row: list[_Part], part: _Part) -> bool:
        """A line with text beside the labels' column."""
        above = row[-1]
        if not (part.has_values or self._in_text_columns(part) or part.block in self.records):
            return False
        if any(REMARK(piece.text) for piece in (*part.cells.values(), *above.cells.values())):
            return False
        if part.block in self.records:
            return True
        shared = [(above.cells[c], piece) for c, piece in part.cells.items() if c in above.cells]
        is_wrapped = any(
            _ENDS_OPEN(a.text) or (wraps(a, b) and not _STARTS_MID_PHRASE(a.text))
            for a, b in shared
        )
        if part.label is None:
            if part.has_values:
                return row[0].label is not None
            return (
                wraps or len(part.cells) < len(row[0].cells) - 1 or any(map(self._is_full, shared))
            )
        first = row[0].label
        if first is None:
            return is_wrapped and part.has_values
        is_hanging = part.label.start > first.start and not part.label.is_figure
        return (is_hanging and (is_wrapped or len(part.cells) != len(row[0].cells))) or (
            above.label is not None
            and bool(_ENDS_OPEN(above.label.text))
            and part.label.start >= first.start
        )

    def _is_full(self, pair: tuple[Piece, Piece]) -> bool:
        """Whether the lower piece is indented, or its first word had no room on the upper's line."""
        above, below = pair
        end = self.columns.extents[self.columns.column_of(above)][1]
        has_no_room = above.end + len(below.text.split()[0]) + 4 >= end
        return below.start > above.start or (has_no_room and " " in above.text)


def _is_attached_label(part: _Part) -> bool:
    return part.is_label and not (part.after_blank or part.rule_above)


def _is_one_record(block: list[_Part]) -> bool:
    with_values = sum(part.has_values for part in block)
    if with_values:
        return with_values == 1
    full = [part for part in block if len(part.cells) > 1 and part.label]
    return bool(full) and all(_goes_on(above, part) for above, part in pairwise(block) if part in full[1:4] or len(full) > 4)


def _goes_on(above: _Part, part: _Part) -> bool:
    if above.label is None or part.label is None:
        return False
    shared = above.cells.keys() & part.cells.keys()
    is_hanging = part.label.start != above.label.start
    return is_hanging or any(wraps(above.cells[column], part.cells[column]) for column in shared)


def wraps(above: Piece, below: Piece) -> bool:
    """Whether the wording alone shows that one phrase runs over both lines."""
    is_unclosed = above.text.count("(") > above.text.count(")")
    goes_on = _STARTS_MID_PHRASE(below.text) or _ADDRESS(below.text)
    return is_unclosed or bool(goes_on or _ENDS_OPEN(above.text[-12:]))


def _row(group: list[_Part], columns: Columns, margin: int) -> DraftRow:
    row = DraftRow(
        rule_above=any(part.rule_above for part in group), rule_below=group[-1].rule_below
    )
    for part in group:
        for column, piece in part.cells.items():
            if column in row.cells:
                row.cells[column].lines.append(piece.text)
            else:
                indent = piece.start - margin if column == 0 and not columns.of_figures[0] else 0
                row.cells[column] = DraftCell(column, [piece.text], indent=indent)
    if len(row.cells) == 1 and not group[0].has_values:
        _widen_band(row, next(iter(group[0].cells.values())), columns)
    return row


def _widen_band(row: DraftRow, piece: Piece, columns: Columns) -> None:
    """A lone text over columns of figures, such as `(In thousands)`, spans them."""
    (cell,) = row.cells.values()
    first, last = cell.column, columns.at(piece.end - 1)
    if first == 0 or not columns.of_figures[first]:
        return
    middle = (columns.extents[1][0] + columns.extents[-1][1]) / 2
    if abs(piece.centre - middle) <= max(6, len(piece.text) / 2):
        first, last = 1, columns.count - 1
    row.cells = {
        first: replace(cell, column=first, colspan=max(1, last - first + 1), align="center")
    }
