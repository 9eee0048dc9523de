"""Reads statements of scale and unit, such as "(Dollars in millions, except per share data)"."""

import re
from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from html2xml.languages.widths import compact
from html2xml.languages.wording import (
    LONGEST_WORDING,
    alternatives,
    keyed,
    may_say,
    pattern,
    remembered,
    says,
)
from html2xml.languages.years import YEAR, is_year
from html2xml.model.patterns import regex

POWER_WORDS = ("powers_alone", "powers", "power_letters")
"""The entries with words for powers of ten, from the plainest to the most easily mistaken."""
LETTER = "[a-zß-öø-ɏа-џ]"
"""In lower case, of the scripts that part their words with spaces, as East Asian ones do not."""
EDGE = rf"(?!(?<={LETTER}){LETTER})"
BRACKETS = regex(r"\([^()]*\)|\[[^\[\]]*\]")
SENTENCE_END = regex(r"(?<![A-Z]\.[A-Z]\.)(?<=[.;])(?<!\b[A-Z][a-z]\.) (?=[A-Z•])|(?<=。)")
ZEROS = regex(r"(?<!\d)1?000(?!\d)")
# How the schedules of EDGAR's text filings state it.
MULTIPLIER = regex(r"<MULTIPLIER> 1((?:,?000)+)")
LONGEST_BARE_STATEMENT = 140


class Scale(NamedTuple):
    """What one statement says. A power of None is left to a statement further away."""

    power: int | None
    share_power: int | None = None
    """For counts of shares, where they are stated apart or excepted. With no `power`, for
    whatever else the statement counts."""
    money_only: bool = False
    """It names money and nothing else, so counts are not scaled."""
    currency: str | None = None
    exceptions: str = ""
    """The words after "except"."""
    text: str = ""
    """The statement as the page has it."""
    excepted_power: int = 0
    """Of the rows and columns that its exceptions name."""


@remembered
def scale_of(text: str) -> Scale | None:
    """The statement in a label, or in a line or paragraph that leads to a table."""
    if multiplier := MULTIPLIER.fullmatch(text):
        return Scale(multiplier[1].count("0"), 0, exceptions="per share", text=text)
    if not may_state(text):
        return None
    narrow = compact(text)
    scale = _statement_within(narrow)
    return scale._replace(text=text) if scale and scale.text == narrow else scale


def _statement_within(text: str) -> Scale | None:
    for bracket in reversed(BRACKETS.findall(text)):
        if may_state(bracket) and (scale := _statement(bracket)):
            rest = text.replace(bracket, "")
            beside = currency_of(rest) if len(rest.split()) <= 2 else None
            return scale._replace(currency=scale.currency or beside)
    is_short = len(text) <= LONGEST_BARE_STATEMENT
    if is_short and (len(text.split()) <= 5 or not text.endswith((".", ":", "。"))):
        return _statement(text)
    if is_short and currency_of(last := SENTENCE_END.split(text)[-1]) and len(last.split()) <= 5:
        return _statement(last)
    leading = (
        scale
        for scale in reversed(list(scales_in_sentences(text)))
        if is_short or pattern("leads_to_a_table").search(scale.text) or scale.text.endswith(":")
    )
    return next(leading, None)


def scales_in_sentences(paragraph: str) -> Iterator[Scale]:
    """Running text states a scale only with "in": "Amounts are in millions", but not "Millions
    of people came"."""
    if not _in_a_power().search(paragraph.lower()):
        return
    for sentence in SENTENCE_END.split(compact(paragraph)):
        if _in_a_power().search(sentence.lower()) and (scale := _statement(sentence)):
            yield scale


def may_state(text: str) -> bool:
    """A quick test of a text of any length, which every statement passes."""
    entries = ("powers_alone", "powers", "whole_units", "currency_names")
    if text.isascii():
        return may_say(entries, text) or ("000" in text and ZEROS.search(text) is not None)
    return "000" in text or may_say((*entries, "counted_unit"), compact(text))


def is_scale_line(text: str) -> bool:
    """The text says nothing but a scale: "(in millions)", "Amounts in thousands, except ..."."""
    is_short = len(text) <= LONGEST_WORDING
    return is_short and says("scale_line", compact(text)) and scale_of(text) is not None


@remembered
def currency_of(text: str) -> str | None:
    """The ISO code of the first currency that a text names."""
    found = _currency().search(compact(text).lower())
    return found.lastgroup if found else None


def _any(entry: str) -> str:
    return f"(?:{'|'.join(sorted(chain(*keyed(entry).values()), key=len, reverse=True))})"


@remembered
def _currency() -> re.Pattern[str]:
    names = (f"(?P<{code}>{'|'.join(words)})" for code, words in keyed("currency_names").items())
    letter = _any("power_letters")
    return re.compile(f"{EDGE}{letter}??(?:{'|'.join(names)}){letter}?{EDGE}")


@remembered
def _in_a_power() -> re.Pattern[str]:
    powers = f"(?:{_any('powers_alone')}|{_any('powers')})"
    return re.compile(rf"{alternatives('in')} (?:[^\d ]{{1,4}} ?)??{powers}{EDGE}")


@remembered
def _scale_word() -> re.Pattern[str]:
    alone, word, letter = map(_any, POWER_WORDS)
    money, unit, in_ = _any("currency_names"), alternatives("counted_unit"), alternatives("in")
    forms = (
        # An amount is matched so that its word is not taken for a statement: `5 M€`, `12百万円`.
        rf"(?P<amount>\d[\d,.]*+(?<!(?<![\d,.])000)) ?(?P<after_amount>{word}|{letter}|{alone})",
        rf"{in_} (?:{money} ?)?(?P<after_in>{alone}|{word})",
        rf"(?P<alone>{alone})",
        rf"{money}[ .]{{0,2}}(?:{in_} |['’])?(?P<after_money>{word}|{letter})(?![ -]?\d)",
        rf"(?:[(\[] ?|(?:^|[,:] ?)(?=\w{{5}}|\w+\.))(?P<bracketed>{word})"
        rf"(?=$| ?[),;\]]| {alternatives('of')}|(?<=\.)| {unit}| {money})",
        rf"(?<!/)(?P<prefix>{word}|{letter})(?:(?<=\w\w)\.? |\.)?(?:{money}|(?<!{LETTER}){unit})"
        rf"(?! (?!{YEAR}\b)\d)",
        # `($000)`, `'000 ha`, `x 1,000` and `(1,000 bushels)`, but not `$1,000` in a label.
        rf"(?:(?<![\d,. ])|(?<!\d) |(?<=\d{{4}}) |(?:[x×(]|{in_}) ?{money}?1[,. ]?)"
        rf"(?P<zeros>000(?:[,.]000)?)(?=['’]?s\b|\)|$| {alternatives('after_zeros')})",
        rf"(?:['’(]|(?:^|\(|[,:] )1[, ]?(?=000 {unit}(?:\)|$)))(?P<quoted_zeros>000)(?= [^\W\d])",
        rf"(?P<whole>{alternatives('whole_units')})",
    )
    return re.compile(f"{EDGE}(?:{'|'.join(forms)}){EDGE}")


def _words_in(text: str) -> Iterator[tuple[re.Match[str], int]]:
    """Each word that states a power of ten, with that power."""
    position = 0
    while word := _scale_word().search(text, position):
        position = word.end()
        if word["amount"] and is_year(word["amount"]):
            position = word.end("amount")
        elif not word["amount"]:
            yield word, _power(word.lastgroup or "", word[word.lastgroup or 0])


def _power(form: str, name: str) -> int:
    if form == "whole" or form.endswith("zeros"):
        return name.count("000") * 3
    return next(
        int(power)
        for entry in POWER_WORDS
        for power, names in keyed(entry).items()
        if re.fullmatch("|".join(names), name)
    )


def _statement(shown: str) -> Scale | None:
    if not _scale_word().search(shown.lower()):
        return None
    text, exceptions = _without_exceptions(pattern("no_scale").sub(" ", shown.lower()))
    clauses = list(_clauses(text))
    general = next((clause for clause in clauses if _is_about_amounts(clause[0])), None)
    if not clauses:
        return None
    if general is None:
        return Scale(None, clauses[0][1], exceptions=exceptions, text=shown)
    subject, power = general
    share_power, excepted_power = None, 0
    for about, stated in [*clauses, *_clauses(exceptions)]:
        if says("names_shares", about):
            share_power = stated if share_power is None else share_power
        elif stated != power:
            # "Dollars in millions, vehicles in thousands" is an exception too.
            exceptions, excepted_power = f"{exceptions} {about}".strip(), stated
    if share_power is None and says("names_shares", exceptions):
        share_power = 0
    money_only = _names_money(subject) and not says("names_more", subject)
    currency = currency_of(text)
    return Scale(power, share_power, money_only, currency, exceptions, shown, excepted_power)


def _names_money(subject: str) -> bool:
    return currency_of(subject) is not None or says("names_money", subject)


def _is_about_amounts(subject: str) -> bool:
    is_count = says("names_shares", subject) or says("names_counts", subject)
    return not is_count or _names_money(subject) or says("names_amounts", subject)


def _without_exceptions(text: str) -> tuple[str, str]:
    """The statement, and its exceptions, which may open the sentence or close it."""
    first = next(_words_in(text), None)
    exception = pattern("except").search(text)
    opening = ""
    if first and exception and exception.start() < first[0].start():
        comma = max(text.rfind(",", 0, first[0].start()), exception.end())
        opening, text = text[exception.start() : comma], text[comma:]
        exception = pattern("except").search(text)
    cut = exception.start() if exception else len(text)
    return text[:cut].rstrip(), f"{opening} {text[cut:]}".strip()


def _clauses(text: str) -> Iterator[tuple[str, int]]:
    """Each power with the words that say what it is for: "dollars in millions", "millions of
    shares". Of a sentence, only the last few words before the power count."""
    words = list(_words_in(text))
    start = 0
    for index, (word, power) in enumerate(words):
        stop = words[index + 1][0].start() if words[index + 1 :] else len(text)
        after = re.split("[,;)]", text[word.end() : stop])[0]
        if stop < len(text) and not re.match(f" ?{alternatives('of')}", after):
            after = ""
        before = text[start : word.start()].split(" ")[-14:]
        yield " ".join(before) + word[0] + after, power
        start = word.end() + len(after)
