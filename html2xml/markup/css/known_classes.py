"""What well-known class names say where their stylesheet is not at hand."""

import re
import tomllib
from collections.abc import Mapping, Set
from functools import cache
from pathlib import Path
from typing import Any

from html2xml.markup.css.declarations import Declarations

SCREEN_WIDTH = 1440
SCREEN_HEIGHT = 900
"""The desktop window, in pixels."""
INDENTS = frozenset({"margin-left", "padding-left", "text-indent"})
LONGEST_NAME = 60


class KnownClasses:
    """For one page. `restyled` has the properties that the page's own rules give each class."""

    def __init__(self, restyled: Mapping[str, Set[str]]) -> None:
        self._restyled = restyled
        self._hints: dict[str, list[tuple[int, int, Declarations]]] = {}

    def declarations(self, classes: str) -> dict[str, str]:
        hints = []
        for name in classes.split():
            if name not in self._hints:
                self._hints[name] = self._look_up(name)
            hints += self._hints[name]
        ranked = sorted(hints, key=lambda hint: hint[:2])
        return {name: value for *_, style in ranked for name, value in style.items()}

    def _look_up(self, name: str) -> list[tuple[int, int, Declarations]]:
        """The width from which it holds, its place in the file, and what it says."""
        screens, entries, any_entry = _data()
        match = any_entry.fullmatch(name.lower()) if len(name) <= LONGEST_NAME else None
        if match is None:
            return []
        index = int((match.lastgroup or "").removeprefix("entry"))
        parts = re.fullmatch(entries[index]["names"], name.lower())
        assert parts is not None
        screen = parts.groupdict().get("screen") or "0"
        width = int(screen) if screen.isdigit() else screens.get(screen, SCREEN_WIDTH + 1)
        taken = self._restyled.get(name, frozenset())
        taken = taken if INDENTS.isdisjoint(taken) else taken | INDENTS
        style = {p: parts.expand(v) for p, v in entries[index]["style"].items() if p not in taken}
        return [(width, index, style)] if width <= SCREEN_WIDTH else []


@cache
def _data() -> tuple[dict[str, int], list[dict[str, Any]], re.Pattern[str]]:
    data = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
    unnamed = (re.sub(r"\?P<\w+>", "?:", entry["names"]) for entry in data["class"])
    any_entry = "|".join(f"(?P<entry{index}>{names})" for index, names in enumerate(unnamed))
    return data["screens"], data["class"], re.compile(any_entry)
