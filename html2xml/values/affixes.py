"""What stands before and after a number's digits: sign, currency, unit and scale."""

import re
from collections.abc import Iterable
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from html2xml.values.currencies import CODES, POINT_CURRENCIES, SIGNS, WORD_CODES


class Doubt(Enum):
    """Why a text that reads as a number may be something else. Its column decides."""

    LEADING_ZERO = auto()  # 00501
    BARE_FRACTION = auto()  # 1/2: a date, a score
    SCALE_LETTER = auto()  # 3M: a seat, a company, a length
    BARE_EXPONENT = auto()  # 12E3: a part number
    BARE_POWER = auto()  # 10³: ten with a footnote
    TRAILING_MINUS = auto()  # 65-: an open range
    BRACKETED = auto()  # (2), (1990): a note, a year
    SPACED = auto()  # 100 200: two numbers
    WORD_CODE = auto()  # TOP 10


class Affixes(NamedTuple):
    """The meaning of all that is not digits."""

    negative: bool = False
    unit: str | None = None
    scale: int = 0
    doubt: Doubt | None = None
    decimal_hint: str | None = None
    """The decimal mark that usually goes with the currency."""


_UNITS = {
    "%": "% PERCENT PCT PCT.",
    "‰": "‰",
    "x": "X ×",
    "bps": "BPS BP BPS. BASISPOINTS",
    "pts": "PTS PTS. PT PT. PP PPT PPTS P.P. %PTS %PT PERCENTAGEPOINTS",
}
_UNIT_OF = {spelling: unit for unit, spellings in _UNITS.items() for spelling in spellings.split()}
_SCALES = {
    3: "THOUSAND THOUSANDS TSD TSD.",
    4: "万",
    5: "LAKH LAKHS",
    6: "MILLION MILLIONS MILLIONEN MILLONES MILIONI MN MLN MLN. MIO MIO.",
    7: "CRORE CRORES",
    8: "億 亿",
    9: "BILLION BILLIONS MILLIARD MILLIARDS MILLIARDEN BN BN. BLN MRD MRD.",
    12: "TRILLION TRILLIONS TRN",
}
_SCALE_OF = {word: scale for scale, words in _SCALES.items() for word in words.split()}
# Beside a currency these can mean nothing else.
_MONEY_SCALE_OF = {
    "K": 3,
    "M": 6,
    "MM": 6,
    "MIL": 6,
    "MIL.": 6,
    "B": 9,
    "BIL": 9,
    "T": 12,
    "TN": 12,
}
_SCALE_LETTERS = frozenset("kKMB")
_CURRENCIES = frozenset({*SIGNS, *CODES, *WORD_CODES})
# Most pages have no others, and so never pay for compiling the grammar.
_USUAL = {
    **dict.fromkeys(("$#", "-$#", "$(#)", "($#)"), Affixes(unit="USD", decimal_hint=".")),
    **dict.fromkeys(("#%", "-#%", "+#%", "(#)%", "(#%)"), Affixes(unit="%")),
}


def _any_of(words: Iterable[str]) -> str:
    return "|".join(map(re.escape, sorted(words, key=len, reverse=True)))


@lru_cache(maxsize=1)
def _grammar() -> re.Pattern[str]:
    """Matches the affixes in upper case without spaces, `#` standing for the digits."""
    currency = _any_of(_CURRENCIES)
    return re.compile(
        rf"[-+(]*(?:(?P<before>{currency})(?P<sign>[$€£¥])?)?[-+(]*#\)?"
        rf"(?P<scale>{_any_of([*_SCALE_OF, *_MONEY_SCALE_OF])})??\)?"
        rf"(?:(?P<after>{currency})|(?P<unit>{_any_of(_UNIT_OF)}))?\)?-?"
    )


# The signs and brackets that a number can have, and whether they make it negative.
_SIGNINGS = {
    "#": False,
    "+#": False,
    "(+#)": False,
    "-#": True,
    "#-": True,
    "(#)": True,
    "(-#)": True,
    "-(#)": True,
    "(-)#": True,
}


@lru_cache(maxsize=4096)
def read_affixes(before: str, after: str) -> Affixes | None:
    """The meaning of the folded text around the digits, or None if they make it no number."""
    if "#" in before or "#" in after:
        return None
    outline = f"{before}#{after}".replace(" ", "")
    negative = _SIGNINGS.get(re.sub(r"[^-+()#]", "", outline))
    if negative is None:
        return None
    if outline in _SIGNINGS:
        doubts = {"#-": Doubt.TRAILING_MINUS, "(#)": Doubt.BRACKETED}
        return Affixes(negative, doubt=doubts.get(outline))
    if outline in _USUAL:
        return _USUAL[outline]._replace(negative=negative)
    return _by_grammar(outline, after, negative) if _may_lead(before) else None


def _may_lead(before: str) -> bool:
    """Only a currency can stand before the digits. Most texts with a digit fail here."""
    lead = before.replace(" ", "").upper().strip("-+()")
    return not lead or lead in _CURRENCIES or lead[:-1] in _CURRENCIES


def _by_grammar(outline: str, after: str, negative: bool) -> Affixes | None:
    match = _grammar().fullmatch(outline.upper().replace("(-)", "-"))
    if match is None:
        return None
    if match["before"] or match["after"]:
        return _money(match, outline, negative)
    if match["scale"] in _MONEY_SCALE_OF:
        if after.rstrip(")") not in _SCALE_LETTERS:
            return None
        return Affixes(negative, None, _MONEY_SCALE_OF[match["scale"]], Doubt.SCALE_LETTER)
    if match["unit"] and (match["scale"] or after == "X"):
        return None
    doubt = Doubt.SCALE_LETTER if match["scale"] == "MN" else None  # Minutes too.
    return Affixes(negative, _UNIT_OF.get(match["unit"]), _SCALE_OF.get(match["scale"], 0), doubt)


def _money(match: re.Match[str], outline: str, negative: bool) -> Affixes | None:
    names = [name for name in match.group("before", "sign", "after") if name]
    # A code or a country says which dollar or yen it is: `$5 CAD`.
    named = {SIGNS.get(name, name) for name in names if name not in "$¥"} or {SIGNS[names[0]]}
    if match["unit"] or len(named) > 1 or sum(len(name) == 1 for name in names) > 1:
        return None
    if any(name in WORD_CODES and name not in outline for name in names):
        return None
    (unit,) = named
    scale = _SCALE_OF.get(match["scale"]) or _MONEY_SCALE_OF.get(match["scale"], 0)
    is_word = all(name in WORD_CODES or name in ("RS", "KR", "EURO", "NIS") for name in names)
    hint = None
    if match["before"]:
        hint = "." if unit in POINT_CURRENCIES else "," if unit == "BRL" else None
    return Affixes(negative, unit, scale, Doubt.WORD_CODE if is_word and not scale else None, hint)
