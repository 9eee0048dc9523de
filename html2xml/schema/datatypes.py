"""The datatype of a text. It must be valid for every sample, and plausible for the next."""

import re
from collections.abc import Callable
from datetime import date
from functools import lru_cache
from typing import NamedTuple

WHITESPACE = " \t\r\n"

# xmllint before 2.14 refuses an xs:decimal with more digits.
MAX_DIGITS = 24

_DAY = r"[0-9]{4}-[0-9]{2}-[0-9]{2}"
_TIME = r"(?:[01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](?:\.[0-9]{1,9})?"
_ZONE = r"(?:Z|[+-](?:(?:0[0-9]|1[0-3]):[0-5][0-9]|14:00))?"
# A leading zero marks a code, such as the ZIP code 00501, and a bare `1E5` may be one too.
_WHOLE = r"(?:0|[1-9][0-9]*)"
_DECIMAL = rf"[+-]?(?:{_WHOLE}\.[0-9]+|\.[0-9]+)"
_KINDS = re.compile(
    rf"(?P<integer>[+-]?{_WHOLE})"
    rf"|(?P<decimal>{_DECIMAL})"
    rf"|(?P<double>{_DECIMAL}[eE][+-]?[0-9]{{1,2}}|[+-]?{_WHOLE}[eE][+-][0-9]{{1,2}})"
    rf"|(?P<date>{_DAY}{_ZONE})"
    rf"|(?P<dateTime>{_DAY}T{_TIME}{_ZONE})"
    rf"|(?P<time>{_TIME}{_ZONE})"
    r"|(?P<boolean>true|false)"
)
# Each kind of number takes in those before it.
_NUMBERS = ("integer", "decimal", "longDecimal", "double")
_DIGIT = re.compile(r"[0-9]")

WITH_DIGIT = "withDigit"
"""Texts that each hold a digit, such as `$1,234`. Alone that is too little to promise anything."""
FIGURE = "figure"
"""The same, in a column known to hold numbers or dates: a figure as a page shows it."""


class Datatype(NamedTuple):
    """A union of kinds and of marks. With neither, nothing has been seen yet."""

    kinds: frozenset[str] = frozenset()
    """Names of XSD types, `longDecimal`, `WITH_DIGIT` and `FIGURE`."""
    marks: frozenset[str] = frozenset()
    """Texts that stand for a missing value, the empty one among them."""
    padded: bool = False
    """A date or time had white space around it, which xmllint takes only in a union."""
    forms: frozenset[str] = frozenset()
    """With `FIGURE`, the only ways in which it may be written; with none, any will do."""


def of_kinds(*kinds: str) -> Datatype:
    """The union of `kinds`."""
    return Datatype(frozenset(kinds))


UNSEEN = Datatype()
STRING = of_kinds("string")


def widened(datatype: Datatype, text: str, is_missing: Callable[[str], bool]) -> Datatype:
    """`datatype`, made to allow `text` too."""
    if datatype == STRING:
        return STRING
    length, text = len(text), text.strip(WHITESPACE)
    if kind := _kind(text):
        if len(text) < length and kind in ("date", "dateTime", "time"):
            datatype = datatype._replace(padded=True)
        return datatype if kind in datatype.kinds else _with_kind(datatype, kind)
    has_digit = _DIGIT.search(text)
    if has_digit and WITH_DIGIT in datatype.kinds:
        return datatype
    if not text or is_missing(text):
        return joined(datatype, Datatype(marks=frozenset([re.sub(r"[ \t\r\n]+", " ", text)])))
    return _with_kind(datatype, WITH_DIGIT) if has_digit else STRING


@lru_cache(maxsize=1024)
def joined(first: Datatype, second: Datatype) -> Datatype:
    """The datatype that allows both. The cache lets a million elements share a few."""
    kinds = first.kinds | second.kinds
    if "string" in kinds:
        return STRING
    if shown := [kind for kind in (FIGURE, WITH_DIGIT) if kind in kinds]:
        if "boolean" in kinds:
            return STRING
        kinds = frozenset(shown[:1])
    narrower = [kind for kind in _NUMBERS if kind in kinds][:-1]
    marks = first.marks | second.marks
    forms = first.forms | second.forms
    return Datatype(kinds.difference(narrower), marks, first.padded or second.padded, forms)


@lru_cache(maxsize=1024)
def _with_kind(datatype: Datatype, kind: str) -> Datatype:
    return joined(datatype, of_kinds(kind))


def _kind(text: str) -> str | None:
    match = _KINDS.fullmatch(text)
    kind = match.lastgroup if match else None
    if kind in ("integer", "decimal") and len(text.lstrip("+-").replace(".", "")) > MAX_DIGITS:
        return "longDecimal"
    if kind in ("date", "dateTime"):
        try:
            date.fromisoformat(text[:10])
        except ValueError:
            return None
    return kind
