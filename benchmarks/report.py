"""What every part is given, and the Markdown table that it fills."""

import re
import sys
from pathlib import Path
from typing import NamedTuple

from html2xml.sec.folders import filings_in

_REPORT_NAME = re.compile(r"(?:.*[^a-z0-9])?10-?[kq](?:[^a-z].*)?\.html?", re.IGNORECASE)


class Setting(NamedTuple):
    scratch: Path
    folder: Path | None
    """Of filings."""
    repeats: int
    scale: float

    def sized(self, count: int) -> int:
        return max(2, round(count * self.scale))

    def filings(self) -> list[Path]:
        return [Path(path) for path in filings_in(str(self.folder))] if self.folder else []

    def reports(self) -> list[Path]:
        """The HTML 10-K and 10-Q filings, known by their names."""
        return [path for path in self.filings() if _REPORT_NAME.fullmatch(path.name)]

    def saved(self, name: str, text: str) -> Path:
        path = self.scratch / name
        path.write_text(text, encoding="utf-8")
        return path


class Judged(NamedTuple):
    """A figure beside its goal."""

    text: str
    met: bool

    def __str__(self) -> str:
        return self.text if self.met else f"{self.text} **missed**"


def at_least(figure: float, goal: float, unit: str = "×") -> Judged:
    return Judged(f"{figure:.2f}{unit} (goal ≥ {goal:g})", figure >= goal)


def at_most(figure: float, goal: float, unit: str = "×") -> Judged:
    return Judged(f"{figure:.2f}{unit} (goal ≤ {goal:g})", figure <= goal)


class Report:
    """Prints each row as soon as it is measured, and counts the goals missed."""

    def __init__(self) -> None:
        self.missed = 0

    def table(self, title: str, *headings: str) -> None:
        print(f"\n### {title}\n")
        self.row(*headings)
        self.row(*["---"] * len(headings))

    def row(self, *cells: object) -> None:
        self.missed += sum(isinstance(cell, Judged) and not cell.met for cell in cells)
        print("|", " | ".join(str(cell).replace("|", r"\|") for cell in cells), "|", flush=True)

    def skip(self, what: str, need: str) -> None:
        print(f"skipped {what}: {need}", file=sys.stderr)
