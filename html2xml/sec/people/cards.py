"""Which name heads the card that an age stands on."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import takewhile

from html2xml.model.patterns import regex
from html2xml.sec.people.ages import ages_in
from html2xml.sec.people.pieces import LONGEST_LINE, TextPiece
from html2xml.sec.person_names import NameReader, PartedName, PersonName, opens_with_a_title

MOST_PIECES = 50
MOST_PIECES_APART = 14
"""Between a name and an age that stand in different tables, or with the name below."""
PIECES_FROM_A_DOUBTFUL_NAME = 6

_NAMED_CHAIR = regex(r" (?:\w+ )?(?:Professor|Chair in|Fellow|Dean)\b")
_AFTER_A_HEADING = regex(
    r"$| ?[-,.:;|•·(–—]| (?:(?i:age|independent)|has|is|was|joined|became|serve[sd]|brings)\b"
)

# The order in which names are tried, by how they look and where they stand.
_TIERS = (
    ("sure", "beside"),
    ("sure", "above"),
    ("set apart", "beside"),
    ("set apart", "above"),
    ("sure", "below"),
    ("plain", "beside"),
    ("plain", "above"),
    ("set apart", "below"),
)


class Cards:
    """It goes down the document once, and no name is given to two ages."""

    def __init__(self, pieces: Sequence[TextPiece], names: NameReader) -> None:
        self.pieces = pieces
        self.names = names
        self.floor = -1
        """The piece that holds the last age."""
        self._last: tuple[PersonName, int] | None = None
        self._claimed: set[int] = set()
        self._headings: dict[int, PartedName | None] = {}
        self._names_come_first = False

    def claim(self, name: PersonName, age: int, pieces: range, age_at: int) -> None:
        self._claimed.update(pieces)
        self._last, self.floor = (name, age), age_at

    def free_heading(self, at: int) -> PartedName | None:
        return None if at in self._claimed else self.heading(at)

    def heading(self, at: int) -> PartedName | None:
        """The name that a piece is, or that it opens with as a heading or a biography does."""
        if at not in self._headings:
            column = _column(self.pieces[at])
            lines = takewhile(lambda piece: _column(piece) == column, self.pieces[at : at + 3])
            parted = self.names.heading([piece.text for piece in lines])
            self._headings[at] = parted if parted and self._is_heading(parted) else None
        return self._headings[at]

    def is_sure(self, name: PersonName) -> bool:
        """Every director also heads a row of amounts, in the table of shares that they own."""
        return self.names.is_sure(name) or (name.initial, name.surname) in self._holders

    @cached_property
    def _holders(self) -> set[tuple[str, str]]:
        labels = {piece.text[:LONGEST_LINE] for piece in self.pieces if piece.has_amounts}
        found = (self.names.leading(label) for label in labels if label[0].isalpha())
        return {(parted.name.initial, parted.name.surname) for parted in found if parted}

    def has_known_name_above(self, index: int) -> bool:
        headings = map(self.free_heading, range(max(self.floor + 1, index - 4), index))
        return any(parted and self.names.is_known(parted.name) for parted in headings)

    def name_for(self, index: int, age: int) -> tuple[int, PartedName] | None:
        """The best of the names between the last age and the next, and where it stands."""
        if index - self.floor > MOST_PIECES:
            self._names_come_first = False
        ranked = [
            (rank, at, parted)
            for at in self._near(index)
            if (parted := self.free_heading(at))
            and not self._had_another_age(parted.name, age)
            and (rank := self._rank(parted, at, index))
        ]
        if not ranked:
            return None
        _, at, parted = min(ranked)
        self._names_come_first |= at < index
        return at, parted

    def _had_another_age(self, name: PersonName, age: int) -> bool:
        """The last person's biography may open with their name again."""
        return self._last is not None and self._last[0].key == name.key and self._last[1] != age

    def _is_heading(self, parted: PartedName) -> bool:
        if self.names.is_known(parted.name):
            return True
        is_set_off = _AFTER_A_HEADING.match(parted.rest) or opens_with_a_title(parted.rest)
        is_name = is_set_off or self.names.is_sure(parted.name)
        return bool(is_name) and not _NAMED_CHAIR.match(parted.rest)

    def _near(self, index: int) -> Iterator[int]:
        yield from range(index - 1, max(index - MOST_PIECES, self.floor), -1)
        below = range(index + 1, min(index + MOST_PIECES, len(self.pieces)))
        yield from takewhile(lambda at: self._is_on_the_card(at, index), below)

    def _is_on_the_card(self, at: int, index: int) -> bool:
        """Below an age, its card ends at the next age, or at running text outside its row."""
        piece, aged = self.pieces[at], self.pieces[index]
        is_past = len(self.pieces[at - 1].text) > LONGEST_LINE or at - index > MOST_PIECES_APART
        return not (has_age(piece) or (is_past and piece.found != aged.found))

    def _rank(self, parted: PartedName, at: int, index: int) -> tuple[int, ...] | None:
        piece = self.pieces[at]
        side = self._side(at, index)
        opens_cell = bool(piece.cell) and (not at or self.pieces[at - 1].cell is not piece.cell)
        is_sure = self.is_sure(parted.name)
        look = "sure" if is_sure else "set apart" if piece.bold or opens_cell else "plain"
        distance = abs(at - index)
        is_near = is_sure or distance <= PIECES_FROM_A_DOUBTFUL_NAME
        if (look, side) not in _TIERS or not (is_near or (look, side) == _TIERS[2]):
            return None
        return (
            _TIERS.index((look, side)),
            2 * len(parted.rest) > LONGEST_LINE,
            not self.names.is_known(parted.name),
            at > index,
            not piece.bold,
            not opens_cell,
            distance,
        )

    def _side(self, at: int, index: int) -> str:
        """Empty where the name belongs to something else: a row of amounts, or the next card."""
        piece, aged = self.pieces[at], self.pieces[index]
        if piece.cell and piece.found == aged.found:
            return "beside"
        if at < index:
            is_far = bool(piece.cell or aged.cell) and index - at > MOST_PIECES_APART
            is_apart = piece.found.table != aged.found.table
            return (
                "" if is_apart and (is_far or piece.has_amounts or aged.among_amounts) else "above"
            )
        # Otherwise one card with no readable name would shift every later name by one.
        row = takewhile(lambda x: x.found == piece.found, self.pieces[at : at + MOST_PIECES])
        is_taken = self._names_come_first or piece.has_amounts or any(map(has_age, row))
        return "" if is_taken else "below"


def has_age(piece: TextPiece) -> bool:
    return any(ages_in(piece.text[:LONGEST_LINE]))


def _column(piece: TextPiece) -> tuple[int | None, int | None]:
    return piece.found.table, piece.cell.column if piece.cell else None
