"""Finds the rows whose columns are only one or two spaces apart, by what stands around them."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain, groupby, pairwise

from html2xml.markup.fixed.pieces import Piece, split_at
from html2xml.markup.fixed.text_lines import Kind, TextLine, is_stroke

MAX_LINES_ABOVE = 8
MAX_STOPS = 100

_FIGURE_THEN_WORD = re.compile(r"(\d{2}|\d{4}) [A-Z]").match


def mark_tight_rows(lines: Sequence[TextLine]) -> None:
    """Split and reclassify such lines in place."""
    for index, stop in _sections(lines, Kind.RULE):
        if len(lines[index].pieces) > 1 and index and lines[index - 1].has_words:
            above = lines[max(0, index - MAX_LINES_ABOVE) : index]
            _split_along_rule(above, lines[index].pieces, lines[index + 1 : stop])
    for index, stop in _sections(lines, Kind.MARKER):
        _split_at_stops(lines[index].stops, lines[index + 1 : stop])
    for line, neighbour in chain(pairwise(lines), pairwise(reversed(lines))):
        if len(line.pieces) == len(neighbour.pieces) > 1:
            _promote_if_aligned(line, neighbour)


def _sections(lines: Sequence[TextLine], kind: Kind) -> Iterator[tuple[int, int]]:
    """Each line of that kind, and where the next one or a break is."""
    marks = [index for index, line in enumerate(lines) if line.kind in (kind, Kind.BREAK)]
    return ((a, b) for a, b in pairwise([*marks, len(lines)]) if lines[a].kind is kind)


def _split_along_rule(
    above: Sequence[TextLine], strokes: list[Piece], body: Sequence[TextLine]
) -> None:
    gaps = {a.end for a, b in pairwise(strokes) if b.start - a.end <= 2 and len(a.text) > 1}
    if gaps and _split_headings(above, strokes, gaps):
        _split_body(body, gaps)
    # `58 Chairman` under `AGE      POSITION`: the figure ends where its heading's stroke does.
    ends = {stroke.end for stroke in strokes[1:-1] if len(stroke.text) <= 8}
    for line in body if len(above[-1].pieces) == len(strokes) and not above[-1].has_amounts else ():
        figures = (_FIGURE_THEN_WORD(line.text, piece.start) for piece in line.pieces[1:])
        _split_line(line, {m.end(1) for m in figures if m and ends & {m.end(1), m.end(1) + 1}})


def _split_at_stops(stops: Sequence[int], body: Sequence[TextLine]) -> None:
    """`<C>` is often set carelessly, so it counts only where every row has a space before it."""
    rows = [line for line in body if line.kind is Kind.ROW]
    if len(rows) > 2 and len(stops) < MAX_STOPS:
        gaps = {x - 1 for x in stops if x > 8 and all(_is_space(row, x - 1) for row in rows)}
        for row in rows:
            _split_line(row, gaps)


def _split_headings(above: Sequence[TextLine], strokes: list[Piece], gaps: set[int]) -> bool:
    """Over `----- --- ----`, one space parts the headings. False if the rule has none."""
    lowest = above[-1]
    if lowest.has_amounts and len(lowest.pieces) > 1:
        return False
    if sum(_is_space(lowest, x) for x in gaps) * 4 < len(gaps) * 3:
        return False
    _split_line(lowest, gaps)
    edges = {edge for s in strokes for edge in (s.start, -s.end)}
    centres = {round(s.centre * 2) + nudge for s in strokes for nudge in (-1, 0, 1)}
    for below, line in pairwise(reversed(above)):
        if not line.has_words:
            break
        pieces = []
        for piece in line.pieces:
            parts = list(_split_piece(line, piece, gaps))
            is_spanner = any(is_stroke(p) and p.overlap(*piece[:2]) > 0 for p in below.pieces)
            fits = all({p.start, -p.end} & edges or round(p.centre * 2) in centres for p in parts)
            pieces += parts if fits and not is_spanner else [piece]
        _set_pieces(line, pieces)
    return True


def _split_body(lines: Sequence[TextLine], gaps: set[int]) -> None:
    """Block by block, at the gaps where every line of the block has a space."""
    is_first = True
    for has_words, group in groupby(lines, lambda line: line.has_words):
        block = list(group)
        if not has_words:
            continue
        shared = {x for x in gaps if all(_is_space(line, x) for line in block)}
        has_row = any(line.kind is Kind.ROW for line in block)
        if has_row or (is_first and len(block) > 1 and shared == gaps):
            for line in block:
                if len(line.pieces) > 1 or len(block) > 2 or not has_row:
                    _split_line(line, shared)
        elif len(block) > 2:
            return
        is_first = False


def _is_space(line: TextLine, x: int) -> bool:
    return x >= len(line.text) or line.text[x] == " "


def _split_line(line: TextLine, gaps: set[int]) -> None:
    if gaps:
        _set_pieces(line, [part for p in line.pieces for part in _split_piece(line, p, gaps)])


def _set_pieces(line: TextLine, pieces: list[Piece]) -> None:
    if len(pieces) > len(line.pieces):
        line.pieces, line.kind = pieces, Kind.ROW


def _split_piece(line: TextLine, piece: Piece, gaps: set[int]) -> Iterator[Piece]:
    for x in () if piece.is_figure and piece.text[0] == "$" else range(piece.start, piece.end):
        if x in gaps and x > piece.start and line.text[x] == " ":
            left, piece = split_at(line.text, piece, x)
            yield left
    yield piece


def _promote_if_aligned(above: TextLine, below: TextLine) -> None:
    """Two spaces make a row where its neighbour, or a rule, has the same gaps."""
    kinds = {above.kind, below.kind}
    if Kind.TEXT not in kinds or Kind.ITEM in kinds:
        return
    pairs = list(zip(above.pieces, below.pieces, strict=True))
    if not all(a.start == b.start or a.end == b.end for a, b in pairs[1:]):
        return
    has_figures = any(a.is_figure and b.is_figure for a, b in pairs)
    is_terse = all(piece.text.count(" ") < 3 for pair in pairs for piece in pair)
    if has_figures or kinds != {Kind.TEXT} or (is_terse and len(pairs) > 2):
        for line in (above, below):
            line.kind = Kind.ROW if line.kind is Kind.TEXT else line.kind
