"""Chooses the languages in which a page is read."""

import re
from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from html2xml.languages.files import file_of, openings
from html2xml.languages.wording import ENGLISH, Languages
from html2xml.model.patterns import regex

UNKNOWN = "und"
"""The tag of a language that is not English, and of which no more can be said."""

FEWEST_TELLTALES = 2
"""With fewer, a language's words are known on the page, but it is not the main one."""
PLAINLY_ENGLISH = 0.1
"""Where this share of the words are English telltales, no other file is looked at."""
FOREIGN_LETTERS = 0.02
"""English has a smaller share of words with letters beyond ASCII."""
SECOND_LANGUAGE = 0.2
"""A second language has at least this many telltales for each of the first."""
FEWEST_UNKNOWN_WORDS = 8

_WORD = regex(r"[^\W\d_]+")
_CODE = regex(r"\b[A-Z]{2,3}\b")
"""`FRA` and `POR` are teams, and no Danish or Spanish."""


class LanguageChoice(NamedTuple):
    languages: Languages
    """The main one first. English is always among them."""
    tag: str
    """The locale by whose habits figures are read. Empty where that is not known."""


def choose_languages(text: str, tag: str = "", is_forced: bool = False) -> LanguageChoice:
    """From a sample of a page's text, and the page's tag or, if `is_forced`, the user's."""
    declared = language_of(tag)
    shown = _shown(_WORD.findall(_CODE.sub("", text)), declared)
    most = max((found.total() for found in shown.values()), default=0)
    ranked = sorted(shown, key=lambda language: -shown[language].total())
    clear = [each for each in ranked if len(shown[each]) >= FEWEST_TELLTALES]
    others = [
        language
        for language in (clear if declared else ranked)
        if language != UNKNOWN and shown[language].total() >= SECOND_LANGUAGE * most
    ]
    if not declared:
        # A table of French songs may well be written by an American.
        is_sure = clear[:1] == [ENGLISH] or ENGLISH not in others
        first, tag = clear[:1], clear[0] if clear and is_sure else ""
    elif tag == ENGLISH and not is_forced and ENGLISH not in shown and set(clear) - {UNKNOWN}:
        first, tag = clear[:1], ""  # Templates say `lang="en"` whatever is written in them.
    else:
        first = [declared]
    return LanguageChoice(tuple(dict.fromkeys([*(first or [ENGLISH]), *others, ENGLISH])), tag)


def language_of(tag: str) -> str:
    """`pt` of `pt-br`, and `no` of `nb`. Nothing for what is no language tag."""
    language = tag.partition("-")[0]
    if not (language.isascii() and language.isalpha() and len(language) in (2, 3)):
        return ""
    if language in (UNKNOWN, "mul", "zxx"):
        return ""
    if file_of(language):
        return language
    others = openings().items()
    return next((name for name, its in others if language in its.get("tags", "").split()), language)


def _shown(written: list[str], declared: str) -> dict[str, Counter[str]]:
    """The telltales of English and of the likeliest other language, where there are any."""
    words = Counter(map(str.lower, written))
    # English pages have names such as Malmö too.
    foreign = Counter(word for word in written if not (word.isascii() or word.istitle()))
    shown = {ENGLISH: _telltales(file_of(ENGLISH), words, "")}
    is_plain = foreign.total() <= FOREIGN_LETTERS * words.total()
    is_english = shown[ENGLISH].total() >= PLAINLY_ENGLISH * words.total()
    if not (is_plain and (is_english or (declared == ENGLISH and not foreign))):
        letters = "".join(foreign.elements())
        others = {name: _telltales(its, words, letters) for name, its in openings().items()}
        best = max(others, key=lambda n: (n != ENGLISH, len(others[n]), n == declared))
        shown[best] = others[best]
    most = max(found.total() for found in shown.values())
    if len(foreign) >= max(FEWEST_UNKNOWN_WORDS, 5 * most, len(words) / 5):
        return {UNKNOWN: foreign}
    return {language: found for language, found in shown.items() if found}


def _telltales(opening: Mapping[str, str], words: Counter[str], foreign: str) -> Counter[str]:
    """How often the text has each of a language's telltale words and letters."""
    found = Counter({w: words[w] for w in opening["telltale_words"].split() if w in words})
    if foreign and "telltale_letters" in opening:
        found.update(re.findall(opening["telltale_letters"], foreign))
    return found
