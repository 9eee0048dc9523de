"""What each column of a pay table holds."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from html2xml.languages.years import years_in
from html2xml.model.patterns import regex
from html2xml.sec.footnote_marks import unmarked
from html2xml.sec.mapping import EXTRA, LABELS, PayMapping
from html2xml.sec.pay.figures import figures_in, foreign_currency, pay_years, years_of_a_row
from html2xml.sec.records import AMOUNTS, OLD_FIELDS
from html2xml.sec.table_text import PlainCell

_COUNT = regex(r"#|\bnumber\b|\bno\. of\b|underlying|\((?:in )?(?:shares|shs|units)\b", re.I)
_SHARES = regex(r"\b(?:shares|shs)\b", re.I)
_TOTAL = regex(r"total", re.I)
ALL_OTHER = regex(r"all\s*other(?!\s*annual)", re.I)
_OF_THE_OLD_TABLE = regex(r"long.?term comp|LTIP|other annual", re.I)
_OTHER_ANNUAL = regex(r"other\W*annual|annual compensation other", re.I)
_PAYOUT = regex(r"\bLTIP?\b|long.?term.{0,40}pay-? ?(?:out|ment)|^payouts?\b", re.I)
_UNDERLYING = regex(r"(?:securities|shares) under-? ?lying(?!.*restricted)", re.I)
_RESTATES = regex(r"%|\brate\b|annualized|\btarget|salary ?(?:and|&|\+|plus) ?bonus", re.I)
_NOTE_NUMBERS = regex(r"(?:[1-9]\d?(?:, ?| |$))*")
AWARDS = ("stock_awards", "option_awards")
FIRST_YEAR_OF_OPTION_VALUES = 2006
IGNORED = "ignored"


class PayColumn(NamedTuple):
    field: str
    """One of `mapping.FIELDS`, or `IGNORED`."""
    label: str
    """Its key in `extra`."""
    is_count: bool = False
    is_addend: bool = False
    """It has no field, but the total may include it."""
    is_part: bool = False
    """Its field is the sum of several columns."""
    may_be_count: bool = False
    """It holds awards, and no `$` says that they are dollars."""
    old_field: str | None = None
    """The one of `OLD_FIELDS` that it goes into as well."""


def read_columns(
    headings: Sequence[tuple[str, ...]], rows: Sequence[Sequence[PlainCell]], mapping: PayMapping
) -> list[PayColumn]:
    fields = _with_labels([mapping.field_of(path) for path in headings], headings, rows)
    fields = _without_subtotals(_without_note_numbers(fields, headings, rows))
    years = [
        y
        for x, f in enumerate(fields)
        if f == "year"
        for r in rows
        for y in years_of_a_row(r[x].text)
    ]
    latest = max(years, default=FIRST_YEAR_OF_OPTION_VALUES)
    # Small filers kept the old table, which has no total, for a year or two longer.
    is_old = latest < FIRST_YEAR_OF_OPTION_VALUES + (0 if "total" in fields else 2)
    is_old |= "total" not in fields and any(_OF_THE_OLD_TABLE.search(" ".join(p)) for p in headings)
    columns = []
    for place, (path, field) in enumerate(zip(headings, fields, strict=True)):
        wording = unmarked(" ".join(path))
        own = mapping.own_name(path)
        has_dollars = "$" in wording or any("$" in row[place].text for row in rows)
        is_count = _is_count(wording, field, has_dollars, is_old and not own)
        old_field = mapping.own_old_field(path) or _old_field(wording, field, is_count, is_old)
        if is_old and not own and _is_other_annual(wording, fields[place:]):
            field, old_field = EXTRA, "other_annual"
        label = own if own and own != EXTRA and field == EXTRA else wording
        is_addend = field == EXTRA and not is_count and not _TOTAL.search(wording)
        column = PayColumn(
            EXTRA if is_count else field, label, is_count, is_addend, old_field=old_field
        )
        columns.append(column._replace(may_be_count=column.field in AWARDS and not has_dollars))
    for field in AMOUNTS:
        _settle_rivals(columns, field)
    for field in OLD_FIELDS:
        _keep_to_the_subtotal(columns, field)
    return [_with_its_role(place, columns, rows) for place in range(len(columns))]


def _without_note_numbers(
    fields: Sequence[str], headings: Sequence[tuple[str, ...]], rows: Sequence[Sequence[PlainCell]]
) -> list[str]:
    """Numbers of one or two digits that trail a column under its heading are footnote marks."""
    return [
        IGNORED
        if field in AMOUNTS
        and headings[x] in headings[:x][-1:]
        and any("," in row[x - 1].text for row in rows)
        and all(_NOTE_NUMBERS.fullmatch(row[x].text) for row in rows)
        else field
        for x, field in enumerate(fields)
    ]


def _old_field(wording: str, field: str, is_count: bool, is_old: bool) -> str | None:
    """Only options are given by number, so restricted stock in shares has no field."""
    if is_count:
        is_options = field == "option_awards" or _UNDERLYING.search(wording)
        return "option_count" if is_options else None
    if not is_old or _RESTATES.search(wording):
        return None
    if field == "stock_awards" and "restricted" in wording.lower():
        return "restricted_stock"
    if field == EXTRA and _OTHER_ANNUAL.search(wording):
        return "other_annual"
    return "ltip_payouts" if field == EXTRA and _PAYOUT.search(wording) else None


def _keep_to_the_subtotal(columns: list[PayColumn], old_field: str) -> None:
    """The columns of an old field are its parts, unless one is their total."""
    rivals = [place for place, column in enumerate(columns) if column.old_field == old_field]
    totals = [place for place in rivals if _TOTAL.search(columns[place].label)]
    for place in set(rivals) - set(totals[-1:] or rivals):
        columns[place] = columns[place]._replace(old_field=None)


def _is_other_annual(wording: str, onward: Sequence[str]) -> bool:
    """In the old table, an "Other" that stands before the awards is not "All Other"."""
    is_before_awards = any(field in AWARDS for field in onward)
    return onward[0] == "other" and is_before_awards and not ALL_OTHER.search(wording)


def _without_subtotals(fields: Sequence[str]) -> list[str]:
    """A total between two amounts is that of the ones before it."""
    parts = [x for x, field in enumerate(fields) if field in AMOUNTS and field != "total"]
    between = range(min(parts, default=0), max(parts, default=0))
    return [EXTRA if field == "total" and x in between else field for x, field in enumerate(fields)]


def _is_count(wording: str, field: str, has_dollars: bool, is_old: bool) -> bool:
    """Before 2006, options were given by number."""
    if field not in (*AWARDS, EXTRA):
        return False
    if _COUNT.search(wording):
        return "$" not in wording or (is_old and field == "option_awards")
    return (
        not has_dollars and is_old and (field == "option_awards" or bool(_SHARES.search(wording)))
    )


def _with_labels(
    fields: list[str], headings: Sequence[tuple[str, ...]], rows: Sequence[Sequence[PlainCell]]
) -> list[str]:
    """Left of the amounts, years make a column the year, and the first of words is the name."""
    first_amount = next((x for x, field in enumerate(fields) if field in AMOUNTS), 0)
    labels: list[str] = []
    for place, field in enumerate(fields[:first_amount]):
        texts = [row[place].text for row in rows if row[place].words]
        read = years_of_a_row if field == "year" else pay_years
        if "year" not in labels and 2 * sum(bool(read(text)) for text in texts) > len(texts):
            labels.append("year")
        elif "name" not in labels and any(text[0].isalpha() for text in texts):
            labels.append("name")
        elif field in ("name", "position") or not headings[place]:
            labels.append("position")
        else:
            labels.append(EXTRA)
    return labels + [EXTRA if field in LABELS else field for field in fields[first_amount:]]


def _settle_rivals(columns: list[PayColumn], field: str) -> None:
    """Columns of one field are its parts, unless one is their total or says "All Other"."""
    rivals = [place for place, column in enumerate(columns) if column.field == field]
    if len(rivals) < 2:
        return
    for place in _restatements({place: columns[place].label for place in rivals}):
        columns[place] = columns[place]._replace(field=EXTRA)
        rivals.remove(place)
    totals = [place for place in rivals if _TOTAL.search(columns[place].label)]
    all_other = [place for place in rivals if ALL_OTHER.search(columns[place].label)]
    if field == "total":
        kept = [min(rivals, key=lambda place: len(columns[place].label))]
    else:
        kept = totals[-1:] or all_other or rivals
    # One heading may stand over two columns, each with the amounts of some rows.
    labels = {columns[place].label for place in kept}
    for place in (place for place in rivals if columns[place].label not in labels):
        columns[place] = columns[place]._replace(field=EXTRA, is_addend=not totals)


def _restatements(labels: Mapping[int, str]) -> list[int]:
    """The rivals that give the same pay as a rate, in a sum or another currency, or earlier pay."""
    years = {x: max(years_in(label), default=0) for x, label in labels.items()}
    latest = max(years.values()) if all(years.values()) else 0
    found = [
        x
        for x, label in labels.items()
        if _RESTATES.search(label) or foreign_currency(label) or years[x] < latest
    ]
    return found if len(found) < len(labels) else found[1:]


def _with_its_role(
    place: int, columns: Sequence[PayColumn], rows: Sequence[Sequence[PlainCell]]
) -> PayColumn:
    """A column of stray signs is ignored, and one with no heading is named by its place."""
    column = columns[place]
    is_part = any(c.field == column.field and c.label != column.label for c in columns)
    is_twin = not column.label or any(c.label == column.label for c in columns[:place])
    if column.field == EXTRA and is_twin:
        is_blank = not any(any(figures_in(row[place])) for row in rows if not row[place].is_copy)
        label = f"{column.label} (column {place + 1})".lstrip()
        return column._replace(field=IGNORED if is_blank else EXTRA, label=label)
    return column._replace(is_part=is_part)
