"""Decides, column by column, whether a point or a comma marks the decimals."""

from collections import Counter
from itertools import chain

from html2xml.model.patterns import regex
from html2xml.values.conventions import Conventions, page_customs, user_customs
from html2xml.values.survey import Survey
from html2xml.values.votes import THIN, Ballot, Verdict, settle, total

_POINT_SIGN = regex(r"(?<!R)[$£]")
_HUNDREDS = regex(r"\(?-?[1-9][0-9]{2}\)?")


def decimal_marks(surveys: list[Survey], conventions: Conventions) -> list[Verdict[str]]:
    if forced := user_customs(conventions).decimal:
        return [Verdict(forced, True)] * len(surveys)
    hints = {numeral.decimal_hint for survey in surveys for numeral in survey.numerals.values()}
    hints.update("." for survey in surveys if _POINT_SIGN.search(survey.heading))
    hints.discard(None)
    ballots = [
        _ballot(survey, next(iter(hints)) if len(hints) == 1 else None) for survey in surveys
    ]
    table = total(ballots)
    shown = conventions.decimal

    def of_the_page() -> str | None:
        return shown or page_customs(conventions).decimal

    def verdict(survey: Survey, ballot: Ballot[str]) -> Verdict[str]:
        if shown and _follows_the_page(ballot, table, shown):
            return Verdict(shown, True)
        mark, is_sure = settle(ballot, table, of_the_page, ".", strays=1)
        return Verdict(mark, is_sure or (mark == "." and _plainly_groups(survey, ballot, table)))

    return list(map(verdict, surveys, ballots))


def _ballot(survey: Survey, hint: str | None) -> Ballot[str]:
    ballot: Ballot[str] = Ballot(Counter(), [], hint)
    inside = ((text, piece.numeral) for text, pieces in survey.parts.items() for piece in pieces)
    for text, numeral in chain(survey.numerals.items(), inside):
        if numeral.is_open:
            ballot.open_texts.append(text)
        elif numeral.with_point != numeral.with_comma:
            mark, groups = (".", ",") if numeral.with_point else (",", ".")
            # `1,5` may be a stray, but `6.320.446` shows what its whole column means by a point.
            ballot.votes[mark] += len(survey.numerals) if text.count(groups) > 1 else 1
    return ballot


def _follows_the_page(column: Ballot[str], table: Counter[str], mark: str) -> bool:
    """The figures of the whole page outweigh a few strays, such as a column of notes `4,5`."""
    other = "," if mark == "." else "."
    support = len(column.open_texts) + table[mark]
    return bool(column.open_texts) and column.votes[other] * THIN <= support >= table[other]


def _plainly_groups(survey: Survey, ballot: Ballot[str], table: Counter[str]) -> bool:
    """`12,480` above `866` is thousands: a column of three decimal places would have `866,000`.
    So are `46,000` and `4,200`, since nobody prints three places to fill them all with zeros."""
    texts = ballot.open_texts
    if ballot.votes or any("." in text for text in texts):
        return False
    are_round = len(texts) > 1 and not table[","] and all(text.endswith("00") for text in texts)
    return are_round or any(map(_HUNDREDS.fullmatch, survey.numerals))
