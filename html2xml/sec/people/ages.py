"""How filings word an age."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from html2xml.model.patterns import regex

AGE = r"(?:2[1-9]|[3-9]\d|10[0-5])"

_NO_MORE = (
    r"(?![\d%+]|[.,:/]\d| ?[-–] ?\d\d\b|(?i: (?:or|and) (?:older|over|above|under|more)| to \d))"
)
_AS_OF = r"(?: \(?(?i:(?:as of|at|on) (?!retire|terminat))[\w ,]{4,40}?(?:\):?|:))?"
_AGE = regex(
    rf"(?P<label>\b(?:[Aa]ged?|AGE){_AS_OF} ?[:–—-]{{0,2}} ?(?P<a>{AGE}){_NO_MORE})"
    rf"|(?P<old>\b(?P<b>{AGE})[ -](?i:years?[ -]old|years of age|yrs\.? old))"
    rf"|(?:, ?| [|•·–—-]{{1,2}} )(?P<c>{AGE})"
    r"(?=[,;:.]?$|[,;:.] |, ?[a-z]| [-–—(|]| (?:has|is|was) )"
    rf"|\((?P<d>{AGE})\)"
    rf"| is (?P<e>{AGE})(?=[.,;] |\.$| and )"
)
_ANY_AGE = regex(r"(?<![\d$])\d\d\d?(?!\d)")
_OF_A_RULE = regex(
    r"\b(?:(?:average|avg\.?|median|mean|retirement|mandatory|maximum|minimum|normal)"
    r"(?: director| nominee| board)?\W{1,3}"
    r"|(?:at|of|to|until|by|under|over|after|before|beyond|past|from|through|than|least|the|and|or"
    r"|upon|between|for|reach\w*|attain\w*|turn\w*|assum\w+) )$",
    re.IGNORECASE,
)


class Age(NamedTuple):
    """A number that may be someone's age."""

    years: int
    start: int
    end: int
    form: Literal["labelled", "bare"]
    """`Age 54` and `54 years old` are labelled; `, 54,` and `(54)` are bare."""


def ages_in(text: str) -> Iterator[Age]:
    """But not the age in a rule or a statistic: "at age 65", "Average age: 62"."""
    if not _ANY_AGE.search(text):
        return
    for match in _AGE.finditer(text):
        years = int(next(filter(None, match.group("a", "b", "c", "d", "e"))))
        if not (match["label"] or match["old"]):
            yield Age(years, match.start(), match.end(), "bare")
        elif not _OF_A_RULE.search(text[max(match.start() - 24, 0) : match.start()]):
            yield Age(years, match.start(), match.end(), "labelled")
