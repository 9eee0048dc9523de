"""Reads what the labels of a table's rows and columns say of periods."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from html2xml.languages.wording import says
from html2xml.meaning import SAMPLE_ROWS
from html2xml.meaning.periods.axes import Band
from html2xml.meaning.periods.hints import FURTHEST_LINE, period_columns
from html2xml.model.grid import up_to_a_table
from html2xml.model.table import Row, Table
from html2xml.values.periods.reading import when_in
from html2xml.values.periods.when import NOTHING, Notation, When

LONGEST_NAME = 120


def column_bands(table: Table, notation: Notation) -> list[Band]:
    bands = []
    sample = [row.values for row in table.rows[:SAMPLE_ROWS] if row.values]
    for index, column in enumerate(table.columns):
        when = _combined(when_in(t, notation) for t in (*reversed(column.asides), *column.path))
        when = _defined_above(table, column.path, notation) if when is NOTHING else when
        has_numbers = any((value := row[index]) and value.type == "number" for row in sample)
        heading = "" if when.day else " ".join(column.path[:-1])
        ends_in_year = any(when_in(text, notation).year for text in column.path[-1:])
        band = Band(column.path, when, NOTHING, heading, ends_in_year, may_be_named=not has_numbers)
        bands.append(band)
    return bands


def _defined_above(table: Table, path: Sequence[str], notation: Notation) -> When:
    """A numbered term, such as `제 55 기`, has its dates in a line above that starts with it."""
    terms = [text for text in path if says("numbered_term", text)]
    lines = up_to_a_table(table.setting.above)[:FURTHEST_LINE] if terms else ()
    found = (x.text.removeprefix(terms[0]) for x in lines if x.text.startswith(terms[0]))
    return when_in(next(found, ""), notation)


def row_bands(table: Table, notation: Notation) -> list[Band]:
    """A long table whose first rows name no period has none in its rows."""
    bands = _row_bands(table, notation)
    sample = list(islice(bands, SAMPLE_ROWS))
    if all(band.own is NOTHING for band in sample):
        return sample + [Band()] * (len(table.rows) - len(sample))
    return _dated_by_totals([*sample, *bands], table.rows)


def _dated_by_totals(bands: list[Band], rows: Sequence[Row]) -> list[Band]:
    """ "Total at December 31, 2024" dates the rows that it sums, if none has a date of its own."""
    for index, row in reversed(list(enumerate(rows))):
        when = bands[index].own.over(bands[index].outer) if row.addends else NOTHING
        parts = [addend.row for addend in row.addends] if when.year and when.day else []
        if all(bands[y].own is NOTHING and bands[y].outer is NOTHING for y in parts):
            for y in parts:
                bands[y] = bands[y]._replace(outer=when)
    return bands


def _row_bands(table: Table, notation: Notation) -> Iterator[Band]:
    dated = period_columns(table)
    heading = "" if dated else " ".join(table.label_headings or table.corner)
    closings = _balance_labels(table.rows[:SAMPLE_ROWS], notation)
    section = NOTHING
    for row in table.rows:
        count = 1 if len(row.labels) < 2 else sum(map(bool, row.labels)) or 1
        texts, parents = row.path[-count:], row.path[:-count]
        has_values = any(row.values)
        if dated and has_values:
            texts += tuple(value.text for x in dated if (value := row.values[x]))
        own = _combined(_of_a_label(text, notation) for text in texts)
        if has_values and own.length and own.length.is_loose and not own.year:
            own = NOTHING  # "6 months" is a term or an age here.
        if not has_values:
            closings.difference_update(texts)
            if own.length or (own.year and (own.is_bare or own.day)):
                section = own.over(section._replace(year=None)) if own.is_a_year else own
        above = (_of_a_label(text, notation) for text in parents if text not in closings)
        outer = _combined(when for when in above if not when.is_a_name).over(section)
        yield Band(row.path, own, outer, heading, bool(own.year), has_values, row.total)


def _balance_labels(rows: Sequence[Row], notation: Notation) -> set[str]:
    """They stand in the paths of the movements, but do not date them."""
    parents = {text for row in rows for text in row.path[:-1]}
    labels = parents.intersection(row.path[-1] for row in rows if row.path and any(row.values))
    return {text for text in labels if Band(own=when_in(text, notation)).is_balance}


def _of_a_label(text: str, notation: Notation) -> When:
    """It may quote figures of other years: "less allowances of $4 in 2023 and $5 in 2022". And
    the dates in a long description are those of what it describes, such as a loan."""
    when = when_in(text, notation)
    is_description = len(text) > LONGEST_NAME and when.day and not (when.length or when.edge)
    return NOTHING if is_description or (when.is_several and not when.is_bare) else when


def _combined(outermost_first: Iterable[When]) -> When:
    whole = NOTHING
    for when in outermost_first:
        whole = whole if when is NOTHING else when.over(whole)
    return whole
