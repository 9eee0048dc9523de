"""The usual pictures of `format-number` (4.7) and `format-date` (9.8). Saxon has the rest."""

import math
import re
from datetime import date
from decimal import MAX_PREC, ROUND_HALF_EVEN, Context, Decimal
from typing import Any

from html2xml.query.standard.atoms import NeedsSaxonError, Number

_NUMBER_PICTURE = re.compile(
    r"(?P<prefix>[^#0-9.,;]*)(?=\.?[#0])(?P<whole>(?:#|(?<=#),(?!,))*+(?:0|(?<=0),(?!,))*+)(?<!,)"
    r"(?:\.(?P<fraction>0*+#*+))?(?P<suffix>[^#0-9.,;]*)"
)
_DATE_PART = re.compile(r"\[\[|\]\]|\[([^\[\]]*)\]|[\[\]]")
_MARKER = re.compile(
    r"(?P<component>[YMDdFWHhPms])(?:(?P<digits>0*1)(?P<ordinal>o?)|(?P<case>Nn|N|n))?"
    r"(?:,(?P<least>\*|[1-9])(?:-(?P<most>\*|[1-9]))?)?"
)
# The standard's names, which no locale changes.
_MONTHS = "January February March April May June July August September October November December"
_DAYS = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday"
_CASES = {"Nn": str.title, "N": str.upper, "n": str.lower}
_EXACT = Context(MAX_PREC, ROUND_HALF_EVEN)


def format_number(number: Any, picture: str, named_format: str | None = None) -> str:
    parts = [_NUMBER_PICTURE.fullmatch(part) for part in picture.split(";", 1)]
    first, last = parts[0], parts[-1]
    if not first or not last or named_format is not None:
        raise NeedsSaxonError(f"format-number with the picture {picture!r}")
    if number is None or number != number:
        return "NaN"
    is_negative = math.copysign(1, number) < 0 if isinstance(number, float) else number < 0
    form = last if is_negative else first
    around = form["prefix"] + form["suffix"]
    size = abs(number) * (100 if "%" in around else 1000 if "‰" in around else 1)
    digits = (
        "Infinity" if size == math.inf else _digits(size, form["whole"], form["fraction"] or "")
    )
    return "-" * (is_negative and len(parts) == 1) + form["prefix"] + digits + form["suffix"]


def _digits(size: Number, whole_form: str, fraction_form: str) -> str:
    exact = Decimal(repr(size) if isinstance(size, float) else size)
    rounded = _EXACT.quantize(exact, Decimal(1).scaleb(-len(fraction_form)))
    whole, _, fraction = format(rounded, "f").partition(".")
    least_whole = whole_form.count("0") or not fraction_form
    least_fraction = fraction_form.count("0") or not least_whole
    whole = whole.lstrip("0").rjust(least_whole, "0")
    fraction = fraction.rstrip("0").ljust(least_fraction, "0")
    return _grouped(whole, whole_form) + "." * bool(fraction) + fraction


def _grouped(digits: str, form: str) -> str:
    """Groups of one size go on to the left. Others stand only where the picture has them."""
    first, *groups = map(len, form.split(","))
    is_regular = len(set(groups)) == 1 and first <= groups[0]
    pieces = []
    for size in groups[:1] * len(digits) if is_regular else reversed(groups):
        if len(digits) <= size:
            break
        digits, piece = digits[:-size], digits[-size:]
        pieces.append(piece)
    return ",".join([digits, *reversed(pieces)])


def format_moment(name: str, moment: Any, picture: str, *place: str | None) -> str | None:
    """For the function `name`: `format-date`, `format-dateTime` or `format-time`."""
    if len(place) not in (0, 3) or any(place[1:]) or (place and place[0] not in (None, "en")):
        raise NeedsSaxonError(f"{name} with a language, calendar or place")
    lacking = {"format-date": "HhPms", "format-time": "YMDdFW"}.get(name, "")

    def filled(part: re.Match[str]) -> str:
        if part[0] in ("[[", "]]"):
            return part[0][0]
        marker = _MARKER.fullmatch("".join((part[1] or "").split()))
        is_known = marker and marker["component"] not in lacking and 0 < moment.year < 10_000
        text = _component(moment, marker) if marker and is_known else None
        if text is None:
            raise NeedsSaxonError(f"{name} with {part[0]}")
        return text

    return None if moment is None else _DATE_PART.sub(filled, picture)


def _component(moment: Any, marker: re.Match[str]) -> str | None:
    component, digits = marker["component"], marker["digits"]
    least, most = (int((marker[end] or "*").replace("*", "0")) for end in ("least", "most"))
    day = date(moment.year, moment.month, moment.day)
    if marker["case"] or (component in "FP" and not digits):
        names = {"M": _MONTHS.split()[day.month - 1], "F": _DAYS.split()[day.weekday()]}
        name = ("a.m.", "p.m.")[moment.hour // 12] if component == "P" else names.get(component)
        if not name or (least, most) not in ((0, 0), (0, 3), (3, 3)) or (component == "P" and most):
            return None
        return _CASES[marker["case"] or ("Nn" if component == "F" else "n")](name[: most or None])
    number = {
        "Y": day.year,
        "M": day.month,
        "D": day.day,
        "d": day.timetuple().tm_yday,
        "F": day.isoweekday(),
        "W": day.isocalendar().week,
        "H": moment.hour,
        "h": moment.hour % 12 or 12,
        "m": moment.minute,
        "s": moment.second,
    }.get(component)
    if number is None or (digits and (least or most)):
        return None
    width = len(digits) if digits else least or (2 if component in "ms" else 1)
    if component == "Y" and (kept := width if digits and width > 1 else most):
        number %= 10**kept
    return f"{number:0{width}}" + (_ordinal_ending(number) if marker["ordinal"] else "")


def _ordinal_ending(number: int) -> str:
    return (
        "th" if number % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    )
