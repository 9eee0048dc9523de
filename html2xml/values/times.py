"""A date with a time of day."""

import re

from html2xml.languages.wording import alternatives, meanings, remembered
from html2xml.values.characters import fold
from html2xml.values.dates import Dating, scan_date

MAX_LENGTH = 70


def scan_timestamp(text: str, tag: str = "") -> Dating | None:
    """Every way to read the text as a date and a time. The time keeps its precision and zone."""
    parts = _timestamp().fullmatch(fold(text)) if len(text) <= MAX_LENGTH else None
    if parts is None:
        return None
    hour = int(parts["hour"])
    if parts["half"]:
        if not 1 <= hour <= 12:
            return None
        hour = hour % 12 + int(meanings("half_of_the_day")[parts["half"].lower()])
    zone = "Z" if parts["utc"] else ""
    if parts["east"]:
        zone = f"{parts['east']}{parts['hours']:0>2}:{parts['minutes'] or '00'}"
    dating = _date(parts["date"], tag)
    return dating._replace(time=f"T{hour:02}{parts['rest']}{zone}") if dating else None


_date = remembered(scan_date)
"""A column of timestamps has few dates."""


@remembered
def _timestamp() -> re.Pattern[str]:
    half = "|".join(map(re.escape, meanings("half_of_the_day")))
    return re.compile(
        rf"(?P<date>.{{6,}}?)(?:T|,? (?:{alternatives('before_a_time')} |- )?)"
        r"(?P<hour>[01]?[0-9]|2[0-3])(?P<rest>:[0-5][0-9](?::[0-5][0-9](?:\.[0-9]{1,9})?)?)"
        rf"(?: ?(?P<half>{half})| ?{alternatives('after_a_time')})? ?(?P<utc>Z|UTC|GMT)?"
        r"(?:(?P<east>[-+])(?P<hours>[01][0-9]|(?<=[CT][-+])[0-9]):?(?P<minutes>[0-5][0-9])?)?",
        re.IGNORECASE,
    )
