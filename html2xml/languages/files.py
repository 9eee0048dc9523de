"""The language files: which there are, and what each holds."""

import tomllib
from functools import cache, lru_cache
from itertools import takewhile
from pathlib import Path
from typing import Any

FOLDER = Path(__file__).parent


@lru_cache(maxsize=64)
def files_of(language: str) -> list[dict[str, Any]]:
    """The entries of one language. None for a language that has no file."""
    paths = sorted(FOLDER.glob(f"{language}.*toml"))
    return [tomllib.loads(path.read_text(encoding="utf-8")) for path in paths]


@cache
def openings() -> dict[str, dict[str, str]]:
    """Each file up to its first empty line: what a page is recognised by. The rest is not read."""
    found = {}
    for path in sorted(FOLDER.glob("*.toml")):
        if path.stem.isalpha():
            with path.open(encoding="utf-8") as lines:
                found[path.stem] = tomllib.loads("".join(takewhile(str.strip, lines)))
    return found
