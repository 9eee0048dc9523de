"""Reads a person's name at the start or the end of a text, and parts it from what follows."""

import re
import unicodedata
from collections.abc import Container, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from html2xml.model.patterns import regex
from html2xml.sec import name_words as words

LONGEST_NAME = 100
MOST_WORDS = 6

_COURTESY = r"(?:Mr|Mrs|Ms|Miss|Dr|Prof)"
_PEERAGE = r"(?:The )?(?:Lord|Lady|Baroness|Viscount(?:ess)?|Countess)"
_HONORIFIC = regex(
    rf"(?:(?:{_COURTESY}|Gen|Adm|Lt|Maj|Col|Capt|Hon|Rev|Sen|Gov|Amb|Brig)(?:\. ?| )"
    rf"|(?:Sir|Dame|{_PEERAGE}|(?:The )?(?:(?:Rt\.?|Right) Hon|Hon(?=ou?rable|\.))(?:ou?rable|\.)?"
    r"|Professor|Judge"
    r"|(?:Vice |Rear )?Admiral|(?:Lieutenant |Major |Brigadier )?General|Ambassador|Senator"
    r"|Governor|Reverend|Father|Sister|Colonel|Captain|LTG|VADM|RADM|\(Ret(?:\.|ired)?\)) ){1,3}",
    re.IGNORECASE,
)
_TOKEN = regex(
    r" ?(?:(?P<nickname>[\"“(‘']{1,2}[A-Z][A-Za-z. ]{1,14}[\"”)’']{1,2})"
    r"|(?P<initials>(?:[A-ZÀ-Þ]\.-?)+|[A-Z](?![\w’'&/-])|(?:Wm|Chas|Thos|Geo|Robt|St|ST)\.)"
    r"|(?P<word>[^\W\d_]+(?:[-‑'’][^\W\d_]+)*))"
)
_SUFFIX = regex(r",? ?\b(?P<suffix>(?i:Jr|Sr)\b(?!\.? ?(?i:Vice|V\.?P|Exec))\.?|(?:II|III|IV)\b)")
_CREDENTIAL = regex(
    r",? ?(?:\b(?:(?i:Ph\.? ?D|Pharm\.? ?D|Sc\.?D|D\.? ?Phil|Ed\.D|D\.?Sc|M\.?Sc|Esq|Dr\.?P\.?H)"
    r"|P\. ?Eng|M\. D|(?:M\.?D|J\.?D|M\.?B\.?A|C\.?P\.?A|C\.?F\.?A|M\.?P\.?H|D\.?V\.?M|D\.?D\.?S)"
    r"|[MB]\.[SA]|[DM]\.O|R\.?N|P\.?[EC]|[QK]\.?C|[OCKDM]\.?B\.?E|F\.?A\.?C\.?[CPS]|F\.?R\.?C\.?P"
    r"|M\.?B\.?B\.?S|LL\.?[MBD]|R\.?Ph|CFP|CAIA|CLU|FCA|FRS|MS|NACD\.DC|ICD\.D|USAF|USN|USMC"
    r"|USA|[KGD]?C(?:B|MG|VO)|CH|K[GT]|OM|DL|MP|A[CO]|O\.C|C\.M|FREng|FRSE)\b\.?"
    r"|\([^()]{0,16}\b(?i:Ret(?:ired)?)\.?\))"
)
_GLUED_MARK = regex(r"1?\d(?:,\d)*\b")
_EXECUTIVE = regex(r"(?<!non-)\bexecutive(?:$|,| (?:of|at|in|with)\b)")
_PEER = regex(rf"\b{_PEERAGE} $", re.IGNORECASE)
_SEAT = regex(
    r" (?i:of) (?:[A-Z][\w'’-]+ )??[A-Z][\w'’-]++"
    rf"(?=$|[,.;]| \(| (?i:age|has|is|was)\b|{_CREDENTIAL.pattern})"
)
_PLAIN_NAME = regex(r"[A-Z][^\s,\d]*(?: [A-Z][^\s,\d]*){0,3}(?=,|$)")
_SURNAME = r"(?:[a-z]{2,3} ){0,2}([^\W\d_]+(?:[-‑'’][^\W\d_]{2,})*)"
_ADDRESSED = regex(rf"(?:Mrs?|Ms|Dr|MRS?|DR|Messrs)\.?\s?{_SURNAME}(?: ([A-Z][a-z]+))?")
_CALLED = regex(r"([A-Z][a-z]{1,14}) (?:brings|joined|has served|served as|serves as)\b")
_INVERTED = regex(
    r"([^\W\d_][\w'’-]+), ([^\W\d_][\w-]+(?: [A-Z]\.?)?|[A-Z]\. ?(?:[A-Z]\.|[A-Z][a-z]+))"
    r"(,? (?:[JS]r\.?|II|III|IV))?"
)
_PLACE_OR_FORM = regex(r"(?:U\.S|D\.C|N\.[AVY]|L\.P|S\.A|P\.[AC]|B\.V)\. \S+ \S")
_CAPITALISED = regex(r"[A-ZÀ-Þ](?:[^\W\d_]|['’](?=[A-Z]))+")
_VACANCY = regex(
    r"(?:(?:position|seat|office|currently) )?vacan(?:t|cy|cies)|TB[AD]"
    r"|(?:open|unfilled) (?:seat|position)|to be (?:named|determined|announced|appointed|filled)",
    re.IGNORECASE,
)
_WORD = regex(r"[^\W\d_]+")
_NEVER = (words.OFFICES - words.ALSO_NAMES) | words.NEVER_NAMES | words.LEGAL_FORMS
_SELDOM = words.BUSINESS | words.QUALIFIERS
_IN_TITLES = words.OFFICES | words.QUALIFIERS


class PersonName(NamedTuple):
    """A name without honorific or credentials. All but `text` is folded for comparing."""

    text: str
    given: tuple[str, ...]
    """Given names and initials. Empty in "Mr. Lee"."""
    surname: str
    suffix: str = ""
    nickname: str = ""

    @property
    def key(self) -> tuple[tuple[str, ...], str, str]:
        """Equal for two names that differ only in case, accents and punctuation."""
        return self.given, self.surname, self.suffix

    @property
    def initial(self) -> str:
        return self.given[0][:1] if self.given else ""

    @property
    def is_initialled(self) -> bool:
        return bool(self.given) and all(len(given) == 1 for given in self.given)


class PartedName(NamedTuple):
    name: PersonName
    rest: str
    lines: int = 1
    """How many lines the name takes up."""


@lru_cache(maxsize=8192)
def folded(word: str) -> str:
    letters = unicodedata.normalize("NFKD", word.casefold())
    return "".join(filter(str.isalpha, letters))


def surname_key(word: str) -> str:
    """The last part of a double name, since its hyphen comes and goes."""
    return folded(word.replace("‑", "-").rpartition("-")[2])


def names_an_office(text: str) -> bool:
    text = text.casefold().replace(".", "")
    return not words.OFFICES.isdisjoint(_WORD.findall(text)) or bool(_EXECUTIVE.search(text))


def plain_name(text: str) -> PartedName | None:
    """Where nothing but a name can stand, any few capitalised words that are no title are one."""
    plain = _PLAIN_NAME.match(text)
    if plain is None or any(len(w) > 2 and folded(w) in _NEVER for w in plain[0].split()):
        return None
    *given, surname = plain[0].split()
    return PartedName(
        PersonName(plain[0], tuple(map(folded, given)), surname_key(surname)), text[plain.end() :]
    )


def opens_with_a_title(text: str) -> bool:
    first = _WORD.search(text[:30].casefold())
    return first is not None and first[0] in _IN_TITLES and names_an_office(text[:80])


def is_a_vacancy(text: str) -> bool:
    """In place of a name it says "(vacant)", or "Treasurer (vacant)"."""
    found = _VACANCY.search(text, 0, LONGEST_NAME)
    if found is None or text[found.end() : found.end() + 1].isalpha():
        return False
    before, after = text[: found.start()], text[found.end() :]
    return not _WORD.search(before) or (opens_with_a_title(before) and not _WORD.search(after))


class NameReader:
    """The reader of one filing's names. It learns from the filing whom it calls Mr. or Ms."""

    def __init__(self, text: str) -> None:
        addressed = {surname_key(word) for pair in set(_ADDRESSED.findall(text)) for word in pair}
        self._surnames = addressed - _NEVER - {""}
        self._given = {folded(word) for word in set(_CALLED.findall(text))} - _NEVER - _SELDOM

    def is_addressed(self, name: PersonName) -> bool:
        """The filing speaks of "Mr. Lee"."""
        return name.surname in self._surnames

    def is_known(self, name: PersonName) -> bool:
        """It is addressed, or the filing says that "Jane joined" or "Jane brings"."""
        return self.is_addressed(name) or not self._given.isdisjoint(name.given[:1])

    def is_sure(self, name: PersonName) -> bool:
        """It is known, or has what few companies have: an initial, a suffix or a nickname."""
        has_initial = any(len(given) == 1 for given in name.given)
        return has_initial or bool(name.suffix or name.nickname) or self.is_known(name)

    def leading(self, text: str) -> PartedName | None:
        """The full name, or "Mr. Lee", that an unmarked text starts with."""
        honorific = _HONORIFIC.match(text)
        start = honorific.end() if honorific else 0
        tokens = self._tokens(text, start, is_addressed=bool(honorific))
        if not tokens:
            return None
        own = [token for token in tokens if not token["nickname"]]
        given = tuple(part for token in own[:-1] for part in _given_parts(token))
        if honorific and words.PARTICLES.issuperset(given):
            given = ()
        if len(own) > MOST_WORDS or not (given or honorific):
            return None
        if not given and (peer := _PEER.search(text, 0, start)):
            return _peer(text, peer, tokens[-1])
        shown = text[start : tokens[-1].end()].strip()
        suffix, rest = _after_name(text[tokens[-1].end() :])
        if _goes_on_as_a_company(rest):
            return None
        nickname = next((folded(token[0]) for token in tokens if token["nickname"]), "")
        name = PersonName(shown + suffix, given, surname_key(own[-1][0]), folded(suffix), nickname)
        return PartedName(name, rest)

    def start_of_name(self, text: str, end: int) -> int | None:
        """Where the name that ends at `end` starts."""
        for word in _WORD.finditer(text, max(end - LONGEST_NAME, 0), end):
            start = word.start()
            if not word[0][0].isupper() or text[start - 1 : start] in ("-", "'", "’", "."):
                continue
            parted = (
                None if _PLACE_OR_FORM.match(text, start, end) else self.leading(text[start:end])
            )
            if parted and not parted.rest.strip(" ,."):
                return start
        return None

    def starts_of_full_names(
        self, text: str, surnames: Container[str], low: int, high: int
    ) -> Iterator[int]:
        """Where the names with a given name and one of these surnames start."""
        for word in _CAPITALISED.finditer(text, low, high):
            start = self.start_of_name(text, word.end()) if folded(word[0]) in surnames else None
            parted = None if start is None else self.leading(text[start : word.end()])
            if start is not None and parted and parted.name.given:
                yield start

    def heading(self, lines: Sequence[str]) -> PartedName | None:
        """The full name that unmarked lines start with, which may be wrapped over three."""
        best = self.leading(lines[0]) if lines else None
        for count in range(2, min(len(lines), 3) + 1):
            if len(lines[count - 2]) > LONGEST_NAME // 2 or (best and best.rest.strip(" ,")):
                break
            if lines[0].isupper() and not lines[1].isupper() and not best:
                break
            longer = self.leading(" ".join(lines[:count]).replace("- ", "-"))
            if longer and len(longer.rest) < len(lines[count - 1]) and self._wraps(best, longer):
                best = longer._replace(lines=count)
        return best if best and best.name.given else None

    def in_a_name_column(self, lines: Sequence[str]) -> PartedName | None:
        """Where a name is expected, "Lee, Jane" is one too."""
        parted = self.heading(lines)
        if parted is None and lines and (inverted := _INVERTED.fullmatch(lines[0])):
            return self.heading([f"{inverted[2]} {inverted[1]}{inverted[3] or ''}"])
        return parted

    def _wraps(self, short: PartedName | None, longer: PartedName) -> bool:
        if short is None or not short.name.given or short.name.surname == longer.name.surname:
            return True
        is_surname = self.is_addressed(longer.name) or bool(longer.name.suffix)
        return is_surname and len(longer.name.given) == len(short.name.given) + 1

    def _tokens(self, text: str, start: int, is_addressed: bool) -> list[re.Match[str]]:
        tokens: list[re.Match[str]] = []
        while len(tokens) <= MOST_WORDS and (token := _TOKEN.match(text, start)):
            is_whole = len(tokens) > (0 if is_addressed else 1) and tokens[-1]["word"]
            if is_whole and (_SUFFIX.match(text, start) or _CREDENTIAL.match(text, start)):
                break
            if token["word"] and not self._is_name_word(token["word"], tokens):
                break
            tokens.append(token)
            start = token.end()
        while tokens and not (tokens[-1]["word"] and not tokens[-1]["word"].islower()):
            tokens.pop()
        return self._up_to_the_surname(tokens, text)

    def _up_to_the_surname(self, tokens: list[re.Match[str]], text: str) -> list[re.Match[str]]:
        """In "Jane Lee Widgets President", the name ends with the word that follows "Ms."."""
        if len(tokens) < 3 or not opens_with_a_title(text[tokens[-1].end() :][:80].lstrip(" ")):
            return tokens
        if text[tokens[-1].end()] != " ":
            return tokens
        known = [
            n for n, token in enumerate(tokens) if n and surname_key(token[0]) in self._surnames
        ]
        return tokens[: known[-1] + 1] if known else tokens

    def _is_name_word(self, word: str, before: Sequence[re.Match[str]]) -> bool:
        if word.islower():
            return word in words.PARTICLES
        key = folded(word)
        pieces = re.split("[-‑]", word.casefold())
        if word.endswith(("'s", "’s", "'S", "’S")) or key in _NEVER or pieces[-1] in _NEVER:
            return False
        if word[0].islower() and not re.match(r"[a-z]{1,3}['’-]?[A-Z]", word):
            return False
        earlier = [token["word"] for token in before if token["word"]]
        if len(earlier) > 1 and _changes_case(earlier, word):
            return False
        if key in _SELDOM or (key in words.ALSO_NAMES and len(earlier) > 1):
            follows_initial = bool(before and before[-1]["initials"] and earlier)
            return follows_initial or (key in self._surnames and len(earlier) == 1)
        return True


def _peer(text: str, title: re.Match[str], surname: re.Match[str]) -> PartedName:
    """In "Lord Tarrant of Harrow", the title stands for a given name, and the place is a part."""
    end = (_SEAT.match(text, surname.end()) or surname).end()
    given = (folded(title[0].split()[-1]),)
    name = PersonName(text[title.start() : end], given, surname_key(surname[0]))
    return PartedName(name, _after_name(text[end:])[1])


def _changes_case(earlier: Sequence[str], word: str) -> bool:
    """`JANE LEE Boston` and `Jane Lee IBM` end at Lee; `JANE ANN McKAY` does not."""
    if all(name[-2:].isupper() for name in earlier):
        return word[-1].islower()
    return word.isupper() and not earlier[-1].isupper()


def _given_parts(token: re.Match[str]) -> list[str]:
    if token["initials"]:
        return [folded(letters) for letters in _WORD.findall(token[0])]
    return [folded(token[0])]


def _after_name(rest: str) -> tuple[str, str]:
    """The suffix as it is printed, and what follows it and any credentials."""
    suffix = ""
    if mark := _GLUED_MARK.match(rest):
        rest = rest[mark.end() :]
    for _ in range(MOST_WORDS):
        if not suffix and (found := _SUFFIX.match(rest)):
            suffix = found[0]
        elif not (found := _CREDENTIAL.match(rest)):
            break
        rest = rest[found.end() :]
    return suffix, rest


def _goes_on_as_a_company(rest: str) -> bool:
    """ "Acme Widgets, Inc." is no name, but "Jane Lee, Group President" starts with one."""
    form = re.match(r",? (?:(?:&|and) )?([A-Za-z.]+)(?!-)", rest)
    if form is None or folded(form[1]) not in words.LEGAL_FORMS:
        return False
    return not names_an_office(rest[form.end() :][:40].partition(",")[0])
