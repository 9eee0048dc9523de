"""The language files: which there are, and what each holds."""

import tomllib
from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from itertools import takewhile
from pathlib import Path
from typing import Any

from html2xml.model.patterns import regex

FOLDER = Path(__file__).parent

_KEY = regex(r"\n([a-z_]+)")


class LanguageFile(Mapping[str, Any]):
    """Its entries, each parsed when it is asked for: a small page needs a tenth of them."""

    def __init__(self, text: str) -> None:
        _, *pieces = _KEY.split(f"\n{text}")
        self._sources: dict[str, str] = {}
        for name, rest in zip(pieces[::2], pieces[1::2], strict=True):
            self._sources[name] = f"{self._sources.get(name, '')}{name}{rest}\n"

    def __getitem__(self, entry: str) -> Any:
        return tomllib.loads(self._sources[entry])[entry]

    def __contains__(self, entry: object) -> bool:
        return entry in self._sources

    def __iter__(self) -> Iterator[str]:
        return iter(self._sources)

    def __len__(self) -> int:
        return len(self._sources)


@lru_cache(maxsize=64)
def file_of(language: str) -> LanguageFile:
    """Empty for a language that has no file."""
    path = _paths().get(language)
    return LanguageFile(path.read_text(encoding="utf-8") if path else "")


@cache
def openings() -> dict[str, dict[str, str]]:
    """Each file up to its first empty line: what a page is recognised by. The rest is not read."""
    found = {}
    for language, path in _paths().items():
        with path.open(encoding="utf-8") as lines:
            found[language] = tomllib.loads("".join(takewhile(str.strip, lines)))
    return found


@cache
def _paths() -> dict[str, Path]:
    return {path.stem: path for path in sorted(FOLDER.iterdir(), key=str) if path.suffix == ".toml"}
