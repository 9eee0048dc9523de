"""Tells a table from prose, code, addresses and forms that happen to have gaps.

The first rule that holds decides. Lines for which none holds are prose.
"""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import groupby

from html2xml.languages.wording import pattern
from html2xml.markup.fixed.columns import Columns
from html2xml.markup.fixed.regions import Region
from html2xml.markup.fixed.text_lines import Kind, TextLine
from html2xml.model.evidence import Tier
from html2xml.model.rulebook import Rulebook

MOST_ROWS_ON_A_CARD = 2

_CODE = re.compile(
    r"[{}]|[\w)\]];$|\w\(.{0,80}\)[;:]|\s[:+]?==?\s|(?:^|\s)(?://|/\*|#|;) |#define"
    r"|^\s*(?:\$|>|>>>) [a-z]|; +-- |^==\d+=="
).search
_DRAWING = re.compile(r"(?<!\w)!|\\|[+|]-|-[+|]|\|.*\|").search
_FIELD = re.compile(r"([A-Za-z][A-Za-z ]{2,30}):? \d{2,4}").fullmatch


class Candidate:
    """A run of lines that has two columns or more."""

    def __init__(self, lines: Sequence[TextLine], region: Region, columns: Columns) -> None:
        self.lines, self.columns = lines[region.start : region.stop], columns
        self.headings, self.is_declared = lines[region.start : region.body], region.is_declared
        self.has_headings = any(line.has_words for line in self.headings)
        self.has_figures = any(columns.of_figures[1:])
        self.body = [line for line in lines[region.body : region.stop] if line.has_words]
        self.rows = [n for n in self.body if len(n.pieces) > 1 and n.kind is not Kind.TEXT]

    @property
    def heads_words(self) -> bool:
        is_headed = self.is_declared or (self.has_headings and self.columns.count > 2)
        return is_headed and not self.has_figures

    @property
    def is_aligned(self) -> bool:
        """Some column past the first has an edge that most rows share."""
        columns = self.columns
        for pieces, of_figures in zip(columns.members[1:], columns.of_figures[1:], strict=True):
            edges = Counter(edge for piece in pieces for edge in (piece.start, -piece.end))
            shared = len(pieces) if of_figures else max(edges.values(), default=0)
            if shared >= 2 and shared * 3 >= len(self.rows) * 2:
                return True
        return False


TABLE_OR_PROSE = Rulebook[Candidate]("table")
rule = TABLE_OR_PROSE.rule


@rule("prose", Tier.CONTENT, "no line has cells")
def no_rows(text: Candidate) -> bool:
    return not text.rows


@rule("prose", Tier.CONTENT, "between rules stand text and lines that label their own numbers")
def cards(text: Candidate) -> bool:
    """All alike, as::

    ------------------------------------------------------
    JANE LEE            Age 54         Director since 2015
    Ms. Lee has led the company since...
    ------------------------------------------------------
    """
    if any(line.kind is Kind.ROW and line.has_amounts for line in text.lines):
        return False
    runs = (list(run) for _, run in groupby(text.lines, lambda line: line.kind is Kind.RULE))
    found = [rows for run in runs if (rows := [line for line in run if line.kind is Kind.ROW])]
    texts = sum(line.kind is Kind.TEXT for line in text.lines)
    if not 1 < len(found) <= texts + 1 or max(map(len, found)) > MOST_ROWS_ON_A_CARD:
        return False
    return bool(set.intersection(*map(_labels, found)))


def _labels(rows: Sequence[TextLine]) -> set[str]:
    return {field[1] for row in rows for piece in row.pieces if (field := _FIELD(piece.text))}


@rule("prose", Tier.CONTENT, "it has the captions of a form's blanks")
def captioned_blanks(text: Candidate) -> bool:
    return any(pattern("text_form_caption").search(line.text) for line in text.body[:3])


@rule("text-table", Tier.CONTENT, "its rows are inside EDGAR's <TABLE>")
def tagged_rows(text: Candidate) -> bool:
    return text.rows[0].tagged


@rule("prose", Tier.CONTENT, "it reads like a program")
def source_code(text: Candidate) -> bool:
    return sum(bool(_CODE(line.text)) for line in text.body) * 3 > len(text.body)


@rule("prose", Tier.CONTENT, "it is drawn with strokes")
def drawing(text: Candidate) -> bool:
    drawn = sum(bool(_DRAWING(line.text)) and not line.has_amounts for line in text.body)
    return drawn * 2 > len(text.body)


@rule("prose", Tier.CONTENT, "much of its text runs across the columns")
def ragged_gaps(text: Candidate) -> bool:
    fitting = sum(map(len, text.columns.members))
    return fitting * 4 < sum(len(line.pieces) for line in text.rows) * 3


@rule("text-table", Tier.CONTENT, "headings stand over a column of figures")
def headed_figures(text: Candidate) -> bool:
    return text.has_figures and text.has_headings


@rule("text-table", Tier.CONTENT, "headings stand over columns of words")
def headed_words(text: Candidate) -> bool:
    return text.heads_words and (len(text.rows) > 1 or len(text.headings[-1].pieces) > 1)


@rule("prose", Tier.CONTENT, "it has the words of an address, a signature or a form")
def address_or_form(text: Candidate) -> bool:
    found = sum(bool(pattern("text_address_or_form").search(line.text)) for line in text.body)
    if text.has_figures:
        return found > 0 and len(text.rows) < 4
    return text.columns.count == 2 and found * 5 >= len(text.rows)


@rule("text-table", Tier.CONTENT, "its figures stand under each other")
def aligned_figures(text: Candidate) -> bool:
    return text.has_figures and len(text.rows) >= 2 and text.is_aligned


@rule("text-table", Tier.CONTENT, "three rows or more have their gaps under each other")
def aligned_words(text: Candidate) -> bool:
    labelled = sum(line.start < text.columns.cuts[0] for line in text.body)
    is_dense = len(text.rows) >= 3 and (text.columns.count > 2 or len(text.rows) * 2 > labelled)
    return is_dense and text.is_aligned
