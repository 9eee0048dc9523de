"""Tells cards from the rows of a table.

------------------------------------------------------
JANE LEE            Age 54         Director since 2015
Ms. Lee has led the company since...
------------------------------------------------------
"""

import re
from collections.abc import Sequence
from itertools import groupby

from html2xml.markup.fixed.lines import Kind, Line

MOST_ROWS_ON_A_CARD = 2

_FIELD = re.compile(r"([A-Za-z][A-Za-z ]{2,30}):? \d{2,4}").fullmatch


def are_cards(lines: Sequence[Line]) -> bool:
    """Between rules stand text and a line or two that label their own numbers, all alike."""
    if any(line.kind is Kind.ROW and line.has_amounts for line in lines):
        return False
    runs = (list(run) for _, run in groupby(lines, lambda line: line.kind is Kind.RULE))
    cards = [rows for run in runs if (rows := [line for line in run if line.kind is Kind.ROW])]
    texts = sum(line.kind is Kind.TEXT for line in lines)
    if not 1 < len(cards) <= texts + 1 or max(map(len, cards)) > MOST_ROWS_ON_A_CARD:
        return False
    return bool(set.intersection(*map(_labels, cards)))


def _labels(rows: Sequence[Line]) -> set[str]:
    return {field[1] for row in rows for piece in row.pieces if (field := _FIELD(piece.text))}
