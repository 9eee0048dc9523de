"""The years and amounts in a cell, of which there may be several, one to a line."""

import re
from decimal import Decimal

from html2xml.languages.years import YEAR, full_year, years_in
from html2xml.model.patterns import regex
from html2xml.sec.footnote_marks import unmarked
from html2xml.sec.table_text import PlainCell
from html2xml.values.numbers import parse_number

Figure = Decimal | str | None
"""An amount; a text that is none; or a blank."""

_YEAR = regex(
    r"(?:(?:FYE?|F|Fiscal(?: Year)?|CY|TP|SY) ?)?"
    rf"(?:(?:[A-Z][a-z]{{2,8}}\.? (?:\d\d?,? )?|\d\d?[/-](?:\d\d?[/-])?)?(?P<year>{YEAR})"
    rf"(?: ?[-–/] ?(?P<end>{YEAR}|\d\d))?"
    r"|(?:['’]|\d\d?/\d\d?/|(?<=FY)|(?<=FY ))(?P<short>\d\d))(?!\d|,\d{3})[A-Za-z]?\b",
    re.IGNORECASE,
)
_DAY = rf"(?:[A-Z][a-z]{{2,8}}\.? (?:\d\d?,? )?{YEAR}|\d\d?/(?:\d\d?/)?\d{{2,4}})"
_START_OF_A_PERIOD = regex(rf"(?:from )?{_DAY} ?(?:to|through|thru|[-–—]) ?(?={_DAY})", re.I)
_ASIDE = regex(r"\([^()]{0,40}\)|/\(?\w\)?/(?!\d)|\+")
_BLANK = r"(?:[-–—―−_]+|(?i:n/?a|n\.a\.|none|nil|n/m))"
_AMOUNT = r"(?:-0-|\(?[-−]?\d[\d,]*(?:\.\d+)?\)?)"
_FIGURE = regex(rf"(?P<amount>{_AMOUNT})|{_BLANK}")
_CURRENCY = regex(r"(?:US|C|A)?[$€£¥]|USD")
# A figure in brackets after another is a footnote mark, and so is a short one alone.
_MARK = regex(r"\((?:\d{1,2}|[A-Za-z]{1,2})(?:, ?\w{1,2}){0,5}\)|/\(?\w\)?/|<F\d+>|[+#]|(?<= )\d/")
# A mark that lost its raised type: `100,0001`, `100,000 a`.
_FLAT_MARK = regex(r"(?<=\d,\d{3})(?:1?[1-9]| ?[a-j])(?![\w,.])")
_DECIMAL_COMMA = regex(r",(?!\d{3}(?!\d))")
_FOREIGN = regex(
    r"[€£¥]|\b(?:C|A|HK|NT|S|Cdn|CDN)\.? ?\$|\b(?:RMB|CNY|EUR|GBP|CAD|CDN|AUD|CHF|JPY|HKD|NIS)\b"
)
LONGEST_CELL = 400
LONGEST_PERIOD = 40


def pay_years(text: str) -> list[int]:
    """The years of a cell that holds little else. A period is the year that it ends in."""
    if len(text) > LONGEST_CELL:
        return []
    text = _START_OF_A_PERIOD.sub("", _ASIDE.sub(" ", unmarked(text))).strip()
    found = list(_YEAR.finditer(text))
    return [_year(match) for match in found] if found and found[0].start() == 0 else []


def years_of_a_row(text: str) -> list[int]:
    """In the year's own column, "Transition Period 2001" and "96" are years too."""
    years = pay_years(f"'{text}" if len(text) == 2 else text)
    return years or (years_in(text)[:1] if len(text) <= LONGEST_PERIOD else [])


def _year(match: re.Match[str]) -> int:
    year = full_year(match["year"] or match["short"])
    return year + 1 if match["end"] and full_year(match["end"]) == year + 1 else year


def figures_in(entry: PlainCell) -> list[Figure]:
    """Without footnote marks or the table's scale. A filing writes its numbers as in English."""
    value = entry.value
    text = " ".join(_MARK.sub(" ", _CURRENCY.sub(" ", unmarked(entry.text))).split())
    if not text or entry.is_copy or (value and value.type == "missing"):
        return []
    text = text.replace("( ", "(").replace(" )", ")").replace("- 0 -", "-0-").replace(", ", ",")
    text = _FLAT_MARK.sub("", text)
    pieces = [_FIGURE.fullmatch(piece.strip(",")) for piece in text.split() if piece != ","]
    if len(text) > LONGEST_CELL or not all(pieces):
        whole = parse_number(text)
        return [entry.text if whole is None else whole]
    return [_figure(piece) for piece in pieces if piece]


def foreign_currency(text: str) -> str | None:
    """The sign or code of a currency other than the US dollar."""
    found = _FOREIGN.search(text)
    return found[0] if found else None


def states_its_scale(entry: PlainCell) -> bool:
    """As `$1.2 million` does."""
    return bool(entry.value and entry.value.scale) and entry.text[-1].isalpha()


def _figure(piece: re.Match[str]) -> Figure:
    if not piece["amount"]:
        return None
    if _DECIMAL_COMMA.search(piece[0]):
        return piece[0]
    number = Decimal(0) if piece[0] == "-0-" else parse_number(piece[0])
    return piece[0] if number is None else number
