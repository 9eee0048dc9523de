"""Generated pages. The same arguments always give the same page."""

from collections.abc import Callable
from datetime import date, timedelta
from random import Random

_TOWNS = ["Aberdeen", "Bilbao", "Cork", "Gdańsk", "Malmö", "New Haven", "Porto", "São Paulo"]
_GOODS = ["oak boards", "steel wire", "nuts &amp; bolts", "copper pipe", "glass", "roof tiles"]
_STATES = ["Open", "Shipped", "Paid", "On hold", "Returned"]

COVER = (
    "<p><b>UNITED STATES SECURITIES AND EXCHANGE COMMISSION</b></p><p><b>FORM 10-K</b></p>"
    "<p>For the fiscal year ended December 31, 2024</p><p><b>Harbor Mills, Inc.</b></p>"
    "<p>(Exact name of registrant as specified in its charter)</p>"
    "<p><b>Item 1. Business</b></p><p>We sell building materials.</p>"
    "<p><b>Item 8. Financial Statements and Supplementary Data</b></p>"
)


def _change(dice: Random) -> str:
    amount = dice.randrange(-20_000, 90_000)
    return f"({-amount:,})" if amount < 0 else f"{amount:,}"


_FIELDS: dict[str, Callable[[Random], str]] = {
    "Town": lambda dice: dice.choice(_TOWNS),
    "Goods": lambda dice: f"{dice.choice(_GOODS)}, lot {dice.randrange(1, 5000)}",
    "Ordered": lambda dice: str(date(2015, 1, 1) + timedelta(dice.randrange(3650))),
    "Units": lambda dice: str(dice.randrange(1, 900)),
    "Unit price": lambda dice: f"${dice.uniform(1, 9000):,.2f}",
    "Change": _change,
    "Margin": lambda dice: f"{dice.uniform(0, 60):.1f}%",
    "Weight (kg)": lambda dice: f"{dice.uniform(0, 500):.3f}" if dice.random() > 0.05 else "n/a",
    "Status": lambda dice: dice.choice(_STATES) if dice.random() > 0.03 else "",
}


def table(rows: int, columns: int = 10, title: str = "Orders") -> str:
    """A key, then text, dates, counts, money, negatives and percentages, with some gaps."""
    dice = Random(title)
    names = list(_FIELDS)
    kinds = [names[n % len(names)] for n in range(columns - 1)]
    headings = [kind if n < len(names) else f"{kind} {n}" for n, kind in enumerate(kinds)]
    lines = [f"<table><caption>{title}</caption>", "<thead>", _row("th", ["Order", *headings])]
    lines.append("</thead><tbody>")
    for n in range(rows):
        lines.append(_row("td", [f"PO-{n:06}", *(_FIELDS[kind](dice) for kind in kinds)]))
    return "\n".join([*lines, "</tbody></table>"])


def tables(count: int, rows: int = 10) -> str:
    return "\n".join(
        f"<p>The orders of depot {n} follow.</p>{table(rows, title=f'Depot {n}')}"
        for n in range(count)
    )


def ruled_rows(count: int) -> str:
    """Each row has a rule of its own that names its cells, and all share some about their place."""
    rules = "".join(f"#r{n} td {{ font-weight: {400 + n % 2 * 300} }}\n" for n in range(count))
    rules += "tr:last-of-type td, .closed ~ tr td { border-bottom: solid }"
    return _styled(rules, [f'<tr id="r{n}" class="open">' for n in range(count)])


def classed_rows(count: int) -> str:
    """Each row has a class of its own, as a spreadsheet's export has."""
    rules = "".join(f"tr.x{n} {{ text-indent: {n % 3}px }}\n" for n in range(count))
    return _styled(rules, [f'<tr class="row x{n}">' for n in range(count)])


def _styled(rules: str, starts: list[str]) -> str:
    top, heading, *rows = table(len(starts)).split("<tr>")
    body = "".join(start + row for start, row in zip(starts, rows, strict=True))
    return f'<style>{rules}</style><p class="closed"></p>{top}<tr>{heading}{body}'


def page(body: str) -> str:
    head = '<head><meta charset="utf-8"><title>Orders</title></head>'
    return f'<!DOCTYPE html>\n<html lang="en">{head}<body>\n{body}\n</body></html>\n'


def _row(tag: str, texts: list[str]) -> str:
    return "<tr>" + "".join(f"<{tag}>{text}</{tag}>" for text in texts) + "</tr>"
