"""Typesetters print a sign on the first figure of a run and on its total, and leave the rest bare.

Income before tax    $1,240
Statutory rate         21.0%    <- opens a run
State taxes             2.4     <- a percentage too
Effective rate         23.4%    <- closes it
"""

from collections.abc import Container, Iterator, Sequence
from decimal import Decimal
from itertools import takewhile
from typing import Literal, NamedTuple

from html2xml.languages.wording import says
from html2xml.meaning.labels import Noun, Said
from html2xml.model.sums import adds_up
from html2xml.model.table import Value
from html2xml.values.scale import currency_of

Run = Literal["percent"] | Noun
RATE_UNITS = frozenset({"%", "‰", "¢", "x", "bps", "pts"})


class ColumnFigure(NamedTuple):
    """A number, a text of figures, or a missing mark that has a sign such as `$—`."""

    row: int
    sign: str | None
    places: int
    value: Value

    @property
    def size(self) -> float:
        """As printed, without its sign."""
        return abs(float(self.figure))

    @property
    def figure(self) -> str:
        """Of a range, or a figure with its error, the first."""
        return self.value.parts[0].value if self.value.parts else self.value.value or "0"

    @property
    def own_scale(self) -> int | None:
        """What its own text says. `30円` and `210人` are whole, in a table of millions too."""
        if self.value.scale or self.sign is None or self.value.text.isascii():
            return self.value.scale or None
        is_counted = not is_currency(self.sign) and self.sign not in RATE_UNITS
        return 0 if is_counted or says("whole_figure", self.value.text) else None


def is_currency(unit: str | None) -> bool:
    return unit is not None and (unit == "kr" or (len(unit) == 3 and unit.isupper()))


def entries_of(values: Sequence[Value | None]) -> list[ColumnFigure]:
    entries = []
    for row, value in enumerate(values):
        if value is None:
            continue
        if value.type == "number":
            places = len((value.value or "").partition(".")[2])
            entries.append(ColumnFigure(row, value.unit, places, value))
        elif value.parts and _has_bare_parts(value):
            first = value.parts[0]
            entries.append(ColumnFigure(row, first.unit, len(first.value.partition(".")[2]), value))
        elif value.type == "missing" and len(value.text) > 1:
            sign = "%" if value.text.endswith("%") else currency_of(value.text)
            entries += [ColumnFigure(row, sign, -1, value)] if sign else []
    return entries


def _has_bare_parts(value: Value) -> bool:
    """`1.2–1.5` and `$12 ± 3`. A word in the text is a unit or a scale of its own."""
    unit = value.parts[0].unit
    has_words = any(map(str.isalpha, value.text)) or ":" in value.text
    return (unit is None or is_currency(unit)) and not has_words


def runs_in(
    entries: Sequence[ColumnFigure],
    rows: Sequence[Said],
    totals: Container[int],
    heading: str,
    starts_with_signs: bool,
) -> dict[int, Run]:
    """By row, the bare figures that go on from a percentage or a count of shares, or that stand
    apart from the money. `starts_with_signs`: the first is in a row with a currency sign."""
    runs: dict[int, Run] = {}
    money_places = {e.places for e in entries if is_currency(e.sign) and e.places >= 0}
    runs |= _apart_from_money(entries, rows) if money_places else {}
    for opening, bare, closing in _stretches(entries, rows):
        if closing and is_currency(closing.sign) and _add_up(bare, closing):
            continue  # "Tax at statutory rate" is money, under the rate itself.
        if opening.sign == "%":
            leads = starts_with_signs and opening is entries[0] and opening.places > 0
            is_whole_run = _is_run_of_rates(
                opening, bare, closing, heading, bool(money_places), leads
            )
            for entry in bare:
                hint = rows[entry.row].hint
                is_unlike_money = bool(money_places) and entry.places not in money_places
                is_alike = opening.places in (entry.places, -1) and "," not in entry.value.text[:-3]
                is_rate = hint in ("ratio", "ratio?") and (
                    is_alike or entry.places > 0 or entry.size < 10
                )
                if hint not in ("multiple", "time", "count", "shares", "per-unit") and (
                    is_whole_run or is_rate or (is_alike and is_unlike_money and entry.places)
                ):
                    runs[entry.row] = "percent"
        elif is_currency(opening.sign):
            nouns = {entry.row: rows[entry.row].noun for entry in bare if rows[entry.row].noun}
            is_summed = any(entry.row in totals for entry in (*bare, *filter(None, [closing])))
            runs |= nouns if closing and not is_summed else {}
        elif opening.sign is None:
            is_closed = closing is not None and closing.sign is None
            counted = (e for e in bare if is_closed or rows[e.row].hint == "shares?")
            runs |= dict.fromkeys((entry.row for entry in counted), "shares")
    return runs


def _apart_from_money(entries: Sequence[ColumnFigure], rows: Sequence[Said]) -> dict[int, Noun]:
    """The counts above a column's first currency sign, and below the last of its amounts."""

    def is_no_amount(entry: ColumnFigure) -> bool:
        said = rows[entry.row]
        if is_currency(entry.sign):
            return said.hint in ("per-unit", "per-unit?") or (entry.places > 1 and entry.size < 1)
        return bool(entry.sign or said.noun) or said.hint not in ("", "money", "money?")

    above = [entry.row for entry in takewhile(lambda entry: entry.sign is None, entries)]
    below = [entry.row for entry in takewhile(is_no_amount, reversed(entries)) if not entry.sign]
    found = {row: rows[row].noun for row in above + below if rows[row].noun}
    return found | {row: "shares" for row in above if rows[row].hint == "shares?"}


def _stretches(
    entries: Sequence[ColumnFigure], rows: Sequence[Said]
) -> Iterator[tuple[ColumnFigure, list[ColumnFigure], ColumnFigure | None]]:
    """The bare figures after each one that has a sign or is called a count of shares."""
    opening = None
    bare: list[ColumnFigure] = []
    for entry in entries:
        if entry.sign is None and rows[entry.row].hint != "shares":
            bare.append(entry)
            continue
        if opening and bare:
            yield opening, bare, entry
        opening, bare = entry, []
    if opening and bare:
        yield opening, bare, None


def _add_up(parts: Sequence[ColumnFigure], total: ColumnFigure) -> bool:
    figures = [Decimal(entry.figure) for entry in parts]
    return len(parts) > 1 and total.places >= 0 and adds_up(Decimal(total.figure), figures)


def _is_run_of_rates(
    opening: ColumnFigure,
    bare: Sequence[ColumnFigure],
    closing: ColumnFigure | None,
    heading: str,
    has_money: bool,
    leads_its_column: bool,
) -> bool:
    is_closed = closing is not None and closing.sign == "%"
    if closing and is_closed and _add_up([opening, *bare], closing):
        return True
    is_alike = all(
        opening.places in (entry.places, -1) and "," not in entry.value.text[:-3] for entry in bare
    )
    is_marked = (is_closed or leads_its_column) and is_alike
    return not has_money and (is_marked or says("percent_heading", heading))
