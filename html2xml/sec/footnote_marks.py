"""Text without the marks that filings print in it, raised or not."""

from html2xml.model.patterns import regex
from html2xml.model.superscript import RAISED

_MARKS = regex(
    rf"[{RAISED}]+(?:,[{RAISED}]+)*|\^\S+|\(?[*†‡§]+\)|[*†‡§]+|(?:\. ?){{3,}}|\[[^\[\]]{{0,80}}\]"
)
_TYPED_MARK = regex(
    r" ?\((?:1?\d|(?<!401\()[a-rt-z])(?:, ?\w{1,2}){0,5}\)|/\(?\d\)?/(?!\d)|<F\d+>"
    r"|^\d{1,2}[a-z]?[.)] (?=[A-Z])"
)


def unmarked(text: str) -> str:
    """Without footnote marks, dot leaders and bracketed stand-ins such as `[PHOTO]`."""
    return " ".join(_TYPED_MARK.sub("", _MARKS.sub(" ", text)).split()).replace(" ,", ",")
