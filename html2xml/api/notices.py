"""An input's warnings, cut down to what a person will read."""

import warnings
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Protocol

from html2xml.model.table import Table

Warn = Callable[[str], None]

MOST_WARNINGS = 5
"""About the tables of one input. A filing has hundreds, and errors must not scroll away."""


class _Document(Protocol):
    source: str
    warnings: Sequence[str]

    def __iter__(self) -> Iterator[Table]: ...


class Html2XmlWarning(UserWarning):
    """What a function has to say beside its result."""


def issue(notices: Iterable[str], stacklevel: int = 2) -> None:
    """As Python warnings. `stacklevel` counts from the caller, as for `warnings.warn`."""
    for notice in notices:
        warnings.warn(notice, Html2XmlWarning, stacklevel=stacklevel + 1)


def warning_lines(document: _Document, *, table_warnings: bool = True) -> list[str]:
    """The input's own warnings, then the first few of its tables', like ones on one line."""
    numbers_by_text: dict[str, list[int]] = {}
    for table in document if table_warnings else ():
        for text in table.warnings:
            numbers_by_text.setdefault(text, []).append(table.number)
    lines = [f"{_table_list(numbers)}: {text}" for text, numbers in numbers_by_text.items()]
    if len(lines) > MOST_WARNINGS:
        more = len(lines) - MOST_WARNINGS + 1
        lines[-more:] = [f"and {more} more; `html2xml tables` lists them all"]
    return [f"{document.source}: {line}" for line in (*document.warnings, *lines)]


def _table_list(numbers: list[int]) -> str:
    shown = ", ".join(map(str, numbers[:5]))
    if len(numbers) > 5:
        return f"tables {shown} and {len(numbers) - 5} more"
    return f"tables {shown}" if len(numbers) > 1 else f"table {shown}"
