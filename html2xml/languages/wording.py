"""Looks texts up in the files of the languages that a page is being read in."""

import re
import tomllib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache, lru_cache, wraps
from pathlib import Path
from typing import Any, TypeVar

LONGEST_WORDING = 400
"""Longer text is prose, and no entry is about prose."""

Languages = tuple[str, ...]
Result = TypeVar("Result")

_in_force: ContextVar[Languages] = ContextVar("languages", default=("en",))


@contextmanager
def reading_in(languages: Languages) -> Iterator[None]:
    """Within it, every rule knows the words of these languages."""
    token = _in_force.set(languages)
    try:
        yield
    finally:
        _in_force.reset(token)


def remembered(function: Callable[..., Result]) -> Callable[..., Result]:
    """`lru_cache`, for a function whose answer depends on the languages in force."""
    known = lru_cache(maxsize=16384)(lambda _, *arguments: function(*arguments))
    return wraps(function)(lambda *arguments: known(_in_force.get(), *arguments))


@cache
def _files(language: str) -> list[dict[str, Any]]:
    paths = sorted(Path(__file__).parent.glob(f"{language}.*toml"))
    return [tomllib.loads(path.read_text(encoding="utf-8")) for path in paths]


def _entries(entry: str) -> list[Any]:
    return [file[entry] for each in _in_force.get() for file in _files(each) if entry in file]


@remembered
def alternatives(entry: str) -> str:
    """The entry as one group, to build a larger pattern from."""
    patterns = [each for found in _entries(entry) for each in found]
    return f"(?:{'|'.join(patterns) or '(?!)'})"


@remembered
def pattern(entry: str) -> re.Pattern[str]:
    return re.compile(alternatives(entry), re.IGNORECASE)


@remembered
def keyed(entry: str) -> dict[str, list[str]]:
    """An entry that is a table, such as the words for each power of ten."""
    merged: dict[str, list[str]] = {}
    for table in _entries(entry):
        for key, patterns in table.items():
            merged.setdefault(key, []).extend(patterns)
    return merged


def says(entry: str, text: str) -> bool:
    """Whether `text` has the wording of that entry."""
    return len(text) <= LONGEST_WORDING and _is_found(_in_force.get(), entry, text)


@lru_cache(maxsize=16384)
def _is_found(_: Languages, entry: str, text: str) -> bool:
    return pattern(entry).search(text) is not None
