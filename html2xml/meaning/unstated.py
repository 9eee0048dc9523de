"""Scales that are not known: of money where the other tables state one, and of what may be an
exception in a language whose words we lack."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain

from html2xml.languages.wording import says
from html2xml.meaning.groups import FigureGroup, Figures
from html2xml.meaning.runs import is_currency
from html2xml.meaning.sizes import TIMES_THE_LARGEST_TO_REFUSE, is_an_index, largest_amount
from html2xml.meaning.sources import ScaleSource, Stated
from html2xml.values.scale import Scale

FEWEST_SCALED = 3
FEWEST_FOR_A_CUSTOM = 4


def settle_unstated_scales(tables: Sequence[Figures]) -> None:
    """It is doubted, unless the document is seen to leave its one scale unsaid as a rule."""
    scaled = [
        group
        for figures in tables
        for group in [g for g in figures.of("amount") if g.power and not g.look.own_scale][:1]
    ]
    if not scaled:
        return
    powers = Counter(group.power for group in scaled)
    usual = max(sorted(powers), key=powers.__getitem__)
    largest = largest_amount(tables) / 10**usual
    unstated = [found for figures in tables if (found := _unstated(figures, largest))]
    learned = sum(g.stated.source is ScaleSource.REPEATED_FIGURES for g in scaled if g.stated)
    is_custom = len(powers) == 1 and learned >= max(FEWEST_FOR_A_CUSTOM, len(unstated))
    for group in chain(*unstated) if len(scaled) >= min(len(unstated), FEWEST_SCALED) else ():
        if is_custom and group.largest <= largest:
            group.power, group.stated = usual, Stated(Scale(usual), ScaleSource.CUSTOM)
        else:
            group.doubts = ("scale",)


def _unstated(figures: Figures, largest: float) -> list[FigureGroup]:
    """Not money that is plainly whole: too large to be scaled, with cents, headed `($)`, a
    person's pay, or an index that starts from $100."""
    groups = [g for g in figures.of("amount") if is_currency(g.unit) or g.signs == "money"]
    groups = [g for g in groups if not (g.stated or is_currency(g.heading.unit))]
    groups = [group for group in groups if group.look.places < 2]
    is_pay = any(says("pay_heading", text) for c in figures.table.columns for text in c.path)
    is_large = any(group.largest > largest * TIMES_THE_LARGEST_TO_REFUSE > 0 for group in groups)
    has_own_scales = any(group.look.own_scale for group in figures.groups)
    return [] if is_an_index(groups) or is_large or is_pay or has_own_scales else groups


def doubt_unknown_exceptions(figures: Figures) -> None:
    """In a language whose words for "per share" and for rates are unknown, any figure with more
    decimal places than the others, or far smaller than they, could be one."""
    amounts = [group for group in figures.groups if group.measure in ("amount", "per-unit")]
    if not any(group.power and not group.look.own_scale for group in amounts):
        return
    fewest = min(group.look.places for group in amounts)
    largest = max(group.largest for group in amounts)
    for group in amounts:
        is_small = [entry.size * 100 < largest for entry in group.entries]
        if group.look.places > fewest:
            group.doubts = ("scale",)
        elif group.look.places and any(is_small):
            small = {e.row for e, is_so in zip(group.entries, is_small, strict=True) if is_so}
            figures.split(group, small).doubts = ("scale",)
