"""The words that multiply a number, such as `million`, `Mrd.` and `万`."""

import re
from typing import NamedTuple

from html2xml.languages.wording import in_force, meanings, reading_in, remembered
from html2xml.values.characters import spelling
from html2xml.values.conventions import main_locale

MYRIAD = 4
"""East Asian numbers are written in groups of this many digits."""


class Magnitude(NamedTuple):
    power: int
    needs_currency: bool = False


@remembered
def magnitudes() -> dict[str, Magnitude]:
    """By `spelling`. The main language has the last word: `mil` is a thousand in Spanish."""
    main, *others = in_force()
    known: dict[str, Magnitude] = {}
    for language in reversed(others):
        known |= magnitudes_of(language)
    return known | _compact_forms() | magnitudes_of(main)


def magnitudes_of(language: str) -> dict[str, Magnitude]:
    with reading_in((language,)):
        return {
            spelling(word): Magnitude(int(power), needs_currency)
            for entry, needs_currency in (("magnitude_of_money", True), ("magnitude", False))
            for word, power in meanings(entry).items()
        }


def _compact_forms() -> dict[str, Magnitude]:
    """Babel's, where `1000000` has the pattern `0 Mio'.'`. Two Latin letters may be any unit."""
    locale = main_locale()
    forms = {}
    for by_plural in locale.compact_decimal_formats.values() if locale else ():
        for by_size in by_plural.values():
            for size, form in by_size.items():
                if parts := re.fullmatch("(0+)([^0;]+)", form.pattern.replace("'", "")):
                    word = spelling(parts[2])
                    is_short = word.isascii() and len(word.rstrip(".")) <= 2
                    forms[word] = forms[word.rstrip(".")] = Magnitude(
                        len(size) - len(parts[1]), is_short
                    )
    return forms
