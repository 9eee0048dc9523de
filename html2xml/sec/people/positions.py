"""The position in the lines and sentences that follow a name."""

import re
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from html2xml.languages.years import YEAR
from html2xml.model.patterns import regex
from html2xml.sec.people.board import Board
from html2xml.sec.person_names import names_an_office, opens_with_a_title

LONGEST_POSITION = 200

_NO_POSITION = regex(
    r"committee|since\b|^(?:age|term|other|director (?:qualif|skill|nominees|class)|key|class)\b"
    r"|experience|qualifications|\bboards\b|directorships|:$|nominees|officers"
    r"|\((?:vice )?chair\w*\)|^\(?(?:director )?nominee\b",
    re.IGNORECASE,
)
_LABEL = regex(
    r"(?:(?:principal|present|current|primary) )?(?:occupation|position|title"
    r"|role)s?\b[^:]{0,40}: ?",
    re.IGNORECASE,
)
_HOLDS = regex(
    r"\b(?:(?:serv(?:ed|es|ing|e)|acted|acts|joined [^.;]{1,50}?) (?:[^.;]{0,40}? )??as|has been|is"
    r"|was|became|become|elected|appointed|named|promoted to|as|(?<=\d )and|(?<=\d, )and)"
    r"(?: (?:currently|presently|now|also|elected|appointed|named|as|to|the position of))*"
    r"(?: (?:the|an?|our|its|one of our))?(?: \S{1,30}['’]s)? ",
)
_END_OF_POSITION = regex(
    r"(?<!\b[A-Z])(?<!\bSr)(?<!Exec)(?<!\bS[tT])\.(?: |$)|,? (?i:Mrs?|Ms|Dr)\b|;| \((?=[a-z\d])"
    r"|[,(]? ?\b(?:Age|AGE)\b"
    r"|,? (?:[Ss]ince|from|until|effective|who|where|which|having|beginning|following|prior|upon"
    r"|a position|positions?|with responsibility|responsible|(?:in|on) (?:[A-Z][a-z]+,? )?\d"
    r"|for (?:more|over|the (?:past|last)|\w+ years)|(?:and )?(?:has|is|was|had|joined|serves"
    r"|served|as (?:our|its|the Company['’]s))|and (?:his|her)"
    rf"|received|came|an? (?!director|member))\b|,? \(?(?:[A-Z][a-z]+ )?{YEAR}"
)
_DANGLING = regex(r"(?:,? (?:and|of|in|as|at|for|the)){1,3}$", re.IGNORECASE)
_VERB = regex(r"\b(?:has|is|was|have|served|serves|joined|brings?|provides|became)\b")
_OPEN_END = regex(
    r"(?:[,&/–—-]|\b(?:of|and|the|for|at|to|vice|chief|senior|financial))$", re.IGNORECASE
)
_LAST_WORDS = regex(
    r"[a-z&]|(?i:officer|of|and)\b"
    r"|(?!(?i:Mrs?|Ms|Dr|He|She|Prof|Born)\b)(?:[A-Z][\w&'’-]*,? |of |and ){0,8}[A-Z]\w{2,}\. [A-Z]"
)
_FIELD = regex(r"(?:\w+ ){0,2}since\b|age\b|independent$|[^:.]{1,30}:", re.IGNORECASE)
_STILL_HELD = regex(r"(?: \([^()]{0,40}\))?,? since\b")
_NO_LONGER_HELD = regex(r",? (?:from|until)\b")
_IN_THE_PRESENT = regex(r"serves|acts|is\b")
_TAKEN_UP = regex(r"joined|became|elected|appointed|named|promoted")
_CHIEF = regex(
    r"(?!former|retired).*?\b(?:chief|C[EFO]O|president|chair\w*|general counsel)\b",
    re.IGNORECASE,
)
_SOMEONE_ELSE = regex(
    r"\b(?:who|whose|husband|wife|spouse|father|mother|son|daughter|brother|sister)\b"
)
_SEPARATORS = " ,.;:|•·–—-)"
_Tense = Literal["held", "taken up", "past", ""]


class _Office(NamedTuple):
    title: str
    tense: _Tense
    """After "became", an office is held until a later one is taken up."""
    start: int
    end: int


def position_in(texts: Sequence[str], board: Board) -> str | None:
    """From what follows a name: a line that is a title, else the offices in a biography."""
    texts = [text.lstrip(_SEPARATORS).rstrip() if n < 2 else text for n, text in enumerate(texts)]
    for index, text in enumerate(texts):
        if position := _as_title(text, texts[index + 1 : index + 4]) or _in_a_biography(
            text, board
        ):
            return position
    return None


def _as_title(text: str, following: Sequence[str]) -> str | None:
    if label := _LABEL.match(text):
        return _trimmed(text[label.end() :] or "".join(following[:1])) or None
    for line in following:
        if len(text) > LONGEST_POSITION or not _goes_on(text, line):
            break
        text = f"{text} {line}"
    title = _trimmed(text)
    if (
        not (names_an_office(title) or title.startswith("Former "))
        or _NO_POSITION.search(title)
        or _VERB.search(title)
    ):
        return None
    is_seat = re.match(r"(?:\w+ )?director since", text, re.IGNORECASE)
    is_line = len(text) <= LONGEST_POSITION and not _VERB.search(text) and not title[0].islower()
    return title if not is_seat and (is_line or opens_with_a_title(title)) else None


def _goes_on(text: str, line: str) -> bool:
    """The title is left open, or the next line starts with what can only be the end of one."""
    if not text or _FIELD.match(line):
        return False
    is_closed = text.endswith(".") and not line[:1].islower()
    return bool(_OPEN_END.search(text) or (not is_closed and _LAST_WORDS.match(line)))


def _in_a_biography(text: str, board: Board) -> str | None:
    """The first office, with the chief offices at the filer that follow or replace it."""
    offices = _offices(text)
    if (first := next(offices, None)) is None:
        return None
    own = [first]
    for office in offices:
        clause = _sentence_before(text, office.start)
        is_own = not board.speaks_of_another(text[: office.end])
        is_own = is_own and not _SOMEONE_ELSE.search(clause)
        if is_own and _is_current(office, own[-1]) and _CHIEF.match(office.title):
            own = [*(earlier for earlier in own if _goes_with(earlier, office)), office]
    titles = [office.title for office in own]
    *others, last = [t for n, t in enumerate(titles) if t not in " ".join(titles[:n])]
    return f"{', '.join(others)} and {last}" if others else last


def _is_current(office: _Office, earlier: _Office) -> bool:
    """A biography that opens with the present office goes on to those before it."""
    is_next = earlier.tense != "held" or earlier.title == "Director"
    return office.tense == "held" or (office.tense == "taken up" and is_next)


def _goes_with(earlier: _Office, later: _Office) -> bool:
    """A promotion ends the office before it, but not a seat on the board or its chair."""
    is_seat = earlier.title.startswith(("Director", "Chair")) or later.title.startswith("Chair")
    return earlier.tense != "past" and (earlier.tense != "taken up" or is_seat)


def _offices(text: str) -> Iterator[_Office]:
    for verb in _HOLDS.finditer(text, 0, 3 * LONGEST_POSITION):
        title = _trimmed(text[verb.end() :])
        end = verb.end() + len(title)
        if re.match(r"member of (?:the|our)(?: \S+['’]s)? board", title, re.IGNORECASE):
            title = "Director"
        if names_an_office(title[:50]) and not _VERB.search(title) and "ommittee" not in title:
            yield _Office(title[0].upper() + title[1:], _tense(verb, end), verb.start(), end)


def _tense(verb: re.Match[str], end: int) -> _Tense:
    text = verb.string
    if _NO_LONGER_HELD.match(text, end):
        return "past"
    opens_with_since = _sentence_before(text, verb.start()).startswith("Since ")
    if opens_with_since or _STILL_HELD.match(text, end) or _IN_THE_PRESENT.match(verb[0]):
        return "held"
    return "taken up" if _TAKEN_UP.search(verb[0]) else ""


def _sentence_before(text: str, end: int) -> str:
    return re.split(r"(?<!\bM[rs])(?<!\bMrs)(?<!\bDr)\. ", text[:end])[-1]


def _trimmed(text: str) -> str:
    text = text[: LONGEST_POSITION + 20]
    end = _END_OF_POSITION.search(text)
    title = text[: end.start()] if end else text
    if len(title) > LONGEST_POSITION:
        title = title[:LONGEST_POSITION].rpartition(" ")[0]
    title = title.strip(" ,;:|•·■▪●–—-")
    title = _DANGLING.sub("", title)
    if "(" not in title:
        title = title.rstrip(" )")
    elif title.startswith("(") and ")" not in title[:-1]:
        title = title.strip("()")
    return title + "." if title.endswith((" Inc", " Corp", " Co", " Ltd")) else title
