"""In a roll-forward, the rows between two dated balances go under the closing one.

Balance at December 31, 2023    90
Net income                      15    under "Balance at December 31, 2024"
Balance at December 31, 2024   105
"""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from html2xml.languages.wording import alternatives, remembered, says
from html2xml.languages.years import YEAR, names_a_year
from html2xml.model.evidence import Tier
from html2xml.structure.hierarchy.body_lines import BodyLine
from html2xml.structure.hierarchy.ledger import Ledger
from html2xml.structure.hierarchy.placement import Parents, Placement, Placements, nesting

OPENS_WITHIN = 80
"""Lines. A table with no date that far down is no roll-forward."""

MOVEMENT = nesting("movement", Tier.CONTENT, "it leads from one dated balance to the next")


@remembered
def _dated_label() -> re.Pattern[str]:
    day, aside = alternatives("day_before_a_year"), alternatives("after_a_balance_date")
    return re.compile(rf"(?P<lead>.{{0,70}}?)[ ,–—-]*(?P<day>{day})?{YEAR}{aside}?")


def movements(ledger: Ledger, parents: Sequence[Parents]) -> Placements:
    lines, nested = ledger.lines, list(parents)
    if not names_a_year(" ".join([line.text for line in lines[:OPENS_WITHIN]])):
        return {}
    balances = [index for index, line in enumerate(lines) if _is_dated_balance(line)]
    for opening, closing in pairwise(balances) if len(balances) > 1 else _carried_forward(ledger):
        base = nested[opening]
        is_apart = parents[closing][: len(parents[opening])] != parents[opening]
        is_a_day = all(x.is_inherited for line in lines[opening + 1 : closing] for x in line.labels)
        if is_apart or (is_a_day and closing > opening + 1):
            continue
        if any(_starts_a_block(lines, index) for index in range(opening, closing)):
            continue
        nested[closing] = base
        for index in range(opening + 1, closing):
            own = [p for p in parents[index][len(base) :] if p is not lines[opening].labels[0]]
            nested[index] = (*base, lines[closing].labels[0], *own)
    return {i: Placement(path, MOVEMENT) for i, path in enumerate(nested) if path != parents[i]}


def _carried_forward(ledger: Ledger) -> Iterator[tuple[int, int]]:
    """Dated rows of any wording are balances, where one and the rows after it sum to the next."""
    dated = [index for index, line in enumerate(ledger.lines) if _dated(line)]
    for opening, closing in pairwise(dated):
        parts = range(opening, closing)
        if 1 < len(parts) < OPENS_WITHIN and ledger.is_sum(closing, parts):
            yield opening, closing


def _starts_a_block(lines: Sequence[BodyLine], index: int) -> bool:
    """A heading straight above a balance starts another roll-forward."""
    return lines[index].is_section and _is_dated_balance(lines[index + 1])


def _dated(line: BodyLine) -> re.Match[str] | None:
    if line.is_section or len(line.labels) != 1 or not names_a_year(line.text):
        return None
    dated = _dated_label().fullmatch(line.labels[0].text)
    has_more = dated and (dated["lead"] or any(map(str.isdigit, dated["day"] or "")))
    return dated if has_more else None


def _is_dated_balance(line: BodyLine) -> bool:
    dated = _dated(line)
    if dated is None:
        return not line.is_section and says("year_first_balance", line.text)
    return says("balance", dated["lead"])
