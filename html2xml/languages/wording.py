"""Looks texts up in the files of the languages that a page is being read in."""

import re
import tomllib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache, lru_cache, wraps
from itertools import chain
from pathlib import Path
from typing import Any, TypeVar

from html2xml.languages.hints import hints_of
from html2xml.languages.years import YEAR
from html2xml.model.patterns import regex

LONGEST_WORDING = 400
"""Longer text is prose, and no entry is about prose."""

Languages = tuple[str, ...]
Result = TypeVar("Result")

_PLACEHOLDER = regex(r"\{([a-z_]+)\}")
_in_force: ContextVar[Languages] = ContextVar("languages", default=("en",))


@contextmanager
def reading_in(languages: Languages) -> Iterator[None]:
    """Within it, every rule knows the words of these languages."""
    token = _in_force.set(languages)
    try:
        yield
    finally:
        _in_force.reset(token)


def in_force() -> Languages:
    return _in_force.get()


def remembered(function: Callable[..., Result]) -> Callable[..., Result]:
    """`lru_cache`, for a function whose answer depends on the languages in force.

    A long text as first argument is not kept, so that the prose of many pages cannot pile up.
    """
    known = lru_cache(maxsize=16384)(lambda _, *arguments: function(*arguments))

    @wraps(function)
    def remembering(*arguments: Any) -> Result:
        if arguments and type(arguments[0]) is str and len(arguments[0]) > LONGEST_WORDING:
            return function(*arguments)
        return known(_in_force.get(), *arguments)

    return remembering


@cache
def words_of(language: str) -> dict[str, Any]:
    """The entries of one language's file."""
    paths = sorted(Path(__file__).parent.glob(f"{language}.*toml"))
    files = [tomllib.loads(path.read_text(encoding="utf-8")) for path in paths]
    return {entry: words for file in files for entry, words in file.items()}


def _entries(entry: str) -> list[Any]:
    return [words[entry] for words in map(words_of, _in_force.get()) if entry in words]


def _expanded(patterns: list[str]) -> list[str]:
    """`{year}` stands for a year, and any other name in braces for the entry of that name."""

    def meaning(name: re.Match[str]) -> str:
        return YEAR if name[1] == "year" else alternatives(name[1])

    return [_PLACEHOLDER.sub(meaning, each) if "{" in each else each for each in patterns]


@remembered
def listed(entry: str) -> list[str]:
    """The entry's items, in all the languages in force."""
    return _expanded([each for found in _entries(entry) for each in found])


@remembered
def alternatives(entry: str) -> str:
    """The entry as one group, to build a larger pattern from."""
    return f"(?:{'|'.join(listed(entry)) or '(?!)'})"


@remembered
def pattern(entry: str) -> re.Pattern[str]:
    return re.compile(alternatives(entry), re.IGNORECASE)


@remembered
def keyed(entry: str) -> dict[str, list[str]]:
    """An entry that is a table, such as the words for each power of ten."""
    merged: dict[str, list[str]] = {}
    for table in _entries(entry):
        for key, patterns in table.items():
            merged.setdefault(key, []).extend(_expanded(patterns))
    return merged


def says(entry: str, text: str) -> bool:
    """Whether `text` has the wording of that entry."""
    return len(text) <= LONGEST_WORDING and _is_found(_in_force.get(), entry, text)


@lru_cache(maxsize=16384)
def _is_found(_: Languages, entry: str, text: str) -> bool:
    return pattern(entry).search(text) is not None


def may_say(entries: str | tuple[str, ...], text: str) -> bool:
    """A quick test of a text of any length, such as all the labels of a table joined.

    If it fails, no part of the text has the wording of these entries.
    """
    return any(map(text.casefold().__contains__, _hints(entries)))


@remembered
def _hints(entries: str | tuple[str, ...]) -> tuple[str, ...]:
    patterns = []
    for entry in (entries,) if isinstance(entries, str) else entries:
        is_table = any(isinstance(found, dict) for found in _entries(entry))
        patterns += chain(*keyed(entry).values()) if is_table else listed(entry)
    return hints_of("|".join(patterns) or "(?!)")
