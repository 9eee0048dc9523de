"""Pieces of messages."""


def counted(number: int, noun: str) -> str:
    """`1 file`, `1,200 files`."""
    return f"{number:,} {noun}" + "s" * (number != 1)


def flag_of(field: str) -> str:
    """`--header-rows` of `header_rows`."""
    return "--" + field.replace("_", "-")
