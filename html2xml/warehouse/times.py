"""The time of a snapshot, and dates that state a time."""

import re
from datetime import UTC, datetime
from typing import NamedTuple

from html2xml.languages.years import year_of
from html2xml.model.errors import UsageError
from html2xml.model.table import Value

_DATE_AND_TIME = re.compile(r"\d{4}-\d\d-\d\d[T ]\d\d:\d\d")


class Date(NamedTuple):
    """As it was printed or typed, and in ISO 8601 if it can be read."""

    text: str
    iso: str | None


def now() -> str:
    """To the millisecond, so that two fetches in a row have two dates."""
    return datetime.now(UTC).isoformat(timespec="milliseconds").replace("+00:00", "Z")


def date_of(value: Value | None) -> Date:
    """A cell as a day, a year or a time."""
    if value is None:
        return Date("", None)
    if value.type == "date":
        return Date(value.text, value.value)
    time = value.parts[0].value if value.parts else value.text
    return Date(value.text, year_of(value.text) or _in_utc(time))


def _in_utc(text: str) -> str | None:
    """An ISO date with a time. One without a zone is taken to be in UTC."""
    if not _DATE_AND_TIME.match(text):
        return None
    try:
        moment = datetime.fromisoformat(text.removesuffix(" UTC"))
        moment = moment.astimezone(UTC) if moment.tzinfo else moment
    except (ValueError, OverflowError):
        return None
    return moment.replace(tzinfo=None).isoformat() + "Z"


def parse_at(text: str, locale: str | None = None) -> Date:
    from html2xml.values.conventions import Conventions
    from html2xml.values.dates import period_of

    text = text.strip()
    iso = _in_utc(text) or period_of(text, Conventions(locale))
    if iso is None:
        raise UsageError(
            f"--at {text!r} is not a date, or could be two",
            "write it as 2024-03-25 or 2024-03-25T16:00:00Z",
        )
    return Date(text, iso)
