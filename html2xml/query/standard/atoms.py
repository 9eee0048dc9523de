"""Atomic values: their casts, as arguments and operands take them."""

import re
from decimal import Decimal
from typing import Any

from elementpath import datatypes
from elementpath.datatypes import AnyURI, UntypedAtomic
from elementpath.exceptions import xpath_error

from html2xml.query.answers import string_form

Number = int | Decimal | float
WHITESPACE = " \t\r\n"

_DECIMAL = r"[+-]?(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)"
# Python would also read `1_000`, `infinity` and the digits of other scripts.
_NUMBERS: dict[str, tuple[re.Pattern[str], type]] = {
    "integer": (re.compile(r"[+-]?[0-9]+"), int),
    "decimal": (re.compile(_DECIMAL), Decimal),
    "double": (re.compile(rf"{_DECIMAL}(?:[eE][+-]?[0-9]+)?|[+-]?INF|NaN"), float),
}
_BOOLEANS = {"true": True, "1": True, "false": False, "0": False}
_CLASSES: dict[str, Any] = {
    "string": str,
    "boolean": bool,
    "integer": int,
    "decimal": int | Decimal,
    "double": Number,
    "numeric": Number,
    "date": datatypes.Date10 | datatypes.Date,
    "dateTime": datatypes.DateTime10 | datatypes.DateTime,
    "time": datatypes.Time,
    "duration": datatypes.Duration,
    "dayTimeDuration": datatypes.DayTimeDuration,
}


class NeedsSaxonError(Exception):
    """elementpath would answer this wrongly. The argument names what was asked for."""


def is_number(value: Any) -> bool:
    return isinstance(value, Number) and not isinstance(value, bool)


def type_name(value: Any) -> str:
    for name in ("boolean", "string", "integer", "decimal", "double"):
        if isinstance(value, _CLASSES[name]):
            return name
    return str(value.name)


def from_text(text: str, name: str) -> Any:
    """`text` as a value of the type xs:`name`."""
    if name in ("string", "anyURI"):
        return text
    name = "double" if name == "numeric" else name
    trimmed = text.strip(WHITESPACE)
    try:
        if name == "boolean":
            return _BOOLEANS[trimmed]
        if name not in _NUMBERS:
            kind: Any = datatypes.builtin_atomic_types[f"xs:{name}"]
            return kind.make(trimmed)
        pattern, number = _NUMBERS[name]
        if pattern.fullmatch(trimmed):
            return number(trimmed)
    except (KeyError, ValueError):
        pass
    raise xpath_error("FORG0001", f"{text!r} is not an xs:{name}")


def untyped_as(name: str, value: Any) -> Any:
    return from_text(value.value, name) if isinstance(value, UntypedAtomic) else value


def text_of_atom(value: Any) -> str:
    return string_form(value) if isinstance(value, bool | Number) else str(value)


def converted(values: list[Any], wanted: str) -> list[Any]:
    """The function conversion rules (3.1.5.2), for a parameter such as `xs:date?`."""
    name = wanted.removeprefix("xs:").rstrip("?*+")
    if len(values) > 1 and wanted[-1] not in "*+":
        raise xpath_error("XPTY0004", f"one item is allowed here, and there are {len(values):,}")
    if not values and wanted[-1] not in "?*":
        raise xpath_error("XPTY0004", f"an xs:{name} is needed here, and there is nothing")
    if name not in _CLASSES:
        return values
    values = [str(v) if isinstance(v, AnyURI) else untyped_as(name, v) for v in values]
    for value in values:
        if not isinstance(value, _CLASSES[name]) or isinstance(value, bool) != (name == "boolean"):
            found = f"the xs:{type_name(value)} {text_of_atom(value)!r}"
            raise xpath_error("XPTY0004", f"an xs:{name} is needed here, not {found}")
    return list(map(_double, values)) if name == "double" else values


def _double(number: Number) -> float:
    """Only a double has a negative zero."""
    return float(number if isinstance(number, float) else number or 0)


def promoted(values: list[Any]) -> list[Any]:
    """Numbers beside a double are doubles. elementpath's own classes would compare roughly."""
    if any(isinstance(value, float) for value in values):
        return [_double(value) if is_number(value) else value for value in values]
    return values
