"""Whether figures add up. Each stands for the interval that rounds to it.

See https://www.xbrl.org/Specification/calculation-1.1/REC-2023-02-22/calculation-1.1-REC-2023-02-22.html
A `Decimal` remembers its last printed digit: `1.20` is 1.195 to 1.205.
"""

from collections.abc import Iterable
from decimal import Decimal

from html2xml.model.table import Row, Table, Value


def rounding(figure: Decimal) -> Decimal:
    """How far the true amount may lie from the figure."""
    return Decimal((0, (5,), int(figure.as_tuple().exponent) - 1))


def adds_up(total: Decimal, addends: Iterable[Decimal]) -> bool:
    """Negate an addend that is subtracted. With one addend: whether two figures agree."""
    figures = [-total, *addends]
    return abs(sum(figures, Decimal(0))) <= sum(map(rounding, figures))


def amount_of(value: Value | None) -> Decimal | None:
    """With its scale. None for what is no number, and for a percentage, as rates do not add."""
    if value is None or value.value is None or value.type != "number" or value.unit == "%":
        return None
    return Decimal(f"{value.value}E{value.scale}")


def checked_columns(table: Table, total: Row) -> dict[int, bool]:
    """Whether the total adds up, for each column in which it and some addend have an amount."""
    verdicts = {}
    for column, value in enumerate(total.values if total.addends else ()):
        amounts = ((amount_of(table.rows[y].values[column]), sign) for y, sign in total.addends)
        addends = [amount * sign for amount, sign in amounts if amount is not None]
        if addends and (amount := amount_of(value)) is not None:
            verdicts[column] = adds_up(amount, addends)
    return verdicts
