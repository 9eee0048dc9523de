"""`--strict`: a doubt on any selected value is an error."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TYPE_CHECKING

from html2xml.model.errors import DoubtError
from html2xml.model.options import ReadOptions
from html2xml.model.phrases import counted

if TYPE_CHECKING:
    from html2xml.model.table import Table

Report = Callable[[DoubtError], object]

_report: ContextVar[Report | None] = ContextVar("report", default=None)


def refuse_doubts(tables: Iterable["Table"], options: ReadOptions) -> None:
    """Raise `DoubtError` for a doubt under `--strict`, unless `doubts_reported_to` is in force."""
    doubted = [
        (table, row, value)
        for table in tables
        if options.strict or (table.entry and options.under(table.entry).strict)
        for row in table.rows
        for value in row.values
        if value and value.doubts
    ]
    if not doubted:
        return
    kinds = dict.fromkeys(doubt for *_, value in doubted for doubt in value.doubts)
    table, row, value = doubted[0]
    error = DoubtError(
        f"--strict: {counted(len(doubted), 'value')} in doubt ({', '.join(kinds)}),"
        f" such as {value.text!r} in table {table.number}, row {row.source_row}",
        "`html2xml tables` says why, and which flag settles it",
        table.source,
    )
    if (report := _report.get()) is None:
        raise error
    report(error)


@contextmanager
def doubts_reported_to(report: Report) -> Iterator[None]:
    """For a command, which still writes its result and fails only in the end."""
    before = _report.set(report)
    try:
        yield
    finally:
        _report.reset(before)
