"""The format `xlsx`: a sheet for each table, after a sheet of contents if there are several."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import chain, islice
from pathlib import PurePath
from typing import NamedTuple

from html2xml.model.table import UNTITLED, Table
from html2xml.output.excel_numbers import NumberFormat
from html2xml.output.page_sheet import write_page_sheet
from html2xml.output.request import WriteRequest
from html2xml.output.size import binary_result
from html2xml.output.table_names import sheet_name
from html2xml.output.wide_results import tables_of, wide_results
from html2xml.output.wide_sheet import write_wide_sheet
from html2xml.output.workbook import DOUBTED, HEADING, PLAIN, TITLE, Worksheet, workbook

_COUNT = NumberFormat()


class _Entry(NamedTuple):
    """One line of the contents."""

    sheet: Worksheet
    source: str
    number: int
    title: str
    rows: int
    doubts: int


def write(request: WriteRequest) -> list[str]:
    warnings: list[str] = []
    later = _writers(request, warnings)
    first = list(islice(later, 2))
    with binary_result(request) as file, workbook(file, row_by_row=request.output.stack) as book:
        contents = book.sheet("Contents") if len(first) > 1 else None
        entries = []
        for table, write_sheet in chain(first, later):
            name = sheet_name(table, request.contents.several_inputs)
            write_sheet(sheet := book.sheet(name, table.source))
            entries.append(_entry(sheet, table))
        if contents:
            _write_contents(contents, entries)
    return warnings


def _writers(
    request: WriteRequest, warnings: list[str]
) -> Iterator[tuple[Table, Callable[[Worksheet], None]]]:
    if request.output.wide:
        results = wide_results(request, warnings)
        return ((table, partial(write_wide_sheet, wide=wide)) for table, wide in results)
    return ((table, partial(write_page_sheet, table=table)) for table in tables_of(request))


def _entry(sheet: Worksheet, table: Table) -> _Entry:
    title = table.name or (sheet.name if table.title == UNTITLED else table.title)
    rows = sum(not row.section for row in table.rows)
    doubts = sum(bool(value and value.doubts) for row in table.rows for value in row.values)
    return _Entry(sheet, table.source, table.number, title, rows, doubts)


def _write_contents(sheet: Worksheet, entries: list[_Entry]) -> None:
    sources = {entry.source for entry in entries}
    has_doubts = any(entry.doubts for entry in entries)
    headings = ["Table", "Title", "Rows"]
    headings += ["Figures to check"] * has_doubts + ["Source"] * (len(sources) > 1)
    for at, text in enumerate(headings):
        align = "right" if text in ("Rows", "Figures to check") else "left"
        sheet.heading(3, at, text, HEADING._replace(align=align))
    for row, entry in enumerate(entries, 4):
        sheet.number(row, 0, str(entry.number), _COUNT, PLAIN._replace(align="left"))
        sheet.link(row, 1, entry.title, entry.sheet)
        sheet.number(row, 2, str(entry.rows), _COUNT)
        if entry.doubts:
            sheet.number(row, 3, str(entry.doubts), _COUNT, PLAIN._replace(bg_color=DOUBTED))
        if len(sources) > 1:
            sheet.text(row, len(headings) - 1, entry.source)
    origin = PurePath(entries[0].source).name if len(sources) == 1 else f"{len(sources):,} inputs"
    sheet.line(0, "Contents", TITLE)
    sheet.line(1, f"{len(entries):,} tables from {origin}")
    sheet.freeze(4, 0)
    sheet.worksheet.hide_gridlines(2)
