"""People whose age stands in a sentence or on a card, with what the text around it says of them."""

import re
from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from html2xml.sec.names import Name, Names, Parted, names_an_office, opens_with_a_title
from html2xml.sec.people.ages import Age, ages_in
from html2xml.sec.people.board import Board
from html2xml.sec.people.mention import Basis, Mention
from html2xml.sec.people.pieces import Piece
from html2xml.sec.people.positions import position_in

Place = tuple[int, int]
"""A piece, and a character in it."""

PIECES_BEFORE = 30
PIECES_AFTER = 14
PIECES_FROM_A_DOUBTFUL_NAME = 6
LONGEST_PROFILE = 40
LONGEST_CARD_LINE = 160
_LINK = re.compile(r"(?:[ ,.:|•·(–—-]|\b(?:who|is)\b|\b(?:currently|now)\b)*$")
_PRONOUN = re.compile(r"\b(?:He|She) is (?:currently |now )?$")
_OPENS_A_PHRASE = re.compile(r"(?:^|[.;,|•·(–—\d]\)? ?)$")
_CAREER = re.compile(
    r"\b(?:joined|served|serves|elected|appointed|has been|since)\b", re.IGNORECASE
)
_COUNTED = re.compile(r"years\b.{0,30}\b(?:service|participation)|credit(?:ed|able)|shares", re.I)
_AFTER_A_FIGURE = re.compile(r"\d\)?(?:[;,]|[;,]? and) $")
_NEXT_FIGURE = re.compile(r"(?: years)?[;,]? (?:and )?(?:[A-Z][\w.'’-]*,? ){1,5}[(–—-]* ?\d")
_LOWER_CASE_WORD = re.compile(" [a-z]")
_INTRODUCES = re.compile(r"\b(?:appointed|elected|named|promoted|hired|that|and|of|by) $")
_AGE_AT_THE_END = re.compile(r"\W{0,3}(?i:aged?\W{0,3})?\d+\D{0,15}$")
_PREDICATE = re.compile(r" (?:has|is|was|joined|became|serves|served|brings|currently)\b")
_NAMED_CHAIR = re.compile(r" (?:\w+ )?(?:Professor|Chair in|Fellow|Dean)\b")
_AFTER_A_HEADING = re.compile(r"$| ?[-,.:;|•·(–—]| (?i:age|independent)\b")


class _Profile(NamedTuple):
    name: Name
    age: int
    start: Place
    """Where the first of its name and age stands."""
    named: Place
    """Where the name ends."""
    aged: Place
    """Where the age ends."""


def profiles_in(pieces: Sequence[Piece], names: Names, board: Board) -> list[Mention]:
    reader = _Reader(pieces, names)
    profiles = sorted(reader.profiles(), key=lambda profile: profile.start)
    starts = [
        _card_start(pieces, p, profiles[n - 1] if n else None) for n, p in enumerate(profiles)
    ]
    mentions = []
    for profile, start, end in zip(profiles, starts, [*starts[1:], (len(pieces), 0)], strict=False):
        end = max(min(end, reader.end_of(profile)), profile.named, profile.aged)
        # The age parts the name from the title in "Jane Lee, 54, President".
        is_between = profile.aged[0] == profile.named[0] and profile.aged[1] - profile.named[1] < 24
        after = _texts(
            pieces, max(profile.named, profile.aged) if is_between else profile.named, end
        )
        before = _texts(pieces, start, profile.named)[:-1]
        since = board.since_on_a_card([*before, *after])
        between = _texts(pieces, profile.named, profile.aged)[:1] if is_between else []
        position = position_in([*(_AGE_AT_THE_END.sub("", text) for text in between), *after])
        position = position or position_in(before)
        found = pieces[profile.named[0]].found
        mentions.append(Mention(profile.name, Basis.PROFILE, found, profile.age, position, since))
    return mentions


def _texts(pieces: Sequence[Piece], start: Place, end: Place) -> list[str]:
    texts = [piece.text for piece in pieces[start[0] : end[0] + 1]]
    if end[0] < len(pieces) and texts:
        texts[-1] = texts[-1][: end[1]]
    return [texts[0][start[1] :], *texts[1:]] if texts else []


def _card_start(pieces: Sequence[Piece], profile: _Profile, before: _Profile | None) -> Place:
    """A card starts with its table row, or with its cell if the row holds another card too."""
    index = profile.start[0]
    first = pieces[index]
    taken = max(before.named, before.aged)[0] if before else -1
    if first.cell is None or index == taken:
        return profile.start
    shares_row = taken >= 0 and pieces[taken].found == first.found
    if shares_row and pieces[taken].cell is first.cell:
        return profile.start
    while index - 1 > taken and pieces[index - 1].found == first.found:
        if shares_row and pieces[index - 1].cell is not first.cell:
            break
        index -= 1
    return index, 0


def _is_in_a_series(text: str, start: int, age: Age) -> bool:
    """ "Years of service are: Mr. Lee, 22; Mr. Kay, 31" gives no ages."""
    has_neighbour = _AFTER_A_FIGURE.search(text[max(start - 12, 0) : start]) or _NEXT_FIGURE.match(
        text, age.end
    )
    return bool(has_neighbour and _COUNTED.search(text, max(start - 600, 0), age.end + 300))


def _states_an_age(text: str, age: Age) -> bool:
    """It is a field of a card, a phrase of its own, or said of "he" or "she"."""
    before = text[max(age.start - 24, 0) : age.start]
    if age.form == "bare":
        return text[age.start] == " " and before.endswith(("He", "She"))
    if text[age.start] == "A" and (":" in text[age.start : age.end] or before[-2:-1].isupper()):
        return True
    is_line = len(text) <= LONGEST_CARD_LINE and text[age.start] != "a"
    is_phrase = _OPENS_A_PHRASE.search(before) and not _LOWER_CASE_WORD.match(text, age.end)
    return bool(is_line or is_phrase or _PRONOUN.search(before))


def _is_a_title(between: str) -> bool:
    """As between the name and the age in "Jane Lee, Treasurer, 54"."""
    is_phrase = len(between) < LONGEST_CARD_LINE and not re.search(r"\d|[a-z]{5,} [a-z]", between)
    return is_phrase and between.startswith(",") and opens_with_a_title(between)


class _Reader:
    def __init__(self, pieces: Sequence[Piece], names: Names) -> None:
        self.pieces = pieces
        self.names = names
        self._headings: dict[int, Parted | None] = {}
        self._claimed: set[int] = set()
        self._floor = -1
        """The piece that holds the last age."""
        self._last: _Profile | None = None

    def profiles(self) -> Iterator[_Profile]:
        for index, piece in enumerate(self.pieces):
            for age in ages_in(piece.text):
                if profile := self._beside_a_name(index, age) or self._apart(index, age):
                    self._claimed.update(range(profile.start[0], profile.named[0] + 1))
                    self._floor, self._last = index, profile
                    yield profile

    def end_of(self, profile: _Profile) -> Place:
        """Where the text turns to someone else."""
        last = max(profile.named, profile.aged)[0]
        for index in range(last + 1, min(last + LONGEST_PROFILE, len(self.pieces))):
            other = self.names.leading(self.pieces[index].text)
            if (
                other
                and other.name.surname != profile.name.surname
                and self.names.is_known(other.name)
            ):
                return index, 0
        return min(last + LONGEST_PROFILE, len(self.pieces)), 0

    def _beside_a_name(self, index: int, age: Age) -> _Profile | None:
        """ "Jane Lee, 54", "Jane Lee (age 54)" and "Ms. Lee is 54 years old"."""
        text = self.pieces[index].text
        link = _LINK.search(text, max(age.start - 24, 0), age.start)
        end = link.start() if link else age.start
        found = self.names.trailing(text, end)
        if found is None:
            return None
        name, start = found
        if whole := self.names.leading(text[start : age.start]):
            name = whole.name
        if not self._is_subject(name, index, start, age):
            return None
        profile = _Profile(name, age.years, (index, start), (index, end), (index, age.end))
        return profile if name.given else self._in_full(profile)

    def _is_subject(self, name: Name, index: int, start: int, age: Age) -> bool:
        """Not the company in "President of Acme Widgets. Age 54", nor a footnote's number."""
        text = self.pieces[index].text
        is_sure = self.names.is_sure(name) or not name.given
        if age.form == "bare" and _is_in_a_series(text, start, age):
            return False
        if age.form == "labelled":
            if is_sure or (start == 0 and not self._known_heading_above(index)):
                return True
            after_a_title = re.search(
                r"(?:\b(?:of|at|for|with)|[A-Z]\w+,) $", text[max(start - 20, 0) : start]
            )
            is_phrase = text[age.start] != "A" and text[age.start - 2] != "."
            return start > 0 and is_phrase and not after_a_title
        following = [
            text[age.end :][:300],
            *(p.text[:300] for p in self.pieces[index + 1 : index + 3]),
        ]
        if text[age.start] == "(" and self.pieces[index].has_amounts:
            following = following[:1]
        has_career = any(names_an_office(x) or _CAREER.search(x) for x in following)
        before = text[max(start - 12, 0) : start]
        opens = _OPENS_A_PHRASE.search(before) or _INTRODUCES.search(before)
        return bool(has_career and (is_sure or opens)) or (is_sure and text[age.start] == ",")

    def _known_heading_above(self, index: int) -> bool:
        above = range(max(self._floor + 1, index - 4), index)
        headings = (self._heading(x) for x in above if x not in self._claimed)
        return any(parted and self.names.is_known(parted.name) for parted in headings)

    def _in_full(self, profile: _Profile) -> _Profile:
        """ "Ms. Lee" is the Lee whom the text last named in full, since the last age."""
        index, offset = profile.start
        surname = profile.name.text.split(",")[0].split()[-1].lower()
        for at in range(index, max(index - PIECES_BEFORE, self._floor - 1, -1), -1):
            parted = self._heading(at)
            if parted and parted.name.surname == profile.name.surname and at not in self._claimed:
                return self._under(at, parted, profile.age, profile.aged)
            text = self.pieces[at].text
            stop = offset if at == index else len(text)
            low = max(stop - 2000, self._last.aged[1] if self._last and at == self._floor else 0)
            for word in reversed(list(re.finditer(re.escape(surname), text[low:stop].lower()))):
                found = self.names.trailing(text, low + word.end())
                if found and found[0].given and (full := self.names.leading(text[found[1] :])):
                    named = (at, len(text) - len(full.rest))
                    return profile._replace(name=full.name, start=(at, found[1]), named=named)
        return profile

    def _apart(self, index: int, age: Age) -> _Profile | None:
        """ "Age: 54" belongs to the name that heads its paragraph or its card."""
        text = self.pieces[index].text
        aged = (index, age.end)
        if self._last and index == self._floor:
            return self._later_in_the_paragraph(self._last.aged, age)
        own = self._heading(index) if age.start else None
        if own is None and len(text) > LONGEST_CARD_LINE:
            own = self.names.leading(text)
        follows_title = own and _is_a_title(text[max(len(text) - len(own.rest), 0) : age.start])
        if not (follows_title or _states_an_age(text, age)):
            return None
        if own and (self.names.is_sure(own.name) or not self._known_heading_above(index)):
            profile = self._under(index, own, age.years, aged)
            return profile if own.name.given else self._in_full(profile)
        if age.form == "bare" or (text[age.start] == "a" and len(text) > LONGEST_CARD_LINE):
            return None
        ranked = [(rank, at) for at in self._near(index) if (rank := self._rank(at, index))]
        at = min(ranked)[1] if ranked else index
        parted = self._heading(at) if ranked else None
        return parted and self._under(at, parted, age.years, aged)

    def _later_in_the_paragraph(self, last: Place, age: Age) -> _Profile | None:
        """Biographies that each end with an age may run on with no break."""
        index, start = last
        text = self.pieces[index].text
        start += 2 * text.startswith(". ", start)
        parted = (
            self.names.heading([text[start : age.start]]) if _states_an_age(text, age) else None
        )
        named = (index, age.start - len(parted.rest)) if parted else last
        return parted and _Profile(parted.name, age.years, (index, start), named, (index, age.end))

    def _under(self, at: int, parted: Parted, age: int, aged: Place) -> _Profile:
        last = at + parted.lines - 1
        named = (last, max(len(self.pieces[last].text) - len(parted.rest), 0))
        return _Profile(parted.name, age, min((at, 0), (aged[0], 0)), named, aged)

    def _near(self, index: int) -> Iterator[int]:
        """The unclaimed pieces between the last age and the next."""
        before = range(index - 1, max(index - PIECES_BEFORE, self._floor), -1)
        yield from (at for at in before if at not in self._claimed)
        for at in range(index + 1, min(index + PIECES_AFTER, len(self.pieces))):
            if any(ages_in(self.pieces[at].text[:LONGEST_CARD_LINE])):
                return
            yield at

    def _rank(self, at: int, index: int) -> tuple[int, ...] | None:
        """Lowest for a sure name in the age's own row, then for one above it, then below."""
        parted = self._heading(at)
        if parted is None or (self._last and parted.name.key == self._last.name.key):
            return None
        piece, aged = self.pieces[at], self.pieces[index]
        in_row = piece.cell is not None and piece.found == aged.found
        is_below = at > index
        if piece.has_amounts and not in_row and (is_below or piece.found.table != aged.found.table):
            return None
        opens_cell = piece.cell is not None and (
            not at or self.pieces[at - 1].cell is not piece.cell
        )
        side = 0 if in_row else 2 if is_below else 1
        distance = abs(at - index)
        if self.names.is_sure(parted.name):
            tier = (0, 1, 4)[side]
        elif piece.bold or opens_cell:
            tier = (2, 3, 6)[side]
        else:
            tier = 7 if is_below else 5
        if tier == 7 or (tier in (3, 5, 6) and distance > PIECES_FROM_A_DOUBTFUL_NAME):
            return None
        is_sentence = len(parted.rest) > LONGEST_CARD_LINE // 2
        is_known = self.names.is_known(parted.name)
        return tier, is_sentence, not is_known, is_below, not piece.bold, not opens_cell, distance

    def _heading(self, at: int) -> Parted | None:
        """The name that a piece is, or that it opens with as a heading or a biography does."""
        if at not in self._headings:
            first = self.pieces[at]
            lines = takewhile(
                lambda piece: _column(piece) == _column(first), self.pieces[at : at + 3]
            )
            parted = self.names.heading([piece.text for piece in lines])
            self._headings[at] = parted if parted and self._is_heading(parted) else None
        return self._headings[at]

    def _is_heading(self, parted: Parted) -> bool:
        if _NAMED_CHAIR.match(parted.rest) and not self.names.is_known(parted.name):
            return False
        is_long = len(parted.rest) > 40
        is_biography = is_long and (
            self.names.is_sure(parted.name) or bool(_PREDICATE.match(parted.rest))
        )
        return (
            is_biography
            or bool(_AFTER_A_HEADING.match(parted.rest))
            or opens_with_a_title(parted.rest)
        )


def _column(piece: Piece) -> tuple[int | None, int | None]:
    return piece.found.table, piece.cell.column if piece.cell else None
