"""Whether a figure in brackets is negative. Outside accounts it is often an aside: text."""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property

from html2xml.languages.wording import says
from html2xml.model.evidence import Evidence, Tier
from html2xml.model.rulebook import Rulebook
from html2xml.model.table import Value
from html2xml.structure.features import SAMPLE_ROWS
from html2xml.structure.hierarchy.body_lines import BodyLine
from html2xml.values.brackets import FEWEST_FOR_A_HABIT, is_bracketed

Values = Sequence[Value | None]

ROUNDING_OF_SHARES = 2.0
TRIANGLES = frozenset("△▲")


class Bracketed:
    """A table that has figures in brackets."""

    def __init__(
        self,
        columns: Sequence[Values],
        headings: Sequence[tuple[str, ...]],
        lines: Sequence[BodyLine],
        is_accounts: bool,
    ) -> None:
        self.columns = columns
        self.paths = headings
        self.headings = [" ".join(path) for path in headings]
        self.lines = lines
        self.is_accounts = is_accounts
        self.numbers = {
            index: _numbers(column)
            for index, column in enumerate(columns)
            if any(map(is_bracketed, column[:SAMPLE_ROWS]))
        }
        """Of each column that has some in brackets."""

    @cached_property
    def whole_rows(self) -> dict[int, list[Value]]:
        """The numbers of each row in which all are in brackets."""
        rows = {y for x in self.numbers for y, v in enumerate(self.columns[x]) if is_bracketed(v)}
        numbers = {y: _numbers([column[y] for column in self.columns]) for y in sorted(rows)}
        return {y: found for y, found in numbers.items() if all(v.text[0] in "(（" for v in found)}

    def whole_columns(self, fewest: int) -> Iterator[tuple[int, list[Value]]]:
        for index, numbers in self.numbers.items():
            if len(numbers) >= fewest and all(map(is_bracketed, numbers)):
                yield index, numbers


BRACKETED_COLUMNS: Rulebook[Bracketed] = Rulebook("column")
BRACKETED_ROWS: Rulebook[Bracketed] = Rulebook("row")


@BRACKETED_COLUMNS.rule("aside", Tier.CONTENT, "its heading names errors, notes or the like")
def aside_heading(table: Bracketed) -> Iterator[int]:
    for index in table.numbers:
        # An infobox has its headings among its values.
        words = (v.text for v in table.columns[index][:SAMPLE_ROWS] if v and v.type == "text")
        if any(says("aside_heading", name) for name in (*table.paths[index][-1:], *words)):
            yield index


@BRACKETED_COLUMNS.rule("aside", Tier.CONTENT, "its percentages in brackets make up a whole")
def bracketed_shares(table: Bracketed) -> Iterator[int]:
    for index, numbers in table.whole_columns(2):
        parts = [-float(value.value or 0) for value in numbers]
        is_whole = abs(sum(part for part in parts if part != 100) - 100) <= ROUNDING_OF_SHARES
        if is_whole and all(v.unit for v in numbers) and not says("change", table.headings[index]):
            yield index


@BRACKETED_COLUMNS.rule("aside", Tier.CONTENT, "its figures in brackets number the rows")
def bracketed_count(table: Bracketed) -> Iterator[int]:
    for index, numbers in table.whole_columns(FEWEST_FOR_A_HABIT):
        heading = table.headings[index]
        is_amounts = says("may_be_negative", heading) or (heading and table.is_accounts)
        if _count_up(numbers) and not is_amounts:
            yield index


@BRACKETED_COLUMNS.rule("positive", Tier.CONTENT, "the table marks its negatives with a triangle")
def other_minus_sign(table: Bracketed) -> list[int]:
    values = (v for column in table.columns for v in _numbers(column[:SAMPLE_ROWS]))
    has_triangles = any(v.text[0] in TRIANGLES and str(v.value)[0] == "-" for v in values)
    return list(table.numbers) if has_triangles else []


@BRACKETED_COLUMNS.rule("negative", Tier.DEFAULT, "brackets round a figure are its minus sign")
def brackets_subtract(table: Bracketed) -> list[int]:
    return list(table.numbers)


@BRACKETED_ROWS.rule("aside", Tier.CONTENT, "its label names errors or the like")
def aside_label(table: Bracketed) -> list[int]:
    return [row for row in table.whole_rows if says("aside_heading", table.lines[row].text)]


@BRACKETED_ROWS.rule("positive", Tier.CONTENT, 'its label says "of which" in brackets too')
def of_which(table: Bracketed) -> Iterator[int]:
    for row in table.whole_rows:
        if any(says("bracketed_part", label.text) for label in table.lines[row].labels):
            yield row


@BRACKETED_ROWS.rule("aside", Tier.CONTENT, "its figures in brackets number the columns")
def model_numbers(table: Bracketed) -> Iterator[int]:
    for row, numbers in table.whole_rows.items():
        is_heading = not table.lines[row].labels and (row == 0 or not table.is_accounts)
        if is_heading and len(numbers) > 1 and _count_up(numbers):
            yield row


@BRACKETED_ROWS.rule("aside", Tier.CONTENT, "it has errors in brackets, each under its estimate")
def under_estimates(table: Bracketed) -> list[int]:
    """A negative subtotal has no label either, but stands under several rows."""
    lines = table.lines
    under = {y for y in table.whole_rows if y and not lines[y].labels and lines[y - 1].labels}
    found = {y for y in under if y < 2 or y - 2 in under or not _is_estimate(lines[y - 2])}
    found |= {y - 2 for y in found} & under
    has_decimals = all("." in value.text for y in found for value in table.whole_rows[y])
    return sorted(found) if len(found) > 1 or (has_decimals and not table.is_accounts) else []


def with_brackets_read(
    table: Bracketed, source_row: Callable[[int], int], source_column: Callable[[int], int]
) -> tuple[Sequence[Values], list[Evidence]]:
    """The columns, and the evidence. What a rule says of a row holds before its column's."""
    if not table.numbers:
        return table.columns, []
    rows = BRACKETED_ROWS.resolve(table, source_row)
    columns = BRACKETED_COLUMNS.resolve(table, source_column)
    read = [list(column) for column in table.columns]
    for x, column in enumerate(read):
        is_plain = columns.role(x) in (None, "negative")
        for y in rows.winners if is_plain else range(len(column)):
            if (value := column[y]) and is_bracketed(value):
                column[y] = _read_as(rows.role(y) or columns.role(x), value)
    return read, rows.evidence() + columns.evidence()


def _read_as(role: str | None, value: Value) -> Value:
    if role == "aside":
        return value._replace(type="text", value=value.text, unit=None)
    return value._replace(value=value.value and value.value.removeprefix("-"))


def _numbers(values: Values) -> list[Value]:
    return [value for value in values if value and value.type == "number"]


def _count_up(numbers: Sequence[Value]) -> bool:
    return all(value.text == f"({count})" for count, value in enumerate(numbers, 1))


def _is_estimate(line: BodyLine) -> bool:
    return bool(line.labels) and not line.is_section
