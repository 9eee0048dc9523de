"""Comparisons (3.7) and arithmetic (3.5) between atomic values."""

import math
import operator
from collections.abc import Callable
from decimal import Decimal
from typing import Any

from elementpath.datatypes import (
    AbstractDateTime,
    AnyURI,
    DayTimeDuration,
    Duration,
    UntypedAtomic,
    YearMonthDuration,
)
from elementpath.exceptions import xpath_error

from html2xml.query.inputs import PLAIN_NUMBER
from html2xml.query.standard.atoms import is_number, promoted, type_name, untyped_as

GENERAL_COMPARISONS = {"=": "eq", "!=": "ne", "<": "lt", "<=": "le", ">": "gt", ">=": "ge"}
ARITHMETIC = ("+", "-", "*", "div", "idiv", "mod")

_OPERATORS: dict[str, Callable[[Any, Any], Any]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "div": operator.truediv,
}
_ORDERED = ("string", "number", "boolean", "date", "dateTime", "time", "hexBinary", "base64Binary")


def family(value: Any) -> str:
    """Values can be compared if they are of one family."""
    if isinstance(value, str | UntypedAtomic | AnyURI):
        return "string"
    if is_number(value):
        return "number"
    return "duration" if isinstance(value, Duration) else type_name(value).removesuffix("Stamp")


def compare_values(name: str, left: Any, right: Any) -> bool:
    """`left eq right` and the like."""
    kind = family(left)
    if kind != family(right) or not (name in ("eq", "ne") or _are_ordered(kind, left, right)):
        raise _mismatch(name, left, right)
    pair = map(str, (left, right)) if kind == "string" else promoted([left, right])
    return bool(getattr(operator, name)(*pair))


def _are_ordered(kind: str, left: Any, right: Any) -> bool:
    return kind in _ORDERED or type(left) is type(right) in (DayTimeDuration, YearMonthDuration)


def compare_generally(symbol: str, left: Any, right: Any) -> bool:
    """`left = right` and the like, where a node's text takes the type of the other side.

    Two nodes that hold numbers are ordered as numbers, as in XPath 1.0. By 3.1, 10 is before 9.
    """
    if isinstance(left, UntypedAtomic) and isinstance(right, UntypedAtomic):
        texts = left.value.strip(), right.value.strip()
        if symbol not in ("=", "!=") and all(map(PLAIN_NUMBER.fullmatch, texts)):
            left, right = map(Decimal, texts)
    else:
        left, right = _like(right, left), _like(left, right)
    return compare_values(GENERAL_COMPARISONS[symbol], left, right)


def _like(other: Any, value: Any) -> Any:
    if not isinstance(value, UntypedAtomic):
        return value
    return untyped_as("double" if is_number(other) else type_name(other), value)


def calculate(symbol: str, left: Any, right: Any) -> Any:
    left, right = promoted([untyped_as("double", left), untyped_as("double", right)])
    if not (is_number(left) and is_number(right)):
        return _with_times(symbol, left, right)
    if symbol in ("+", "-", "*"):
        return _OPERATORS[symbol](left, right)
    if isinstance(left, float) and symbol != "idiv":
        return _double_quotient(left, right) if symbol == "div" else _double_remainder(left, right)
    if not right:
        raise xpath_error("FOAR0001", "division by zero")
    if symbol == "div":
        return Decimal(left) / Decimal(right)
    if isinstance(left, float):
        if not math.isfinite(quotient := left / right):
            raise xpath_error("FOAR0002", "idiv needs finite numbers")
        return int(quotient)
    # Python's // and % round down, and XPath's towards zero.
    whole = int(abs(left) // abs(right)) * (1 if (left < 0) == (right < 0) else -1)
    return whole if symbol == "idiv" else left - whole * right


def _double_quotient(left: float, right: float) -> float:
    return left / right if right else left * math.copysign(math.inf, right)


def _double_remainder(left: float, right: float) -> float:
    return math.fmod(left, right) if right and not math.isinf(left) else math.nan


def _with_times(symbol: str, left: Any, right: Any) -> Any:
    """Dates, times and durations, whose classes know their arithmetic."""
    if isinstance(left, Duration):
        swap = symbol == "+" and isinstance(right, AbstractDateTime)
    else:
        swap = symbol == "*" and is_number(left)
    first, second = (right, left) if swap else (left, right)
    if symbol not in _OPERATORS or not isinstance(first, AbstractDateTime | Duration):
        raise _mismatch(symbol, left, right)
    try:
        if symbol == "-" and family(first) == family(second) != "duration" and first < second:
            # elementpath adds the fraction of a second to a negative span, instead of taking it.
            return (second - first) * -1
        return _OPERATORS[symbol](first, second)
    except TypeError:
        raise _mismatch(symbol, left, right) from None


def _mismatch(symbol: str, left: Any, right: Any) -> Exception:
    sides = f"an xs:{type_name(left)} and an xs:{type_name(right)}"
    return xpath_error("XPTY0004", f"{symbol} does not apply to {sides}")
