"""Finds the texts that read as values alone, but that their column shows to be something else."""

import re
from collections.abc import Callable, Collection, Iterable

from html2xml.languages.wording import meanings, says
from html2xml.languages.years import is_year
from html2xml.model.patterns import regex
from html2xml.values.affixes import Ambiguity
from html2xml.values.characters import fold
from html2xml.values.missing import Mark
from html2xml.values.numbers import stands_alone
from html2xml.values.survey import Survey

_IDENTIFIER_HEADINGS = ("codes_heading", "phones_heading", "versions_heading")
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
    ambiguous: dict[Ambiguity, list[str]] = {}
    for text, numeral in survey.numerals.items():
        if numeral.ambiguity:
            ambiguous.setdefault(numeral.ambiguity, []).append(text)
    rejected = {*_codes(survey, ambiguous.get(Ambiguity.LEADING_ZERO, [])), *_identifiers(survey)}
    for ambiguity, texts in ambiguous.items():
        if ambiguity is Ambiguity.BARE_FRACTION and _are_fractions(
            survey, texts, table_has_fractions
        ):
            continue
        rejected.update(_REJECTED[ambiguity](survey, texts) if ambiguity in _REJECTED else texts)
    return rejected


def holds_identifiers(survey: Survey) -> bool:
    """Whether even the column's plainest numbers may be text."""
    return (
        any(numeral.ambiguity is Ambiguity.LEADING_ZERO for numeral in survey.numerals.values())
        or names_identifiers(survey)
        or any(map(_VERSION.fullmatch, survey.others))
    )


def names_identifiers(survey: Survey) -> bool:
    return any(says(entry, survey.heading) for entry in _IDENTIFIER_HEADINGS)


def has_fractions(survey: Survey) -> bool:
    """Whether the column has a fraction that can be nothing else, such as `15 3/4`."""
    return any(
        not survey.numerals[t].ambiguity for t in filter(_SURE_FRACTION.search, survey.numerals)
    )


def false_dates(survey: Survey) -> set[str]:
    """The column's datings that are versions or scores."""
    short = {t for t, d in survey.datings.items() if d.short_year and d.separator in ("-", ".")}
    if not short or says("dates_heading", survey.heading):
        return set()
    strays = sum(1 for text in survey.others if _TRIPLE.fullmatch(fold(text)))
    if says("versions_heading", survey.heading) or strays * 4 > len(short):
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
    among_codes = any(map(_LETTER_CODE.fullmatch, survey.words)) or says(
        "places_heading", survey.heading
    )
    kinds = (Mark.WEAK, Mark.CODE) if among_codes else (Mark.WEAK,)
    return {text for text, mark in survey.marks.items() if mark in kinds}


def _codes(survey: Survey, padded: list[str]) -> Iterable[str]:
    """`00501` makes codes of its column's digits; in a mixed column, of those as long as it."""
    is_named = says("codes_heading", survey.heading)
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
    if says("versions_heading", heading) or versions:
        dotted = list(filter(_DOTTED.fullmatch, numerals))
        if says("versions_heading", heading) or versions * 10 >= len(dotted):
            yield from dotted
    addresses = list(filter(_ADDRESS.fullmatch, numerals))
    if len(addresses) == len(numerals):
        yield from addresses
    if says("phones_heading", heading):
        yield from (
            text for text in numerals if _PHONE.fullmatch(fold(text)) and text.count(".") != 1
        )
    if any(map(_COMMA_LIST.fullmatch, survey.others)) or (
        says("references_heading", heading) and not _are_grades(numerals)
    ):
        yield from filter(_COMMA_PAIR.fullmatch, numerals)


def _are_grades(texts: Collection[str]) -> bool:
    """A list of notes ascends, and some rows have one note alone. Not so `12,5`, `1,3`, `2,7`."""
    pairs = [tuple(map(int, text.split(","))) for text in texts if _COMMA_PAIR.fullmatch(text)]
    return len(pairs) == len(texts) > 1 or any(first >= second for first, second in pairs)


def _are_fractions(survey: Survey, texts: list[str], table_has_fractions: bool) -> bool:
    if survey.datings or any(map(_SLASHED.fullmatch, survey.others)):
        return False
    if has_fractions(survey):
        return True
    in_lowest_terms = all(re.search(r"[13579]/(?:2|4|8|16|32|64)\b", text) for text in texts)
    return in_lowest_terms and bool(
        table_has_fractions or says("fractions_heading", survey.heading)
    )


def _units_not_scales(survey: Survey, texts: list[str]) -> list[str]:
    is_measure = says("measures_heading", survey.heading)
    return texts if is_measure or any(map(_LETTERED.fullmatch, survey.others)) else []


def _false_scale_letters(survey: Survey, texts: list[str]) -> Iterable[str]:
    scaled = [numeral for numeral in survey.numerals.values() if numeral.scale]
    scales = {numeral.scale for numeral in scaled}
    is_scaled = (
        any(map(stands_alone, scaled))
        or any(scale + 3 in scales for scale in scales)
        or says("large_amounts_heading", survey.heading)
    )
    return _units_not_scales(survey, texts) if is_scaled else texts


def _credits(survey: Survey, texts: list[str]) -> Iterable[str]:
    """`Cr` is crores, unless the column has debits too."""
    sides = (meanings("account_side").get(text.split()[-1].lower()) for text in survey.others)
    return texts if "Dr" in sides else ()


def _false_exponents(survey: Survey, texts: list[str]) -> Iterable[str]:
    among_codes = any(map(_ALPHANUMERIC.fullmatch, survey.others)) or says(
        "codes_heading", survey.heading
    )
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


def _references(survey: Survey, texts: list[str]) -> Iterable[str]:
    return () if _plain_amounts(survey) else texts


def _years_among(survey: Survey, texts: list[str]) -> Iterable[str]:
    """`(1990)` and `1990-` are years, unless the column has other amounts."""
    years = [text for text in texts if is_year(fold(text).strip("()- "))]
    return () if len(years) < len(texts) or _plain_amounts(survey) else years


def _false_groups(survey: Survey, texts: list[str]) -> Iterable[str]:
    """Where commas group the thousands, `100 200` is two numbers."""
    grouped = sum(1 for text in filter(_GROUPED.search, survey.numerals) if " " not in text)
    return texts if grouped > len(texts) else ()


def _plain_amounts(survey: Survey) -> bool:
    return any(not n.ambiguity and not is_year(text) for text, n in survey.numerals.items())


_REJECTED: dict[Ambiguity, Callable[[Survey, list[str]], Iterable[str]]] = {
    Ambiguity.SCALE_LETTER: _false_scale_letters,
    Ambiguity.SCALE_OR_UNIT: _units_not_scales,
    Ambiguity.SCALE_OR_SIDE: _credits,
    Ambiguity.BARE_EXPONENT: _false_exponents,
    Ambiguity.BARE_POWER: _false_powers,
    Ambiguity.TRAILING_MINUS: _open_ranges,
    Ambiguity.BRACKETED: _false_negatives,
    Ambiguity.ENCLOSED: _references,
    Ambiguity.SPACED: _false_groups,
}
"""For each ambiguity, which of the ambiguous texts are no numbers. Of any other ambiguity, all."""
