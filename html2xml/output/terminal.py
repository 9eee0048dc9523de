"""Text for a person at a terminal."""

import unicodedata
from collections.abc import Container, Sequence


def printable(text: str) -> str:
    """On one line and with no control character, so that a page cannot steer the terminal."""
    if text.isprintable():
        return text
    return "".join(map(_shown, text))


def aligned(rows: Sequence[Sequence[str]], right: Container[int] = ()) -> list[str]:
    """Rows of equal length as lines in columns; those in `right` are aligned to the right."""
    texts = [list(map(printable, row)) for row in rows]
    widths = [max(map(display_width, column)) for column in zip(*texts, strict=True)]
    lines = []
    for row in texts:
        cells = []
        for at, text in enumerate(row):
            # One long text may push its own line out, but not pad every other line.
            padding = " " * (min(widths[at], 60) - display_width(text))
            cells.append(padding + text if at in right else text + padding)
        lines.append("  ".join(cells).rstrip())
    return lines


def _shown(character: str) -> str:
    if character.isspace():
        return " "
    return "\ufffd" if unicodedata.category(character) in ("Cc", "Cs") else character


def display_width(text: str) -> int:
    """In characters, of which an East Asian one counts as two."""
    if text.isascii():
        return len(text)
    visible = (c for c in text if unicodedata.category(c) not in ("Mn", "Cf"))
    return sum(2 if unicodedata.east_asian_width(c) in "WF" else 1 for c in visible)
