"""The time of a snapshot, and dates that state a time."""

import re
from datetime import UTC, datetime
from typing import NamedTuple

from html2xml.model.errors import UsageError
from html2xml.values.conventions import Conventions
from html2xml.values.dates import period_of

_DATE_AND_TIME = re.compile(r"\d{4}-\d\d-\d\d[T ]\d\d:\d\d")


class Date(NamedTuple):
    """As it was printed or typed, and in ISO 8601 if it can be read."""

    text: str
    iso: str | None


def now() -> str:
    """To the millisecond, so that two fetches in a row have two dates."""
    return datetime.now(UTC).isoformat(timespec="milliseconds").replace("+00:00", "Z")


def iso_of(text: str, conventions: Conventions) -> str | None:
    """A year, a day, or a time in UTC. A time without a zone is taken to be in UTC."""
    if not _DATE_AND_TIME.match(text):
        return period_of(text, conventions)
    try:
        moment = datetime.fromisoformat(text.removesuffix(" UTC"))
        moment = moment.astimezone(UTC) if moment.tzinfo else moment
    except (ValueError, OverflowError):
        return None
    return moment.replace(tzinfo=None).isoformat() + "Z"


def parse_at(text: str, locale: str | None = None) -> Date:
    text = text.strip()
    iso = iso_of(text, Conventions(locale))
    if iso is None:
        raise UsageError(
            f"--at {text!r} is not a date, or could be two",
            "write it as 2024-03-25 or 2024-03-25T16:00:00Z",
        )
    return Date(text, iso)
