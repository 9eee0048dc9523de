"""One text as a number, in both ways of writing decimals. Its column chooses between them."""

from typing import TYPE_CHECKING, NamedTuple

from html2xml.languages.wording import ENGLISH, meanings, pattern, plain_words, remembered
from html2xml.model.patterns import regex
from html2xml.model.table import Doubt
from html2xml.values.affixes import Affixes, Ambiguity, read_affixes
from html2xml.values.characters import fold
from html2xml.values.compounds import as_one_figure
from html2xml.values.digits import DIGITS, read_digits, with_a_comma
from html2xml.values.magnitudes import magnitudes_of

if TYPE_CHECKING:
    from decimal import Decimal

MAX_LENGTH = 120
TRILLION = 12


class Numeral(NamedTuple):
    """The plain decimals that a text can stand for: `1,234` is 1234 or 1.234."""

    with_point: str | None
    """Its value where the decimal mark is a point; None if it cannot be read that way."""
    with_comma: str | None
    unit: str | None = None
    scale: int = 0
    ambiguity: Ambiguity | None = None
    decimal_hint: str | None = None
    """The decimal mark that its currency or unit suggests."""
    arrow: str = ""
    """The arrow or triangle that gives it its sign."""
    doubts: tuple[Doubt, ...] = ()

    @property
    def readings(self) -> tuple[str | None, str | None]:
        return self.with_point, self.with_comma

    @property
    def is_open(self) -> bool:
        """Whether it has two values."""
        return bool(self.with_point and self.with_comma) and self.with_point != self.with_comma


# A point after a letter ends an abbreviation (`Rs.500`); any other starts the digits (`$.05`).
_PARTS = regex(
    rf"([^{DIGITS}]{{0,12}}?)((?:(?<![A-Za-z])\.)?[{DIGITS}](?:.*[{DIGITS}])?)([^{DIGITS}]{{0,24}})"
)
_PLAIN = regex(r"(?:[1-9][0-9]{0,2}+(?:(?:,[0-9]{3})++|[0-9]*+)|0)(?:\.[0-9]++)?+")
_ZERO = regex(r"([^-0-9]{0,5})- ?0 ?-( ?%)?")
_WHOLE_AMOUNT = regex(r"[.,]--?(?= |$)")
_WRITTEN_AS_MONEY = regex(r"[.,' ][0-9]{2}")


def scan_number(text: str) -> Numeral | None:
    """Every way to read the text as a number, or None if there is none."""
    if len(text) > MAX_LENGTH:
        return None
    return _plain_numeral(text) or _any_numeral(text)


def _plain_numeral(text: str) -> Numeral | None:
    """Most figures are bare digits such as `866`, `12,480` or `3.25`, and need little thought."""
    if not _PLAIN.fullmatch(text):
        return None
    if text.isdigit():
        return Numeral(text, text)
    return Numeral(text.replace(",", ""), with_a_comma(text))


@remembered
def _any_numeral(text: str) -> Numeral | None:
    text = fold(text)
    parts = _PARTS.fullmatch(text)
    if parts is None:
        return None
    before, digits, after = parts.groups()
    before, after = _usual_affixes(text, before, after)
    if not digits.isascii():
        digits, after = as_one_figure(digits, after) or (digits, after)
    arrow = "" if before.isascii() else next(filter(meanings("arrow").get, before), "")
    affixes = read_affixes(before.replace(arrow, "", 1), after)
    if affixes is None:
        return None
    with_point, with_comma, ambiguity = read_digits(digits)
    if with_point is None and with_comma is None:
        return None
    if ambiguity or affixes.ambiguity:
        ambiguity = _remaining_ambiguity(digits, ambiguity, affixes, bool(before or after))
    is_negative = affixes.negative
    if "-" in before:
        arrow = ""
    elif arrow:
        is_negative = meanings("arrow")[arrow] != "up"
    if is_negative:
        with_point, with_comma = _negate(with_point), _negate(with_comma)
    hint = "." if affixes.unit == "%" and "." in digits else affixes.decimal_hint
    numeral = Numeral(with_point, with_comma, affixes.unit, affixes.scale, ambiguity, hint, arrow)
    if affixes.scale and affixes.magnitude.lower() in plain_words("short_scale"):
        return _short_or_long(numeral, magnitudes_of(ENGLISH)[affixes.magnitude].power)
    return numeral


def _usual_affixes(text: str, before: str, after: str) -> tuple[str, str]:
    """Those of `百万円 500`, `-0-` and `25,- €`, as other figures have them."""
    if unit := pattern("unit_above").match(before):
        return before[unit.end() :], after + unit[0].split()[0]
    if "-" not in after:
        return before, after
    zero = _ZERO.fullmatch(text)
    return (zero[1], zero[2] or "") if zero else (before, _WHOLE_AMOUNT.sub("", after))


def _short_or_long(numeral: Numeral, in_english: int) -> Numeral | None:
    """Where commas mark decimals, a billion is often a million millions."""
    point, comma = numeral.readings
    if numeral.scale == in_english or comma is None:
        as_english = numeral._replace(
            with_comma=comma if comma == point else None, scale=in_english
        )
        return as_english if point else None
    return numeral._replace(doubts=("scale",)) if point else numeral


def parse_number(text: str) -> "Decimal | None":
    """The number that one text alone stands for, its own scale (`$2 million`) multiplied in.

    `1,234` is read as in English. A text that only its column could settle gives None.
    """
    from decimal import Decimal

    numeral = scan_number(text)
    if numeral is None or not stands_alone(numeral):
        return None
    return Decimal(f"{numeral.with_point or numeral.with_comma}E{numeral.scale}")


def stands_alone(numeral: Numeral) -> bool:
    """Whether it is a number when nothing around it says otherwise."""
    if numeral.ambiguity in (Ambiguity.SCALE_LETTER, Ambiguity.SCALE_OR_UNIT):
        # `1.8T` is more often an engine or a load.
        return "." in (numeral.with_point or numeral.with_comma or "") and numeral.scale < TRILLION
    return numeral.ambiguity in (
        None,
        Ambiguity.TRAILING_MINUS,
        Ambiguity.BRACKETED,
        Ambiguity.SPACED,
        Ambiguity.SCALE_OR_SIDE,
    )


def _remaining_ambiguity(
    digits: str, ambiguity: Ambiguity | None, affixes: Affixes, has_affixes: bool
) -> Ambiguity | None:
    """Digits and affixes can vouch for each other: `+1/2` is no date, `(1,234)` no note."""
    if ambiguity is Ambiguity.LEADING_ZERO or not has_affixes:
        return ambiguity
    if affixes.ambiguity is Ambiguity.WORD_CODE:
        return None if _WRITTEN_AS_MONEY.search(digits) else Ambiguity.WORD_CODE
    if affixes.scale and affixes.ambiguity:
        return affixes.ambiguity
    if ambiguity is Ambiguity.BARE_POWER or (
        ambiguity is Ambiguity.BARE_FRACTION and affixes.ambiguity
    ):
        return ambiguity
    return affixes.ambiguity if digits.isdigit() else None


def _negate(value: str | None) -> str | None:
    return f"-{value}" if value and value.strip("0.") else value
