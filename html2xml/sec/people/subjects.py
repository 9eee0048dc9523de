"""Whose age each age is: the name just before it, at the head of its paragraph, or of its card."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from html2xml.model.patterns import regex
from html2xml.sec.people.ages import Age, ages_in
from html2xml.sec.people.cards import MOST_PIECES, Cards
from html2xml.sec.people.pieces import LONGEST_LINE, TextPiece
from html2xml.sec.person_names import (
    LONGEST_NAME,
    NameReader,
    PartedName,
    PersonName,
    names_an_office,
    opens_with_a_title,
)

Place = tuple[int, int]
"""A piece, and a character in it."""

LONGEST_BIOGRAPHY = 2000
LONGEST_SENTENCE = 300

_LINK = regex(r"(?:[ ,.:|•·(–—-]|\b(?:who|is|currently|now)\b)*$")
_PRONOUN = regex(r"\b(?:He|She) is (?:currently |now )?$")
_OPENS_A_PHRASE = regex(r"(?:^|[.;,|•·(–—\d]\)? ?)$")
_INTRODUCES = regex(r"\b(?:appointed|elected|named|promoted|hired|that|and|of|by) $")
_ENDS_A_TITLE = regex(r"(?:\b(?:of|at|for|with)|[A-Z]\w+,) $")
_CLAUSE = regex(r",? (?:who|has|is|was|will|joined|became|serve[sd])\b")
_CAREER = regex(r"\b(?:joined|served|serves|elected|appointed|has been|since)\b", re.IGNORECASE)
_LOWER_CASE_WORD = regex(" [a-z]")
_NO_TITLE = regex(r"\d|[a-z]{5} [a-z]")
_COUNTED = regex(r"years\b.{0,30}\b(?:service|participation)|credit(?:ed|able)|shares", re.I)
_AFTER_A_FIGURE = regex(r"\d\)?(?:[;,]|[;,]? and) $")
_NEXT_FIGURE = regex(r"(?: years)?[;,]? (?:and )?(?:[A-Z][\w.'’-]*,? ){1,5}[(–—-]* ?\d")


class AgeSubject(NamedTuple):
    name: PersonName
    age: int
    start: Place
    """Where the first of its name and age stands."""
    named: Place
    """Where the name ends."""
    aged: Place
    """Where the age ends."""
    is_doubtful: bool = False
    """Nothing but its place says that the name is a person's."""


def subjects_in(pieces: Sequence[TextPiece], names: NameReader) -> list[AgeSubject]:
    return sorted(_Reader(pieces, names).read(), key=lambda subject: subject.start)


class _Reader:
    def __init__(self, pieces: Sequence[TextPiece], names: NameReader) -> None:
        self.pieces = pieces
        self.names = names
        self.cards = Cards(pieces, names)
        self.last_age: Place = (-1, 0)

    def read(self) -> Iterator[AgeSubject]:
        for index, piece in enumerate(self.pieces):
            for age in ages_in(piece.text):
                if subject := self._beside_a_name(index, age) or self._apart(index, age):
                    own = range(subject.start[0], subject.named[0] + 1)
                    self.cards.claim(subject.name, subject.age, own, index)
                    self.last_age = subject.aged
                    yield subject

    def _beside_a_name(self, index: int, age: Age) -> AgeSubject | None:
        """As in "Jane Lee, 54", "Jane Lee (age 54)" and "Ms. Lee is 54 years old"."""
        text = self.pieces[index].text
        link = _LINK.search(text, max(age.start - 24, 0), age.start)
        end = link.start() if link else age.start
        start = self.names.start_of_name(text, end)
        parted = None if start is None else self.names.leading(text[start : age.start])
        if start is None or parted is None:
            return None
        is_sure = self.names.is_sure(parted.name) or not parted.name.given
        is_subject = self._owns_a_number if age.form == "bare" else self._owns_an_age
        if not is_subject(index, start, age, is_sure):
            return None
        subject = AgeSubject(parted.name, age.years, (index, start), (index, end), (index, age.end))
        return subject if parted.name.given else self._in_full(subject)

    def _owns_an_age(self, index: int, start: int, age: Age, is_sure: bool) -> bool:
        """The company in "President of Acme Widgets. Age 54" does not."""
        if is_sure or start == 0:
            return is_sure or not self.cards.has_known_name_above(index)
        text = self.pieces[index].text
        is_phrase = text[age.start] != "A" and text[age.start - 2] != "."
        return is_phrase and not _ENDS_A_TITLE.search(_before(text, start))

    def _owns_a_number(self, index: int, start: int, age: Age, is_sure: bool) -> bool:
        """A bare number is an age if a career follows it, and not if it is one of a series."""
        piece = self.pieces[index]
        text = piece.text
        if _is_in_a_series(text, start, age):
            return False
        if is_sure and text[age.start] == ",":
            return True
        following = [text[age.end : age.end + LONGEST_SENTENCE]]
        # Beside a holding of shares, `(24)` is more often a footnote mark.
        if not (text[age.start] == "(" and (piece.has_amounts or piece.among_amounts)):
            following += [x.text[:LONGEST_SENTENCE] for x in self.pieces[index + 1 : index + 3]]
        before = _before(text, start)
        opens = _OPENS_A_PHRASE.search(before) or _INTRODUCES.search(before)
        is_subject = is_sure or bool(opens or _CLAUSE.match(text, age.end))
        return is_subject and any(names_an_office(x) or _CAREER.search(x) for x in following)

    def _in_full(self, subject: AgeSubject) -> AgeSubject:
        """ "Ms. Lee" is the Lee whom the text last named in full, since the last age."""
        index, offset = subject.start
        for at in range(index, max(index - MOST_PIECES, self.cards.floor - 1, -1), -1):
            parted = self.cards.free_heading(at)
            if parted and parted.name.surname == subject.name.surname:
                return self._under(at, parted, subject.age, subject.aged)
            text = self.pieces[at].text
            stop = offset if at == index else len(text)
            low = max(stop - LONGEST_BIOGRAPHY, self.last_age[1] if at == self.last_age[0] else 0)
            starts = self.names.starts_of_full_names(text, {subject.name.surname}, low, stop)
            for start in reversed(list(starts)):
                own = text[start : start + LONGEST_NAME]
                if full := self.names.leading(own):
                    named = (at, start + len(own) - len(full.rest))
                    return subject._replace(name=full.name, start=(at, start), named=named)
        return subject

    def _apart(self, index: int, age: Age) -> AgeSubject | None:
        """ "Age: 54" belongs to the name that heads its paragraph, or else its card."""
        if index == self.cards.floor:
            return self._later_in_the_paragraph(age)
        text = self.pieces[index].text
        aged = (index, age.end)
        own = self.cards.heading(index) if age.start else None
        if own is None and len(text) > LONGEST_LINE and age.start < LONGEST_BIOGRAPHY:
            own = self.names.leading(text)
        if not (_states_an_age(text, age) or (own and _follows_a_title(text, own, age))):
            return None
        if own and (self.names.is_sure(own.name) or not self.cards.has_known_name_above(index)):
            subject = self._under(index, own, age.years, aged)
            return subject if own.name.given else self._in_full(subject)
        is_in_a_sentence = text[age.start] == "a" and len(text) > LONGEST_LINE
        card = (
            None
            if age.form == "bare" or is_in_a_sentence
            else self.cards.name_for(index, age.years)
        )
        if card is None:
            return None
        subject = self._under(*card, age.years, aged)
        return subject._replace(is_doubtful=not self.cards.is_sure(subject.name))

    def _later_in_the_paragraph(self, age: Age) -> AgeSubject | None:
        """Biographies that each end with an age may run on with no break."""
        index, start = self.last_age
        text = self.pieces[index].text
        if age.start - start > LONGEST_BIOGRAPHY or not _states_an_age(text, age):
            return None
        start += 2 * text.startswith(". ", start)
        parted = self.names.heading([text[start : age.start]])
        if parted is None:
            return None
        named = (index, age.start - len(parted.rest))
        return AgeSubject(parted.name, age.years, (index, start), named, (index, age.end))

    def _under(self, at: int, parted: PartedName, age: int, aged: Place) -> AgeSubject:
        last = at + parted.lines - 1
        named = (last, max(len(self.pieces[last].text) - len(parted.rest), 0))
        return AgeSubject(parted.name, age, (min(at, aged[0]), 0), named, aged)


def _before(text: str, end: int) -> str:
    return text[max(end - 24, 0) : end]


def _is_in_a_series(text: str, start: int, age: Age) -> bool:
    """As in "Years of service are: Mr. Lee, 22; Mr. Kay, 31"."""
    if not (_AFTER_A_FIGURE.search(_before(text, start)) or _NEXT_FIGURE.match(text, age.end)):
        return False
    low = max(start - 2 * LONGEST_SENTENCE, 0)
    return bool(_COUNTED.search(text, low, age.end + LONGEST_SENTENCE))


def _states_an_age(text: str, age: Age) -> bool:
    """It is a field of a card, a phrase of its own, or said of "he" or "she"."""
    before, first = _before(text, age.start), text[age.start]
    if age.form == "bare":
        return first == " " and before.endswith(("He", "She"))
    if first == "A" and (":" in text[age.start : age.end] or before[-2:-1].isupper()):
        return True
    is_line = len(text) <= LONGEST_LINE and first != "a"
    is_phrase = _OPENS_A_PHRASE.search(before) and not _LOWER_CASE_WORD.match(text, age.end)
    return bool(is_line or is_phrase or _PRONOUN.search(before))


def _follows_a_title(text: str, parted: PartedName, age: Age) -> bool:
    """As in "Jane Lee, Treasurer, 54"."""
    between = text[max(len(text) - len(parted.rest), 0) : min(age.start, 2 * LONGEST_LINE)]
    is_phrase = len(between) < LONGEST_LINE and not _NO_TITLE.search(between)
    return is_phrase and between.startswith(",") and opens_with_a_title(between)
