"""Which lines are totals, and of what."""

import re
from collections import deque
from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import pairwise
from operator import add
from typing import NamedTuple

from html2xml.languages.wording import pattern, says
from html2xml.model.evidence import Tier
from html2xml.model.rulebook import Rulebook
from html2xml.model.table import Value
from html2xml.structure.features import SMALLEST_INDENT
from html2xml.structure.hierarchy.body_lines import BodyLine

FURTHEST_ADDEND = 60
MOST_COLUMNS_CHECKED = 4
MOST_SECTIONS_NAMED = 12
STEM = 6
"""Letters by which "operating" and "operations" are one word."""


class Amounts(NamedTuple):
    figures: list[float]
    slack: float
    """How far rounding may move a sum, for each addend."""

    def match(self, sums: Sequence[float], addends: int) -> bool:
        """Small figures may match by chance, so only large ones are allowed any rounding."""
        return any(self.figures) and all(
            abs(figure - found) <= min(self.slack * addends, abs(figure) / 500) + 1e-6
            for figure, found in zip(self.figures, sums, strict=True)
        )


class Ledger:
    """The lines of a table with their numbers, for checking sums."""

    def __init__(
        self, lines: Sequence[BodyLine], columns: Sequence[Sequence[Value | None]]
    ) -> None:
        self.lines = lines
        self._all_columns = columns
        self._amounts: dict[int, Amounts] = {}
        self._first_addends: dict[int, int | None] = {}
        self._addends: dict[int, Sequence[int]] = {}

    @cached_property
    def _columns(self) -> list[Sequence[Value | None]]:
        numeric = (c for c in self._all_columns if any(_is_amount(v) for v in c[:FURTHEST_ADDEND]))
        return list(numeric)[:MOST_COLUMNS_CHECKED]

    @cached_property
    def worded_totals(self) -> set[int]:
        starts, ends = pattern("total").match, pattern("total_ending").search
        return {
            index
            for index, line in enumerate(self.lines)
            for label in line.labels
            if (starts(label.text) or (ends(label.text, len(label.text) - 12)))
            and not line.is_section
        }

    def amounts(self, index: int) -> Amounts:
        if index not in self._amounts:
            values = [column[index] for column in self._columns]
            texts = [v.value or "0" if v and _is_amount(v) else "0" for v in values]
            places = max((len(text.partition(".")[2]) for text in texts), default=0)
            self._amounts[index] = Amounts([float(text) for text in texts], 0.5 * 0.1**places)
        return self._amounts[index]

    def first_addend(self, index: int) -> int | None:
        """Where the run of lines starts that this one is the sum of, if there is such a run."""
        if index not in self._first_addends:
            self._first_addends[index] = self._find_addends(index)
        return self._first_addends[index]

    def addends(self, index: int) -> Sequence[int]:
        """The lines that this one was found to sum."""
        return self._addends.get(index, ())

    def is_sum(self, index: int, parts: Sequence[int]) -> bool:
        sums = list(map(sum, zip(*(self.amounts(part).figures for part in parts), strict=True)))
        if is_sum := self.amounts(index).match(sums, len(parts)):
            self._addends.setdefault(index, parts)
        return is_sum

    def _find_addends(self, index: int) -> int | None:
        total = self.amounts(index)
        sums = [0.0] * len(total.figures)
        parts: list[int] = []
        above = index - 1
        while any(total.figures) and above >= max(index - FURTHEST_ADDEND, 0):
            start = above
            if any(figures := self.amounts(above).figures):
                if figures == total.figures and not parts:
                    return None
                sums = list(map(add, sums, figures))
                parts.append(above)
                # A subtotal stands for the lines that it sums.
                if (first := self._first_addends.get(above)) is not None:
                    start = first
                if len(parts) > 1 and total.match(sums, len(parts)):
                    self._addends[index] = parts[::-1]
                    return start
            above = start - 1
        return None


def _is_amount(value: Value | None) -> bool:
    return value is not None and value.type == "number" and value.unit != "%"


TOTALS: Rulebook[Ledger] = Rulebook("row")


@TOTALS.rule("total", Tier.CONTENT, "its label says so")
def total_wording(ledger: Ledger) -> Iterator[int]:
    return iter(sorted(ledger.worded_totals))


@TOTALS.rule("total", Tier.CONTENT, "it gives the net of a section above, by name")
def nets_a_section(ledger: Ledger) -> Iterator[int]:
    sections: deque[str] = deque(maxlen=MOST_SECTIONS_NAMED)
    for index, line in enumerate(ledger.lines):
        if line.is_section:
            sections.append(line.text)
        elif sections and not ledger.lines[index - 1].is_section:
            after = ledger.lines[index + 1 : index + 2]
            is_last = all(other.is_section or other.style != line.style for other in after)
            is_net = says("closing_total", line.text) or (
                is_last and says("closing_net", line.text)
            )
            if is_net and any(naming(line.text, section) == 1 for section in sections):
                yield index


@TOTALS.rule("total", Tier.CONTENT, "it is set apart, and is the sum of the rows above")
def adds_up(ledger: Ledger) -> Iterator[int]:
    lines = ledger.lines
    set_apart = [
        index
        for index, (above, line) in enumerate(pairwise(lines), 1)
        if line.style != above.style or line.has_gap_above or line.is_ruled or not line.labels
    ]
    # In a long table where most rows are set apart, none is.
    if len(set_apart) > max(len(lines) / 3, FURTHEST_ADDEND):
        set_apart = []
    for index in sorted(ledger.worded_totals.union(set_apart)):
        if not lines[index].is_section and ledger.first_addend(index) is not None:
            yield index


BREAKDOWNS: Rulebook[Ledger] = Rulebook("row")


@BREAKDOWNS.rule("total", Tier.CONTENT, "it is the sum of the rows indented below it")
def broken_down(ledger: Ledger) -> Iterator[int]:
    lines = ledger.lines
    for index, (line, below) in enumerate(pairwise(lines)):
        edge = line.style.indent + SMALLEST_INDENT
        if below.style.indent > edge and not line.is_section:
            near = range(index + 1, min(index + FURTHEST_ADDEND, len(lines)))
            end = next((i for i in near if lines[i].style.indent <= edge), near.stop)
            parts = [
                i for i in range(near.start, end) if lines[i].style.indent <= below.style.indent
            ]
            if len(parts) > 1 and ledger.is_sum(index, parts):
                yield index


@lru_cache(maxsize=1024)
def words_of(label: str) -> frozenset[str]:
    """The words by which a total names its section."""
    words = re.findall(r"[^\W_]+", re.sub(r"\([^)]*\)|['’]s?", "", label.casefold()))
    return frozenset(word.removesuffix("s")[:STEM] for word in words if not says("filler", word))


def naming(total: str, section: str) -> float:
    """How well a total's label names a section, from 0 to 1."""
    words, name = words_of(total), words_of(section)
    if name and name <= words and says("closing_total", total):
        return 1.0
    return len(words & name) / len(words | name) if words else 0.0
