"""Types the cells of a table, column by column."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice, repeat
from typing import NamedTuple

from html2xml.languages.wording import reading_in, says
from html2xml.model.table import Figure, Value, ValueType
from html2xml.values import lookalikes
from html2xml.values.arrows import settle_arrows
from html2xml.values.conventions import Conventions, languages_in, user_customs
from html2xml.values.date_orders import date_orders
from html2xml.values.decimal_marks import decimal_marks
from html2xml.values.parts import column_parts, figures
from html2xml.values.survey import Survey, survey_column
from html2xml.values.votes import Verdict

__all__ = ["Conventions", "Reading", "read_columns"]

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
    with reading_in(languages_in(conventions)):
        return _reading(columns, headings, conventions)


def _reading(
    columns: Sequence[Sequence[str]], headings: Sequence[str], conventions: Conventions
) -> Reading:
    names = [*headings, *repeat("", len(columns) - len(headings))]
    user_customs(conventions)
    surveys = [survey_column(t, name, conventions) for t, name in zip(columns, names, strict=False)]
    _drop_lookalikes(surveys)
    settle_arrows(surveys)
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
    """`by_text` has the numerals, the dates and the texts with parts. The rest needs no thought."""
    if words := survey.words + survey.others:
        typed, by_text = by_text, dict(zip(words, _values(words, "text", words), strict=True))
        by_text.update(typed)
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
    given = {"text": texts, "type": repeat(kind), "value": values, "unit": repeat(unit)}
    defaults = Value._field_defaults
    fields = zip(
        *(given[n] if n in given else repeat(defaults[n]) for n in Value._fields), strict=False
    )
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
    for survey in surveys:
        parts = survey.others and column_parts(survey.others, survey.heading)
        if parts and not lookalikes.names_identifiers(survey):
            survey.parts = parts
    if not any(survey.numerals or survey.bulk or survey.parts for survey in surveys):
        return
    verdicts = decimal_marks(surveys, conventions)
    for survey, verdict, by_text in zip(surveys, verdicts, typed.columns, strict=True):
        _type_numerals(survey, verdict, by_text, typed.guesses)
        _type_parts(survey, verdict, by_text, typed.guesses)


def _type_numerals(
    survey: Survey, verdict: Verdict[str], by_text: dict[str, Value], guesses: dict[str, str]
) -> None:
    mark, is_sure = verdict
    if mark != "." or not is_sure:
        survey.scan_bulk()
    for text, numeral in survey.numerals.items():
        value = numeral.with_point if mark == "." else numeral.with_comma
        if value is None and "." in text and "," in text:
            value = numeral.with_point or numeral.with_comma
        if value is None:
            survey.others.append(text)
            guesses.setdefault("misfit", f"{text!r} stays text among numbers with {_MARKS[mark]}")
            continue
        doubts = numeral.doubts
        if not is_sure and numeral.is_open:
            doubts = (*doubts, "digits")
        by_text[text] = Value(text, "number", value, numeral.unit, numeral.scale, doubts=doubts)
    if not is_sure:
        open_texts = (text for text in by_text if survey.numerals[text].is_open)
        for text in islice(chain(open_texts, (text for text in by_text if "," in text)), 1):
            guesses.setdefault("number", f"{text!r} was read as {by_text[text].value}")


def _type_parts(
    survey: Survey, verdict: Verdict[str], by_text: dict[str, Value], guesses: dict[str, str]
) -> None:
    for text, pieces in survey.parts.items():
        if parts := figures(pieces, verdict.choice):
            by_text[text] = Value(text, "text", text, parts=parts)
            if not verdict.is_sure and any(piece.numeral.is_open for piece in pieces):
                guesses.setdefault("number", f"{text!r} was read with {_MARKS[verdict.choice]}")


def _read_dates(surveys: list[Survey], conventions: Conventions, typed: _Typed) -> None:
    if not any(survey.datings for survey in surveys):
        return
    orders = date_orders(surveys, conventions)
    for survey, (order, is_sure), by_text in zip(surveys, orders, typed.columns, strict=True):
        if not survey.datings:
            continue
        of_births = says("births_heading", survey.heading)
        for text, dating in survey.datings.items():
            if not is_sure and dating.is_open:
                typed.guesses.setdefault("date", f"{text!r} was read {_ORDERS[order]}")
            iso = dating.in_order(order) or (
                None if conventions.locale else dating.mdy or dating.dmy
            )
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
            if dating.time:
                by_text[text] = Value(
                    text, "text", text, parts=(Figure("value", iso + dating.time),)
                )
            else:
                by_text[text] = Value(text, "date", iso)
