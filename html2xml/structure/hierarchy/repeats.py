"""Rows that would share a path get a parent that tells them apart.

U.S.                    10    under "Total revenues"
Abroad                  12
    Total revenues      22
U.S.                     5    under "Total income"
Abroad                   6
    Total income        11
"""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from itertools import combinations

from html2xml.model.evidence import Tier
from html2xml.model.grid import GridCell
from html2xml.model.label import Label
from html2xml.structure.findings import Finding
from html2xml.structure.hierarchy.ledger import Ledger
from html2xml.structure.hierarchy.placement import Parents, Placement, Placements, nesting
from html2xml.structure.labels import texts

LONGEST_STATEMENT = 300
MOST_REPEATS = 40

SUM_OF_A_RANGE = nesting(
    "sum-of-a-range",
    Tier.CONTENT,
    "it is one of several like sums, so its first and last rows name it",
)
NAMED_BY_ITS_TOTAL = nesting(
    "named-by-its-total", Tier.CONTENT, "its label recurs, and the total below says of what"
)
NAMED_BY_A_CELL = nesting(
    "named-by-a-cell", Tier.CONTENT, "its label recurs, and a text in the row says which it is"
)
FOLLOWS_A_ROW = nesting(
    "follows-a-row", Tier.CONTENT, "its label recurs, each time under another row"
)

Namer = Callable[[Sequence[int]], dict[int, Label]]


def told_apart(
    ledger: Ledger,
    totals: Collection[int],
    parents: Sequence[Parents],
    cells: Sequence[Sequence[GridCell]],
) -> Placements:
    """`cells` are those of the values. A list may well repeat its labels, so labelled rows are
    touched only beside money, and only where no `th` says what their headers are."""
    lines = ledger.lines
    if len(lines) > LONGEST_STATEMENT or len({x.text for x in lines if x.labels}) == len(lines):
        return {}
    repeats = _Repeats(ledger, totals, parents, cells)
    repeats.settle(
        SUM_OF_A_RANGE, lambda group: repeats.by_range(i for i in group if not lines[i].labels)
    )
    has_th = any(cell.header for line in lines for x in line.labels for cell in x.cells)
    if ledger.prints_money and not has_th:
        repeats.settle(NAMED_BY_ITS_TOTAL, repeats.by_total)
    if ledger.is_accounts and totals and not has_th:
        repeats.settle(NAMED_BY_A_CELL, repeats.by_cell)
    if ledger.prints_money and not has_th:
        repeats.settle(FOLLOWS_A_ROW, repeats.by_row_above)
        repeats.settle(SUM_OF_A_RANGE, repeats.by_range)
    return repeats.placements


class _Repeats:
    def __init__(
        self,
        ledger: Ledger,
        totals: Collection[int],
        parents: Sequence[Parents],
        cells: Sequence[Sequence[GridCell]],
    ) -> None:
        self.placements: Placements = {}
        self._ledger = ledger
        self._lines = ledger.lines
        self._totals = totals
        self._parents = list(parents)
        self._cells = cells
        self._groups = list(self._clashes())
        self._repeated = {index for group in self._groups for index in group}

    def settle(self, finding: Finding, name: Namer) -> None:
        named = {index: label for group in self._groups for index, label in name(group).items()}
        for index, label in named.items():
            self._parents[index] = (*self._parents[index], label)
            self.placements[index] = Placement(self._parents[index], finding)
        if named:
            self._groups = list(self._clashes())

    def _clashes(self) -> Iterator[list[int]]:
        """The groups of lines with one path, of which two differ in some column."""
        by_path: dict[tuple[str, ...], list[int]] = {}
        for index, line in enumerate(self._lines):
            by_path.setdefault(texts([*self._parents[index], *line.labels]), []).append(index)
        for group in by_path.values():
            pairs = combinations(group, 2) if len(group) <= MOST_REPEATS else ()
            values = ((column[a], column[b]) for a, b in pairs for column in self._ledger.columns)
            if any(one and other and one.text != other.text for one, other in values):
                yield group

    def by_range(self, group: Iterable[int]) -> dict[int, Label]:
        named = {}
        for index in group:
            first = self._ledger.first_addend(index)
            if first is not None:
                labelled = [line.labels for line in self._lines[first:index] if line.labels]
                ends = labelled[:1] + labelled[1:][-1:]
                names = [" ".join(texts(labels)) for labels in ends]
                cells = tuple(cell for labels in ends for label in labels for cell in label.cells)
                named[index] = Label(" … ".join(dict.fromkeys(names)), cells)
        return {index: label for index, label in named.items() if label.cells}

    def by_total(self, group: Sequence[int]) -> dict[int, Label]:
        """Where most rows of a block recur, all of it goes under its total. Else only the row."""
        closers = {index: self._closer(index) for index in group}
        if len(set(closers.values())) < 2:
            return {}
        named: dict[int, Label] = {}
        for index, closer in closers.items():
            if closer is None:
                continue
            block = self._block(index, closer)
            label = self._lines[closer].labels[0]
            if 2 * len(self._repeated.intersection(block)) >= len(block):
                named |= dict.fromkeys(block, label)
            elif index != group[-1]:
                named[index] = label
        return named

    def _closer(self, index: int) -> int | None:
        """The next labelled line that is a total or is bold, and does not recur itself."""
        for later in range(index + 1, len(self._lines)):
            line = self._lines[later]
            if line.is_section or self._path_above(later) != self._path_above(index):
                if len(self._parents[later]) <= len(self._parents[index]) or line.is_section:
                    return None
            elif self._closes(later, index):
                return later
        return None

    def _closes(self, later: int, index: int) -> bool:
        line = self._lines[later]
        stands_out = later in self._totals or line.style.bold > self._lines[index].style.bold
        return stands_out and bool(line.labels) and later not in self._repeated

    def _block(self, index: int, closer: int) -> list[int]:
        """The line's siblings, from the closer before to its own."""
        start = index
        while start and not (self._lines[start - 1].is_section or self._closes(start - 1, index)):
            start -= 1
        start = min(index, max(start, self._ledger.first_addend(closer) or 0))
        above = self._path_above(index)
        return [i for i in range(start, closer) if self._path_above(i) == above]

    def _path_above(self, index: int) -> tuple[str, ...]:
        return texts(self._parents[index])

    def by_cell(self, group: Sequence[int]) -> dict[int, Label]:
        for values, cells in zip(self._ledger.columns, self._cells, strict=True):
            found = {v.text for i in group if (v := values[i]) and v.type in ("text", "date")}
            if len(found) == len(group):
                return {index: Label.of(cells[index]) for index in group}
        return {}

    def by_row_above(self, group: Sequence[int]) -> dict[int, Label]:
        heads = {i: self._head(i) for i in group if self._ledger.first_addend(i) is None}
        if len(set(heads.values())) < len(heads):
            return {}
        return {i: self._lines[head].labels[0] for i, head in heads.items() if head is not None}

    def _head(self, index: int) -> int | None:
        """The nearest row above that does not recur, if words name it: a rate heads nothing."""
        above = next((i for i in reversed(range(index)) if i not in self._repeated), None)
        if above is None or self._lines[above].is_section:
            return None
        return (
            above if any(map(str.isalpha, "".join(texts(self._lines[above].labels[:1])))) else None
        )
