"""Tables whose columns are made by spaces alone."""

import re
from collections.abc import Iterator, Sequence

from html2xml.languages.wording import pattern
from html2xml.markup.fixed.columns import Columns, find_columns
from html2xml.markup.fixed.drafts import Draft, DraftRow
from html2xml.markup.fixed.heading_end import MAX_HEADING_LINES
from html2xml.markup.fixed.headings import heading_rows
from html2xml.markup.fixed.phrases import is_period, is_remark, wraps
from html2xml.markup.fixed.reasons import Reason
from html2xml.markup.fixed.regions import Region, find_regions
from html2xml.markup.fixed.rows import body_rows
from html2xml.markup.fixed.table_or_prose import TABLE_OR_PROSE, Candidate
from html2xml.markup.fixed.text_lines import Kind, TextLine
from html2xml.model.limits import Limits

_TWO_AMOUNTS = re.compile(r"[$(]*\d+[,.][\d,.]+\)?%? (?!\(\d\d?\)$)[$(]*\d[\d,.]*\)?%?").fullmatch
_MANY_GROUPS = re.compile(r"\d{1,3}(?: \d{3}){3,}").fullmatch


def aligned_tables(
    lines: Sequence[TextLine], start: int, stop: int, limits: Limits
) -> Iterator[Draft]:
    """The tables among the lines from `start` up to `stop`."""
    floor = start
    for region in find_regions(lines, start, stop):
        if draft := _draft(lines, region, floor, limits):
            yield draft
            floor = draft.stop


def _draft(lines: Sequence[TextLine], region: Region, floor: int, limits: Limits) -> Draft | None:
    worded = [line for line in lines[region.body : region.stop] if line.has_words]
    if not worded:
        return None
    columns, gutters = find_columns(
        worded, [n for n in lines[region.start : region.body] if n.pieces]
    )
    if columns.count < 2:
        return None
    verdict = TABLE_OR_PROSE.resolve(Candidate(lines, region, columns))
    if verdict.role() != "text-table":
        return None
    limits.check("max_cells", columns.count * len(worded))
    if region.start == region.body:
        first = _first_label(lines, region.body, floor, columns)
        region = region._replace(start=first, body=first)
    start = _top(lines, region, floor, columns)
    head = heading_rows(
        [n for n in lines[start : region.body] if n.kind is not Kind.MARKER], columns
    )
    if head:
        head[-1].reasons = [region.heading_end or Reason.OVER_THE_VALUES]
    rows = body_rows(lines[region.body : region.stop], columns)
    _move_colons_to_keys(rows)
    evidence, warnings = verdict.evidence() + gutters, _warnings(rows, columns)
    return Draft(start, region.stop, columns.count, [*head, *rows], len(head), evidence, warnings)


def _move_colons_to_keys(rows: Sequence[DraftRow]) -> None:
    """`glow    : 70`, with the colons set under each other."""
    pairs = [(row.cells[0], row.cells[1]) for row in rows if {0, 1} <= row.cells.keys()]
    if all(value.lines[0].startswith(": ") for _, value in pairs):
        for key, value in pairs:
            key.lines[-1] += ":"
            value.lines[0] = value.lines[0].removeprefix(": ")


def _first_label(lines: Sequence[TextLine], first_row: int, floor: int, columns: Columns) -> int:
    """With no headings between, labels just above the first row may be its first lines."""
    index = first_row
    while index > floor and lines[index - 1].kind is Kind.TEXT and lines[index].pieces:
        above, line = lines[index - 1], lines[index]
        leads_in = above.start < line.start or wraps(above.pieces[-1], line.pieces[0])
        if above.end > columns.extents[1][0] or not leads_in or first_row - index > 4:
            return first_row
        index -= 1
    return index


def _top(lines: Sequence[TextLine], region: Region, floor: int, columns: Columns) -> int:
    """The first heading line. Lines of one piece above the rest may be headings, or the title."""
    top = region.start
    has_headings = any(line.has_words for line in lines[region.start : region.body])
    blanks = 0
    for index in reversed(range(max(floor, region.start - MAX_HEADING_LINES), region.start)):
        line = lines[index]
        if line.kind is Kind.BLANK and not blanks:
            blanks = 1
        elif line.kind is Kind.TEXT and _is_heading(
            lines, index, columns, has_headings, bool(blanks)
        ):
            top, blanks, has_headings = index, 0, True
        elif line.kind is Kind.RULE:
            blanks = blanks if line.start < columns.cuts[0] // 2 else 0
        elif line.kind is not Kind.MARKER:
            break
    return _below_title(lines, top, region.start)


def _is_heading(
    lines: Sequence[TextLine], index: int, columns: Columns, has_headings: bool, is_apart: bool
) -> bool:
    line, below = lines[index], lines[index + 1]
    text = line.text.strip()
    labels_end, values_start = columns.extents[0][1], columns.extents[1][0]
    is_title = pattern("text_title").search(text)
    if len(text) > 70 or (text.endswith((".", ":")) and text.count(" ") > 5) or is_title:
        return False
    if line.start < min(labels_end, values_start - 6) or line.end <= values_start:
        is_stacked = (
            below.kind is Kind.ROW and below.start < labels_end and line.end <= values_start
        )
        return has_headings and is_stacked and bool(pattern("text_open_heading").search(text))
    is_over_last = columns.at(line.start + 2) == columns.count - 1
    if is_over_last or (not has_headings and line.start >= values_start - 2):
        return not (is_apart and has_headings and line.start > columns.extents[-1][1])
    if is_apart:
        return is_period(text)
    is_spanner = below.kind is Kind.RULE and below.end - below.start > len(text) + 2
    is_centred = abs(line.start - columns.extents[0][0] - (columns.extents[-1][1] - line.end)) < 5
    return is_spanner or (has_headings and not (is_centred and len(text) > 24))


def _below_title(lines: Sequence[TextLine], top: int, start: int) -> int:
    """What stands above a scale line or above `Years ended ...` is the title."""
    for index in reversed(range(top, start)):
        text = lines[index].text.strip()
        if is_remark(text):
            return index + 1
        above = lines[index - 1].text
        goes_on = pattern("text_leads_to_period").search(above) or is_period(above.strip())
        if is_period(text) and index > top and not goes_on:
            return index
    return top


def _warnings(rows: Sequence[DraftRow], columns: Columns) -> list[str]:
    texts = (c.lines[0] for row in rows for c in row.cells.values() if columns.of_figures[c.column])
    crowded = next((text for text in texts if _TWO_AMOUNTS(text) or _MANY_GROUPS(text)), None)
    if crowded is None:
        return []
    return [f"the columns of this text table do not line up: {crowded!r} is in one cell"]
