"""Body lines to rows."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from html2xml.markup.fixed.columns import Columns
from html2xml.markup.fixed.drafts import DraftCell, DraftRow
from html2xml.markup.fixed.phrases import DATE
from html2xml.markup.fixed.pieces import Piece
from html2xml.markup.fixed.text_lines import Kind, TextLine, is_stroke
from html2xml.markup.fixed.wrapping import Joiner, WrappedLine


def body_rows(lines: Sequence[TextLine], columns: Columns) -> list[DraftRow]:
    """The rows that these lines make, the lines of a wrapped cell joined."""
    parts = _parts(lines, columns)
    joiner = Joiner(parts, columns)
    groups: list[list[WrappedLine]] = []
    has_values = False
    for index, part in enumerate(parts):
        if groups and not (has_values and part.has_values):
            part.joined_by = joiner.reason_to_join(groups[-1], index, has_values)
        if part.joined_by:
            groups[-1].append(part)
            has_values = has_values or part.has_values
        else:
            groups.append([part])
            has_values = part.has_values
    margin = min((part.label.start for part in parts if part.label), default=0)
    rows = [_row(group, columns, margin) for group in groups]
    _mark_centred_sections(rows)
    return rows


def _parts(lines: Sequence[TextLine], columns: Columns) -> list[WrappedLine]:
    parts: list[WrappedLine] = []
    block = 0
    after_blank = after_rule = False
    of_dates = [_are_dates(pieces) for pieces in columns.members]
    for line in lines:
        if worded := _without_strokes(line):
            cells = columns.place(worded)
            has_values = _has_values(cells, columns.of_figures, of_dates)
            parts.append(WrappedLine(cells, block, has_values, after_blank, after_rule))
            after_blank = after_rule = False
        elif line.kind is not Kind.MARKER:
            block += 1
            after_blank = after_blank or line.kind is Kind.BLANK
            after_rule = after_rule or line.kind is not Kind.BLANK
            if parts:
                parts[-1].rule_below = after_rule
    return parts


def _without_strokes(line: TextLine) -> TextLine | None:
    """A label may share its line with a rule. Among amounts, a long dash is a missing one."""
    words = [piece for piece in line.pieces if line.has_words and not is_stroke(piece)]
    if not words:
        return None
    is_whole = len(words) == len(line.pieces) or any(piece.is_figure for piece in words)
    return line if is_whole else replace(line, pieces=words)


def _are_dates(pieces: list[Piece]) -> bool:
    return sum(bool(DATE(piece.text)) for piece in pieces) * 4 > len(pieces) * 3


def _has_values(cells: dict[int, Piece], of_figures: list[bool], of_dates: list[bool]) -> bool:
    """Whether the line has what a row has only once: a figure or a date, or a word for one."""
    return any(
        (of_figures[column] and (piece.is_figure or (column and len(cells) > 1)))
        or (column and of_dates[column] and DATE(piece.text))
        for column, piece in cells.items()
    )


def _row(group: list[WrappedLine], columns: Columns, margin: int) -> DraftRow:
    row = DraftRow(
        rule_above=any(part.rule_above for part in group),
        rule_below=group[-1].rule_below,
        reasons=list(dict.fromkeys(part.joined_by for part in group if part.joined_by)),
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
    if abs(piece.centre - columns.middle_of_values) <= max(6, len(piece.text) / 2):
        first, last = 1, columns.count - 1
    row.cells = {
        first: replace(cell, column=first, colspan=max(1, last - first + 1), align="center")
    }


def _mark_centred_sections(rows: list[DraftRow]) -> None:
    """`ASSETS`, set in from the rows under it, is centred and not indented."""
    for row, below in pairwise(rows):
        label, next_label = row.cells.get(0), below.cells.get(0)
        if label and next_label and len(row.cells) == 1 and label.indent >= next_label.indent + 6:
            label.indent, label.align = 0, "center"
