"""Whether a figure in brackets is negative. Outside accounts it is often an aside: text."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from decimal import Decimal
from functools import cached_property

from html2xml.languages.wording import in_force, pattern, plain_words, reading_in, says
from html2xml.model.evidence import Evidence, Tier
from html2xml.model.rulebook import Rulebook
from html2xml.model.sums import amount_of, rounding
from html2xml.model.table import Value
from html2xml.structure.features import SAMPLE_ROWS
from html2xml.structure.hierarchy.body_lines import BodyLine
from html2xml.values.brackets import FEWEST_FOR_A_HABIT, is_bracketed

Values = Sequence[Value | None]

ROUNDING_OF_SHARES = 2
OPENING = "(（"
TRIANGLES = frozenset("△▲")


class Bracketed:
    """A table that has figures in brackets."""

    def __init__(
        self,
        columns: Sequence[Values],
        headings: Sequence[tuple[str, ...]],
        lines: Sequence[BodyLine],
        is_accounts: bool,
        remarks: Iterable[str],
    ) -> None:
        self.columns = columns
        self.paths = headings
        self.headings = [" ".join(path) for path in headings]
        self.lines = lines
        self.is_accounts = is_accounts
        self.remarks = remarks
        """The texts in and near the table that may say what its brackets hold. Read once."""
        self.numbers = {
            index: _numbers(column)
            for index, column in enumerate(columns)
            if any(map(is_bracketed, column[:SAMPLE_ROWS]))
        }
        """Of each column that has some in brackets."""

    @cached_property
    def whole_rows(self) -> dict[int, list[Value]]:
        """The numbers of each row in which all are in brackets."""
        values = (each for x in self.numbers for each in enumerate(self.columns[x]))
        rows = {y for y, v in values if v and v.text[0] in OPENING and v.type == "number"}
        for column in self.columns:
            rows -= {y for y in rows if _is_plain_number(column[y])}
        return {y: _numbers([column[y] for column in self.columns]) for y in sorted(rows)}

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


@BRACKETED_COLUMNS.rule("aside", Tier.CONTENT, "a note says that errors are in brackets")
def errors_in_brackets(table: Bracketed) -> list[int]:
    is_said = not table.is_accounts and any(map(pattern("errors_note").search, table.remarks))
    return list(table.numbers) if is_said else []


@BRACKETED_COLUMNS.rule("aside", Tier.CONTENT, "it has errors in brackets, beside their estimates")
def beside_estimates(table: Bracketed) -> Iterator[int]:
    for index, numbers in () if table.is_accounts else table.whole_columns(2):
        is_unnamed = index > 0 and table.headings[index] in ("", table.headings[index - 1])
        is_beside = index - 1 not in table.numbers and _numbers(table.columns[index - 1])
        if is_unnamed and is_beside and not any(value.unit for value in numbers):
            yield index


@BRACKETED_COLUMNS.rule("aside", Tier.CONTENT, "its percentages in brackets are shares of a whole")
def bracketed_shares(table: Bracketed) -> Iterator[int]:
    """Falls may add up to 100 by chance, so the heading or the counts beside must agree."""
    for index, numbers in table.whole_columns(2):
        heading = table.headings[index]
        is_announced = says("shares_in_brackets", heading) and not table.is_accounts
        if not (is_announced or all(value.unit for value in numbers)) or says("change", heading):
            continue
        parts = [size for size in map(_size, numbers) if size != 100]
        is_named = not heading or says("share_heading", heading)
        is_whole = is_named and abs(sum(parts, Decimal(0)) - 100) <= ROUNDING_OF_SHARES
        has_counts = index > 0 and not table.is_accounts
        if is_whole or (has_counts and _are_in_proportion(*table.columns[index - 1 : index + 1])):
            yield index


def _are_in_proportion(counts: Values, shares: Values) -> bool:
    """Each share, as it is rounded, is its count out of one and the same whole."""
    least, most, seen = Decimal(0), Decimal("Infinity"), set()
    for count, share in zip(counts[:SAMPLE_ROWS], shares, strict=False):
        if share and is_bracketed(share):
            if not (amount := amount_of(count)) or amount < 0:
                return False
            size = _size(share)
            least = max(least, (size - rounding(size)) / amount)
            most = min(most, (size + rounding(size)) / amount)
            seen.add(amount)
    return least <= most and len(seen) > 1


@BRACKETED_COLUMNS.rule("aside", Tier.CONTENT, "its figures in brackets number the rows")
def bracketed_count(table: Bracketed) -> Iterator[int]:
    """Beside other figures they may be small amounts, unless their heading is a counter's."""
    for index, numbers in table.whole_columns(FEWEST_FOR_A_HABIT):
        heading = table.headings[index]
        if _count_up(numbers) and (
            not heading or says("counter_heading", heading) or _is_among_words(table, index)
        ):
            yield index


def _is_among_words(table: Bracketed, index: int) -> bool:
    others = (column[:SAMPLE_ROWS] for x, column in enumerate(table.columns) if x != index)
    is_amounts = table.is_accounts or says("may_be_negative", table.headings[index])
    return not (is_amounts or any(map(_numbers, others)))


@BRACKETED_COLUMNS.rule("positive", Tier.CONTENT, "negatives here are marked with a triangle")
def other_minus_sign(table: Bracketed) -> list[int]:
    values = (v for column in table.columns for v in _numbers(column[:SAMPLE_ROWS]))
    has_triangles = any(v.text[0] in TRIANGLES and str(v.value)[0] == "-" for v in values)
    with reading_in(in_force()[:1]):
        is_the_custom = "(" in plain_words("never_a_minus")
    return list(table.numbers) if is_the_custom or has_triangles else []


@BRACKETED_COLUMNS.rule("positive", Tier.CONTENT, "others in its brackets have signs of their own")
def signs_inside(table: Bracketed) -> Iterator[int]:
    for index, numbers in table.numbers.items():
        are_enclosed = all(value.text[0] in OPENING for value in numbers)
        if are_enclosed and any(value.text[1] in "-−" for value in numbers):
            yield index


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
    under = {y for y in table.whole_rows if y and _belongs_to(lines[y], lines[y - 1])}
    found = {y for y in under if y < 2 or y - 2 in under or not _is_estimate(lines[y - 2])}
    found |= {y - 2 for y in found} & under
    has_decimals = all("." in value.text for y in found for value in table.whole_rows[y])
    return sorted(found) if len(found) > 1 or (has_decimals and not table.is_accounts) else []


def _belongs_to(line: BodyLine, above: BodyLine) -> bool:
    """It has no label of its own: none, or one that spans down into it."""
    own = (label for label in line.labels if not label.is_inherited)
    return bool(above.labels) and all(label in above.labels for label in own)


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
            value, role = column[y], rows.role(y)
            # In a row of errors, `(-1.10)` is an aside like the others.
            if value and (is_bracketed(value) or (role == "aside" and value.type == "number")):
                column[y] = _read_as(role or columns.role(x), value)
    return read, rows.evidence() + columns.evidence()


def _read_as(role: str | None, value: Value) -> Value:
    if role == "aside":
        return value._replace(type="text", value=value.text, unit=None)
    return value._replace(value=value.value and value.value.removeprefix("-"))


def _is_plain_number(value: Value | None) -> bool:
    return value is not None and value.type == "number" and value.text[0] not in OPENING


def _numbers(values: Values) -> list[Value]:
    return [value for value in values if value and value.type == "number"]


def _size(number: Value) -> Decimal:
    return abs(Decimal(number.value or 0))


def _count_up(numbers: Sequence[Value]) -> bool:
    return all(value.text == f"({count})" for count, value in enumerate(numbers, 1))


def _is_estimate(line: BodyLine) -> bool:
    return bool(line.labels) and not line.is_section
