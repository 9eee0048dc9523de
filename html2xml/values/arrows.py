"""Triangles before figures: minus signs in Japanese accounts, and directions on a market page."""

from collections.abc import Iterable

from html2xml.languages.wording import meanings, says
from html2xml.values.numbers import Numeral
from html2xml.values.survey import Survey

_OUTLINED, _FILLED, _FALL = "△", "▲", "↓"


def settle_arrows(surveys: list[Survey]) -> None:
    """Each figure was read by its language's habit. The table's other marks may overrule that."""
    marks = {numeral.arrow for survey in surveys for numeral in survey.numerals.values()} - {""}
    if not marks:
        return
    directions = meanings("arrow")
    has_down = any(directions[mark] == "down" for mark in marks)
    for survey in surveys:
        for text, numeral in survey.numerals.items():
            if has_down and directions.get(numeral.arrow) == "minus":
                survey.numerals[text] = _unsigned(numeral)
        for text in _may_be_trends(survey) if has_down else _unsure(survey, directions):
            survey.numerals[text] = survey.numerals[text]._replace(doubts=("sign",))


def _may_be_trends(survey: Survey) -> list[str]:
    """Under "Passengers", an arrow may say only that the figure is lower than the one before."""
    if says("change", survey.heading) or says("movement_heading", survey.heading):
        return []
    return [text for text, numeral in survey.numerals.items() if numeral.arrow == _FALL]


def _unsigned(numeral: Numeral) -> Numeral:
    point, comma = (value and value.lstrip("-") for value in numeral.readings)
    return numeral._replace(with_point=point, with_comma=comma)


def _unsure(survey: Survey, directions: dict[str, str]) -> Iterable[str]:
    """A minus sign marks some figures of a column, and a direction marks all that are not zero."""
    marked = {text: numeral.arrow for text, numeral in survey.numerals.items() if numeral.arrow}
    if not marked:
        return ()
    marks = set(marked.values())
    has_bare = bool(survey.bulk) or any(
        not numeral.arrow and (numeral.with_point or numeral.with_comma or "").strip("0.")
        for numeral in survey.numerals.values()
    )
    if has_bare:
        return [
            text for text, mark in marked.items() if mark == _FILLED and directions[mark] == "up"
        ]
    if {_OUTLINED, _FILLED} <= marks or directions[_FILLED] == "up":
        # Japanese share prices rise by △ and fall by ▲.
        return [text for text, mark in marked.items() if mark == _OUTLINED]
    return ()
