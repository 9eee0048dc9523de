"""Multiplies a scale into the digits, for `--apply-scale`."""

from dataclasses import replace
from decimal import Decimal

from html2xml.model.table import Row, Table, Value


def times_ten(figure: str, power: int) -> str:
    return f"{Decimal(f'{figure}E{power}'):f}"


def with_scale_applied(table: Table) -> Table:
    def multiplied(row: Row) -> Row:
        return row._replace(values=[value and _multiplied(value) for value in row.values])

    return replace(table, rows=list(map(multiplied, table.rows)))


def _multiplied(value: Value) -> Value:
    if not value.scale or value.value is None:
        return value
    return value._replace(value=times_ten(value.value, value.scale), scale=0)
