"""Marks that stand where a value is missing."""

from enum import Enum, auto

from html2xml.model.patterns import regex
from html2xml.values.characters import fold

MAX_LENGTH = 20


class Mark(Enum):
    """How sure a mark is."""

    SURE = auto()
    CODE = auto()
    """Missing, unless its column holds codes: `NA` is Namibia, `NM` New Mexico."""
    WEAK = auto()
    """Missing only among numbers or dates: elsewhere `None` is an answer."""


_SURE = regex(
    r"(?:[a-z]{0,2}[$€£¥] ?)?(?:(?:- ?){1,10}|\( ?-+ ?\)|_{2,10}|(?:\. ?){2,6}|…{1,2}"
    r"|\(?(?:n ?/ ?[amd]|n\. ?[amd]\.?|n/a\.|\(n[am]\))\)?)(?: ?(?:[%€x]|bps|pts\.?))?"
    r"|n[am] ?%|\$ ?n[am]|#n/a|k\. ?a\.|s\. ?o\.|s/o|not (?:available|applicable|meaningful)"
)
_WEAK = regex(r"n[amdrs]|n/[rsc]|n\.[rsc]\.|nmf|none|nil|null|nan|unknown|no data|\?{1,3}|[.:_·]")


def missing_mark(text: str) -> Mark | None:
    """What kind of mark the text is, if it is one."""
    if len(text) > MAX_LENGTH:
        return None
    if text in ("NA", "NM"):
        return Mark.CODE
    folded = fold(text).lower()
    if _SURE.fullmatch(folded):
        return Mark.SURE
    return Mark.WEAK if _WEAK.fullmatch(folded) else None
