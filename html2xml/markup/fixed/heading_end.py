"""Where a table's headings end and its body starts."""

import re
from collections.abc import Sequence
from itertools import takewhile

from html2xml.languages.wording import pattern
from html2xml.markup.fixed.pieces import NOTE_MARKS, Piece
from html2xml.markup.fixed.reasons import Reason
from html2xml.markup.fixed.text_lines import Kind, TextLine, is_sentence

MAX_HEADING_LINES = 24
MAX_BLANK_LINES = 3

_SMALL = re.compile(r"\d{1,2}(?:%|\+)?(?: ?\(.\))?").fullmatch


def end_of_headings(lines: Sequence[TextLine]) -> tuple[int, Reason | None]:
    """How many of these first lines are headings, and why."""
    if is_key_and_value(next((line for line in lines if line.kind is Kind.ROW), lines[0])):
        return 0, None
    lines = _window(lines)
    marker = next((i for i, line in enumerate(lines) if line.kind is Kind.MARKER), 0)
    if marker and not any(map(_has_long_amounts, lines[:marker])):
        return marker + 1, Reason.MARKER_UNDER_HEADINGS
    first_data = next((i for i in range(len(lines)) if _is_data(lines, i)), len(lines))
    figures = sum(p.is_figure for line in lines[first_data : first_data + 1] for p in line.pieces)
    left = min((line.start for line in lines if line.has_words), default=0)
    for index, line in enumerate(lines[:first_data]):
        if line.kind is Kind.RULE and _closes_headings(lines[:index], line, left, figures):
            return index + 1, Reason.RULE_UNDER_HEADINGS
    worded = _worded_headings(lines[:first_data])
    if first_data == len(lines) or (worded and _has_rows(lines[worded : first_data + 1], left)):
        return worded, Reason.COLUMN_NAMES if worded else None
    end = max((i + 1 for i in range(first_data) if lines[i].kind is Kind.ROW), default=0)
    while 0 < end < first_data and _trails_headings(lines[end], lines[first_data]):
        end += 1
    if not end:
        return 0, None
    is_ruled = lines[end - 1].kind is Kind.RULE
    return end, Reason.RULE_UNDER_HEADINGS if is_ruled else Reason.ABOVE_FIRST_AMOUNTS


def is_key_and_value(line: TextLine) -> bool:
    """Whether the line is like `Record date:   May 1, 1998`, or EDGAR's `<CASH>   1,200`."""
    if line.kind is not Kind.ROW or not line.pieces[0].text.endswith((":", ">")):
        return False
    return len(line.pieces) == 2 or any(":" in piece.text for piece in line.pieces[2:])


def _window(lines: Sequence[TextLine]) -> Sequence[TextLine]:
    """The first lines that no break, wide space or paragraph parts."""
    blanks = 0
    for index, line in enumerate(lines):
        blanks = blanks + 1 if line.kind is Kind.BLANK else 0
        if line.kind is Kind.BREAK or blanks > MAX_BLANK_LINES or is_sentence(line, 20):
            return lines[:index]
        if blanks == 1 and _is_other_matter(lines[:index], lines[index + 1 :]):
            return lines[:index]
    return lines


def _is_other_matter(above: Sequence[TextLine], below: Sequence[TextLine]) -> bool:
    """Rows of words with no rule near them, such as two addresses, head nothing further down."""
    following = next((line for line in below if line.kind is not Kind.BLANK), None)
    if following is None or following.kind is not Kind.ROW or above[0].tagged:
        return False
    if not all(line.has_words for line in above) or _worded_headings([*above, following]):
        return False
    rows = sum(line.kind is Kind.ROW and line.start < following.pieces[0].end for line in above)
    return rows > 2 or (rows == 2 and not following.has_amounts)


def _has_long_amounts(line: TextLine) -> bool:
    """Some filers put `<S> <C>` under the first rows rather than above them."""
    amounts = [piece.text for piece in line.pieces if piece.is_amount]
    return sum("," in amount or "." in amount for amount in amounts) > 1


def _is_data(lines: Sequence[TextLine], index: int) -> bool:
    """Whether the line has amounts that are no headings, as `15  20  25` above money are."""
    line = lines[index]
    amounts = [p.text for p in line.pieces[1:] if p.is_amount] if line.kind is Kind.ROW else []
    if not amounts or (len(amounts) < len(line.pieces) - 1 and all(map(NOTE_MARKS, amounts))):
        return False
    below = next((n for n in lines[index + 1 :] if n.pieces), None)
    if below is None or not all(map(_SMALL, amounts)):
        return True
    numbers = [int(re.sub(r"\D.*", "", amount)) for amount in amounts]
    if len(numbers) > 2 and numbers == sorted(set(numbers)):
        return not (
            below.kind is Kind.RULE or (below.pieces[0].is_amount and _has_long_amounts(below))
        )
    return not (below.kind is Kind.RULE and 1 < len(amounts) < len(line.pieces) / 2)


def _closes_headings(above: Sequence[TextLine], rule: TextLine, left: int, figures: int) -> bool:
    """A rule under the last headings reaches the labels, or has a stroke for each figure."""
    above = [line for line in above if line.has_words]
    if not above:
        return False
    if len(rule.pieces) >= figures > 1:
        return True
    heads_labels = any(line.start < min(rule.pieces[0].end, left + 13) for line in above)
    if len(rule.pieces) > 1 and len(rule.pieces) == len(above[-1].pieces) and not figures:
        return True
    return rule.start <= left + 8 and (heads_labels or len(above[-1].pieces) > 2 or not figures)


def _worded_headings(lines: Sequence[TextLine]) -> int:
    """With no rule, the first lines are headings if they say `Name`, `Age`, `Position`..."""
    block = list(takewhile(lambda line: line.has_words, lines))
    counts = [sum(map(_names_a_column, line.pieces)) for line in block[:5]]
    if sum(counts) < 2:
        return 0
    if len(block) < min(6, len(lines)) and not any(p.is_figure for n in block for p in n.pieces):
        return len(block)
    return max(range(len(counts)), key=counts.__getitem__) + 1


def _has_rows(lines: Sequence[TextLine], left: int) -> bool:
    """Whether rows start above the first amounts, which are on the last of these lines."""
    *above, first_data = lines
    labelled = sum(line.kind is Kind.ROW and line.start <= left + 2 for line in above)
    return labelled > (0 if first_data.start > left + 8 else 1)


def _names_a_column(piece: Piece) -> bool:
    is_terse = piece.text.count(" ") < 6 and not re.search(r"\d\d", piece.text)
    return is_terse and bool(pattern("text_column_name").search(piece.text))


def _trails_headings(line: TextLine, data: TextLine) -> bool:
    """A last word of a heading, or a rule, with nothing under the labels."""
    if line.kind is Kind.TEXT:
        return line.start > max(data.pieces[0].end, data.pieces[1].start - 8)
    return line.kind in (Kind.RULE, Kind.MARKER)
