"""One line for each non-empty data cell, as JSON Lines or CSV. The fields are those of `Cell`."""

import json
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from html2xml.model.table import Cell, Note, Row, Table, Value
from html2xml.output.csv import csv_field, csv_text

CSV_HEADER = ",".join(Cell._fields) + "\n"

_MOST_ENDS = 1024
_EndOf = Callable[[Value, Sequence[Note], Row], str]

_json = json.JSONEncoder(ensure_ascii=False, default=str).encode
_string = json.encoder.encode_basestring


def json_line(record: object) -> str:
    return _on_their_lines(_json(record)) + "\n"


def table_json_lines(table: Table) -> Iterator[str]:
    """A row's lines at a time. What a table, column or row shares is encoded once."""
    start = f'{{"source": {_string(table.source)}, "table": {table.number}, '
    start += f'"title": {_string(table.title)}, "row": '
    corner = _strings(table.corner)
    paths = [f'{_strings(column.path)}, "text": ' for column in table.columns]
    for row, places, ends in _rows(table, ', "column": ', _json_end):
        address = f', "row_headings": {corner}, "row_path": {_strings(row.path)}, "column_path": '
        head = start if row.positions else f"{start}{row.source_row}"
        lines = [
            f'{head}{place}{address}{path}{_string(value.text)}, "type": "{value.type}", "value": '
            f"{'null' if value.value is None else _string(value.value)}{end[value[3:]]}"
            for value, place, path, end in zip(row.values, places, paths, ends, strict=True)
            if value
        ]
        yield _on_their_lines("".join(lines))


def table_csv_lines(table: Table) -> Iterator[str]:
    """The same in CSV, without the line of field names."""
    start = f"{csv_text(table.source)},{table.number},{csv_text(table.title)},"
    corner = csv_text(_strings(table.corner))
    paths = [f"{csv_text(_strings(column.path))}," for column in table.columns]
    for row, places, ends in _rows(table, ",", _csv_end):
        address = f",{corner},{csv_text(_strings(row.path))},"
        head = start if row.positions else f"{start}{row.source_row}"
        lines = [
            f"{head}{place}{address}{path}{csv_text(value.text)},{value.type},"
            f"{(csv_text(value.value or '') if value.type == 'text' else value.value or '')}"
            f"{end[value[3:]]}"
            for value, place, path, end in zip(row.values, places, paths, ends, strict=True)
            if value
        ]
        yield "".join(lines)


def _json_end(value: Value, notes: Sequence[Note], row: Row) -> str:
    return (
        f', "unit": {"null" if value.unit is None else _string(value.unit)}, '
        f'"scale": {value.scale}, "repeated": {_boolean(value.repeated)}, '
        f'"total": {_boolean(row.total)}, '
        f'"notes": {_json(_note_records(notes)) if notes else "[]"}, '
        f'"links": {_strings(value.links)}, "row_links": {_strings(row.links)}, '
        f'"concept": {"null" if value.concept is None else _string(value.concept)}}}\n'
    )


def _csv_end(value: Value, notes: Sequence[Note], row: Row) -> str:
    return (
        f",{csv_field(value.unit)},{value.scale},{_boolean(value.repeated)},{_boolean(row.total)},"
        f"{csv_field(_note_records(notes)) if notes else '[]'},"
        f"{csv_text(_strings(value.links))},{csv_text(_strings(row.links))},"
        f"{csv_field(value.concept)}\n"
    )


class _Ends(dict[tuple[Any, ...], str]):
    """The rest of a line after `value`, by the value's own later fields, made when first met."""

    def __init__(self, end_of: _EndOf, row: Row, column_notes: tuple[Note, ...]) -> None:
        self._end_of, self._row, self._notes = end_of, row, row.notes + column_notes

    def __missing__(self, later: tuple[Any, ...]) -> str:
        if len(self) >= _MOST_ENDS:
            self.clear()
        value = Value("", "text", None, *later)
        end = self[later] = self._end_of(value, value.notes + self._notes, self._row)
        return end


def _rows(
    table: Table, separator: str, end_of: _EndOf
) -> Iterator[tuple[Row, Sequence[str], Sequence[_Ends]]]:
    """Each row, with the place and the line ends of each of its values.

    A place is the separator and the column, after the row's number if that differs by value.
    """
    usual = [f"{separator}{column.source_column}" for column in table.columns]
    column_notes = [column.notes for column in table.columns]
    ends: list[_Ends] = []
    last = None
    for row in table.rows:
        if (shared := (row.total, row.notes, row.links)) != last:
            last = shared
            by_notes = {notes: _Ends(end_of, row, notes) for notes in set(column_notes)}
            ends = list(map(by_notes.__getitem__, column_notes))
        places = [f"{y}{separator}{x}" for y, x in row.positions] if row.positions else usual
        yield row, places, ends


def _note_records(notes: Sequence[Note]) -> list[dict[str, str]]:
    return [note._asdict() for note in dict.fromkeys(notes)]


def _strings(texts: Sequence[str]) -> str:
    return f"[{', '.join(map(_string, texts))}]"


def _boolean(truth: bool) -> str:
    return "true" if truth else "false"


def _on_their_lines(text: str) -> str:
    """JSON allows these three in a string, but many readers split lines at them."""
    if text.isascii():
        return text
    for separator in "\x85\u2028\u2029":
        text = text.replace(separator, f"\\u{ord(separator):04x}")
    return text
