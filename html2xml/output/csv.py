"""The format `csv`, and any rows as CSV that a spreadsheet opens without running anything."""

import csv
import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from types import SimpleNamespace

from html2xml.model.patterns import regex
from html2xml.model.table import Cell, Value
from html2xml.output.cell_lines import Notation, write_lines
from html2xml.output.request import WriteRequest
from html2xml.output.wide_lines import WideNotation, write_wide_lines

_FORMULA = regex(r"[\t\r]|\s*[-=+@－＝＋＠]")
_HARMLESS = regex(r"-|[-+][$€£¥]?[.,]?\d[\d.,]*(?: \d{3}[\d.,]*)*(?:[eE][-+]?\d+| ?%)?")
_NEEDS_QUOTES = regex(r'[",\r\n]')
_json = json.JSONEncoder(ensure_ascii=False, default=str).encode
_writer = csv.writer(SimpleNamespace(write=str))
"""Its `writerow` gives the line back."""


def write(request: WriteRequest) -> list[str]:
    return write_wide_lines(request, _WIDE) if request.output.wide else write_lines(request, CSV)


def csv_lines(rows: Iterable[Iterable[object]]) -> Iterator[str]:
    """One line for each row, as in RFC 4180 but ending in LF."""
    return ((_quoted(list(map(_field, row))) or '""') + "\n" for row in rows)


def formula_safe(text: str) -> str:
    """An apostrophe before what would run as a formula. A signed number stays a number."""
    if text[:1].isalnum() or not _FORMULA.match(text) or _HARMLESS.fullmatch(text):
        return text
    return "'" + text


def _field(value: object) -> str:
    """None is empty, and booleans, lists and mappings are as in JSON."""
    if value is None:
        return ""
    is_json = isinstance(value, bool | list | tuple | dict)
    return formula_safe(_json(value) if is_json else str(value))


def _quoted(fields: Sequence[str]) -> str:
    # The writer quotes both characters of a line end only if its own lines end in both.
    line: str = _writer.writerow(fields)
    return line.removesuffix("\r\n")


def _fields(fields: Mapping[str, object]) -> str:
    return _quoted([*map(_field, fields.values()), ""])


def _reading(value: Value) -> str:
    plain = formula_safe(value.value or "") if value.type == "text" else value.value or ""
    return _quoted((formula_safe(value.text), value.type, plain, ""))


def _last_fields(fields: Mapping[str, object]) -> str:
    return _quoted(list(map(_field, fields.values()))) + "\n"


def _text(text: str) -> str:
    text = formula_safe(text)
    return _quoted([text]) if _NEEDS_QUOTES.search(text) else text


_WIDE = WideNotation(
    heading=lambda names: ",".join(map(_text, names)) + "\n",
    lines=lambda _, records: [(line or '""') + "\n" for line in map(",".join, records)],
    text=_text,
    null="",
)
CSV = Notation(",".join(Cell._fields) + "\n", "", _fields, _reading, _last_fields, least_markup=35)
