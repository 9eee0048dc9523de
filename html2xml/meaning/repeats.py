"""The same fact in two tables must have one scale. The table that states it best decides."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from html2xml.meaning.groups import FigureGroup, Figures
from html2xml.meaning.runs import is_currency
from html2xml.meaning.sources import ScaleSource, Stated
from html2xml.values.scale import Scale

FEWEST_DIGITS = 3
DIGITS_THAT_PROVE = 7
"""In all, of the figures that two rows have in common. One label for both counts as three."""
MOST_PLACES_OF_A_FIGURE = 8
ROUNDS = 2
"""A table that learned its scale from another may teach a third."""


class Place(NamedTuple):
    figures: Figures
    group: FigureGroup
    row: int

    @property
    def label(self) -> str:
        return "".join(self.figures.table.rows[self.row].path[-1:]).casefold()


Index = dict[str, list[Place]]
"""Where each figure, without its sign, has a known scale."""


def check_repeats(tables: Sequence[Figures]) -> None:
    if len(tables) < 2:
        return
    lots = [(figures, groups) for figures in tables for groups in _under_one_statement(figures)]
    index: Index = {}
    for figures, groups in lots:
        _enter(index, figures, groups)
    for _ in range(ROUNDS) if index else ():
        learned = [lot for lot in lots if _learns(*lot, index)]
        for figures, groups in learned:
            _enter(index, figures, groups)
        lots = [(figures, groups) for figures, groups in lots if not groups[0].stated]


def _under_one_statement(figures: Figures) -> Iterable[list[FigureGroup]]:
    alike: dict[tuple[str, int, bool, Stated | None], list[FigureGroup]] = {}
    for group in figures.groups:
        is_scalable = group.measure in ("amount", "shares") or _may_be_earnings(group)
        if is_scalable and not group.look.own_scale:
            key = group.measure, group.power, is_currency(group.unit), group.stated
            alike.setdefault(key, []).append(group)
    return alike.values()


def _may_be_earnings(group: FigureGroup) -> bool:
    """ "Net income, basic earnings per share" may head the income itself."""
    return group.measure == "per-unit" and group.look.is_large and not group.look.places


def _digits(figure: str) -> int:
    return len(figure.replace(".", "").strip("0"))


def _distinctive(groups: Sequence[FigureGroup]) -> Iterator[tuple[str, FigureGroup, int]]:
    for group in groups:
        for entry in group.entries:
            figure = entry.figure.lstrip("-")
            if len(figure) >= FEWEST_DIGITS:
                yield figure, group, entry.row


def _enter(index: Index, figures: Figures, groups: Sequence[FigureGroup]) -> None:
    for figure, group, row in _distinctive(groups) if groups[0].power else ():
        places = index.setdefault(figure, [])
        if len(places) < MOST_PLACES_OF_A_FIGURE:
            places.append(Place(figures, group, row))


def _witnesses(figures: Figures, groups: Sequence[FigureGroup], index: Index) -> list[Place]:
    """The rows of other tables that repeat a row of these groups under another scale."""
    first = groups[0]
    measure = "amount" if first.measure == "per-unit" else first.measure
    shared: dict[tuple[int, Figures, int], tuple[Place, Place, set[str]]] = {}
    for figure, group, row in _distinctive(groups):
        for there in index.get(figure, ()):
            if there.group.power != first.power and there.figures is not figures:
                pair = Place(figures, group, row), there, set[str]()
                shared.setdefault((row, there.figures, there.row), pair)[2].add(figure)
    return [
        there
        for here, there, common in shared.values()
        if there.group.measure == measure or not is_currency(first.unit)
        if sum(map(_digits, common)) + 3 * (here.label == there.label != "") >= DIGITS_THAT_PROVE
    ]


def _learns(figures: Figures, groups: Sequence[FigureGroup], index: Index) -> bool:
    """Figures with no scale, or with a borrowed one, take that of the others. Two statements
    that disagree leave a doubt."""
    witnesses = _witnesses(figures, groups, index)
    stated = groups[0].stated
    if stated:
        witnesses = [there for there in witnesses if not _is_borrowed(there.group.stated)]
    powers = Counter(there.group.power for there in witnesses)
    if not powers or (stated and not groups[0].power):
        return False
    if len(powers) > 1 or not (stated is None or _is_borrowed(stated)):
        for group in groups:
            group.doubts = ("scale",)
        return False
    other, witness, _ = min(witnesses, key=lambda there: there.figures.table.number)
    scale = Scale(witness.power, text=f"table {other.table.number}")
    for group in groups:
        group.power, group.stated = witness.power, Stated(scale, ScaleSource.REPEATED_FIGURES)
        group.doubts = () if stated is None else group.doubts
        if group.measure == "per-unit" or (group.measure == "amount" and not group.unit):
            group.measure, group.unit = witness.measure, witness.unit
    return True


def _is_borrowed(stated: Stated | None) -> bool:
    return stated is not None and stated.source.is_borrowed
