"""Which columns each piece of a heading line stands over. Lines are taken from the lowest up."""

import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from html2xml.languages.wording import alternatives
from html2xml.markup.fixed.columns import Columns
from html2xml.markup.fixed.phrases import is_period, is_remark
from html2xml.markup.fixed.pieces import LONE_YEAR, Piece, split_at
from html2xml.markup.fixed.text_lines import TextLine

MAX_GROWTH = 4
"""How many columns on each side a centred heading may reach past those under its text."""


@dataclass(slots=True, eq=False)
class Heading:
    """One heading: its lines, its columns, and the piece of its lowest line."""

    lines: list[str]
    span: range
    piece: Piece
    is_leaf: bool
    is_remark: bool


class Spanner:
    """Measures pieces against the columns and the headings found so far."""

    def __init__(self, columns: Columns) -> None:
        self.columns = columns
        self.extents = list(columns.extents)
        self.top: dict[int, Heading] = {}
        """The highest heading so far in each column."""
        self.leaves: dict[int, Heading] = {}
        """The lowest heading that is over one column alone."""

    def note(self, heading: Heading) -> None:
        self.top.update(dict.fromkeys(heading.span, heading))
        column, piece = heading.span.start, heading.piece
        if len(heading.span) == 1 and column not in self.leaves:
            self.leaves[column] = heading
            start, end = self.extents[column] if self.columns.members[column] else piece[:2]
            self.extents[column] = min(start, piece.start), max(end, piece.end)

    def heading_with(self, span: range) -> Heading | None:
        """The highest heading so far, if it has just this span."""
        below = self.top.get(span.start)
        return below if below and below.span == span else None

    def split_run_on(self, line: TextLine, piece: Piece, strokes: list[Piece]) -> Iterator[Piece]:
        """Parts two headings that one space keeps apart, as in `Outstandings Amount`."""
        touched = self._touched(piece)
        may_split = len(line.pieces) > 1 or piece.text.count(" ") + 1 == len(touched)
        for column in touched[1:] if may_split and not is_remark(piece.text) else ():
            low, high = sorted((self.extents[column - 1][1], self.extents[column][0]))
            gutter = range(max(piece.start + 1, low - 2), min(piece.end, high + 1))
            spaces = (x for x in gutter if line.text[x] == " ")
            cut = self.columns.cuts[column - 1]
            options = [(abs(x - cut), x) for x in spaces if self._parts(x, column, piece, strokes)]
            if options:
                left, piece = split_at(line.text, piece, min(options)[1])
                yield left
        yield piece

    def _parts(self, x: int, column: int, piece: Piece, strokes: list[Piece]) -> bool:
        """Whether the space at `x` parts this column's heading from the one before."""
        if stroke_under(piece, strokes):
            is_one_rule = len(strokes) == 1 and not self.leaves
            return is_one_rule or not stroke_under(Piece(x, x + 1, " "), strokes)
        left, right = self.leaves.get(column - 1), self.leaves.get(column)
        if not (left and right):
            return not self.leaves
        return x == left.piece.end and (x + 1 == right.piece.start or piece.end == right.piece.end)

    def spans(self, pieces: list[Piece], under: list[Piece | None]) -> list[range]:
        """The columns of each piece, given the stroke under each."""
        count = self.columns.count
        if not self.leaves and len(pieces) > 1:
            first = int(self._touched(pieces[0]) != [0])
            if len(pieces) in (count, count - first):
                return [range(column, column + 1) for column in range(count - len(pieces), count)]
        sharers = Counter(under)
        ruled = [
            self._ruled_span(piece, stroke) if stroke and sharers[stroke] == 1 else None
            for piece, stroke in zip(pieces, under, strict=True)
        ]
        even = self._even_spans(pieces) if len(pieces) > 1 or not ruled[0] else None
        if even and all(set(r or ()) <= set(e) for r, e in zip(ruled, even, strict=True)):
            return even
        is_alone = len(pieces) == 1
        spans = [r or self._loose_span(p, is_alone) for p, r in zip(pieces, ruled, strict=True)]
        for index, span in enumerate(spans):
            if not ruled[index] and len(span) > 1 and not self.heading_with(span):
                low = spans[index - 1].stop if index else 1
                high = spans[index + 1].start if index + 1 < len(spans) else count
                spans[index] = self._centred(pieces[index], span, range(low, high))
        return spans

    def _touched(self, piece: Piece) -> list[int]:
        """The columns that a piece stands over by more than a brush; at least the nearest."""
        first, last = self.columns.at(piece.start), self.columns.at(piece.end)
        near = range(max(0, first - 1), min(self.columns.count, last + 2))
        best = max(near, key=lambda column: piece.overlap(*self.extents[column]))

        def is_touched(column: int) -> bool:
            start, end = self.extents[column]
            return piece.overlap(start, end) * 3 > min(end - start, piece.end - piece.start)

        return [column for column in near if column == best or (column and is_touched(column))]

    def _ruled_span(self, piece: Piece, stroke: Piece) -> range | None:
        """The columns that the stroke under a heading reaches over."""
        own, touched = self._touched(piece), self._touched(stroke)
        if touched[0] == 0 and len(touched) > 1:
            if own == [0]:
                return range(1)
            touched = touched[1:]
        is_last_rule = not self.leaves and len(own) == 1 and not LONE_YEAR(piece.text)
        return None if is_last_rule and len(touched) > 1 else range(touched[0], touched[-1] + 1)

    def _loose_span(self, piece: Piece, is_alone: bool) -> range:
        """The columns under the text of a piece, and all of any heading in them."""
        touched = self._touched(piece)
        count = self.columns.count
        is_central = piece.start <= self.columns.middle_of_values <= piece.end
        if is_alone and touched[0] and is_remark(piece.text) and (len(touched) > 1 or is_central):
            return range(1, count)
        below = [h.span for c in touched if (h := self.top.get(c)) and not h.is_remark]
        first = min([touched[0], *(span.start for span in below)])
        last = max([touched[-1], *(span[-1] for span in below)])
        start, end = self.extents[first]
        if 0 < first == last and first in self.leaves and piece.overlap(start, end) <= 0:
            # In the gutter between two headings, it heads both.
            first -= piece.end <= start and first > 1
            last += piece.start >= end and last + 1 < count
        return range(first, last + 1)

    def _even_spans(self, pieces: list[Piece]) -> list[range] | None:
        """Where the headings below repeat (`High Low High Low`), each piece heads one round."""
        stub = [range(1)] if len(pieces) > 1 and self._touched(pieces[0]) == [0] else []
        first, *others = pieces = pieces[len(stub) :]
        size, spare = divmod(self.columns.count - 1, len(pieces))
        texts = [" ".join(leaf.lines) for column, leaf in sorted(self.leaves.items()) if column]
        if spare or size < 2 or len(texts) < self.columns.count - 1:
            return None
        if others:
            is_varied = len(set(texts)) > 1 and first.text != others[0].text
            repeats = is_varied and texts[size:] == texts[:-size]
        else:
            is_wide = is_period(first.text) or len(self._touched(first)) > 1
            repeats = is_wide and all(map(_is_in_series, texts))
        spans = [range(1 + n * size, 1 + (n + 1) * size) for n in range(len(pieces))]
        fits = all(self._touched(p)[0] in span for p, span in zip(pieces, spans, strict=True))
        return stub + spans if repeats and fits else None

    def _centred(self, piece: Piece, span: range, room: range) -> range:
        """The run of columns about `span` that the piece is best centred over."""
        options = [
            range(first, stop)
            for first in range(max(room.start, span.start - MAX_GROWTH), span.start + 1)
            for stop in range(span.stop, min(room.stop, span.stop + MAX_GROWTH) + 1)
        ]

        def misfit(option: range) -> float:
            middle = (self.extents[option.start][0] + self.extents[option[-1]][1]) / 2
            is_mixed = len({self.columns.of_figures[column] for column in option}) > 1
            # In a narrow table of like columns, a heading more likely covers them all.
            cost_of_growth = 2 if is_mixed or self.columns.count > 7 else -0.5
            return abs(middle - piece.centre) + cost_of_growth * (len(option) - len(span))

        return min(options, key=misfit, default=span)


def _is_in_series(heading: str) -> bool:
    unit = alternatives("text_series_unit")
    return bool(re.fullmatch(rf"\d{{1,4}}(?: ?\(.\)|\*| (?i:{unit}))?", heading))


def stroke_under(piece: Piece, strokes: list[Piece]) -> Piece | None:
    """The stroke that underlines the piece."""
    after = bisect_right(strokes, piece.centre, key=lambda stroke: stroke.start)
    near = strokes[max(0, after - 1) : after + 1]
    best = max(near, key=lambda stroke: piece.overlap(*stroke[:2]), default=None)
    if best and piece.overlap(*best[:2]) * 2 >= min(len(piece.text), len(best.text)):
        return best
    return None
