"""Sorts a column's distinct texts by what each could be."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import filterfalse, islice

from html2xml.languages.wording import remembered
from html2xml.model.patterns import regex
from html2xml.values.conventions import Conventions, language_tag
from html2xml.values.currencies import currency_signs
from html2xml.values.dates import ISO_DATE, Dating, scan_date
from html2xml.values.digits import DIGITS
from html2xml.values.missing import Mark, missing_marks
from html2xml.values.numbers import Numeral, scan_number
from html2xml.values.parts import Piece
from html2xml.values.times import scan_timestamp

SAMPLE = 100
"""Of a column's ordinary numbers, this many are scanned as evidence. The rest are read in bulk."""

_HAS_DIGIT = regex(rf"[\d{DIGITS}]")
_FIRST_AFFIXES = regex(r"-?([$€£]?)\(?[0-9][0-9.,]*\)?(%?)")
_SHOWS_POINT = regex(r"[^,]*,[^,.]*[,.].*|.*\.(?![0-9]{3}\D*$).*|\D*(?:0|[0-9]{4,})\..*")


@dataclass(slots=True, eq=False, repr=False)
class Survey:
    """One column. Each distinct text that is not empty stands in one collection."""

    heading: str
    numerals: dict[str, Numeral] = field(default_factory=dict)
    datings: dict[str, Dating] = field(default_factory=dict)
    marks: dict[str, Mark] = field(default_factory=dict)
    words: list[str] = field(default_factory=list)
    """Texts without digits."""
    others: list[str] = field(default_factory=list)
    """Texts with digits that are no value: ranges, versions, addresses."""
    parts: dict[str, list[Piece]] = field(default_factory=dict)
    """The figures inside some of `others`."""
    bulk: list[str] = field(default_factory=list)
    """Numbers in plain English form with one and the same unit, past the first `SAMPLE`."""

    @property
    def bulk_unit(self) -> str | None:
        numeral = scan_number(self.bulk[0]) if self.bulk else None
        return numeral.unit if numeral else None

    def scan_bulk(self) -> None:
        """Move the bulk among the numerals, for a column that turns out not to be ordinary."""
        self.numerals.update((text, n) for text in self.bulk if (n := scan_number(text)))
        self.bulk = []


@remembered
def _name_and_number() -> re.Pattern[str]:
    """Most text with a digit, such as `Item 12`, is told from numbers and dates at a glance.

    Only a currency stands before a number, and no date has only one number.
    """
    currencies = (sign for sign in currency_signs() if sum(map(str.isalpha, sign)) > 3)
    return re.compile(
        rf"(?!(?i:{'|'.join(map(re.escape, currencies))}))(?:[A-Za-z][a-z]{{3,}}+[ _-]?[0-9]++"
        r"|(?:[A-Za-z][ -/:-@]*+){6}[ -/:-~]*+[0-9]++[ -/:-~]*+)"
    )


def survey_column(texts: Sequence[str], heading: str, conventions: Conventions) -> Survey:
    """Scan each distinct text once."""
    survey = Survey(heading)
    distinct = dict.fromkeys(texts)
    distinct.pop("", None)
    if conventions.null_values:
        nulls = {null.strip().casefold() for null in conventions.null_values}
        survey.marks = {text: Mark.SURE for text in distinct if text.casefold() in nulls}
        for text in survey.marks:
            del distinct[text]
    rest = list(distinct)
    if len(rest) > SAMPLE:
        rest, survey.bulk = _split_off_bulk(rest)
    tag, is_name = language_tag(conventions), _name_and_number().fullmatch
    for text in rest:
        if not _HAS_DIGIT.search(text):
            survey.words.append(text)
        elif is_name(text):
            survey.others.append(text)
        elif not ISO_DATE.fullmatch(text) and (numeral := scan_number(text)):
            survey.numerals[text] = numeral
        elif dating := scan_timestamp(text, tag) if ":" in text else scan_date(text, tag):
            survey.datings[text] = dating
        else:
            survey.others.append(text)
    if marks := missing_marks(survey.words):
        survey.marks |= marks
        survey.words = list(filterfalse(marks.__contains__, survey.words))
    return survey


def _split_off_bulk(texts: list[str]) -> tuple[list[str], list[str]]:
    first = next(filter(None, map(_FIRST_AFFIXES.fullmatch, islice(texts, SAMPLE))), None)
    if first is None or all(first.groups()):
        return texts, []
    rest = _unlike(texts, *first.groups())
    ordinary = list(filterfalse(set(rest).__contains__, texts)) if rest else texts
    sample, bulk = ordinary[:SAMPLE], ordinary[SAMPLE:]
    joined = "".join(bulk)
    if "." in joined or "," in joined:
        # The sample must show what the bulk shows: a sure decimal point, else a separator.
        witness = next(filter(_SHOWS_POINT.fullmatch, bulk), None)
        sample.append(witness or next(text for text in bulk if "." in text or "," in text))
    return sample + rest, bulk


def _unlike(texts: list[str], currency: str, percent: str) -> list[str]:
    """The texts that are not ordinary numbers with these affixes, by one search of them all."""
    ordinary = _ordinary(currency, percent)
    lines = "\n" + "\n".join(texts)
    if lines.count("\n") > len(texts):
        return list(filterfalse(re.compile(ordinary).fullmatch, texts))
    return re.findall(rf"\n(?!(?:{ordinary})(?![^\n]))([^\n]*+)", lines)


def _ordinary(currency: str, percent: str) -> str:
    sign = re.escape(currency)
    digits = r"(?:[1-9][0-9]{0,2}+(?:(?:,[0-9]{3})++|[0-9]{0,60}+)|0)(?:\.[0-9]{1,30}+)?+"
    # Zero has no sign, and only its column can tell `(2)` from a note.
    not_zero, not_bare = r"(?=.*[1-9])", "" if percent else r"(?![0-9]+\))"
    return (
        rf"(?:-{not_zero})?{sign}{digits}{percent}|{sign}\({not_zero}{not_bare}{digits}\){percent}"
    )
