"""Outside accounts, brackets often mark an aside and not a minus sign. Such figures stay text."""

from collections.abc import Sequence

from html2xml.languages.wording import says
from html2xml.model.table import Value
from html2xml.structure.features import SAMPLE_ROWS
from html2xml.structure.hierarchy.body_lines import BodyLine
from html2xml.values.brackets import FEWEST_FOR_A_HABIT, is_bracketed

Column = Sequence[Value | None]
Paths = Sequence[tuple[str, ...]]

ROUNDING_OF_SHARES = 2.0


def with_asides_as_text(
    columns: list[list[Value | None]], headings: Paths, lines: Sequence[BodyLine]
) -> list[list[Value | None]]:
    if not any(is_bracketed(value) for column in columns for value in column[:SAMPLE_ROWS]):
        return columns
    rows = _rows_of_asides(columns, lines)
    read = []
    for column, path in zip(columns, headings, strict=True):
        # An infobox has its headings among its values.
        names = [*path[-1:], *(v.text for v in column[:SAMPLE_ROWS] if v and v.type == "text")]
        numbers = _numbers(column)
        is_aside = (
            any(says("aside_heading", name) for name in names)
            or _are_shares(numbers)
            or _count_up(numbers, path)
        )
        column = list(column)
        for index in range(len(column)) if is_aside else rows:
            if (value := column[index]) and is_bracketed(value):
                column[index] = value._replace(type="text", value=value.text, unit=None)
        read.append(column)
    return read


def _numbers(values: Column) -> list[Value]:
    return [value for value in values if value and value.type == "number"]


def _are_shares(numbers: Sequence[Value]) -> bool:
    """`(60%)`, `(25%)`, `(15%)`, perhaps above their total."""
    if len(numbers) < 2 or not all(is_bracketed(v) and v.unit for v in numbers):
        return False
    parts = [-float(value.value or 0) for value in numbers]
    return abs(sum(part for part in parts if part != 100) - 100) <= ROUNDING_OF_SHARES


def _count_up(numbers: Sequence[Value], path: tuple[str, ...]) -> bool:
    """`(1)`, `(2)`, `(3)` number the rows, or their notes."""
    return (
        len(numbers) >= FEWEST_FOR_A_HABIT
        and all(value.text == f"({count})" for count, value in enumerate(numbers, 1))
        and not says("may_be_negative", " ".join(path))
    )


def _rows_of_asides(columns: Sequence[Column], lines: Sequence[BodyLine]) -> list[int]:
    """Standard errors and the like, each in a row of its own under an estimate.

    A negative subtotal has no label either, but stands under several rows.
    """
    found: list[int] = []
    named: list[int] = []
    for index, line in enumerate(lines):
        is_named = says("aside_heading", line.text)
        if not is_named and (line.labels or not index or not lines[index - 1].labels):
            continue
        numbers = _numbers([column[index] for column in columns])
        if numbers and all(map(is_bracketed, numbers)):
            if is_named:
                named.append(index)
            elif index < 2 or lines[index - 2].is_section or found[-1:] == [index - 2]:
                found.append(index)
    return named + (found if len(found) > 1 else [])
