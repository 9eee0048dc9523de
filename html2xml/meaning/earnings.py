"""Shares times earnings per share make the earnings. That gives the scale of counts of shares
that no statement names, as under "(dollars in millions)", or that it wrongly excepts."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import product

from html2xml.meaning.groups import FigureGroup, Figures
from html2xml.meaning.sources import ScaleSource, Stated
from html2xml.values.scale import Scale

POWERS = (0, 3, 6)
MOST_ROWS = 80
FIRST_FEW = 4
HALF_A_CENT = 0.006
ROUNDING_OF_SHARES = 0.005

Sizes = dict[int, list[tuple[int, float]]]
"""For each column, the row and the size of its figures. Or for each row, the column."""


def fit_earnings_per_share(figures: Figures) -> None:
    """The same three rows must fit in two columns, or the same three columns in two rows."""
    shares = figures.of("shares")
    named = [group for group in shares if "shares" in (group.look.row.hint, group.heading.hint)]
    is_stated = any(group.stated and group.stated.scale.share_power for group in named)
    if not named or is_stated or len(figures.table.rows) > MOST_ROWS:
        return
    fits = Counter([*_fits(figures, named, by_row=False), *_fits(figures, named, by_row=True)])
    powers = {power for (power, *_), lines in fits.items() if lines > 1}
    if len(powers) == 1 and named[0].power not in powers:
        before, power = named[0].stated, powers.pop()
        for group in shares:
            if group.stated == before:
                group.power, group.stated = (
                    power,
                    Stated(Scale(power), ScaleSource.EARNINGS_PER_SHARE),
                )


def _fits(
    figures: Figures, shares: Sequence[FigureGroup], by_row: bool
) -> Iterator[tuple[int, ...]]:
    """Each power that fits, with the places of the count, the rate and the earnings."""
    counts = _sizes(shares, by_row, scaled=False)
    rates = _sizes(figures.of("per-unit"), by_row)
    amounts = _sizes([group for group in figures.of("amount") if group.stated], by_row)
    for line in counts.keys() & rates.keys() & amounts.keys():
        for (x, count), (y, rate) in product(counts[line][:FIRST_FEW], rates[line][:FIRST_FEW]):
            for power, (z, amount) in product(POWERS, amounts[line]):
                off = abs(amount / (count * 10**power) - rate) if count else rate
                if off < HALF_A_CENT + rate * ROUNDING_OF_SHARES < rate / 5:
                    yield power, by_row, x, y, z


def _sizes(groups: Sequence[FigureGroup], by_row: bool, scaled: bool = True) -> Sizes:
    sizes: Sizes = {}
    for group in groups:
        for entry in group.entries:
            line, place = (entry.row, group.column) if by_row else (group.column, entry.row)
            sizes.setdefault(line, []).append((place, entry.size * 10 ** (group.power * scaled)))
    return sizes
