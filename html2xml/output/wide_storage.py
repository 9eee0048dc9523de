"""The narrowest machine type that keeps every digit of a wide column."""

from collections.abc import Sequence
from decimal import Decimal
from typing import Literal, NamedTuple

from html2xml.output.wide_table import WideColumn, WideTable

Kind = Literal["integer", "float", "decimal", "date", "timestamp", "boolean", "text"]

_FLOAT_DIGITS, _DECIMAL_DIGITS, _INTEGER_LIMIT = 15, 38, 2**63


class Storage(NamedTuple):
    kind: Kind
    places: int = 0
    """After the point, of a decimal or of a timestamp's seconds."""

    @property
    def time_unit(self) -> str:
        return "ns" if self.places > 6 else "us"


class _Digits:
    """What the numbers of one column need."""

    def __init__(self) -> None:
        self._has_fraction = False
        self._fits_float = self._fits_integer = True

    def add(self, numbers: Sequence[str]) -> None:
        self._has_fraction |= "." in "".join(numbers)
        if max(map(len, numbers), default=0) > _FLOAT_DIGITS:
            long = [Decimal(number) for number in numbers if len(number) > _FLOAT_DIGITS]
            self._fits_float &= all(Decimal(repr(float(number))) == number for number in long)
            self._fits_integer &= all(-_INTEGER_LIMIT <= n < _INTEGER_LIMIT for n in long)

    def kind(self) -> Kind:
        if self._has_fraction:
            return "float" if self._fits_float else "decimal"
        return "integer" if self._fits_integer else "decimal"


def storage_of(wide: WideTable) -> list[Storage]:
    """In step with its columns. One with no value is of floats, as it is in pandas."""
    digits = {at: _Digits() for at, column in enumerate(wide.columns) if column.type == "number"}
    for batch in wide.batches() if digits else ():
        for at, each in digits.items():
            each.add(list(filter(None, batch.values[at])))
    kinds = [digits[at].kind() if at in digits else _kind(c) for at, c in enumerate(wide.columns)]
    return _with_places(wide, kinds)


def _kind(column: WideColumn) -> Kind:
    return "float" if column.type == "missing" or column.type == "number" else column.type


def _with_places(wide: WideTable, kinds: list[Kind]) -> list[Storage]:
    """A decimal too long for the readers of Arrow is kept as text."""
    widths = {at: (0, 0) for at, kind in enumerate(kinds) if kind in ("decimal", "timestamp")}
    for batch in wide.batches() if widths else ():
        for at, (whole, places) in widths.items():
            for plain in filter(None, batch.values[at]):
                before, _, after = plain.lstrip("-").partition(".")
                fraction = len(after) - len(after.lstrip("0123456789"))
                whole, places = max(whole, len(before)), max(places, fraction)
            widths[at] = whole, places
    return [
        Storage("text")
        if kind == "decimal" and sum(widths[at]) > _DECIMAL_DIGITS
        else Storage(kind, widths.get(at, (0, 0))[1])
        for at, kind in enumerate(kinds)
    ]
