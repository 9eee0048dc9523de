"""A lower bound on a table's output, found before any is written.

Spans and long headings multiply: a small page can ask for terabytes.
"""

from itertools import compress

from html2xml.model.table import Table

_LEAST_MARKUP = {"tree": 7, "records": 7, "cells": 35, "jsonl": 230, "csv": 35}
"""Bytes around each value."""


def least_size(table: Table, form: str) -> int:
    """`form` is an XML shape, `jsonl` or `csv`."""
    is_lines = form in ("jsonl", "csv")
    per_value = _LEAST_MARKUP[form]
    if is_lines:
        per_value += len(table.source) + len(table.title) + sum(map(len, table.corner))
    per_column = [per_value + _repeated(column.path, form) for column in table.columns]
    size = 0
    for row in table.rows:
        lengths = [len(value.text) for value in row.values if value]
        size += sum(lengths) + sum(compress(per_column, row.values))
        if is_lines or form == "cells":
            size += sum(map(len, row.path)) * (len(lengths) if is_lines else 1)
    return size


def _repeated(path: tuple[str, ...], form: str) -> int:
    """How much of a column's path is sure to come again with each of its values."""
    if form in ("jsonl", "csv"):
        return sum(map(len, path))
    return len(path[-1]) if path and form == "records" else 0
