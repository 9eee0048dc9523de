"""The company's name on a cover page."""

import re
from collections.abc import Iterable, Sequence
from itertools import takewhile

from html2xml.sec.filing_lines import FilingLine

_CAPTION = re.compile(
    r"(?P<bracket>\(\s*)?(?:(?:Exact\s+)?Names?\s+of\s+(?:the\s+|each\s+)?"
    r"(?:Registra|Small\s+Business|Issu|Company)|Exact\s+Name|Registrants?[,;]\s+State)",
    re.IGNORECASE,
)
_CERTAIN_CAPTION = re.compile("registra|exact", re.IGNORECASE)
_LEGAL_FORM = (
    r"(?:Inc|Incorporated|Corp|Corporation|Co|Company|Companies|Ltd|Limited|L\.?L\.?C|L\.?L?\.?P"
    r"|P\.?L\.?C|N\.?V|S\.?A|AG|SE|Trust|Fund|Bancorp|Bancorporation|Bancshares|Holdings?|Group"
    r"|Partners|Partnership|Association)"
)
_ENDS_IN_LEGAL_FORM = re.compile(rf"[\s,]{_LEGAL_FORM}\.?(?: [IVX]+)?$", re.IGNORECASE)
_LEGAL_FORM_ALONE = re.compile(rf"(?:{_LEGAL_FORM}[.,]* ?)+", re.IGNORECASE)
# The printed words of the forms, which no name holds.
_FORM_WORDING = re.compile(
    r"\b(?:commission|file\s+(?:number|no)|pursuant|soliciting|transition\s+period|(?:year|period)"
    r"\s+ended|date\s+of|event\s+reported|registrant|charter\)|proxy|exchange\s+act|act\s+of"
    r"|(?:annual|current|quarterly)\s+(?:report|meeting)|additional\s+materials|I\.?R\.?S"
    r"|(?:identification|telephone)\s+(?:number|no)|information\s+statement"
    r"|jurisdiction|(?:of|or)\s+(?:incorporation|organization)|address\s+of|table\s+of"
    r"|check\s+the|filing\s+fee|not\s+applicable|14a\W?\d+|form\s+\d+\W?[KQ]|amendment\s+no)\b",
    re.IGNORECASE,
)
_NOT_A_NAME = re.compile(
    r"N/?A|None|or|and|the company|[A-Z]+\.? \d\d?,? \d{4}.*|.*\blogo\b.*|www\.\S+|\(.*\)|\[.*\]"
    r"|\S+\.(?:jpg|gif|png|html?)|(?:The )?(?:\w+ ){1,2}Stock (?:Exchange|Market)\b.{0,8}",
    re.IGNORECASE,
)
# "An Illinois Corporation" says where it is chartered. "A Schulman Inc." is a name.
_STATE_OF_CHARTER = re.compile(
    r"An? (?:[A-Z]{2,} ){1,6}(?:corporation|company|partnership|trust|association)\.?",
    re.IGNORECASE,
)
_NAME_WORD = r"(?:[A-Z0-9][\w.&'’-]*|&|and|of)"
_IN_A_SENTENCE = re.compile(
    r"(?i:(?:holders|owners|(?:by|behalf of) the board of directors) of (?:[\w ]{1,30}stock of )?)"
    rf"((?:{_NAME_WORD},?\s+){{1,7}}?(?i:{_LEGAL_FORM}(?:,?\s+{_LEGAL_FORM})*)\b\.?)"
)
_WORDING_BEFORE = re.compile(
    r"^(?:(?:Commission\s+File\s+(?:Number|No)\W*)?\d{1,3}-\d{3,6}(?:-\d\d)?|.*14a\W12)\W+(?=\w)",
    re.IGNORECASE,
)
_GAP = re.compile(r"\t|\s{3,}")
_LONGEST_NAME = 120
_LONGEST_PIECE = 2000
_REACH = 12


def company_on_cover(cover: Sequence[FilingLine]) -> str | None:
    """The name by the caption "(Exact name of registrant...)", else the first that is a company's.

    Of several registrants, it is the first.
    """
    pieces = [piece for line in cover for piece in _pieces(line)]
    name = _captioned_name(pieces) or _chartered_name(pieces) or _uncaptioned_name(pieces)
    return name.rstrip(",") if name else None


def _pieces(line: FilingLine) -> list[str]:
    """A row's texts one by one. The later lines of a two-cell row are lines of their own."""
    if len(line.cells) > 2:
        texts = [text for cell in line.cells for text in cell.lines]
    elif line.cells:
        texts = [*line.cells[0].lines, line.cells[1].lines[0]]
    else:
        texts = _GAP.split(line.text)
    return [
        piece
        for text in texts
        if (piece := " ".join(text[:_LONGEST_PIECE].split()).strip("_-=*— "))
    ]


def _captioned_name(pieces: list[str]) -> str | None:
    for at, piece in enumerate(pieces):
        caption = _CAPTION.search(piece)
        if caption is None:
            continue
        above = [*pieces[max(0, at - _REACH) : at], piece[: caption.start()]]
        below = [re.split(r"[:)]", piece)[-1], *pieces[at + 1 : at + 1 + 2 * _REACH]]
        if caption["bracket"]:
            return _name_above(above) or _first_with_legal_form(below[:3])
        if _CERTAIN_CAPTION.search(caption[0]):
            # Without brackets it heads a column or labels a field.
            return _as_name(below[0]) or _first_with_legal_form(below) or _name_above(above)
    return None


def _chartered_name(pieces: list[str]) -> str | None:
    """With no caption, the name may stand over "An Illinois Corporation"."""
    at = next((n for n, piece in enumerate(pieces) if _STATE_OF_CHARTER.fullmatch(piece)), 0)
    return _name_above(pieces[max(0, at - _REACH) : at])


def _name_above(above: list[str]) -> str | None:
    """Between the form's wording and the caption there may also be a logo or an address."""
    texts = [_WORDING_BEFORE.sub("", text) for text in reversed(above)]
    own = takewhile(lambda text: not _FORM_WORDING.search(text), texts)
    names: list[str] = []
    for name in reversed([name for text in own if (name := _as_name(text))]):
        if names and _LEGAL_FORM_ALONE.fullmatch(name):
            names[-1] += f" {name}"
        else:
            names.append(name)
    return _first_with_legal_form(names) or (names[-1] if names else None)


def _first_with_legal_form(texts: Iterable[str]) -> str | None:
    names = (name for text in texts if (name := _as_name(_WORDING_BEFORE.sub("", text))))
    return next((n for n in names if _ENDS_IN_LEGAL_FORM.search(n) and _is_title(n)), None)


def _is_title(text: str) -> bool:
    return sum(word.islower() and len(word) > 3 for word in text.split()) < 2


def _as_name(text: str) -> str | None:
    name = re.sub(r"\s?[®™]", "", text).strip()
    if len(name) > _LONGEST_NAME or _FORM_WORDING.search(name) or _NOT_A_NAME.fullmatch(name):
        return None
    if _STATE_OF_CHARTER.fullmatch(name):
        return None
    name = re.sub(r",? \((?:formerly|an?|f/k/a) .*\)$", "", name, flags=re.IGNORECASE)
    return name if sum(map(str.isalpha, name)) > 1 else None


def _uncaptioned_name(pieces: list[str]) -> str | None:
    """Whose stockholders are addressed, as the letterhead spells it; else the first name."""
    matches = _IN_A_SENTENCE.finditer(" ".join(pieces))
    addressed = next((name for match in matches if (name := _as_name(match[1]))), None)
    if addressed is None:
        return _first_with_legal_form(pieces)
    start = addressed.lower().rstrip(".")
    return _first_with_legal_form(p for p in pieces if p.lower().startswith(start)) or addressed
