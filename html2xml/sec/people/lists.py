"""People in a table with a row, or a column, for each."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from html2xml.languages.years import YEAR
from html2xml.model.patterns import regex
from html2xml.model.table import Table
from html2xml.sec.footnote_marks import unmarked
from html2xml.sec.people.ages import AGE, ages_in
from html2xml.sec.people.board import Board, first_year
from html2xml.sec.people.list_columns import AGE_CELL, ListColumns, list_columns, may_head_a_list
from html2xml.sec.people.mention import Basis, PersonMention
from html2xml.sec.people.positions import position_in
from html2xml.sec.person_names import (
    NameReader,
    PartedName,
    is_a_vacancy,
    names_an_office,
    plain_name,
)
from html2xml.sec.records import Location
from html2xml.sec.table_text import PlainCell, entries_of, headings_of

_SITS = regex(r"(?<!managing )\b(?:director|trustee)\b(?! of (?!the ))|^(?:vice.)?chair", re.I)
_AGE_ALONE = regex(
    rf"(?:^|, ?|\(|[a-z]{{2}}\.? (?<!Suite )(?<!Box )(?<!Floor ))({AGE})\)?[+#]*(?:$|,| [–—-])"
)
_ONE_OFFICE = regex(r"(?:[\w-]+ ){0,3}(?:president|director|trustee)", re.IGNORECASE)
_OFFICERS = regex(r"(?:(?!director)\w+ ){0,2}officers", re.IGNORECASE)
_END_OF_TERM = regex(rf"(?:expir|until)\D{{0,20}}{YEAR}", re.IGNORECASE)
# A line under a name that is no part of the title: a badge, a field, an address, the next section.
_TAG = regex(
    r"(?:independent|\(.*\)|age\b.*|(?:\w+ ){0,2}since\b.*|\d.*"
    r"|(?:(?!of )\w+ ){0,3}(?:presidents|directors|officers|nominees)\b.{0,40})?",
    re.IGNORECASE,
)
LONGEST_HEADING = 160
LONGEST_ENTRY = 40


class _ListRow(NamedTuple):
    number: int
    entries: Sequence[PlainCell]
    words: Sequence[str]
    """The lines in the name's column."""
    sections: Sequence[str]
    is_vacancy: bool


def listed_in(
    table: Table, document: int, names: NameReader, board: Board
) -> Iterator[PersonMention]:
    """Nobody, unless names stand under an age, a position or a year of joining the board."""
    headings = [unmarked(" ".join(path)) for path in headings_of(table)]
    if not may_head_a_list(headings):
        return
    entries = entries_of(table)
    half = len(headings) // 2
    is_two_lists = headings[:half] == headings[half:]
    for side in (slice(half), slice(half, None)) if is_two_lists else (slice(None),):
        own = [row[side] for row in entries]
        if columns := list_columns(headings[side], own, table.title, names):
            mentions = list(
                _mentions(table, _rows(table, own, columns), columns, document, names, board)
            )
            # Ships have names and ages too.
            are_people = columns.are_of_people or any(
                names_an_office(m.position or "") or names.is_sure(m.name) for m in mentions
            )
            if are_people and (columns.age is None or any(m.age for m in mentions)):
                yield from mentions


def _mentions(
    table: Table,
    rows: Sequence[_ListRow],
    columns: ListColumns,
    document: int,
    names: NameReader,
    board: Board,
) -> Iterator[PersonMention]:
    starts = list(_starts(rows, columns, names))
    ends = [start for start, _ in starts[1:]] + [len(rows)]
    for (start, parted), end in zip(starts, ends, strict=False):
        end = next((y for y in range(start, end) if rows[y].is_vacancy), end)
        own = _up_to_another_age(rows[start : min(end, start + LONGEST_ENTRY)], columns)
        first = own[0].number
        last = rows[end].number - 1 if end < len(rows) else len(table.grid.rows)
        is_stacked = start > 0 and rows[start - 1].number == first
        story = [] if is_stacked else _story(table, first, min(last, first + LONGEST_ENTRY))
        age = next(filter(None, (_age(row, columns) for row in own)), None)
        position = _position(parted, own, columns, story, board)
        since = _since(own, columns, position, story, board)
        is_record = columns.age is not None or (since is not None and columns.since is not None)
        basis = Basis.LIST if is_record else Basis.ASIDE
        yield PersonMention(
            parted.name, basis, Location(document, table.number, first), age, position, since
        )


def _rows(
    table: Table, entries: Sequence[Sequence[PlainCell]], columns: ListColumns
) -> list[_ListRow]:
    return [
        _ListRow(row.source_row, own, name.words, row.path[:-1], is_a_vacancy(name.text))
        for row, cells in zip(table.rows, entries, strict=True)
        for own in _unstacked([PlainCell() if entry.is_copy else entry for entry in cells], columns)
        for name in [own[columns.name]]
    ]


def _unstacked(entries: Sequence[PlainCell], columns: ListColumns) -> list[Sequence[PlainCell]]:
    """A row may hold several people, one to a line. A cell of other length is then of no use."""
    ages = entries[columns.age].words if columns.age is not None else []
    if len(ages) < 2 or not all(map(AGE_CELL.fullmatch, ages)):
        return [entries]
    stacks = [lines if len(lines := e.words) == len(ages) else [""] * len(ages) for e in entries]
    return [list(map(PlainCell, texts)) for texts in zip(*stacks, strict=True)]


def _age(row: _ListRow, columns: ListColumns) -> int | None:
    if columns.age is None:
        return None
    text = unmarked(row.entries[columns.age].text)
    if (alone := AGE_CELL.match(text)) and (
        columns.age != columns.name or alone.end() == len(text)
    ):
        return int(alone[1])
    if age := next(ages_in(text), None):
        return age.years
    lines = (_AGE_ALONE.search(line) for line in row.entries[columns.age].words)
    return next((int(found[1]) for found in lines if found), None)


def _starts(
    rows: Sequence[_ListRow], columns: ListColumns, names: NameReader
) -> Iterator[tuple[int, PartedName]]:
    """Each age has one name: in its own row, or else in the rows above it since the last age."""
    waiting: list[tuple[int, PartedName]] = []
    for index, row in enumerate(rows):
        if row.is_vacancy:
            waiting = []
            continue
        below = [
            word
            for r in rows[index + 1 : index + 2]
            if not _age(r, columns) or not names.heading(r.words)
            for word in r.words
        ]
        parted = names.in_a_name_column([*row.words, *below]) if row.words else None
        if parted is None and row.words and not waiting and _age(row, columns):
            parted = _name_beside_an_age(row.words, names)
        if parted:
            waiting.append((index, parted))
        has_year = columns.since is not None and first_year(row.entries[columns.since].text)
        if _age(row, columns) or (columns.age is None and (has_year or parted)):
            sure = [pair for pair in waiting if names.is_sure(pair[1].name)]
            is_own = parted and (columns.age != columns.name or not sure or sure[-1][0] == index)
            yield from waiting[-1:] if is_own else (sure[-1:] or waiting[:1])
            waiting = []


def _up_to_another_age(rows: Sequence[_ListRow], columns: ListColumns) -> Sequence[_ListRow]:
    aged = [index for index, row in enumerate(rows) if _age(row, columns)]
    return rows[: aged[1]] if len(aged) > 1 else rows


def _name_beside_an_age(lines: Sequence[str], names: NameReader) -> PartedName | None:
    """It may be made of common words, or stand under its title."""
    if (plain := plain_name(lines[0])) and plain.name.given:
        return plain
    for start in range(1, min(len(lines), 4)):
        if parted := names.heading(lines[start:]):
            title = f"{' '.join(lines[:start])}{parted.rest}"
            return parted._replace(rest=title, lines=start + parted.lines)
    return None


def _section(row: _ListRow) -> str | None:
    """Under "Vice Presidents", a person with no other title is a vice president."""
    titles = (unmarked(label).removesuffix("s") for label in reversed(row.sections))
    return next((title for title in titles if _ONE_OFFICE.fullmatch(title)), None)


def _story(table: Table, first: int, last: int) -> list[str]:
    """All the text of a person's rows, such as a biography under the name."""
    cells = dict.fromkeys(cell for row in table.grid.rows[first - 1 : last] for cell in row)
    return [unmarked(cell.text) for cell in cells if cell.text]


def _column_text(rows: Sequence[_ListRow], place: int | None) -> str:
    """A cell, with what wraps into the rows below it."""
    if place is None:
        return ""
    texts: list[str] = []
    for row in rows:
        entry = row.entries[place]
        if texts and (not entry.text or len(entry.text) > LONGEST_HEADING):
            break
        if entry.text and not (entry.value and entry.value.type == "missing"):
            texts.append(unmarked(entry.text))
    return " ".join(texts)


def _position(
    parted: PartedName,
    rows: Sequence[_ListRow],
    columns: ListColumns,
    story: Sequence[str],
    board: Board,
) -> str | None:
    """From its own column, the occupation's, the lines under the name, a biography or a section."""
    if position := _as_position(_column_text(rows, columns.position), board):
        return position
    occupation = _as_position(_column_text(rows, columns.occupation), board)
    if occupation and names_an_office(occupation):
        return occupation
    lines = [word for row in rows for word in row.words][parted.lines :]
    age = next(ages_in(parted.rest[:20]), None)
    rest = parted.rest[age.end :] if age else parted.rest
    sentences = [text.lstrip("0123456789;.,: ") for text in story[1:] if text.count(" ") > 1]
    title = _under_the_name([rest, *lines], board) or occupation
    return title or position_in(["", *sentences], board) or _section(rows[0])


def _since(
    rows: Sequence[_ListRow],
    columns: ListColumns,
    position: str | None,
    story: Sequence[str],
    board: Board,
) -> int | None:
    """A year under a bare "Since" counts in a table of directors, or beside a director's title."""
    served = _column_text(rows, columns.since)
    since = board.since([served])
    among_officers = any(_OFFICERS.fullmatch(section) for section in rows[0].sections)
    is_of_the_board = columns.since_is_of_the_board and not among_officers
    if since is None and (is_of_the_board or _SITS.search(position or "")):
        since = first_year(_END_OF_TERM.sub("", served))
    return since or (None if columns.since_is_of_the_board else board.since(story))


def _under_the_name(lines: Sequence[str], board: Board) -> str | None:
    """A title may wrap over all the lines that are left of the cell."""
    lines = [line for line in lines if not _TAG.fullmatch(line)]
    is_title = not any(":" in line or len(line) > LONGEST_HEADING for line in lines)
    return (is_title and position_in([" ".join(lines)], board)) or position_in(lines, board)


def _as_position(text: str, board: Board) -> str | None:
    """A short cell as it stands; of a biography, the first office."""
    if not any(map(str.isalpha, text)) or text.lower() in ("none", "n/a"):
        return None
    if len(text) <= LONGEST_HEADING and not first_year(text):
        return re.sub(r"(?<=[a-z]{4})\.$", "", text)
    return position_in([text], board) or re.split(r"[.;] ", text[:LONGEST_HEADING])[0]
