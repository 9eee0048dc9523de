"""`--stack`: many tables as one. Their rows wait on disk until every column and type is known."""

import pickle
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import IO

from html2xml.model.grid import Grid
from html2xml.model.table import UNTITLED, Table
from html2xml.output.wide_table import Slab, WideLayout, WideTable, slab_of

_MOST_WARNINGS = 10
_DEFAULT_NAME = "Stack"


class _Spool:
    """Slabs in a file of our own, read back one at a time."""

    def __init__(self, file: IO[bytes]) -> None:
        self._file = file
        self._places: list[tuple[str, int, int]] = []
        self._tables_by_source: Counter[str] = Counter()

    def add(self, table: Table, slab: Slab) -> None:
        self._places.append((table.source, table.number, self._file.tell()))
        self._tables_by_source[table.source] += 1
        pickle.dump(slab, self._file)

    def __iter__(self) -> Iterator[tuple[str, Slab]]:
        for source, number, offset in self._places:
            self._file.seek(offset)
            is_alone = self._tables_by_source[source] == 1
            yield source if is_alone else f"{source}#{number}", pickle.load(self._file)


class _Presence:
    """Which columns only some of the tables have."""

    def __init__(self) -> None:
        self._count = 0
        self._first = ""
        self._having: Counter[str] = Counter()
        self._first_without: dict[str, str] = {}

    def add(self, table: Table, slab: Slab) -> None:
        where = f"table {table.number} of {table.source}"
        keys = set(map(str.casefold, slab.cells))
        for key in self._having.keys() - keys:
            self._first_without.setdefault(key, where)
        if self._count:
            self._first_without |= dict.fromkeys(keys - self._having.keys(), self._first)
        self._having.update(keys)
        self._count += 1
        self._first = self._first or where

    def warnings(self, names: dict[str, str]) -> list[str]:
        lines = [
            f"--stack: column {name!r} is in {self._having[key]:,} of {self._count:,} tables, and"
            f" not in {self._first_without[key]}; if it has another name there, pass --mapping"
            for key, name in names.items()
            if key in self._first_without
        ]
        if (more := len(lines) - _MOST_WARNINGS + 1) > 1:
            lines[-more:] = [f"--stack: {more:,} more columns are in only some of the tables"]
        return lines


def stacked(
    tables: Iterable[Table], scratch: IO[bytes], warnings: list[str]
) -> tuple[Table, WideTable]:
    """The stack, after an empty table that has its name: the one that all its tables share."""
    layout, spool, presence = WideLayout(), _Spool(scratch), _Presence()
    names = set()
    for table in tables:
        slab = slab_of(table)
        layout.add(slab)
        spool.add(table, slab)
        presence.add(table, slab)
        names.add(table.name or table.title)
    warnings += presence.warnings(layout.names)
    name = names.pop() if len(names) == 1 and UNTITLED not in names else _DEFAULT_NAME
    whole = Table(0, name, "column-wise", Grid(0, []), name=name)
    return whole, WideTable(layout, spool, is_stack=True)
