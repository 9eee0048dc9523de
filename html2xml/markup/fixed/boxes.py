"""Tables drawn with bars: boxed ASCII, Markdown, and the output of database shells."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from html2xml.markup.fixed.drafts import Draft, DraftCell, DraftRow
from html2xml.markup.fixed.pieces import WIDE_FILLER, piece_at
from html2xml.markup.fixed.reasons import Reason
from html2xml.markup.fixed.text_lines import TextLine
from html2xml.model.evidence import Target

_BAR = re.compile(r"(?<!\\)[|│┃║]|[+├┼](?=[-=─]{2})|(?<=[-=─]{2})[+┤]")
_BORDER = re.compile(r"[-=+|: \u2500-\u257f]+").fullmatch
_STROKE = re.compile(r"--|==|:-|[─━═]").search
_CHECK_BOX = re.compile(
    r"\|[Xx_ ]\|(?= {1,3}[A-Za-z])|\|\||\| *(?:grep|sort|awk|sed|head|wc)\b"
).search


def boxed_tables(lines: Sequence[TextLine]) -> Iterator[Draft]:
    """Every run of lines with bars that makes a table."""
    start = 0
    for is_drawn, group in groupby(lines, lambda line: _is_drawn(line.raw)):
        raws = [line.raw for line in group]
        if is_drawn and len(raws) > 1 and (draft := _draft(raws, start)):
            yield draft
        start += len(raws)


def _is_border(raw: str) -> bool:
    return bool(_BORDER(raw) and _STROKE(raw))


def _is_drawn(raw: str) -> bool:
    return bool(_BAR.search(raw)) or _is_border(raw)


def _draft(raws: list[str], start: int) -> Draft | None:
    bands = [list(band) for is_border, band in groupby(raws, _is_border) if not is_border]
    texts = [raw for band in bands for raw in band]
    has_border = len(texts) < len(raws)
    if len(texts) < (2 if has_border else 3):
        return None
    is_framed = all(_BAR.match(raw.lstrip()) for raw in texts)
    if not (has_border and is_framed) and any(map(_CHECK_BOX, texts)) and not _is_markdown(raws):
        return None
    bars = [_bars(raw, is_framed) for raw in texts]
    edges = max(bars, key=len)
    known = set(edges[:-1])
    is_aligned = all(known.issuperset(row[:-1]) for row in bars)
    if len(edges) < 3 or not (is_aligned or has_border or len({len(row) for row in bars}) == 1):
        return None
    rows = [
        _row(raw, own, edges if is_aligned else None) for raw, own in zip(texts, bars, strict=True)
    ]
    banded = iter(rows)
    groups = [[next(banded) for _ in band] for band in bands]
    head = _head_bands(groups)
    is_ruled_throughout = len(groups) - head > 2 or (
        len(groups) - head == 2 and all(map(_is_wrapped, groups[head:]))
    )
    merged = [
        row
        for number, group in enumerate(groups)
        for row in (
            _merged(group)
            if number < head or (is_ruled_throughout and _is_wrapped(group))
            else group
        )
    ]
    head_rows = sum(len(_merged(group)) for group in groups[:head]) if head else 0
    if head_rows:
        merged[head_rows - 1].reasons.append(Reason.RULE_UNDER_HEADINGS)
    evidence = [Reason.DRAWN_WITH_BARS.about(Target("table"))]
    return Draft(start, start + len(raws), len(edges) - 1, merged, head_rows, evidence)


def _is_markdown(raws: list[str]) -> bool:
    return _is_border(raws[1]) and "|" in raws[1]


def _bars(raw: str, is_framed: bool) -> list[int]:
    """The positions that bound the line's cells."""
    bars = [bar.start() for bar in _BAR.finditer(raw)]
    if not is_framed:
        return [-1, *bars, len(raw)]
    return bars if bars[-1] == len(raw) - 1 else [*bars, len(raw)]


def _row(raw: str, bars: list[int], edges: list[int] | None) -> DraftRow:
    """Where the bars of all lines stand under each other, a missing one makes a span."""
    row = DraftRow()
    for number, (left, right) in enumerate(pairwise(bars)):
        inside = raw[left + 1 : right]
        first, stop = number, number + 1
        if edges:
            first = bisect_left(edges, left, hi=len(edges) - 2)
            stop = (
                len(edges) - 1
                if right == bars[-1]
                else bisect_left(edges, right, hi=len(edges) - 1)
            )
        text = inside.replace(WIDE_FILLER, "").replace("\\|", "|").strip()
        if text and not (len(text) > 3 and _is_border(text)):
            row.cells[first] = DraftCell(first, [piece_at(text, 0, len(text)).text], stop - first)
    return row


def _head_bands(groups: list[list[DraftRow]]) -> int:
    """How many bands are headings: the first, and any under one that has spans."""
    if len(groups) < 2 or len(groups[0]) > 5:
        return 0
    count = 1
    while count < len(groups) - 1 and any(
        c.colspan > 1 for c in groups[count - 1][-1].cells.values()
    ):
        count += 1
    return count


def _is_wrapped(band: list[DraftRow]) -> bool:
    """Whether the lines between two borders are one row."""
    return all(len(row.cells) < len(band[0].cells) for row in band[1:])


def _merged(band: list[DraftRow]) -> list[DraftRow]:
    """The lines of a band as one row, or as several where their spans differ."""
    rows: list[DraftRow] = []
    for line in band:
        if not rows or _spans(rows[-1]) != _spans(line):
            rows.append(DraftRow())
        else:
            rows[-1].reasons = [Reason.BETWEEN_BORDERS]
        for column, cell in line.cells.items():
            target = rows[-1].cells.setdefault(column, DraftCell(column, [], cell.colspan))
            target.lines += cell.lines
    return rows


def _spans(row: DraftRow) -> set[tuple[int, int]]:
    return {(cell.column, cell.colspan) for cell in row.cells.values() if cell.colspan > 1}
