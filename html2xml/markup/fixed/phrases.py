"""What the words of a fixed-width table say about its layout."""

import re

from html2xml.languages.wording import pattern, says
from html2xml.markup.fixed.pieces import Piece

DATE = re.compile(r"\d\d?/\d\d?/\d{2,4}|[A-Z][a-z]{2,8}\.?,? (?:\d\d?, )?\d{4}").fullmatch


def is_remark(text: str) -> bool:
    return bool(pattern("text_remark").fullmatch(text))


def is_period(text: str) -> bool:
    return bool(pattern("text_period").match(text))


def is_address(text: str) -> bool:
    return bool(pattern("text_address").match(text))


def starts_mid_phrase(text: str) -> bool:
    return bool(pattern("text_starts_mid_phrase").match(text))


def ends_open(piece: Piece) -> bool:
    """Whether the text stops in the middle of a phrase."""
    text = piece.text
    return text.count("(") > text.count(")") or says("text_open_ending", text[-12:])


def wraps(above: Piece, below: Piece) -> bool:
    """Whether the wording alone shows that one phrase runs over both lines."""
    return ends_open(above) or starts_mid_phrase(below.text) or is_address(below.text)


def is_total(piece: Piece) -> bool:
    return bool(pattern("text_total").match(piece.text))
