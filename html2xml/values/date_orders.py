"""Decides, column by column, in which order a date has its day, month and year."""

from collections import Counter

from html2xml.values.conventions import Conventions, DateOrder, page_customs, user_customs
from html2xml.values.survey import Survey
from html2xml.values.votes import Ballot, Verdict, settle, total


def date_orders(surveys: list[Survey], conventions: Conventions) -> list[Verdict[DateOrder]]:
    if forced := user_customs(conventions).date_order:
        return [Verdict(forced, True)] * len(surveys)
    ballots = [_ballot(survey) for survey in surveys]
    table = total(ballots)

    def of_the_page() -> DateOrder | None:
        order = page_customs(conventions).date_order
        return None if order == "ymd" else order

    def verdict(survey: Survey, ballot: Ballot[DateOrder]) -> Verdict[DateOrder]:
        in_digits = [dating for dating in survey.datings.values() if dating.separator]
        could_lead_with_year = in_digits and all(dating.ymd for dating in in_digits)
        if could_lead_with_year and page_customs(conventions).date_order == "ymd":
            return Verdict("ymd", True)
        return settle(ballot, table, of_the_page, "mdy")

    return list(map(verdict, surveys, ballots))


def _ballot(survey: Survey) -> Ballot[DateOrder]:
    is_dotted = any(dating.separator == "." for dating in survey.datings.values())
    ballot: Ballot[DateOrder] = Ballot(Counter(), [], "dmy" if is_dotted else None)
    for text, dating in survey.datings.items():
        if dating.is_open:
            ballot.open_texts.append(text)
        elif dating.mdy != dating.dmy:
            ballot.votes["mdy" if dating.mdy else "dmy"] += 1
    return ballot
