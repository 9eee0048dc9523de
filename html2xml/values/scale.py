"""Reads statements of scale and unit, such as "(Dollars in millions, except per share data)"."""

import re
from functools import lru_cache
from typing import NamedTuple

from html2xml.model.patterns import regex

POWERS = {
    3: r"thousands?|thous|milliers?|tausend|tsd|migliaia|k",
    5: r"lakhs?",
    6: r"millions?|millionen|millones|milioni|mio|mln|mill?|mm|mn|m",
    7: r"crores?",
    9: r"billions?|milliards?|milliarden|mrd|bil|bn|b",
    12: r"trillions?|tn",
}
# Before a currency, as in `TEUR`, `M€` and `百万円`.
PREFIXES = {"k": 3, "t": 3, "m": 6, "mio": 6, "md": 9, "mrd": 9, "miles de": 3}
PREFIXES |= {"千": 3, "万": 4, "百万": 6, "億": 8, "亿": 8}
CURRENCIES = {
    "CAD": r"\bc\$|\bcad\b|canadian dollars?",
    "AUD": r"\ba\$|\baud\b|australian dollars?",
    "NZD": r"\bnz\$|\bnzd\b|new zealand dollars?",
    "HKD": r"\bhk\$|\bhkd\b|hong kong dollars?",
    "SGD": r"\bs\$|\bsgd\b|singapore dollars?",
    "BRL": r"\br\$|\bbrl\b|\breais\b",
    "USD": r"\$|\b[kmt]?usd\b|\bdollars?\b",
    "EUR": r"€|\b[kmt]?eur\b|\beuros?\b",
    "GBP": r"£|\bgbp\b|\bsterling\b",
    "CNY": r"\brmb\b|\bcny\b|\byuan\b|\brenminbi\b",
    "JPY": r"[¥円]|\bjpy\b|\byen\b",
    "CHF": r"\b[kmt]?chf\b|swiss francs?",
    "SEK": r"\b[kmt]?sek\b",
    "NOK": r"\b[kmt]?nok\b",
    "DKK": r"\b[kmt]?dkk\b",
    "INR": r"₹|\binr\b|\brupees\b",
}
MONEY = r"(?:[$€£¥₹]|\b(?:usd|eur|gbp|jpy|chf|cad|aud|rmb|inr|sek|nok|dkk))"
BULK_UNITS = "ha|hectares|acres|bushels|tons|tonnes|t|head|cwt|bales|barrels|persons|dollars|euros?"
ANY_POWER = "|".join(POWERS.values())
SCALE_WORD = regex(
    # A plural says it alone. A singular or an abbreviation needs "in", a currency or brackets.
    r"\b(?P<plural>thousands|millions|billions|trillions|milliers|milliards|millionen|millones"
    r"|lakhs|crores)\b"
    rf"|\bin (?P<after_in>(?!(?:k|m|mm|b|mill?)\b)(?:{ANY_POWER}))\b"
    rf"|{MONEY} ?(?:in )?(?P<after_money>{ANY_POWER})\b"
    r"|(?:^|[(\[]|, )(?P<bracketed>thousand|thous|million|billion|trillion|mio|mrd|tsd)\b(?!-)"
    rf"|(?<![\w.,/])(?<!\d )(?P<prefix>{'|'.join(PREFIXES)})(?:(?<=\w\w)\.? )?"
    r"(?=[€円元]|(?:euros?|eur|usd|chf|sek|nok|dkk)\b)"
    r"|(?P<zeros>(?:(?<![\d,.])|(?<=[x×]1,)|(?<=[x×] 1,)|(?<=\(1,)|(?<=\$1,)|(?<=in 1,))"
    r"000(?:,000)?(?=['’]?s\b|\)|$| omitted| of\b)|(?<=['’])000(?= [a-z])"
    rf"|(?:(?<=^1)|(?<=^1[, ])|(?<=\(1)|(?<=\(1[, ])|(?<=, 1)|(?<=, 1[, ]))"
    rf"000(?= (?:{BULK_UNITS})(?:\)|$)))"
)
HINTS = (
    *("illi", "illones", "thous", "mio", "mrd", "tsd", "tausend", "migliaia", "lakh", "crore"),
    *("in m", "in b", "in t", "円", "元", "sek", "nok", "dkk"),
    *(",000", "(000", "'000", "’000", " 000", "1000 "),
    *(*"$€£¥₹", "dollars)", "usd", "eur", "gbp", "jpy", "chf", "cad", "aud", "rmb", "inr"),
)
NO_STATEMENT_AFTER = regex(r"(?:\d|\bper|\bof|\bmany|\bseveral) $")
EXCEPT = regex(r"\b(?:except|expect|excluding|other than|unless)\b")
SHARES = regex(r"(?<!per )(?<!per-)(?<!per common )\b(?:shares?|units?|options)\b")
AMOUNTS = regex(rf"\b(?:dollars?|amounts|income|euros?|pounds)\b|{MONEY}")
MONEY_SUBJECT = regex(r"\b(?:value|income|revenues?|sales|costs?)\b")
UNSCALED = regex(r"\((?:in )?(?:whole |actual )?(?:dollars|euros)\)", re.IGNORECASE)
BRACKETS = regex(r"\([^()]*\)")
LEADS_TO_A_TABLE = regex(r"\b(?:tables?|tabular|follow(?:s|ing)|below)\b", re.IGNORECASE)
IN_MILLIONS = regex(
    r"\b(?:\S{1,20} ){0,3}in (?:\S{1,3} ?)?(?:thousands|[mb]illions)\b", re.IGNORECASE
)
# How the schedules of EDGAR's text filings state it.
MULTIPLIER = regex(r"<MULTIPLIER> 1((?:,?000)+)")
# Lower-case "thousands" is a unit heading like "percent", and stays a label.
SCALE_LINE = regex(
    r"\(.*\)$|(?i:(?:(?:all|dollars?|amounts?|figures|\$) ){0,3}in\b)"
    r"|(?:Thousands|[MB]illions)(?: of [Dd]ollars)?(?:$|, )"
)
LONGEST_BARE_STATEMENT = 140


class Scale(NamedTuple):
    """What one statement says. A power of None is left to a statement further away."""

    power: int | None
    share_power: int | None = None
    """For counts of shares, where they are stated apart or excepted."""
    money_only: bool = False
    """It names a currency and nothing else, so counts are not scaled."""
    currency: str | None = None
    exceptions: str = ""
    """The words after "except"."""
    text: str = ""
    """The statement as the page has it."""


@lru_cache(maxsize=4096)
def scale_of(text: str) -> Scale | None:
    """The statement in a label, or in a line or sentence above a table."""
    if not has_hint(text.lower()):
        return None
    if multiplier := MULTIPLIER.fullmatch(text):
        return Scale(multiplier[1].count("0"), 0, exceptions="per share", text=text)
    for bracket in reversed(BRACKETS.findall(text)):
        if UNSCALED.fullmatch(bracket):
            return Scale(0, money_only=True, currency=currency_of(bracket), text=bracket)
        if scale := _statement(bracket):
            return scale._replace(currency=scale.currency or _currency_beside(text, bracket))
    if len(text) <= LONGEST_BARE_STATEMENT and not text.endswith((".", ":")):
        return _statement(text)
    sentence = text.rstrip(".").rpartition(". ")[2]
    start = IN_MILLIONS.search(sentence)
    if start and (len(text) <= LONGEST_BARE_STATEMENT or LEADS_TO_A_TABLE.search(sentence)):
        return _statement(sentence[start.start() :])
    return _statement(text) if len(text.split()) <= 5 else None


def has_hint(text: str) -> bool:
    """A quick test of lower-case text, which every statement passes."""
    return text.startswith("000") or any(map(text.__contains__, HINTS))


def is_scale_line(text: str) -> bool:
    """The text says nothing but a scale: "(in millions)", "Amounts in thousands, except ..."."""
    return SCALE_LINE.match(text) is not None and scale_of(text) is not None


def currency_of(text: str) -> str | None:
    """The ISO code of the currency that a heading names."""
    text = text.lower()
    return next((code for code, words in CURRENCIES.items() if re.search(words, text)), None)


def _currency_beside(text: str, bracket: str) -> str | None:
    rest = text.replace(bracket, "").strip()
    return currency_of(rest) if len(rest.split()) <= 2 else None


def _statement(shown: str) -> Scale | None:
    text = shown.lower()
    power = share_power = None
    money_only = False
    start = 0
    exception = EXCEPT.search(text)
    main = text[: exception.start()] if exception else text
    for word in SCALE_WORD.finditer(text):
        if word["plural"] and NO_STATEMENT_AFTER.search(
            text, max(word.start() - 9, 0), word.start()
        ):
            continue
        subject, start = text[start : word.start()], word.end()
        if word.start() >= len(main):
            subject = subject.rpartition("except")[2]
        shares = SHARES.search(subject) or re.match(r" of (?:shares|units)", text[start:])
        if shares:
            share_power = _power(word)
        if power is None and word.start() < len(main) and (not shares or AMOUNTS.search(subject)):
            power = _power(word)
            is_money = currency_of(main) is not None or MONEY_SUBJECT.search(subject) is not None
            money_only = is_money and " and " not in subject
    if power is None and share_power is None:
        return None
    exceptions = text[len(main) :]
    if share_power is None and SHARES.search(exceptions):
        share_power = 0
    return Scale(power, share_power, money_only, currency_of(main), exceptions, shown)


def _power(word: re.Match[str]) -> int:
    if word["zeros"]:
        return word["zeros"].count("0")
    if word["prefix"]:
        return PREFIXES[word["prefix"]]
    name = word[word.lastgroup or 0]
    return next(power for power, names in POWERS.items() if re.fullmatch(names, name))
