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

from html2xml.sec.names import Name, Names, Parted, names_an_office, opens_with_a_title, plain_name
from html2xml.sec.records import Location
from html2xml.sec.table_text import Entry

_CONTINUED = re.compile(r"\(?\bcont(?:inued|['’]d|\.)\)?", re.IGNORECASE)
_OPEN_ENDED = re.compile(r"(?:\b(?:of|and|for|the)|[&/–—-])$", re.IGNORECASE)


class PayRow(NamedTuple):
    """One row of the table."""

    words: Sequence[str]
    """The lines of its name cell, unless that spans down from the row above."""
    title: str
    """What a separate column gives as the position."""
    years: Sequence[int]
    entries: Sequence[Entry]
    found: Location
    is_spanned: bool = False


class Executive(NamedTuple):
    name: Name | None
    position: str | None
    rows: Sequence[PayRow]


@dataclass
class _Run:
    """Rows that belong to one person."""

    rows: list[PayRow] = field(default_factory=list)
    name: Name | None = None
    last_year: int | None = None
    last_words: str = ""

    def add(self, row: PayRow, parted: Parted | None) -> None:
        self.rows.append(row)
        self.name = self.name or (parted.name if parted else None)
        self.last_year = row.years[-1] if row.years else self.last_year
        self.last_words = row.words[-1] if row.words else self.last_words


def executives_in(rows: Sequence[PayRow], names: Names) -> list[Executive]:
    return [_executive(run.rows, names) for run in _runs(rows, names) if run.last_year]


def _runs(rows: Sequence[PayRow], names: Names) -> list[_Run]:
    """A person starts where the years start again, or at a name that can be no part of a title."""
    years = [year for row in rows for year in row.years]
    steps = [later - year for year, later in pairwise(years)]
    step = 1 if steps.count(1) > steps.count(-1) else -1
    has_titles = any(names_an_office(line) for row in rows for line in row.words)
    runs = [_Run()]
    for index, row in enumerate(rows):
        run = runs[-1]
        parted = _name_in(rows, index, names)
        restarts = bool(row.years and run.last_year and (row.years[0] - run.last_year) * step <= 0)
        if parted and run.name and _is_another(parted, row, run, names, has_titles):
            runs.append(_Run())
        elif restarts and not row.is_spanned:
            runs.append(_Run() if parted else _from_the_name_above(run, names))
        runs[-1].add(row, parted)
    return runs


def _name_in(rows: Sequence[PayRow], index: int, names: Names) -> Parted | None:
    if not rows[index].words:
        return None
    below = rows[index + 1].words[:1] if index + 1 < len(rows) else ()
    return names.in_a_name_column([*rows[index].words, *below])


def _is_another(parted: Parted, row: PayRow, run: _Run, names: Names, has_titles: bool) -> bool:
    if run.name and run.name.key == parted.name.key:
        return False
    if not has_titles or (
        names.is_sure(parted.name) and not _OPEN_ENDED.search(run.last_words[-5:])
    ):
        return True
    rest = " ".join([parted.rest, *row.words[parted.lines :], row.title]).strip(" ,")
    return opens_with_a_title(rest) and names_an_office(run.last_words + run.rows[0].title)


def _from_the_name_above(run: _Run, names: Names) -> _Run:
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


def _executive(rows: Sequence[PayRow], names: Names) -> Executive:
    cells = dict.fromkeys(tuple(row.words) for row in rows)
    lines = [line for cell in cells for text in cell if (line := _CONTINUED.sub("", text).strip())]
    name, rest = _part(lines, names)
    titles = dict.fromkeys(row.title for row in rows if row.title)
    position = " ".join([*rest, *titles]).strip(" ,;:–—-")
    if position.startswith("(") and position.find(")") == len(position) - 1:
        position = position[1:-1]
    return Executive(name, " ".join(position.split()) or None, rows)


def _part(lines: Sequence[str], names: Names) -> tuple[Name | None, Sequence[str]]:
    """The name, and the lines of the title. What stands above the name is a section heading."""
    found = [(x, p) for x in range(len(lines)) if (p := names.in_a_name_column(lines[x : x + 3]))]
    plain = plain_name(lines[0]) if lines else None
    sure = [(x, parted) for x, parted in found if names.is_sure(parted.name)]
    if plain and not sure and not (found and found[0][0] == 0):
        return plain.name, [plain.rest, *lines[1:]]
    if not found:
        return None, lines
    start, parted = (sure or found)[0] if found[0][0] else found[0]
    rest = [parted.rest, *lines[start + parted.lines :]]
    return parted.name, rest if any(rest) else lines[:start]
