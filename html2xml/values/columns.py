"""Types the cells of a table, column by column."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, repeat
from typing import NamedTuple

from html2xml.model.patterns import regex
from html2xml.model.table import Value, ValueType
from html2xml.values import lookalikes
from html2xml.values.conventions import (
    Conventions,
    DateOrder,
    language_tag,
    page_customs,
    user_customs,
)
from html2xml.values.survey import Survey, survey_column
from html2xml.values.votes import Ballot, Verdict, settle, total

__all__ = ["Conventions", "Reading", "read_columns"]

_POINT_SIGN = regex(r"(?<!R)[$£]")
_HUNDREDS = regex(r"\(?-?[1-9][0-9]{2}\)?")
_BIRTH = regex(r"\b(?:born|birth|birthday|birthdate|dob)\b", re.IGNORECASE)
_MARKS = {".": "a decimal point", ",": "a decimal comma"}
_ORDERS = {"mdy": "month first", "dmy": "day first", "ymd": "year first"}


class Reading(NamedTuple):
    """The values of a table, and what was uncertain about them."""

    values: list[list[Value | None]]
    """Column by column; None where the text is empty."""
    warnings: tuple[str, ...]


class _Typed(NamedTuple):
    """The work so far: each column's values by text, and one example of each kind of doubt."""

    columns: list[dict[str, Value]]
    guesses: dict[str, str]
    warnings: dict[str, str]


def read_columns(
    columns: Sequence[Sequence[str]], headings: Sequence[str], conventions: Conventions
) -> Reading:
    """Give each text its type, value and unit, and its scale where the text itself states one."""
    names = [*headings, *repeat("", len(columns) - len(headings))]
    surveys = [survey_column(t, name, conventions) for t, name in zip(columns, names, strict=False)]
    _drop_lookalikes(surveys)
    typed = _Typed([{} for _ in surveys], {}, {})
    _read_numbers(surveys, conventions, typed)
    _read_dates(surveys, conventions, typed)
    values = list(map(_column_values, columns, surveys, typed.columns))
    warnings = list(typed.warnings.values())
    if typed.guesses:
        guesses = "; ".join(typed.guesses.values())
        warnings.insert(0, f"{guesses}; if that is wrong, pass --locale (such as en-US, en-GB, de)")
    return Reading(values, tuple(warnings))


def _column_values(
    texts: Sequence[str], survey: Survey, by_text: dict[str, Value]
) -> list[Value | None]:
    """`by_text` has the numerals and the dates. The rest needs no thought."""
    if words := survey.words + survey.others:
        by_text.update(zip(words, _values(words, "text", words), strict=True))
    for mark in survey.marks:
        by_text[mark] = Value(mark, "missing", None)
    if bulk := survey.bulk:
        if len(bulk) * 4 > len(texts) * 3 and not any("\n" in text for text in by_text):
            # So few repeat that looking each up would cost more than sharing saves.
            known: dict[str, Value | None] = {"": None, **by_text}
            return list(map(known.get, texts, _ordinary_numbers(texts, survey.bulk_unit)))
        numbers = _ordinary_numbers(bulk, survey.bulk_unit)
        by_text = dict(chain(zip(bulk, numbers, strict=True), by_text.items()))
    return list(map(by_text.get, texts))


def _ordinary_numbers(texts: Sequence[str], unit: str | None) -> Iterator[Value]:
    plain = joined = "\n".join(texts)
    for affix in "$€£%,)":
        plain = plain.replace(affix, "")
    plain = plain.replace("(", "-")
    return _values(texts, "number", texts if plain == joined else plain.split("\n"), unit)


def _values(
    texts: Sequence[str], kind: ValueType, values: Iterable[str], unit: str | None = None
) -> Iterator[Value]:
    """Made without a call into Python for each."""
    constants = map(repeat, Value("", kind, None, unit)[3:])
    fields = zip(texts, repeat(kind), values, *constants, strict=False)
    return map(tuple.__new__, repeat(Value), fields)


def _drop_lookalikes(surveys: list[Survey]) -> None:
    table_has_fractions = any(map(lookalikes.has_fractions, surveys))
    for survey in surveys:
        if survey.bulk and lookalikes.holds_identifiers(survey):
            survey.scan_bulk()
        for text in lookalikes.false_numbers(survey, table_has_fractions):
            del survey.numerals[text]
            survey.others.append(text)
        for text in lookalikes.false_dates(survey):
            del survey.datings[text]
            survey.others.append(text)
        for text in lookalikes.false_marks(survey):
            del survey.marks[text]
            survey.words.append(text)


def _read_numbers(surveys: list[Survey], conventions: Conventions, typed: _Typed) -> None:
    forced = user_customs(conventions).decimal
    if not any(survey.numerals or survey.bulk for survey in surveys):
        return
    hints = {numeral.decimal_hint for survey in surveys for numeral in survey.numerals.values()}
    hints.update("." for survey in surveys if _POINT_SIGN.search(survey.heading))
    hints.discard(None)
    ballots = [_decimal_ballot(s, next(iter(hints)) if len(hints) == 1 else None) for s in surveys]
    table = total(ballots)
    yen = "CNY" if language_tag(conventions).startswith("zh") else "JPY"
    for survey, ballot, by_text in zip(surveys, ballots, typed.columns, strict=True):
        if forced:
            mark, is_sure = Verdict(forced, True)
        else:
            mark, is_sure = settle(
                ballot, table, lambda: page_customs(conventions).decimal, ".", strays=1
            )
        _type_numerals(survey, mark, yen, by_text, typed.guesses)
        if not is_sure and not _groups_beside_hundreds(survey, ballot, mark):
            text = next(iter(ballot.open_texts or (t for t in by_text if "," in t)))
            typed.guesses.setdefault("number", f"{text!r} was read as {by_text[text].value}")


def _decimal_ballot(survey: Survey, hint: str | None) -> Ballot[str]:
    ballot: Ballot[str] = Ballot(Counter(), [], hint)
    for text, numeral in survey.numerals.items():
        if numeral.with_point != numeral.with_comma:
            if numeral.with_point and numeral.with_comma:
                ballot.open_texts.append(text)
            else:
                ballot.votes["." if numeral.with_point else ","] += 1
    return ballot


def _groups_beside_hundreds(survey: Survey, ballot: Ballot[str], mark: str) -> bool:
    """`12,480` above `866` is thousands: a column of three decimal places would have `866,000`."""
    return (
        mark == "."
        and not ballot.votes
        and not any("." in text for text in ballot.open_texts)
        and any(map(_HUNDREDS.fullmatch, survey.numerals))
    )


def _type_numerals(
    survey: Survey, mark: str, yen: str, by_text: dict[str, Value], guesses: dict[str, str]
) -> None:
    if mark != ".":
        survey.scan_bulk()
    for text, numeral in survey.numerals.items():
        value = numeral.with_point if mark == "." else numeral.with_comma
        if value is None and "." in text and "," in text:
            value = numeral.with_point or numeral.with_comma
        if value is None:
            survey.others.append(text)
            guesses.setdefault("misfit", f"{text!r} stays text among numbers with {_MARKS[mark]}")
            continue
        unit = yen if numeral.unit == "JPY" and "¥" in text and "J" not in text else numeral.unit
        by_text[text] = Value(text, "number", value, unit, numeral.scale)


def _read_dates(surveys: list[Survey], conventions: Conventions, typed: _Typed) -> None:
    if not any(survey.datings for survey in surveys):
        return
    forced = user_customs(conventions).date_order
    ballots = [_order_ballot(survey) for survey in surveys]
    table = total(ballots)
    for survey, ballot, by_text in zip(surveys, ballots, typed.columns, strict=True):
        if not survey.datings:
            continue
        order, is_sure = _date_order(survey, ballot, table, conventions)
        if ballot.open_texts and not is_sure:
            typed.guesses.setdefault("date", f"{ballot.open_texts[0]!r} was read {_ORDERS[order]}")
        of_births = _BIRTH.search(survey.heading)
        for text, dating in survey.datings.items():
            iso = dating.in_order(order) or (None if forced else dating.mdy or dating.dmy)
            if iso is None:
                survey.others.append(text)
                typed.guesses.setdefault(
                    "no date", f"{text!r} is no date with the {_ORDERS[order]}"
                )
                continue
            if dating.short_year and of_births:
                iso = f"19{iso[2:]}" if "2030" <= iso < "2100" else iso
            elif dating.short_year and "40" <= iso[2:4] < "69":
                warning = f"{text!r} has a two-digit year, read as {iso[:4]}; check the century"
                typed.warnings.setdefault("century", warning)
            by_text[text] = Value(text, "date", iso)


def _date_order(
    survey: Survey, ballot: Ballot[DateOrder], table: Counter[DateOrder], conventions: Conventions
) -> Verdict[DateOrder]:
    if forced := user_customs(conventions).date_order:
        return Verdict(forced, True)
    in_digits = [dating for dating in survey.datings.values() if dating.separator]
    could_lead_with_year = in_digits and all(dating.ymd for dating in in_digits)
    if could_lead_with_year and page_customs(conventions).date_order == "ymd":
        return Verdict("ymd", True)

    def page() -> DateOrder | None:
        order = page_customs(conventions).date_order
        return None if order == "ymd" else order

    return settle(ballot, table, page, "mdy")


def _order_ballot(survey: Survey) -> Ballot[DateOrder]:
    is_dotted = any(dating.separator == "." for dating in survey.datings.values())
    ballot: Ballot[DateOrder] = Ballot(Counter(), [], "dmy" if is_dotted else None)
    for text, dating in survey.datings.items():
        if dating.mdy != dating.dmy:
            if dating.mdy and dating.dmy:
                ballot.open_texts.append(text)
            else:
                ballot.votes["mdy" if dating.mdy else "dmy"] += 1
    return ballot
