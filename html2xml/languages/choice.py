"""Chooses the languages in which a page is read."""

import re
from collections import Counter
from collections.abc import Mapping

from html2xml.languages.files import files_of, openings
from html2xml.languages.wording import ENGLISH, Languages
from html2xml.model.patterns import regex

UNKNOWN = "und"
"""The tag of a language that is not English, and of which no more can be said."""

FEWEST_TELLTALES = 2
PLAINLY_ENGLISH = 0.1
"""Where this share of the words are English telltales, no other file is looked at."""
FOREIGN_LETTERS = 0.02
"""English has a smaller share of words with letters beyond ASCII."""
SECOND_LANGUAGE = 0.2
"""A second language has at least this many telltales for each of the first."""
FEWEST_UNKNOWN_WORDS = 8

_WORD = regex(r"[^\W\d_]+")


def languages_of(text: str, tag: str = "", is_forced: bool = False) -> tuple[Languages, bool]:
    """The languages of a sample of a page, the main one first, and whether that is only a guess.

    `tag` is the page's own or, if `is_forced`, the user's. English is always among them.
    """
    declared = language_of(tag)
    found = _by_words(Counter(_WORD.findall(text.lower())), declared)
    # Templates say `lang="en"` whatever is written in them.
    is_belied = declared == ENGLISH and not is_forced and ENGLISH not in found
    if declared and not (is_belied and found and found[0] != UNKNOWN):
        found = [declared, *(each for each in found if each != UNKNOWN)]
    return tuple(dict.fromkeys([*found, ENGLISH])), not found


def language_of(tag: str) -> str:
    """`pt` of `pt-br`, and `no` of `nb`. Nothing for what is no language tag."""
    language = tag.partition("-")[0]
    if not (language.isascii() and language.isalpha() and len(language) in (2, 3)):
        return ""
    if language in (UNKNOWN, "mul", "zxx"):
        return ""
    if files_of(language):
        return language
    others = openings().items()
    return next((name for name, its in others if language in its.get("tags", "").split()), language)


def _by_words(words: Counter[str], declared: str) -> list[str]:
    """English and the likeliest other language, as far as they show, the commoner first."""
    foreign = "".join(word * count for word, count in words.items() if not word.isascii())
    accented = sum(count for word, count in words.items() if not word.isascii())
    is_plain = accented <= FOREIGN_LETTERS * words.total()
    english = next(file for file in files_of(ENGLISH) if "telltale_words" in file)
    shown = {ENGLISH: _telltales(english, words, "")}
    is_english = shown[ENGLISH].total() >= PLAINLY_ENGLISH * words.total()
    if not (is_plain and (is_english or (declared == ENGLISH and not accented))):
        others = {
            n: _telltales(its, words, foreign) for n, its in openings().items() if n != ENGLISH
        }
        best = max(others, key=lambda n: (len(others[n]), n == declared), default=None)
        if best:
            shown[best] = others[best]
    counts = Counter({n: its.total() for n, its in shown.items() if len(its) >= FEWEST_TELLTALES})
    most = max(counts.values(), default=0)
    if accented >= max(FEWEST_UNKNOWN_WORDS, 5 * most, words.total() / 5):
        return [UNKNOWN]
    return [language for language, count in counts.most_common() if count >= SECOND_LANGUAGE * most]


def _telltales(opening: Mapping[str, str], words: Counter[str], foreign: str) -> Counter[str]:
    """How often the text has each of a language's telltale words and letters."""
    found = Counter({w: words[w] for w in opening["telltale_words"].split() if w in words})
    if foreign and "telltale_letters" in opening:
        found.update(re.findall(opening["telltale_letters"], foreign))
    return found
