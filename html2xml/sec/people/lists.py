"""People in a table with a row, or a column, for each."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from html2xml.model.table import Table
from html2xml.sec.names import Names, Parted, plain_name, unmarked
from html2xml.sec.people.ages import AGE, ages_in
from html2xml.sec.people.board import Board, first_year
from html2xml.sec.people.mention import Basis, Mention
from html2xml.sec.people.positions import position_in
from html2xml.sec.records import Location
from html2xml.sec.table_text import Entry, entries_of, headings_of

_HAS_AGE = re.compile(r"\bages?\b", re.IGNORECASE)
_OTHER_AGE = re.compile(
    r"average|avg|median|retire|\bage \d|limit|range|normal|vest|terminat", re.I
)
_NAME = re.compile(
    r"\bnames?\b|^(?:director|nominee|(?:executive )?officer|trustee)s?\b(?! since)", re.I
)
_POSITION = re.compile(r"position|\btitle|\boffices?\b(?<!term of office)|capacit|\brole", re.I)
_OCCUPATION = re.compile(r"occupation|employment|experience|background|biograph|business", re.I)
_SINCE = re.compile(
    r"since|\belect(?:ed|ion)\b|became|joined|appointed|began|commenc|\bfrom\b|(?:time|period) served"
    r"|length of (?:time|service)|(?:first|start) year|year first|tenure|period of service",
    re.IGNORECASE,
)
_OF_THE_BOARD = re.compile(r"director|trustee|\bboard\b|nominee", re.IGNORECASE)
_OF_A_JOB = re.compile(r"officer|employ|position|\boffice\b(?<!term of office)|company|exec", re.I)
_SITS = re.compile(r"(?<!managing )\b(?:director|trustee)\b(?! of (?!the ))|^(?:vice.)?chair", re.I)
_BENEFITS = re.compile(r"pension|benefit|credited|years of service|salary|payment|\$", re.I)
_AGE_CELL = re.compile(rf"(?:age:? ?)?\(?({AGE})\)?(?![\d%]|[.,/]\d)", re.IGNORECASE)
_AGE_ALONE = re.compile(
    rf"(?:^|, ?|\(|[a-z]{{2}}\.? (?<!Suite )(?<!Box )(?<!Floor ))({AGE})\)?[+#]*(?:$|,| [–—-])"
)
_TAG = re.compile(r"(?i:independent|\(.*\)|age\b.*|.*\bsince\b.*)?|\d.*")
LONGEST_HEADING = 160
LONGEST_ENTRY = 40


class _Columns(NamedTuple):
    name: int
    age: int | None
    """The name's own column, under "Name and Age"."""
    position: int | None
    occupation: int | None
    since: int | None
    since_is_of_the_board: bool


class _Row(NamedTuple):
    number: int
    entries: Sequence[Entry]
    words: Sequence[str]
    """The lines in the name's column."""


def listed_in(table: Table, document: int, names: Names, board: Board) -> list[Mention]:
    """Empty unless the table has names under an age, a position or a year of joining the board."""
    headings = [unmarked(" ".join(path)) for path in headings_of(table)]

    if not any(p.search(h) for h in headings for p in (_HAS_AGE, _SINCE, _POSITION)):
        return []
    entries = entries_of(table)
    columns = _columns(headings, entries, table.title, names)
    if columns is None:
        return []
    rows = _rows(table, entries, columns)
    starts = list(_starts(rows, columns, names))
    ends = [start for start, _ in starts[1:]] + [len(rows)]
    mentions = []
    for (start, parted), end in zip(starts, ends, strict=False):
        own = rows[start : min(end, start + LONGEST_ENTRY)]
        last = rows[end].number - 1 if end < len(rows) else len(table.grid.rows)
        found = Location(document, table.number, own[0].number)
        is_stacked = start > 0 and rows[start - 1].number == own[0].number
        last = min(last, own[0].number + LONGEST_ENTRY)
        story = [] if is_stacked else _story(table, own[0].number, last)
        mentions.append(_mention(parted, own, columns, story, board, found))
    # Ships have names and ages too.
    are_people = any(m.position or m.director_since or names.is_sure(m.name) for m in mentions)
    return mentions if are_people and (columns.age is None or any(m.age for m in mentions)) else []


def _columns(
    headings: Sequence[str], rows: Sequence[Sequence[Entry]], title: str, names: Names
) -> _Columns | None:
    def first(pattern: re.Pattern[str], *taken: int | None) -> int | None:
        places = (x for x, text in enumerate(headings) if x not in taken and pattern.search(text))
        return next(places, None)

    def holds(place: int, is_it: Callable[[Entry], object]) -> int:
        return sum(bool(is_it(row[place])) for row in rows[:LONGEST_ENTRY])

    counts = [
        holds(x, lambda e: names.in_a_name_column(_lines(e))) for x in range(len(headings))[:4]
    ]
    name = first(_NAME)
    if name is None or name >= len(counts) or not counts[name]:
        name = next((x for x, count in enumerate(counts) if 2 * count > max(counts)), None)
    if name is None or (names.heading([headings[name]]) and not _NAME.search(headings[name])):
        return None
    ages = [
        x
        for x, text in enumerate(headings)
        if _HAS_AGE.search(text) and not _OTHER_AGE.search(text)
    ]
    age = max(ages, key=lambda x: holds(x, lambda e: _AGE_CELL.match(e.text)), default=None)
    dated = [
        x
        for x, text in enumerate(headings)
        if x != name
        and _SINCE.search(text)
        and not _OCCUPATION.search(text)
        and (_OF_THE_BOARD.search(text) or not _OF_A_JOB.search(text))
        and holds(x, lambda e: first_year(e.text))
    ]
    since = max(dated, key=lambda x: bool(_OF_THE_BOARD.search(headings[x])), default=None)
    years = [
        x
        for x in range(len(headings))
        if 2 * holds(x, lambda e: e.text[:4].isdigit()) > counts[name]
    ]
    position = first(
        _POSITION,
        name,
        age,
        *years,
        *([since] if since and not _POSITION.search(headings[since]) else []),
    )
    occupation = first(_OCCUPATION, name, position)
    is_described = any(x is not None for x in (position, occupation, since))
    if not is_described and (age is None or _BENEFITS.search(" ".join(headings))):
        return None
    return _Columns(
        name, age, position, occupation, since, _is_of_the_board(headings, since, name, title)
    )


def _is_of_the_board(headings: Sequence[str], since: int | None, name: int, title: str) -> bool:
    """A bare "Since" counts in a table of directors alone."""
    if since is None:
        return False
    about = (
        headings[since] if _OF_THE_BOARD.search(headings[since]) else f"{title} {headings[name]}"
    )
    return bool(_OF_THE_BOARD.search(about)) and "officer" not in about.lower()


def _lines(entry: Entry) -> list[str]:
    return [text for line in entry.lines if (text := unmarked(line))]


def _rows(table: Table, entries: Sequence[Sequence[Entry]], columns: _Columns) -> list[_Row]:
    return [
        _Row(row.source_row, own, _lines(own[columns.name]))
        for row, cells in zip(table.rows, entries, strict=True)
        for own in _unstacked([Entry() if entry.is_copy else entry for entry in cells], columns)
    ]


def _unstacked(entries: Sequence[Entry], columns: _Columns) -> list[Sequence[Entry]]:
    """A row may hold several people, one to a line. A cell of other length is then of no use."""
    ages = _lines(entries[columns.age]) if columns.age is not None else []
    if len(ages) < 2 or not all(map(_AGE_CELL.fullmatch, ages)):
        return [entries]
    stacks = [lines if len(lines := _lines(e)) == len(ages) else [""] * len(ages) for e in entries]
    return [list(map(Entry, texts)) for texts in zip(*stacks, strict=True)]


def _age(row: _Row, columns: _Columns) -> int | None:
    if columns.age is None:
        return None
    text = unmarked(row.entries[columns.age].text)
    if (alone := _AGE_CELL.match(text)) and (
        columns.age != columns.name or alone.end() == len(text)
    ):
        return int(alone[1])
    if age := next(ages_in(text), None):
        return age.years
    lines = (_AGE_ALONE.search(line) for line in _lines(row.entries[columns.age]))
    return next((int(found[1]) for found in lines if found), None)


def _starts(rows: Sequence[_Row], columns: _Columns, names: Names) -> Iterator[tuple[int, Parted]]:
    """Each age has one name: in its own row, or else in the rows above it since the last age."""
    waiting: list[tuple[int, Parted]] = []
    for index, row in enumerate(rows):
        below = [
            word
            for r in rows[index + 1 : index + 2]
            if not _age(r, columns) or not names.heading(r.words)
            for word in r.words
        ]
        parted = names.in_a_name_column([*row.words, *below]) if row.words else None
        if parted is None and row.words and not waiting and _age(row, columns):
            plain = plain_name(row.words[0])
            parted = plain if plain and plain.name.given else None
        if parted:
            waiting.append((index, parted))
        has_year = columns.since is not None and first_year(row.entries[columns.since].text)
        if _age(row, columns) or (columns.age is None and (has_year or parted)):
            sure = [pair for pair in waiting if names.is_sure(pair[1].name)]
            is_own = parted and (columns.age != columns.name or not sure or sure[-1][0] == index)
            yield from waiting[-1:] if is_own else (sure[-1:] or waiting[:1])
            waiting = []


def _story(table: Table, first: int, last: int) -> list[str]:
    """All the text of a person's rows, such as a biography under the name."""
    cells = dict.fromkeys(cell for row in table.grid.rows[first - 1 : last] for cell in row)
    return [unmarked(cell.text) for cell in cells if cell.text]


def _column_text(rows: Sequence[_Row], place: int | None) -> str:
    """A cell, with what wraps into the rows below it."""
    if place is None:
        return ""
    texts = []
    for row in rows:
        entry = row.entries[place]
        if texts and (not entry.text or len(entry.text) > LONGEST_HEADING):
            break
        if entry.text and not (entry.value and entry.value.type == "missing"):
            texts.append(unmarked(entry.text))
    return " ".join(texts)


def _mention(
    parted: Parted,
    rows: Sequence[_Row],
    columns: _Columns,
    story: Sequence[str],
    board: Board,
    found: Location,
) -> Mention:
    age = next(filter(None, (_age(row, columns) for row in rows)), None)
    lines = [word for row in rows for word in row.words][parted.lines :]
    rest = parted.rest
    if own := next(ages_in(rest[:20]), None):
        rest = rest[own.end :]
    stated = [_column_text(rows, place) for place in (columns.position, columns.occupation)]
    position = next(filter(None, map(_as_position, stated)), None)
    sentences = [text for text in story[1:] if text.count(" ") > 1]
    position = position or _under_the_name([rest, *lines]) or position_in(["", *sentences])
    served = _column_text(rows, columns.since)
    since = board.since([served])
    if since is None and (columns.since_is_of_the_board or _SITS.search(position or "")):
        since = first_year(re.sub(r"(?i)(?:expir|until)\D{0,20}\d{4}", "", served))
    if since is None and not columns.since_is_of_the_board:
        since = board.since(story)
    is_record = columns.age is not None or (since is not None and columns.since_is_of_the_board)
    return Mention(
        parted.name, Basis.LIST if is_record else Basis.ASIDE, found, age, position, since
    )


def _under_the_name(lines: Sequence[str]) -> str | None:
    """A title may wrap over all the lines that are left of the cell."""
    lines = [line for line in lines if not _TAG.fullmatch(line)]
    is_title = not any(":" in line or len(line) > LONGEST_HEADING for line in lines)
    return (is_title and position_in([" ".join(lines)])) or position_in(lines)


def _as_position(text: str) -> str | None:
    """A short cell as it stands; of a biography, the first office."""
    if not any(map(str.isalpha, text)) or text.lower() in ("none", "n/a"):
        return None
    if len(text) <= LONGEST_HEADING and not first_year(text):
        return text
    return position_in([text]) or re.split(r"[.;] ", text[:LONGEST_HEADING])[0]
