"""Whose each row of the table is. A person's name and title stand beside, above or below the years.

Jane Lee             2024        Jane Lee                           2024
Chief Executive      2023        President   2024        Jane Lee   2023
Officer              2022                    2023                   2022
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from html2xml.model.patterns import regex
from html2xml.sec.person_names import (
    NameReader,
    PartedName,
    PersonName,
    names_an_office,
    opens_with_a_title,
    plain_name,
)
from html2xml.sec.records import Location
from html2xml.sec.table_text import PlainCell

_COURTESY = regex(r"(?:Mrs?|Ms|Dr)\b")
_CONTINUED = regex(r"\(?\bcont(?:inued|['’]d|\.)\)?", re.IGNORECASE)
_OPEN_ENDED = regex(r"(?:\b(?:of|and|for|the)|[,&/–—-])$", re.IGNORECASE)


class PayRow(NamedTuple):
    """One row of the table."""

    words: Sequence[str]
    """The lines of its name cell, unless that spans down from the row above."""
    title: str
    """What a separate column gives as the position."""
    years: Sequence[int]
    entries: Sequence[PlainCell]
    found: Location
    is_spanned: bool = False
    is_vacancy: bool = False


class Executive(NamedTuple):
    name: PersonName | None
    position: str | None
    rows: Sequence[PayRow]


@dataclass
class _Run:
    """Rows that belong to one person."""

    rows: list[PayRow] = field(default_factory=list)
    name: PersonName | None = None
    last_year: int | None = None
    last_words: str = ""
    has_title: bool = False

    @property
    def is_vacancy(self) -> bool:
        return bool(self.rows) and self.rows[0].is_vacancy

    def add(self, row: PayRow, parted: PartedName | None) -> None:
        self.rows.append(row)
        self.name = self.name or (parted.name if parted else None)
        self.has_title |= any(map(names_an_office, (*row.words, row.title)))
        self.last_year = row.years[-1] if row.years else self.last_year
        self.last_words = row.words[-1] if row.words else self.last_words


def executives_in(rows: Sequence[PayRow], names: NameReader) -> list[Executive]:
    groups: list[list[PayRow]] = []
    last_year = None
    for run in filter(lambda run: run.last_year, _runs(rows, names)):
        # One year may take two rows, as when someone changed posts in it.
        repeats = next(row.years[0] for row in run.rows if row.years) == last_year
        opening = next((row.words[0] for row in run.rows if row.words), "")
        is_title = names_an_office(opening) or not opening[:1].isupper()
        goes_on = repeats and is_title and not run.is_vacancy
        if goes_on and _executive(run.rows, names).name is None:
            groups[-1] += run.rows
        else:
            groups.append(run.rows)
        last_year = run.last_year
    return [_executive(group, names) for group in groups]


def _runs(rows: Sequence[PayRow], names: NameReader) -> list[_Run]:
    """A person starts where the years start again, or at a name that can be no part of a title."""
    years = [year for row in rows for year in row.years]
    steps = [later - year for year, later in pairwise(years)]
    step = 1 if steps.count(1) > steps.count(-1) else -1
    has_titles = any(names_an_office(line) for row in rows for line in row.words)
    runs = [_Run()]
    met: set[object] = set()
    for index, row in enumerate(rows):
        run = runs[-1]
        parted = None if row.is_vacancy else _name_in(rows, index, names)
        restarts = bool(row.years and run.last_year and (row.years[0] - run.last_year) * step <= 0)
        is_sure = not has_titles or (parted is not None and parted.name.key in met)
        is_another = (
            parted
            and run.name
            and (is_sure or _is_another(parted, rows[index : index + 2], run, names))
            and parted.name.key != run.name.key
        )
        if is_another or row.is_vacancy or (parted and run.is_vacancy):
            runs.append(_Run())
        elif restarts and not row.is_spanned:
            runs.append(_Run() if parted else _from_the_name_above(run, names))
        runs[-1].add(row, parted)
        if name := runs[-1].name:
            met.add(name.key)
    return runs


def _name_in(rows: Sequence[PayRow], index: int, names: NameReader) -> PartedName | None:
    if not rows[index].words:
        return None
    below = rows[index + 1].words[:1] if index + 1 < len(rows) else ()
    return _name([*rows[index].words, *below], names)


def _name(lines: Sequence[str], names: NameReader) -> PartedName | None:
    """In full, or as "Ms. Lee"."""
    parted = names.in_a_name_column(lines)
    return parted or (names.leading(lines[0]) if _COURTESY.match(lines[0]) else None)


def _is_another(parted: PartedName, rows: Sequence[PayRow], run: _Run, names: NameReader) -> bool:
    """Not the company in "President of / Acme Widgets": it has a title, or is called Mr. or Ms."""
    row = rows[0]
    is_open = run.has_title and bool(_OPEN_ENDED.search(run.last_words[-5:]))
    rest = " ".join([parted.rest, *row.words[parted.lines :], row.title]).strip(" ,")
    if not rest and not is_open:
        if names.is_addressed(parted.name):
            return True
        rest = " ".join(word for below in rows[1:] for word in below.words) if row.years else ""
    return opens_with_a_title(rest) and (run.has_title or names.is_sure(parted.name))


def _from_the_name_above(run: _Run, names: NameReader) -> _Run:
    """Rows with no year that follow a person's years open the next person, from a name on."""
    last = max(index for index, row in enumerate(run.rows) if row.years)
    found = [(x, _name_in(run.rows, x, names)) for x in range(len(run.rows))]
    later = [(x, parted) for x, parted in found if parted][1:]
    start, parted = next(((x, parted) for x, parted in later if x > last), (len(run.rows), None))
    following = _Run()
    for row in run.rows[start:]:
        following.add(row, parted)
    del run.rows[start:]
    return following


def _executive(rows: Sequence[PayRow], names: NameReader) -> Executive:
    if rows[0].is_vacancy:
        return Executive(None, None, rows)
    cells = dict.fromkeys(tuple(row.words) for row in rows)
    lines = [line for cell in cells for text in cell if (line := _CONTINUED.sub("", text).strip())]
    name, rest = _part(lines, names)
    titles = dict.fromkeys(row.title for row in rows if row.title)
    position = " ".join([*rest, *titles]).lstrip(" ,;:–—-0123456789").rstrip(" ,;:–—-")
    if position.startswith("(") and position.find(")") == len(position) - 1:
        position = position[1:-1]
    return Executive(name, " ".join(position.split()) or None, rows)


def _part(lines: Sequence[str], names: NameReader) -> tuple[PersonName | None, Sequence[str]]:
    """The name, and the lines of the title. What stands above the name is a section heading."""
    found = [(x, p) for x in range(len(lines)) if (p := _name(lines[x : x + 3], names))]
    plain = plain_name(lines[0]) if lines else None
    sure = [(x, parted) for x, parted in found if names.is_sure(parted.name)]
    if plain and not sure and not (found and found[0][0] == 0):
        return plain.name, [plain.rest, *lines[1:]]
    if not found:
        return _after_a_title(lines, names)
    start, parted = (sure or found)[0] if found[0][0] else found[0]
    rest = [parted.rest, *lines[start + parted.lines :]]
    return parted.name, rest if any(rest) else lines[:start]


def _after_a_title(
    lines: Sequence[str], names: NameReader
) -> tuple[PersonName | None, Sequence[str]]:
    """As in "Treasurer, Jane Lee"."""
    title, _, last = " ".join(lines).rpartition(", ")
    parted = names.heading([last])
    return (parted.name, [title]) if parted and not parted.rest else (None, lines)
