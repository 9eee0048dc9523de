"""A label or a sentence to what it says of a period."""

import re
from collections.abc import Collection, Iterator, Sequence
from datetime import date
from functools import reduce
from typing import TypeVar

from html2xml.languages.wording import LONGEST_WORDING, alternatives, may_say, remembered, says
from html2xml.languages.years import is_year
from html2xml.model.patterns import regex
from html2xml.values.dates import scan_date
from html2xml.values.months import month_number
from html2xml.values.periods.forms import TAKEN, Mention, mentions_in, normalised
from html2xml.values.periods.when import NOTHING, SEVERAL_LENGTHS, Day, Edge, Notation, When

LONGEST_LEAD = 30
YEARS = range(1500, 2101)

Item = TypeVar("Item")

_WORDS = (
    "part_of_year",
    "time_unit",
    "year_to_date",
    "year_ended",
    "period_opening",
    "period_closing",
)
_DIGIT = regex(r"\d")
_NO_LETTER = regex(r"\W")
_ASIDE = regex(r"\([^()\0]*\)")
_WORD = regex(r"[^\W_]")


@remembered
def when_in(text: str, notation: Notation) -> When:
    """`NOTHING` if the text says nothing of one."""
    if is_year(text):
        return When(int(text))
    if len(text) > LONGEST_WORDING or not _may_say_when(text):
        return NOTHING
    if (whole := scan_date(text)) and whole.mdy and whole.mdy == whole.dmy and not whole.separator:
        day = date.fromisoformat(whole.mdy)  # Each row of a long series, at a tenth of the cost.
        return When(day.year, day.month, day.day) if day.year in YEARS else NOTHING
    mentions, rest = mentions_in(normalised(text), notation)
    edge = _edge(rest)
    is_bare = bool(mentions) and not _has_other_words(rest)
    mentions = [m for m in _with_ranges(mentions, rest) if is_bare or _is_meant(m, rest)]
    if not mentions:
        return When(edge=edge, is_bare=False) if edge else NOTHING
    if any(_follows("compared_with", mention, rest) for mention in mentions):
        return When(is_several=True, is_bare=False)
    when, lead = _together([mention.when for mention in mentions]), rest[: mentions[0].start]
    return when._replace(
        edge=edge,
        is_instant=not (when.length or when.start) and says("as_of", lead),
        is_bare=is_bare,
        is_introduced=_follows("during", mentions[0], rest),
    )


def _may_say_when(text: str) -> bool:
    if _DIGIT.search(text) or may_say(_WORDS, text):
        return True
    return month_number(_NO_LETTER.split(text.lower(), 1)[0]) is not None


def first_date_in(text: str, notation: Notation) -> When:
    """The first date or month, whatever the words around it."""
    mentions, _ = mentions_in(normalised(text), notation)
    return next((mention.when for mention in mentions if mention.when.month), NOTHING)


@remembered
def _compiled(template: str, entry: str) -> re.Pattern[str]:
    return re.compile(template.format(alternatives(entry)))


def _follows(entry: str, mention: Mention, rest: str) -> bool:
    lead = rest[max(mention.start - LONGEST_LEAD, 0) : mention.start]
    return may_say(entry, lead) and bool(_compiled("(?<![a-z]){}[ .:-]*$", entry).search(lead))


def _has_other_words(rest: str) -> bool:
    rest = _ASIDE.sub("", rest)
    for entry in ("period_filler", "range_to", "fiscal_year"):
        if not _WORD.search(rest):
            return False
        rest = _compiled("(?<![a-z]){}(?![a-z])", entry).sub("", rest)
    return _WORD.search(rest) is not None


def _edge(rest: str) -> Edge | None:
    if not may_say(("period_opening", "period_closing"), rest):
        return None
    text = rest.replace(TAKEN, " ").strip()
    is_opening, is_closing = says("period_opening", text), says("period_closing", text)
    return None if is_opening == is_closing else "opening" if is_opening else "closing"


def _is_meant(mention: Mention, rest: str) -> bool:
    """Among other words, "may" is no month, "five years" no period, and a due date neither."""
    when = mention.when
    if when.month and not (when.year or when.day or when.start):
        return False
    if when.length and when.length.is_loose and rest[mention.end :].lstrip(" ,")[:1] != TAKEN:
        return False
    if _follows("before_no_period", mention, rest):
        return False
    return not (when.is_a_year and _compiled(" ?{}", "after_no_period").match(rest, mention.end))


def _with_ranges(mentions: Sequence[Mention], rest: str) -> list[Mention]:
    joined = list(mentions[:1])
    for mention in mentions[1:]:
        before, (_, end, last) = joined[-1], mention
        first = before.when
        is_alike = (first.month and last.month) or (first.is_a_year and last.is_a_year)
        link = _ASIDE.sub("", rest[before.end : mention.start])  # "(date of inception) to"
        is_stacked = link.isspace() and first.day == 1 and (last.day or 0) > 1
        if is_alike and not first.start and (is_stacked or _is_a_range_mark(link)):
            start = Day(first.year, first.month, first.day)
            is_wrapped = (last.month or 0) < (first.month or 0)
            year = last.year or (first.year and first.year + is_wrapped)
            joined[-1] = Mention(before.start, end, last._replace(year=year, start=start))
        else:
            joined.append(mention)
    return joined


def _is_a_range_mark(text: str) -> bool:
    return _compiled("[ ,.]*(?:[-~〜]+|{}) ?", "range_to").fullmatch(text) is not None


def _together(whens: Sequence[When]) -> When:
    """The pieces of one period, or what several periods have in common."""
    if len({when[:3] for when in whens if when.day and when.year}) == 1:
        whens = [when for when in whens if when.month or not when.naming]  # A name, then its dates.
    whole = reduce(When.over, whens)
    lengths = {when.length[:2]: when.length for when in reversed(whens) if when.length}
    parts = {when.part for when in whens if when.part}
    dates = {(when.month, when.day, when.start) for when in whens if when.month}
    length = _only(lengths.values())
    whole = whole._replace(
        length=None if length == SEVERAL_LENGTHS else length,
        part=_only(parts),
        naming=next((when.naming for when in whens if when.naming), None),
        is_unreadable=any(when.is_unreadable for when in whens),
    )
    if max(len({when.year for when in whens if when.year}), len(dates), len(parts)) < 2:
        return whole
    month, day, start = _only(dates) or (None, None, None)
    whole = whole._replace(year=None, month=month, day=day, start=start)
    return whole._replace(is_several=True, days=tuple(_ends(whens)))


def _only(items: Collection[Item]) -> Item | None:
    return next(iter(items)) if len(items) == 1 else None


def _ends(whens: Sequence[When]) -> Iterator[Day]:
    """A year alone has the day that was named before it: "June 30, 2023 and 2022"."""
    month = day = None
    for when in whens:
        month, day = (when.month, when.day) if when.month else (month, day)
        if when.year and day and not when.start:
            yield Day(when.year, month, day)
