"""The fields of a value that decide whether it has changed, and those that say what it means."""

from operator import attrgetter

from html2xml.model.table import Value

CONTENT_FIELDS = ("text", "type", "value", "unit", "scale")
"""Stored digests are made of them, so they and their order are part of the format.

Notes and links are left out: a link may hold a token that changes with every fetch.
"""

MEANING_FIELDS = ("period_start", "period_end", "doubts")

_content = attrgetter(*CONTENT_FIELDS)


def content_of(value: Value | None) -> tuple[object, ...]:
    """All None for an empty cell."""
    return _content(value) if value else (None,) * len(CONTENT_FIELDS)


def meaning_of(value: Value | None) -> tuple[object, ...]:
    """In step with `MEANING_FIELDS`."""
    return (*(value.period or (None, None)), value.doubts) if value else (None, None, ())
