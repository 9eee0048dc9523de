"""People in a board matrix, which has a column for each of them and a row of ages."""

import re
from collections.abc import Iterator

from html2xml.model.patterns import regex
from html2xml.model.table import Row, Table
from html2xml.sec.footnote_marks import unmarked
from html2xml.sec.people.ages import AGE
from html2xml.sec.people.board import first_year
from html2xml.sec.people.mention import Basis, PersonMention
from html2xml.sec.person_names import NameReader, PersonName, surname_key
from html2xml.sec.records import Location

_AGE = regex(AGE)
_AGES = regex(r"^age\b(?!\W*\d\d\b)(?! (?:limit|range|at retire))", re.IGNORECASE)
_POSITION = regex(r"^(?:(?:principal|primary) )?(?:position|title|occupation)", re.IGNORECASE)
_SINCE = regex(r"director since|first elected|joined (?:the )?board|year joined", re.IGNORECASE)


def matrix_in(table: Table, document: int, names: NameReader) -> Iterator[PersonMention]:
    """A column under a surname alone makes a record only if the filing says "Ms. Lee"."""
    ages = _row(table, _AGES)
    if ages is None:
        return
    years, positions = _texts(table, _SINCE), _texts(table, _POSITION)
    found = Location(document, table.number, ages.source_row)
    for column, age, year, position in zip(
        table.columns, ages.values, years, positions, strict=True
    ):
        if not (column.path and age and _AGE.fullmatch(age.text)):
            continue
        label = unmarked(column.path[-1])
        parted = names.in_a_name_column([label]) or names.heading([unmarked(" ".join(column.path))])
        name = (
            parted.name if parted else PersonName(label, (), surname_key(label.rpartition(" ")[2]))
        )
        basis = Basis.MATRIX if parted or names.is_addressed(name) else Basis.ASIDE
        yield PersonMention(name, basis, found, int(age.text), position or None, first_year(year))


def _texts(table: Table, label: re.Pattern[str]) -> list[str]:
    row = _row(table, label)
    values = row.values if row else [None] * len(table.columns)
    return [unmarked(value.text) if value and value.type != "missing" else "" for value in values]


def _row(table: Table, label: re.Pattern[str]) -> Row | None:
    return next(
        (r for r in table.rows if r.path and label.search(r.path[-1]) and any(r.values)), None
    )
