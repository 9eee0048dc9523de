"""East Asian typesetting: full-width forms, and words spaced out to fill a line."""

from html2xml.model.patterns import regex

NARROW = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)} | {0x3000: ord(" ")}
"""For `str.translate`: each full-width form to its ASCII character."""

# Said by exclusion, since a class of all ideographs takes milliseconds to compile.
_SPACING = regex(r"(?<=[^\x00-\u2fff]) +(?=[^\x00-\u2fff])")


def compact(text: str) -> str:
    """`（合　計）` gives `(合計)`."""
    is_western = text.isascii() or max(set(text)) < "\u3000"
    return text if is_western else _SPACING.sub("", text.translate(NARROW))
