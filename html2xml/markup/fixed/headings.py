"""Stacked heading lines to one cell for each heading, with its span.

          Annual Compensation          | Name and | Annual Compensation |
          -------------------     ->   | Position |--------+------------|
Name and            Other              |          | Salary | Other Pay  |
Position   Salary    Pay
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from html2xml.markup.fixed.columns import Columns
from html2xml.markup.fixed.drafts import DraftCell, DraftRow
from html2xml.markup.fixed.lines import Kind, Line, is_stroke
from html2xml.markup.fixed.pieces import YEAR, Piece, piece_at, split_at

REMARK = re.compile(
    r"(?i)\(.*(?:thousands|millions|billions|000|unaudited).*\)|(?:\w+ )?in (?:thousands|millions).*"
).fullmatch
PERIOD = re.compile(
    r"(?i)(?:for the |as of |at )|(?:\w+[- ]){0,2}(?:years?|months|quarters?|weeks) end|(?:fiscal )?years?$"
).match
_COLUMN_LETTER = re.compile(r"\([a-zA-Z]\)|(?i:col(?:umn|\.)) [A-Z]").fullmatch
_IN_SERIES = re.compile(r"\d{1,4}(?: ?\(.\)|\*| [Yy](?:ea)?rs| YEARS| or more)?").fullmatch
_DAY = re.compile(r"[A-Za-z]{3,9}\.? \d{1,2},?$").search


@dataclass(slots=True, eq=False)
class _Heading:
    lines: list[str]
    first: int
    last: int
    start: int
    end: int
    is_leaf: bool
    stands_alone: bool = False
    depth: int = 0


def heading_rows(lines: Sequence[Line], columns: Columns) -> list[DraftRow]:
    """The header rows that these lines make."""
    letters = [line for line in lines if _is_lettering(line)]
    stack = _Stack(columns)
    rest = [line for line in lines if line not in letters[:1]]
    for index in reversed(range(len(rest))):
        if rest[index].has_words:
            below = rest[index + 1].pieces if index + 1 < len(rest) else []
            stack.add_line(
                rest[index], [p for p in below if is_stroke(p) or rest[index + 1].kind is Kind.RULE]
            )
    rows = _as_rows(stack.headings)
    for line in letters[:1]:
        rows.append(DraftRow({c: DraftCell(c, [p.text]) for c, p in columns.place(line).items()}))
    if rows:
        rows[-1].rule_below = lines[-1].kind is Kind.RULE
    return rows


def _is_lettering(line: Line) -> bool:
    return len(line.pieces) > 2 and all(_COLUMN_LETTER(piece.text) for piece in line.pieces)


def _as_rows(headings: list[_Heading]) -> list[DraftRow]:
    """Headings come lowest first. Each goes just under those above it; a leaf reaches the body."""
    next_depth: dict[int, int] = {}
    for heading in reversed(headings):
        span = range(heading.first, heading.last + 1)
        heading.depth = max(next_depth.get(column, 0) for column in span)
        next_depth.update(dict.fromkeys(span, heading.depth + 1))
    rows = [DraftRow() for _ in range(max(next_depth.values(), default=0))]
    for heading in headings:
        rowspan = len(rows) - heading.depth if heading.is_leaf else 1
        cell = DraftCell(heading.first, heading.lines, heading.last - heading.first + 1, rowspan)
        rows[heading.depth].cells[heading.first] = cell
    return rows


class _Stack:
    """Builds headings from the lowest line up."""

    def __init__(self, columns: Columns) -> None:
        self.columns = columns
        self.extents = list(columns.extents)
        self.headings: list[_Heading] = []
        self.top: dict[int, _Heading] = {}
        """The highest heading so far in each column."""
        self.leaves: dict[int, _Heading] = {}

    def add_line(self, line: Line, strokes: list[Piece]) -> None:
        pieces = [piece for piece in line.pieces if not is_stroke(piece)]
        is_complete = len(pieces) == self.columns.count
        if not is_complete and (not self.leaves or len(pieces) > 2):
            pieces = [part for piece in pieces for part in self._split_run_on(line, piece, strokes)]
        if not pieces:
            return
        under = [_stroke_under(piece, strokes) for piece in pieces]
        spans = self._spans(pieces, under)
        placed: list[tuple[Piece, range, bool]] = []
        for piece, span, stroke in zip(pieces, spans, under, strict=True):
            if placed and span.start < placed[-1][1].stop:
                if span.stop > placed[-1][1].stop:
                    span = range(placed[-1][1].stop, span.stop)
                else:
                    earlier, span, _ = placed.pop()
                    piece = piece_at(line.text, earlier.start, piece.end)
            placed.append((piece, span, stroke is not None))
        for piece, span, is_underlined in placed:
            self._add(piece, span, is_underlined)

    def _add(self, piece: Piece, span: range, is_underlined: bool) -> None:
        below = self.top.get(span.start)
        is_remark = bool(REMARK(piece.text)) and len(span) > 1
        if (
            below
            and (below.first, below.last) == (span.start, span[-1])
            and not (is_underlined or is_remark or below.stands_alone)
        ):
            below.lines.insert(0, piece.text)
            return
        is_leaf = not any(column in self.top for column in span)
        heading = _Heading(
            [piece.text], span.start, span[-1], piece.start, piece.end, is_leaf, is_remark
        )
        self.headings.append(heading)
        self.top.update(dict.fromkeys(span, heading))
        if len(span) == 1 and span.start not in self.leaves:
            self.leaves[span.start] = heading
            start, end = self.extents[span.start] if self.columns.members[span.start] else piece[:2]
            self.extents[span.start] = min(start, piece.start), max(end, piece.end)

    def _split_run_on(self, line: Line, piece: Piece, strokes: list[Piece]) -> Iterator[Piece]:
        """Parts two headings that one space keeps apart, as in `Outstandings Amount`."""
        touched = self._touched(piece)
        may_split = len(line.pieces) > 1 or piece.text.count(" ") + 1 == len(touched)
        for column in touched[1:] if may_split and not REMARK(piece.text) else ():
            low, high = sorted((self.extents[column - 1][1], self.extents[column][0]))
            gutter = range(max(piece.start + 1, low - 2), min(piece.end, high + 1))
            spaces = [
                x for x in gutter if line.text[x] == " " and self._parts(x, column, piece, strokes)
            ]
            if spaces:
                cut = self.columns.cuts[column - 1]
                left, piece = split_at(line.text, piece, min((abs(x - cut), x) for x in spaces)[1])
                yield left
        yield piece

    def _parts(self, x: int, column: int, piece: Piece, strokes: list[Piece]) -> bool:
        if any(stroke.overlap(piece.start, piece.end) > 0 for stroke in strokes):
            is_one_rule = len(strokes) == 1 and not self.leaves
            return is_one_rule or not any(stroke.start <= x < stroke.end for stroke in strokes)
        if not self.leaves:
            return True
        left, right = self.leaves.get(column - 1), self.leaves.get(column)
        return bool(
            left and right and x == left.end and (x + 1 == right.start or piece.end == right.end)
        )

    def _touched(self, piece: Piece) -> list[int]:
        """The columns that a piece stands over by more than a brush."""
        near = range(
            max(0, self.columns.at(piece.start) - 1),
            min(self.columns.count, self.columns.at(piece.end) + 2),
        )
        shares = {column: piece.overlap(*self.extents[column]) for column in near}
        best = max(shares, key=shares.__getitem__)
        touched = [
            column
            for column, share in shares.items()
            if column == best
            or share * 3
            > min(self.extents[column][1] - self.extents[column][0], piece.end - piece.start)
        ]
        return touched[1:] if len(touched) > 1 and touched[0] == 0 and best else touched

    def _spans(self, pieces: list[Piece], under: list[Piece | None]) -> list[range]:
        count = self.columns.count
        if not self.leaves and len(pieces) in (count, count - 1) and len(pieces) > 1:
            first = count - len(pieces)
            if not first or self._touched(pieces[0]) != [0]:
                return [range(column, column + 1) for column in range(first, count)]
        sharers = {stroke: under.count(stroke) for stroke in set(under)} if len(under) < 200 else {}
        ruled = [
            self._ruled_span(piece, stroke) if stroke and sharers.get(stroke) == 1 else None
            for piece, stroke in zip(pieces, under, strict=True)
        ]
        even = self._even_spans(pieces)
        if (
            even
            and all(not r or set(r) <= set(e) for r, e in zip(ruled, even, strict=True))
            and not (len(pieces) == 1 and ruled[0])
        ):
            return even
        spans = [
            span or self._loose_span(piece, len(pieces))
            for piece, span in zip(pieces, ruled, strict=True)
        ]
        for index, piece in enumerate(pieces):
            if not ruled[index] and len(spans[index]) > 1 and not self._continues(spans[index]):
                low = spans[index - 1].stop if index else 1
                high = spans[index + 1].start if index + 1 < len(spans) else count
                spans[index] = self._centred(piece, spans[index], low, high)
        return spans

    def _ruled_span(self, piece: Piece, stroke: Piece) -> range | None:
        """The columns that the stroke under a heading reaches over."""
        touched = self._touched(stroke)
        if touched[0] == 0 and len(touched) > 1:
            if self._touched(piece) == [0]:
                return range(1)
            touched = touched[1:]
        if (
            len(touched) > 1
            and not self.leaves
            and len(self._touched(piece)) == 1
            and not YEAR(piece.text)
        ):
            return None
        return range(touched[0], touched[-1] + 1)

    def _loose_span(self, piece: Piece, pieces_on_line: int) -> range:
        touched = self._touched(piece)
        count = self.columns.count
        if pieces_on_line == 1 and touched[0] and REMARK(piece.text) and count > 2:
            middle = (self.extents[1][0] + self.extents[-1][1]) / 2
            if len(touched) > 1 or piece.start <= middle <= piece.end:
                return range(1, count)
        below = [self.top[column] for column in touched if column in self.top]
        first = min([touched[0], *(heading.first for heading in below if not heading.stands_alone)])
        last = max([touched[-1], *(heading.last for heading in below if not heading.stands_alone)])
        if (
            first == last
            and first
            and first in self.leaves
            and piece.overlap(*self.extents[first]) <= 0
        ):
            # In the gutter between two headings, it heads both.
            first -= piece.end <= self.extents[first][0] and first > 1
            last += piece.start >= self.extents[last][1] and last + 1 < count
        return range(first, last + 1)

    def _continues(self, span: range) -> bool:
        below = self.top.get(span.start)
        return below is not None and (below.first, below.last) == (span.start, span[-1])

    def _even_spans(self, pieces: list[Piece]) -> list[range] | None:
        """Where the headings below repeat (`High Low High Low`), each piece heads one round."""
        stub = [range(1)] if len(pieces) > 1 and self._touched(pieces[0]) == [0] else []
        pieces = pieces[len(stub) :]
        size, spare = divmod(self.columns.count - 1, len(pieces))
        leaves = [self.leaves.get(column) for column in range(1, self.columns.count)]
        texts = [" ".join(leaf.lines) for leaf in leaves if leaf]
        if spare or size < 2 or len(texts) < len(leaves):
            return None
        if len(pieces) == 1:
            is_wide = (
                PERIOD(pieces[0].text) or _DAY(pieces[0].text) or len(self._touched(pieces[0])) > 1
            )
            repeats = bool(is_wide) and all(map(_IN_SERIES, texts))
        else:
            is_varied = len(set(texts)) > 1 and pieces[0].text != pieces[1].text
            repeats = is_varied and texts[size:] == texts[:-size]
        spans = [range(1 + n * size, 1 + (n + 1) * size) for n in range(len(pieces))]
        fits = all(self._touched(p)[0] in span for p, span in zip(pieces, spans, strict=True))
        return stub + spans if repeats and fits else None

    def _centred(self, piece: Piece, span: range, low: int, high: int) -> range:
        """The widest run of columns about `span` that the piece is well centred over."""
        options = [
            range(first, stop)
            for first in range(max(low, span.start - 4), span.start + 1)
            for stop in range(span.stop, min(high, span.stop + 4) + 1)
        ]

        def misfit(option: range) -> float:
            middle = (self.extents[option.start][0] + self.extents[option[-1]][1]) / 2
            is_mixed = len({self.columns.of_figures[column] for column in option}) > 1
            growth = len(option) - len(span)
            return abs(middle - piece.centre) + growth * (
                2 if is_mixed or self.columns.count > 7 else -0.5
            )

        return min(options, key=misfit, default=span)


def _stroke_under(piece: Piece, strokes: list[Piece]) -> Piece | None:
    best = max(
        strokes[:200], key=lambda stroke: piece.overlap(stroke.start, stroke.end), default=None
    )
    return (
        best
        if best and piece.overlap(best.start, best.end) * 2 >= min(len(piece.text), len(best.text))
        else None
    )
