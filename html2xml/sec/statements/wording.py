"""Labels and titles as plain words, and what `mapping.toml` says of them."""

import re
import tomllib
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from html2xml.model.patterns import regex

LONGEST_LABEL = 400

_ASIDE = regex(r"\((?:[^()]*\d[^()]*|(?:see )?notes? [^()]*|\w|(?:[^() ]+ ){5}[^()]*)\)")
_NOTE = regex(r"\W+(?:see )?notes? \d\d?\b[\d, and]*$|(?<=[a-z]) ?\d$")
_WORD = regex(r"[^\W_]+")
_PLURAL = regex(r"(?<=[a-z]{2})(?:(?P<ies>ies)|(?<![su])s)\b")
_REPEAT = regex(r"\b(\w+)(?: (?:or |and )?\1\b)+")
_PIECE = regex(r"\{([a-z_]+)\}")
_BEFORE_A_FIGURE = regex(r"(\D+)(?:[,;:(–—]| - )[^\d,;:(–—]*\d|([^\d$]+)\$")


@cache
def bundled() -> dict[str, Any]:
    return tomllib.loads(Path(__file__).with_name("mapping.toml").read_text(encoding="utf-8"))


@lru_cache(maxsize=1 << 14)
def plain(text: str) -> str:
    """`net income per share` of "Net (Losses) Earnings per Share (Note 4)"."""
    text = without_asides(text)
    words = " ".join(_WORD.findall(re.sub("['’]", "", text).replace("&", " and ")))
    singular = _PLURAL.sub(lambda plural: "y" if plural["ies"] else "", words)
    return _REPEAT.sub(r"\1", _synonyms().sub(lambda found: found.lastgroup or "", singular))


def without_asides(text: str) -> str:
    """In lower case, without references to notes, or such details as the number of shares."""
    text = _NOTE.sub("", _ASIDE.sub(" ", text[:LONGEST_LABEL].casefold()).rstrip())
    found = _BEFORE_A_FIGURE.match(text)
    head = found[1] or found[2] if found else text
    return head if says("details", text[len(head) :]) else text


def says(name: str, text: str) -> bool:
    """The plain text has one of the `[words]`."""
    return pattern(bundled()["words"][name]).search(text) is not None


def without(name: str, text: str) -> str:
    return " ".join(pattern(bundled()["words"][name]).sub("", text).split())


@lru_cache(maxsize=1 << 14)
def key_words(label: str) -> frozenset[str]:
    """What a label keeps from year to year."""
    alike = bundled()["alike"]
    return frozenset(alike.get(word, word) for word in without("filler", plain(label)).split())


@cache
def pattern(wording: str) -> re.Pattern[str]:
    """A backslash at the end of a line joins it to the next."""
    while _PIECE.search(wording):
        wording = _PIECE.sub(lambda piece: bundled()["pieces"][piece[1]], wording)
    return re.compile(wording.replace("\\\n", ""))


@cache
def _synonyms() -> re.Pattern[str]:
    groups = (f"(?P<{word}>{'|'.join(each)})" for word, each in bundled()["synonyms"].items())
    return re.compile(rf"\b(?:{'|'.join(groups)})\b")
