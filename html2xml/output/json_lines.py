"""The format `jsonl`, and any record as a line of JSON."""

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence

from html2xml.model.table import Value
from html2xml.output.cell_lines import Notation, write_lines
from html2xml.output.request import WriteRequest
from html2xml.output.wide_lines import WideNotation, write_wide_lines

_json = json.JSONEncoder(ensure_ascii=False, check_circular=False, default=str).encode
_string = json.encoder.encode_basestring


def write(request: WriteRequest) -> list[str]:
    if request.output.wide:
        return write_wide_lines(request, _WIDE)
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


def _text(text: str) -> str:
    return _on_one_line(_string(text))


def _records(names: Sequence[str], records: Iterable[Sequence[str]]) -> Iterator[str]:
    """Numbers are written as they are, with all their digits."""
    form = "{" + ", ".join(_text(name).replace("%", "%%") + ": %s" for name in names) + "}\n"
    return map(form.__mod__, records)


_WIDE = WideNotation(heading=lambda _: "", lines=_records, text=_text, null="null")
JSON_LINES = Notation("", "{", _fields, _reading, _last_fields, least_markup=230)
