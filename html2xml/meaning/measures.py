"""What a number measures, as its labels and its looks tell it. A scale fits only some measures."""

from typing import NamedTuple

from html2xml.languages.wording import remembered
from html2xml.meaning.groups import Likeness, Signs
from html2xml.meaning.labels import NO_AMOUNT, Hint, Said
from html2xml.meaning.runs import RATE_UNITS, is_currency
from html2xml.model.evidence import Evidence, Tier
from html2xml.model.rulebook import Rulebook


class Habits(NamedTuple):
    """What holds for the whole table."""

    has_money: bool
    """Some figure with a currency sign is no price, so a bare "(in millions)" is about that."""
    cents_stand_out: bool
    """Its amounts are rounded, so a figure with cents is something else."""
    is_rounded: bool
    """Most of its figures have fewer than two decimal places."""
    places: int
    """The decimal places that most of its figures have."""
    has_per_unit_column: bool
    lacks_its_prices: bool
    """It lists awards, and excepts amounts per share, though no figure has cents."""
    is_about_shares: bool
    is_all_money: bool


class Case(NamedTuple):
    look: Likeness
    heading: Said
    signs: Signs
    table: Habits

    def hints(self, *wanted: Hint) -> bool:
        return self.look.row.hint in wanted or self.heading.hint in wanted

    @property
    def is_bare(self) -> bool:
        """It has no sign, and is in no sum with a figure that has a currency's."""
        return self.look.sign is None and not self.look.sums_to_money


MEASURES = Rulebook[Case]("table")


@remembered
def measure_of(case: Case) -> Evidence:
    return MEASURES.resolve(case).winners[0]


@MEASURES.rule("ratio", Tier.MARKUP, "its sign is that of a rate")
def rate_sign(case: Case) -> bool:
    return case.look.sign in RATE_UNITS


@MEASURES.rule("ratio", Tier.SPANS, "its label, or the run that it is in, makes it a percentage")
def percentage(case: Case) -> bool:
    is_labelled = case.look.row.unit == "%" or (case.heading.unit == "%" and case.signs != "money")
    return case.is_bare and (is_labelled or case.look.run == "percent")


@MEASURES.rule("per-unit", Tier.SPANS, "its label says that it is per share or per head")
def per_share_label(case: Case) -> bool:
    is_the_price = case.table.lacks_its_prices and not case.look.is_large
    if case.heading.hint == "per-unit" or (case.heading.hint == "per-unit?" and is_the_price):
        return True
    # "Basic EPS" also heads the income and the shares beside the figure itself.
    is_elsewhere = case.table.has_per_unit_column or case.look.is_beside_cents
    is_other = case.look.places < 2 and (is_elsewhere or case.look.sums_to_money)
    return case.look.row.hint == "per-unit" and not is_other


@MEASURES.rule("ratio", Tier.CONTENT, "its label names a rate or a length of time")
def ratio_label(case: Case) -> bool:
    is_named = case.look.row.hint in NO_AMOUNT or (
        case.heading.hint in NO_AMOUNT and case.signs != "money"
    )
    is_finer = case.hints("ratio?") and case.look.places > case.table.places
    return case.is_bare and (is_named or is_finer) and not case.look.is_large


@MEASURES.rule("per-unit", Tier.CONTENT, "it has cents, and the table's amounts are rounded")
def cents(case: Case) -> bool:
    is_rounded = case.table.cents_stand_out or (case.hints("per-unit?") and case.table.is_rounded)
    stands_out = case.look.has_cents_throughout and is_rounded
    is_named = case.look.places > 1 and case.hints("per-unit?") and case.table.places > 1
    is_scaled = case.look.row.is_own_scale and not case.hints("per-unit?")
    return (stands_out or is_named) and not is_scaled


@MEASURES.rule("amount", Tier.CONTENT, "it has a currency sign, or adds up with one that has")
def currency_sign(case: Case) -> bool:
    is_counted = case.heading.hint == "shares" and case.signs != "money"
    return (is_currency(case.look.sign) or case.look.sums_to_money) and not is_counted


@MEASURES.rule("amount", Tier.CONTENT, "its column or row is headed as money")
def money_heading(case: Case) -> bool:
    is_currency_heading = is_currency(case.heading.unit) and case.heading.hint == ""
    is_marked = case.signs == "money" or is_currency_heading
    is_likely = case.heading.hint == "money?" and (is_marked or not case.table.is_about_shares)
    is_valued = case.look.row.hint == "money" and not case.heading.hint
    return is_likely or is_valued or case.heading.hint == "money"


@MEASURES.rule("shares", Tier.CONTENT, "its label, or the run that it is in, counts shares")
def share_label(case: Case) -> bool:
    if case.look.row.hint == "shares" or case.look.run == "shares":
        return True
    if case.signs == "money" or is_currency(case.look.row.unit or case.heading.unit):
        return False
    # Where a statement names the currency and no figure does, "Treasury shares" are money.
    is_likely = case.hints("shares?") or case.table.is_about_shares
    return case.heading.hint == "shares" or (is_likely and not case.table.is_all_money)


@MEASURES.rule("count", Tier.CONTENT, "it has a unit of its own, or its label names a count")
def count_label(case: Case) -> bool:
    return case.look.sign is not None or case.hints("count")


@MEASURES.rule("count", Tier.CONTENT, "its label names what is counted, apart from the money")
def counted_noun(case: Case) -> bool:
    is_column = case.signs == "left-out" and bool(case.heading.noun) and not case.look.row.unit
    return is_column or case.look.run in ("things", "volume")


@MEASURES.rule("amount", Tier.DEFAULT, "nothing says otherwise")
def amount(case: Case) -> bool:
    return True
