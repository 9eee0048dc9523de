"""A pay table whose years head its columns, turned into a row for each person and year.

            Salary        Bonus                    2024  2023                  Jane Lee
          2024  2023    2024  2023      Jane Lee                              2024  2023
Jane Lee     5     4       2     1        Salary      5     4       Salary       5     4
"""

from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from html2xml.languages.years import years_in
from html2xml.model.table import Row, Table
from html2xml.sec.mapping import PayMapping
from html2xml.sec.pay.figures import pay_years
from html2xml.sec.table_text import PlainCell, entries_of, headings_of

MOST_KINDS = 40
_Path = tuple[str, ...]


class Turned(NamedTuple):
    headings: Sequence[_Path]
    rows: Sequence[Row]
    entries: Sequence[Sequence[PlainCell]]


class _Dated(NamedTuple):
    """A column's year, and the rest of its heading."""

    year: int
    rest: _Path


def with_years_down(table: Table, mapping: PayMapping) -> Turned | None:
    """None unless the last columns all have a year, and some column or row is the salary."""
    found = takewhile(bool, (_dated(column.path) for column in reversed(table.columns)))
    dated = [column for column in found if column][::-1]
    labels = [column.path for column in table.columns[: len(table.columns) - len(dated)]]
    if not dated or any(mapping.field_of(path) not in ("name", "position") for path in labels):
        return None
    if any(mapping.is_salary(column.rest) for column in dated):
        return _by_kinds_in_columns(table, dated)
    if not labels and any(mapping.is_salary(row.path[-1:]) for row in table.rows[:MOST_KINDS]):
        return _by_kinds_in_rows(table, dated)
    return None


def _dated(path: _Path) -> _Dated | None:
    """The year is a label of its own, or a word of one: "2024 Salary"."""
    for place, label in enumerate(path):
        alone = [] if len(label.split()) > 1 and years_in(label) else pay_years(label)
        if len(years := alone or years_in(label)) == 1:
            own = "" if alone else label.replace(str(years[0]), "").strip()
            return _Dated(years[0], tuple(filter(None, (*path[:place], own, *path[place + 1 :]))))
    return None


def _by_kinds_in_columns(table: Table, dated: Sequence[_Dated]) -> Turned | None:
    kinds = [*dict.fromkeys(column.rest for column in dated)]
    years = [*dict.fromkeys(column.year for column in dated)]
    if len(set(dated)) < len(dated) or not 1 < len(kinds) <= MOST_KINDS:
        return None
    headings = headings_of(table)[: -len(dated)]
    count = len(headings)
    rows, entries = [], []
    for row, cells in zip(table.rows, entries_of(table), strict=True):
        labels, amounts = cells[:count], dict(zip(dated, cells[count:], strict=True))
        own = [[amounts.get(_Dated(year, kind), PlainCell()) for kind in kinds] for year in years]
        paid = [[PlainCell(str(y)), *of] for y, of in zip(years, own, strict=True) if _is_paid(of)]
        for line in paid or [[PlainCell()] * (len(kinds) + 1)]:
            rows.append(row)
            entries.append([*labels, *line])
            labels = [PlainCell()] * count
    return Turned([*headings, ("Year",), *kinds], rows, entries)


def _by_kinds_in_rows(table: Table, dated: Sequence[_Dated]) -> Turned | None:
    """The person heads the columns, or else a section of the rows."""
    is_across = len({column.rest for column in dated}) > 1 or len(table.rows[-1].path) < 2
    pay: dict[tuple[_Path, int], dict[_Path, PlainCell]] = {}
    first_rows: dict[_Path, Row] = {}
    for row in (row for row in table.rows if not row.section):
        for column, value in zip(dated, row.values, strict=True):
            who, kind = (column.rest, row.path) if is_across else (row.path[:1], row.path[1:])
            first_rows.setdefault(who, Row((), row.source_row, ()))
            of_the_year = pay.setdefault((who, column.year), {})
            if kind in of_the_year:
                return None
            of_the_year[kind] = PlainCell(value.text, value) if value else PlainCell()
    kinds = [*dict.fromkeys(kind for amounts in pay.values() for kind in amounts)]
    if len(kinds) > MOST_KINDS:
        return None
    rows, entries = [], []
    for (who, year), amounts in pay.items():
        if _is_paid(own := [amounts.get(kind, PlainCell()) for kind in kinds]):
            rows.append(first_rows[who])
            entries.append([PlainCell(" ".join(who)), PlainCell(str(year)), *own])
    return Turned([("Name",), ("Year",), *kinds], rows, entries)


def _is_paid(amounts: Sequence[PlainCell]) -> bool:
    """Such a table has a place for every year of every person, served or not."""
    return any(cell.value and cell.value.type != "missing" for cell in amounts)
