"""Keeps long runs of plain rows out of the DOM, which would cost more than all the rest.

A run of rows that differ only in their cells' text is folded to one sample of each pattern of tags.
The parser reads the samples in place, and so decides what they mean. The texts are then poured
back into copies of the samples' cells.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import cycle
from typing import NamedTuple

from html2xml.markup.cells import CellReader
from html2xml.markup.look import Look
from html2xml.model.grid import GridCell
from html2xml.model.patterns import regex

SHORTEST_RUN = 500
MOST_PATTERNS = 24
SAMPLE = "data-html2xml-sample"
"""The attribute that marks a sample row."""
SAMPLE_TEXT = "ü"
"""A symbol font, like a hidden cell, would change it, and so give itself away."""

SPACE = r"[ \t\r\n]*+"
ATTRIBUTES = rf"""(?:[ \t\r\n]++[\w-]++(?:=(?:"[^"<>]*+"|'[^'<>]*+'|[\w.%#-]++))?+)*+{SPACE}"""
ROW_END = r"(?=<(?i:tr|/tbody|/table)[ \t\r\n>])"
CELL = regex(rf"(<t[dh]{ATTRIBUTES}>)[^<]*+((?:</t[dh]>{SPACE})?+)", re.IGNORECASE)
ROW = regex(
    rf"(?P<start><tr{ATTRIBUTES}>{SPACE})"
    rf"(?P<cells>(?:<(?P<tag>t[dh]){ATTRIBUTES}>[^<]*+(?:</(?P=tag)>{SPACE})?+)++)"
    rf"(?P<end>(?:</tr>{SPACE})?+){ROW_END}",
    re.IGNORECASE,
)
ROW_OR_TABLE = regex("<[tT](?:([rR])|[aA])")
UNTIDY = ("&", "  ", "| ", " |")
_CELLS_IN_CACHE = 2048
"""Several passes over this many cells cost little more than one."""

Sample = list[tuple[GridCell, Look]]


class RowPattern(NamedTuple):
    texts: re.Pattern[str]
    sample: str
    """The row with `SAMPLE_TEXT` in its cells, from just after `<tr`."""


class Run(NamedTuple):
    patterns: list[int]
    """Row by row."""
    texts: dict[int, list[str]]
    """By pattern, the texts of all its rows' cells."""


class Folded:
    """A page's text with its long runs folded, and the runs."""

    def __init__(self, text: str) -> None:
        self._patterns: list[RowPattern] = []
        self._runs: list[Run] = []
        self._samples: dict[tuple[int, int], Sample] = {}
        self._unfolded = 0
        is_long = _has_a_long_table(text) and SAMPLE not in text
        self.text = "".join(self._pieces(text)) if is_long else text

    @property
    def has_runs(self) -> bool:
        return bool(self._runs)

    @property
    def is_unfolded(self) -> bool:
        """Whether every sample came out of the parser as a plain, visible row."""
        return self._unfolded == len(self._runs)

    def _pieces(self, text: str) -> Iterator[str]:
        done = position = 0
        while len(self._patterns) < MOST_PATTERNS and (first := ROW.search(text, position)):
            run, position = self._run_from(text, first.start())
            if len(run.patterns) < SHORTEST_RUN:
                position = max(position, first.end())
                continue
            yield text[done : first.start()]
            for index in sorted(run.texts):
                yield f'<tr {SAMPLE}="{len(self._runs)} {index}"{self._patterns[index].sample}'
            self._runs.append(run)
            done = position
        yield text[done:]

    def _run_from(self, text: str, position: int) -> tuple[Run, int]:
        run = Run([], {})
        while (index := self._pattern_at(text, position)) is not None:
            match_row = self._patterns[index].texts.match
            texts = run.texts.setdefault(index, [])
            while row := match_row(text, position):
                texts += row.groups()
                run.patterns.append(index)
                position = row.end()
        return run, position

    def _pattern_at(self, text: str, position: int) -> int | None:
        for index, pattern in enumerate(self._patterns):
            if pattern.texts.match(text, position):
                return index
        row = ROW.match(text, position)
        if row is None or len(self._patterns) == MOST_PATTERNS:
            return None
        cells = CELL.findall(row["cells"])
        texts = "".join(f"{re.escape(start)}([^<]*+){re.escape(end)}" for start, end in cells)
        whole = re.compile(re.escape(row["start"]) + texts + re.escape(row["end"]) + ROW_END)
        sample = "".join(start + SAMPLE_TEXT + end for start, end in cells)
        self._patterns.append(RowPattern(whole, row["start"][len("<tr") :] + sample + row["end"]))
        return len(self._patterns) - 1

    def unfold(self, mark: str, cells: Sample, reader: CellReader) -> list[list[GridCell]]:
        """Takes a sample row's cells. With a run's last sample, it gives the run's rows."""
        number, index = map(int, mark.split())
        run = self._runs[number]
        if [cell.text for cell, _ in cells] == [SAMPLE_TEXT] * self._patterns[index].texts.groups:
            self._samples[number, index] = cells
        needed = set(run.patterns)
        if any((number, other) not in self._samples for other in needed):
            return []
        self._unfolded += 1
        samples = {other: self._samples[number, other] for other in needed}
        return _rows(run, samples, reader)


def _has_a_long_table(text: str) -> bool:
    rows = 0
    for tag in ROW_OR_TABLE.finditer(text):
        rows = rows + 1 if tag[1] else 0
        if rows == SHORTEST_RUN:
            return True
    return False


def _rows(run: Run, samples: dict[int, Sample], reader: CellReader) -> list[list[GridCell]]:
    alike = {index: _poured(run.texts.pop(index), samples[index], reader) for index in samples}
    return [next(alike[index]) for index in run.patterns]


def _poured(texts: list[str], sample: Sample, reader: CellReader) -> Iterator[list[GridCell]]:
    """The rows of one pattern, from their texts."""
    width = len(sample)
    fields = list(zip(*(cell.fields[1:] for cell, _ in sample), strict=True))
    step = width * (_CELLS_IN_CACHE // width + 1)
    for start in range(0, len(texts), step):
        some = texts[start : start + step]
        cells = list(map(GridCell, some, *map(cycle, fields)))
        for column, (_, look) in enumerate(sample):
            if not _is_tidy(some[column::width]):
                _tidy(cells[column::width], look, reader)
        for first in range(0, len(cells), width):
            yield cells[first : first + width]


def _is_tidy(texts: Sequence[str]) -> bool:
    """Whether the texts are already as a browser shows them."""
    joined = f"|{'|'.join(texts)}|"
    return joined.isprintable() and not any(map(joined.__contains__, UNTIDY))


def _tidy(cells: Sequence[GridCell], look: Look, reader: CellReader) -> None:
    from html import unescape

    for cell in cells:
        text = cell.text
        if "&" in text or "  " in text or not text.isprintable() or text != text.strip():
            cell.text, cell.style = reader.shown(unescape(text), look)
