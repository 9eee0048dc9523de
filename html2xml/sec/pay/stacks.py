"""A row whose cells hold several people, a line for each year of each."""

from collections.abc import Sequence
from itertools import pairwise

from html2xml.sec.pay.executives import PayRow
from html2xml.sec.person_names import NameReader
from html2xml.sec.table_text import PlainCell


def by_person(row: PayRow, names: NameReader) -> list[PayRow]:
    """A person starts where a year comes again. If the names do not match, the years are lost."""
    starts = [0]
    for line, year in enumerate(row.years):
        if year in row.years[starts[-1] : line]:
            starts.append(line)
    if len(starts) == 1:
        return [row]
    named = [x for x, text in enumerate(row.words) if names.heading([text])]
    if len(named) < 2:
        return [row]
    if len(named) > len(starts):
        named = [x for x in named if (p := names.heading([row.words[x]])) and names.is_sure(p.name)]
    if len(named) != len(starts):
        return [row._replace(years=[])]
    words = [row.words[a:b] for a, b in pairwise([*named, len(row.words)])]
    return [
        row._replace(
            words=own,
            title="",
            years=row.years[a:b],
            entries=[_lines(entry, slice(a, b), row.years) for entry in row.entries],
        )
        for own, (a, b) in zip(words, pairwise([*starts, len(row.years)]), strict=True)
    ]


def _lines(entry: PlainCell, own: slice, years: Sequence[int]) -> PlainCell:
    """A cell with no line for each year is kept whole, in quotes so that it is no amount."""
    if len(entry.words) == len(years):
        return PlainCell(" ".join(entry.words[own]))
    return (
        PlainCell(f'"{entry.text}"')
        if any(map(str.isdigit, " ".join(entry.words)))
        else PlainCell()
    )
