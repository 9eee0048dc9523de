"""The `dei:` facts that inline XBRL tags on a filing's cover."""

import re

from selectolax.lexbor import LexborHTMLParser

from html2xml.markup.characters import words

# The order of year, month and day in a date of digits, by how the format's name starts. Each
# edition of the registry spells the names in its own way.
_DATE_ORDERS = {
    "dmy": ("datedaymonthyear", "dateslasheu", "datedoteu"),
    "mdy": ("datemonthdayyear", "dateslashus", "datedotus"),
    "ymd": ("dateyearmonthday",),
}


def cover_facts(dom: LexborHTMLParser) -> dict[str, str]:
    """Those of the first registrant. A co-registrant's have a context that names its entity."""
    others = set()
    for node in dom.css('[dimension$=":LegalEntityAxis"]'):
        while node.parent and "id" not in node.attributes:
            node = node.parent
        others.add(node.id or "")
    facts: dict[str, str] = {}
    for node in dom.css('[name^="dei:"]'):
        get = node.attributes.get
        if get("contextref") not in others:
            facts.setdefault(get("name") or "", _formatted(words(node.text()), get("format") or ""))
    return facts


def _formatted(text: str, format_name: str) -> str:
    """A date of digits becomes ISO, since only its format tells the day from the month."""
    name = format_name.rpartition(":")[2].replace("-", "").lower()
    order = next((order for order, names in _DATE_ORDERS.items() if name.startswith(names)), "")
    numbers = re.findall("[0-9]+", text)
    if not order or len(numbers) != len(order):
        return text
    year, month, day = (numbers[order.index(part)] for part in "ymd")
    return f"{'20' * (len(year) <= 2)}{year:0>2}-{month:0>2}-{day:0>2}"
