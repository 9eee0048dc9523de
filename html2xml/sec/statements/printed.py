"""The lines of a statement's tables, with one figure for each period."""

from collections import Counter
from collections.abc import Iterator, Sequence
from decimal import Decimal
from itertools import combinations

from html2xml.model.table import Period, Table, Value
from html2xml.sec.statements.records import Kind, PrintedFigure, PrintedLine
from html2xml.sec.statements.wording import plain, says

Columns = dict[Period, list[int]]


def columns_by_period(table: Table, kind: Kind) -> Columns:
    """The columns of amounts that have a period, which is that of most of their figures."""
    columns: Columns = {}
    for index, values in _amount_columns(table).items():
        if periods := Counter(value.period for value in values if value.period):
            period = max(periods, key=lambda each: (each.start is not None, periods[each]))
            columns.setdefault(_as_in(kind, period), []).append(index)
    return columns


def printed_lines(tables: Sequence[Table], kind: Kind) -> list[PrintedLine]:
    """Where businesses stand side by side with no column for the whole, each has its own lines."""
    by_business: dict[tuple[str, ...], list[PrintedLine]] = {}
    for table in tables:
        for business, columns in _businesses(table, kind).items():
            by_business.setdefault(business, []).extend(_lines(table, kind, business, columns))
    return [line for lines in by_business.values() for line in lines]


def is_divided(table: Table, kind: Kind) -> bool:
    """No column is for the whole company."""
    return () not in _businesses(table, kind)


def undated_columns(table: Table) -> list[str]:
    """The headings of the columns of amounts that are left out for want of a period."""
    return [
        " ".join(table.columns[index].path)
        for index, values in _amount_columns(table).items()
        if not any(value.period for value in values)
    ]


def _amount_columns(table: Table) -> dict[int, list[Value]]:
    """Not those of percentages, nor one that gives the numbers of notes."""
    columns = {}
    for index, column in enumerate(table.columns):
        values = [v for row in table.rows if (v := row.values[index]) and v.type != "text"]
        is_rates = 2 * sum(value.unit == "%" for value in values) > len(values)
        if values and not is_rates and not says("note_column", plain(" ".join(column.path))):
            columns[index] = values
    return columns


def _as_in(kind: Kind, period: Period) -> Period:
    return Period(None, period.end) if kind == "balance" else period


def _businesses(table: Table, kind: Kind) -> dict[tuple[str, ...], Columns]:
    """The columns under each heading that tells those of one period apart; () for the whole."""
    businesses: dict[tuple[str, ...], Columns] = {}
    for period, rivals in columns_by_period(table, kind).items():
        shared = set.intersection(*(set(table.columns[index].path) for index in rivals))
        own = {i: tuple(x for x in table.columns[i].path if x not in shared) for i in rivals}
        words = {index: plain(" ".join(own[index])) for index in rivals}
        kept = [index for index in rivals if not says("other_column", words[index])] or rivals
        kept = [index for index in kept if says("whole_column", words[index])][-1:] or kept
        if not _differ(table, kept):
            businesses.setdefault((), {})[period] = kept
            continue
        for place, index in enumerate(kept, 1):
            is_named = own[index] and [own[i] for i in kept].count(own[index]) == 1
            name = own[index] if is_named else (*own[index], f"Column {place}")
            businesses.setdefault(name, {})[period] = [index]
    return businesses


def _differ(table: Table, columns: Sequence[int]) -> bool:
    """Items in one column and their totals in the next do not."""
    return any(
        one.type == other.type == "number" and one.value != other.value
        for row in table.rows
        for one, other in combinations(filter(None, (row.values[i] for i in columns)), 2)
    )


def _lines(
    table: Table, kind: Kind, business: tuple[str, ...], columns: Columns
) -> Iterator[PrintedLine]:
    for row in table.rows:
        figures = {}
        for period, indexes in columns.items():
            values = [
                v for i in indexes if (v := row.values[i]) and v.type in ("number", "missing")
            ]
            if value := max(values, key=lambda each: each.type == "number", default=None):
                figure = _figure(value, kind, period, table.number)
                figures[figure.period if figure.period.start else period] = figure
        if figures:
            yield PrintedLine((*business, *row.path), figures, row.total or bool(row.addends))


def _figure(value: Value, kind: Kind, column: Period, table: int) -> PrintedFigure:
    amount = Decimal(f"{value.value}E{value.scale}") if value.type == "number" else None
    is_dated = value.period and (value.period.start or kind == "cash_flow")
    period = value.period if value.period and is_dated and kind != "balance" else column
    return PrintedFigure(amount, value.unit, period, table, value.doubts)
