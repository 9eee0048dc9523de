"""Rows under named fields, as aligned text, CSV or JSON Lines."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import chain
from math import isinf
from typing import Any, Literal

from html2xml.output.csv import csv_lines
from html2xml.output.json_lines import json_line
from html2xml.output.terminal import aligned

Form = Literal["text", "csv", "jsonl"]


class Report(Sequence[dict[str, Any]]):
    """A list of records, each a dict by `fields`. `lines` writes them without keeping them."""

    def __init__(
        self, fields: Sequence[str], rows: Iterable[Sequence[object]], brief: Sequence[str] = ()
    ) -> None:
        self.fields = fields
        self.rows = rows
        """They may be lazy, and must then be read before the transaction ends."""
        self.brief = brief
        """The fields that text shows, if not all."""

    @cached_property
    def _records(self) -> list[dict[str, Any]]:
        self.rows, names = list(self.rows), _distinct(self.fields)
        return [dict(zip(names, row, strict=True)) for row in self.rows]

    def __len__(self) -> int:
        return len(self._records)

    def __getitem__(self, index: Any) -> Any:
        return self._records[index]

    def __repr__(self) -> str:
        return repr(self._records)

    def lines(self, form: Form) -> Iterator[str]:
        if form == "csv":
            return csv_lines(chain([self.fields], self.rows))
        if form == "jsonl":
            names = _distinct(self.fields)
            return (json_line(dict(zip(names, map(_finite, r), strict=True))) for r in self.rows)
        return self._text()

    def _text(self) -> Iterator[str]:
        shown = [self.fields.index(name) for name in self.brief] or range(len(self.fields))
        rows = [[row[n] for n in shown] for row in self.rows]
        numeric = {
            n
            for n, column in enumerate(zip(*rows, strict=True))
            if all(type(cell) in (int, float) for cell in column if cell is not None)
        }
        texts = [[self.fields[n] for n in shown], *(list(map(_text, row)) for row in rows)]
        return (line + "\n" for line in aligned(texts, numeric))


def _text(cell: object) -> str:
    if isinstance(cell, bool):
        return "yes" if cell else "no"
    if isinstance(cell, list | tuple):
        return ", ".join(map(str, cell))
    return "" if cell is None else str(cell)


def _finite(cell: object) -> object:
    """JSON has no infinity."""
    return str(cell) if isinstance(cell, float) and isinf(cell) else cell


def _distinct(fields: Sequence[str]) -> list[str]:
    """A join may give one name twice, and a JSON object would keep only the last."""
    taken, tries = set(fields), Counter[str]()
    names = []
    for field in fields:
        name = field
        while tries[field] and name in taken:
            tries[field] += 1
            name = f"{field}_{tries[field]}"
        tries[field] = tries[field] or 1
        taken.add(name)
        names.append(name)
    return names
