"""The one document that a viewer shows, read again whenever a control changes."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from threading import Lock

from html2xml.api.conversion import render
from html2xml.api.document import Document
from html2xml.api.options import OutputOptions
from html2xml.api.reading import read_again, read_document, require_tables
from html2xml.api.selection import select
from html2xml.api.table import Table
from html2xml.model import table as model
from html2xml.model.errors import NoTableError
from html2xml.model.options import ReadOptions
from html2xml.source.load import Source
from html2xml.viewer.choice import Choice

_READINGS_KEPT = 3


class Session:
    """Safe to use from several threads."""

    def __init__(self, source: Source, options: ReadOptions) -> None:
        # The viewer is where doubts are looked at, so they cannot be a reason to refuse.
        self.document = document = read_document(source, options._replace(strict=False))
        self.options = options
        listed = select(document.all_tables, options._replace(all=True))
        self.listed: dict[int, model.Table] = {table.number: table for table in listed}
        """The selected tables, and the skipped ones that `--all` would add."""
        # Where every table is skipped, the viewer still shows why.
        if not listed or not self.listed.keys() >= set(options.table):
            require_tables(document, options)
        self._given = _by_number(document)
        self._lock = Lock()
        self._read = lru_cache(_READINGS_KEPT)(self._read_anew)

    def given(self, number: int) -> Choice:
        """The controls as the command line sets them."""
        return Choice.given(number, self.options)

    def options_for(self, choice: Choice) -> ReadOptions:
        return choice.applied_to(self.options)

    def table(self, choice: Choice) -> Table:
        """The table as `convert` reads it."""
        if choice.table not in self.listed:
            raise NoTableError(f"no table {choice.table}", "choose one from the list")
        given = self.given(choice.table)
        is_as_given = given == choice._replace(typed=given.typed, shape=given.shape)
        if is_as_given and choice.table in self._given:
            return self._given[choice.table]
        tables = self._tables(choice)
        if choice.table not in tables:
            cause = f"read this way, table {choice.table} is joined to an earlier one"
            raise NoTableError(cause, "set the controls back, or view it without --join")
        return tables[choice.table]

    def rendered(
        self, tables: Sequence[model.Table], options: ReadOptions, output: OutputOptions
    ) -> bytes:
        """What `convert` would print if these were the tables that the options select."""
        source, parts = self.document.source, self.document.parts
        selected = [Table.of(table, options) for table in tables]
        document = Document(selected, source, parts, self.document.header, self.document.warnings)
        return render([document], options, output)

    def _tables(self, choice: Choice) -> dict[int, Table]:
        """One reading of the page serves every table that is looked at with the same overrides."""
        options = self.options_for(choice)._replace(table=(), typed=False, facts=False)
        with self._lock:
            if not self.listed[choice.table].skipped:
                tables = self._read(options)
                # An override may leave too little for a data table, which --table still converts.
                if choice.table in tables:
                    return tables
            return self._read(options._replace(all=True))

    def _read_anew(self, options: ReadOptions) -> dict[int, Table]:
        return _by_number(read_again(self.document, options))


def _by_number(tables: Iterable[Table]) -> dict[int, Table]:
    return {table.number: table for table in tables}
