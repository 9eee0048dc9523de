"""CSV that a spreadsheet opens without running anything."""

import csv
import json
import re
from collections.abc import Iterable, Iterator

_FORMULA = re.compile(r"[\t\r]|\s*[-=+@－＝＋＠]")
_HARMLESS = re.compile(r"-|[-+][$€£¥]?[.,]?\d[\d.,]*(?: \d{3}[\d.,]*)*(?:[eE][-+]?\d+| ?%)?")
_json = json.JSONEncoder(ensure_ascii=False, default=str).encode


def csv_lines(rows: Iterable[Iterable[object]]) -> Iterator[str]:
    """One line for each row. None is empty, and booleans, lists and mappings are as in JSON."""
    # With CR LF as the line end, every version of Python quotes both characters.
    writer = csv.writer(_Echo(), lineterminator="\r\n")
    for row in rows:
        yield writer.writerow(map(_field, row))[:-2] + "\n"


def formula_safe(text: str) -> str:
    """An apostrophe before what would run as a formula. A signed number stays a number."""
    return "'" + text if _FORMULA.match(text) and not _HARMLESS.fullmatch(text) else text


def _field(value: object) -> str:
    if isinstance(value, str):
        return formula_safe(value)
    if value is None:
        return ""
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, list | tuple):
        return _json(value) if value else "[]"
    return _json(value) if isinstance(value, dict) else formula_safe(str(value))


class _Echo:
    """A file for `csv.writer`, which returns what `write` returns."""

    def write(self, line: str) -> str:
        return line
