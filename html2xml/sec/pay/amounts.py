"""One person's rows to one record a year."""

from collections.abc import Iterator, Mapping, Sequence
from decimal import Decimal
from itertools import combinations, islice, product
from statistics import median
from typing import NamedTuple

from html2xml.model import sums
from html2xml.model.patterns import regex
from html2xml.sec.mapping import EXTRA, LABELS
from html2xml.sec.pay.columns import IGNORED, PayColumn
from html2xml.sec.pay.executives import PayRow
from html2xml.sec.pay.figures import Figure, figures_in, foreign_currency, states_its_scale
from html2xml.sec.records import AMOUNTS, Compensation
from html2xml.sec.table_text import PlainCell

_AMOUNT_AND_MARK = regex(r"\$? ?\d{1,3}(?:,\d{3})+ 1?\d")
# Dollars have no third decimal, so `80.000` is misprinted or in some unstated unit.
_POINT_FOR_A_COMMA = regex(r"\d\.\d{3}(?! ?[MmBb])")
_THOUSANDS = regex(r"(?i:000|thousands)")
HIGHEST_SALARY = 50_000_000
MOST_PLACEMENTS = 500
MOST_STACKED_YEARS = 5


class PayLayout(NamedTuple):
    """How to read the rows of one table."""

    columns: Sequence[PayColumn]
    scale: int


def scale_of(columns: Sequence[PayColumn], rows: Sequence[Sequence[PlainCell]]) -> int:
    """That of the salaries, unless it would make them absurd and so speaks of other tables."""
    places = [place for place, column in enumerate(columns) if column.field == "salary"]
    values = [row[place].value for place in places for row in rows]
    numbers = [
        (abs(Decimal(v.value)), v.scale) for v in values if v and v.type == "number" and v.value
    ]
    if not numbers:
        return 0
    scale = min(scale for _, scale in numbers)
    return scale if median(n for n, _ in numbers).scaleb(scale) <= HIGHEST_SALARY else 0


def read_row(
    row: PayRow, layout: PayLayout, person: Compensation
) -> tuple[list[Compensation], list[str]]:
    """A record for each year of the row, and what could not be read."""
    cells = [
        [] if column.field in LABELS else _scaled(entry, column, layout)
        for column, entry in zip(layout.columns, row.entries, strict=True)
    ]
    count = len(row.years)
    if count == 1:
        cells = [
            figures[:1] if _AMOUNT_AND_MARK.fullmatch(entry.text) else figures
            for figures, entry in zip(cells, row.entries, strict=True)
        ]
    else:
        cells = [_on_their_lines(*pair, count) for pair in zip(cells, row.entries, strict=True)]
    person = person._replace(found=(row.found,))
    problems = _in_another_currency(row, layout, person.name)
    fitting = (
        [
            records
            for placed in islice(product(*(_placements(c, count) for c in cells)), MOST_PLACEMENTS)
            if (records := _records(placed, row, layout, person))
            and all(r.adds_up for r in records)
        ]
        if 1 < count <= MOST_STACKED_YEARS
        else []
    )
    if len(fitting) == 1:
        return fitting[0], problems
    placed = [
        figures if len(figures) == count else [entry.text if any(figures) else None] * count
        for figures, entry in zip(cells, row.entries, strict=True)
    ]
    problems += [
        f"{person.name}, {'/'.join(map(str, row.years))}: {entry.text!r} under {column.label!r} "
        "is not one amount a year, and is kept as text in extra"
        for column, figures, entry in zip(layout.columns, placed, row.entries, strict=True)
        if (column.field in AMOUNTS or column.old_field)
        and any(isinstance(figure, str) for figure in figures)
    ]
    return _records(placed, row, layout, person), problems


def _on_their_lines(figures: list[Figure], entry: PlainCell, count: int) -> list[Figure]:
    """Blank lines show which years have no figure, if with them the cell has a line a year."""
    blanks = entry.cell.detail.blank_lines if entry.cell else ()
    if len(figures) != len(entry.lines) or len(figures) + len(blanks) != count:
        return figures
    rest = iter(figures)
    return [None if line in blanks else next(rest) for line in range(count)]


def _in_another_currency(row: PayRow, layout: PayLayout, name: str) -> list[str]:
    pairs = zip(layout.columns, row.entries, strict=True)
    texts = (f"{c.label} {e.text}" for c, e in pairs if c.field in AMOUNTS and e.text)
    currency = foreign_currency(" ".join(texts))
    return [f"{name}: amounts in {currency} are kept as printed"] if currency else []


def _scaled(entry: PlainCell, column: PayColumn, layout: PayLayout) -> list[Figure]:
    scale = layout.scale
    if states_its_scale(entry) or _is_in_whole_dollars(column, layout):
        scale = 0
    elif column.is_count and scale:
        scale = entry.value.scale if entry.value else 0
    figures = figures_in(entry)
    if not scale and _POINT_FOR_A_COMMA.search(entry.text):
        return [entry.text for _ in figures]
    return [f.scaleb(scale) if isinstance(f, Decimal) else f for f in figures]


def _is_in_whole_dollars(column: PayColumn, layout: PayLayout) -> bool:
    """It says `($)` where the salary's own heading says `($000)`."""
    if not layout.scale or "($)" not in column.label or _THOUSANDS.search(column.label):
        return False
    return any(c.field == "salary" and _THOUSANDS.search(c.label) for c in layout.columns)


def _placements(figures: Sequence[Figure], count: int) -> Iterator[Sequence[Figure]]:
    """Where a cell of stacked years does not show which of its lines are blank, the totals may."""
    for lines in islice(combinations(range(count), len(figures)), MOST_PLACEMENTS):
        placed = dict(zip(lines, figures, strict=True))
        yield [placed.get(line) for line in range(count)]


def _records(
    placed: Sequence[Sequence[Figure]], row: PayRow, layout: PayLayout, person: Compensation
) -> list[Compensation]:
    return [
        _record([figures[line] for figures in placed], layout, person._replace(year=year))
        for line, year in enumerate(row.years)
    ]


def _record(figures: Sequence[Figure], layout: PayLayout, person: Compensation) -> Compensation:
    amounts: dict[str, Decimal] = {}
    old: dict[str, Decimal] = {}
    extra: dict[str, Figure] = {}
    addends = []
    for column, figure in zip(layout.columns, figures, strict=True):
        if column.field in (*LABELS, IGNORED):
            continue
        if column.field == EXTRA or isinstance(figure, str) or column.is_part:
            extra[column.label] = figure
        if not isinstance(figure, Decimal):
            continue
        if column.old_field:
            _add(old, column.old_field, figure)
        if column.field in AMOUNTS:
            _add(amounts, column.field, figure)
        elif column.is_addend:
            addends.append(figure)
    adds_up = _adds_up(amounts, addends)
    # With no `$` to say otherwise, awards that the total leaves out are a number of shares.
    for column in (c for c in layout.columns if c.may_be_count and c.field in amounts):
        others = {field: amount for field, amount in amounts.items() if field != column.field}
        if not adds_up and not column.is_part and _adds_up(others, addends):
            old.pop(column.old_field or "", None)
            if column.field == "option_awards":
                old["option_count"] = amounts[column.field]
            extra[column.label], amounts, adds_up = amounts[column.field], others, True
    return person._replace(adds_up=adds_up, extra=extra, **amounts, **old)  # type: ignore[arg-type]


def _add(sums_so_far: dict[str, Decimal], field: str, figure: Decimal) -> None:
    """Adding to a zero would lose the last printed digit, which says how it was rounded."""
    sums_so_far[field] = sums_so_far[field] + figure if field in sums_so_far else figure


def _adds_up(amounts: Mapping[str, Decimal], addends: list[Decimal]) -> bool | None:
    if "total" not in amounts:
        return None
    parts = [amount for field, amount in amounts.items() if field != "total"]
    return any(
        sums.adds_up(amounts["total"], filter(None, terms)) for terms in (parts, parts + addends)
    )
