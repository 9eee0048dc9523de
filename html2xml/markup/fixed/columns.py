"""Finds where the columns of a body part, and which column each piece is in."""

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import accumulate, groupby, pairwise
from typing import NamedTuple

from html2xml.markup.fixed.pieces import NOTE_MARKS, Piece, piece_at, split_at
from html2xml.markup.fixed.reasons import Reason
from html2xml.markup.fixed.text_lines import WIDE_GAP, Kind, TextLine
from html2xml.model.evidence import Evidence, Target

MAX_CROSSED_CUTS = 40


class _Gap(NamedTuple):
    start: int
    end: int
    before_figure: bool


class Columns:
    """The columns of a table: each reaches from one cut to the next."""

    def __init__(self, cuts: Sequence[int], body: Sequence[TextLine]) -> None:
        self.cuts = cuts
        self.count = len(cuts) + 1
        self.members: list[list[Piece]] = [[] for _ in range(self.count)]
        for line in body:
            for piece in line.pieces if len(line.pieces) > 1 else ():
                if self.at(piece.start) == self.at(piece.end - 1):
                    self.members[self.at(piece.start)].append(piece)
        edges = [0, *cuts, max(max(line.end for line in body), cuts[-1] + 1 if cuts else 0)]
        self.extents = [
            (min(p.start for p in pieces), max(p.end for p in pieces)) if pieces else bounds
            for pieces, bounds in zip(self.members, pairwise(edges), strict=True)
        ]
        """The stretch that each column's own text takes."""
        self.of_figures = [sum(p.is_figure for p in m) * 2 > len(m) for m in self.members]
        self._starts = [{piece.start for piece in pieces} for pieces in self.members]

    @property
    def middle_of_values(self) -> float:
        return (self.extents[1][0] + self.extents[-1][1]) / 2

    def at(self, x: float) -> int:
        return bisect_right(self.cuts, x)

    def column_of(self, piece: Piece) -> int:
        """A figure is where most of it is. Text is where it starts, give or take a little."""
        if piece.is_figure:
            return self.at(piece.end - min(len(piece.text), piece.end - piece.start) / 2)
        return self.at(min(piece.start + 3, piece.centre))

    def place(self, line: TextLine) -> dict[int, Piece]:
        """The line's text by column. Pieces in one column become one."""
        pieces = self._split_run_ons(line)
        places = list(accumulate(map(self.column_of, pieces), max))
        if len(set(places)) == len(places):
            return dict(zip(places, pieces, strict=True))
        _spread_figures(pieces, places, self.count)
        starts = dict(zip(reversed(places), reversed(pieces), strict=True))
        ends = dict(zip(places, pieces, strict=True))
        return {c: piece_at(line.text, starts[c].start, last.end) for c, last in ends.items()}

    def _split_run_ons(self, line: TextLine) -> list[Piece]:
        """Parts two cells that only one space keeps apart."""
        taken = {self.column_of(piece) for piece in line.pieces}
        pieces = []
        for piece in line.pieces:
            for column in range(self.column_of(piece) + 1, self.at(piece.end - 1) + 1):
                if column not in taken and (halves := self._split(line, piece, column)):
                    pieces.append(halves[0])
                    piece = halves[1]
            pieces.append(piece)
        return pieces

    def _split(self, line: TextLine, piece: Piece, column: int) -> tuple[Piece, Piece] | None:
        start, end = self.extents[column]
        is_running_text = len(line.pieces) == 1 and column == 1 and piece.text.count(" ") > 6
        for space in range(max(piece.start + 1, start - 4), min(piece.end, end, start + 20)):
            if line.text[space] != " ":
                continue
            left, right = split_at(line.text, piece, space)
            if self.of_figures[column]:
                is_cell = (right.is_amount and abs(right.end - end) <= 3) or (
                    len(line.pieces) > 1 and self._starts_with_figure(line, right, column)
                )
            else:
                is_flush = len(line.pieces) > 1 or left.start in self._starts[column - 1]
                is_cell = right.start == start and is_flush and not is_running_text
            if is_cell and left.text != "$":
                return left, right
        return None

    def _starts_with_figure(self, line: TextLine, piece: Piece, column: int) -> bool:
        word = piece_at(line.text, piece.start, piece.start + len(piece.text.split()[0]))
        is_in_place = word.end == self.extents[column][1] and word.start in self._starts[column]
        return word.is_figure and is_in_place


def _spread_figures(pieces: list[Piece], places: list[int], count: int) -> None:
    """Two figures never share a column while one beside them is free."""
    for index in range(1, len(pieces)):
        before, piece = pieces[index - 1], pieces[index]
        if places[index] != places[index - 1] or not (piece.is_amount and before.is_figure):
            continue
        if NOTE_MARKS(piece.text) and piece.start - before.end < WIDE_GAP:
            continue
        if len(pieces) == count:
            places[:] = range(count)
        elif places[index] + 1 < (places[index + 1] if index + 1 < len(places) else count):
            places[index] += 1
        elif places[index - 1] - 1 > (places[index - 2] if index > 1 else 0):
            places[index - 1] -= 1


def find_columns(
    body: Sequence[TextLine], headings: Sequence[TextLine]
) -> tuple[Columns, list[Evidence]]:
    """Cuts where the body has clear gutters, then where few lines cross, then by the headings."""
    rows = [line for line in body if len(line.pieces) > 1 and line.kind is not Kind.TEXT]
    gaps = Counter(
        _Gap(before.end, after.start, after.is_figure)
        for line in rows
        for before, after in pairwise(line.pieces)
    )
    width = max(line.end for line in (*body, *headings)) + 1
    second = min((line.pieces[1].start for line in rows), default=0)
    counted = set(rows)
    wrapped = [line for line in body if line not in counted and line.start >= second - 2]
    pieces = [piece for line in (*rows, *wrapped) for piece in line.pieces]
    cover = _depths(((piece.start, piece.end, 1) for piece in pieces), width)
    clear = _clear_cuts(cover, gaps, pieces, len(rows))
    crossed = _crossed_cuts(clear, cover, gaps)
    unmarked = _without_note_columns(Columns(crossed, body), headings)
    unruled = _without_ruled_over(Columns(unmarked, body), headings)
    columns = Columns(_heading_cuts(unruled, cover, headings), body)
    # The last step to add or remove a cut is the reason for it.
    reasons = dict.fromkeys(clear, Reason.CLEAR_GUTTER)
    for before, after, reason in (
        (clear, crossed, Reason.CROSSED_GUTTER),
        (crossed, unmarked, Reason.NOTE_MARKS_BESIDE),
        (unmarked, unruled, Reason.ONE_STROKE_ABOVE),
        (unruled, columns.cuts, Reason.HEADING_OF_ITS_OWN),
    ):
        reasons.update(dict.fromkeys(set(before) ^ set(after), reason))
    return columns, [reasons[x].about(Target("column", columns.at(x) + 1)) for x in sorted(reasons)]


def _depths(stretches: Iterable[tuple[int, int, int]], width: int) -> list[int]:
    """For each x, the total weight of the stretches over it."""
    steps = [0] * (width + 1)
    for start, end, weight in stretches:
        steps[start] += weight
        steps[end] -= weight
    return list(accumulate(steps))


def _clear_cuts(cover: list[int], gaps: Counter[_Gap], pieces: list[Piece], rows: int) -> list[int]:
    """Gutters that no text touches, where they part the pieces of some line."""
    runs = [
        list(run)
        for is_text, run in groupby(range(len(cover)), lambda x: cover[x] > 0)
        if not is_text
    ]
    gutters = [(run[0], run[-1] + 1) for run in runs[:-1] if run[0]]
    starts = [start for start, _ in gutters]
    figures = _depths(((p.start, p.end, 1) for p in pieces if p.is_figure), len(cover))
    kept = {
        number
        for number, (start, end) in enumerate(gutters)
        if end - start >= WIDE_GAP and figures[start - 1] and figures[end] and start > 12
    }
    support: Counter[int] = Counter()
    spanned = [(range(bisect_left(starts, g.start), bisect_left(starts, g.end)), g) for g in gaps]
    for inside, gap in sorted(spanned, key=lambda item: len(item[0])):
        if inside and (len(inside) == 1 or kept.isdisjoint(inside)):
            widest = max(inside, key=lambda n: gutters[n][1] - gutters[n][0])
            is_telling = gap.before_figure or gap.end - gap.start >= WIDE_GAP
            support[widest] += gaps[gap]
            if is_telling or support[widest] * 2 > rows:
                kept.add(widest)
    return sorted(sum(gutters[number]) // 2 for number in kept)


def _crossed_cuts(cuts: list[int], cover: list[int], gaps: Counter[_Gap]) -> list[int]:
    """Where most lines have a gap and a few long ones run across it."""
    for _ in range(MAX_CROSSED_CUTS):
        uncut = [g for g in gaps if bisect_left(cuts, g.start) == bisect_left(cuts, g.end)]
        if not uncut:
            break
        weights = ((g.start, g.end, gaps[g] * _weight(g)) for g in uncut)
        scores = [
            s - 2 * c if c else 0
            for s, c in zip(_depths(weights, len(cover) - 1), cover, strict=True)
        ]
        best = max(scores)
        if best <= 0:
            break
        tied = [x for x, score in enumerate(scores) if score == best]
        run = [x for n, x in enumerate(tied) if x - n == tied[0]]
        cuts = sorted([*cuts, run[len(run) // 2]])
    return cuts


def _weight(gap: _Gap) -> int:
    return 3 if gap.before_figure else 2 if gap.end - gap.start >= WIDE_GAP else 1


def _without_note_columns(columns: Columns, headings: Sequence[TextLine]) -> list[int]:
    """Footnote marks just after their amounts, under no heading of their own, are no column."""
    headed = {columns.at(p.centre) for line in headings if line.has_words for p in line.pieces}
    return [
        cut
        for column, cut in enumerate(columns.cuts, 1)
        if column in headed
        or not all(NOTE_MARKS(piece.text) for piece in columns.members[column])
        or columns.extents[column][0] - columns.extents[column - 1][1] >= WIDE_GAP
    ]


def _without_ruled_over(columns: Columns, headings: Sequence[TextLine]) -> list[int]:
    """A stroke under one heading is one column: `Ann Lee,  56` under `Name and Age` is one cell."""
    if len(headings) < 2 or headings[-1].kind is not Kind.RULE:
        return list(columns.cuts)
    strokes = headings[-1].pieces
    if len(strokes) < 2 or len(strokes) != len(headings[-2].pieces):
        return list(columns.cuts)
    starts = [stroke.start for stroke in strokes]

    def is_ruled_over(column: int) -> bool:
        left, right = columns.extents[column - 1], columns.extents[column]
        stroke = strokes[max(0, bisect_right(starts, right[0]) - 1)]
        is_one = stroke.start <= left[0] + 2 and right[1] <= stroke.end + 2
        # Figures stay apart, unless they are the groups of a code such as `025816 10 9`.
        is_code = right[0] - left[1] == 1 and all(
            piece.text.isalnum()
            for pieces in columns.members[column - 1 : column + 1]
            for piece in pieces
        )
        return is_one and (is_code or not columns.of_figures[column - 1])

    return [cut for column, cut in enumerate(columns.cuts, 1) if not is_ruled_over(column)]


def _heading_cuts(cuts: list[int], cover: list[int], headings: Sequence[TextLine]) -> list[int]:
    """Two headings over one stretch make two columns, if the body allows it."""
    for line in reversed(headings):
        if not line.has_words or len(line.pieces) == len(cuts) + 1:
            continue
        added = []
        for before, after in pairwise(line.pieces):
            clear = [x for x in range(before.end, after.start) if not cover[x]]
            is_uncut = bisect_left(cuts, before.centre) == bisect_left(cuts, after.centre)
            if is_uncut and clear and after.start - before.end > 1:
                added.append(clear[-1] if any(cover[before.start : before.end]) else clear[0])
        cuts = sorted([*cuts, *added])
    return cuts
