"""A filing's people and their pay, under one spelling of each name."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from html2xml.api.document import Document, Part
from html2xml.model.table import Table
from html2xml.sec.mapping import PayMapping
from html2xml.sec.names import Names
from html2xml.sec.pay.find import find_pay
from html2xml.sec.people.distil import distil, person_of
from html2xml.sec.people.facts import Board
from html2xml.sec.people.lists import listed_in
from html2xml.sec.people.loose_rows import loose_rows_in
from html2xml.sec.people.mention import Basis, Mention
from html2xml.sec.people.pieces import Piece, pieces_of
from html2xml.sec.people.profiles import profiles_in
from html2xml.sec.records import Compensation, Person


class Officers(NamedTuple):
    people: Sequence[Person]
    compensation: Sequence[Compensation]
    warnings: Sequence[str]


def find_officers(document: Document, company: str | None, mapping: PayMapping) -> Officers:
    pieces = [pieces_of(part.blocks, number) for number, part in enumerate(document.parts, 1)]
    names = Names("\n".join(piece.text for part in pieces for piece in part))
    board = Board(company)
    pay = find_pay(document, names, mapping)
    paid: dict[object, Mention] = {}
    for name, row in pay.rows:
        paid.setdefault(name, Mention(name, Basis.PAY, row.found[0], position=row.position))
    mentions = [
        mention
        for number, part in enumerate(document.parts, 1)
        for mention in _mentions(part, number, pieces[number - 1], names, board)
    ]
    groups = distil([*mentions, *paid.values()])
    people = [person_of(group) for group in groups]
    spellings = {
        mention.name: person.name
        for group, person in zip(groups, people, strict=True)
        for mention in group
        if mention.basis is Basis.PAY
    }
    rows = [row._replace(name=spellings.get(name, row.name)) for name, row in pay.rows]
    return Officers(people, rows, pay.warnings)


def _mentions(
    part: Part, number: int, pieces: Sequence[Piece], names: Names, board: Board
) -> Iterator[Mention]:
    """A row that one reader has taken is not read by the next."""
    tables = [block for block in part.blocks if isinstance(block, Table) and not block.skipped]
    listed = [mention for table in tables for mention in listed_in(table, number, names, board)]
    rows = {mention.found for mention in listed if mention.age}
    loose = [m for m in loose_rows_in(part.blocks, number, names, board) if m.found not in rows]
    whole = {mention.found.table for mention in (*listed, *loose) if mention.age} - {None}
    yield from listed
    yield from loose
    yield from profiles_in([p for p in pieces if p.found.table not in whole], names, board)
