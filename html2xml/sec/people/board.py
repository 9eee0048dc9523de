"""The year that someone joined the filer's board."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property

from html2xml.model.patterns import regex
from html2xml.sec.name_words import NEVER_NAMES, OFFICES
from html2xml.sec.people.pieces import LONGEST_LINE

FEWEST_POSSESSIVES = 5

_DATE = r"(?:[A-Za-z]{3,9}\.?,? (?:\d\d?,? |of )?|\d\d?/(?:\d\d?/)?)?(?P<year>(?:19|20)\d\d)\b"
_YEAR = regex(r"\b(?:19|20)\d\d\b|(?<=\d/)\d\d(?![\d/])")
_PAST_TERM = regex(r"\d{4} ?(?:[-–—]|to) ?\d{2,4}\b")
_BARE_SINCE = regex(rf"(?:^|\| )(?:elected|joined|appointed|(?:member )?since):? {_DATE}", re.I)
_OF_A_DIRECTOR = regex(r"committee|independent|^director|nominee", re.IGNORECASE)
_POSSESSIVE = regex(r"([A-Z][\w&]{1,30})['’]s\b")
_SEAT = r"(?:directors?|trustees?|board member|board(?: of (?:directors|trustees|managers))?)"
_NOT_A_SEAT = regex(
    r"(?:managing|(?<!non-)executive|lead|lead independent|presiding|medical|finance|technical"
    r"|senior|regional|advisory|creative|marketing|research|board of"
    r"|chair(?:man|woman|person)? of (?:the |our |its )?(?:\S+['’]s)?) ?$",
    re.IGNORECASE,
)
_OWNER = regex(r"\b(?:on|of|joined) (?:the )?(?P<owner>(?:[A-Z][\w&.'’]* ){1,4})$")


def first_year(text: str) -> int | None:
    """The earliest year in a cell, but for a past term: `2001-2009, 2011` is 2011."""
    years = [int(y) for y in _YEAR.findall(_PAST_TERM.sub("", text)) or _YEAR.findall(text)]
    return min((y if y > 99 else y + (1900 if y > 40 else 2000) for y in years), default=None)


class Board:
    """Tells a seat on the filer's board from one on another company's."""

    def __init__(self, company: str | None, text: str) -> None:
        self._company = company or ""
        self._text = text

    def since(self, texts: Sequence[str]) -> int | None:
        """The first statement of it, in the first text that has one."""
        for text in filter(_YEAR.search, texts):
            if found := min(self._statements(text), default=None):
                return found[1]
        return None

    def since_on_a_card(self, texts: Sequence[str]) -> int | None:
        """A short line comes before a biography, and on a director's card "Joined" is enough."""
        lines = [text for text in texts if len(text) <= LONGEST_LINE]
        since = self.since(lines)
        if since is None and any(map(_OF_A_DIRECTOR.search, lines)):
            since = next((int(m["year"]) for m in map(_BARE_SINCE.search, lines) if m), None)
        # Joined, since some filings set each line of a paragraph as a block of its own.
        return since or self.since([" ".join(texts)])

    def _statements(self, text: str) -> Iterator[tuple[int, int]]:
        for pattern in self._patterns:
            for match in pattern.finditer(text):
                before = text[max(match.start() - 60, 0) : match.start()]
                owner = _OWNER.search(before) if match[0][:5].lower() == "board" else None
                is_own = owner is None or re.match(self._filer, owner["owner"], re.IGNORECASE)
                if is_own and not _NOT_A_SEAT.search(before):
                    yield match.start(), int(match["year"])

    @cached_property
    def _filer(self) -> str:
        """It is "the Company", the first word of its name, or the name most often given an 's."""
        words = re.findall(r"[A-Za-z][\w&'’-]+", self._company)
        own = [word for word in words if word.lower() != "the"][:1]
        counts = Counter(_POSSESSIVE.findall(self._text)).most_common()
        common = NEVER_NAMES | OFFICES | {"company", "corporation", "neo"}
        own += [w for w, n in counts if n >= FEWEST_POSSESSIVES and w.lower() not in common][:1]
        named = [rf"{re.escape(word)}(?:,? (?-i:[A-Z])[\w.&]*){{0,4}}" for word in own]
        plain = "(?:holding )?company|corporation|registrant|bank|bancorp|funds?|trust|ours"
        return "|".join([plain, "(?:general )?partner(?:ship)?", *named])

    @cached_property
    def _patterns(self) -> list[re.Pattern[str]]:
        of_filer = rf"(?: (?:of|for|at) (?:the |our |this )?(?:{self._filer}))?"
        seat = rf"\b{_SEAT}{of_filer}(?: \([^()]{{1,30}}\))?"
        since = r" since(?: [^.;\d]{1,50}? in)?\W{0,3}"
        fillers = r"to|as|an?|the|our|member of|independent|serve|on|class \w+"
        to_a = rf"(?: (?:{fillers}|(?:{self._filer})(?:['’]s)?))"
        wordings = (
            rf"{seat},?(?: continuously)?{since}{_DATE}",
            rf"{seat}(?:,| and) (?:(?! of )[^.;\d]){{1,70}}?(?: of (?:the|our) "
            rf"board)?{of_filer}{since}{_DATE}",
            rf"\b(?:joined|elected|appointed|named|became){to_a}{{0,6}} {seat}"
            rf"(?: as an? (?:\w+ )?director)?(?: in| on| effective|:)? {_DATE}",
            rf"\bsince {_DATE},? (?:\S+ ){{1,3}}?has (?:been|served){to_a}{{1,5}} {seat}(?! of| "
            r"at)",
            rf"\b(?:first elected|year elected)(?: in|:)? {_DATE}",
            rf"{seat}(?: from|:)? {_DATE} ?(?:to|[-–—]) ?(?:the )?present",
            rf"\btenure\W+(?:[\d.]+ years?\W+)?(?:since )?{_DATE}",
            rf"\b{_SEAT}: (?:since )?{_DATE}",
        )
        return [re.compile(wording, re.IGNORECASE) for wording in wordings]
