"""Companies' statements as an Excel workbook: a sheet for each statement, with periods across."""

from collections import Counter
from collections.abc import Iterator, Sequence
from decimal import Decimal
from itertools import groupby
from pathlib import PurePath
from textwrap import shorten
from typing import IO

from html2xml.model.phrases import counted
from html2xml.model.table import Period
from html2xml.output.excel_numbers import NumberFormat
from html2xml.output.workbook import (
    DOUBTED,
    HEADING,
    PLAIN,
    REMARK,
    TITLE,
    TOTAL,
    CellFormat,
    Worksheet,
    doubt_comment,
    workbook,
)
from html2xml.sec.statements.records import (
    NAMES,
    Company,
    Line,
    LineAmount,
    PrintedFigure,
    months_of,
)
from html2xml.sec.statements.wording import key_words

_SHEET_NAMES = {"income": "Income", "balance": "Balance sheet", "cash_flow": "Cash flows"}
_SCALES = {3: "thousands", 6: "millions", 9: "billions"}
_LONGEST_COMPANY = 17
"""What is left of the 31 characters of a sheet's name."""
_LENGTH_ROW, _DATE_ROW, _FIRST_PERIOD_COLUMN = 2, 3, 2
_RESTATED, _SUPERSEDED = "#1F4FBF", "#8C8C8C"


def write_workbook(companies: Sequence[Company], file: IO[bytes]) -> None:
    with workbook(file) as book:
        for company in companies:
            name = company.name or PurePath(company.reports[0].filing.source).name
            short = shorten(name, _LONGEST_COMPANY, placeholder="") or name[:_LONGEST_COMPANY]
            whose = short if len(companies) > 1 else ""
            for kind, lines in groupby(company.lines, key=lambda line: line.statement):
                sheet = book.sheet(f"{whose} {_SHEET_NAMES[kind]}", name)
                _fill(sheet, f"{name}: {NAMES[kind]}", list(lines))


def _fill(sheet: Worksheet, title: str, lines: Sequence[Line]) -> None:
    periods = sorted({period for line in lines for period in line.entries}, key=_years_first)
    scale = _usual_scale(lines)
    _write_headings(sheet, periods)
    row = _DATE_ROW
    for row, (depth, label, line) in enumerate(_outline(lines), _DATE_ROW + 1):
        look = TOTAL if line and line.total else PLAIN if line else CellFormat(bold=True)
        sheet.text(row, 0, label, look._replace(align="left", indent=depth))
        if line:
            sheet.text(row, 1, line.field or "", REMARK._replace(top=look.top))
            for column, period in enumerate(periods, _FIRST_PERIOD_COLUMN):
                _write_entry(sheet, row, column, line.entries.get(period), scale, look)
    sheet.line(0, title, TITLE)
    if scale:
        sheet.line(
            1, f"Shown in {_SCALES[scale]}, but for amounts per share. Cells hold all digits."
        )
    for at, note in enumerate(_legend(lines), row + 2):
        sheet.line(at, note)
    sheet.freeze(_DATE_ROW + 1, 1)


def _years_first(period: Period) -> tuple[bool, int, str, str]:
    """Then the quarters, and then the years to date."""
    months = months_of(period) or 0
    return months != 12, months, period.end, period.start or ""


def _write_headings(sheet: Worksheet, periods: Sequence[Period]) -> None:
    for column, text in enumerate(("Line", "Field")):
        sheet.heading(_LENGTH_ROW, column, text, HEADING._replace(align="left"), down=2)
    column = _FIRST_PERIOD_COLUMN
    for months, run in groupby(periods, key=months_of):
        ends = [period.end for period in run]
        length = "Year" if months == 12 else counted(months, "month") if months else "Period"
        sheet.heading(
            _LENGTH_ROW,
            column,
            "Balance at" if months is None else f"{length} ended",
            across=len(ends),
        )
        for end in ends:
            sheet.moment(_DATE_ROW, column, end, HEADING._replace(align="right"))
            column += 1


def _outline(lines: Sequence[Line]) -> Iterator[tuple[int, str, Line | None]]:
    """Each row's depth, label and line. A section has a row where it opens, however it is spelt."""
    before: list[frozenset[str]] = []
    for line in lines:
        *sections, label = line.row_path or ("",)
        keys = [*map(key_words, sections), key_words(label)]
        for depth, section in enumerate(sections):
            if keys[: depth + 1] != before[: depth + 1]:
                yield depth, section, None
        yield len(sections), label, line
        before = keys


def _usual_scale(lines: Sequence[Line]) -> int:
    """That in which most figures were printed, perhaps with decimals."""
    amounts = (entry.figure.amount for line in lines for entry in line.entries.values())
    scales = Counter(-(-_last_digit(amount) // 3) * 3 for amount in amounts if amount)
    return next((scale for scale, _ in scales.most_common(1) if scale in _SCALES), 0)


def _last_digit(amount: Decimal) -> int:
    return int(amount.as_tuple().exponent)


def _write_entry(
    sheet: Worksheet, row: int, column: int, entry: LineAmount | None, scale: int, look: CellFormat
) -> None:
    if entry is None:
        sheet.text(row, column, "", look)
        return
    figure = entry.figure
    colour = _SUPERSEDED if entry.superseded else _RESTATED if entry.restated else ""
    look = look._replace(font_color=colour, bg_color=DOUBTED if figure.doubts else "")
    if figure.amount is None:
        sheet.text(row, column, "–", look._replace(align="right"))
    else:
        sheet.number(row, column, f"{figure.amount:f}", _format(figure, scale), look)
    if remarks := list(_remarks(entry)):
        sheet.comment(row, column, "\n".join(remarks))


def _format(figure: PrintedFigure, scale: int) -> NumberFormat:
    last_digit = _last_digit(figure.amount or Decimal(f"0E{scale}"))
    if last_digit < 0 or figure.unit == "%":
        scale = 0
    suffix = "%" if figure.unit == "%" else ""
    return NumberFormat(max(scale - last_digit, 0), scale, suffix=suffix, has_brackets=True)


def _remarks(entry: LineAmount) -> Iterator[str]:
    if entry.figure.doubts:
        yield doubt_comment(entry.figure.doubts)
    for source, amount in entry.restated:
        yield f"Was {amount or 0:,f} in {source}."
    if entry.figure.doubts or entry.restated:
        yield f"From {entry.report.filing.source}, table {entry.figure.table}."


def _legend(lines: Sequence[Line]) -> Iterator[str]:
    entries = [entry for line in lines for entry in line.entries.values()]
    if any(entry.restated for entry in entries):
        yield "Blue: restated. The cell's comment has the earlier figure."
    if any(entry.superseded for entry in entries):
        yield "Grey: a later filing gives this period without the line, which it counts elsewhere."
    sources = sorted({PurePath(entry.report.filing.source).name for entry in entries})
    yield f"From {', '.join(sources)}."
