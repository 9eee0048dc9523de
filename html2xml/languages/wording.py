"""Looks texts up in the files of the languages that a page is being read in.

An entry is a list of regular expressions, or one string of plain words, or a table of either.
"""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import lru_cache, wraps
from itertools import chain
from typing import Any, TypeVar

from html2xml.languages.files import file_of
from html2xml.languages.hints import hints_of
from html2xml.languages.widths import compact
from html2xml.model.patterns import regex

LONGEST_WORDING = 400
"""Longer text is prose, and no entry is about prose."""
ENGLISH = "en"
YEAR = r"(?:(?:19|20)\d\d)"
"""A year among other words, to build a pattern from. A language's file writes it `{year}`."""

Languages = tuple[str, ...]
Pattern = re.Pattern[str]
Result = TypeVar("Result")

_PLACEHOLDER = regex(r"\{([a-z_]+)\}")
_in_force: ContextVar[Languages] = ContextVar("languages", default=(ENGLISH,))

in_force: Callable[[], Languages] = _in_force.get
"""The languages whose words the rules know now, the page's main one first."""


@contextmanager
def reading_in(languages: Languages) -> Iterator[None]:
    """Within it, every rule knows the words of these languages."""
    token = _in_force.set(languages)
    try:
        yield
    finally:
        _in_force.reset(token)


def lacks_words() -> bool:
    """Whether the page's main language is one that has no file."""
    return not file_of(in_force()[0])


def remembered(function: Callable[..., Result]) -> Callable[..., Result]:
    """`lru_cache`, for a function whose answer depends on the languages in force.

    A long text as first argument is not kept, so that the prose of many pages cannot pile up.
    """
    known = lru_cache(maxsize=16384)(lambda _, *arguments: function(*arguments))

    @wraps(function)
    def remembering(*arguments: Any) -> Result:
        if arguments and type(arguments[0]) is str and len(arguments[0]) > LONGEST_WORDING:
            return function(*arguments)
        return known(in_force(), *arguments)

    return remembering


def says(entry: str, text: str) -> bool:
    """Whether `text` has the wording of that entry."""
    return len(text) <= LONGEST_WORDING and _is_found(in_force(), entry, text)


def may_say(entries: str | tuple[str, ...], text: str) -> bool:
    """A quick test of a text of any length, such as all the labels of a table joined.

    If it fails, no part of the text has the wording of these entries.
    """
    languages = in_force()
    if len(languages) > 1:
        text += compact(text)
    return any(map(text.casefold().__contains__, _by_hint(languages, entries)))


@remembered
def listed(entry: str) -> list[str]:
    """The entry's patterns, in all the languages in force."""
    return [each for language, found in _entries(entry) for each in _ready(found, language)]


@remembered
def alternatives(entry: str) -> str:
    """The entry as one group, to build a larger pattern from."""
    return f"(?:{'|'.join(listed(entry)) or '(?!)'})"


@remembered
def pattern(entry: str) -> Pattern:
    return re.compile(alternatives(entry), re.IGNORECASE)


@remembered
def keyed(entry: str) -> dict[str, list[str]]:
    """An entry that is a table of patterns, such as those for each power of ten."""
    merged: dict[str, list[str]] = {}
    for language, table in _entries(entry):
        for key, patterns in table.items():
            merged.setdefault(key, []).extend(_ready(patterns, language))
    return merged


@remembered
def plain_words(entry: str) -> frozenset[str]:
    """An entry that is one string of words."""
    return frozenset(word for _, words in _entries(entry) for word in words.split())


@remembered
def meanings(entry: str) -> dict[str, str]:
    """An entry that is a table of plain words, as the key of each word. The main language wins."""
    pairs = chain.from_iterable(table.items() for _, table in reversed(_entries(entry)))
    return {word: key for key, words in pairs for word in words.split()}


@remembered
def _entries(entry: str) -> list[tuple[str, Any]]:
    return [(each, file_of(each)[entry]) for each in in_force() if entry in file_of(each)]


def _ready(patterns: list[str], language: str) -> list[str]:
    """Fills in `{year}` and `{entry}`, and bars what the main language means otherwise."""

    def filling(name: re.Match[str]) -> str:
        return YEAR if name[1] == "year" else alternatives(name[1])

    filled = [_PLACEHOLDER.sub(filling, each) if "{" in each else each for each in patterns]
    main = in_force()[0]
    if language == main:
        return filled
    barred = [words for each, words in _entries("false_friends") if each == main]
    guard = rf"(?!(?i:{'|'.join(' '.join(barred).split())})\b)" if barred else ""
    return [f"{guard}(?:{each})" for each in filled]


@lru_cache(maxsize=16384)
def _is_found(languages: Languages, entry: str, text: str) -> bool:
    patterns = _by_hint(languages, entry)
    for form in (text, compact(text)) if len(languages) > 1 else (text,):
        for hint in filter(form.casefold().__contains__, patterns):
            for each in patterns[hint]:
                if each.search(form):
                    return True
    return False


@lru_cache(maxsize=4096)
def _by_hint(languages: Languages, entries: str | tuple[str, ...]) -> dict[str, list[Pattern]]:
    """The entries' patterns, each under its hints, so that most are never compiled."""
    found: dict[str, list[Pattern]] = {}
    for entry in (entries,) if isinstance(entries, str) else entries:
        is_table = any(isinstance(each, dict) for _, each in _entries(entry))
        for source in chain(*keyed(entry).values()) if is_table else listed(entry):
            lazy = regex(source, re.IGNORECASE)
            for hint in hints_of(source):
                found.setdefault(hint, []).append(lazy)
    return found
