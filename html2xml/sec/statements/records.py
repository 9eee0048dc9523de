"""Statements as one filing prints them, and as all of a company's filings give them together."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import date
from decimal import Decimal
from typing import Literal, NamedTuple

from html2xml.model.table import Doubt, Period
from html2xml.sec.records import Filing

Kind = Literal["income", "balance", "cash_flow"]
NAMES: Mapping[Kind, str] = {
    "income": "income statement",
    "balance": "balance sheet",
    "cash_flow": "cash flow statement",
}
"""In the order of the output."""

FORMATS = ("xml", "jsonl", "csv", "xlsx")

_DAYS_IN_A_MONTH = 365.25 / 12


class PrintedFigure(NamedTuple):
    """One printed amount."""

    amount: Decimal | None
    """With its scale, and its last printed digit as the exponent. None for a dash."""
    unit: str | None
    period: Period
    """That of its column, but for such figures as the cash at the beginning of the year."""
    table: int
    doubts: tuple[Doubt, ...] = ()


class PrintedLine(NamedTuple):
    row_path: tuple[str, ...]
    figures: Mapping[Period, PrintedFigure]
    """By the period of their column."""
    total: bool = False
    field: str | None = None


class PrintedStatement(NamedTuple):
    kind: Kind
    lines: Sequence[PrintedLine]

    @property
    def periods(self) -> set[Period]:
        return {period for line in self.lines for period in line.figures}


class Report(NamedTuple):
    """One 10-K or 10-Q."""

    filing: Filing
    """What it is, and the warnings. It has no items, people or pay."""
    irs_number: str | None
    statements: Sequence[PrintedStatement]
    """A kind comes twice where the quarter and the year to date have a table each."""


class Restated(NamedTuple):
    """What an earlier filing gave for the same period."""

    source: str
    value: Decimal | None


class LineAmount(NamedTuple):
    """A line's figure for one period, from the latest report that has it."""

    figure: PrintedFigure
    report: Report
    restated: tuple[Restated, ...] = ()
    superseded: bool = False
    """A later filing gives this period without the line, and so counts the amount elsewhere."""


class Line(NamedTuple):
    """One line through the years. Its label and sign are those of the latest filing."""

    statement: Kind
    number: int
    row_path: tuple[str, ...]
    field: str | None
    total: bool
    entries: Mapping[Period, LineAmount]
    """By the period of their column, in order of time."""

    def facts(self) -> list[LineAmount]:
        """One entry for each figure's own period: a quarter and its year open with one sum."""
        return list({entry.figure.period: entry for entry in self.entries.values()}.values())


class StatementValue(NamedTuple):
    """One line of JSON Lines."""

    source: str
    table: int
    company: str | None
    cik: str | None
    statement: Kind
    line: int
    row_path: tuple[str, ...]
    field: str | None
    period_start: str | None
    period_end: str
    value: Decimal | None
    unit: str | None
    doubts: tuple[Doubt, ...]
    restated: tuple[Restated, ...]


class Company(NamedTuple):
    """A company's statements through all its filings."""

    name: str | None
    cik: str | None
    reports: Sequence[Report]
    """The latest first."""
    lines: Sequence[Line]

    def values(self) -> Iterator[StatementValue]:
        """Every value: line by line, and within a line in order of time."""
        for line in self.lines:
            for entry in line.facts():
                yield self.value_of(line, entry)

    def value_of(self, line: Line, entry: LineAmount) -> StatementValue:
        figure = entry.figure
        return StatementValue(
            entry.report.filing.source,
            figure.table,
            self.name,
            self.cik,
            line.statement,
            line.number,
            line.row_path,
            line.field,
            *figure.period,
            figure.amount,
            figure.unit,
            figure.doubts,
            entry.restated,
        )

    def __repr__(self) -> str:
        return f"<Company {self.name!r}: {len(self.lines)} lines>"


def months_of(period: Period) -> int | None:
    """To the nearest month, so that 52 weeks and 53 are both 12. None for a balance."""
    if period.start is None:
        return None
    days = (date.fromisoformat(period.end) - date.fromisoformat(period.start)).days + 1
    return round(days / _DAYS_IN_A_MONTH)
