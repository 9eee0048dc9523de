"""A table on a sheet as the page shows it: title, merged headings, indents, totals and notes."""

from collections.abc import Iterator, Sequence
from decimal import Decimal
from functools import cached_property
from itertools import groupby

from html2xml.model.table import UNTITLED, Note, Row, Table, Value
from html2xml.output.excel_numbers import after_text, as_printed, in_full, literal
from html2xml.output.wide_table import label_cells, parents
from html2xml.output.wide_types import amount, prints_its_scale, timestamp_of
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
)

_DEEPEST_INDENT = 15
_SCALES = {0: "full", 3: "thousands", 6: "millions", 9: "billions", 12: "trillions"}


def write_page_sheet(sheet: Worksheet, table: Table) -> None:
    _PageSheet(sheet, table).write()


class _PageSheet:
    def __init__(self, sheet: Worksheet, table: Table) -> None:
        self._sheet, self._table = sheet, table
        self._values = [value for row in table.rows for value in row.values if value]
        self._has_brackets = any("(" in v.text for v in self._values if v.type == "number")
        self._first = max([len(table.label_headings), *(len(r.labels) for r in table.rows)])
        """The first column of values."""

    def write(self) -> None:
        sheet, table = self._sheet, self._table
        above, below = self._remarks()
        top = len(above) + 1
        sheet.require_room(top + len(table.rows), self._first + len(table.columns))
        at = top + self._write_headings(top)
        sheet.freeze(at, self._first)
        for row in self._with_all_sections():
            self._write_row(at, row)
            at += 1
        for row_number, (text, look) in (*enumerate(above), *enumerate(below, at + 1)):
            sheet.line(row_number, text, look)
        sheet.worksheet.hide_gridlines(2)

    def _remarks(self) -> tuple[list[tuple[str, CellFormat]], list[tuple[str, CellFormat]]]:
        """The lines above the table and those below it."""
        table = self._table
        statements = self._statements_of_scale()
        corner = [t for t in table.corner if not any(t in each for each in table.label_headings)]
        above = [(self._sheet.name if table.title == UNTITLED else table.title, TITLE)]
        above += [(text, REMARK) for text in (*corner, *statements, *self._about_scale(statements))]
        below = [(_noted(n), REMARK) for n in table.notes if n.text and n.text not in statements]
        if any(value.doubts for value in self._values):
            legend = "The shaded figures may be wrong: check them against the page."
            below.append((legend, REMARK._replace(bg_color=DOUBTED)))
        below += [(f"Warning: {text}", REMARK._replace(italic=True)) for text in table.warnings]
        return above, below

    def _statements_of_scale(self) -> list[str]:
        """The remarks that a reader needs before the figures, such as "(in millions)"."""
        reasons = {value.scale_reason for value in self._values if value.scale}
        remarks = (text for mark, text in self._table.notes if text and not mark)
        return [text for text in remarks if any(text[0] == "(" or text in r for r in reasons)][:1]

    def _about_scale(self, statements: Sequence[str]) -> list[str]:
        scaled = (v for v in self._values if v.scale and not prints_its_scale(v))
        shown = {v.scale if as_printed(v, False) else 0 for v in scaled}
        if statements and shown and all(shown):
            return ["Figures are shown as printed; each cell holds the full amount."]
        names = " and ".join(_SCALES.get(power, f"units of 10^{power}") for power in sorted(shown))
        held = "; each cell holds the full amount" if any(shown) else ""
        return [f"Amounts are shown in {names}{held}."] if shown else []

    def _write_headings(self, top: int) -> int:
        """Gives the number of rows."""
        table, sheet = self._table, self._sheet
        paths = [column.path for column in table.columns]
        depth = max([int(any(table.label_headings)), *map(len, paths)])
        if not depth:
            return 0
        for at, text in enumerate([*table.label_headings, *[""] * self._first][: self._first]):
            sheet.heading(top, at, text, HEADING._replace(align="left"), down=depth)
        for level in range(depth - 1):
            at = self._first
            for start, run in groupby(p[: level + 1] if len(p) > level + 1 else () for p in paths):
                count = len(list(run))
                if start:
                    sheet.heading(top + level, at, start[-1], across=count)
                at += count
        for index, column in enumerate(table.columns):
            at, level = self._first + index, max(len(column.path) - 1, 0)
            look = _marked(HEADING._replace(align=self._alignments[index]), column.notes)
            sheet.heading(top + level, at, "".join(column.path[-1:]), look, down=depth - level)
            self._comment(top + level, at, column.notes)
        return depth

    @cached_property
    def _alignments(self) -> list[str]:
        """A column is set to the right if it has more figures than texts."""
        leads = [0] * len(self._table.columns)
        for row in self._table.rows:
            for at, value in enumerate(row.values):
                if value and value.type != "missing":
                    leads[at] += 1 if value.type != "text" or value.parts else -1
        return ["right" if lead >= 0 else "left" for lead in leads]

    def _with_all_sections(self) -> Iterator[Row]:
        """A parent that has no row of its own, such as a period set beside the rows, gets one."""
        rows = self._table.rows
        have_rows = {row.path[:end] for row in rows for end in _own_ends(row)}
        before: tuple[str, ...] = ()
        for row in rows:
            above = _above(row)
            for path in (above[:end] for end in range(1, len(above) + 1)):
                if path not in have_rows and before[: len(path)] != path:
                    yield Row(path, 0, (), section=True)
            before = row.path
            yield row

    def _write_row(self, at: int, row: Row) -> None:
        look = TOTAL if row.total else PLAIN
        indent = min(len(_above(row)), _DEEPEST_INDENT)
        if row.section:
            look = _marked(CellFormat(bold=True, align="left", indent=indent), row.notes)
            self._sheet.text(at, 0, "".join(row.path[-1:]), look)
            self._comment(at, 0, row.notes)
            return
        last = max((column for column, text in enumerate(row.labels) if text), default=0)
        for column, text in enumerate(row.labels):
            [label] = label_cells(self._table, column, [text])
            own = look._replace(align="left", indent=0 if column else indent)
            if label and column == last and row.notes:
                label = Value(text, "text", text, notes=row.notes)
                own = _marked(own, row.notes)
            self._write_value(at, column, label, own)
        for index, value in enumerate(row.values):
            align = self._alignments[index]
            is_after_figures = align == "left" and index and self._alignments[index - 1] == "right"
            own = look._replace(align=align, indent=int(is_after_figures))
            self._write_value(at, self._first + index, value, own)

    def _write_value(self, at: int, column: int, value: Value | None, look: CellFormat) -> None:
        sheet = self._sheet
        if value is None:
            if look.top:
                sheet.text(at, column, "", look)
            return
        if value.doubts:
            look = look._replace(bg_color=DOUBTED)
        if value.type == "number" and (plain := amount(value)):
            form = as_printed(value, self._has_brackets) or in_full(plain, value, value.unit)
            if value.unit == "%":
                plain = f"{Decimal(f'{plain}E-2'):f}"
                form = form._replace(is_percentage=True, suffix=form.suffix.removesuffix("%"))
            sheet.number(at, column, plain, form, look)
        elif iso := (value.value if value.type == "date" else timestamp_of(value)):
            sheet.moment(at, column, iso, look, _date_format(value.text))
        elif value.type == "missing" and look.align == "right":
            sheet.text(at, column, value.text, look._replace(num_format=after_text("_)")))
        else:
            sheet.text(at, column, value.text, look)
        self._comment(at, column, value.notes, value)

    def _comment(
        self, at: int, column: int, notes: Sequence[Note], value: Value | None = None
    ) -> None:
        lines = list(map(_noted, notes))
        if value and value.doubts:
            lines.insert(0, doubt_comment(value.doubts))
        if lines:
            self._sheet.comment(at, column, "\n".join(lines))


def _above(row: Row) -> tuple[str, ...]:
    return row.path[:-1] if row.section else parents(row)


def _own_ends(row: Row) -> range:
    """The lengths of those starts of its path that end in one of its own labels."""
    return range(len(_above(row)) + 1, len(row.path) + 1)


def _noted(note: Note) -> str:
    return f"({note.mark}) {note.text}".rstrip() if note.mark else note.text


def _marked(look: CellFormat, notes: Sequence[Note]) -> CellFormat:
    """The format shows the footnote marks, so that a formula can still look the label up."""
    marks = "".join(f" ({note.mark})" for note in notes if note.mark)
    return look._replace(num_format=after_text(literal(marks[:40]))) if marks else look


def _date_format(text: str) -> str:
    if text[0].isalpha():
        return "mmm d, yyyy"
    return "d mmm yyyy" if any(map(str.isalpha, text[:6])) and text.isascii() else "yyyy-mm-dd"
