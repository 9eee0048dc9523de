"""Looks texts up in `wording.toml`."""

import re
import tomllib
from functools import cache, lru_cache
from pathlib import Path

LONGEST_WORDING = 400
"""Longer text is prose, and no entry is about prose."""


@cache
def _entries() -> dict[str, list[str]]:
    return tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))


@cache
def pattern(entry: str) -> re.Pattern[str]:
    return re.compile("|".join(_entries()[entry]), re.IGNORECASE)


def says(entry: str, text: str) -> bool:
    """Whether `text` has the wording of that entry."""
    return len(text) <= LONGEST_WORDING and _is_found(entry, text)


@lru_cache(maxsize=16384)
def _is_found(entry: str, text: str) -> bool:
    return pattern(entry).search(text) is not None
