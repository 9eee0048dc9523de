"""A company's statements laid over one another, from the latest filing back."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from html2xml.model.table import Period
from html2xml.sec.statements.figures import agree, differ_in_scale, same_period, shared
from html2xml.sec.statements.matching import Later, Placed, match, placed
from html2xml.sec.statements.records import (
    NAMES,
    Kind,
    Line,
    LineAmount,
    PrintedFigure,
    PrintedLine,
    Report,
    Restated,
)

_Printed = tuple[Report, list[PrintedLine]]


@dataclass(eq=False)
class _History:
    """One line, as far back as it has been followed."""

    printed: list[Placed] = field(default_factory=list)
    field_name: str | None = None
    entries: dict[Period, LineAmount] = field(default_factory=dict)
    earliest: dict[Period, PrintedFigure] = field(default_factory=dict)

    def add(self, line: Placed, report: Report, sign: int, covered: set[Period]) -> None:
        """`covered` are the periods that later filings give."""
        self.printed.append(line)
        is_rescaled = any(map(differ_in_scale, shared(line.line.figures, self.earliest)))
        if is_rescaled:
            self.entries = {
                period: entry._replace(figure=_doubted(entry.figure))
                for period, entry in self.entries.items()
            }
        for period, printed in line.line.figures.items():
            figure = printed._replace(amount=printed.amount and sign * printed.amount)
            figure = _doubted(figure) if is_rescaled else figure
            self.earliest[period] = figure
            if period not in self.entries:
                self.entries[period] = LineAmount(figure, report, superseded=period in covered)
            else:
                self.entries[period] = _beside(self.entries[period], figure, report)


def aligned_lines(reports: Sequence[Report]) -> list[Line]:
    """`reports` are one company's, the latest first."""
    lines = []
    named: set[str] = set()
    for kind in NAMES:
        for number, history in enumerate(_histories(_statements(reports, kind), named), 1):
            latest = history.printed[0].line
            entries = dict(sorted(history.entries.items(), key=lambda each: _in_time(each[0])))
            lines.append(
                Line(kind, number, latest.row_path, history.field_name, latest.total, entries)
            )
    return lines


def _statements(reports: Sequence[Report], kind: Kind) -> list[_Printed]:
    """With one spelling of each period: the earliest filing's, which shows the year before it."""
    known: list[Period] = []
    statements = []
    for report in reversed(reports):
        for statement in reversed([each for each in report.statements if each.kind == kind]):
            own = statement.periods
            others = [period for period in known if period not in own]
            spelling = {p: next((k for k in others if same_period(p, k)), p) for p in own}
            spelling |= {period: period for period in own if period in known}
            known += sorted(set(spelling.values()) - set(known), key=_in_time)
            statements.append((report, [_respelled(line, spelling) for line in statement.lines]))
    return statements[::-1]


def _respelled(line: PrintedLine, spelling: dict[Period, Period]) -> PrintedLine:
    figures = {
        spelling[period]: figure._replace(period=spelling.get(figure.period, figure.period))
        for period, figure in line.figures.items()
    }
    return line._replace(figures=figures)


def _histories(statements: Sequence[_Printed], named: set[str]) -> list[_History]:
    """In the latest filing's order. A line that it lacks follows the one that it last followed.

    Each field goes to the first line that has it, and is added to those that are `named`.
    """
    histories: list[_History] = []
    covered: set[Period] = set()
    for report, lines in statements:
        earlier, later = placed(lines), list(histories)
        matches = match(earlier, [Later(each.printed, each.earliest) for each in later])
        position = 0
        for index, line in enumerate(earlier):
            if index in matches:
                history, sign = later[matches[index][0]], matches[index][1]
            else:
                history, sign = _History(), 1
                histories.insert(position, history)
            history.add(line, report, sign, covered)
            if (name := line.line.field) and name not in named and not history.field_name:
                history.field_name = name
                named.add(name)
            position = histories.index(history) + 1
        covered |= {period for line in lines for period in line.figures}
    return histories


def _beside(entry: LineAmount, earlier: PrintedFigure, report: Report) -> LineAmount:
    if agree(entry.figure.amount, earlier.amount):
        return entry
    restated = Restated(report.filing.source, earlier.amount)
    return entry._replace(restated=(*entry.restated, restated))


def _doubted(figure: PrintedFigure) -> PrintedFigure:
    """One of two filings was read in the wrong scale, and nothing says which."""
    return figure._replace(doubts=tuple(dict.fromkeys((*figure.doubts, "scale"))))


def _in_time(period: Period) -> tuple[str, str]:
    return period.end, period.start or ""
