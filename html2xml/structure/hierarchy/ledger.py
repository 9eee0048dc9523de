"""Finds the lines that a line is the sum of."""

from collections.abc import Container, Iterable, Iterator, Sequence
from decimal import Decimal
from functools import cached_property
from itertools import takewhile
from typing import NamedTuple

from html2xml.languages.wording import says
from html2xml.model.sums import adds_up, amount_of, rounding
from html2xml.model.table import Addend, Value
from html2xml.structure.features import SMALLEST_INDENT
from html2xml.structure.hierarchy.body_lines import BodyLine

Addends = tuple[Addend, ...]
Amounts = dict[int, Decimal]
"""By column."""

FURTHEST_ADDEND = 60
MOST_SIGNED_TERMS = 5
"""Up to this many, every choice of signs is tried."""
DIGITS_LOST_TO_A_MISFIT = 3
DIGITS_LOST_TO_ROUNDING = 2
_ZERO = Decimal(0)


class Leeway(NamedTuple):
    """How freely a line may be taken for a sum."""

    digits: int = 1
    """How many must bear it out."""
    fewest: int = 2
    any_signs: bool = False
    """Lines may be subtracted, though their labels do not say so."""


class Ledger:
    """The lines of a table with their numbers.

    Small figures match by chance, so a sum is weighed by the digits that bear it out, and one
    with more choices of sign needs more of them.
    """

    def __init__(
        self,
        lines: Sequence[BodyLine],
        columns: Sequence[Sequence[Value | None]],
        is_accounts: bool,
        prints_money: bool,
    ) -> None:
        self.is_accounts = is_accounts
        """It prints money or states a scale."""
        self.prints_money = prints_money
        self.lines = lines
        self.columns = columns
        self.addends: dict[int, Addends] = {}
        """Of each line that was found to be a sum."""
        self._amounts: dict[int, Amounts] = {}
        self._subtractions: set[int] = set()
        self._starts: dict[int, int] = {}
        self._wholes: dict[int, int] = {}
        """For the last part of a line that is broken down below, that line."""

    @cached_property
    def _columns_of_amounts(self) -> list[tuple[int, Sequence[Value | None]]]:
        """A column of rates may print its `%` on the first figure only."""
        found = []
        for x, column in enumerate(self.columns):
            units = [v.unit for v in column[:FURTHEST_ADDEND] if v and v.type == "number"]
            if units and (units[0] != "%" or set(units) - {"%", None}):
                found.append((x, column))
        return found

    def amounts(self, index: int) -> Amounts:
        if index not in self._amounts:
            found = [(x, amount_of(column[index])) for x, column in self._columns_of_amounts]
            self._amounts[index] = {x: amount for x, amount in found if amount is not None}
            if says("subtraction", self.lines[index].text):
                self._subtractions.add(index)
        return self._amounts[index]

    def has_figures(self, index: int) -> bool:
        return any(self.amounts(index).values())

    def first_addend(self, index: int) -> int | None:
        """Where the run of lines above starts that this one was found to sum."""
        return self._starts.get(index)

    def is_sum(self, index: int, parts: Sequence[int]) -> bool:
        return self._weight(index, tuple(map(Addend, parts)))[0] > 0

    def sums_its_parts(self, index: int) -> bool:
        """Whether the line is the sum of those indented below it."""
        lines = self.lines
        near = range(index + 1, min(index + FURTHEST_ADDEND, len(lines)))
        edge = lines[index].style.indent + SMALLEST_INDENT
        end = next((i for i in near if lines[i].style.indent <= edge), near.stop)
        inner = range(near.start, end)
        parts = [i for i in inner if lines[i].style.indent <= lines[index + 1].style.indent]
        if len(parts) < 2 or not self.is_sum(index, parts):
            return False
        self.addends[index] = tuple(map(Addend, parts))
        self._wholes.setdefault(end - 1, index)
        return True

    def sums_lines_below(self, index: int) -> bool:
        """A total may lead its rows."""
        below = range(index + 1, len(self.lines))[:FURTHEST_ADDEND]
        return self._search(index, below, Leeway())

    def sums_lines_above(self, index: int, leeway: Leeway) -> bool:
        """Ask from the top down: a subtotal stands for the lines that it was found to sum."""
        if not self._search(index, self._upwards(index), leeway):
            return False
        first = self.addends[index][0].row
        self._starts[index] = self._starts.get(first, first)
        return True

    def _upwards(self, index: int) -> Iterator[int]:
        above = index - 1
        while above >= max(index - FURTHEST_ADDEND, 0):
            above = self._wholes.get(above, above)
            yield above
            above = self._starts.get(above, above) - 1

    def _search(self, index: int, others: Iterable[int], leeway: Leeway) -> bool:
        """Keep the shortest run that holds in every column, else the one best borne out."""
        best = 0
        for addends, choices in self._candidates(index, others, leeway):
            weight, is_flawless = self._weight(index, addends)
            weight -= choices
            is_better = weight >= leeway.digits and (is_flawless or weight > best)
            if not is_better or (choices and self._is_last_part(index, addends)):
                continue
            if leeway.fewest > 1 and self._only_recurs(index, addends):
                continue
            self.addends[index], best = addends, weight
            if is_flawless:
                break
        return best > 0

    def _candidates(
        self, index: int, others: Iterable[int], leeway: Leeway
    ) -> Iterator[tuple[Addends, int]]:
        """The runs that come close, each with the further digits that its signs must show.

        Two columns pick them, in case one has a misprint.
        """
        total = self.amounts(index)
        if not any(total.values()):
            return
        key, spare = (sorted(total, key=lambda column: -abs(total[column])) * 2)[:2]
        step = max(rounding(total[key]), rounding(total[spare]))
        # What is left of the total, in each of the two columns.
        left, spare_left, slack = total[key], total[spare], step
        less, spare_less = _ZERO, _ZERO
        signed = [left] if leeway.any_signs else []
        run: list[int] = []
        for other in filter(self.has_figures, others):
            amounts = self.amounts(other)
            if not run and leeway.fewest > 1 and amounts == total:
                return
            run.append(other)
            term, spare_term = amounts.get(key, _ZERO), amounts.get(spare, _ZERO)
            left, spare_left, slack = left - term, spare_left - spare_term, slack + step
            if other in self._subtractions:
                less, spare_less = less + 2 * term, spare_less + 2 * spare_term
            if signed and len(run) <= MOST_SIGNED_TERMS:
                # Bit n of an item's index says that the run's line n is subtracted.
                signed = [rest - term for rest in signed] + [rest + term for rest in signed]
            else:
                signed = []
            if len(run) < leeway.fewest:
                continue
            if abs(left) <= slack or abs(spare_left) <= slack:
                yield _signed(run, ()), 0
            if less and (abs(left + less) <= slack or abs(spare_left + spare_less) <= slack):
                yield _signed(run, self._subtractions), 0
            for bits in [bits for bits, rest in enumerate(signed) if abs(rest) <= slack]:
                subtracted = [line for n, line in enumerate(run) if bits >> n & 1]
                if subtracted and min(run) not in subtracted:
                    yield _signed(run, subtracted), len(run) - 1

    def _is_last_part(self, index: int, addends: Addends) -> bool:
        """The last part of a whole is that whole less the others. The next line then sums them."""
        later = next(filter(self.has_figures, range(index + 1, len(self.lines))[:3]), None)
        others = [row for row, _ in takewhile(lambda addend: addend.sign < 0, reversed(addends))]
        runs = ([index, *others[: count + 1]] for count in range(len(others)))
        return later is not None and any(self.is_sum(later, run) for run in runs)

    def _only_recurs(self, index: int, addends: Addends) -> bool:
        """Prices and terms recur in a list. A sum adds up two figures, or else takes in all."""
        totals, rows = self.amounts(index), [self.amounts(row) for row, _ in addends]
        is_whole = True
        for column in set().union(totals, *rows):
            terms = [row[column] for row in rows if row.get(column)]
            if len(terms) > 1 and column in totals and totals[column] not in terms:
                return False
            is_whole = is_whole and abs(totals.get(column, _ZERO)) == abs(sum(terms))
        return not is_whole

    def _weight(self, index: int, addends: Addends) -> tuple[int, bool]:
        """How many digits bear the sum out, less some if a column does not; and whether all do."""
        borne: dict[Decimal, int] = {}
        held = failed = 0
        rows = [(self.amounts(row), sign) for row, sign in addends]
        for column, total in self.amounts(index).items():
            terms = [amounts[column] * sign for amounts, sign in rows if column in amounts]
            is_exact = sum(terms) == total
            # A total is never printed less finely than its parts.
            is_near = not is_exact and min(map(rounding, terms), default=0) >= rounding(total)
            if not (is_exact or (is_near and adds_up(total, terms))):
                failed += 1
            elif total:
                held += 1
                lost = 0 if is_exact else DIGITS_LOST_TO_ROUNDING
                borne[total] = max(len(total.as_tuple().digits) - lost, 0)
        weight = sum(borne.values()) - (DIGITS_LOST_TO_A_MISFIT if failed else 0)
        return weight if held >= failed else 0, not failed


def _signed(lines: Iterable[int], subtracted: Container[int]) -> Addends:
    return tuple(Addend(line, -1 if line in subtracted else 1) for line in sorted(lines))
