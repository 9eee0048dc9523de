"""Which lines are totals."""

import re
from collections import deque
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import pairwise

from html2xml.languages.wording import pattern, remembered, says
from html2xml.model.evidence import Tier
from html2xml.model.rulebook import Rulebook
from html2xml.structure.features import SMALLEST_INDENT
from html2xml.structure.hierarchy.body_lines import BULLET, BodyLine
from html2xml.structure.hierarchy.ledger import FURTHEST_ADDEND, Ledger, Leeway

MOST_SECTIONS_NAMED = 12
LONGEST_STATEMENT = 150
DIGITS_FOR_A_PLAIN_ROW = 3
STEM = 6
"""Letters by which "operating" and "operations" are one word."""


class Reckoning:
    """What the labels and the figures say of each line."""

    def __init__(self, ledger: Ledger, open_sections: Sequence[str]) -> None:
        self.open_sections = open_sections
        """Those that the page before left open."""
        self.ledger = ledger
        self.lines = lines = ledger.lines
        starts, ends = pattern("total").match, pattern("total_ending").search
        self.worded = {
            index
            for index, line in enumerate(lines)
            for label in line.labels
            if (starts(label.text) or (ends(label.text, len(label.text) - 12)))
            and not (line.is_section or line.text.startswith(BULLET))
        }
        self.broken_down = [
            index
            for index, (line, below) in enumerate(pairwise(lines))
            if below.style.indent > line.style.indent + SMALLEST_INDENT
            and not line.is_section
            and ledger.sums_its_parts(index)
        ]
        self.sums = list(self._sums())

    @cached_property
    def set_apart(self) -> set[int]:
        found = {
            index
            for index, (above, line) in enumerate(pairwise(self.lines), 1)
            if line.style != above.style or line.has_gap_above or line.is_ruled or not line.labels
        }
        # In a long table where most rows are set apart, none is.
        return found if len(found) <= max(len(self.lines) / 3, FURTHEST_ADDEND) else set()

    def _sums(self) -> Iterator[int]:
        ledger, marked = self.ledger, self.worded | self.set_apart
        parts = {ledger.addends[index][-1].row for index in self.broken_down}
        leading = self.worded.difference(self.broken_down)
        for index in sorted(marked.union(self._plain_results())):
            if self.lines[index].is_section:
                continue
            leeway = Leeway(
                digits=1 if index in marked else DIGITS_FOR_A_PLAIN_ROW,
                fewest=1 if index in self.worded or self._may_close_a_lone_row(index) else 2,
                any_signs=index not in parts and self._may_be_a_difference(index),
            )
            if ledger.sums_lines_above(index, leeway):
                yield index
            elif index in leading and ledger.sums_lines_below(index):
                parts.add(ledger.addends[index][-1].row)

    def _plain_results(self) -> Iterator[int]:
        """In accounts, a row that is set like any other may be a sum by its words or its place."""
        lines = self.lines
        if len(lines) <= LONGEST_STATEMENT and self.ledger.is_accounts:
            for index, line in enumerate(lines):
                is_last = index + 1 == len(lines) or lines[index + 1].is_section
                if is_last or index + 1 in self.set_apart or says("result", line.text):
                    yield index

    def _may_close_a_lone_row(self, index: int) -> bool:
        line = self.lines[index]
        is_alone = index > 1 and not self.ledger.has_figures(index - 2)
        return is_alone and (not line.labels or says("closing_total", line.text))

    def _may_be_a_difference(self, index: int) -> bool:
        line, above = self.lines[index], self.lines[index - 1]
        step = 0 if above.is_section else line.style.indent - above.style.indent
        is_indented = step > SMALLEST_INDENT
        stands_out = line.is_ruled or line.style.bold > above.style.bold or not line.labels
        return is_indented or stands_out or index in self.worded or says("result", line.text)


TOTALS: Rulebook[Reckoning] = Rulebook("row")


@TOTALS.rule("data", Tier.CONTENT, 'it is a quantity such as "Total fat", and sums no rows')
def named_quantity(table: Reckoning) -> list[int]:
    """One such quantity shows that the table lists measurements, and then the others are too."""
    if not table.worded.isdisjoint(table.sums):
        return []
    unproven = sorted(table.worded.difference(table.ledger.addends))
    labels = {index: table.lines[index].labels[-1].text for index in unproven}
    known = [index for index in unproven if says("total_quantity", labels[index])]
    named = [index for index in unproven if says("named_total", labels[index])]
    if table.ledger.is_accounts or not named:
        return known
    lists_measures = known or any(_is_an_item(table, i) for i in named) or _mixes_units(table)
    return sorted({*known, *named}) if lists_measures else []


def _is_an_item(table: Reckoning, index: int) -> bool:
    """It has figures, which sum nothing, and it stands amid rows that are set like it."""
    near = table.lines[index - 1 : index + 2]
    if len(near) < 3 or any(line.is_section for line in near):
        return False
    is_at_the_foot = all(later in table.worded for later in range(index, len(table.lines)))
    is_plain = table.set_apart.isdisjoint({index, index + 1})
    return is_plain and not is_at_the_foot and table.ledger.has_figures(index)


def _mixes_units(table: Reckoning) -> bool:
    """Rows in grams and rows in calories have no sum."""
    in_labels = (pattern("unit_of_a_label").search(x.text) for x in table.lines[:FURTHEST_ADDEND])
    values = (v for column in table.ledger.columns[:1] for v in column[:FURTHEST_ADDEND] if v)
    in_values = {value.parts[0].unit for value in values if value.parts} - {None}
    return len({unit[0] for unit in in_labels if unit}) > 1 or len(in_values) > 1


@TOTALS.rule("total", Tier.CONTENT, "its label says so")
def total_wording(table: Reckoning) -> list[int]:
    return sorted(table.worded)


@TOTALS.rule("total", Tier.CONTENT, "it gives the net of a section above, by name")
def nets_a_section(table: Reckoning) -> Iterator[int]:
    lines = table.lines
    sections: deque[str] = deque(table.open_sections, maxlen=MOST_SECTIONS_NAMED)
    for index, line in enumerate(lines):
        if line.is_section:
            sections.append(line.text)
        elif sections and not (index and lines[index - 1].is_section):
            is_net = says("closing_total", line.text) or (
                says("closing_net", line.text) and _is_last(line, lines[index + 1 : index + 2])
            )
            if is_net and any(naming(line.text, section) == 1 for section in sections):
                yield index


def _is_last(line: BodyLine, after: Sequence[BodyLine]) -> bool:
    """No row like it follows, nor a total of the same name."""
    return all(
        other.is_section or (other.style != line.style and naming(other.text, line.text) < 1)
        for other in after
    )


@TOTALS.rule("total", Tier.CONTENT, "it is the sum or the difference of the rows above")
def adds_up(table: Reckoning) -> list[int]:
    return table.sums


@TOTALS.rule("total", Tier.CONTENT, "it is the sum of the rows indented below it")
def broken_down(table: Reckoning) -> list[int]:
    return table.broken_down


@remembered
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
