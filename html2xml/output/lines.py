"""One line for each non-empty data cell, as JSON Lines or CSV. The fields are those of `Cell`."""

import json
from collections.abc import Iterator, Sequence

from html2xml.model.table import Cell, Column, Note, Position, Row, Table, Value
from html2xml.output.csv import csv_field

CSV_HEADER = ",".join(Cell._fields) + "\n"

_json = json.JSONEncoder(ensure_ascii=False, default=str).encode
_string = json.encoder.encode_basestring


def json_line(record: object) -> str:
    return _on_their_lines(_json(record)) + "\n"


def table_json_lines(table: Table) -> Iterator[str]:
    """A row's lines at a time. What a table, column or row shares is encoded once."""
    start = f'{{"source": {_string(table.source)}, "table": {table.number}, '
    start += f'"title": {_string(table.title)}, "row": '
    corner = _strings(table.corner)
    paths = [_strings(column.path) for column in table.columns]
    for row in table.rows:
        address = f'"row_headings": {corner}, "row_path": {_strings(row.path)}, "column_path": '
        total, row_links = _boolean(row.total), _strings(row.links)
        lines = []
        for index, (y, x), value, notes in _filled(row, table.columns):
            text, kind, plain, unit, scale, repeated, _, links, concept = value
            lines.append(
                f'{start}{y}, "column": {x}, {address}{paths[index]}, "text": {_string(text)}, '
                f'"type": "{kind}", "value": {"null" if plain is None else _string(plain)}, '
                f'"unit": {"null" if unit is None else _string(unit)}, "scale": {scale}, '
                f'"repeated": {_boolean(repeated)}, "total": {total}, '
                f'"notes": {_json(_note_records(notes)) if notes else "[]"}, '
                f'"links": {_strings(links) if links else "[]"}, "row_links": {row_links}, '
                f'"concept": {"null" if concept is None else _string(concept)}}}\n'
            )
        yield _on_their_lines("".join(lines))


def table_csv_lines(table: Table) -> Iterator[str]:
    """The same in CSV, without the line of field names."""
    start = f"{csv_field(table.source)},{table.number},{csv_field(table.title)},"
    corner = csv_field(_strings(table.corner))
    paths = [csv_field(_strings(column.path)) for column in table.columns]
    for row in table.rows:
        address = f"{corner},{csv_field(_strings(row.path))}"
        total, row_links = _boolean(row.total), csv_field(_strings(row.links))
        lines = []
        for index, (y, x), value, notes in _filled(row, table.columns):
            text, kind, plain, unit, scale, repeated, _, links, concept = value
            lines.append(
                f"{start}{y},{x},{address},{paths[index]},{csv_field(text)},{kind},"
                f"{csv_field(plain)},{csv_field(unit) if unit else ''},{scale},"
                f"{_boolean(repeated)},{total},"
                f"{csv_field(_note_records(notes)) if notes else '[]'},"
                f"{csv_field(links) if links else '[]'},{row_links},"
                f"{csv_field(concept) if concept else ''}\n"
            )
        yield "".join(lines)


def _filled(
    row: Row, columns: Sequence[Column]
) -> Iterator[tuple[int, Position, Value, tuple[Note, ...]]]:
    """Each value with its column's index, its place in the source, and all notes that apply."""
    for index, value in enumerate(row.values):
        if value is not None:
            column = columns[index]
            place = (
                row.positions[index] if row.positions else (row.source_row, column.source_column)
            )
            yield index, place, value, value.notes + row.notes + column.notes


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
