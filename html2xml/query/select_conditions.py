"""The WHERE clause: which bindings it holds for, and how two values compare."""

from collections.abc import Iterator
from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

from html2xml.query.inputs import PLAIN_NUMBER
from html2xml.query.labels import label_key
from html2xml.query.mistakes import Query
from html2xml.query.plain_paths import OPERATORS
from html2xml.query.select_paths import Bindings, Matcher, Place
from html2xml.query.select_syntax import Comparison, Condition, Constant, Exists, Path
from html2xml.values.conventions import Conventions
from html2xml.values.dates import period_of
from html2xml.values.numbers import parse_number, scan_number
from html2xml.values.shape import Shape, shape_of


class Operand(NamedTuple):
    """A text, with the number or ISO date that it states."""

    text: str
    number: Decimal | None = None
    date: str | None = None
    unclear_date: bool = False
    exact: bool = False
    """It is a quoted text such as '40%', which is equal only to that text and not to $40."""


def solutions(
    condition: Condition, matcher: Matcher, starts: tuple[Place, ...], bound: Bindings
) -> Iterator[Bindings]:
    """Each way for the condition to hold. Variables that it binds carry on through `AND`."""
    matcher.spend(1)
    if isinstance(condition, Exists):
        yield from (after for _, after in matcher.find(condition.path, starts, bound))
    elif isinstance(condition, Comparison):
        yield from _comparisons(condition, matcher, starts, bound)
    elif condition.word == "NOT":
        if next(solutions(condition.parts[0], matcher, starts, bound), None) is None:
            yield bound
    elif condition.word == "OR":
        for part in condition.parts:
            yield from solutions(part, matcher, starts, bound)
    else:
        ways = [bound]
        for part in condition.parts:
            found = (after for way in ways for after in solutions(part, matcher, starts, way))
            ways = list({frozenset(after.items()): after for after in found}.values())
        yield from ways


def _comparisons(
    condition: Comparison, matcher: Matcher, starts: tuple[Place, ...], bound: Bindings
) -> Iterator[Bindings]:
    for left, between in _operands(condition.left, matcher, starts, bound):
        for right, after in _operands(condition.right, matcher, starts, between):
            if condition.operator[0] in "<>":
                _refuse_unclear_date(left, matcher.query)
                _refuse_unclear_date(right, matcher.query)
            if compare(left, condition.operator, right):
                yield after


def _refuse_unclear_date(side: Operand, query: Query) -> None:
    if side.unclear_date:
        raise query.error(
            f"'{side.text}' could be several dates, so it has no order",
            "write dates as '2024-03-25', or test for equal text",
        )


def _operands(
    side: Path | Constant, matcher: Matcher, starts: tuple[Place, ...], bound: Bindings
) -> Iterator[tuple[Operand, Bindings]]:
    """A path that ends at a heading stands for the values under it; a variable, for its label."""
    if isinstance(side, Constant):
        operand = _operand_of_text(side.text)
        yield operand._replace(exact=not PLAIN_NUMBER.fullmatch(side.text)), bound
        return
    for end, after in matcher.find(side, starts, bound):
        if side[-1].kind == "variable" or end.node.value:
            yield _operand_at(end), after
        elif side[-1].kind != "*":
            cells = (child for child in matcher.children(end) if child.node.value)
            yield from ((_operand_at(cell), after) for cell in cells)


def _operand_at(place: Place) -> Operand:
    """A cell is what its column made of it. Only a heading is read on its own."""
    label, value = place.node.label, place.node.value
    if value is None:
        return _operand_of_text(label)
    if value.type == "number" and value.value is not None:
        # A number is as printed, so `$2 million` has its scale and a cell "in millions" has not.
        numeral = scan_number(label) if value.scale else None
        return Operand(label, number=Decimal(f"{value.value}E{numeral.scale if numeral else 0}"))
    if value.type == "date":
        return Operand(label, date=value.value)
    return Operand(label, Decimal(label) if PLAIN_NUMBER.fullmatch(label) else None)


@lru_cache(maxsize=4096)
def _operand_of_text(text: str) -> Operand:
    number = Decimal(text) if PLAIN_NUMBER.fullmatch(text) else parse_number(text)
    if number is not None:
        return Operand(text, number)
    date = period_of(text, Conventions())
    return Operand(text, date=date, unclear_date=not date and shape_of(text) is Shape.DATE)


def compare(left: Operand, operator: str, right: Operand) -> bool:
    """Numbers as numbers, dates as dates, texts without case. Other pairs have no order."""
    if operator == "CONTAINS":
        return _folded(right.text) in _folded(left.text)
    if operator in ("=", "!="):
        return _equal(left, right) == (operator == "=")
    if left.number is not None and right.number is not None:
        return OPERATORS[operator](left.number, right.number)
    if left.date and right.date:
        return OPERATORS[operator](left.date, right.date)
    both_text = all(side.number is None and side.date is None for side in (left, right))
    return both_text and OPERATORS[operator](_folded(left.text), _folded(right.text))


def _equal(left: Operand, right: Operand) -> bool:
    if left.number is not None and right.number is not None and not (left.exact or right.exact):
        return left.number == right.number
    same_date = left.date is not None and left.date == right.date
    return same_date or label_key(left.text) == label_key(right.text)


def _folded(text: str) -> str:
    return " ".join(text.split()).casefold()
