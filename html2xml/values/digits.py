"""The digits of a number, with no sign or unit: decimals, fractions and powers of ten."""

import re

from html2xml.model.patterns import regex
from html2xml.values.affixes import Ambiguity

MAX_EXPONENT = 400
FRACTION_PLACES = 12
DENOMINATORS = frozenset({2, 3, 4, 5, 6, 8, 10, 12, 16, 32, 64, 100, 128, 256})

_Digits = tuple[str | None, str | None, Ambiguity | None]

_IN_DIGITS = "1/2 1/3 2/3 1/4 3/4 1/5 2/5 3/5 4/5 1/6 5/6 1/8 3/8 5/8 7/8"
_VULGAR = dict(
    zip(
        "½⅓⅔¼¾⅕⅖⅗⅘⅙⅚⅛⅜⅝⅞",
        _IN_DIGITS.split(),
        strict=True,
    )
)
_RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹"
_LOWERED = "₀₁₂₃₄₅₆₇₈₉"
_TO_BASELINE = str.maketrans(_RAISED + _LOWERED + "⁻⁺⁄∕", "0123456789" * 2 + "-+//")
DIGITS = "0-9" + "".join(_VULGAR) + _RAISED + _LOWERED
"""The inside of a character class."""


def _decimal_pattern(mark: str, separator: str) -> re.Pattern[str]:
    western = rf"[1-9][0-9]{{0,2}}(?P<s>[{separator} '])[0-9]{{3}}(?:(?P=s)[0-9]{{3}})*"
    indian = r"|[1-9][0-9]?(?:,[0-9]{2})+,[0-9]{3}" if mark == "." else ""
    return regex(rf"(0|[1-9][0-9]*|{western}{indian}|)(?:[{mark}](?P<places>[0-9]+))?")


_WITH_POINT = _decimal_pattern(".", ",")
_WITH_COMMA = _decimal_pattern(",", ".")
_FRACTION = regex(r"(?:(0|[1-9][0-9]*|[1-9][0-9]{0,2},[0-9]{3})[-+ ] ?)?([1-9][0-9]*)/([0-9]+)")
_TYPESET_FRACTION = regex(rf"([0-9,]*) ?([{_RAISED}]+[/⁄∕][0-9{_LOWERED}]+|[½¼¾⅓-⅞])")
_POWER = regex(rf"10(?:\^([-+]?[0-9]+)|([⁻⁺]?[{_RAISED}]+))")
_EXPONENT = regex(rf"([0-9]*[.,]?[0-9]+)(?:[eE]([-+]?[0-9]+)| ?[×xX*·⋅] ?{_POWER.pattern})")


def read_digits(digits: str) -> _Digits:
    """Their value with a decimal point and with a decimal comma, and what else they may be."""
    if digits.isdigit() and digits.isascii():
        return (
            digits,
            digits,
            Ambiguity.LEADING_ZERO if digits[0] == "0" and digits != "0" else None,
        )
    with_point, with_comma = _decimal(_WITH_POINT, digits), _decimal(_WITH_COMMA, digits)
    if with_point or with_comma:
        return with_point, with_comma, Ambiguity.SPACED if with_point == with_comma else None
    return _fraction(digits) or _exponent(digits) or (None, None, None)


def with_a_comma(digits: str) -> str | None:
    """Their value where a comma marks the decimals."""
    return _decimal(_WITH_COMMA, digits)


def _decimal(pattern: re.Pattern[str], digits: str) -> str | None:
    match = pattern.fullmatch(digits)
    if match is None:
        return None
    whole, separator, places = match.groups()
    whole = whole.replace(separator or ",", "") or "0"
    return f"{whole}.{places}" if places else whole


def _fraction(digits: str) -> _Digits | None:
    is_typeset = not digits.isascii()
    if typeset := is_typeset and _TYPESET_FRACTION.fullmatch(digits):
        digits = f"{typeset[1]} {_VULGAR.get(typeset[2], typeset[2])}".strip()
        digits = digits.translate(_TO_BASELINE)
    match = _FRACTION.fullmatch(digits.replace("⁄", "/"))
    if match is None:
        return None
    numerator, denominator = int(match[2]), int(match[3])
    if numerator >= denominator or denominator not in DENOMINATORS or match[3][0] == "0":
        return None
    if match[1] and "-" in digits and (denominator & (denominator - 1) or numerator % 2 == 0):
        return None  # 1-2/12 is a range of days; prices are in lowest terms of halves to 256ths
    places = f"{numerator / denominator:.{FRACTION_PLACES}f}"[1:].rstrip("0")
    value = (match[1] or "0").replace(",", "") + places
    return value, value, None if match[1] or is_typeset else Ambiguity.BARE_FRACTION


def _exponent(digits: str) -> _Digits | None:
    ambiguity = None
    if match := _EXPONENT.fullmatch(digits):
        mantissa, exponent = match[1], match[2] or match[3] or match[4]
        if mantissa.isdigit() and match[2] and match[2].isdigit():
            ambiguity = Ambiguity.BARE_EXPONENT
    elif match := _POWER.fullmatch(digits):
        mantissa, exponent = "1", match[1] or match[2]
        ambiguity = Ambiguity.BARE_POWER if exponent[0] not in "-⁻" else None
    else:
        return None
    power = int(exponent.translate(_TO_BASELINE))
    if abs(power) > MAX_EXPONENT or re.match("0[0-9]", mantissa):
        return None
    from decimal import Decimal

    value = f"{Decimal(mantissa.replace(',', '.') + f'E{power}'):f}"
    return None if "," in mantissa else value, None if "." in mantissa else value, ambiguity
