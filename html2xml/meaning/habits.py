"""How a document prints its money, as most of its tables show it."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from html2xml.meaning.groups import Figures

FEWEST_TABLES = 3


class DocumentHabits(NamedTuple):
    currency: str | None = None
    prints_signs: bool = False
    """A column of money shows a currency sign."""
    rounds: bool = False
    """Amounts have no cents."""


def habits_of(tables: Sequence[Figures]) -> DocumentHabits:
    signed = [figures for figures in tables if figures.signed]
    if len(signed) < FEWEST_TABLES:
        return DocumentHabits()
    currencies = Counter(figures.currency for figures in signed)
    firsts = (next(iter(figures.signed.values()))[0] for figures in signed)
    return DocumentHabits(
        max(currencies, key=currencies.__getitem__),
        prints_signs=2 * len(signed) > sum(bool(figures.groups) for figures in tables),
        rounds=3 * sum(first.places < 2 for first in firsts) > 2 * len(signed),
    )
