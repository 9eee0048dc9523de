"""The year that someone joined the filer's board."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property

from html2xml.languages.years import YEAR, full_year
from html2xml.model.patterns import regex
from html2xml.sec.name_words import BUSINESS, NEVER_NAMES, OFFICES
from html2xml.sec.people.pieces import LONGEST_LINE

FEWEST_POSSESSIVES = 5
LONGEST_STORY = 300

_DATE = rf"(?:[A-Za-z]{{3,9}}\.?,? (?:\d\d?,? |of )?|\d\d?/(?:\d\d?/)?)?(?P<year>{YEAR})\b"
_YEAR = regex(rf"(?:\b|(?<=FY)){YEAR}\b|(?<=\d/)\d\d(?![\d/])")
_PAST_TERM = regex(rf"{YEAR} ?(?:[-–—]|to) ?\d{{2,4}}\b")
_BARE_SINCE = regex(
    rf"(?:^|\| |\d, )(?:elected|joined|appointed|(?:member )?since):? {_DATE}", re.I
)
_OF_A_DIRECTOR = regex(r"committee|independent|^director|nominee", re.IGNORECASE)
_POSSESSIVE = regex(r"([A-Z][\w&]{1,30})['’]s\b")
_SEAT = r"(?:directors?|trustees?|board member|board(?: of (?:directors|trustees|managers))?)"
_NOT_A_SEAT = regex(
    r"(?:managing|(?<!non-)executive|lead|lead independent|presiding|medical|finance|technical"
    r"|senior|regional|advisory|creative|marketing|research|sales|operations|scientific|clinical"
    r"|commercial|resources|relations|development|program|board of"
    r"|(?:where|of which) (?:\S+ ){1,2}(?:has been|has served as|became|was elected)(?: an?)?"
    r"|\b(?:board|director) of (?!(?:the )?company|directors)[^.;()]{1,40}\.? \("
    r"|chair(?:man|woman|person)? of (?:the |our |its )?(?:\S+['’]s)?) ?$",
    re.IGNORECASE,
)
_OTHER_BOARDS = regex(r"(?i:other\b[^:]{0,40}(?:boards?|directorships?)): (?!None|N/A)[A-Z]")
_OWNER = regex(r"\b(?:on|of|joined) (?:the )?(?P<owner>(?:[A-Z][\w&.'’]* ){1,4})$")
_EMPLOYER = regex(
    r"\b(?:of|at|with|for|joined|founded) (?:the )?(?P<name>[A-Z][\w&]+)|\b(?:our|us|Company)\b"
)
_NO_EMPLOYER = NEVER_NAMES | BUSINESS
_SURELY_THE_FILERS = regex(r"\b(?:Company|Corporation|Registrant|[Oo]urs?)\b")
_REFERS_BACK = regex(r"\b(?:company|corporation|bank|its)\b")
_NEW_SENTENCE = regex(r"\. (?=[A-Z])")

_FILER = r"(?:(?:holding )?company|corporation|registrant|bank|bancorp|funds?|trust|ours)"
_IS_FILER = regex(_FILER, re.IGNORECASE)
_OF_FILER = rf"(?: (?:of|for|at) (?:the |our |this )?(?:{_FILER}|general partner))?"
_OWN_SEAT = rf"\b{_SEAT}{_OF_FILER}(?: \([^()]{{1,30}}\))?"
_SINCE = rf" since(?: [^.;\d]{{1,50}}? in)?\W{{0,3}}{_DATE}"
_TO_A = rf"(?: (?:to|as|an?|the|our|member of|independent|serve|on|class \w+|{_FILER}(?:['’]s)?))"
_AN_OFFICE_AND = r"(?:(?: (?!of )[a-z]+){0,5} (?:officer|president|ceo|chairman) and)?"
_AT_AN_EVENT = r"(?: (?:upon|following|in connection with|at the time of) [^.,;\d]{1,60}?)?"
_WORDINGS = tuple(
    regex(wording, re.IGNORECASE)
    for wording in (
        # "a director since 2015", "a director and our Secretary since 2015"
        rf"{_OWN_SEAT}(?:,?(?: continuously)?"
        rf"|(?:,| and) (?:(?! of )[^.;\d]){{1,70}}?(?: of (?:the|our) board)?{_OF_FILER}){_SINCE}",
        # "joined our Board in 2015"
        rf"\b(?:joined|elected|appointed|named|became){_AN_OFFICE_AND}{_TO_A}{{0,6}} {_OWN_SEAT}"
        rf"(?: as an? (?:\w+ )?director)?"
        rf"(?:{_AT_AN_EVENT} (?:in|on)| at the| effective|:)? {_DATE}",
        # "Director 2001-2008 and since 2012"
        rf"{_OWN_SEAT}(?: from|:)? {_PAST_TERM.pattern},? and(?: again)?{_SINCE}",
        # "Since 2015, she has served as a director"
        rf"\bsince {_DATE},? (?:\S+ ){{1,3}}?has (?:been|served){_TO_A}{{1,5}} {_OWN_SEAT}"
        r"\b(?! of| at)",
        # "Director from 2015 to present"
        rf"{_OWN_SEAT}(?: from| service:|:)? {_DATE} ?(?:to|[-–—]) ?(?:(?:the )?present|date)",
        # "In 2015, she was appointed to our Board"
        rf"\b(?:in|on|effective) {_DATE},? (?:\S+ ){{1,3}}?"
        rf"(?:was (?:elected|appointed)|joined|became){_TO_A}{{1,6}} {_OWN_SEAT}(?=[.;]|$)",
        # The fields of a card
        rf"\b(?:(?:first|year) elected(?: in|:)? |{_SEAT}: "
        r"|(?:tenure|board service)\W+(?:[\d.]{1,4}(?: years?)?\W+)?)"
        rf"(?:since )?{_DATE}",
    )
)


def first_year(text: str) -> int | None:
    """The earliest year in a cell, but for a past term: `2001-2009, 2011` is 2011."""
    years = _YEAR.findall(_PAST_TERM.sub("", text)) or _YEAR.findall(text)
    return min((full_year(year, first_of_the_1900s=41) for year in years), default=None)


class Board:
    """Tells a seat on the filer's board from one on another company's."""

    def __init__(self, company: str | None, text: str) -> None:
        self._company = company or ""
        self._text = text

    def since(self, texts: Sequence[str]) -> int | None:
        """The first statement of it, but one that may be of another company comes last."""
        statements = (
            (may_be_anothers, number, place, year)
            for number, text in enumerate(filter(_YEAR.search, texts))
            for may_be_anothers, place, year in _statements(self._filer.sub("Company", text))
        )
        return min(statements, default=(None,))[-1]

    def since_on_a_card(self, texts: Sequence[str]) -> int | None:
        """A short line comes before a biography, and on a director's card "Joined" is enough."""
        texts = [t for t in texts if len(t) > LONGEST_LINE or not _OTHER_BOARDS.match(t)]
        lines = [text for text in texts if len(text) <= LONGEST_LINE]
        since = self.since(lines)
        if since is None and any(map(_OF_A_DIRECTOR.search, lines)):
            since = next((int(m["year"]) for m in map(_BARE_SINCE.search, lines) if m), None)
        # Joined, since some filings set each line of a paragraph as a block of its own.
        return since or self.since([" ".join(texts)])

    def speaks_of_another(self, text: str) -> bool:
        """The last employer that the text names is not the filer."""
        return _speaks_of_another(self._filer.sub("Company", text))

    @cached_property
    def _filer(self) -> re.Pattern[str]:
        """The first word of its name, and the name that most often takes an 's."""
        words = re.findall(r"[A-Za-z][\w&'’-]+", self._company)
        own = [word for word in words if word.lower() != "the"][:1]
        counts = Counter(_POSSESSIVE.findall(self._text)).most_common()
        common = NEVER_NAMES | OFFICES | {"company", "corporation", "neo"}
        own += [w for w, n in counts if n >= FEWEST_POSSESSIVES and w.lower() not in common][:1]
        names = "|".join(map(re.escape, own)) or "Company"
        return re.compile(
            rf"\b(?i:{names})\b(?:,? (?!(?i:board|director|since))[A-Z][\w.&]*){{0,4}}"
        )


def _statements(text: str) -> Iterator[tuple[bool, int, int]]:
    """Whether each may be of another company, where it stands, and its year."""
    for pattern in _WORDINGS:
        for match in pattern.finditer(text):
            before = text[max(match.start() - 60, 0) : match.start()]
            owner = _OWNER.search(before) if match[0][:5].lower() == "board" else None
            is_own = owner is None or _IS_FILER.match(owner["owner"])
            if is_own and not _NOT_A_SEAT.search(before):
                yield _may_be_anothers(match), match.start(), int(match["year"])


def _may_be_anothers(seat: re.Match[str]) -> bool:
    """After "President of Acme", "the company" and "its board" may be Acme's. So may a bare
    "director" in the same sentence. "The Company" and "our board" are the filer's."""
    before = seat.string[max(seat.start() - LONGEST_STORY, 0) : seat.start()]
    worded = before[-4:] + seat[0]
    if _SURELY_THE_FILERS.search(worded):
        return False
    if not _REFERS_BACK.search(worded):
        before = _NEW_SENTENCE.split(before)[-1]
    return _speaks_of_another(before)


def _speaks_of_another(text: str) -> bool:
    named = (match["name"] or "Company" for match in _EMPLOYER.finditer(text))
    employers = [name for name in named if name.lower() not in _NO_EMPLOYER]
    return bool(employers) and employers[-1] != "Company"
