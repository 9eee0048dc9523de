"""Pieces of messages."""

from collections.abc import Sequence


def counted(number: int, noun: str) -> str:
    """`1 file`, `1,200 files`."""
    return f"{number:,} {noun}" + "s" * (number != 1)


def listed(texts: Sequence[str], most: int = 12, separator: str = ", ") -> str:
    """`a, b and 3 more`."""
    more = len(texts) - most
    return separator.join(texts[:most]) + (f" and {more:,} more" if more > 0 else "")


def flag_of(field: str) -> str:
    """`--header-rows` of `header_rows`."""
    return "--" + field.replace("_", "-")
