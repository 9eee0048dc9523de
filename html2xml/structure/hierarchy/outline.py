"""The row hierarchy: which sections and less-indented rows each line stands under.

ASSETS                      a section, outranking the next by its style
Current assets:             a section, open while its rows are indented
    Cash              10
        of which ...   4    under Cash, by its indent
    Total current     10    the last member of the section that it names, which it closes
Plant                 25    under ASSETS again
"""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass

from html2xml.languages.wording import says
from html2xml.model.label import Label
from html2xml.structure.features import SMALLEST_INDENT
from html2xml.structure.hierarchy.body_lines import BodyLine
from html2xml.structure.hierarchy.totals import Ledger, naming, words_of

Parents = tuple[Label, ...]
DEEPEST_OUTLINE = 40
LOOK_AHEAD = 80
BRIEF_HEADING = 5


@dataclass(slots=True, eq=False, repr=False)
class Parent:
    """A line that may still take lines under it."""

    index: int
    line: BodyLine
    path: Parents
    indent: float
    first_child: BodyLine | None = None

    @property
    def child_indent(self) -> float:
        child = self.first_child
        return self.indent if child is None or _is_centred(child) else _indent(child)

    @property
    def indents_children(self) -> bool:
        return self.child_indent > self.indent + SMALLEST_INDENT

    @property
    def has_subsections(self) -> bool:
        return self.first_child is not None and self.first_child.is_section


def outline(ledger: Ledger, totals: Collection[int]) -> list[Parents]:
    """For each line, the labels above it, outermost first."""
    lines = ledger.lines
    if not any(line.is_section for line in lines) and len({x.style.indent for x in lines}) < 2:
        return [()] * len(lines)
    builder = _Outline(ledger, totals)
    return [builder.place(index) for index in range(len(lines))]


def _is_centred(line: BodyLine) -> bool:
    return line.is_band or (line.is_section and line.style.align == "center")


def _indent(line: BodyLine) -> float:
    return 0.0 if line.style.align in ("center", "right") else line.style.indent


def _rank(line: BodyLine) -> tuple[bool, ...]:
    """How much a section stands out."""
    is_capitals = line.text.isupper() and len(line.text) > 4
    style = line.style
    if _is_period(line):
        return (True,)
    return False, line.is_band, _is_centred(line), style.bold, is_capitals, style.underline


def _is_period(line: BodyLine) -> bool:
    """A bare year counts only if it is emphasised: else it is a heading like any other."""
    is_plain_year = len(line.text) < 6 and not (
        line.style.bold or line.style.underline or line.is_band
    )
    return line.is_section and not is_plain_year and says("period", line.text)


def _are_peers(one: BodyLine, other: BodyLine) -> bool:
    """Two sections that are set alike."""
    is_level = _is_centred(one) or abs(_indent(one) - _indent(other)) <= SMALLEST_INDENT
    is_alike = _rank(one) == _rank(other) and one.style.italic == other.style.italic
    are_periods = _is_period(one) and _is_period(other) and (one.is_band or other.is_band)
    return one.is_section and other.is_section and ((is_level and is_alike) or are_periods)


class _Outline:
    def __init__(self, ledger: Ledger, totals: Collection[int]) -> None:
        self.ledger = ledger
        self.lines = ledger.lines
        self.totals = totals
        self.open: list[Parent] = []
        self.label_counts = Counter(line.text for line in self.lines if line.text)

    def place(self, index: int) -> Parents:
        line = self.lines[index]
        closes = False
        if line.is_section:
            self._make_room_for_section(index)
        elif index in self.totals:
            closes = self._make_room_for_total(index)
        elif line.labels:
            self._close_outdented(index)
        else:
            self._close_rows()
        parent = self.open[-1] if self.open else None
        path = parent.path if parent else ()
        is_first = parent is None and index == 0
        if parent and parent.first_child is None and line.labels:
            parent.first_child, is_first = line, True
        if closes:
            self.open.pop()
        elif line.labels and len(self.open) < DEEPEST_OUTLINE and self._may_head(index, is_first):
            self.open.append(Parent(index, line, (*path, line.labels[0]), _indent(line)))
        return path

    def _may_head(self, index: int, is_first: bool) -> bool:
        """A figure heads what is indented below, unless that adjusts it or it sums rows above."""
        line, below = self.lines[index], self.lines[index + 1 : index + 2]
        if line.is_section or not below or _indent(below[0]) <= _indent(line) + SMALLEST_INDENT:
            return line.is_section
        if says("opening_balance", line.text) or says("adjustment", below[0].text):
            return False
        return index not in self.totals or is_first or self.ledger.first_addend(index) is None

    def _close_rows(self) -> None:
        while self.open and not self.open[-1].line.is_section:
            self.open.pop()

    def _close_outdented(self, index: int) -> None:
        while self.open and not self._holds(self.open[-1], index):
            if self._awaits_total(self.open[-1], index + 1):
                break
            self.open.pop()

    def _holds(self, parent: Parent, index: int) -> bool:
        line, heading, is_total = self.lines[index], parent.line, index in self.totals
        indent = _indent(line)
        is_dated = _is_period(heading) and (is_total or not heading.text.isdigit())
        if indent > parent.indent + SMALLEST_INDENT or _is_centred(heading) or is_dated:
            return True
        if not heading.is_section or parent.indents_children:
            return False
        if parent.first_child is None:
            return True
        is_apart = line.has_gap_above and not is_total and self._starts_afresh(parent, index)
        return not is_apart and indent >= parent.child_indent - SMALLEST_INDENT

    def _starts_afresh(self, parent: Parent, index: int) -> bool:
        """After a gap, a row leaves a section if it is set like the heading, or if the heading
        leads a list that has had no gaps."""
        line, heading = self.lines[index], parent.line
        members = self.lines[parent.index + 1 : min(index, parent.index + LOOK_AHEAD)]
        if line.style.bold and heading.style.bold and not members[0].style.bold:
            return True
        is_list = heading.text.endswith(":") and not any(
            x.has_gap_above or x.is_section for x in members
        )
        return is_list and self.label_counts[line.text] == 1

    def _make_room_for_section(self, index: int) -> None:
        line = self.lines[index]
        peers = [depth for depth, parent in enumerate(self.open) if _are_peers(parent.line, line)]
        if peers and self.open[-1].first_child is not None:
            del self.open[peers[-1] + 1 :]
        while self.open and not self._holds_section(self.open[-1], index):
            if self._awaits_total(self.open[-1], index):
                break
            self.open.pop()

    def _holds_section(self, parent: Parent, index: int) -> bool:
        line, heading = self.lines[index], parent.line
        step = 0.0 if _is_centred(line) else _indent(line) - parent.indent
        if not heading.is_section:
            # "Of which" breaks a figure down; a heading as long as a sentence starts something new.
            is_brief = parent.first_child is not None or len(line.text.split()) <= BRIEF_HEADING
            return step > SMALLEST_INDENT and is_brief
        if _are_peers(heading, line):
            return self._holds_peer(parent, index)
        if step > SMALLEST_INDENT or (parent.first_child and _are_peers(parent.first_child, line)):
            return True
        if _is_centred(heading) or _is_period(heading) or _is_centred(line):
            return _rank(heading) > _rank(line)
        if step < -SMALLEST_INDENT or parent.indents_children:
            return False
        return parent.first_child is None or _rank(heading) > _rank(line)

    def _holds_peer(self, parent: Parent, index: int) -> bool:
        """Two headings in a row are two levels, and the outer lasts until the next such pair."""
        if parent.first_child is None:
            return not (parent.line.is_band or _is_period(parent.line))
        is_double = index + 1 < len(self.lines) and self.lines[index + 1].is_section
        return _are_peers(parent.first_child, parent.line) and not is_double

    def _awaits_total(self, parent: Parent, index: int) -> bool:
        """A total further down names the section, so it is still open."""
        if not parent.line.is_section or not self.totals:
            return False
        for later in range(index, min(index + LOOK_AHEAD, len(self.lines))):
            line = self.lines[later]
            if (line.is_section or later in self.totals) and naming(
                line.text, parent.line.text
            ) == 1:
                return not line.is_section
        return False

    def _make_room_for_total(self, index: int) -> bool:
        """Leave the total's section on top, and say whether the total closes it."""
        line = self.lines[index]
        if self.open and self.open[-1].first_child is None and self.open[-1].line.is_section:
            return False
        if (named := self._named_section(line)) is not None:
            del self.open[named + 1 :]
            return not self._goes_on(index)
        first = self.ledger.first_addend(index)
        if first is not None:
            while self.open and self.open[-1].index >= first:
                self.open.pop()
            if self.open and self.open[-1].line.is_section and self._is_first_in(first):
                return self._is_last_word(index)
        elif self.open and self.open[-1].first_child is None:
            self.open.pop()
        if line.labels:
            self._close_outdented(index)
        return False

    def _is_first_in(self, first: int) -> bool:
        """Whether no figure of the open section stands above the line `first`."""
        between = range(self.open[-1].index + 1, first)
        return len(between) < LOOK_AHEAD and not any(
            any(self.ledger.amounts(index).figures) for index in between
        )

    def _is_last_word(self, index: int) -> bool:
        """A sum of the whole section so far closes it, unless it is a total of something else."""
        section = self.open[-1]
        if section.has_subsections or _is_centred(section.line) or section.indents_children:
            return False
        words = words_of(self.lines[index].text)
        is_about_it = not words or not words.isdisjoint(words_of(section.line.text))
        return is_about_it and not _is_period(section.line) and not self._goes_on(index)

    def _goes_on(self, index: int) -> bool:
        """A later total names the open section, or the next row recurs in other sections."""
        if self._awaits_total(self.open[-1], index + 1):
            return True
        after = self.lines[index + 1 : index + 2]
        return any(not line.is_section and self.label_counts[line.text] > 1 for line in after)

    def _named_section(self, line: BodyLine) -> int | None:
        """The depth of the open section that the total's label names best, if any."""
        best, found = 0.6, None
        for depth, parent in enumerate(self.open):
            likeness = naming(line.text, parent.line.text)
            if likeness >= best and parent.first_child is not None:
                best, found = likeness, depth
        return found
