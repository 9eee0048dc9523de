"""Tables whose columns are made by spaces alone."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from html2xml.markup.fixed.cards import are_cards
from html2xml.markup.fixed.columns import Columns, find_columns
from html2xml.markup.fixed.drafts import Draft, DraftRow
from html2xml.markup.fixed.heading_end import MAX_HEADING_LINES
from html2xml.markup.fixed.headings import heading_rows
from html2xml.markup.fixed.lines import Kind, Line
from html2xml.markup.fixed.regions import Region, find_regions
from html2xml.markup.fixed.rows import body_rows
from html2xml.markup.fixed.wording import PERIOD, REMARK, wraps
from html2xml.model.limits import Limits

_CODE = re.compile(
    r"[{}]|[\w)\]];$|\w\(.{0,80}\)[;:]|\s[:+]?==?\s|(?:^|\s)(?://|/\*|#|;) |#define"
    r"|^\s*(?:\$|>|>>>) [a-z]|; +-- |^==\d+=="
).search
_DRAWING = re.compile(r"(?<!\w)!|\\|[+|]-|-[+|]|\|.*\|").search
_ADDRESS_OR_FORM = re.compile(
    r"(?i)/s/|/[a-z. ]{6,30}/|\b(?:by|attest|attn|attention|title|dated?|tel|fax|to|from|re):"
    r"|\[[ x]\]|\bp\.? ?o\.? box\b|, [a-z. ]{2,20} \d{5}\b"
    r"|\d [\w .]{1,30} (?:street|avenue|road|boulevard|drive|plaza|lane|st\.|ave\.)"
).search
_FORM_CAPTION = re.compile(
    r"(?i)\((?:state|address|i\.?r\.?s|exact name|zip|commission|name|title|signature)"
).search
_TITLE_WORDS = re.compile(
    r"(?i)\b(?:table|last fiscal year|statements? of|balance sheets?|summary|schedule)\b"
).search
_OPEN_HEADING = re.compile(r"(?i)(?:\b(?:and|of|or)|[&,])$|^name\b").search
_LEADS_TO_PERIOD = re.compile(r"(?i)\b(?:the|ended|ending|at|of)$").search
_TWO_AMOUNTS = re.compile(r"[$(]*\d+[,.][\d,.]+\)?%? (?!\(\d\d?\)$)[$(]*\d[\d,.]*\)?%?").fullmatch
_MANY_GROUPS = re.compile(r"\d{1,3}(?: \d{3}){3,}").fullmatch


def aligned_tables(lines: Sequence[Line], start: int, stop: int, limits: Limits) -> Iterator[Draft]:
    """The tables among the lines from `start` up to `stop`."""
    floor = start
    for region in find_regions(lines, start, stop):
        if draft := _draft(lines, region, floor, limits):
            yield draft
            floor = draft.stop


def _draft(lines: Sequence[Line], region: Region, floor: int, limits: Limits) -> Draft | None:
    worded = [line for line in lines[region.body : region.stop] if line.has_words]
    if not worded or are_cards(lines[region.start : region.stop]):
        return None
    columns = find_columns(worded, [n for n in lines[region.start : region.body] if n.pieces])
    if columns.count < 2 or not _is_table(lines, region, columns):
        return None
    limits.check("max_cells", columns.count * len(worded))
    if region.start == region.body:
        first = _first_label(lines, region.body, floor, columns)
        region = region._replace(start=first, body=first)
    start = _top(lines, region, floor, columns)
    head = heading_rows(
        [n for n in lines[start : region.body] if n.kind is not Kind.MARKER], columns
    )
    rows = body_rows(lines[region.body : region.stop], columns)
    _move_colons_to_keys(rows)
    warnings = _warnings(rows, columns)
    return Draft(start, region.stop, columns.count, [*head, *rows], len(head), warnings)


def _move_colons_to_keys(rows: Sequence[DraftRow]) -> None:
    """`glow    : 70`, with the colons set under each other."""
    pairs = [(row.cells[0], row.cells[1]) for row in rows if {0, 1} <= row.cells.keys()]
    if all(value.lines[0].startswith(": ") for _, value in pairs):
        for key, value in pairs:
            key.lines[-1] += ":"
            value.lines[0] = value.lines[0].removeprefix(": ")


def _first_label(lines: Sequence[Line], first_row: int, floor: int, columns: Columns) -> int:
    """With no headings between, labels just above the first row may be its first lines."""
    index = first_row
    while index > floor and lines[index - 1].kind is Kind.TEXT and lines[index].pieces:
        above, line = lines[index - 1], lines[index]
        leads_in = above.start < line.start or wraps(above.pieces[-1], line.pieces[0])
        if above.end > columns.extents[1][0] or not leads_in or first_row - index > 4:
            return first_row
        index -= 1
    return index


def _is_table(lines: Sequence[Line], region: Region, columns: Columns) -> bool:
    """Tells a table from prose, code, addresses and forms that happen to have gaps."""
    body = [line for line in lines[region.body : region.stop] if line.has_words]
    rows = [line for line in body if len(line.pieces) > 1 and line.kind is not Kind.TEXT]
    has_headings = any(line.has_words for line in lines[region.start : region.body])
    if not rows or any(_FORM_CAPTION(line.text) for line in body[:3]):
        return False
    if rows[0].tagged:
        return True
    if sum(bool(_CODE(line.text)) for line in body) * 3 > len(body):
        return False
    if sum(bool(_DRAWING(line.text)) and not line.has_amounts for line in body) * 2 > len(body):
        return False
    fitting = sum(map(len, columns.members))
    if fitting * 4 < sum(len(line.pieces) for line in rows) * 3:
        return False
    if any(columns.of_figures[1:]):
        if not has_headings and len(rows) < 4 and any(_ADDRESS_OR_FORM(line.text) for line in body):
            return False
        return len(rows) + has_headings >= 2 and (has_headings or _is_aligned(columns, len(rows)))
    if region.is_declared or (has_headings and columns.count > 2):
        return len(rows) > 1 or len(lines[region.body - 1].pieces) > 1
    is_address = sum(bool(_ADDRESS_OR_FORM(line.text)) for line in body) * 5 >= len(rows)
    labelled = sum(line.start < columns.cuts[0] for line in body)
    is_dense = len(rows) >= 3 and (columns.count > 2 or len(rows) * 2 > labelled)
    return is_dense and _is_aligned(columns, len(rows)) and not (is_address and columns.count == 2)


def _is_aligned(columns: Columns, rows: int) -> bool:
    """Whether some column past the first has an edge that most rows share."""
    for pieces, of_figures in zip(columns.members[1:], columns.of_figures[1:], strict=True):
        edges = Counter(edge for piece in pieces for edge in (piece.start, -piece.end))
        shared = len(pieces) if of_figures else max(edges.values(), default=0)
        if shared >= 2 and shared * 3 >= rows * 2:
            return True
    return False


def _top(lines: Sequence[Line], region: Region, floor: int, columns: Columns) -> int:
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
    lines: Sequence[Line], index: int, columns: Columns, has_headings: bool, is_apart: bool
) -> bool:
    line, below = lines[index], lines[index + 1]
    text = line.text.strip()
    labels_end, values_start = columns.extents[0][1], columns.extents[1][0]
    if len(text) > 70 or (text.endswith((".", ":")) and text.count(" ") > 5) or _TITLE_WORDS(text):
        return False
    if line.start < min(labels_end, values_start - 6) or line.end <= values_start:
        is_stacked = (
            below.kind is Kind.ROW and below.start < labels_end and line.end <= values_start
        )
        return has_headings and is_stacked and bool(_OPEN_HEADING(text))
    is_over_last = columns.at(line.start + 2) == columns.count - 1
    if is_over_last or (not has_headings and line.start >= values_start - 2):
        return not (is_apart and has_headings and line.start > columns.extents[-1][1])
    if is_apart:
        return bool(PERIOD(text))
    is_spanner = below.kind is Kind.RULE and below.end - below.start > len(text) + 2
    is_centred = abs(line.start - columns.extents[0][0] - (columns.extents[-1][1] - line.end)) < 5
    return is_spanner or (has_headings and not (is_centred and len(text) > 24))


def _below_title(lines: Sequence[Line], top: int, start: int) -> int:
    """What stands above a scale line or above `Years ended ...` is the title."""
    for index in reversed(range(top, start)):
        text = lines[index].text.strip()
        if REMARK(text):
            return index + 1
        goes_on = _LEADS_TO_PERIOD(lines[index - 1].text) or PERIOD(lines[index - 1].text.strip())
        if PERIOD(text) and index > top and not goes_on:
            return index
    return top


def _warnings(rows: Sequence[DraftRow], columns: Columns) -> list[str]:
    texts = (c.lines[0] for row in rows for c in row.cells.values() if columns.of_figures[c.column])
    crowded = next((text for text in texts if _TWO_AMOUNTS(text) or _MANY_GROUPS(text)), None)
    if crowded is None:
        return []
    return [f"the columns of this text table do not line up: {crowded!r} is in one cell"]
