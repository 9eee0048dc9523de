"""Body lines to rows: the lines of a wrapped cell are joined where the text shows the wrap."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from html2xml.markup.fixed.columns import Columns
from html2xml.markup.fixed.drafts import DraftCell, DraftRow
from html2xml.markup.fixed.headings import REMARK
from html2xml.markup.fixed.lines import Kind, Line, is_stroke
from html2xml.markup.fixed.pieces import NOTE_MARKS, Piece

_ENDS_OPEN = re.compile(
    r"(?i)(?:[,&/]|\w-|\b(?:and|or|of|for|to|in|on|from|by|with|the|at|as|before|after|per|under"
    r"|including|excluding|vice|chief))$"
).search
_STARTS_MID_PHRASE = re.compile(r"\(?[a-z]{2}|a |&|(?:AND|OR|OF) |\([^)]*\)$").match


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
            )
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
            is_remainder = not part.label and not part.has_values and self._in_text_columns(part)
            return is_remainder and len(part.cells) == 1 and not above.is_label
        if part.rule_above and (row_has_values or not above.is_label):
            return False
        if all(earlier.is_label for earlier in (row[0], above)) and not row_has_values:
            return self._completes_label(row, index)
        if part.is_label:
            return self._ends_label(row, index)
        return self._continues_cells(row, part)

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
        if label.start < first.start:
            return False
        if _wraps(above, label):
            return True
        if label.is_figure or (above.text.isupper() and not label.text.isupper()):
            return False
        reach = above.end + 1 + len(label.text.split()[0])
        if label.start == first.start:
            return part.block in self.records and (self.has_text_columns or reach > self.label_end)
        if self._has_sibling(index):
            return False
        return first.text.lower().startswith("total ") or reach * 4 > self.label_end * 3

    def _has_sibling(self, index: int) -> bool:
        """Whether the next row is indented as far as this one, as the rows of a section are."""
        label = self.parts[index].cells[0]
        for below in self.parts[index + 1 : index + 4]:
            if below.label and below.label.start <= label.start:
                is_new = not (self.parts[index].is_label and _wraps(label, below.label))
                return below.label.start == label.start and is_new and not below.after_blank
        return False

    def _ends_label(self, row: list[_Part], index: int) -> bool:
        """A label with nothing beside it, under a row: that row's last line, or the next's first."""
        part = self.parts[index]
        label = part.cells[0]
        above = next((earlier.label for earlier in reversed(row[-8:]) if earlier.label), None)
        below = self.parts[index + 1] if index + 1 < len(self.parts) else None
        if label.text.endswith(":"):
            return False
        if below is None or below.block != part.block:
            is_parted = (
                below and below.label and not below.after_blank and _wraps(label, below.label)
            )
            return (
                not is_parted
                and not self._leads_to_values(index)
                and not (above and label.start < above.start - 1 and not _wraps(above, label))
            )
        if self._leads_to_values(index):
            return False
        if part.block in self.records or NOTE_MARKS(label.text) or (above and _wraps(above, label)):
            return True
        next_row = next((p for p in self.parts[index + 1 : index + 6] if not p.is_label), below)
        is_hanging = next_row.label is not None and next_row.label.start < label.start
        return is_hanging and (above is None or label.start >= above.start)

    def _leads_to_values(self, index: int) -> bool:
        """Whether the label wraps, line after line, into a row of its own."""
        label = self.parts[index].cells[0]
        for count, below in enumerate(self.parts[index + 1 : index + 8]):
            if below.after_blank or below.label is None:
                return False
            is_indented = below.label.start > label.start and not count
            if not (is_indented or _wraps(label, below.label)):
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
        wraps = any(
            _ENDS_OPEN(a.text) or (_wraps(a, b) and not _STARTS_MID_PHRASE(a.text))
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
            return wraps and part.has_values
        is_hanging = part.label.start > first.start and not part.label.is_figure
        return (is_hanging and (wraps or len(part.cells) != len(row[0].cells))) or (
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


def _is_one_record(block: list[_Part]) -> bool:
    with_values = sum(part.has_values for part in block)
    if with_values:
        return with_values == 1
    full = [part for part in block if len(part.cells) > 1 and part.label]
    is_wrapped = len(full) < len(block) or any(
        _STARTS_MID_PHRASE(piece.text) for part in block[1:] for piece in part.cells.values()
    )
    return bool(full) and (len(block) == 1 or (is_wrapped and len(full) <= 3))


def _wraps(above: Piece, below: Piece) -> bool:
    """Whether the wording alone shows that one phrase runs over both lines."""
    is_unclosed = above.text.count("(") > above.text.count(")")
    return is_unclosed or bool(_ENDS_OPEN(above.text) or _STARTS_MID_PHRASE(below.text))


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
