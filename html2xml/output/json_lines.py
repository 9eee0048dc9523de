"""The format `jsonl`, and any record as a line of JSON."""

import json
from collections.abc import Mapping

from html2xml.model.table import Value
from html2xml.output.cell_lines import Notation, write_lines
from html2xml.output.request import WriteRequest

_json = json.JSONEncoder(ensure_ascii=False, check_circular=False, default=str).encode
_string = json.encoder.encode_basestring


def write(request: WriteRequest) -> list[str]:
    return write_lines(request, JSON_LINES)


def json_line(record: object) -> str:
    return _on_one_line(_json(record)) + "\n"


def _fields(fields: Mapping[str, object]) -> str:
    return _on_one_line(_json(fields)[1:-1]) + ", "


def _reading(value: Value) -> str:
    plain = "null" if value.value is None else _string(value.value)
    fields = f'"text": {_string(value.text)}, "type": "{value.type}", "value": {plain}, '
    return _on_one_line(fields)


def _last_fields(fields: Mapping[str, object]) -> str:
    return json_line(fields).removeprefix("{")


def _on_one_line(text: str) -> str:
    """JSON allows these three in a string, but many readers split lines at them."""
    if text.isascii():
        return text
    for separator in "\x85\u2028\u2029":
        text = text.replace(separator, f"\\u{ord(separator):04x}")
    return text


JSON_LINES = Notation("", "{", _fields, _reading, _last_fields, least_markup=230)
