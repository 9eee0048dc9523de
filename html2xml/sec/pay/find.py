"""A filing's Summary Compensation Table as one record for each person and year."""

import re
from collections.abc import Iterator, Sequence
from decimal import Decimal
from typing import NamedTuple

from html2xml.api.document import Document
from html2xml.languages.years import YEAR, years_in
from html2xml.model.patterns import regex
from html2xml.sec.footnote_marks import unmarked
from html2xml.sec.mapping import PayMapping
from html2xml.sec.pay.amounts import PayLayout, read_row, scale_of
from html2xml.sec.pay.choice import PayCandidate, candidates_in
from html2xml.sec.pay.executives import Executive, PayRow, executives_in
from html2xml.sec.pay.figures import figures_in, pay_years, years_of_a_row
from html2xml.sec.pay.stacks import by_person
from html2xml.sec.pay.table_pages import PayPage
from html2xml.sec.pay.titles import announces_the_table
from html2xml.sec.person_names import NameReader, PersonName, is_a_vacancy
from html2xml.sec.records import AMOUNTS, Compensation, Location
from html2xml.sec.table_text import PlainCell

UNREAD = (
    "a Summary Compensation Table is announced, but no pay could be read from it; "
    "it may be a picture, or have headings that --mapping must name"
)

_YEAR_AT_THE_END = regex(rf"(?<= ){YEAR}$")
_TOTAL = regex("totals?", re.IGNORECASE)
_GROUP = regex(
    r"\bas a group\b|^all (?:\w+ ){0,3}(?:officers|executives)|^totals? (?:for|of) ", re.I
)
_HEADING = regex(
    r"(?:name\b|(?:and )?principal position|position$"
    r"|(?:\w+ ){0,4}(?:officers|executives|NEOs)(?: \w+){0,6}:?$)",
    re.IGNORECASE,
)


class Pay(NamedTuple):
    rows: Sequence[tuple[PersonName, Compensation]] = ()
    warnings: Sequence[str] = ()


def find_pay(document: Document, names: NameReader, mapping: PayMapping) -> Pay:
    """Of several tables that may be the one, the first with the most signs of it."""
    candidates = [
        (number, candidate)
        for number, part in enumerate(document.parts, 1)
        for candidate in candidates_in(part.blocks, mapping)
    ]
    for number, candidate in sorted(candidates, key=lambda pair: -pair[1].rank):
        if (pay := _read(candidate, number, names)).rows:
            return pay
    is_announced = any(announces_the_table(part.blocks) for part in document.parts)
    return Pay(warnings=[UNREAD] if is_announced else [])


def _read(candidate: PayCandidate, document: int, names: NameReader) -> Pay:
    first = candidate.pages[0]
    scale = scale_of(first.columns, first.entries)
    layouts = {page.table.number: PayLayout(page.columns, scale) for page in candidate.pages}
    rows = [row for page in candidate.pages for row in _rows(page, document, names)]
    rows = [own for row in _without_groups(rows) for own in by_person(row, names)]
    if not any(row.years for row in rows):
        rows = _in_the_stated_year(rows, candidate.above)
    records: list[tuple[PersonName, Compensation]] = []
    warnings: list[str] = []
    tables: dict[tuple[object, ...], int | None] = {}
    for executive in executives_in(rows, names):
        for row in _with_amounts(executive):
            layout = layouts[row.found.table or 0]
            where = f"table {row.found.table}, row {row.found.row}"
            if executive.name is None or not row.years:
                if _has_amounts(row, layout):
                    lacking = "year" if executive.name else "name"
                    warnings.append(f"{where}: pay with no {lacking} is left out")
                continue
            # A later table that gives a person's year again is another view of the same pay.
            key = (*executive.name.key, row.years[0])
            if tables.setdefault(key, row.found.table) != row.found.table:
                continue
            person = Compensation(executive.name.text, executive.position, 0)
            found, problems = read_row(row, layout, person)
            records += [(executive.name, record) for record in found]
            warnings += [f"{where}: {problem}" for problem in problems]
    return Pay(records, warnings)


def _rows(page: PayPage, document: int, names: NameReader) -> Iterator[PayRow]:
    """A table with no names may be one person's, and have the name as its title."""
    fields = [column.field for column in page.columns]
    if (
        "name" not in fields
        and page.entries
        and names.heading([title := unmarked(page.table.title)])
    ):
        found = Location(document, page.table.number)
        yield PayRow([title], "", [], [PlainCell()] * len(fields), found)
    for row, entries in zip(page.rows, page.entries, strict=True):
        name, year = (
            entries[fields.index(f)] if f in fields else PlainCell() for f in ("name", "year")
        )
        years = years_of_a_row(year.text)
        if row.section or (not years and not name.text):
            name = next((entry for entry in entries[:2] if entry.text), name)
        words = [] if name.is_copy else name.words
        if "year" not in fields:
            words, years = _years_among(words, row.path)
        if words and (_TOTAL.fullmatch(words[0]) or (not years and _HEADING.match(words[0]))):
            continue
        amounts = [e for e, field in zip(entries, fields, strict=True) if field in AMOUNTS]
        if row.section or _holds_no_pay(amounts):
            years = []
        titles = [
            e.text
            for e, f in zip(entries, fields, strict=True)
            if f == "position" and e.text != name.text
        ]
        found = Location(document, page.table.number, row.source_row)
        title, is_vacancy = unmarked(" ".join(titles)), not name.is_copy and is_a_vacancy(name.text)
        yield PayRow(words, title, years, entries, found, name.is_copy, is_vacancy)


def _without_groups(rows: Sequence[PayRow]) -> Iterator[PayRow]:
    """The rows of "All executive officers as a group" go on until other words start."""
    is_group = False
    for row in rows:
        text = " ".join(row.words)
        is_group = bool(_GROUP.search(text)) or (is_group and not text[:1].isupper())
        if not is_group:
            yield row


def _holds_no_pay(amounts: Sequence[PlainCell]) -> bool:
    """Its amounts span down from the row above, or a remark stands across them."""
    texts = [entry for entry in amounts if entry.text]
    is_remark = len({entry.text for entry in texts}) == 1 and len(texts[0].text.split()) > 2
    is_remark = is_remark and texts[0].text[:1].isalpha()
    return is_remark or (bool(texts) and all(entry.is_copy for entry in texts))


def _years_among(words: list[str], path: Sequence[str]) -> tuple[list[str], list[int]]:
    """With no column of its own, the year is in the name's column or heads a section."""
    if words and (years := pay_years(words[-1])):
        return words[:-1], years
    if words and (year := _YEAR_AT_THE_END.search(words[0])):
        return [words[0][: year.start()].strip(), *words[1:]], [int(year[0])]
    return words, next((years for label in path[:-1] if (years := pay_years(label))), [])


def _in_the_stated_year(rows: Sequence[PayRow], above: Sequence[str]) -> list[PayRow]:
    """A table of one year may give it only in its title or lead-in."""
    stated = set(next(filter(None, map(years_in, above)), ()))
    if len(stated) != 1:
        return []
    years = [*stated]
    return [
        row._replace(years=years)
        if any(e.value and e.value.type == "number" for e in row.entries)
        else row
        for row in rows
    ]


def _with_amounts(executive: Executive) -> Iterator[PayRow]:
    """A year's amounts may have slipped to the next row, beside the wrapped title."""
    held: PayRow | None = None
    for row in executive.rows:
        if held and not row.years and _fills_gaps(row, held):
            pairs = zip(held.entries, row.entries, strict=True)
            held = held._replace(entries=[old if old.text else new for old, new in pairs])
            continue
        if held:
            yield held
        held = row if row.years else None
        if not row.years:
            yield row
    if held:
        yield held


def _fills_gaps(row: PayRow, held: PayRow) -> bool:
    if row.found.table != held.found.table:
        return False
    pairs = zip(held.entries, row.entries, strict=True)
    numbers = [old for old, new in pairs if new.value and new.value.type == "number"]
    return bool(numbers) and not any(old.text for old in numbers)


def _has_amounts(row: PayRow, layout: PayLayout) -> bool:
    pairs = zip(layout.columns, row.entries, strict=True)
    figures = (f for column, entry in pairs if column.field in AMOUNTS for f in figures_in(entry))
    return any(isinstance(figure, Decimal) and figure for figure in figures)
