"""The warehouse from Python. Each command of `html2xml warehouse` is one method here."""

import datetime
import traceback
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from functools import partial
from os import PathLike, fspath
from sqlite3 import Connection
from typing import TYPE_CHECKING, Any, Literal, Unpack

from html2xml.api.options import ReadKeywords, options_from
from html2xml.model.errors import UsageError
from html2xml.warehouse.diff import differences
from html2xml.warehouse.export import values_of
from html2xml.warehouse.format import open_warehouse
from html2xml.warehouse.history import history_of
from html2xml.warehouse.listing import listing
from html2xml.warehouse.outcome import Outcome
from html2xml.warehouse.reports import Report
from html2xml.warehouse.request import Settings, requests_for
from html2xml.warehouse.rows import collection_scope, rows_in
from html2xml.warehouse.snapshots import page_of
from html2xml.warehouse.sql import run_sql
from html2xml.warehouse.times import parse_at

if TYPE_CHECKING:
    from html2xml.query.answers import Result
    from html2xml.query.inputs import Parameters

Location = str | PathLike[str]
Language = Literal["select", "xpath", "xquery"]
Subject = Literal["collections", "keys", "sources", "snapshots"]
Listener = Callable[[Outcome], object]


class Warehouse:
    """One SQLite file, which the first `add` makes. Each call opens it and closes it again."""

    def __init__(self, path: Location) -> None:
        self.path = path

    def __repr__(self) -> str:
        return f"Warehouse({fspath(self.path)!r})"

    def add(
        self,
        source: Location | Iterable[Location],
        *,
        name: str | None = None,
        key: str | Iterable[str] = (),
        date: str | None = None,
        at: str | datetime.date | None = None,
        params: Mapping[str, str | Iterable[str]] | None = None,
        revise: bool = False,
        progress: Listener | None = None,
        **options: Unpack[ReadKeywords],
    ) -> list[Outcome]:
        """Store a snapshot of a path or a URL, or of each in a list, unless nothing is new.

        Every source is tried, and then the first failure is raised. With `progress`, each outcome
        goes there as it comes, and its `error` and `warnings` are left to that function.
        """
        from html2xml.warehouse.wrapper import Wrapper

        settings = Settings(options_from(options), name, _texts(key or ()), date)
        time = None if at is None else parse_at(str(at), settings.options.locale)
        pairs = [(n, text) for n, texts in (params or {}).items() for text in _texts(texts)]
        requests = requests_for(_texts(source), settings, pairs)
        with Wrapper(self.path) as wrapper:
            steps = [(each.name, partial(wrapper.add, each, time, revise)) for each in requests]
            return _outcomes(steps, progress)

    def refresh(self, *sources: Location | int, progress: Listener | None = None) -> list[Outcome]:
        """Read every source again, or those named by number, path or URL. Otherwise as `add`."""
        from html2xml.warehouse.wrapper import Wrapper

        with Wrapper(self.path, "write") as wrapper:
            chosen = wrapper.sources(_texts(sources)).items()
            return _outcomes([(name, partial(wrapper.refresh, n)) for n, name in chosen], progress)

    def forget(self, *sources: Location | int) -> list[str]:
        """Stop refreshing these sources, and give their locations. Their snapshots stay."""
        from html2xml.warehouse.wrapper import Wrapper

        with Wrapper(self.path, "write") as wrapper:
            return wrapper.forget(_texts(sources))

    def listing(self, subject: Subject = "collections", *, name: str | None = None) -> Report:
        """Here and below, `name` limits it to one collection."""
        with self._reading() as db:
            return listing(db, subject, collection_scope(db, name))

    def history(
        self, key: str, column: str | None = None, *, name: str | None = None, changes: bool = False
    ) -> Report:
        """A key's values over time. `changes` leaves out one that equals the one before."""
        with self._reading() as db:
            return history_of(db, collection_scope(db, name), key, column, changes=changes)

    def diff(self, old: int | None = None, new: int | None = None) -> Report:
        """By default `new` is the last snapshot, and `old` the one before it."""
        with self._reading() as db:
            return differences(db, old, new)

    def sql(self, statement: str, params: Mapping[str, object] | None = None) -> Report:
        """One SELECT over the views. `params` are bound to `:name`."""
        return self._streamed(lambda db: run_sql(db, statement, params or {}))

    def values(self, *, name: str | None = None, all_revisions: bool = False) -> Report:
        """One record for each stored value."""
        return self._streamed(lambda db: values_of(db, collection_scope(db, name, all_revisions)))

    def query(
        self,
        language: Language,
        text: str,
        params: "Parameters | None" = None,
        *,
        name: str | None = None,
    ) -> "Result":
        """Ask the tree of current values. Each of the result's `answers` has a `value`."""
        from html2xml.warehouse.querying import LANGUAGES

        if language not in LANGUAGES:
            raise UsageError(f"no query language {language!r}", f"use {', '.join(LANGUAGES)}")
        with self._reading() as db:
            return LANGUAGES[language](db, text, collection_scope(db, name), params or {})

    def to_xml(self, *, name: str | None = None) -> str:
        """The current values, with an internal DTD."""
        from html2xml.warehouse.semistructured import trees_of
        from html2xml.warehouse.xml import xml_document

        with self._reading() as db:
            trees = trees_of(rows_in(db, collection_scope(db, name)))
        return "".join(xml_document(trees, with_dtd=True))

    def page(self, snapshot: int) -> bytes:
        """As it was fetched."""
        with self._reading() as db:
            return page_of(db, snapshot)

    @contextmanager
    def _reading(self) -> Iterator[Connection]:
        with open_warehouse(self.path) as store, store.reading() as db:
            yield db

    def _streamed(self, make: Callable[[Connection], Report]) -> Report:
        """The file stays open until the rows are read, or the report is dropped."""

        def rows(report: Report, opened: ExitStack) -> Iterator[Sequence[object]]:
            with opened:
                yield from report.rows

        with ExitStack() as stack:
            report = make(stack.enter_context(self._reading()))
            return Report(report.fields, rows(report, stack.pop_all()))


def _texts(given: Any) -> tuple[str, ...]:
    """One path, text or number, or any collection of them."""
    if isinstance(given, bytes | bytearray) or hasattr(given, "read"):
        raise UsageError("a warehouse must be able to read a page again", "give a path or a URL")
    several = given if isinstance(given, Iterable) and not isinstance(given, str) else [given]
    return tuple(fspath(each) if isinstance(each, PathLike) else str(each) for each in several)


def _outcomes(
    steps: Iterable[tuple[str, Callable[[], Outcome]]], progress: Listener | None
) -> list[Outcome]:
    from html2xml.api.notices import issue

    outcomes = []
    for source, work in steps:
        try:
            outcomes.append(work())
        except UsageError:
            raise  # The next source would fare no better.
        except Exception as error:
            traceback.clear_frames(error.__traceback__)  # They hold the whole page.
            outcomes.append(Outcome(source, error=error))
        if progress:
            progress(outcomes[-1])
    if not progress:
        issue((f"{each.source}: {text}" for each in outcomes for text in each.warnings), 3)
        if errors := [each.error for each in outcomes if each.error]:
            raise errors[0]
    return outcomes
