"""Gives each number the scale and unit that the page states for it."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from html2xml.model.table import Value
from html2xml.structure.wording import says
from html2xml.values.scale import Scale, currency_of, has_hint, scale_of

Measure = Literal[
    "", "money", "ratio", "count", "shares", "per-share", "perhaps-shares", "perhaps-per-share"
]
"""What a label says that its numbers are. The numbers themselves settle a "perhaps"."""


class Axis(NamedTuple):
    """What the path of a row or a column says about its numbers."""

    scales: tuple[Scale, ...] = ()
    """Innermost first."""
    measure: Measure = ""
    unit: str | None = None
    is_excepted: bool = False
    """The table's statement names it among its exceptions."""


def may_state_scale(path: Sequence[str]) -> bool:
    """A quick test that spares most rows of a long table the full reading."""
    text = " ".join(path).lower()
    return "%" in text or "cent" in text or has_hint(text)


def read_axis(path: Sequence[str], outer: Sequence[Scale], asides: Sequence[str] = ()) -> Axis:
    """A statement or a measure in an inner label overrules those further out."""
    scales = [scale for text in asides if (scale := scale_of(text))]
    measure: Measure = ""
    unit = None
    for depth, label in enumerate(reversed(path)):
        said = _read_label(label)
        if depth and said.measure == "per-share":
            said = said._replace(measure="perhaps-per-share")
        # "Earnings per share" under a section "in millions" is not in millions.
        if measure not in ("per-share", "ratio"):
            scales += said.scales
        if measure in ("", "perhaps-shares"):
            measure = said.measure or measure
        unit = unit or said.unit
    excepted = _stems((*scales, *outer)[0].exceptions) if scales or outer else None
    is_excepted = bool(path and excepted and excepted & _stems(path[-1]))
    return Axis(tuple(scales), measure, unit, is_excepted)


@lru_cache(maxsize=4096)
def _read_label(label: str) -> Axis:
    scale = scale_of(label)
    unit = "%" if says("percent_unit", label) else None
    if scale or label.endswith(")") or len(label) < 4:
        unit = unit or (scale.currency if scale else currency_of(label.rpartition("(")[2][:6]))
    return Axis((scale,) if scale else (), _measure(label), unit)


def _measure(label: str) -> Measure:
    if not says("measure_hint", label):
        return "money" if says("money_heading", label) else ""
    # What follows an amount describes the item: "Common stock, $1 par value per share".
    name = label.partition("$")[0]
    is_money = says("money_for_shares", name)
    if says("ratio", name):
        return "ratio"
    if says("counts_shares_first", name):
        return "shares"
    if says("per_share", name) and not says("money_beside_per_share", label):
        return "per-share"
    if says("share_count", name) and not is_money and name == label:
        return "shares"
    if says("perhaps_share_count", name) and not is_money and name == label:
        return "perhaps-shares"
    if says("count", name):
        return "count"
    return "money" if says("money_heading", name) else ""


@lru_cache(maxsize=256)
def _stems(text: str) -> frozenset[str]:
    words = (word.strip("(),.:;").removesuffix("s") for word in text.casefold().split())
    return frozenset(word for word in words if len(word) > 3 and not says("not_a_measure", word))


def decimal_places(value: Value) -> int:
    return len((value.value or "").partition(".")[2])


class Custom(NamedTuple):
    """What the numbers around a value are like."""

    places: int
    """The decimal places that most numbers of the table have."""
    has_money: bool
    """Some number of the column has a currency sign."""


def _measures(
    value: Value, row: Axis, column: Axis, outer: Sequence[Scale], custom: Custom
) -> set[Measure]:
    measures = {row.measure, column.measure} - {""}
    places = decimal_places(value)
    # Cents tell an amount per share from the amounts that it is worked out from.
    is_excepted = custom.places < 2 and any("share" in scale.exceptions for scale in outer)
    if places >= 2 and ("perhaps-per-share" in measures or (is_excepted and not row.scales)):
        return {"per-share"}
    if "perhaps-shares" in measures and not custom.has_money:
        measures.add("shares")
    if "money" in measures or value.unit:
        measures -= {"shares", "count"}
    return measures - {"money", "perhaps-shares", "perhaps-per-share"}


def unit_and_scale(
    value: Value, row: Axis, column: Axis, outer: Sequence[Scale], custom: Custom
) -> tuple[str | None, int]:
    """`outer` holds the statements about the whole table, nearest first."""
    unit = value.unit or row.unit or column.unit
    if value.scale or unit == "%":
        return unit, value.scale
    measures = _measures(value, row, column, outer, custom)
    power, currency = _stated(row, column, outer, measures)
    if not power and measures == {"shares"} and decimal_places(value) == 1:
        power = _stated(row, column, outer, set())[0]  # Nobody counts tenths of a share.
    if not measures & {"shares", "count", "ratio"}:
        unit = currency if unit == "USD" and currency and currency[-1] == "D" else unit or currency
    return unit, power


def _stated(
    row: Axis, column: Axis, outer: Sequence[Scale], measures: set[Measure]
) -> tuple[int, str | None]:
    currency = next((s.currency for s in (*row.scales, *column.scales, *outer) if s.currency), None)
    for own in (row, column):
        is_unscaled = not measures.isdisjoint({"per-share", "ratio"} - {own.measure})
        if own.scales and not is_unscaled:
            scale = own.scales[0]
            power = _power([scale], measures, row, column) if scale.exceptions else None
            stated = scale.power if scale.power is not None else scale.share_power
            return (stated or 0) if power is None else power, currency
    return _power(outer, measures, row, column), currency


def _power(scales: Iterable[Scale], measures: set[Measure], row: Axis, column: Axis) -> int:
    if measures & {"per-share", "ratio"}:
        return 0
    for scale in scales:
        if "shares" in measures and scale.share_power is not None:
            return scale.share_power
        if scale.power is not None:
            is_excepted = row.is_excepted or column.is_excepted
            return 0 if is_excepted or (scale.money_only and measures) else scale.power
    return 0


def multiplied(value: Value) -> Value:
    """The same number with its scale multiplied in."""
    if not value.scale or value.value is None:
        return value
    from decimal import Decimal

    sign, digits, exponent = Decimal(value.value).as_tuple()
    number = Decimal((sign, digits, int(exponent) + value.scale))
    return value._replace(value=f"{number:f}", scale=0)
