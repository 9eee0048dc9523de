"""CSV that a spreadsheet opens without running anything."""

import json
from collections.abc import Iterable, Iterator

from html2xml.model.patterns import regex

_FORMULA = regex(r"[\t\r]|\s*[-=+@－＝＋＠]")
_HARMLESS = regex(r"-|[-+][$€£¥]?[.,]?\d[\d.,]*(?: \d{3}[\d.,]*)*(?:[eE][-+]?\d+| ?%)?")
_json = json.JSONEncoder(ensure_ascii=False, default=str).encode


def csv_lines(rows: Iterable[Iterable[object]]) -> Iterator[str]:
    """One line for each row, as in RFC 4180 but ending in LF."""
    return ((",".join(map(csv_field, row)) or '""') + "\n" for row in rows)


def csv_field(value: object) -> str:
    """None is empty, and booleans, lists and mappings are as in JSON."""
    if not isinstance(value, str):
        if value is None:
            return ""
        value = _json(value) if isinstance(value, bool | list | tuple | dict) else str(value)
    return csv_text(value)


def csv_text(text: str) -> str:
    if not text[:1].isalnum():
        text = formula_safe(text)
    if '"' in text:
        return '"' + text.replace('"', '""') + '"'
    return f'"{text}"' if "," in text or "\n" in text or "\r" in text else text


def formula_safe(text: str) -> str:
    """An apostrophe before what would run as a formula. A signed number stays a number."""
    return "'" + text if _FORMULA.match(text) and not _HARMLESS.fullmatch(text) else text
