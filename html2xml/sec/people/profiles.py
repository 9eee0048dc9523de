"""What a card or a biography says of the person whose name and age it gives."""

import re
from collections.abc import Iterator, Sequence
from itertools import takewhile

from html2xml.model.patterns import regex
from html2xml.sec.people.board import Board
from html2xml.sec.people.cards import has_age
from html2xml.sec.people.mention import Basis, PersonMention
from html2xml.sec.people.pieces import LONGEST_LINE, TextPiece
from html2xml.sec.people.positions import position_in
from html2xml.sec.people.subjects import LONGEST_BIOGRAPHY, AgeSubject, Place, subjects_in
from html2xml.sec.person_names import NameReader, PersonName, folded, opens_with_a_title

MOST_PIECES = 40
MOST_FIELDS_ABOVE = 4
SHORTEST_BIOGRAPHY = 28
LONGEST_LINK = 24

_AGE_AT_THE_END = regex(r"\W{0,3}(?i:aged?\W{0,3})?\d+\D{0,15}$")
_ADDRESSED = regex(r"\b(?:Mrs?|Ms|Dr|Messrs)\.(?: \S+){1,3}")
_GOES_ON_FROM_A_NAME = regex(r"(?:He|She|On|In|Since|Effective|Director since) ")
_SINCE_FIELD = regex(r"(?:\w+ )?director since\b", re.IGNORECASE)


def profiles_in(
    pieces: Sequence[TextPiece], names: NameReader, board: Board
) -> Iterator[PersonMention]:
    """A person's text runs up to the next person's."""
    subjects = subjects_in(pieces, names)
    starts = list(_starts(pieces, subjects))
    for subject, start, end in zip(subjects, starts, [*starts[1:], (len(pieces), 0)], strict=False):
        last = max(subject.named, subject.aged)
        end = max(min(end, _next_person(pieces, subject, names)), last)
        before = _texts(pieces, start, subject.named)[:-1]
        after = _after_the_name(pieces, subject, end)
        since = board.since_on_a_card([*before, *after])
        if not subject.is_doubtful or since or any(map(opens_with_a_title, after[:4])):
            position = position_in(after, board) or position_in(before, board)
            found = pieces[subject.named[0]].found
            yield PersonMention(subject.name, Basis.PROFILE, found, subject.age, position, since)


def biographies_in(
    pieces: Sequence[TextPiece], names: NameReader, board: Board
) -> Iterator[PersonMention]:
    """A paragraph that opens with a name, or stands under one, may date the seat on the board."""
    for piece, below in zip(pieces, [*pieces[1:], None], strict=False):
        text = piece.text[:LONGEST_BIOGRAPHY]
        if piece.bold and below and _GOES_ON_FROM_A_NAME.match(below.text):
            text = f"{text}. {below.text[:LONGEST_BIOGRAPHY]}"
        parted = names.leading(text) if len(text) > SHORTEST_BIOGRAPHY else None
        if parted and (since := board.since([_up_to_another_person(parted.rest, parted.name)])):
            yield PersonMention(parted.name, Basis.ASIDE, piece.found, director_since=since)


def _up_to_another_person(text: str, name: PersonName) -> str:
    others = (m.start() for m in _ADDRESSED.finditer(text) if name.surname not in folded(m[0]))
    return text[: next(others, len(text))]


def _texts(pieces: Sequence[TextPiece], start: Place, end: Place) -> list[str]:
    return [
        piece.text[start[1] if at == start[0] else 0 : end[1] if at == end[0] else None]
        for at, piece in enumerate(pieces[start[0] : end[0] + 1], start[0])
    ]


def _after_the_name(pieces: Sequence[TextPiece], subject: AgeSubject, end: Place) -> list[str]:
    """Without the age that parts the name from the title in "Jane Lee, 54, President"."""
    (named_in, named), (aged_in, aged) = subject.named, subject.aged
    if named_in != aged_in or not 0 < aged - named < LONGEST_LINK:
        return _texts(pieces, subject.named, end)
    between = _AGE_AT_THE_END.sub("", pieces[aged_in].text[named:aged])
    return [between, *_texts(pieces, subject.aged, end)]


def _next_person(pieces: Sequence[TextPiece], subject: AgeSubject, names: NameReader) -> Place:
    """The first piece that opens with the name of someone else."""
    last = max(subject.named, subject.aged)[0]
    limit = min(last + MOST_PIECES, len(pieces))
    for index in range(last + 1, limit):
        other = names.leading(pieces[index].text[:LONGEST_LINE])
        if other and other.name.surname != subject.name.surname and names.is_known(other.name):
            return index, 0
    return limit, 0


def _starts(pieces: Sequence[TextPiece], subjects: Sequence[AgeSubject]) -> Iterator[Place]:
    start, taken = (-1, 0), -1
    for subject in subjects:
        earlier = start[0]
        start = _start_in_a_table(pieces, subject, taken)
        if start[1] == 0:
            start = (_start_of_the_fields(pieces, start[0], earlier, taken), 0)
        taken = max(subject.named, subject.aged)[0]
        yield start


def _start_in_a_table(pieces: Sequence[TextPiece], subject: AgeSubject, taken: int) -> Place:
    """A card starts with its row, or with its cell if the row holds another card too."""
    index = subject.start[0]
    first = pieces[index]
    shares_row = taken >= 0 and pieces[taken].found == first.found
    if first.cell is None or index == taken or (shares_row and pieces[taken].cell is first.cell):
        return subject.start
    while index - 1 > taken and pieces[index - 1].found == first.found:
        if shares_row and pieces[index - 1].cell is not first.cell:
            break
        index -= 1
    return index, 0


def _start_of_the_fields(pieces: Sequence[TextPiece], start: int, earlier: int, taken: int) -> int:
    """ "Director since" just above a card is its own, if the card before has one already."""
    above = range(start - 1, max(start - 1 - MOST_FIELDS_ABOVE, taken), -1)
    lines = takewhile(lambda at: _is_line_of(pieces[at], pieces[start].found.table), above)
    field = next((at for at in lines if _SINCE_FIELD.match(pieces[at].text)), None)
    # An age there that nobody has taken is that of a card whose name could not be read.
    if field is None or any(map(has_age, pieces[max(field - 2, taken + 1) : start])):
        return start
    is_first = earlier < 0 or field - taken > MOST_PIECES
    is_free = is_first or any(_SINCE_FIELD.match(piece.text) for piece in pieces[earlier:field])
    return field if is_free else start


def _is_line_of(piece: TextPiece, table: int | None) -> bool:
    return len(piece.text) <= LONGEST_LINE and piece.found.table == table
