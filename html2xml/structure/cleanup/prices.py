"""Clean-up: raised cents join their price, and a struck-out text becomes a note."""

from dataclasses import replace

from html2xml.languages.wording import ENGLISH, in_force, says
from html2xml.model.grid import GridCell
from html2xml.model.patterns import regex
from html2xml.model.table import Note
from html2xml.structure.context.footnotes import Footnotes, split_marks
from html2xml.structure.sheet import Sheet

STRUCK_OUT = "Struck out: {}"
CURRENCY = r"(?:[A-Z]{0,2}[$€£¥￥₹₽₺]|USD|EUR|GBP|CHF|CAD|AUD|kr|zł|Kč|lei)"
# `^` stands for the start of the raised cents.
RAISED_CENTS = regex(
    rf"(?P<before>\D{{0,20}}?(?P<sign>{CURRENCY} ?)?)(?P<whole>\d+(?:[,. ]\d{{3}})*)"
    rf"(?P<point>[.,] ?\^|\^[.,]| ?\^)(?P<cents>\d\d)(?P<after>(?P<unit> ?{CURRENCY})?\D{{0,20}})"
)
LONGEST_PRICE = 60
HIGHEST_MARK = 20
HEADING_ROWS = 2


def take_struck_text(sheet: Sheet) -> Sheet:
    struck = {cell: cell.detail.struck for _, cell in sheet.detailed if cell.detail.struck}
    notes = {
        cell: (*sheet.notes.get(cell, ()), Note("", STRUCK_OUT.format(text)))
        for cell, text in struck.items()
    }
    return replace(sheet, notes={**sheet.notes, **notes}) if notes else sheet


def join_cents(sheet: Sheet, footnotes: Footnotes) -> Sheet:
    """`$18⁹⁵` is `$18.95`. But `$18¹²` may have the twelfth footnote, unless other prices of the
    table have cents that no footnote would."""
    raised = [cell for _, cell in sheet.detailed if cell.detail.runs]
    headings = [cell for row in sheet.rows[:HEADING_ROWS] for cell in row] if raised else []
    named = [c for c in headings if says("price_heading", c.text) and not c.detail.runs]
    priced = {x for c in named for x in range(c.column, c.column + c.colspan)}
    prices = {c: found for c in raised if (found := _price(c, c.column in priced))}
    if not prices:
        return sheet
    runs = (run for cell in raised for run in cell.detail.runs[1::2])
    has_low_marks = any(len(m) == 1 and m.isdigit() for run in runs for m in split_marks(run))
    sure = any(
        not cents or not (footnotes.has(cents) or 10 <= int(cents) <= HIGHEST_MARK)
        for _, cents in prices.values()
    )
    may_be_marks = has_low_marks or any(footnotes.has(cents) for _, cents in prices.values())
    if not sure and (len(prices) == 1 or may_be_marks):
        return sheet
    new = {
        cell: replace(cell, text=text, detail=cell.detail._replace(runs=(), lines=()))
        for cell, (text, _) in prices.items()
    }
    return sheet.with_cells(new, {new.get(cell, cell): n for cell, n in sheet.notes.items()})


def _price(cell: GridCell, is_under_prices: bool) -> tuple[str, str] | None:
    """The price written out, and its cents if no decimal point is printed."""
    if len(cell.text) > LONGEST_PRICE:
        return None
    runs = enumerate(cell.detail.runs)
    marked = "".join(
        f"^{run}" if n % 2 and run.strip(" .,")[:1].isdigit() else run for n, run in runs
    )
    price = RAISED_CENTS.fullmatch(" ".join(marked.split()))
    point = price["point"].strip(" ^") if price else ""
    if price is None or not (point or price["sign"] or price["unit"] or is_under_prices):
        return None
    is_continental = price["unit"] and "," not in price["whole"] and in_force()[0] != ENGLISH
    usual = "," if "." in price["whole"] or is_continental else "."
    text = f"{price['before']}{price['whole']}{point or usual}{price['cents']}{price['after']}"
    return text, "" if point else price["cents"]
