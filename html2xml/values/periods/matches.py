"""What the match of each form means. None where it turns out to be something else."""

import re
from datetime import date

from html2xml.languages.wording import keyed, remembered
from html2xml.languages.years import full_year
from html2xml.values.periods.when import (
    LEAP_YEAR,
    SEVERAL_LENGTHS,
    YEAR_LONG,
    Day,
    Length,
    Notation,
    Part,
    When,
)

UNREADABLE = When(is_unreadable=True)
PARTS = {f"Q{n + 1}": Part(3 * n, 3) for n in range(4)}
PARTS |= {"H1": Part(0, 6), "H2": Part(6, 6), "9M": Part(0, 9)}
MONTHS_IN = {"month": 1, "quarter": 3, "half": 6, "year": 12}

BEFORE_MONTHS = 0xE000
"""A month's name is replaced by one private character, which keeps the patterns short."""


@remembered
def _key_of(words: str, entry: str) -> str:
    return next(key for key, each in keyed(entry).items() if re.fullmatch("|".join(each), words))


def _checked(year: int | None, month: int | None, day: int | None) -> When:
    try:
        date(year or LEAP_YEAR, 1 if month is None else month, 1 if day is None else day)
    except ValueError:
        return UNREADABLE
    return When(year, month, day)


def day_month_or_year(match: re.Match[str], _: Notation) -> When:
    """Of whichever of a year, a month and a day the form has."""
    year, month, day, first = map(match.groupdict().get, ("year", "month", "day", "first"))
    number = (int(month) if month.isdigit() else ord(month) - BEFORE_MONTHS) if month else None
    when = _checked(full_year(year) if year else None, number, int(day) if day else None)
    return when._replace(start=Day(day=int(first))) if first and when.day else when


def year_first(match: re.Match[str], notation: Notation) -> When:
    when = day_month_or_year(match, notation)
    if not (match["to_month"] and when.year and when.month):
        return when
    month = int(match["to_month"])
    last = _checked(when.year + (month < when.month), month, int(match["to_day"]))
    return last._replace(start=Day(*when[:3]))


def _in_digits(first: str, second: str, year: str | None, mark: str, notation: Notation) -> When:
    number = full_year(year) if year else None
    readings = {
        "mdy": _checked(number, int(first), int(second)),
        "dmy": _checked(number, int(second), int(first)),
    }
    possible = set(readings.values()) - {UNREADABLE}
    if len(possible) == 1:
        return possible.pop()
    return readings.get(notation.order or ("dmy" if mark == "." else ""), UNREADABLE)


def date_in_digits(match: re.Match[str], notation: Notation) -> When | None:
    when = _in_digits(match["a"], match["b"], match["year"], match["mark"], notation)
    if len(match["year"]) == 2 and match["mark"] != "/":
        # `1.2.10` is a version and `10-2-11` a record of wins, but `31.3.23` ends a month.
        is_padded = len(match["a"]) == len(match["b"]) == 2
        is_usual = match["mark"] == "." and notation.order == "dmy"
        if not (is_padded or is_usual or (when.day or 0) > 27):
            return None
    if match["from_a"] and when.day:
        is_day_first = int(match["a"]) == when.day
        month, day = (
            (match["from_b"], match["from_a"])
            if is_day_first
            else (match["from_a"], match["from_b"])
        )
        return when._replace(start=Day(None, int(month), int(day)))
    return when


def two_years(match: re.Match[str], notation: Notation) -> When | None:
    """`2022/23` is one fiscal year, `2019-2023` a range, and `2023-04` a month."""
    first, digits = int(match["first"]), match["second"]
    last = int(digits) + (0 if len(digits) == 4 else (first + 1) // 100 * 100)
    is_month = len(digits) < 3 and 1 <= int(digits) <= 12
    if is_month and (last != first + 1 or notation.numbers_months or match["mark"] == "m"):
        return When(first, int(digits)) if len(digits) == 2 or match["mark"] != "-" else None
    if last == first + 1:
        return When(last, naming="by-end")
    return When(last, start=Day(first)) if first < last <= first + 100 else When(is_several=True)


def named_year(match: re.Match[str], _: Notation) -> When:
    naming = next(name for name in ("fiscal", "start", "calendar") if match.groupdict().get(name))
    year = full_year(match["year"])
    if split := match.groupdict().get("split"):
        return When(year + 1, naming="by-end") if full_year(split[1:]) == year + 1 else UNREADABLE
    if naming == "start":
        return When(year, naming="by-start")
    return When(year, naming="fiscal" if naming == "fiscal" else "calendar")


def year_to_a_month(match: re.Match[str], notation: Notation) -> When:
    return day_month_or_year(match, notation)._replace(length=YEAR_LONG, naming="by-end")


def part_of_a_year(match: re.Match[str], _: Notation) -> When:
    year = match["year"] or match["lead"]
    return When(
        full_year(year) if year else None, part=PARTS[_key_of(match["part"], "part_of_year")]
    )


def length_of_time(match: re.Match[str], _: Notation) -> When | None:
    count, unit = match["count"], _key_of(match["unit"], "time_unit")
    if not (match["ended"] or (count and unit != "year")):
        return None
    if match["others"]:
        return When(length=SEVERAL_LENGTHS)
    number = int(count if count.isdigit() else _key_of(count, "number_word")) if count else 1
    months, weeks = (0, number) if unit == "week" else (number * MONTHS_IN[unit], 0)
    is_annual = (unit, number) in (("year", 1), ("week", 52), ("week", 53))
    return When(length=Length(months, weeks, not match["ended"], is_annual)) if number else None
