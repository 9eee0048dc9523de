"""Functions on numbers, strings and sequences.

An argument that may be several items is a list, and one that may be absent is then None.
"""

import decimal
import math
import re
from collections.abc import Callable
from decimal import Decimal
from functools import cmp_to_key, lru_cache, partial, reduce
from typing import Any

from elementpath.datatypes import DayTimeDuration, UntypedAtomic, YearMonthDuration
from elementpath.exceptions import ElementPathError, xpath_error
from elementpath.regex import RegexError, translate_pattern

from html2xml.query.standard.atoms import (
    WHITESPACE,
    Number,
    from_text,
    is_number,
    promoted,
    text_of_atom,
    type_name,
    untyped_as,
)
from html2xml.query.standard.operators import calculate, compare_values, family
from html2xml.query.standard.pictures import format_moment, format_number

_FLAGS = {"s": re.DOTALL, "m": re.MULTILINE, "i": re.IGNORECASE, "x": 0, "q": 0}
_REGEX_PART = re.compile(r"\[(?:\\.|[^\]\\])*+\]+|\\.|[ \t\r\n]", re.DOTALL)


def _sum(values: list[Any], zero: Any = 0) -> Any:
    values = [untyped_as("double", value) for value in values]
    for value in values:
        if not (is_number(value) or isinstance(value, DayTimeDuration | YearMonthDuration)):
            raise xpath_error("FORG0006", f"fn:sum cannot add an xs:{type_name(value)}")
    # From Python 3.12, `sum` rounds otherwise than adding in turn does.
    return reduce(partial(calculate, "+"), values) if values else zero


def _average(values: list[Any]) -> Any:
    return calculate("div", _sum(values), len(values)) if values else None


def _extreme(order: str, values: list[Any]) -> Any:
    values = promoted([untyped_as("double", value) for value in values])
    best = values[0] if values else None
    for value in values:
        if compare_values(order, value, best) or value != value:
            best = value
    return best


def _number(value: Any) -> float:
    if isinstance(value, Number):
        return float(value)
    try:
        is_text = isinstance(value, str | UntypedAtomic)
        return float(from_text(str(value), "double")) if is_text else math.nan
    except ElementPathError:
        return math.nan


def _rounded(rounding: str | None, number: Any, places: int = 0) -> Any:
    """With no `rounding`, a half goes up, so -2.5 gives -2."""
    if number is None or (isinstance(number, float) and not math.isfinite(number)):
        return number
    exact = Decimal(number)
    if places < -int(exact.as_tuple().exponent):
        rounding = rounding or (decimal.ROUND_HALF_UP if number > 0 else decimal.ROUND_HALF_DOWN)
        exact = exact.quantize(
            Decimal(1).scaleb(-places), rounding, decimal.Context(decimal.MAX_PREC)
        )
    return next(kind for kind in (float, int, Decimal) if isinstance(number, kind))(exact)


def _part(items: Any, start: float, length: float | None = None) -> Any:
    """Of a string or a sequence."""
    first = _rounded(None, start)
    end = math.inf if length is None else first + _rounded(None, length)
    if not first < end:
        return items[:0]
    low, high = (int(min(max(place, 1), len(items) + 1)) - 1 for place in (first, end))
    return items[low:high]


def _translate(text: str | None, old: str, new: str) -> str:
    table = {ord(old[n]): new[n : n + 1] for n in reversed(range(len(old)))}
    return (text or "").translate(table)


def _words(text: str | None) -> list[str]:
    """Python would also split at a no-break space."""
    return re.findall(f"[^{WHITESPACE}]+", text or "")


def _identity(value: Any) -> tuple[str, Any]:
    kind = family(value)
    return kind, str(value) if kind == "string" or value != value else value


def _distinct(values: list[Any]) -> list[Any]:
    firsts: dict[tuple[str, Any], Any] = {}
    for value, comparable in zip(values, promoted(values), strict=True):
        firsts.setdefault(_identity(comparable), value)
    return list(firsts.values())


def _index_of(values: list[Any], wanted: Any) -> list[int]:
    return [
        place
        for place, value in enumerate(values, 1)
        if family(value) == family(wanted) and compare_values("eq", value, wanted)
    ]


def sorted_by(keys: list[list[Any]], items: list[Any]) -> list[Any]:
    """Each item has a key of several values. NaN is the least, and a node's text is a string."""

    def order(left: int, right: int) -> int:
        for a, b in zip(keys[left], keys[right], strict=False):
            if a != a or b != b:
                difference = (a == a) - (b == b)
            else:
                difference = compare_values("gt", a, b) - compare_values("lt", a, b)
            if difference:
                return int(difference)
        return len(keys[left]) - len(keys[right])

    return [items[n] for n in sorted(range(len(items)), key=cmp_to_key(order))]


@lru_cache(maxsize=64)
def _regex(pattern: str, flags: str) -> re.Pattern[str]:
    def respelled(found: re.Match[str]) -> str:
        if found[0] in WHITESPACE:
            return "" if "x" in flags else found[0]
        # elementpath gives these their meaning in XPath only within brackets.
        return f"[{found[0]}]" if found[0] in (r"\w", r"\W", r"\s", r"\S") else found[0]

    if not set(flags) <= set(_FLAGS):
        raise xpath_error("FORX0001", f"{flags!r} are not flags of a regular expression")
    bits = sum(_FLAGS[flag] for flag in set(flags))
    if "q" in flags:
        return re.compile(re.escape(pattern), bits)
    try:
        return re.compile(translate_pattern(_REGEX_PART.sub(respelled, pattern), bits), bits)
    except (re.error, RegexError) as error:
        raise xpath_error("FORX0002", f"{pattern!r} is not a regular expression: {error}") from None


def _separator(pattern: str, flags: str) -> re.Pattern[str]:
    regex = _regex(pattern, flags)
    if regex.search(""):
        raise xpath_error("FORX0003", f"the regular expression {pattern!r} matches an empty string")
    return regex


def _tokenize(text: str | None, pattern: str | None = None, flags: str = "") -> list[str]:
    if pattern is None:
        return _words(text)
    regex = _separator(pattern, flags)
    return regex.split(text)[:: regex.groups + 1] if text else []


def _replace(text: str | None, pattern: str, replacement: str, flags: str = "") -> str:
    regex = _separator(pattern, flags)
    if "q" in flags:
        return regex.sub(lambda _: replacement, text or "")
    if not re.fullmatch(r"(?:[^\\$]|\\[\\$]|\$[0-9])*+", replacement):
        raise xpath_error("FORX0004", f"in {replacement!r}, write \\$ for $ and \\\\ for \\")
    # `$12` is group 1 and a 2, unless there are twelve groups.
    numbers = "|".join([*map(str, range(regex.groups, 9, -1)), "[0-9]"])
    reference = re.compile(rf"\\(.)|\$({numbers})")

    def filled(found: re.Match[str]) -> str:
        groups = dict(enumerate([found[0], *found.groups("")]))
        return reference.sub(lambda part: part[1] or groups.get(int(part[2]), ""), replacement)

    return regex.sub(filled, text or "")


FUNCTIONS: dict[str, Callable[..., Any]] = {
    "sum": _sum,
    "avg": _average,
    "min": partial(_extreme, "lt"),
    "max": partial(_extreme, "gt"),
    "number": _number,
    "round": partial(_rounded, None),
    "round-half-to-even": partial(_rounded, decimal.ROUND_HALF_EVEN),
    "floor": partial(_rounded, decimal.ROUND_FLOOR),
    "ceiling": partial(_rounded, decimal.ROUND_CEILING),
    "format-number": format_number,
    "format-date": partial(format_moment, "format-date"),
    "format-dateTime": partial(format_moment, "format-dateTime"),
    "format-time": partial(format_moment, "format-time"),
    "substring": lambda text, *range_: _part(text or "", *range_),
    "subsequence": _part,
    "translate": _translate,
    "normalize-space": lambda text: " ".join(_words(text)),
    "string-join": lambda values, separator="": separator.join(map(text_of_atom, values)),
    "distinct-values": _distinct,
    "index-of": _index_of,
    "matches": lambda text, pattern, flags="": bool(_regex(pattern, flags).search(text or "")),
    "tokenize": _tokenize,
    "replace": _replace,
}
