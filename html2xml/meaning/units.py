"""The unit of a number whose sign is printed on other rows, in a heading, or in a statement."""

from collections.abc import Sequence

from html2xml.languages.wording import says
from html2xml.meaning.groups import FigureGroup, Figures
from html2xml.meaning.habits import DocumentHabits
from html2xml.meaning.runs import is_currency
from html2xml.meaning.sources import Stated


def unit_of(
    group: FigureGroup, figures: Figures, in_force: Sequence[Stated], document: DocumentHabits
) -> str | None:
    look = group.look
    labelled = look.row.unit or group.heading.unit
    if group.measure == "ratio" and look.sign is None:
        is_percent = "%" in (look.row.unit, group.heading.unit) or look.run == "percent"
        return "%" if is_percent and group.heading.hint != "multiple" else None
    if group.measure not in ("amount", "per-unit") or (look.sign and not is_currency(look.sign)):
        return look.sign
    named = [stated for stated in in_force if stated.scale.currency]
    stated = labelled if is_currency(labelled) else named[0].scale.currency if named else None
    is_accounts = in_force or document.rounds or says("statement_title", figures.table.title)
    printed = look.sign or _carried(group, figures, bool(is_accounts))
    dollars = (code for code in (stated, *(s.scale.currency for s in named[:1])) if code)
    if printed == "USD" and (dollar := next((c for c in dollars if c.endswith("D")), None)):
        return dollar  # A bare `$` is whichever dollar is named.
    if printed or is_currency(labelled):
        return look.sign or (labelled if is_currency(labelled) else printed)
    is_near = bool(named) and not named[0].source.is_standing
    is_apart = group.signs == "left-out" and not _is_headed_as_money(group)
    if (is_near and not is_apart) or not document.prints_signs:
        return stated
    is_scaled = any(s.scale.power and not s.source.is_standing for s in in_force)
    return document.currency if is_scaled and not figures.signed else None


def _carried(group: FigureGroup, figures: Figures, is_accounts: bool) -> str | None:
    """A price among a product's other figures has its sign too, so it takes a table of accounts:
    a stated scale, a statement's title, a sum, or signs on the first and the last figure."""
    signed = figures.signed.get(group.column)
    if not signed:
        is_money = is_accounts and (group.signs != "left-out" or _is_headed_as_money(group))
        return figures.currency if is_money else None
    first, last = group.entries[0].row, group.entries[-1].row
    is_enclosed = signed[0].row < first and last < signed[-1].row
    is_closed = is_enclosed and (
        figures.table.rows[signed[-1].row].total or len(figures.signed) > 1
    )
    signs = [entry.sign for entry in signed]
    is_money = is_accounts or group.look.sums_to_money or is_closed
    return max(dict.fromkeys(signs), key=signs.count) if is_money else None


def _is_headed_as_money(group: FigureGroup) -> bool:
    return group.heading.hint in ("money", "money?")
