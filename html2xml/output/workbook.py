"""An Excel file in which text stays text, digits are kept, and nothing is cut short in silence.

with workbook(file) as book:
    sheet = book.sheet("Prices: 2024")
    sheet.text(0, 0, "=Item", HEADING)
    sheet.number(1, 0, "2500000", NumberFormat(scale=3))
"""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from datetime import datetime
from decimal import Decimal
from functools import cache, lru_cache
from math import ceil
from pathlib import Path
from shutil import copyfileobj
from tempfile import TemporaryDirectory
from typing import IO, Any, NamedTuple

import xlsxwriter

from html2xml.model.errors import LimitError
from html2xml.model.patterns import regex
from html2xml.model.table import Doubt
from html2xml.output.excel_numbers import NumberFormat
from html2xml.output.terminal import display_width
from html2xml.output.unique_names import UniqueNames

MOST_ROWS, MOST_COLUMNS, LONGEST_TEXT = 1_048_576, 16_384, 32_767
_MOST_DIGITS, _LARGEST_POWER, _LONGEST_NAME, _TALLEST_ROW = 15, 307, 31, 409
_FIRST_DAY = "1900-03-01"
"""Excel has no dates before 1900, and takes that for a leap year."""
_NOT_IN_NAMES = regex(r"[\[\]:*?/\\\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")

_NARROWEST, _WIDEST = 9, 70
"""Of a column, in characters."""
_LINE_WIDTH, _LONGEST_COMMENT = 70, 600
_ROW_HEIGHT, _LEADING = 15, 1.36
_MOST_FROZEN_ROWS, _MOST_FROZEN_WIDTH = 10, 80


class CellFormat(NamedTuple):
    """How a cell is set. The names are XlsxWriter's."""

    bold: bool = False
    italic: bool = False
    underline: bool = False
    font_size: int = 11
    font_color: str = ""
    bg_color: str = ""
    align: str = ""
    valign: str = "top"
    indent: int = 0
    text_wrap: bool = False
    top: int = 0
    bottom: int = 0
    left: int = 0
    left_color: str = ""
    num_format: str = ""
    quote_prefix: bool = False


PLAIN = CellFormat()
TITLE = CellFormat(bold=True, font_size=14, font_color="#1F3864")
REMARK = CellFormat(font_size=10, font_color="#595959")
HEADING = CellFormat(
    bold=True,
    bg_color="#DDE5F2",
    align="center",
    valign="bottom",
    bottom=1,
    left=2,
    left_color="#FFFFFF",
)
TOTAL = CellFormat(bold=True, top=1)
DOUBTED = "#FFE699"
"""The background of a value that has a doubt."""

_DOUBTS: dict[Doubt, str] = {
    "scale": "Its scale (thousands, millions) may be another.",
    "sign": "Its sign may be the other.",
    "digits": "Its digits can be read in two ways.",
    "sum": "The rows above do not add up to it.",
}


def doubt_comment(doubts: Iterable[Doubt]) -> str:
    return " ".join(["Check this figure against the page.", *(_DOUBTS[each] for each in doubts)])


class _Wrapped(NamedTuple):
    rows: range
    columns: range
    width: float
    """Of its text, on one line."""
    font_size: int


class Worksheet:
    """Rows and columns count from 0. Columns grow to fit what is written in them."""

    def __init__(self, worksheet: Any, format_of: Callable[[CellFormat], Any], source: str) -> None:
        self.name: str = worksheet.name
        self.worksheet = worksheet
        """XlsxWriter's, for what is not offered here."""
        self._format_of = format_of
        self._source = source
        self._widths: dict[int, float] = {}
        self._wrapped: list[_Wrapped] = []
        self._frozen = (0, 0)

    def require_room(self, rows: int, columns: int) -> None:
        """Call it first, to refuse a table before any work is done."""
        for count, most, noun in (rows, MOST_ROWS, "rows"), (columns, MOST_COLUMNS, "columns"):
            if count > most:
                raise self._too_large(f"needs {count:,} {noun}, and Excel holds {most:,}")

    def text(
        self, row: int, column: int, text: str, look: CellFormat = PLAIN, wraps: bool = True
    ) -> None:
        width = _width(text, look) + 1.5 * look.indent
        self._widen(column, width + 2)
        if wraps and width > _WIDEST:
            self._merge(row, 1, range(column, column + 1), text, look, width)
        else:
            self._write(row, column, text, look)

    def number(
        self, row: int, column: int, plain: str, form: NumberFormat, look: CellFormat = PLAIN
    ) -> None:
        """A plain decimal. One with more digits than Excel keeps is written as text."""
        if len(plain) > _MOST_DIGITS and not _fits(Decimal(plain)):
            shown = f"{Decimal(f'{plain}E2'):f}%" if form.is_percentage else plain
            self.text(row, column, shown, look._replace(align=look.align or "right"))
            return
        self._widen(column, form.width(plain) + 1.5 * look.indent)
        cell_format = self._format_of(_with_format(look, form))
        self._check(self.worksheet.write_number(row, column, float(plain), cell_format))

    def moment(
        self, row: int, column: int, iso: str, look: CellFormat = PLAIN, form: str = "yyyy-mm-dd"
    ) -> None:
        """A date, or one with a time. What Excel cannot hold, such as a zone, stays text."""
        moment = datetime.fromisoformat(iso)
        if iso < _FIRST_DAY or moment.tzinfo or len(iso.partition(".")[2]) > 3:
            self.text(row, column, iso, look._replace(align=look.align or "right"))
            return
        form += " hh:mm" * ("T" in iso) + ":ss" * (iso.count(":") > 1) + ".000" * ("." in iso)
        self._widen(column, len(form) + 2 + 1.5 * look.indent)
        cell_format = self._format_of(look._replace(num_format=form))
        self._check(self.worksheet.write_datetime(row, column, moment, cell_format))

    def heading(
        self,
        row: int,
        column: int,
        text: str,
        look: CellFormat = HEADING,
        down: int = 1,
        across: int = 1,
    ) -> None:
        """It is merged over so many rows and columns, and wraps before it widens them much."""
        width = _width(text, look)
        longest_word = _width(max(text.split(), key=len, default=""), look)
        for at in range(column, column + across):
            self._widen(at, (max(min(longest_word, 24), min(width, 14), width / 4) + 3) / across)
        self._merge(row, down, range(column, column + across), text, look, width)

    def line(self, row: int, text: str, look: CellFormat = REMARK) -> None:
        """A title or a note, across all the columns. Write it after them."""
        count = max(self._widths, default=0) + 1
        count += max(ceil((_LINE_WIDTH - self._width_of(range(count))) / _NARROWEST), 0)
        self._merge(row, 1, range(min(count, MOST_COLUMNS)), text, look, _width(text, look))

    def link(self, row: int, column: int, text: str, target: "Worksheet") -> None:
        look = CellFormat(underline=True, font_color="#0563C1")
        place = target.name.replace("'", "''")
        self.worksheet.write_url(row, column, f"internal:'{place}'!A1")
        self.text(row, column, text, look)

    def comment(self, row: int, column: int, text: str) -> None:
        """A long one ends in an ellipsis, so the sheet must hold the whole of it elsewhere."""
        shown = text if len(text) <= _LONGEST_COMMENT else text[:_LONGEST_COMMENT] + "…"
        size = {"width": 320, "height": 40 + 18 * (len(shown) // 45 + shown.count("\n"))}
        self.worksheet.write_comment(row, column, shown, size)

    def freeze(self, rows: int, columns: int) -> None:
        """They stay in view, unless they would fill it. The rows head each printed page too."""
        self._frozen = rows, columns

    def finish(self) -> None:
        sheet = self.worksheet
        for column in self._widths:
            sheet.set_column(column, column, self._width_of([column]))
        for row, height in self._heights().items():
            sheet.set_row(row, min(height, _TALLEST_ROW))
        rows, columns = self._frozen
        if 0 < rows <= _MOST_FROZEN_ROWS:
            sheet.freeze_panes(
                rows, columns * (self._width_of(range(columns)) <= _MOST_FROZEN_WIDTH)
            )
            sheet.repeat_rows(0, rows - 1)
        if self._width_of(self._widths) > 100:
            sheet.set_landscape()
        sheet.fit_to_pages(1, 0)
        sheet.ignore_errors({"number_stored_as_text": "A1:XFD1048576"})

    def _heights(self) -> dict[int, float]:
        """Excel finds none for a merged text, nor LibreOffice for any."""
        heights: dict[int, float] = {}
        for rows, columns, width, font_size in self._wrapped:
            lines = ceil(width / self._width_of(columns) * 1.05) or 1
            height = lines * font_size * _LEADING - (len(rows) - 1) * _ROW_HEIGHT
            heights[rows[-1]] = max(height, heights.get(rows[-1], _ROW_HEIGHT))
        return heights

    def _merge(
        self, row: int, down: int, columns: range, text: str, look: CellFormat, width: float
    ) -> None:
        self.require_room(row + down, columns.stop)
        if down > 1 or len(columns) > 1:
            last = row + down - 1, columns[-1]
            self.worksheet.merge_range(row, columns[0], *last, "", self._format_of(look))
        self._write(row, columns[0], text, look._replace(text_wrap=True))
        self._wrapped.append(_Wrapped(range(row, row + down), columns, width, look.font_size))

    def _write(self, row: int, column: int, text: str, look: CellFormat) -> None:
        if len(text) > LONGEST_TEXT // 2 and len(text.encode("utf-16-le")) > 2 * LONGEST_TEXT:
            raise self._too_large(f"has a text of over {LONGEST_TEXT:,} characters, Excel's most")
        if not text:
            self._check(self.worksheet.write_blank(row, column, None, self._format_of(look)))
            return
        if text[0] in "=+-@0123456789":  # It stays text even after it is edited.
            look = look._replace(quote_prefix=True)
        self._check(self.worksheet.write_string(row, column, text, self._format_of(look)))

    def _widen(self, column: int, width: float) -> None:
        if width > self._widths.get(column, 0):
            self._widths[column] = width

    def _width_of(self, columns: Iterable[int]) -> float:
        return sum(min(max(self._widths.get(at, 0), _NARROWEST), _WIDEST) for at in columns)

    def _check(self, status: int) -> None:
        """XlsxWriter drops a cell past the edge, and says so only by what it returns."""
        if status:
            raise self._too_large(f"is past Excel's {MOST_ROWS:,} rows by {MOST_COLUMNS:,} columns")

    def _too_large(self, cause: str) -> LimitError:
        return LimitError(f"sheet {self.name!r} {cause}", "write CSV instead", self._source)


class Workbook:
    def __init__(self, book: Any) -> None:
        self._book = book
        self._names = UniqueNames(_LONGEST_NAME, taken=["History"])  # Excel keeps that for itself.
        self._format_of = cache(self._new_format)
        self.sheets: list[Worksheet] = []

    def sheet(self, name: str, source: str = "") -> Worksheet:
        """Under the nearest name that Excel allows. `source` is the input that errors name."""
        allowed = " ".join(_NOT_IN_NAMES.sub(" ", name).split()).strip("' ") or "Sheet"
        worksheet = self._book.add_worksheet(self._names.take(allowed))
        self.sheets.append(Worksheet(worksheet, self._format_of, source))
        return self.sheets[-1]

    def _new_format(self, look: CellFormat) -> Any:
        return self._book.add_format({name: how for name, how in look._asdict().items() if how})


@contextmanager
def workbook(file: IO[bytes], row_by_row: bool = False) -> Iterator[Workbook]:
    """`file` gets nothing unless the block ends well.

    With `row_by_row`, only the row being written is in memory, and an earlier one cannot change.
    """
    with TemporaryDirectory() as folder:
        path = Path(folder, "book.xlsx")
        settings = {"tmpdir": folder, "constant_memory": row_by_row, "use_zip64": True}
        inner = xlsxwriter.Workbook(path, settings)
        inner.set_properties({"created": datetime(1980, 1, 1)})  # The same bytes on every run.
        book = Workbook(inner)
        yield book
        for sheet in book.sheets:
            sheet.finish()
        try:
            inner.close()
        except xlsxwriter.exceptions.FileCreateError as error:
            raise error.args[0] from None
        with path.open("rb") as whole:
            copyfileobj(whole, file)


@lru_cache(maxsize=1024)
def _with_format(look: CellFormat, form: NumberFormat) -> CellFormat:
    return look._replace(num_format=form.code())


def _width(text: str, look: CellFormat) -> float:
    """In widths of a digit. Capitals and bold letters are wider."""
    factor = (1.2 if text.isupper() else 0.95) * (1.15 if look.bold else 1)
    return display_width(text) * factor * look.font_size / PLAIN.font_size


def _fits(number: Decimal) -> bool:
    digits = "".join(map(str, number.as_tuple().digits)).rstrip("0")
    return len(digits) <= _MOST_DIGITS and abs(number.adjusted()) <= _LARGEST_POWER
