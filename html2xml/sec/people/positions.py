"""The position in the lines and sentences that follow a name."""

import re
from collections.abc import Sequence

from html2xml.languages.years import YEAR
from html2xml.model.patterns import regex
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
    r"|was|became|become|elected|appointed|named|promoted to|as)"
    r"(?: (?:currently|presently|now|also|elected|appointed|named|as|to|the position of))*"
    r"(?: (?:the|an?|our|its|one of our))?(?: \S{1,30}['’]s)? ",
)
_END_OF_POSITION = regex(
    r"(?<!\b[A-Z])(?<!\bSr)(?<!Exec)(?<!\bS[tT])\.(?: |$)|,? (?i:Mrs?|Ms|Dr)\b|;| \((?=[a-z\d])"
    r"|[,(]? ?\b(?:Age|AGE)\b"
    r"|,? (?:[Ss]ince|from|until|effective|who|where|which|having|beginning|following|prior|upon"
    r"|a position|positions?|with responsibility|responsible|(?:in|on) (?:[A-Z][a-z]+,? )?\d"
    r"|for (?:more|over|the (?:past|last)|\w+ years)|(?:and )?(?:has|is|was|had|joined|serves"
    r"|served)"
    rf"|received|came|an? (?!director|member))\b|,? \(?(?:[A-Z][a-z]+ )?{YEAR}"
)
_DANGLING = regex(r"(?:,? (?:and|of|in|as|at|for|the)){1,3}$")
_VERB = regex(r"\b(?:has|is|was|have|served|serves|joined|brings|became)\b")
_GOES_ON = regex(r"(?:[,&/–—-]|\b(?:of|and|the|for|at|Vice|Chief|Senior|Financial))$")


def position_in(texts: Sequence[str]) -> str | None:
    """From what follows a name: a line that is a title, else the first office in a sentence."""
    texts = [text.strip(" ,.;:|•·–—-)") if n < 2 else text for n, text in enumerate(texts)]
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
    if (
        not (names_an_office(title) or title.startswith("Former "))
        or _NO_POSITION.search(title)
        or _VERB.search(title)
    ):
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
    title = title.strip(" ,;:|•·■▪●–—-")
    title = _DANGLING.sub("", title)
    if title.startswith("(") and ")" not in title[:-1]:
        title = title.strip("()")
    return title + "." if title.endswith((" Inc", " Corp", " Co", " Ltd")) else title
