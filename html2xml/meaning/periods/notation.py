"""How a page writes the dates that one text alone leaves open."""

from html2xml.model.patterns import regex
from html2xml.values.conventions import Conventions, DateOrder, page_customs, user_customs
from html2xml.values.periods.when import Notation

_IN_DIGITS = regex(r"(?<![\d./-])(\d\d?)([./-])(\d\d?)\2(?:\d\d){1,2}(?![\d.])")
_NUMBERED_MONTH = regex(r"(?<!\d)(?:19|20)(\d\d)[-/](0[1-9]|1[0-2])(?![\d/-])")


def notation_of(labels: str, conventions: Conventions) -> Notation:
    """By `--locale`, else by the dates among the labels that have one reading, else by `lang`."""
    orders: set[DateOrder] = set()
    for first, _, second in _IN_DIGITS.findall(labels):
        if (int(first) > 12) != (int(second) > 12):
            orders.add("dmy" if int(first) > 12 else "mdy")
    order = user_customs(conventions).date_order
    if not order and len(orders) < 2:
        order = orders.pop() if orders else page_customs(conventions).date_order
    months = _NUMBERED_MONTH.findall(labels)
    return Notation(order, any(int(month) != int(year) + 1 for year, month in months))
