"""Which columns of a table hold names, ages, positions and the year of joining the board."""

import re
from collections.abc import Callable, Sequence
from itertools import islice
from typing import NamedTuple

from html2xml.model.patterns import regex
from html2xml.sec.people.ages import AGE
from html2xml.sec.people.board import first_year
from html2xml.sec.person_names import NameReader
from html2xml.sec.table_text import PlainCell

AGE_CELL = regex(rf"(?:age:? ?)?\(?({AGE})\)?(?![\d%]|[.,]\d|/\d(?!\d{{3}}))", re.IGNORECASE)
_AGE = regex(r"\bages?\b", re.IGNORECASE)
_SOMEONES_AGE = regex(rf"\b(?:Age|AGE)(?:: ?{AGE}\b| {AGE}\W+(?i:director))")
_OTHER_AGE = regex(r"average|avg|median|retire|\bage \d|limit|range|normal|\bvest|terminat", re.I)
_NAME = regex(
    r"\bnames?\b|^(?:director|nominee|(?:executive )?officer|trustee)s?\b(?! since)", re.I
)
_POSITION = regex(r"position|\btitle|\boffices?\b(?<!term of office)|capacit|\brole", re.I)
_OCCUPATION = regex(r"occupation|employment|experience|background|biograph|business", re.I)
_SINCE = regex(
    r"since|\belect(?:ed|ion)\b|became|joined|appointed|began|commenc|\bfrom\b|(?:time|period) "
    r"served"
    r"|length of (?:time|service)|(?:first|start) year|year first|tenure|period of service",
    re.IGNORECASE,
)
_OF_THE_BOARD = regex(r"director(?!ship)|trustee|\bboard\b|nominee", re.IGNORECASE)
_OF_A_JOB = regex(r"officer|employ|position|\boffice\b(?<!term of office)|company|exec", re.I)
_OF_A_SUBSIDIARY = regex(r"\b(?:bank|subsidiary|association)\b", re.IGNORECASE)
_OF_PEOPLE = regex(
    r"director|trustee|nominee|officer|executive|occupation|experience", re.IGNORECASE
)
_BENEFITS = regex(r"pension|benefit|credited|years of service|salary|payment|\$", re.I)
SAMPLE_ROWS = 40
LAST_NAME_COLUMN = 4


class ListColumns(NamedTuple):
    name: int
    age: int | None
    """The name's own column, under "Name and Age"."""
    position: int | None
    occupation: int | None
    since: int | None
    since_is_of_the_board: bool
    are_of_people: bool
    """The headings or the title speak of directors or officers."""


def may_head_a_list(headings: Sequence[str]) -> bool:
    """Not if one says "Age: 54": the table is one of cards, and these are the first of them."""
    if any(map(_SOMEONES_AGE.search, headings)):
        return False
    return any(pattern.search(text) for text in headings for pattern in (_AGE, _SINCE, _POSITION))


def list_columns(
    headings: Sequence[str], rows: Sequence[Sequence[PlainCell]], title: str, names: NameReader
) -> ListColumns | None:
    """None for a table with no names, and for one of pensions."""
    cells = [[row[place] for row in rows[:SAMPLE_ROWS]] for place in range(len(headings))]
    name = _name_column(headings, cells, names)
    if name is None:
        return None
    ages = [
        x for x, text in enumerate(headings) if _AGE.search(text) and not _OTHER_AGE.search(text)
    ]
    age = max(ages, key=lambda x: _count(cells[x], AGE_CELL.match), default=None)
    since = _since_column(headings, cells, name)
    worded = [x for x, column in enumerate(cells) if x not in (name, age) and _holds_words(column)]
    position = next((x for x in worded if _POSITION.search(headings[x])), None)
    occupation = next(
        (x for x in worded if x != position and _OCCUPATION.search(headings[x])), None
    )
    is_described = any(place is not None for place in (position, occupation, since))
    if not is_described and (age is None or _BENEFITS.search(" ".join(headings))):
        return None
    about = "" if since is None else headings[since]
    if since is not None and not _OF_THE_BOARD.search(about):
        about = f"{title} {headings[name]}"
        # Officers are listed with their positions, and directors with their occupations.
        if position is None and "occupation" in " ".join(headings).lower():
            about += " directors"
    is_of_the_board = bool(_OF_THE_BOARD.search(about)) and "officer" not in about.lower()
    if since is not None and not is_of_the_board and "joined" in headings[since].lower():
        since = None
    are_of_people = bool(_OF_PEOPLE.search(" ".join((title, *headings))))
    return ListColumns(name, age, position, occupation, since, is_of_the_board, are_of_people)


def _count(column: Sequence[PlainCell], test: Callable[[str], object]) -> int:
    return sum(bool(test(entry.text)) for entry in column)


def _holds_words(column: Sequence[PlainCell]) -> bool:
    """Not years, as under "Position Held Since"."""
    dates = _count(
        column, lambda text: first_year(text) and len(text.split()) < 4 and text[-1].isdigit()
    )
    return 2 * dates < _count(column, bool)


def _name_column(
    headings: Sequence[str], cells: Sequence[Sequence[PlainCell]], names: NameReader
) -> int | None:
    counts = [
        sum(bool(names.in_a_name_column(e.words) or names.heading(e.words[-1:])) for e in column)
        for column in cells[:LAST_NAME_COLUMN]
    ]
    headed = (x for x, count in enumerate(counts) if count and _NAME.search(headings[x]))
    # A name over the first column heads a card, not a list.
    fullest = (x for x, n in enumerate(counts) if 2 * n > max(counts))
    return next(
        headed, next((x for x in islice(fullest, 1) if not names.heading([headings[x]])), None)
    )


def _since_column(
    headings: Sequence[str], cells: Sequence[Sequence[PlainCell]], name: int
) -> int | None:
    """One that names the board comes first, the filer's before its bank's. It may be the name's."""
    dated = [
        place
        for place, text in enumerate(headings)
        if _SINCE.search(text)
        and not _OCCUPATION.search(text)
        and (_OF_THE_BOARD.search(text) or not _OF_A_JOB.search(text))
        and _count(cells[place], first_year)
    ]

    def likeness(place: int) -> tuple[bool, ...]:
        text = headings[place]
        return place != name, bool(_OF_THE_BOARD.search(text)), not _OF_A_SUBSIDIARY.search(text)

    return max(dated, key=likeness, default=None)
