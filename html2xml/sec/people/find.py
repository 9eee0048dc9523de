"""A filing's people and their pay, under one spelling of each name."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import chain
from typing import NamedTuple

from html2xml.api.document import Document, DocumentPart
from html2xml.model.table import Table
from html2xml.sec.mapping import PayMapping
from html2xml.sec.pay.find import find_pay
from html2xml.sec.people.board import Board
from html2xml.sec.people.distil import distil, person_of
from html2xml.sec.people.lists import listed_in
from html2xml.sec.people.loose_rows import loose_rows_in
from html2xml.sec.people.matrix import matrix_in
from html2xml.sec.people.mention import Basis, PersonMention
from html2xml.sec.people.pieces import TextPiece, pieces_of
from html2xml.sec.people.profiles import biographies_in, profiles_in
from html2xml.sec.person_names import LONGEST_NAME, NameReader, PersonName
from html2xml.sec.records import Compensation, Person


class Officers(NamedTuple):
    people: Sequence[Person]
    compensation: Sequence[Compensation]
    warnings: Sequence[str]


def find_officers(document: Document, company: str | None, mapping: PayMapping) -> Officers:
    pieces = [pieces_of(part.blocks, number) for number, part in enumerate(document.parts, 1)]
    text = "\n".join(piece.text for part in pieces for piece in part)
    names = NameReader(text)
    board = Board(company, text)
    pay = find_pay(document, names, mapping)
    paid: dict[object, PersonMention] = {}
    for name, row in pay.rows:
        paid.setdefault(name, PersonMention(name, Basis.PAY, row.found[0], position=row.position))
    mentions = [
        mention
        for number, part in enumerate(document.parts, 1)
        for mention in _mentions(part, number, pieces[number - 1], names, board)
    ]
    mentions += paid.values()
    groups = distil([*mentions, *_spelled_out(mentions, pieces, names)])
    people = [person_of(group) for group in groups]
    spellings = {
        mention.name: person.name
        for group, person in zip(groups, people, strict=True)
        for mention in group
        if mention.basis is Basis.PAY
    }
    rows = [row._replace(name=spellings.get(name, row.name)) for name, row in pay.rows]
    return Officers(people, rows, pay.warnings)


def _spelled_out(
    mentions: Sequence[PersonMention], pieces: Sequence[Sequence[TextPiece]], names: NameReader
) -> Iterator[PersonMention]:
    """Where a table has "J. Lee" or "Ms. Lee", the one "Jane Lee" whom the text names."""
    wanted = {(m.name.initial, m.name.surname) for m in mentions if not _is_in_full(m.name)}
    wanted -= {key for m in mentions if _is_in_full(m.name) for key in _keys(m.name)}
    surnames = {surname for _, surname in wanted}
    spellings: dict[tuple[str, str], dict[str, PersonMention]] = defaultdict(dict)
    for piece in chain.from_iterable(pieces if wanted else ()):
        for start in names.starts_of_full_names(piece.text, surnames, 0, len(piece.text)):
            parted = names.leading(piece.text[start : start + LONGEST_NAME])
            if parted and _is_in_full(parted.name):
                mention = PersonMention(parted.name, Basis.ASIDE, piece.found)
                for key in wanted.intersection(_keys(parted.name)):
                    spellings[key].setdefault(parted.name.given[0], mention)
    for by_first_name in spellings.values():
        if len(by_first_name) == 1:
            yield from by_first_name.values()


def _is_in_full(name: PersonName) -> bool:
    return bool(name.given) and not name.is_initialled


def _keys(name: PersonName) -> list[tuple[str, str]]:
    return [(name.initial, name.surname), ("", name.surname)]


def _mentions(
    part: DocumentPart, number: int, pieces: Sequence[TextPiece], names: NameReader, board: Board
) -> Iterator[PersonMention]:
    """A row that one reader has taken is not read by the next."""
    tables = [block for block in part.blocks if isinstance(block, Table) and not block.skipped]
    listed = [mention for table in tables for mention in listed_in(table, number, names, board)]
    listed += [mention for table in tables for mention in matrix_in(table, number, names)]
    rows = {mention.found for mention in listed if mention.age}
    loose = [m for m in loose_rows_in(part.blocks, number, names, board) if m.found not in rows]
    whole = {mention.found.table for mention in (*listed, *loose) if mention.age} - {None}
    yield from listed
    yield from loose
    rest = [piece for piece in pieces if piece.found.table not in whole]
    yield from profiles_in(rest, names, board)
    yield from biographies_in(rest, names, board)
