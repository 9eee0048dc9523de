"""Finds the texts that read as values alone, but that their column shows to be something else."""

import re
from collections.abc import Callable, Iterable

from html2xml.model.patterns import regex
from html2xml.values.affixes import Doubt
from html2xml.values.characters import fold
from html2xml.values.dates import YEAR
from html2xml.values.missing import Mark
from html2xml.values.numbers import stands_alone
from html2xml.values.survey import Survey


def _heading(words: str) -> Callable[[str], object]:
    pattern = regex(rf"\b(?:{words})\b", re.IGNORECASE)
    return lambda heading: pattern.search(heading)


_NAMES_CODES = _heading(r"zip|post ?code|(?:postal|area|sic|naics|fips) code|plz|cusip|isbn|cik")
_NAMES_PHONES = _heading("(?:tele)?phone|tel|telefon|téléphone|fax|mobile")
_NAMES_VERSIONS = _heading("version|ip|ipv4")
_NAMES_REFERENCES = regex(r"(?:foot)?notes?|refs?\.?|references?", re.IGNORECASE)
_NAMES_MEASURES = _heading(
    r"conc\w*|molar\w*|temp\w*|height|length|distance|depth|resolution|duration|time"
)
_NAMES_FRACTIONS = _heading("fraction|inch|inches|diameter|thickness|size|price|high|low")
_NAMES_DATES = _heading(r"dated?|datum|fecha|born|birth|expir\w*|maturity|due")
_NAMES_PLACES = _heading("country|state|region|continent|code|iso")

_VERSION = regex(r"v?[0-9]+(?:\.[0-9]+){2,}(?:[-+a-z][\w.]*)?")
_DOTTED = regex(r"[0-9]+(?:\.[0-9]+)+")
_ADDRESS = regex(r"(?:(?:25[0-5]|2[0-4][0-9]|1?[0-9]{1,2})(?:\.|$)){4}")
_COMMA_LIST = regex(r"[0-9]{1,2}(?:,[0-9]{1,2}){2,}")
_COMMA_PAIR = regex(r"[0-9]{1,2},[0-9]{1,2}")
_PHONE = regex(r"\+?(?:[0-9][ .]?){7,15}")
_RANGE = regex(r"[0-9.,]+ ?- ?[0-9.,]+")
_SLASHED = regex(r"[0-9]+ ?/ ?[0-9]+")
_LETTERED = regex(r"[0-9.,]+ ?[A-Za-z]{1,2}")
_ALPHANUMERIC = regex(r"[A-Za-z0-9]+")
_GROUPED = regex(r"[0-9],[0-9]{3}")
_SURE_FRACTION = regex(r"[½¼¾⅓-⅞⁄]|[0-9]/[0-9]")
_TRIPLE = regex(r"[0-9]{1,3}([-.])[0-9]{1,3}\1[0-9]{1,3}")
_LETTER_CODE = regex("[A-Z]{2}")


def false_numbers(survey: Survey, table_has_fractions: bool) -> set[str]:
    """The column's numerals that are text."""
    if not survey.numerals:
        return set()
    doubted: dict[Doubt, list[str]] = {}
    for text, numeral in survey.numerals.items():
        if numeral.doubt:
            doubted.setdefault(numeral.doubt, []).append(text)
    rejected = {*_codes(survey, doubted.get(Doubt.LEADING_ZERO, [])), *_identifiers(survey)}
    for doubt, texts in doubted.items():
        if doubt is Doubt.BARE_FRACTION and _are_fractions(survey, texts, table_has_fractions):
            continue
        rejected.update(_REJECTED[doubt](survey, texts) if doubt in _REJECTED else texts)
    return rejected


def holds_identifiers(survey: Survey) -> bool:
    """Whether even the column's plainest numbers may be text."""
    return (
        any(numeral.doubt is Doubt.LEADING_ZERO for numeral in survey.numerals.values())
        or any(names(survey.heading) for names in (_NAMES_CODES, _NAMES_PHONES, _NAMES_VERSIONS))
        or any(map(_VERSION.fullmatch, survey.others))
    )


def has_fractions(survey: Survey) -> bool:
    """Whether the column has a fraction that can be nothing else, such as `15 3/4`."""
    return any(not survey.numerals[t].doubt for t in filter(_SURE_FRACTION.search, survey.numerals))


def false_dates(survey: Survey) -> set[str]:
    """The column's datings that are versions or scores."""
    short = {t for t, d in survey.datings.items() if d.short_year and d.separator in ("-", ".")}
    if not short or _NAMES_DATES(survey.heading):
        return set()
    strays = sum(1 for text in survey.others if _TRIPLE.fullmatch(fold(text)))
    if _NAMES_VERSIONS(survey.heading) or strays * 4 > len(short):
        return short
    doubtful = {text for text in short if survey.datings[text].doubtful}
    return doubtful if len(doubtful) * 4 > len(survey.datings) * 3 else set()


def false_marks(survey: Survey) -> set[str]:
    """The column's marks for "missing" that are text."""
    if not survey.marks:
        return set()
    values = len(survey.numerals) + len(survey.bulk) + len(survey.datings)
    if values and values >= len(survey.words) + len(survey.others):
        return set()
    among_codes = any(map(_LETTER_CODE.fullmatch, survey.words)) or _NAMES_PLACES(survey.heading)
    kinds = (Mark.WEAK, Mark.CODE) if among_codes else (Mark.WEAK,)
    return {text for text, mark in survey.marks.items() if mark in kinds}


def _codes(survey: Survey, padded: list[str]) -> Iterable[str]:
    """`00501` makes codes of its column's digits; in a mixed column, of those as long as it."""
    is_named = _NAMES_CODES(survey.heading)
    lengths = {len(text) for text in padded if text.isdigit()}
    if not (is_named or lengths):
        return ()
    digits = [text for text in survey.numerals if text.isdigit()]
    is_mixed = len(digits) < len(survey.numerals) or len(digits) < len(survey.words)
    return [text for text in digits if is_named or not is_mixed or len(text) in lengths]


def _identifiers(survey: Survey) -> Iterable[str]:
    """Versions, network addresses, phone numbers and lists of references."""
    heading, numerals = survey.heading, survey.numerals
    versions = sum(1 for text in survey.others if _VERSION.fullmatch(text))
    if _NAMES_VERSIONS(heading) or versions:
        dotted = list(filter(_DOTTED.fullmatch, numerals))
        if _NAMES_VERSIONS(heading) or versions * 10 >= len(dotted):
            yield from dotted
    addresses = list(filter(_ADDRESS.fullmatch, numerals))
    if len(addresses) == len(numerals):
        yield from addresses
    if _NAMES_PHONES(heading):
        yield from (
            text for text in numerals if _PHONE.fullmatch(fold(text)) and text.count(".") != 1
        )
    if _NAMES_REFERENCES.fullmatch(heading) or any(map(_COMMA_LIST.fullmatch, survey.others)):
        yield from filter(_COMMA_PAIR.fullmatch, numerals)


def _are_fractions(survey: Survey, texts: list[str], table_has_fractions: bool) -> bool:
    if survey.datings or any(map(_SLASHED.fullmatch, survey.others)):
        return False
    if has_fractions(survey):
        return True
    in_lowest_terms = all(re.search(r"[13579]/(?:2|4|8|16|32|64)\b", text) for text in texts)
    return in_lowest_terms and bool(table_has_fractions or _NAMES_FRACTIONS(survey.heading))


def _false_scale_letters(survey: Survey, texts: list[str]) -> Iterable[str]:
    if _NAMES_MEASURES(survey.heading) or any(map(_LETTERED.fullmatch, survey.others)):
        return texts
    scaled = [numeral for numeral in survey.numerals.values() if numeral.scale]
    is_scaled = any(map(stands_alone, scaled)) or {3, 6} <= {numeral.scale for numeral in scaled}
    return () if is_scaled else [text for text in texts if "mn" not in text.lower()]


def _false_exponents(survey: Survey, texts: list[str]) -> Iterable[str]:
    among_codes = any(map(_ALPHANUMERIC.fullmatch, survey.others)) or _NAMES_CODES(survey.heading)
    return texts if among_codes or not _plain_amounts(survey) else ()


def _false_powers(survey: Survey, texts: list[str]) -> Iterable[str]:
    is_scientific = len(texts) > 1 or any("×" in text or "⁻" in text for text in survey.numerals)
    return () if is_scientific else texts


def _open_ranges(survey: Survey, texts: list[str]) -> Iterable[str]:
    if any(_RANGE.fullmatch(fold(text)) for text in survey.others):
        return texts
    return _years_among(survey, texts)


def _false_negatives(survey: Survey, texts: list[str]) -> Iterable[str]:
    if not _plain_amounts(survey) and len(survey.words) + len(survey.others) > len(texts):
        return texts
    return _years_among(survey, texts)


def _years_among(survey: Survey, texts: list[str]) -> Iterable[str]:
    """`(1990)` and `1990-` are years, unless the column has other amounts."""
    years = [text for text in texts if YEAR.fullmatch(fold(text).strip("()- "))]
    return () if len(years) < len(texts) or _plain_amounts(survey) else years


def _false_groups(survey: Survey, texts: list[str]) -> Iterable[str]:
    """Where commas group the thousands, `100 200` is two numbers."""
    grouped = sum(1 for text in filter(_GROUPED.search, survey.numerals) if " " not in text)
    return texts if grouped > len(texts) else ()


def _plain_amounts(survey: Survey) -> bool:
    return any(not n.doubt and not YEAR.fullmatch(text) for text, n in survey.numerals.items())


_REJECTED: dict[Doubt, Callable[[Survey, list[str]], Iterable[str]]] = {
    Doubt.SCALE_LETTER: _false_scale_letters,
    Doubt.BARE_EXPONENT: _false_exponents,
    Doubt.BARE_POWER: _false_powers,
    Doubt.TRAILING_MINUS: _open_ranges,
    Doubt.BRACKETED: _false_negatives,
    Doubt.SPACED: _false_groups,
}
"""For each doubt, which of the doubted texts are no numbers. Of any other doubt, all."""
