"""The ordinary table on a sheet: its names in the first row, and nothing but records below."""

from html2xml.model.table import Value
from html2xml.output.excel_numbers import in_full
from html2xml.output.wide_table import WideColumn, WideTable
from html2xml.output.workbook import DOUBTED, HEADING, PLAIN, Worksheet, doubt_comment

_NAME = HEADING._replace(align="left")
_DOUBTED = PLAIN._replace(bg_color=DOUBTED)


def write_wide_sheet(sheet: Worksheet, wide: WideTable) -> None:
    """Row by row, as a stack needs."""
    sheet.require_room(wide.size + 1, len(wide.columns))
    for at, column in enumerate(wide.columns):
        sheet.text(0, at, column.name, _NAME, wraps=False)
    row = 1
    for batch in wide.batches():
        for index, record in enumerate(zip(*batch.values, strict=True)):
            for at, (column, plain) in enumerate(zip(wide.columns, record, strict=True)):
                if plain is not None:
                    cells = batch.cells[at]
                    _write(sheet, row, at, column, plain, cells[index] if cells else None)
            row += 1
    sheet.freeze(1, 0)
    sheet.worksheet.autofilter(0, 0, wide.size, len(wide.columns) - 1)


def _write(
    sheet: Worksheet, row: int, at: int, column: WideColumn, plain: str, cell: Value | None
) -> None:
    look = PLAIN
    if cell and cell.doubts:
        look = _DOUBTED
        sheet.comment(row, at, doubt_comment(cell.doubts))
    if column.type == "number" and cell:
        sheet.number(row, at, plain, in_full(plain, cell, column.unit or cell.unit), look)
    elif column.type in ("date", "timestamp"):
        sheet.moment(row, at, plain, look)
    elif column.type == "boolean":
        sheet.worksheet.write_boolean(row, at, plain == "true")
    else:
        sheet.text(row, at, plain, look, wraps=False)
