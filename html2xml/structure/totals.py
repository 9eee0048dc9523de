"""Which lines are totals, and of what."""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

from html2xml.model.evidence import Tier
from html2xml.model.table import Value
from html2xml.structure.lines import Line
from html2xml.structure.rules.book import Rulebook
from html2xml.structure.wording import pattern, says

FURTHEST_ADDEND = 60
MOST_COLUMNS_CHECKED = 4


class Amounts(NamedTuple):
    figures: list[float]
    slack: float
    """How far rounding may move a sum, for each addend."""


class Ledger:
    """The lines of a table with their numbers, for checking sums."""

    def __init__(self, lines: Sequence[Line], columns: Sequence[Sequence[Value | None]]) -> None:
        self.lines = lines
        self._all_columns = columns
        self._amounts: dict[int, Amounts] = {}
        self._first_addends: dict[int, int | None] = {}

    @cached_property
    def _columns(self) -> list[Sequence[Value | None]]:
        numeric = (c for c in self._all_columns if any(_is_amount(v) for v in c[:FURTHEST_ADDEND]))
        return list(numeric)[:MOST_COLUMNS_CHECKED]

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

    def _find_addends(self, index: int) -> int | None:
        total, slack = self.amounts(index)
        sums = [0.0] * len(total)
        count = 0
        above = index - 1
        while any(total) and above >= max(index - FURTHEST_ADDEND, 0):
            start = above
            if any(figures := self.amounts(above).figures):
                if figures == total and not count:
                    return None
                sums = [a + b for a, b in zip(sums, figures, strict=True)]
                count += 1
                # A subtotal stands for the lines that it sums.
                if (first := self._first_addends.get(above)) is not None:
                    start = first
                # Small figures may match by chance, so only large ones are allowed rounding.
                allowed = [min(slack * count, abs(figure) / 500) + 1e-6 for figure in total]
                if count > 1 and all(map(_is_near, sums, total, allowed)):
                    return start
            above = start - 1
        return None


def _is_amount(value: Value | None) -> bool:
    return value is not None and value.type == "number" and value.unit != "%"


def _is_near(one: float, other: float, allowed: float) -> bool:
    return abs(one - other) <= allowed


TOTALS: Rulebook[Ledger] = Rulebook("row")


@TOTALS.rule("total", Tier.CONTENT, "its label says so")
def total_wording(ledger: Ledger) -> Iterator[int]:
    search = pattern("total").search
    for index, line in enumerate(ledger.lines):
        if not line.is_section and any(search(label.text[:200]) for label in line.labels):
            yield index


@TOTALS.rule("total", Tier.CONTENT, "it is set apart, and is the sum of the rows above")
def adds_up(ledger: Ledger) -> Iterator[int]:
    lines = ledger.lines
    for index in range(2, len(lines)):
        line, above = lines[index], lines[index - 1]
        is_set_apart = not line.labels or line.has_gap_above or line.style != above.style
        if not line.is_section and (is_set_apart or line.is_ruled or says("total", line.text)):
            if ledger.first_addend(index) is not None:
                yield index


@lru_cache(maxsize=1024)
def words_of(label: str) -> frozenset[str]:
    """The words by which a total names its section."""
    words = re.findall(r"[^\W_]+", re.sub(r"\([^)]*\)|['’]s?", "", label.casefold()))
    return frozenset(
        stem for word in words if not says("filler", stem := word.removesuffix("s") or word)
    )
