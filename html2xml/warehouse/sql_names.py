"""Any text as a name in SQL."""

import string
from collections import Counter
from collections.abc import Iterable

LONGEST_NAME = 200

# Ours, SQLite's, and its table-valued functions, which a view of the same name would hide.
_RESERVED = ("html2xml_", "sqlite_", "pragma_", "json_", "jsonb_")
# SQLite ignores the case of ASCII letters alone.
_LOWER = str.maketrans(string.ascii_uppercase, string.ascii_lowercase)


def quoted(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'


class Namespace:
    """Hands out names that SQLite can tell apart."""

    def __init__(self, taken: Iterable[str] = ()) -> None:
        self._taken = {name.translate(_LOWER) for name in taken}
        self._tries = Counter[str]()

    def claim(self, *choices: str) -> str:
        """The first choice that is free, else the last with a number."""
        for choice in choices:
            name = choice.replace("\0", " ")[:LONGEST_NAME]
            if self._take(name):
                return name
        if f"{name}_".translate(_LOWER).startswith(_RESERVED):
            name = f"_{name}"
            if self._take(name):
                return name
        base = name.translate(_LOWER)
        while True:
            self._tries[base] += 1
            if self._take(numbered := f"{name}_{self._tries[base] + 1}"):
                return numbered

    def _take(self, name: str) -> bool:
        lowered = name.translate(_LOWER)
        if lowered in self._taken or lowered.startswith(_RESERVED):
            return False
        self._taken.add(lowered)
        return True
