"""Every line that could head an item. Tables of contents and cross-references are among them."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from html2xml.sec.filing_lines import FilingLine
from html2xml.sec.forms import DASH, Family
from html2xml.sec.item_titles import NUMBERS, is_usual_title, part_of

_PART = r"PART\s+(?P<part>IV|I{1,3}|[1-4])\b"
PART_HEADING = re.compile(
    rf"{_PART}[\W_]*(?:(?:FINANCIAL|OTHER)\s+INFORMATION\W*)?(?:\(?(?:continued|unaudited)\)?)?",
    re.IGNORECASE,
)
_ROMAN = {"1": "I", "2": "II", "3": "III", "4": "IV"}
_NUMBER = r"(?:\d\s?\.\s?0\s?\d|\d\d?(?:[A-C]|[. ][A-C](?=[.:\t]|\s{2}|$))?)(?!\.?\d)"
_SUBSECTION = r"(?:(?:\.|,|,? and| &)?\s?\([a-z]\)(?:\(\d\))?|T\b)*"
_AND = r"\s*(?:\.?,?\s*(?:and|&)|\.?,|/)\s*(?:Item\s+)?"
_THROUGH = rf"(?:\s+(?:through|to)\s+|\s?{DASH}\s?)"
_HEADING = re.compile(
    rf"(?:{_PART}[\W_]*(?:(?:FINANCIAL|OTHER)\s+INFORMATION\W*)?)?"
    rf"(?P<word>I\s?tems?\s*(?:No\.|[.:#-])?\s*|Section\s+)?"
    rf"(?P<numbers>{_NUMBER}{_SUBSECTION}(?:(?:{_AND}|{_THROUGH}){_NUMBER}{_SUBSECTION})*)"
    rf"(?![a-z]{{1,2}}\b)(?:[\s.:_|]|{DASH})*",
    re.IGNORECASE,
)
_ONE_NUMBER = re.compile(rf"(?P<range>{_THROUGH})?(?<![(\d])(?P<number>{_NUMBER})", re.IGNORECASE)
_GOES_ON_AS_SENTENCE = re.compile(
    r"""[a-z,;)”'’]|(?:OF|AND|IS|ARE|IN|TO|ABOVE|BELOW|HEREOF)\b|\((?:above|below)\b"""
    r"""|(?:\([^)]{2,200}[^)]\)|["“][^"”]{2,200}["”]),? [a-z]"""
)
_REFERS = re.compile(
    r" (?:(?:is|are) (?:hereby )?(?:incorporated|amended)"
    r"|(?:of|in) (?:this|our) (?:\w+ )?[Rr]eport)"
)
_NO_TITLE = re.compile(r"(?:None|Not applicable|N/A)\b", re.IGNORECASE)
_NEXT_ITEM = re.compile(r"[\s;,/]+(?:and\s+)?(?=Item\s+\d\.0\d\W+[A-Z])", re.IGNORECASE)
_TITLE_END = re.compile(
    r"(?<!\b[A-Z])(?<!\bNo)(?<!\bInc)[.:]\s+|\t|\s+(?=\([a-e]\)\s)"
    r"|(?:\s+-)?\s+(?=(?:None|Not [Aa]pplicable|N/A)\b)"
)
_UNFINISHED = re.compile(r"(?:[,;]|\b(?:of|and|or|to|on|in|the|for|with|about|a))$", re.IGNORECASE)
_PAGE = re.compile(
    r"(?:\t|\.{2}|\. \.|\s{2}|(?<=[a-z.\]])(?<!page)(?<!Note)(?<!Item)(?<!and) )\s?"
    rf"(?:Pages? )?(?:[A-Z]{{1,3}}{DASH})?\d{{1,3}}"
    rf"(?:(?:\s?{DASH}\s?|, )(?:[A-Z]{DASH})?\d{{1,3}})*$"
)
_CONTINUED = re.compile(r"\bcont(?:inued|['’]?d)\b", re.IGNORECASE)
_LONGEST_TITLE = 260
_MOST_TITLE_LINES = 4


class ItemHeading(NamedTuple):
    """A line that starts with an item's number, with any lines that its title wraps onto."""

    start: int
    end: int
    """The line after the title."""
    numbers: tuple[str, ...]
    """More than one in "Items 1 and 2. Business and Properties"."""
    part: str | None
    title: str
    run_in: str
    """Text that follows the title on its last line."""
    usual: bool
    """The title has the form's own words."""
    paged: bool
    """A page number follows the title, or the heading is a link."""
    continued: bool


def find_headings(lines: Sequence[FilingLine], family: Family) -> Iterator[ItemHeading]:
    """The possible headings, in reading order."""
    part = None
    for at, line in enumerate(lines):
        if line.text[0] not in "IiPpSs123456789":
            continue
        opening = line.text[:_LONGEST_TITLE]
        match = _HEADING.match(opening)
        named = match if match and match["part"] else PART_HEADING.fullmatch(opening)
        if named:
            part = _ROMAN.get(named["part"], named["part"].upper())
        if match:
            yield from _headings_at(lines, at, match, family, part)


def is_title_like(text: str) -> bool:
    """Short, with most of its longer words in capitals, as a sentence's are not."""
    words = [word for word in text[:_LONGEST_TITLE].split() if len(word) > 4 and word[0].isalpha()]
    return len(text) <= _LONGEST_TITLE and 4 * sum(w[0].islower() for w in words) <= len(words)


def _headings_at(
    lines: Sequence[FilingLine], at: int, match: re.Match[str], family: Family, part: str | None
) -> Iterator[ItemHeading]:
    rest = lines[at].text[match.end() :]
    numbers = _numbers(match["numbers"], rest, family)
    called_item = (match["word"] or "").lower().startswith("i")
    if not numbers or _GOES_ON_AS_SENTENCE.match(rest) or not (called_item or "." in numbers[0]):
        return
    rest, *others = _NEXT_ITEM.split(rest) if is_title_like(rest) else [rest]
    printed, end = _with_wrapped_lines(rest, lines[at].indent + match.end(), lines, at + 1)
    title, run_in = _part_title(printed)
    if _is_more_title(run_in, numbers[0], family):
        title, run_in = _tidy(printed), ""
    usual = any(is_usual_title(family, number, title) for number in numbers)
    if _refers(title) or not (usual or (called_item and _stands_apart(lines, at))):
        return
    part = part_of(family, numbers[0], title, part)
    paged = lines[at].linked or bool(_PAGE.search(printed[-40:]) and len(printed) < _LONGEST_TITLE)
    continued = bool(_CONTINUED.search(printed[:_LONGEST_TITLE][-20:]))
    yield ItemHeading(at, end, numbers, part, title, run_in, usual, paged, continued)
    for other in others:
        if joined := _HEADING.match(other):
            title, _ = _part_title(other[joined.end() :])
            numbers = _numbers(joined["numbers"], title, family)
            yield ItemHeading(at, end, numbers, part, title, "", True, paged, continued)


def _numbers(printed: str, title: str, family: Family) -> tuple[str, ...]:
    """The numbers as the form writes them, ranges filled in. None if one is not the form's."""
    known = NUMBERS[family]
    numbers: list[str] = []
    for match in _ONE_NUMBER.finditer(printed):
        number = re.sub(r"\s|\.(?=[A-C])", "", match["number"].upper())
        if number not in known and not (
            family != "8-K" and number[:-1] in known and number[-1] > "9"
        ):
            return ()
        if match["range"] and numbers and numbers[-1].isdigit() and number.isdigit():
            numbers += map(str, range(int(numbers[-1]) + 1, int(number)))
        numbers.append(number)
    # "Item 1(a). Risk Factors" is Item 1A, but "Item 14(a)" is a piece of Item 14.
    lettered = re.sub(r"[\s.()]", "", printed).upper()
    if lettered in known and is_usual_title(family, lettered, title):
        return (lettered,)
    return tuple(numbers)


def _with_wrapped_lines(
    title: str, column: int, lines: Sequence[FilingLine], at: int
) -> tuple[str, int]:
    """The title with the lines that finish it, and the index of the line after them."""
    for line in lines[at : at + _MOST_TITLE_LINES]:
        text = line.text
        if _HEADING.match(text[:40]) or not is_title_like(text) or not is_title_like(title):
            break
        ended = title.endswith((".", ":")) or _PAGE.search(title[-40:])
        if title and not _UNFINISHED.search(title) and (ended or not _wraps(title, column, line)):
            break
        if not any(map(str.isalnum, text)):
            break
        title = f"{title} {text}".strip()
        at += 1
    return title, at


def _wraps(title: str, column: int, line: FilingLine) -> bool:
    """The line is in the title's paragraph or hangs under it, and had no room beside it."""
    hangs = abs(line.indent - column) < 2
    return (line.wrapped or hangs) and len(title) + len(line.text.split()[0]) > 50


def _part_title(printed: str) -> tuple[str, str]:
    """The title, and the text that runs on from it. A plain sentence is all text."""
    end = _TITLE_END.search(printed, 0, _LONGEST_TITLE)
    title, run_in = (printed[: end.start()], printed[end.end() :]) if end else (printed, "")
    if len(title) > _LONGEST_TITLE or _NO_TITLE.match(title):
        return "", printed
    return _tidy(title), run_in


def _is_more_title(run_in: str, number: str, family: Family) -> bool:
    """A long title may have a full stop where the form has a semicolon."""
    if not run_in[:1].isalpha() or run_in.upper().startswith(("SEE ", "THE ")) or "\t" in run_in:
        return False
    return is_title_like(run_in) and is_usual_title(family, number, run_in)


def _tidy(title: str) -> str:
    return " ".join(title.split()).rstrip(".:_- ")


def _refers(title: str) -> bool:
    """The title is the subject of a sentence: "Item 1A. Risk Factors in our report lists..."."""
    verb = _REFERS.search(title)
    return verb is not None and is_title_like(title[: verb.start()])


def _stands_apart(lines: Sequence[FilingLine], at: int) -> bool:
    return not lines[at].wrapped or lines[at - 1].text.endswith((".", "--", "__", "=="))
