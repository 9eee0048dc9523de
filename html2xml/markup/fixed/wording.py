"""What the words of a fixed-width table say about its layout."""

import re

from html2xml.markup.fixed.pieces import Piece

REMARK = re.compile(
    r"(?i)\([^()]{0,80}(?:thousands|millions|billions|000|unaudited).{0,80}\)"
    r"|(?:\w+ )?in (?:thousands|millions).*"
).fullmatch
PERIOD = re.compile(
    r"(?i)for the |as of |at |(?:\w+[- ]){0,2}(?:years?|months|quarters?|weeks) end"
    r"|(?:fiscal )?years?$|[a-z]{3,9}\.? \d{1,2},?$"
).match
DATE = re.compile(r"\d\d?/\d\d?/\d{2,4}|[A-Z][a-z]{2,8}\.?,? (?:\d\d?, )?\d{4}").fullmatch
ADDRESS = re.compile(
    r"(?i)(?:\d{1,5}|one) .{0,40}\b(?:street|avenue|road|boulevard|drive|plaza|lane|way|place"
    r"|center|square|parkway|broadway|st|ave|blvd|rd)\b|(?:c/o|p\.? ?o\.? box|suite)\b"
    r"|.{2,40}, ?[a-z. ]{2,20},? \d{5}(?:-\d{4})?$"
).match
STARTS_MID_PHRASE = re.compile(r"\(?[a-z]{2}|a |&|(?:AND|OR|OF) |\([^)]*\)$").match
_OPEN_ENDING = re.compile(
    r"(?i)(?:[,&]|\w\w/|\w--?|\b(?:and|or|of|for|to|in|on|from|by|with|the|at|as|before|after"
    r"|per|under|including|excluding|vice|chief))$"
).search


def ends_open(piece: Piece) -> bool:
    """Whether the text stops in the middle of a phrase."""
    return piece.text.count("(") > piece.text.count(")") or bool(_OPEN_ENDING(piece.text[-12:]))


def wraps(above: Piece, below: Piece) -> bool:
    """Whether the wording alone shows that one phrase runs over both lines."""
    return ends_open(above) or bool(STARTS_MID_PHRASE(below.text) or ADDRESS(below.text))


def is_total(piece: Piece) -> bool:
    return piece.text[:6].lower() == "total "
