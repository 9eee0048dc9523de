"""A lower bound on a table's output, found before any is written.

Spans and long headings multiply: a small page can ask for terabytes.
"""

from itertools import chain, compress, cycle
from operator import itemgetter

from html2xml.model.table import Table

_LEAST_MARKUP = {"tree": 7, "records": 7, "cells": 35, "jsonl": 230, "csv": 35}
"""Bytes around each value."""


def least_size(table: Table, form: str) -> int:
    """`form` is an XML shape, `jsonl` or `csv`."""
    if form == "tree" and not table.grid.has_spans:
        return 0  # Nothing that is counted below could be much more than the input.
    is_lines = form in ("jsonl", "csv")
    per_value = _LEAST_MARKUP[form]
    if is_lines:
        per_value += len(table.source) + len(table.title) + sum(map(len, table.corner))
    per_column = [per_value + _repeated(column.path, form) for column in table.columns]
    rows = [row.values for row in table.rows]
    size = sum(map(len, map(itemgetter(0), filter(None, chain.from_iterable(rows)))))
    size += sum(compress(cycle(per_column), chain.from_iterable(rows)))
    if is_lines:
        size += sum(sum(map(len, r.path)) * sum(map(bool, r.values)) for r in table.rows)
    elif form == "cells":
        size += sum(len(label) for row in table.rows for label in row.path)
    return size


def _repeated(path: tuple[str, ...], form: str) -> int:
    """How much of a column's path is sure to come again with each of its values."""
    if form in ("jsonl", "csv"):
        return sum(map(len, path))
    return len(path[-1]) if path and form == "records" else 0
