"""A recipe: which tables to take from an input, how to read each, and what to expect of it."""

from typing import Any, NamedTuple

Flags = tuple[tuple[str, Any], ...]
"""Fields of `ReadOptions` or `Limits`, each with its value."""

ANY_TYPE = "any"


class Entry(NamedTuple):
    """One `[[table]]`."""

    number: int
    """Its place in the file, from 1."""
    name: str | None = None
    flags: Flags = ()
    expect: tuple[tuple[str, str], ...] = ()
    """Names of the wide table's columns, each with its type."""

    def __str__(self) -> str:
        return f"entry {self.name!r}" if self.name else f"entry {self.number}"


class Recipe(NamedTuple):
    source: str
    """The file's path. A mapping is looked for from its folder."""
    text: str
    entries: tuple[Entry, ...]
    flags: Flags = ()
    """Those that hold for a whole input or result, wherever they stand in the file."""
