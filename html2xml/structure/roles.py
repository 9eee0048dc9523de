"""Runs the clean-up passes and the rulebooks on one grid, in order."""

from collections.abc import Callable
from itertools import count
from typing import NamedTuple

from html2xml.model.evidence import Evidence
from html2xml.model.grid import Grid
from html2xml.model.options import ReadOptions
from html2xml.model.rulebook import Verdict
from html2xml.structure.cleanup import pairs
from html2xml.structure.cleanup.marks import take_mark_columns, take_marks
from html2xml.structure.cleanup.pieces import join_pieces, join_unit_words
from html2xml.structure.cleanup.spacer_rows import drop_spacer_rows
from html2xml.structure.cleanup.visible_columns import (
    drop_spacer_columns,
    indent_by_empty_cells,
    merge_staggered_columns,
)
from html2xml.structure.context.footnotes import Footnotes
from html2xml.structure.features import Features, Frame
from html2xml.structure.rules.body_rows import BODY_ROWS, is_band
from html2xml.structure.rules.header_rows import HEADER_ROWS
from html2xml.structure.rules.row_headers import ROW_HEADERS
from html2xml.structure.sheet import Sheet
from html2xml.values.scale import is_scale_line


class Roles(NamedTuple):
    """What each row and column of a cleaned sheet is."""

    frame: Frame
    rows: dict[int, str]
    """The role of each row outside the head that is not data."""
    has_line_numbers: bool
    is_mixed: bool
    is_unfolded: bool
    """Pairs were moved into rows of their own."""
    evidence: list[Evidence]


def tidied(grid: Grid) -> Sheet:
    """The passes that need nothing but the grid. They are enough to tell data from layout."""
    sheet = drop_spacer_rows(grid)
    return _visible_columns(join_pieces(sheet))


def _visible_columns(sheet: Sheet) -> Sheet:
    return merge_staggered_columns(drop_spacer_columns(sheet)) if sheet.rows else sheet


def assign_roles(sheet: Sheet, footnotes: Footnotes, options: ReadOptions) -> Roles:
    changed = take_mark_columns(join_unit_words(take_marks(sheet, footnotes)), footnotes)
    sheet = indent_by_empty_cells(sheet if changed is sheet else _visible_columns(changed))
    is_free = options.header_rows is None and options.row_headers is None
    is_mixed = is_free and pairs.is_mixed(sheet.rows)
    is_unfolded = is_mixed or (is_free and pairs.has_pairs_side_by_side(sheet))
    if is_unfolded:
        sheet = pairs.unfold_mixed_cells(sheet) if is_mixed else pairs.unfold_pairs(sheet)
    features = Features(sheet, options)
    row_number, column_number = sheet.source_rows.__getitem__, sheet.source_columns.__getitem__

    top = HEADER_ROWS.resolve(features, row_number)
    head = range(features.lead, _run_end(features.lead, lambda row: top.role(row) == "header"))
    if options.header_rows is None and head.stop == len(sheet.rows):
        head = head[:1] if len(head) > 1 else head[:0]
    head = head or range(0)
    left = ROW_HEADERS.resolve(Frame(features, head), column_number)
    labels = _run_end(0, lambda column: left.role(column) in ("row-header", "line-number"))
    frame = Frame(features, head, labels)
    body = BODY_ROWS.resolve(frame, row_number)
    if _ends_with_a_unit_band(frame, body):
        frame = Frame(features, head[:-1], labels)
        body = BODY_ROWS.resolve(frame, row_number)

    evidence = [
        *sheet.evidence,
        *top.evidence(
            frame.head if frame.head != head else range(max(head.stop, features.lead) + 1)
        ),
        *left.evidence(range(labels + 1)),
        *body.evidence(),
    ]
    roles = {row: claim.role for row, claim in body.winners.items()}
    return Roles(frame, roles, left.role(0) == "line-number", is_mixed, is_unfolded, evidence)


def _run_end(start: int, holds: Callable[[int], bool]) -> int:
    return next(index for index in count(start) if not holds(index))


def _ends_with_a_unit_band(frame: Frame, body: Verdict) -> bool:
    """If the body has bands, one that ends the head is the first of them."""
    if len(frame.head) < 2 or frame.features.options.header_rows is not None:
        return False
    last = frame.head[-1]
    if not is_band(frame, last) or is_scale_line(frame.rows[last][-1].text):
        return False
    return any(body.role(row) == "section" and is_band(frame, row) for row in body.winners)
