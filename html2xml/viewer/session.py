"""The one document that a viewer shows, read again whenever a control changes."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from threading import Lock

from html2xml.api.conversion import render
from html2xml.api.document import Document
from html2xml.api.options import OutputOptions
from html2xml.api.reading import read_again
from html2xml.api.selection import select
from html2xml.api.table import Table
from html2xml.model import table as model
from html2xml.model.errors import NoTableError
from html2xml.model.options import ReadOptions
from html2xml.viewer.choice import Choice
from html2xml.viewer.stacking import on_stacked_grids

_READINGS_KEPT = 3


class Session:
    """Safe to use from several threads."""

    def __init__(self, document: Document, options: ReadOptions) -> None:
        self.document = document
        self.options = options
        listed = select(document.all_tables, options._replace(all=True))
        self.listed: dict[int, model.Table] = {table.number: table for table in listed}
        """The selected tables, and the skipped ones that `--all` would add."""
        self._given = _by_number(document)
        self._lock = Lock()
        self._read = lru_cache(_READINGS_KEPT)(self._read_anew)

    def table(self, choice: Choice) -> Table:
        """The table as `convert` reads it."""
        if choice.table not in self.listed:
            raise NoTableError(f"no table {choice.table}", "choose one from the list")
        given = Choice.given(choice.table, self.options)
        if choice.table in self._given and given == choice._replace(
            typed=given.typed, shape="tree"
        ):
            return self._given[choice.table]
        tables = self._tables(choice, join=self.options.join)
        if choice.table not in tables:
            cause = f"read this way, table {choice.table} is joined to an earlier one"
            raise NoTableError(cause, "set the controls back, or view it without --join")
        return tables[choice.table]

    def table_with_grid(self, choice: Choice) -> model.Table:
        """As `table`, but a joined one has the grids of all its parts."""
        table = self.table(choice)
        if not self.options.join or table.skipped:
            return table
        apart = self._tables(choice._replace(transpose=False), join=False)
        parts = [apart[table.number]]
        for other in apart.values():
            if other.continues == parts[-1].number:
                parts.append(other)
        return on_stacked_grids(table, parts, choice.transpose) if len(parts) > 1 else table

    def rendered(
        self, tables: Sequence[model.Table], options: ReadOptions, output: OutputOptions
    ) -> bytes:
        """What `convert` would print if these were the tables that the options select."""
        source, parts = self.document.source, self.document.parts
        selected = [Table.of(table, options) for table in tables]
        document = Document(selected, source, parts, self.document.header, self.document.warnings)
        return render([document], options, output)

    def _tables(self, choice: Choice, join: bool) -> dict[int, Table]:
        """One reading of the page serves every table that is looked at with the same overrides."""
        with_skipped = bool(self.listed[choice.table].skipped)
        options = choice.applied_to(self.options)
        with self._lock:
            return self._read(options._replace(table=(), typed=False, all=with_skipped, join=join))

    def _read_anew(self, options: ReadOptions) -> dict[int, Table]:
        return _by_number(read_again(self.document, options))


def _by_number(tables: Iterable[Table]) -> dict[int, Table]:
    return {table.number: table for table in tables}
