"""The one document that a viewer shows, read again whenever a control changes."""

from collections.abc import Iterable, Sequence
from contextlib import AbstractContextManager
from dataclasses import replace
from functools import lru_cache
from threading import Lock
from typing import TypeVar

from html2xml.api.conversion import render
from html2xml.api.document import Document
from html2xml.api.options import OutputOptions
from html2xml.api.reading import read_again, read_document, require_tables
from html2xml.api.selection import select
from html2xml.api.strict import doubts_reported_to
from html2xml.api.table import Table
from html2xml.model import table as model
from html2xml.model.errors import NoTableError
from html2xml.model.options import ReadOptions
from html2xml.source.load import Source, load
from html2xml.viewer.choice import Choice

AnyTable = TypeVar("AnyTable", bound=model.Table)

_READINGS_KEPT = 3


class Session:
    """Safe to use from several threads."""

    def __init__(self, source: Source, options: ReadOptions) -> None:
        self._loaded = load(source, options)
        self.document = document = read_document(self._loaded, options)
        self.options = options
        listed = (
            document if options.recipe else select(document.all_tables, options._replace(all=True))
        )
        self.listed: dict[int, model.Table] = dict(_by_number(listed))
        """The selected tables, and without a recipe the skipped ones that `--all` would add."""
        # Where every table is skipped, the viewer still shows why.
        if options.table or not listed:
            require_tables(document, options)
        self._given = _by_number(document)
        self._lock = Lock()
        self._read = lru_cache(_READINGS_KEPT)(self._read_anew)

    def given(self, number: int) -> Choice:
        """The controls as the command line and the recipe set them."""
        return Choice.given(number, self.given_options(number))

    def given_options(self, number: int) -> ReadOptions:
        if number not in self.listed:
            raise NoTableError(f"no table {number}", "choose one from the list")
        return self.options.under(self.listed[number].entry)

    def options_for(self, choice: Choice) -> ReadOptions:
        """Those that select the table alone, with a recipe's flags spelled out."""
        return choice.applied_to(self.given_options(choice.table))

    def table(self, choice: Choice) -> Table:
        """The table as `convert` reads it."""
        given = self.given(choice.table)
        is_as_given = given == choice._replace(typed=given.typed, shape=given.shape)
        if is_as_given and choice.table in self._given:
            return self._given[choice.table]
        tables = self._tables(choice)
        if choice.table not in tables:
            cause = f"read this way, table {choice.table} is joined to an earlier one"
            raise NoTableError(cause, "set the controls back, or view it without --join")
        return replace(tables[choice.table], name=self.listed[choice.table].name)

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
        listed = self.listed[choice.table]
        # The pages at hand lack a hidden table's cells, and may lack what a recipe ignores.
        must_parse = bool(self.options.recipe) or listed.grid.role == "hidden"
        with self._lock:
            tables = {} if listed.skipped else self._read(options, must_parse)
            # An override may leave too little for a data table, which --table still converts.
            if choice.table not in tables:
                tables = self._read(options._replace(all=True), must_parse)
        return tables

    def _read_anew(self, options: ReadOptions, must_parse: bool) -> dict[int, Table]:
        if not must_parse:
            return _by_number(read_again(self.document, options))
        with doubts_allowed():
            return _by_number(read_document(self._loaded, options))


def doubts_allowed() -> AbstractContextManager[None]:
    """`--strict` has had its say at the start. After that, doubts are there to be looked at."""
    return doubts_reported_to(lambda _: None)


def _by_number(tables: Iterable[AnyTable]) -> dict[int, AnyTable]:
    """Of a table that two entries of a recipe select, the first."""
    found: dict[int, AnyTable] = {}
    for table in tables:
        found.setdefault(table.number, table)
    return found
