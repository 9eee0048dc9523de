"""Which line of the later filings each line of an earlier statement is.

The rules are tried from the strongest down, and a line is taken once. One that no rule pairs was
split, merged or dropped, and stays its own.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property

from html2xml.model.table import Period
from html2xml.sec.statements.earnings import is_per_share
from html2xml.sec.statements.fields import dividing_fields
from html2xml.sec.statements.figures import TELLING_DIGITS, Pair, agree, are_close, digits, shared
from html2xml.sec.statements.records import PrintedFigure, PrintedLine
from html2xml.sec.statements.wording import key_words

CERTAIN_DIGITS = 6
ALIKE = 0.5
MUCH_ALIKE = 0.66
SMALL_RESTATEMENT = Decimal("0.05")
LARGE_RESTATEMENT = Decimal("0.25")


@dataclass(frozen=True)
class Placed:
    """A printed line, and where it stands in its statement."""

    line: PrintedLine
    height: float
    """From 0 at the top to 1 at the foot."""
    is_below: Mapping[str, bool]
    """For each dividing field of the statement."""

    @cached_property
    def words(self) -> frozenset[str]:
        return key_words(self.line.row_path[-1]) if self.line.row_path else frozenset()

    @cached_property
    def section_words(self) -> frozenset[str]:
        return frozenset().union(*map(key_words, self.line.row_path[:-1]))

    @cached_property
    def is_per_share(self) -> bool:
        return is_per_share(self.line)


def placed(lines: Sequence[PrintedLine]) -> list[Placed]:
    dividing = dividing_fields()
    marks = {x.field: at for at, x in enumerate(lines) if x.field and x.field in dividing}
    return [
        Placed(line, index / len(lines), {field: index > at for field, at in marks.items()})
        for index, line in enumerate(lines)
    ]


@dataclass(frozen=True)
class Later:
    """A line as the later filings have it."""

    printed: Sequence[Placed]
    """The latest first."""
    figures: Mapping[Period, PrintedFigure]
    """Each from the earliest filing that has it, which is the least restated."""


class Pairing:
    """The evidence that an earlier line is a later one."""

    def __init__(self, earlier: Placed, later: Later) -> None:
        self.earlier = earlier
        self.later = max(reversed(later.printed), key=lambda x: _likeness(earlier.words, x.words))
        self.likeness = _likeness(earlier.words, self.later.words)
        self.pairs: list[Pair] = shared(earlier.line.figures, later.figures)
        self.agreeing = [a for a, b in self.pairs if agree(abs(a), abs(b))]
        field = earlier.line.field
        self.is_one_field = bool(field) and any(x.line.field == field for x in later.printed)

    @property
    def all_agree(self) -> bool:
        return 0 < len(self.agreeing) == len(self.pairs)

    @cached_property
    def is_in_place(self) -> bool:
        """Both are among the current assets, say, or the investing activities."""
        one, other = self.earlier, self.later
        sides = (other.is_below.get(field, side) == side for field, side in one.is_below.items())
        return one.is_per_share == other.is_per_share and all(sides)

    @property
    def preference(self) -> tuple[float, ...]:
        """Among the pairings that one rule allows."""
        one, other = self.earlier, self.later
        sections = _likeness(one.section_words, other.section_words)
        distance = abs(one.height - other.height)
        return self.is_one_field, self.is_in_place, self.likeness, sections, -distance

    @property
    def sign(self) -> int:
        """-1 where the later filings print the same amounts with the other sign."""
        close = [pair for pair in self.pairs if are_close(pair, LARGE_RESTATEMENT)]
        is_turned = close and all(a * b <= 0 for a, b in self.pairs)
        return -1 if is_turned else 1


def same_figures(pairing: Pairing) -> bool:
    """The fewer the digits, the more the label and the place must bear them out."""
    if not pairing.all_agree:
        return False
    support = pairing.is_in_place + (pairing.likeness >= ALIKE or pairing.is_one_field)
    return digits(pairing.agreeing) >= (CERTAIN_DIGITS, TELLING_DIGITS, 1)[support]


def same_field(pairing: Pairing) -> bool:
    return pairing.is_one_field


def same_label(pairing: Pairing) -> bool:
    """Its figures may have been restated."""
    return pairing.likeness == 1 and pairing.is_in_place


def some_figures(pairing: Pairing) -> bool:
    """Renamed, with some of its periods restated or with figures of few digits."""
    is_telling = digits(pairing.agreeing) >= TELLING_DIGITS
    has_support = pairing.likeness > 0 and (is_telling or pairing.all_agree)
    is_next_best = pairing.all_agree and digits(pairing.agreeing) > 1
    return pairing.is_in_place and (has_support or is_next_best)


def like_label(pairing: Pairing) -> bool:
    """Reworded, where no figure says that it was split or merged."""
    one, other = pairing.earlier.words, pairing.later.words
    if pairing.pairs:
        is_close = all(are_close(pair, SMALL_RESTATEMENT) for pair in pairing.pairs)
        return pairing.is_in_place and is_close and pairing.likeness >= ALIKE
    # With no figures a word may come or go, but "short-term" does not become "long-term".
    return pairing.is_in_place and pairing.likeness >= MUCH_ALIKE and (one < other or other < one)


RULES: Sequence[Callable[[Pairing], bool]] = (
    same_figures,
    same_field,
    same_label,
    some_figures,
    like_label,
)


def same_gap(pairing: Pairing) -> bool:
    """Renamed and restated at once. Tried last, for the one line left between two pairs."""
    leeway = LARGE_RESTATEMENT if pairing.likeness else SMALL_RESTATEMENT
    is_close = all(are_close(pair, leeway) for pair in pairing.pairs)
    return is_close if pairing.pairs else pairing.likeness >= ALIKE


def match(earlier: Sequence[Placed], later: Sequence[Later]) -> dict[int, tuple[int, int]]:
    """For each earlier line that has one, the index of its later line and the sign between them."""
    matches: dict[int, int] = {}
    for *_, one, other in sorted(_allowed(earlier, later)):
        if one not in matches and other not in matches.values():
            matches[one] = other
    for one in range(len(earlier)):
        other = matches.get(one - 1, -2) + 1
        is_gap = other > 0 and one not in matches and matches.get(one + 1) == other + 1
        if (
            is_gap
            and other not in matches.values()
            and same_gap(Pairing(earlier[one], later[other]))
        ):
            matches[one] = other
    return {one: (at, Pairing(earlier[one], later[at]).sign) for one, at in matches.items()}


def _allowed(
    earlier: Sequence[Placed], later: Sequence[Later]
) -> Iterator[tuple[int, list[float], int, int]]:
    for one, line in enumerate(earlier):
        for other, history in enumerate(later):
            pairing = Pairing(line, history)
            if not (pairing.likeness or pairing.agreeing or pairing.is_one_field):
                continue
            rank = next((n for n, rule in enumerate(RULES) if rule(pairing)), None)
            if rank is not None:
                yield rank, [-each for each in pairing.preference], one, other


def _likeness(one: frozenset[str], other: frozenset[str]) -> float:
    """The share of their words that both have."""
    return 1.0 if one == other else len(one & other) / len(one | other)
