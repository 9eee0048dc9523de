"""The figures inside a text that is no plain number: `54.2 ± 8.1`, `21 (42%)`, `<5`, `12 kg`."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from html2xml.languages.wording import alternatives, meanings, plain_words, remembered, says
from html2xml.languages.years import is_year
from html2xml.model.patterns import regex
from html2xml.model.table import Figure
from html2xml.values.affixes import Ambiguity
from html2xml.values.characters import fold
from html2xml.values.numbers import Numeral, scan_number

MAX_LENGTH = 60
SAMPLE = 100
"""A column whose first so many texts with digits have no parts is not searched further."""

Role = Literal["value", "error", "share", "low", "high"]
_ROLES: tuple[Role, ...] = ("value", "error", "share", "low", "high")

_FIGURE = r"[-+]?[^\s\d()\[\]<>=±+-]{0,3} ?-?\.?\d(?:[.,']?\d| (?=\d{3}))*+[^()\[\]\d]*?"
"""Digits with what may be their sign, currency and unit."""
_BARE_PAIR = regex(r"([0-9]{1,30}) ?- ?([0-9]{1,30})")
_CODE = regex(r"(?:[0-9]{2,3}|[0-9]{5})-[0-9]{4}")
_ENDS_WITH_WORDS = regex(r"(.*[0-9½¼¾])([^0-9]+)")
_NO_MEASURE = regex(r"[0-9]*0s|.*[0-9][mt]")
"""A decade, and what is as likely millions or trillions as a measure."""


class Piece(NamedTuple):
    """One figure, before its column has chosen the decimal mark."""

    role: Role
    numeral: Numeral


def scan_parts(text: str, heading: str) -> list[Piece]:
    """The figures of a text, if it is nothing but figures in a known form."""
    if len(text) > MAX_LENGTH:
        return []
    text = fold(text)
    for form in _forms():
        if match := form.fullmatch(text):
            written = match.groupdict()
            if pieces := _pieces(dict(_with_roles(written, heading))):
                # A plain number comes here only if its column took it for something else.
                return [] if pieces[0].numeral == scan_number(text) else pieces
    return []


def column_parts(texts: list[str], heading: str) -> dict[str, list[Piece]]:
    """The pieces of those of a column's texts that have any. Most text fails at a glance."""
    sample = filter(_opening().match, texts[:SAMPLE])
    if not any(scan_parts(text, heading) for text in sample):
        return {}
    candidates = list(filter(_opening().match, texts))
    found = {text: pieces for text in candidates if (pieces := scan_parts(text, heading))}
    bare = [pair for text in candidates if (pair := _BARE_PAIR.fullmatch(fold(text)))]
    if bare and (says("scores_heading", heading) or not all(map(_rises, bare))):
        return {text: found[text] for text in found if not _BARE_PAIR.fullmatch(fold(text))}
    return found


def _rises(pair: re.Match[str]) -> bool:
    """Beside `3-1`, `1-2` is a score. Nor are `1990-1995` and `555-1234` intervals."""
    low, high = pair.groups()
    return int(low) < int(high) and not (is_year(low) or _CODE.fullmatch(pair[0]))


@remembered
def _opening() -> re.Pattern[str]:
    words = "|".join(map(alternatives, ("at_most", "at_least", "roughly")))
    return re.compile(rf"(?:(?i:{words}) ?|[A-Z]{{3}} )?(?:[A-Z]{{1,2}}\$|\W{{0,3}})\d")


def figures(pieces: list[Piece], mark: str) -> tuple[Figure, ...]:
    """The pieces read with that decimal mark. Nothing if one cannot be, or an interval falls."""
    from decimal import Decimal

    found = {}
    for role, numeral in pieces:
        value = numeral.with_point if mark == "." else numeral.with_comma
        if value is None:
            return ()
        if numeral.scale:
            value = f"{Decimal(f'{value}E{numeral.scale}'):f}"
        found[role] = Figure(role, value, numeral.unit)
    if {"low", "high"} <= found.keys() and float(found["low"].value) > float(found["high"].value):
        return ()
    return tuple(found.values())


@remembered
def _forms() -> list[re.Pattern[str]]:
    def figure(role: str) -> str:
        return f"(?P<{role}>{_FIGURE})"

    value, error, low, high, aside = map(figure, ("value", "error", "low", "high", "aside"))
    to, about = alternatives("up_to"), f"(?:{alternatives('roughly')} ?)?"
    name = f"(?:{alternatives('interval_name')}[:,=]? ?)?"
    interval = rf"[(\[] ?{name}{low} ?(?:{to}|;|,(?= )) ?{high} ?[)\]]"
    forms = (
        rf"{about}{value}",
        rf"{value} ?(?:±|\+/?-) ?{error}",
        rf"{value} ?\(± ?{error}\)",
        rf"{value} ?{interval}",
        rf"{value} ?\( ?{aside} ?\)",
        interval,
        rf"{alternatives('at_most')} ?{high}",
        rf"{alternatives('at_least')} ?{low}",
        rf"{high} ?{alternatives('or_less')}",
        rf"{low} ?{alternatives('or_more')}",
        rf"{low} ?{to} ?{high}",
    )
    return [re.compile(form, re.IGNORECASE) for form in forms]


def _with_roles(written: dict[str, str], heading: str) -> Iterator[tuple[str, str]]:
    """Only its `%`, or its heading, says what the second figure of `21 (42%)` is."""
    for role, text in written.items():
        if role != "aside":
            yield role, text
        elif text[0] in "+-":
            yield role, text  # A change.
        elif says("errors_in_brackets", heading):
            yield "error", text
        elif text.endswith("%") and not written["value"].endswith("%"):
            yield "share", text
        elif says("shares_in_brackets", heading) and text[-1].isdigit():
            yield "share", f"{text}%"
        else:
            yield role, text


def _pieces(written: dict[str, str]) -> list[Piece]:
    numerals = {role: _measured(text.strip()) for role, text in written.items()}
    pieces = [Piece(role, numeral) for role in _ROLES if (numeral := numerals.get(role))]
    if len(pieces) < len(written):
        return []
    # `5–7 kg` and `$1.2–1.5 billion` name their unit and scale once for all.
    alike = [numeral for role, numeral in pieces if role != "share"]
    units = {numeral.unit for numeral in alike} - {None}
    scale = alike[-1].scale if not any(numeral.scale for numeral in alike[:-1]) else None
    if len(units) > 1:
        return []
    unit = next(iter(units), None)
    return [
        Piece(role, n if role == "share" else n._replace(unit=unit, scale=scale or n.scale))
        for role, n in pieces
    ]


def _measured(text: str) -> Numeral | None:
    """A number, with a unit of measure or a side of an account if it has one."""
    unit = None
    if (split := _ENDS_WITH_WORDS.fullmatch(text)) and not _NO_MEASURE.fullmatch(text):
        words = split[2].strip()
        if unit := meanings("account_side").get(words.lower()) or _measure(words):
            text = split[1]
    numeral = scan_number(text)
    if numeral is None or numeral.ambiguity not in (None, Ambiguity.SPACED):
        return None
    return numeral._replace(unit=unit) if unit else numeral


def _measure(words: str) -> str | None:
    """A unit, or one unit for each of another: `km/h`."""
    units = words.replace(" ", "").split("/")
    return words if len(units) <= 3 and plain_words("measure_unit").issuperset(units) else None
