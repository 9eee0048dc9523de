"""What stands before and after a number's digits: sign, currency, unit and scale."""

import re
from collections.abc import Iterable
from enum import Enum, auto
from typing import NamedTuple

from html2xml.languages.wording import meanings, plain_words, remembered
from html2xml.values.characters import joined, spelling
from html2xml.values.currencies import currency_names, currency_signs
from html2xml.values.magnitudes import magnitudes


class Ambiguity(Enum):
    """Why a text that reads as a number may be something else. Its column decides."""

    LEADING_ZERO = auto()  # 00501
    BARE_FRACTION = auto()  # 1/2: a date, a score
    SCALE_LETTER = auto()  # 3M: a seat, a company, a length
    SCALE_OR_UNIT = auto()  # 3mn: minutes
    SCALE_OR_SIDE = auto()  # ₹5 Cr: a credit
    BARE_EXPONENT = auto()  # 12E3: a part number
    BARE_POWER = auto()  # 10³: ten with a footnote
    TRAILING_MINUS = auto()  # 65-: an open range
    BRACKETED = auto()  # (2), (1990): a note, a year
    ENCLOSED = auto()  # [2]: a note
    SPACED = auto()  # 100 200: two numbers
    WORD_CODE = auto()  # TOP 10


class Affixes(NamedTuple):
    """The meaning of all that is not digits."""

    negative: bool = False
    unit: str | None = None
    scale: int = 0
    ambiguity: Ambiguity | None = None
    decimal_hint: str | None = None
    """The decimal mark that usually goes with the currency."""
    magnitude: str = ""
    """The `spelling` of the word that gives the scale."""


# Most pages have no others, and so never pay for compiling the grammar.
_USUAL = {
    **dict.fromkeys(("$#", "-$#", "$(#)", "($#)"), Affixes(unit="USD", decimal_hint=".")),
    **dict.fromkeys(("#%", "-#%", "+#%", "(#)%", "(#%)"), Affixes(unit="%")),
}


def _any_of(words: Iterable[str]) -> str:
    return "|".join(map(re.escape, sorted(words, key=len, reverse=True))) or "(?!)"


@remembered
def _spellings(entry: str) -> frozenset[str]:
    return frozenset(map(spelling, plain_words(entry)))


@remembered
def _meanings(entry: str) -> dict[str, str]:
    return {spelling(word): meaning for word, meaning in meanings(entry).items()}


@remembered
def _grammar() -> re.Pattern[str]:
    """Matches the `spelling` of the affixes, `#` standing for the digits."""
    return re.compile(
        rf"[-+(]*(?:(?P<before>{_any_of(currency_signs())})(?P<sign>[$€£¥])?)?[-+(]*#\)?"
        rf"(?P<scale>{_any_of(magnitudes())})??\)?"
        rf"(?:(?:{_any_of(_spellings('before_currency'))})??(?P<after>{_any_of(currency_names())})"
        rf"|(?P<unit>{_any_of(_meanings('unit'))})|(?P<counter>{_any_of(_spellings('counter'))}))?"
        r"\)?-?"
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


@remembered
def read_affixes(before: str, after: str) -> Affixes | None:
    """The meaning of the folded text around the digits, or None if they make it no number."""
    if "#" in before or "#" in after:
        return None
    outline = f"{before.replace(' ', '')}#{joined(after)}"
    if outline[0] + outline[-1] in plain_words("plain_brackets"):
        inside = read_affixes(before.lstrip()[1:], after.rstrip()[:-1])
        return inside and inside._replace(ambiguity=inside.ambiguity or Ambiguity.ENCLOSED)
    negative = _SIGNINGS.get(re.sub(r"[^-+()#]", "", outline))
    if negative is None:
        return None
    if outline in _SIGNINGS:
        ambiguities = {"#-": Ambiguity.TRAILING_MINUS, "(#)": Ambiguity.BRACKETED}
        return Affixes(negative, ambiguity=ambiguities.get(outline))
    if outline in _USUAL:
        return _USUAL[outline]._replace(negative=negative)
    return _by_grammar(outline, after, negative) if _may_lead(before) else None


def _may_lead(before: str) -> bool:
    """Only a currency can stand before the digits. Most texts with a digit fail here."""
    lead = spelling(before).strip("-+()")
    return not lead or lead in currency_signs() or lead[:-1] in currency_signs()


def _by_grammar(outline: str, after: str, negative: bool) -> Affixes | None:
    match = _grammar().fullmatch(outline.upper().replace("(-)", "-"))
    if match is None:
        return None
    if match["before"] or match["after"]:
        return _money(match, outline, after, negative)
    unit = _meanings("unit").get(match["unit"]) or match["counter"]
    if not (word := match["scale"]):
        return None if after == "X" else Affixes(negative, unit and unit.lower())
    if magnitudes()[word].needs_currency:
        power = meanings("magnitude_letter").get(after.rstrip(")"))
        return Affixes(negative, None, int(power), Ambiguity.SCALE_LETTER) if power else None
    if match["unit"]:
        return None
    ambiguity = Ambiguity.SCALE_OR_UNIT if word in _spellings("magnitude_or_unit") else None
    return Affixes(negative, unit and unit.lower(), magnitudes()[word].power, ambiguity, None, word)


def _money(match: re.Match[str], outline: str, after: str, negative: bool) -> Affixes | None:
    names = [name for name in match.group("before", "sign", "after") if name]
    codes = currency_names()
    # A code or a country says which dollar or yen it is: `$5 CAD`.
    named = {codes[name] for name in names if name not in "$¥"} or {codes[names[0]]}
    if match["unit"] or match["counter"] or len(named) > 1 or sum(len(n) == 1 for n in names) > 1:
        return None
    words = plain_words("currency_code_or_word")
    if any(name in words and name not in outline for name in names):
        return None
    (unit,) = named
    hint = meanings("currency_decimal").get(unit) if match["before"] else None
    if not (word := match["scale"]):
        leading = _spellings("currency_or_word") if match["before"] else ()
        is_word = all(name in words or name in leading for name in names)
        return Affixes(negative, unit, 0, Ambiguity.WORD_CODE if is_word else None, hint)
    power = magnitudes()[word].power
    if match["after"] and f" {word}{match['after']}" in after.upper():
        power = int(_meanings("magnitude_before_currency").get(word, power))
    if word not in _meanings("account_side"):
        return Affixes(negative, unit, power, None, hint, word)
    return Affixes(negative, unit, power, Ambiguity.SCALE_OR_SIDE, hint) if unit == "INR" else None
