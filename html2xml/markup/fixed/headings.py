"""Stacked heading lines to one cell for each heading, with its span.

::

               Annual Compensation        +----------+---------------------+
               -------------------        | Name and | Annual Compensation |
    Name and              Other      ->   | Position +--------+------------+
    Position   Salary      Pay            |          | Salary | Other Pay  |
"""

from collections.abc import Iterator, Sequence

from html2xml.languages.wording import pattern
from html2xml.markup.fixed.columns import Columns
from html2xml.markup.fixed.drafts import DraftCell, DraftRow
from html2xml.markup.fixed.phrases import is_remark
from html2xml.markup.fixed.pieces import Piece, piece_at
from html2xml.markup.fixed.spans import Heading, Spanner, stroke_under
from html2xml.markup.fixed.text_lines import Kind, TextLine, is_stroke


def heading_rows(lines: Sequence[TextLine], columns: Columns) -> list[DraftRow]:
    """The header rows that these lines make. A line of `(a) (b) (c)` is a last row of its own."""
    lettering = next(filter(_is_lettering, lines), None)
    rows = _as_rows(_stack([line for line in lines if line is not lettering], columns))
    if lettering:
        cells = columns.place(lettering).items()
        rows.append(DraftRow({column: DraftCell(column, [piece.text]) for column, piece in cells}))
    if rows:
        rows[-1].rule_below = lines[-1].kind is Kind.RULE
    return rows


def _is_lettering(line: TextLine) -> bool:
    is_letter = pattern("text_column_letter").fullmatch
    return len(line.pieces) > 2 and all(is_letter(piece.text) for piece in line.pieces)


def _stack(lines: Sequence[TextLine], columns: Columns) -> list[Heading]:
    """The headings, lowest first. A piece joins the heading under it unless a rule parts them."""
    spanner = Spanner(columns)
    headings = []
    strokes: list[Piece] = []
    for line in reversed(lines):
        for piece, span, is_underlined in _placed(line, strokes, spanner):
            below = spanner.heading_with(span)
            is_band = is_remark(piece.text) and len(span) > 1
            if below and not (is_underlined or is_band or below.is_remark):
                below.lines.insert(0, piece.text)
            else:
                is_leaf = spanner.top.keys().isdisjoint(span)
                headings.append(Heading([piece.text], span, piece, is_leaf, is_band))
                spanner.note(headings[-1])
        strokes = [piece for piece in line.pieces if line.kind is Kind.RULE or is_stroke(piece)]
    return headings


def _placed(
    line: TextLine, strokes: list[Piece], spanner: Spanner
) -> Iterator[tuple[Piece, range, bool]]:
    """The line's pieces, each with its columns and whether it is underlined. No two overlap."""
    pieces = [piece for piece in line.pieces if line.has_words and not is_stroke(piece)]
    if len(pieces) != spanner.columns.count and (not spanner.leaves or len(pieces) > 2):
        pieces = [part for piece in pieces for part in spanner.split_run_on(line, piece, strokes)]
    if not pieces:
        return
    under = [stroke_under(piece, strokes) for piece in pieces]
    placed: list[tuple[int, int, range, bool]] = []
    for piece, span, stroke in zip(pieces, spanner.spans(pieces, under), under, strict=True):
        start, free = piece.start, placed[-1][2].stop if placed else 0
        if span.stop > free:
            span = range(max(free, span.start), span.stop)
        else:
            start, _, span, _ = placed.pop()
        placed.append((start, piece.end, span, stroke is not None))
    for start, end, span, is_underlined in placed:
        yield piece_at(line.text, start, end), span, is_underlined


def _as_rows(headings: list[Heading]) -> list[DraftRow]:
    """Each heading goes just under those above it, and a leaf reaches down to the body."""
    next_depth: dict[int, int] = {}
    depths = {}
    for heading in reversed(headings):
        depths[heading] = max(next_depth.get(column, 0) for column in heading.span)
        next_depth.update(dict.fromkeys(heading.span, depths[heading] + 1))
    rows = [DraftRow() for _ in range(max(next_depth.values(), default=0))]
    for heading, depth in depths.items():
        rowspan = len(rows) - depth if heading.is_leaf else 1
        column = heading.span.start
        rows[depth].cells[column] = DraftCell(column, heading.lines, len(heading.span), rowspan)
    return rows
