"""Excel's number formats: a cell holds the whole amount, and shows it as the page prints it.

$(1,234) in millions  →  -1234000000  shown by  "$"#,##0,,_);"$"(#,##0,,)
"""

import unicodedata
from functools import lru_cache
from typing import NamedTuple

from html2xml.model.patterns import regex
from html2xml.model.table import Value
from html2xml.output.wide_types import prints_its_scale

_MOST_PLACES = 30
_LONGEST_AFFIX = 12
_PRINTED = regex(r"(\D*?)([.,]?\d(?:[\d.,'’\s]*\d)?)(\D*)")
_NO_DIGIT = regex(r"\D")
_SIGNS = {"USD": "$", "EUR": "€", "GBP": "£", "JPY": "¥"}


class NumberFormat(NamedTuple):
    places: int = 0
    scale: int = 0
    """The power of ten in which the amount is shown: 0, 3, 6, 9 and so on."""
    prefix: str = ""
    suffix: str = ""
    is_grouped: bool = True
    has_brackets: bool = False
    """Around a negative amount."""
    is_percentage: bool = False
    """The cell holds 0.4 and shows 40%."""

    def code(self) -> str:
        places = "." + "0" * min(self.places, _MOST_PLACES) if self.places else ""
        digits = ("#,##0" if self.is_grouped else "0") + places + "," * (self.scale // 3)
        figure = digits + "%" * self.is_percentage + literal(self.suffix)
        prefix = literal(self.prefix)
        # `_)` leaves room for a bracket, so that the digits of a column line up.
        negative = f"{prefix}({figure})" if self.has_brackets else f"-{prefix}{figure}_)"
        return f"{prefix}{figure}_);{negative}"

    def width(self, plain: str) -> int:
        """In characters, when it shows that plain decimal."""
        whole = max(len(plain.partition(".")[0]) - self.scale + 2 * self.is_percentage, 1)
        return whole * 4 // 3 + self.places + len(self.prefix + self.suffix) + 3


def literal(text: str) -> str:
    """Any text as a part of a format that is shown and not obeyed."""
    shown = "".join(c for c in text if c.isprintable() and c not in '"\\')
    return f'"{shown}"' if shown else ""


def after_text(code: str) -> str:
    """A format that adds to a text, and leaves a number typed in its place a number."""
    return f"General;-General;General;@{code}"


def places_of(plain: str) -> int:
    return len(plain.partition(".")[2])


def as_printed(value: Value, has_brackets: bool) -> NumberFormat | None:
    """None where no format could print it so, as with `1½` or `3.5亿`."""
    plain = value.value or ""
    printed = _PRINTED.fullmatch(value.text)
    is_same = printed and _digits(printed[2]) == _digits(plain)
    if value.scale % 3 or value.scale < 0 or (prints_its_scale(value) and not is_same):
        return None
    prefix, suffix = (_affix(printed[1]), _affix(printed[3])) if printed and is_same else ("", "")
    if len(prefix + suffix) > _LONGEST_AFFIX or not (is_same or value.scale):
        return None
    return NumberFormat(
        places_of(plain),
        value.scale,
        prefix.strip() + " " * prefix.rstrip()[-1:].isalpha(),
        suffix.rstrip(),
        _is_grouped(value),
        has_brackets,
        value.unit == "%",
    )


def in_full(plain: str, value: Value, unit: str | None) -> NumberFormat:
    """For `plain`, which is the value's amount or one of its parts."""
    sign = _SIGNS.get(unit or "", "")
    suffix = "" if sign or not unit else unit if unit == "%" else f" {unit}"
    is_grouped = bool(value.scale or unit) or _is_grouped(value)
    return NumberFormat(places_of(plain), 0, sign, suffix, is_grouped)


def _is_grouped(value: Value) -> bool:
    """A year or a code is printed without separators, and must be shown so."""
    whole = (value.value or "").lstrip("-").partition(".")[0]
    return len(whole) < 4 or whole not in value.text


def _digits(text: str) -> str:
    return _NO_DIGIT.sub("", text).lstrip("0")


@lru_cache(maxsize=256)
def _affix(text: str) -> str:
    """Words and currency signs. The format itself gives the sign and the `%`."""
    return "".join(c for c in text if c.isalpha() or c in " .‰×" or unicodedata.category(c) == "Sc")
