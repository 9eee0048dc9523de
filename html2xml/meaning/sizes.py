"""Checks that a size is plausible beside the document's others: 2,442,676,580 shares are not in
millions."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence

from html2xml.languages.wording import says
from html2xml.meaning.groups import FigureGroup, Figures
from html2xml.meaning.runs import is_currency
from html2xml.meaning.sources import ScaleSource, Stated
from html2xml.values.scale import Scale

MOST_SHARES = 2e11
SMALLEST_WHOLE_COUNT = 1000
FEWEST_WITH_ZEROS = 3
MOST_MONEY = {"USD": 2e14, "EUR": 2e14, "GBP": 2e14}
TIMES_THE_SHARES_IN_ISSUE = 20
TIMES_FOR_AWARDS = 2
TIMES_THE_LARGEST_TO_DOUBT = 10
TIMES_THE_LARGEST_TO_REFUSE = 100


def size_of(groups: Iterable[FigureGroup]) -> float:
    return max((group.largest * 10**group.power for group in groups), default=0.0)


def largest_amount(tables: Sequence[Figures]) -> float:
    """Of those whose scale is stated at their own table."""
    amounts = (group for figures in tables for group in figures.of("amount"))
    return size_of(group for group in amounts if group.power and not _is_from_afar(group))


def _is_from_afar(group: FigureGroup) -> bool:
    source = group.stated.source if group.stated else None
    return source is not None and (source.is_standing or source.is_borrowed)


def check_sizes(tables: Sequence[Figures]) -> None:
    for figures in tables:
        _keep_below(figures, MOST_SHARES)
    in_issue = size_of(group for figures in tables for group in _shares_behind_earnings(figures))
    largest = largest_amount(tables)
    with_zeros = _statements_over_zeros(tables)
    for figures in tables:
        if in_issue:
            times = TIMES_FOR_AWARDS if _lists_awards(figures) else TIMES_THE_SHARES_IN_ISSUE
            _keep_below(figures, in_issue * times, unless_named=True)
        amounts = figures.of("amount")
        if is_an_index(amounts) and all(map(_is_from_afar, amounts)):
            _make_whole(amounts)
        _check_amounts(figures, largest, with_zeros)


def _lists_awards(figures: Figures) -> bool:
    """Counts with their prices in another column. They are a small part of all the shares."""
    counted = {group.column for group in figures.of("shares")}
    return any(group.column not in counted for group in figures.of("per-unit"))


def is_an_index(amounts: Sequence[FigureGroup]) -> bool:
    """It follows what became of $100."""
    first = [
        e.size for group in amounts if group.column == amounts[0].column for e in group.entries
    ]
    return len(first) > 1 and set(first) == {100}


def _keep_below(figures: Figures, most: float, unless_named: bool = False) -> None:
    """The counts of shares under one statement stand or fall together."""
    scaled = [group for group in figures.of("shares") if group.power and group.stated]
    for stated in {group.stated for group in scaled if group.stated}:
        groups = [group for group in scaled if group.stated == stated]
        is_named = stated.scale.share_power is not None and not stated.source.is_standing
        is_whole = all(group.look.places == 0 for group in groups)
        is_long = max(group.largest for group in groups) >= SMALLEST_WHOLE_COUNT
        if is_whole and is_long and size_of(groups) > most and not (is_named and unless_named):
            _make_whole(groups)


def _check_amounts(figures: Figures, largest: float, with_zeros: Collection[Stated | None]) -> None:
    by_column: dict[int, list[FigureGroup]] = {}
    for group in figures.of("amount"):
        if group.power and group.stated and group.stated.source is not ScaleSource.OWN_TEXT:
            by_column.setdefault(group.column, []).append(group)
    for groups in by_column.values():
        size = size_of(groups)
        is_far = all(map(_is_from_afar, groups))
        times = size / largest if largest and is_far else 0
        is_too_large = size > MOST_MONEY.get(groups[0].unit or figures.currency or "", size)
        # Round figures alone prove nothing: so are lines of credit, in thousands.
        may_be_whole = is_far and (times > 1 or groups[0].stated in with_zeros)
        is_written_out = may_be_whole and _prints_its_zeros(groups)
        if times > TIMES_THE_LARGEST_TO_REFUSE or (is_far and is_too_large) or is_written_out:
            _make_whole(groups)
        elif is_too_large or times > TIMES_THE_LARGEST_TO_DOUBT:
            for group in groups:
                group.doubts = ("scale",)


def _statements_over_zeros(tables: Sequence[Figures]) -> set[Stated | None]:
    """Those from afar that speak of rounding, and under which most amounts end in the zeros that
    the scale would add."""
    balance = Counter[Stated | None]()
    for group in (g for figures in tables for g in figures.of("amount") if _is_from_afar(g)):
        if group.stated and says("rounding", group.stated.scale.text):
            ends = [entry.figure.endswith("0" * group.power) for entry in group.entries]
            balance[group.stated] += ends.count(True) - ends.count(False)
    return set(+balance)


def _prints_its_zeros(groups: Sequence[FigureGroup]) -> bool:
    """Amounts that are "rounded to the nearest thousand" may yet be printed as `$412,000`."""
    figures = [entry.figure for group in groups for entry in group.entries if entry.size]
    zeros = "0" * groups[0].power
    return len(figures) >= FEWEST_WITH_ZEROS and all(figure.endswith(zeros) for figure in figures)


def _shares_behind_earnings(figures: Figures) -> list[FigureGroup]:
    """The counts that share a column with money and with amounts per share."""
    columns = {group.column for group in figures.of("per-unit")}
    columns &= {group.column for group in figures.of("amount") if is_currency(group.unit)}
    return [g for g in figures.of("shares") if g.column in columns and g.look.row.hint == "shares"]


def _make_whole(groups: Iterable[FigureGroup]) -> None:
    for group in groups:
        group.power, group.stated = 0, Stated(Scale(0), ScaleSource.TOO_LARGE)
