"""Runs the rulebooks on one cleaned sheet, in order."""

from collections.abc import Callable
from itertools import count
from typing import NamedTuple

from html2xml.model.evidence import Evidence
from html2xml.model.label import Label
from html2xml.model.options import ReadOptions
from html2xml.model.rulebook import Verdict
from html2xml.structure.blocks import corner_sections
from html2xml.structure.cleanup.pairs import NAMES_IN_CELLS
from html2xml.structure.cleanup.passes import cleaned
from html2xml.structure.context.footnotes import Footnotes
from html2xml.structure.features import Features, Frame
from html2xml.structure.head import Head, read_heads
from html2xml.structure.rules.body_rows import BODY_ROWS
from html2xml.structure.rules.header_rows import HEADER_ROWS
from html2xml.structure.rules.row_headers import ROW_HEADERS
from html2xml.structure.rules.second_look import SECOND_LOOK, FirstReading
from html2xml.structure.sheet import Sheet


class Roles(NamedTuple):
    """What each row and column of a cleaned sheet is."""

    frame: Frame
    rows: dict[int, str]
    """The role of each row outside the head that a rule claims. The others are data."""
    has_line_numbers: bool
    is_mixed: bool
    is_unfolded: bool
    """Pairs were moved into rows of their own."""
    evidence: list[Evidence]
    heads: dict[int, Head]
    """By the row after which each is in force; the first by -1."""
    corner_sections: dict[int, list[Label]]
    """The corner headings that are sections, by the row after which each opens."""


def assign_roles(tidy: Sheet, footnotes: Footnotes, options: ReadOptions) -> Roles:
    sheet = cleaned(tidy, footnotes, options)
    is_mixed = any(claim.rule == NAMES_IN_CELLS.name for claim in sheet.evidence[-1:])
    frame, rows, left = _resolved(Features(sheet, options))
    outside = [row for row in rows.winners if row not in frame.head]
    roles = {row: rows.winners[row].role for row in outside}
    heads = read_heads(frame, sorted(row for row in roles if roles[row] == "header"))
    sections, found = corner_sections(frame, heads, roles)
    evidence = [
        *sheet.evidence,
        *rows.evidence(),
        *left.evidence(range(frame.labels + 1)),
        *dict.fromkeys(claim for head in heads.values() for claim in head.evidence),
        *found,
    ]
    has_line_numbers = left.role(0) == "line-number"
    return Roles(
        frame, roles, has_line_numbers, is_mixed, sheet.is_unfolded, evidence, heads, sections
    )


def _resolved(features: Features) -> tuple[Frame, Verdict, Verdict]:
    """The frame, and the verdicts on its rows and on its leading columns."""
    top = HEADER_ROWS.resolve(features, features.sheet.source_rows.__getitem__)
    stop = _run_end(features.lead, lambda row: top.role(row) == "header")
    frame, body, left = _framed(features, stop)
    second = SECOND_LOOK.resolve(FirstReading(frame, body), features.sheet.source_rows.__getitem__)
    if (first := min(second.winners, default=stop)) < stop:
        frame, body, left = _framed(features, stop := first)
    # Past the row that ends the head, what the header rules say is beside the point.
    claims = [(row, claim) for row, claim in top.claims if row <= stop]
    winners = {row: top.winners[row] for row, _ in claims} | body.winners | second.winners
    return frame, Verdict(winners, [*claims, *body.claims, *second.claims]), left


def _framed(features: Features, stop: int) -> tuple[Frame, Verdict, Verdict]:
    """With a head that ends before row `stop`."""
    sheet = features.sheet
    head = range(features.lead, stop) or range(0)
    left = ROW_HEADERS.resolve(Frame(features, head), sheet.source_columns.__getitem__)
    labels = _run_end(0, lambda column: left.role(column) in ("row-header", "line-number"))
    frame = Frame(features, head, labels)
    return frame, BODY_ROWS.resolve(frame, sheet.source_rows.__getitem__), left


def _run_end(start: int, holds: Callable[[int], bool]) -> int:
    return next(index for index in count(start) if not holds(index))
