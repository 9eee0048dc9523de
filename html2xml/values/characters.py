"""Folds the many spellings of digits, spaces, dashes and apostrophes to one each."""

from html2xml.languages.widths import NARROW
from html2xml.model.patterns import regex

_HYPHEN = regex(r"(?<=[^\W\d]|%)-(?=[^\W\d])")
_RAISED_POINT = regex(r"(?<=[0-9])·(?=[0-9])(?!10[\^⁻⁰¹²³⁴-⁹])")
"""`0·014`, as medical journals print it. Before a power of ten it multiplies."""
_ZEROS = "٠۰०০๐"
_FOLDS = NARROW | str.maketrans(
    {chr(ord(zero) + n): str(n) for zero in _ZEROS for n in range(10)}
    | dict.fromkeys("\u00a0\u2002\u2003\u2007\u2008\u2009\u200a\u202f", " ")
    | dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2015\u2212\u2500\ufe63", "-")
    | dict.fromkeys("\u2019\u02bc", "'")
    | dict.fromkeys("\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufe0e\ufe0f\ufeff", "")
    | dict(zip("￥￡￦٫٬٪", "¥£₩.,%", strict=True))
)


def fold(text: str) -> str:
    """The text with ASCII digits and punctuation. Superscripts and fractions stay as they are."""
    if text.isascii():
        return text.strip()
    return (_RAISED_POINT.sub(".", text) if "·" in text else text).translate(_FOLDS).strip()


def spelling(word: str) -> str:
    """The form in which a word beside a number is looked up: `Mio. €` gives `MIO.€`."""
    return joined(fold(word)).upper()


def joined(words: str) -> str:
    """Without spaces, and without the hyphen of `US-Dollar`, which is no minus sign."""
    return (_HYPHEN.sub("", words) if "-" in words else words).replace(" ", "")
