"""What a number measures, as its labels and its looks tell it. A scale fits only some measures."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from html2xml.languages.wording import says
from html2xml.model.patterns import regex
from html2xml.model.table import Value
from html2xml.values.shape import Shape, shape_of

Measure = Literal["amount", "shares", "count", "per-unit", "ratio"]
"""A ratio stands for all that is neither money nor a count: rates, multiples, lengths of time."""
Hint = Literal[
    "",
    "money",
    "shares",
    "count",
    "per-unit",
    "ratio",
    "shares?",
    "per-unit?",
    "ratio?",
]
"""What a label says of its numbers. The numbers themselves settle a question mark."""


REFERENCE = regex(r"\d{1,2}(?:\.\d{1,2})?")


class Custom(NamedTuple):
    """What the numbers around a value are like."""

    places: int
    """The decimal places that most numbers of the table have."""
    has_money: bool
    """Some number of the column has a currency sign."""
    excepts_per_unit: bool
    """The statement of scale says "except per ..."."""


def hint_of(label: str) -> Hint:
    if says("measure_hint", label) and (hint := _named_measure(label)):
        return hint
    return "money" if says("money_heading", label) else ""


def _named_measure(label: str) -> Hint:
    # What follows an amount describes the item: "Common stock, $1 par value per share".
    name = label.partition("$")[0]
    may_count = name == label and not says("money_for_shares", name)
    may_be_per_unit = not says("money_beside_per_share", label)
    candidates: tuple[tuple[Hint, bool, str], ...] = (
        ("ratio", True, "ratio"),
        ("shares", True, "counts_shares_first"),
        ("per-unit", may_be_per_unit, "per_share"),
        ("shares", may_count, "share_count"),
        ("shares?", may_count, "perhaps_share_count"),
        ("count", True, "count"),
        ("ratio?", True, "perhaps_ratio"),
    )
    found = (hint for hint, is_possible, entry in candidates if is_possible and says(entry, name))
    return next(found, "per-unit?" if may_be_per_unit and says("per_unit", label) else "")


def holds_measures(heading: str, values: Sequence[Value | None], is_first: bool) -> bool:
    """Years, ranks and the numbers of notes have no scale or unit. It takes both the heading and
    the figures to tell: "Notes" and "Acquired" head amounts too."""
    figures = (value.text for value in values if value and value.type == "number")
    if says("ordinal_heading", heading):
        return not all(map(str.isdigit, figures))
    if is_first and says("notes_column", heading):
        return not all(map(REFERENCE.fullmatch, figures))
    if says("year_heading", heading):
        return any(shape_of(text) is not Shape.YEAR for text in figures)
    return True


def decimal_places(value: Value) -> int:
    return len((value.value or "").partition(".")[2])


def measure_of(value: Value, row: Hint, column: Hint, custom: Custom) -> Measure:
    hints = (row, column)
    places = decimal_places(value)
    # Cents tell an amount per share from the amounts that it is worked out from.
    stands_out = custom.excepts_per_unit and custom.places < 2
    if "per-unit" in hints or (places >= 2 and ("per-unit?" in hints or stands_out)):
        return "per-unit"
    if value.unit:
        return "amount"
    if "ratio" in hints or ("ratio?" in hints and places > custom.places):
        return "ratio"
    if column == "money":
        return "amount"
    if "shares" in hints or ("shares?" in hints and not custom.has_money):
        return "shares"
    return "count" if "count" in hints else "amount"
