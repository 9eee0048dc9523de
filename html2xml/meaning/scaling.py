"""Gives each number the scale and unit that the page states for it."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from html2xml.languages.wording import says
from html2xml.meaning.measures import (
    Custom,
    Hint,
    Measure,
    decimal_places,
    hint_of,
    holds_measures,
    measure_of,
)
from html2xml.meaning.stated_scale import scales_in
from html2xml.model.patterns import regex
from html2xml.model.table import Column, Value
from html2xml.values.scale import Scale, currency_of, has_hint, scale_of

Values = list[list[Value | None]]
"""Column by column."""
SAMPLE_ROWS = 80
RATE_UNITS = frozenset({"%", "‰", "¢", "x", "bps", "pts"})
PER_SOMETHING = regex(r"\bper[ -]\w+")


class Axis(NamedTuple):
    """What the path of a row or a column says about its numbers."""

    scale: Scale | None = None
    hint: Hint = ""
    unit: str | None = None
    is_excepted: bool = False
    """The statement in force names it among its exceptions."""


class Scope(NamedTuple):
    """What holds for a whole column."""

    axis: Axis
    statements: Sequence[Scale]
    """Those outside the paths, nearest first."""
    custom: Custom
    is_about_money: bool


def with_scale(
    values: Values,
    columns: Sequence[Column],
    row_paths: Sequence[Sequence[str]],
    outer: Sequence[Scale],
) -> Values:
    """`outer` holds the statements about the whole table, nearest first."""
    above = [[*_beside_headings(column), *outer] for column in columns]
    headings = (_stated_in(label) for column in columns for label in column.path)
    if not (any(above) or any(map(any, headings)) or _any_may_state(row_paths)):
        return values
    axes = [_read_axis(c.path, near) for c, near in zip(columns, above, strict=True)]
    rows = _row_axes(row_paths, next(filter(None, above), ()), any(axis.scale for axis in axes))
    rows_say = any(row.scale or row.unit for row in set(rows))
    samples = [[v for v in column[:SAMPLE_ROWS] if v and v.type == "number"] for column in values]
    usual = Counter(decimal_places(v) for sample in samples for v in sample if not _is_rate(v))
    places = max(usual, key=usual.__getitem__, default=0)
    has_money = [any(v.unit and not _is_rate(v) for v in sample) for sample in samples]
    is_about_money = any(has_money)
    scaled = list(values)
    for index, (axis, near) in enumerate(zip(axes, above, strict=True)):
        heading = "".join(columns[index].path[-1:])
        if index and not axis.scale and says("error_heading", heading):
            axis = axes[index - 1]._replace(unit=axis.unit)
        is_stated = near or rows_say or axis.scale or axis.unit
        if is_stated and holds_measures(heading, values[index], index == 0):
            excepts = any("per" in scale.exceptions for scale in near)
            scope = Scope(axis, near, Custom(places, has_money[index], excepts), is_about_money)
            scaled[index] = _scaled_column(values[index], rows, scope)
    return scaled


def _beside_headings(column: Column) -> list[Scale]:
    """In the head's scale lines, and in the opening sentence of a footnote to a heading."""
    openings = (note.text.partition(". ")[0].removesuffix(".") for note in column.notes)
    stating = (text for text in openings if says("ends_with_a_scale", text))
    return scales_in([*column.asides, *stating])


def _is_rate(value: Value) -> bool:
    return value.unit in RATE_UNITS


def _row_axes(
    paths: Sequence[Sequence[str]], statements: Sequence[Scale], columns_say: bool
) -> list[Axis]:
    if statements or columns_say:
        return [_read_axis(path, statements) for path in paths]
    if not _any_may_state(paths):
        return [Axis()] * len(paths)
    return [_read_axis(path, ()) if _may_state(path) else Axis() for path in paths]


def _any_may_state(paths: Sequence[Sequence[str]]) -> bool:
    return _may_state([label for path in paths for label in path])


def _may_state(labels: Sequence[str]) -> bool:
    """A quick test that spares most rows of a long table the full reading."""
    text = " ".join(labels).lower()
    return "%" in text or "cent" in text or has_hint(text)


def _read_axis(path: Sequence[str], statements: Sequence[Scale]) -> Axis:
    """What an inner label says overrules those further out."""
    scale = unit = None
    hint: Hint = ""
    for depth, label in enumerate(reversed(path)):
        said = _read_label(label)
        # "Earnings per share" under a section "in millions" is not in millions.
        if hint not in ("per-unit", "ratio"):
            scale = scale or said.scale
        if hint in ("", "shares?"):
            hint = "per-unit?" if depth and said.hint == "per-unit" else said.hint or hint
        unit = unit or said.unit
    in_force = scale or next(iter(statements), None)
    excepted = _stems(PER_SOMETHING.sub("", in_force.exceptions)) if in_force else None
    return Axis(scale, hint, unit, bool(path and excepted and excepted & _stems(path[-1])))


@lru_cache(maxsize=4096)
def _read_label(label: str) -> Axis:
    scale, unit = _stated_in(label)
    return Axis(scale, hint_of(label), unit)


def _stated_in(label: str) -> tuple[Scale | None, str | None]:
    scale = scale_of(label)
    unit = "%" if says("percent_unit", label) else None
    if scale or label.endswith(")") or len(label) < 4:
        unit = unit or (scale.currency if scale else currency_of(label.rpartition("(")[2][:6]))
    return scale, unit


@lru_cache(maxsize=256)
def _stems(text: str) -> frozenset[str]:
    words = (word.strip("(),.:;").removesuffix("s") for word in text.casefold().split())
    return frozenset(word for word in words if len(word) > 3 and not says("not_a_measure", word))


def _scaled_column(
    values: Sequence[Value | None], rows: Sequence[Axis], scope: Scope
) -> list[Value | None]:
    """Numbers that look alike, in rows that say the same, are scaled alike."""
    known: dict[tuple[Axis, str | None, int, int], tuple[str | None, int]] = {}
    column = list(values)
    for index, (value, row) in enumerate(zip(values, rows, strict=True)):
        if value is not None and value.type == "number":
            key = row, value.unit, value.scale, decimal_places(value)
            if key not in known:
                known[key] = _unit_and_scale(value, row, scope)
            if known[key] != key[1:3]:
                column[index] = Value._make((*value[:3], *known[key], *value[5:]))
    return column


def _unit_and_scale(value: Value, row: Axis, scope: Scope) -> tuple[str | None, int]:
    unit = value.unit or row.unit or scope.axis.unit
    if value.scale or unit == "%" or _is_rate(value):
        return unit, value.scale
    measure = measure_of(value, row.hint, scope.axis.hint, scope.custom)
    power = _power(measure, row, scope)
    if not power and measure == "shares" and decimal_places(value) == 1:
        power = _power("amount", row, scope)  # Nobody counts tenths of a share.
    if measure in ("amount", "per-unit"):
        statements = filter(None, (row.scale, scope.axis.scale, *scope.statements))
        currency = next((scale.currency for scale in statements if scale.currency), None)
        # A bare `$` is whichever dollar the statement names.
        unit = currency if unit == "USD" and currency and currency[-1] == "D" else unit or currency
    return unit, power


def _power(measure: Measure, row: Axis, scope: Scope) -> int:
    is_unscaled = measure in ("per-unit", "ratio")
    for axis in (row, scope.axis):
        # A label that states a scale and no exception means it, whatever else it says.
        if axis.scale and not axis.scale.exceptions and (not is_unscaled or axis.hint == measure):
            return axis.scale.power or axis.scale.share_power or 0
    if is_unscaled:
        return 0
    for scale in filter(None, (row.scale, scope.axis.scale, *scope.statements)):
        if measure == "shares" and scale.share_power is not None:
            return scale.share_power
        if scale.power is not None:
            is_count = measure == "count" and (scope.is_about_money or scale.currency is not None)
            is_left_out = is_count or (scale.money_only and measure != "amount")
            return 0 if is_left_out or row.is_excepted or scope.axis.is_excepted else scale.power
    return 0


def with_scale_applied(values: Values) -> Values:
    return [[value and _multiplied(value) for value in column] for column in values]


def _multiplied(value: Value) -> Value:
    if not value.scale or value.value is None:
        return value
    from decimal import Decimal

    sign, digits, exponent = Decimal(value.value).as_tuple()
    number = Decimal((sign, digits, int(exponent) + value.scale))
    return value._replace(value=f"{number:f}", scale=0)
