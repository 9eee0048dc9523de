"""The row hierarchy: which sections and less-indented rows each line stands under.

ASSETS                      a section, outranking the next by its style
Current assets:             a section, open while its rows are indented
    Cash              10
        of which ...   4    under Cash, by its indent
    Total current     10    the last member of the section that it names, which it closes
Plant                 25    under ASSETS again
"""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from html2xml.languages.wording import says
from html2xml.model.evidence import Tier
from html2xml.model.label import Label
from html2xml.structure.features import SMALLEST_INDENT
from html2xml.structure.findings import Finding
from html2xml.structure.hierarchy.body_lines import BodyLine
from html2xml.structure.hierarchy.ledger import Ledger
from html2xml.structure.hierarchy.placement import Parents, Placement, Placements, nesting
from html2xml.structure.hierarchy.prominence import (
    are_numbered_in_turn,
    are_peers,
    indent_of,
    is_centred,
    is_period,
    rank_of,
)
from html2xml.structure.hierarchy.totals import naming, words_of

DEEPEST_OUTLINE = 40
LOOK_AHEAD = 80
BRIEF_HEADING = 5
ON_THE_PAGE_BEFORE = -1

UNDER_A_ROW = nesting("under-a-row", Tier.STYLE, "it is indented below a row with figures")
IN_A_SECTION = nesting("in-a-section", Tier.STYLE, "a section above is still open")
ENDS_A_SECTION = nesting("ends-a-section", Tier.STYLE, "it is the total that closes its section")
SECTION_GOES_ON = nesting("section-goes-on", Tier.STYLE, "the page before left a section open")


@dataclass(slots=True, eq=False, repr=False)
class OpenHeading:
    """A line that may still take lines under it."""

    index: int
    line: BodyLine
    path: Parents
    indent: float
    first_child: BodyLine | None = None

    @property
    def child_indent(self) -> float:
        child = self.first_child
        return self.indent if child is None or is_centred(child) else indent_of(child)

    @property
    def indents_children(self) -> bool:
        return self.child_indent > self.indent + SMALLEST_INDENT

    @property
    def has_subsections(self) -> bool:
        return self.first_child is not None and self.first_child.is_section


def outline(
    ledger: Ledger, totals: Collection[int], carried: Sequence[OpenHeading]
) -> tuple[Placements, list[OpenHeading]]:
    """The lines that stand under others, and the sections that the table leaves open.

    `carried` are those that the table before left open, if this one continues it.
    """
    lines = ledger.lines
    starts_afresh = not lines or (lines[0].is_section and not says("continued", lines[0].text))
    carried = () if starts_afresh else carried
    is_flat = not any(x.is_section for x in lines) and len({x.style.indent for x in lines}) < 2
    if is_flat and not carried:
        return {}, []
    if carried and _has_lost_the_indent(lines, carried[-1]) and 0 not in totals:
        carried = [*carried[:-1], replace(carried[-1], first_child=None)]
    builder = _Outline(ledger, totals, carried)
    placements = {index: found for index in range(len(lines)) if (found := builder.place(index))}
    is_finished = len(lines) - 1 in totals
    return placements, [] if is_finished else [
        _carried(x) for x in builder.open if x.line.is_section
    ]


def _has_lost_the_indent(lines: Sequence[BodyLine], section: OpenHeading) -> bool:
    """A page may set the rest of a list in its own way. Then no line stands where the list did."""
    return all(indent_of(line) < section.child_indent - SMALLEST_INDENT for line in lines)


def _carried(heading: OpenHeading) -> OpenHeading:
    """Its labels have no cells in the next table."""
    path = tuple(Label(label.text, (), is_inherited=True) for label in heading.path)
    return replace(heading, index=ON_THE_PAGE_BEFORE, path=path)


def _why(parent: OpenHeading, closes: bool) -> Finding:
    if parent.index == ON_THE_PAGE_BEFORE:
        return SECTION_GOES_ON
    if closes:
        return ENDS_A_SECTION
    return IN_A_SECTION if parent.line.is_section else UNDER_A_ROW


class _Outline:
    def __init__(
        self, ledger: Ledger, totals: Collection[int], carried: Sequence[OpenHeading]
    ) -> None:
        self.ledger = ledger
        self.lines = ledger.lines
        self.totals = totals
        self.open: list[OpenHeading] = list(carried)
        self.label_counts = Counter(line.text for line in self.lines if line.text)

    def place(self, index: int) -> Placement | None:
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
            is_numbered = line.is_section and not any(map(str.isalpha, line.text))
            own = line.labels[: 1 + is_numbered]
            self.open.append(OpenHeading(index, line, (*path, *own), indent_of(line)))
        return Placement(path, _why(parent, closes)) if parent else None

    def _may_head(self, index: int, is_first: bool) -> bool:
        """A figure heads what is indented below, unless that adjusts it or it sums rows above."""
        line, below = self.lines[index], self.lines[index + 1 : index + 2]
        if line.is_section or not below or indent_of(below[0]) <= indent_of(line) + SMALLEST_INDENT:
            return line.is_section
        if says("opening_balance", line.text) or says("adjustment", below[0].text):
            return False
        if line.style.align in ("center", "right") or says("adjustment", line.text):
            return index in self.ledger.addends and self.ledger.first_addend(index) is None
        return index not in self.totals or is_first or self.ledger.first_addend(index) is None

    def _close_rows(self) -> None:
        while self.open and not self.open[-1].line.is_section:
            self.open.pop()

    def _close_outdented(self, index: int) -> None:
        while self.open and not self._holds(self.open[-1], index):
            if self._awaits_total(self.open[-1], index + 1):
                break
            self.open.pop()

    def _holds(self, parent: OpenHeading, index: int) -> bool:
        line, heading, is_total = self.lines[index], parent.line, index in self.totals
        indent = indent_of(line)
        is_dated = is_period(heading) and (is_total or not heading.text.isdigit())
        if indent > parent.indent + SMALLEST_INDENT or is_centred(heading) or is_dated:
            return True
        if not heading.is_section or parent.indents_children:
            return False
        if parent.first_child is None:
            return True
        stands_out = line.has_gap_above or (line.text.isupper() and heading.text.isupper())
        is_apart = stands_out and not is_total and self._starts_afresh(parent, index)
        return not is_apart and indent >= parent.child_indent - SMALLEST_INDENT

    def _starts_afresh(self, parent: OpenHeading, index: int) -> bool:
        """After a gap or in capitals, a row leaves a section if it is set like the heading, or if
        the heading leads a list that has had no gaps. One that recurs in other sections stays."""
        line, heading = self.lines[index], parent.line
        if self.label_counts[line.text] > 1:
            return False
        members = self.lines[parent.index + 1 : min(index, parent.index + LOOK_AHEAD)]
        if line.style.bold and heading.style.bold and not any(x.style.bold for x in members[:1]):
            return True
        is_listed = heading.text.endswith(":") and line.has_gap_above
        return is_listed and not any(x.has_gap_above or x.is_section for x in members)

    def _make_room_for_section(self, index: int) -> None:
        line = self.lines[index]
        peers = [depth for depth, parent in enumerate(self.open) if are_peers(parent.line, line)]
        peers = [x for x in peers if are_numbered_in_turn(self.open[x].line, line)] or peers
        if peers and self.open[-1].first_child is not None:
            del self.open[peers[-1] + 1 :]
        while self.open and not self._holds_section(self.open[-1], index):
            if self._awaits_total(self.open[-1], index):
                break
            self.open.pop()

    def _holds_section(self, parent: OpenHeading, index: int) -> bool:
        line, heading = self.lines[index], parent.line
        step = 0.0 if is_centred(line) else indent_of(line) - parent.indent
        if not heading.is_section:
            # "Of which" breaks a figure down; a heading as long as a sentence starts something new.
            is_brief = parent.first_child is not None or len(line.text.split()) <= BRIEF_HEADING
            return step > SMALLEST_INDENT and is_brief
        if are_peers(heading, line):
            return self._holds_peer(parent, index)
        if step > SMALLEST_INDENT or (parent.first_child and are_peers(parent.first_child, line)):
            return True
        if is_centred(heading) or is_period(heading) or is_centred(line):
            return rank_of(heading) > rank_of(line)
        if step < -SMALLEST_INDENT or parent.indents_children:
            return False
        return parent.first_child is None or rank_of(heading) > rank_of(line)

    def _holds_peer(self, parent: OpenHeading, index: int) -> bool:
        """Two headings in a row are two levels, and the outer lasts until the next such pair."""
        if are_numbered_in_turn(parent.line, self.lines[index]):
            return False
        if parent.first_child is None:
            return not (parent.line.is_band or is_period(parent.line))
        is_double = index + 1 < len(self.lines) and self.lines[index + 1].is_section
        return are_peers(parent.first_child, parent.line) and not is_double

    def _awaits_total(self, parent: OpenHeading, index: int) -> bool:
        """A total further down names the section, so it is still open. But "Net current assets"
        sets the section against the next one like it."""
        if not parent.line.is_section or not self.totals:
            return False
        for later in range(index, min(index + LOOK_AHEAD, len(self.lines))):
            line = self.lines[later]
            is_named = line.is_section or later in self.totals
            if is_named and naming(line.text, parent.line.text) == 1:
                is_a_net = says("net_balance", line.text) and are_peers(
                    parent.line, self.lines[index]
                )
                return not (line.is_section or is_a_net)
        return False

    def _make_room_for_total(self, index: int) -> bool:
        """Leave the total's section on top, and say whether the total closes it."""
        line = self.lines[index]
        if self.open and self.open[-1].first_child is None and self.open[-1].line.is_section:
            return False
        if self._is_interim(index):
            return False
        if (named := self._named_section(index)) is not None:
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

    def _is_interim(self, index: int) -> bool:
        """A subtotal, however it is set, leaves its section open if more of its rows follow."""
        after = self.lines[index + 1 : index + 2]
        if not (self.open and after and self.open[-1].line.is_section) or after[0].is_section:
            return False
        line, section = self.lines[index], self.open[-1]
        first = self.ledger.first_addend(index)
        if (first is not None and first < section.index) or self._named_section(index) is not None:
            return False
        goes_on = abs(indent_of(after[0]) - section.child_indent) <= SMALLEST_INDENT
        is_outdented = indent_of(line) < section.child_indent - SMALLEST_INDENT
        return goes_on and (
            is_outdented or (says("subtotal", line.text) and not after[0].has_gap_above)
        )

    def _is_first_in(self, first: int) -> bool:
        """Whether no figure of the open section stands above the line `first`."""
        between = range(self.open[-1].index + 1, first)
        return len(between) < LOOK_AHEAD and not any(map(self.ledger.has_figures, between))

    def _is_last_word(self, index: int) -> bool:
        """A sum of the whole section so far closes it, unless it is a margin or of other things."""
        section = self.open[-1]
        if section.has_subsections or is_centred(section.line) or section.indents_children:
            return False
        if any(sign < 0 for _, sign in self.ledger.addends[index]):
            return False
        words = words_of(self.lines[index].text)
        is_about_it = not words or not words.isdisjoint(words_of(section.line.text))
        return is_about_it and not is_period(section.line) and not self._goes_on(index)

    def _goes_on(self, index: int) -> bool:
        """A later total names the open section, or the next row recurs in other sections."""
        if self._awaits_total(self.open[-1], index + 1):
            return True
        after = self.lines[index + 1 : index + 2]
        return any(not line.is_section and self.label_counts[line.text] > 1 for line in after)

    def _named_section(self, index: int) -> int | None:
        """The depth of the open section that the total's label names best, if any."""
        best, found = 0.6, None
        line, addends = self.lines[index], {row for row, _ in self.ledger.addends.get(index, ())}
        for depth, parent in enumerate(self.open):
            likeness = naming(line.text, parent.line.text)
            if likeness >= best and parent.first_child is not None and parent.index not in addends:
                best, found = likeness, depth
        return found
