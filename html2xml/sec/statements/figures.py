"""Comparing what two filings print for the same period."""

from collections.abc import Iterable, Mapping
from datetime import date
from decimal import Decimal

from html2xml.model.sums import rounding
from html2xml.model.table import Period
from html2xml.sec.statements.records import PrintedFigure

MOST_DAYS_APART = 7
"""A year of 52 weeks is a few days off where a filing prints only its end, or only "2023"."""
TELLING_DIGITS = 3

Pair = tuple[Decimal, Decimal]


def same_period(one: Period, other: Period) -> bool:
    return all(
        abs((date.fromisoformat(a) - date.fromisoformat(b)).days) <= MOST_DAYS_APART
        if a and b
        else a == b
        for a, b in zip(one, other, strict=True)
    )


def agree(one: Decimal | None, other: Decimal | None) -> bool:
    """The finer rounds to the coarser, as when thousands became millions. A dash is nought."""
    if not one or not other:
        return not one and not other
    return abs(one - other) <= max(rounding(one), rounding(other))


def shared(
    one: Mapping[Period, PrintedFigure], other: Mapping[Period, PrintedFigure]
) -> list[Pair]:
    """The two amounts of each period that both have, unless both are nought."""
    nought = Decimal(0)
    pairs = ((one[p].amount or nought, other[p].amount or nought) for p in one if p in other)
    return [pair for pair in pairs if any(pair)]


def digits(amounts: Iterable[Decimal]) -> int:
    """How unlikely it is that they agree by chance. Trailing zeros say little."""
    return sum(len(amount.normalize().as_tuple().digits) for amount in amounts)


def differ_in_scale(pair: Pair) -> bool:
    """The same several digits, a thousand or a million times as large."""
    small, large = sorted(map(abs, pair))
    return digits([small]) >= TELLING_DIGITS and large in (small.scaleb(3), small.scaleb(6))


def are_close(pair: Pair, share: Decimal) -> bool:
    """In size, whatever their signs."""
    one, other = map(abs, pair)
    return abs(one - other) <= share * max(one, other)
