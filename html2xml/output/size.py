"""Holding a result to `--max-output-bytes`.

Spans and long headings multiply: a small page can ask for terabytes. So a lower bound on each
table's output is found before any of it is written.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import chain, compress, cycle
from operator import attrgetter
from os import SEEK_END
from typing import IO

from html2xml.model.limits import Limits
from html2xml.model.table import Table
from html2xml.output.request import InputWarning, Shape, WriteRequest

_PIECE = 1 << 18
_LEAST_MARKUP = {"tree": 7, "records": 7, "cells": 35}
"""Bytes around each value."""


class Meter:
    """Holds the output to its limit: by an estimate before each table, then byte by byte."""

    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._written = 0
        self._source = ""

    def foreseen(
        self, items: Iterable[Table | InputWarning], least_size: Callable[[Table], int]
    ) -> Iterator[Table | InputWarning]:
        for item in items:
            self._source = item.source
            if isinstance(item, Table):
                self._check(self._written + least_size(item))
            yield item

    def copy(self, texts: Iterable[str], file: IO[bytes]) -> None:
        waiting, length = [], 0
        for text in texts:
            waiting.append(text)
            if (length := length + len(text)) > _PIECE:
                self._write(waiting, file)
                waiting, length = [], 0
        self._write(waiting, file)

    def _write(self, texts: Sequence[str], file: IO[bytes]) -> None:
        data = "".join(texts).encode(errors="replace")
        self._written += len(data)
        self._check(self._written)
        file.write(data)

    def _check(self, size: int) -> None:
        self._limits.check("max_output_bytes", size, self._source)


def least_xml_size(table: Table, shape: Shape) -> int:
    if shape == "tree" and not table.grid.has_spans:
        return 0  # Nothing that is counted below could be much more than the input.
    labels = [len(c.path[-1]) if c.path and shape == "records" else 0 for c in table.columns]
    size = _size_of_values(table, [_LEAST_MARKUP[shape] + label for label in labels])
    if shape == "cells":
        size += sum(len(label) for row in table.rows for label in row.path)
    return size


def least_lines_size(table: Table, markup: int) -> int:
    """Where each value is a line with its whole address, and `markup` bytes besides."""
    shared = markup + len(table.source) + len(table.title) + sum(map(len, table.corner))
    size = _size_of_values(table, [shared + sum(map(len, c.path)) for c in table.columns])
    return size + sum(sum(map(len, r.path)) * sum(map(bool, r.values)) for r in table.rows)


def least_wide_size(table: Table) -> int:
    paths = map(attrgetter("path"), chain(table.columns, table.rows))
    size = sum(map(len, chain.from_iterable(paths)))
    return size + (_size_of_values(table, [1] * len(table.columns)) if table.grid.has_spans else 0)


@contextmanager
def binary_result(request: WriteRequest) -> Iterator[IO[bytes]]:
    """A file to seek in. It is copied to the result when it is whole, and within the limit."""
    from shutil import copyfileobj

    file = request.drafts.scratch_file()
    yield file
    request.options.limits.check("max_output_bytes", file.seek(0, SEEK_END))
    file.seek(0)
    copyfileobj(file, request.file)


def _size_of_values(table: Table, added_by_column: Sequence[int]) -> int:
    rows = [row.values for row in table.rows]
    texts = map(attrgetter("text"), filter(None, chain.from_iterable(rows)))
    return sum(map(len, texts)) + sum(compress(cycle(added_by_column), chain.from_iterable(rows)))
