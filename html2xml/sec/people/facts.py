"""How filings word an age, a position and the year that someone joined the board."""

import re
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from html2xml.sec.names import names_an_office, opens_with_a_title

AGE = r"(?:2[1-9]|[3-9]\d|10[0-5])"
LONGEST_POSITION = 200

_NO_MORE = (
    r"(?![\d%+]|[.,:/]\d| ?[-–] ?\d\d\b|(?i: (?:or|and) (?:older|over|above|under|more)| to \d))"
)
_AGE = re.compile(
    rf"(?P<label>\b(?:[Aa]ged?|AGE)(?: as of [\w ,]{{4,30}}:)? ?[:–—-]{{0,2}} ?(?P<a>{AGE}){_NO_MORE})"
    rf"|(?P<old>\b(?P<b>{AGE})[ -](?i:years?[ -]old|years of age|yrs\.? old))"
    rf"|(?:, ?| [|•·–—-]{{1,2}} )(?P<c>{AGE})(?=[,;:.]?$|[,;:.] |, ?[a-z]| [-–—(|]| (?:has|is|was) )"
    rf"|\((?P<d>{AGE})\)"
    rf"| is (?P<e>{AGE})(?=[.,;] |\.$| and )"
)
_ANY_AGE = re.compile(r"(?<![\d$])\d\d\d?(?!\d)")
_OF_A_RULE = re.compile(
    r"\b(?:average|avg\.?|median|mean|retirement|mandatory|maximum|minimum|normal|at|of|to|until|by"
    r"|under|over|after|before|beyond|past|from|through|than|least|reach\w*|attain\w*|turn\w*|the"
    r"|and|or|upon|between|for|assum\w+)(?: director| nominee| board)?\W{0,3}$",
    re.IGNORECASE,
)

_DATE = r"(?:[A-Za-z]{3,9}\.?,? (?:\d\d?,? |of )?|\d\d?/(?:\d\d?/)?)?(?P<year>(?:19|20)\d\d)\b"
_YEAR = re.compile(r"\b(?:19|20)\d\d\b|(?<=\d/)\d\d(?![\d/])")
_NOT_A_SEAT = re.compile(
    r"(?:managing|(?<!non-)executive|lead|lead independent|presiding|medical|finance|technical"
    r"|senior|regional|advisory|creative|marketing|research) $",
    re.IGNORECASE,
)
_SEAT = r"(?:directors?|trustees?|board member|(?<!chair of the )(?<!man of the )board(?: of (?:directors|trustees|managers))?)"
_TOOK_A_SEAT = r"(?:joined|elected|appointed|named|became)"
_NO_POSITION = re.compile(
    r"committee|since\b|^(?:age|term|other|director (?:qualif|skill|nominees|class)|key|class)\b"
    r"|experience|qualifications|\bboards\b|directorships|:$|nominees|officers",
    re.IGNORECASE,
)
_LABEL = re.compile(
    r"(?:(?:principal|present|current|primary) )?(?:occupation|position|title|role)s?\b[^:]{0,40}: ?",
    re.IGNORECASE,
)
_HOLDS = re.compile(
    r"\b(?:(?:serv(?:ed|es|ing|e)|acted|acts|joined [^.;]{1,50}?) (?:[^.;]{0,40}? )??as|has been|is"
    r"|was|became|become|elected|appointed|named|promoted to|as)"
    r"(?: (?:currently|presently|now|also|elected|appointed|named|as|to|the position of))*"
    r"(?: (?:the|an?|our|its|one of our))?(?: \S{1,30}['’]s)? ",
)
_END_OF_POSITION = re.compile(
    r"(?<!\b[A-Z])(?<!\bSr)(?<!Exec)(?<!\bSt)\.(?: |$)|;| \((?=[a-z\d])|[,(]? ?\b(?:Age|AGE)\b"
    r"|,? (?:[Ss]ince|from|until|effective|who|where|which|having|beginning|following|prior|upon"
    r"|a position|positions?|with responsibility|responsible|(?:in|on) (?:[A-Z][a-z]+,? )?\d"
    r"|for (?:more|over|the (?:past|last)|\w+ years)|(?:and )?(?:has|is|was|had|joined|serves|served)"
    r"|received|came|an? (?!director|member))\b|,? \(?(?:[A-Z][a-z]+ )?(?:19|20)\d\d"
)
_VERB = re.compile(r"\b(?:has|is|was|have|served|serves|joined|brings|became)\b")
_GOES_ON = re.compile(r"(?:[,&/–—-]|\b(?:of|and|the|for|at|Vice|Chief|Senior|Financial))$")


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


def first_year(text: str) -> int | None:
    """The earliest year in a cell, so that the end of a term beside it does not count."""
    years = [int(year) for year in _YEAR.findall(text)]
    return min((y if y > 99 else y + (1900 if y > 40 else 2000) for y in years), default=None)


class Board:
    """Reads since when someone has sat on the filer's board, and not on another company's."""

    def __init__(self, company: str | None) -> None:
        words = re.findall(r"[A-Za-z][\w&'’-]+", company or "")
        own = [re.escape(word) for word in words if word.lower() != "the"][:1]
        named = [rf"{word}(?:,? (?-i:[A-Z])[\w.&]*){{0,4}}" for word in own]
        filer = "|".join(["company|corporation|registrant|bank|bancorp|fund|trust|ours", *named])
        of_filer = rf"(?: (?:of|for|at) (?:the |our |this )?(?:{filer}))?"
        self._patterns = [
            re.compile(pattern + _DATE, re.IGNORECASE)
            for pattern in (
                rf"\b{_SEAT}{of_filer},?(?: continuously)? since(?: (?:its|our|the \S+) \w+ in)?\W{{0,3}}",
                rf"\b{_SEAT}{of_filer}(?:,| and) (?:(?! of )[^.;\d]){{1,70}}?"
                rf"(?: of the board)?{of_filer} since ",
                rf"\b{_TOOK_A_SEAT}(?: (?:to|as|an?|the|our|member of|independent|\S+['’]s|{filer})){{0,5}}"
                rf" {_SEAT}{of_filer}(?: as an? (?:\w+ )?director)?(?: in| on| effective|:)? ",
                r"\b(?:first elected|year elected|director from)(?: in|:)? ",
                r"(?:^|\| )(?:elected|joined|appointed|since|member since|board tenure\W+since):? ",
                rf"\b{_SEAT}: (?:since )?",
            )
        ]

    def since(self, texts: Sequence[str]) -> int | None:
        """The first statement of it, in the first text that has one."""
        for text in texts:
            if not _YEAR.search(text):
                continue
            found = [
                (match.start(), int(match["year"]))
                for pattern in self._patterns
                for match in pattern.finditer(text)
                if not _NOT_A_SEAT.search(text[max(match.start() - 20, 0) : match.start()])
            ]
            if found:
                return min(found)[1]
        return None


def position_in(texts: Sequence[str]) -> str | None:
    """From what follows a name: a line that is a title, else the first office in a sentence."""
    texts = [text.strip(" ,.;:|•·–—-)") if n == 0 else text for n, text in enumerate(texts)]
    for index, text in enumerate(texts):
        if position := _as_title(text, texts[index + 1 : index + 4]) or _in_a_sentence(text):
            return position
    return None


def _as_title(text: str, following: Sequence[str]) -> str | None:
    if label := _LABEL.match(text):
        return _trimmed(text[label.end() :] or "".join(following[:1])) or None
    for line in following:
        if len(text) > LONGEST_POSITION or not (_GOES_ON.search(text) or line[:1].islower()):
            break
        text = f"{text} {line}"
    title = _trimmed(text)
    if not names_an_office(title) or _NO_POSITION.search(title) or _VERB.search(title):
        return None
    is_seat = re.match(r"(?:\w+ )?director since", text, re.IGNORECASE)
    is_line = len(text) <= LONGEST_POSITION and not _VERB.search(text) and not title[0].islower()
    return title if not is_seat and (is_line or opens_with_a_title(title)) else None


def _in_a_sentence(text: str) -> str | None:
    for verb in _HOLDS.finditer(text, 0, 3 * LONGEST_POSITION):
        title = _trimmed(text[verb.end() :])
        if re.match(r"member of (?:the|our)(?: \S+['’]s)? board", title, re.IGNORECASE):
            return "Director"
        if names_an_office(title[:50]) and not _VERB.search(title) and "ommittee" not in title:
            return title[0].upper() + title[1:]
    return None


def _trimmed(text: str) -> str:
    text = text[: LONGEST_POSITION + 20]
    end = _END_OF_POSITION.search(text)
    title = text[: end.start()] if end else text
    if len(title) > LONGEST_POSITION:
        title = title[:LONGEST_POSITION].rpartition(" ")[0]
    title = title.strip(" ,;:|•·■▪●–—-").removesuffix(" and")
    return title + "." if title.endswith((" Inc", " Corp", " Co", " Ltd")) else title
