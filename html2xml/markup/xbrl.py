"""What inline XBRL says of a figure: https://www.xbrl.org/specification/inlinexbrl-part1/"""

import re
from collections.abc import Mapping
from functools import cached_property

from html2xml.languages.wording import keyed
from html2xml.model.grid import Tag
from html2xml.model.patterns import regex

RESOURCE = regex(
    r"<(?:[\w.-]++:)?+(context|unit|startDate|endDate|instant|measure|unitDenominator)\b"
    r"""(?:\s(?:[^<>]*?\s)??id=["']([^"'<>]*+))?+[^<>]*+>([^<]*+)""",
    re.IGNORECASE,
)
CURRENCY = regex(r"(?i:iso4217)[\w.-]*:([A-Z]{3})")
DECIMAL = regex(r"[0-9]+(?:\.[0-9]*)?|\.[0-9]+")
SCALE = regex(r"[-+]?[0-9]{1,2}")
ZERO_FORMATS = ("fixedzero", "zerodash", "numdash")
COMMA_FORMATS = (
    "numcommadecimal",
    "numdotcomma",
    "numspacecomma",
    "numcommadecimalapos",
    "numcomma",
)
WITHOUT_GROUPS = str.maketrans("０１２３４５６７８９．", "0123456789.", ",， \xa0\u202f\u2009'’")
WITH_A_POINT = str.maketrans(",，", "..", ".． \xa0\u202f\u2009'’")

Span = tuple[str | None, str | None]


class TagReader:
    """Reads the tags of one page. Its contexts and units are found when the first tag is met."""

    def __init__(self, page: str) -> None:
        self._page = page

    def read(self, attributes: Mapping[str, str | None], text: str) -> Tag:
        """The tag of a `nonFraction` element with these attributes, in lower case."""
        get = attributes.get
        periods, units = self._resources
        scale = (get("scale") or "0").strip()
        return Tag(
            text,
            _number(text, get("format") or "") if SCALE.fullmatch(scale) else None,
            int(scale) if SCALE.fullmatch(scale) else 0,
            units.get(get("unitref") or ""),
            *periods.get(get("contextref") or "", (None, None)),
        )

    @cached_property
    def _resources(self) -> tuple[dict[str, Span], dict[str, str]]:
        dates: dict[str, dict[str, str]] = {}
        units: dict[str, str] = {}
        owner = ""
        start, end = self._page.find("resources"), self._page.rfind("resources>")
        for name, key, text in RESOURCE.findall(self._page, max(start, 0), max(end, 0)):
            name = name.lower()
            if name in ("context", "unit", "unitdenominator"):
                owner = key
            elif name != "measure":
                dates.setdefault(owner, {})[name] = text.strip()
            elif owner and (currency := CURRENCY.fullmatch(text.strip())):
                units[owner] = currency[1]
        return {key: _period(found) for key, found in dates.items()}, units


def _period(dates: Mapping[str, str]) -> Span:
    from datetime import date, timedelta

    last = dates.get("instant") or dates.get("enddate", "")
    try:
        start = None if "instant" in dates else date.fromisoformat(dates["startdate"][:10])
        # A period that ends at midnight does not include the day that then begins.
        end = date.fromisoformat(last[:10]) - timedelta(last[10:].startswith("T00:00:00"))
    except (KeyError, ValueError, OverflowError):
        return None, None
    if start is None:
        return None, end.isoformat()
    return (start.isoformat(), end.isoformat()) if start <= end else (None, None)


def _number(text: str, format_name: str) -> str | None:
    """Each edition of the registry of formats spells the same names in its own way."""
    name = format_name.rpartition(":")[2].replace("-", "").lower()
    if name in ZERO_FORMATS:
        return "0"
    if "word" in name:
        return _spelled(text)
    if name.startswith("numunitdecimal"):  # 5 dollars 20 cents
        *whole, cents = re.findall("[0-9]+", text) or [""]
        return f"{''.join(whole)}.{cents:0>2}" if whole else None
    digits = text.translate(WITH_A_POINT if name in COMMA_FORMATS else WITHOUT_GROUPS)
    return digits.rstrip(".") if DECIMAL.fullmatch(digits) else None


def _spelled(text: str) -> str | None:
    spellings = keyed("tagged_number_words")
    values = {word: int(key) for key, words in spellings.items() for word in words}
    total = group = 0
    words = [word for word in re.findall(r"\w+", text.lower()[:200]) if word != "and"]
    if not words or not all(word in values for word in words):
        return None
    for value in map(values.__getitem__, words):
        if value < 100:
            group += value
        elif value == 100:
            group = (group or 1) * value
        else:
            total, group = total + (group or 1) * value, 0
    return str(total + group)
