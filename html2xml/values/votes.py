"""Settles a choice that one cell cannot: the decimal mark, or the order of day and month."""

from collections import Counter
from collections.abc import Callable, Iterable
from typing import Generic, NamedTuple, TypeVar

Choice = TypeVar("Choice", bound=str)

THIN = 4
"""A column's own evidence is thin where it has this many open cells for each telling one."""


class Ballot(NamedTuple, Generic[Choice]):
    """What one column shows."""

    votes: Counter[Choice]
    """For each choice, how many texts can be read in that way alone."""
    open_texts: list[str]
    """The texts whose value depends on the choice."""
    hint: Choice | None = None
    """What is usual for such texts, such as a decimal point after `$`."""


class Verdict(NamedTuple, Generic[Choice]):
    """The choice for one column."""

    choice: Choice
    is_sure: bool


def total(ballots: Iterable[Ballot[Choice]]) -> Counter[Choice]:
    """The votes of all columns."""
    votes: Counter[Choice] = Counter()
    for ballot in ballots:
        votes.update(ballot.votes)
    return votes


def settle(
    column: Ballot[Choice],
    table: Counter[Choice],
    page: Callable[[], Choice | None],
    default: Choice,
    strays: int = 0,
) -> Verdict[Choice]:
    """The column's own cells decide, then the table's, the page's language, a hint, the default.

    `table` counts the votes of all columns. A verdict that any of these disputes is not sure.
    `page` is called only where it matters, since it may have to load locale data. Up to `strays`
    cells of other columns may be no evidence at all, as `5,6` may be two footnote numbers.
    """
    if not (column.votes or column.open_texts):
        return Verdict(default, True)
    if not column.open_texts and column.votes.keys() == {default}:
        return Verdict(default, True)
    elsewhere = table - column.votes
    own, others = _leader(column.votes, default), _leader(elsewhere, default)
    if own and not column.open_texts:
        return Verdict(own, own == default or others in (None, own))
    if own and column.votes[own] * THIN > len(column.open_texts):
        is_disputed = own != default and (others or column.hint or page() or own) != own
        return Verdict(own, len(column.votes) == 1 and not is_disputed)
    if others and others != default and elsewhere[others] <= strays < len(column.open_texts):
        choice = page() or column.hint or default
        return Verdict(choice, choice == others)
    if others:
        is_disputed = others != default and (column.hint or page() or others) != others
        return Verdict(others, own in (None, others) and len(elsewhere) == 1 and not is_disputed)
    usual = page() or column.hint
    choice = usual or default
    return Verdict(choice, bool(usual or own) and {own, column.hint} <= {None, choice})


def _leader(votes: Counter[Choice], default: Choice) -> Choice | None:
    return max(votes, key=lambda choice: (votes[choice], choice == default), default=None)
