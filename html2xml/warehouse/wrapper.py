"""The paper's wrapper: fetch a source, read its tables, and hand them to the integrator."""

import os
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack
from typing import TYPE_CHECKING, NamedTuple, Self

from html2xml.api.document import Document
from html2xml.api.notices import warning_lines
from html2xml.api.reading import read_document, require_tables
from html2xml.model.errors import Html2XmlError, InputError, NoTableError, StoreError
from html2xml.model.options import ReadOptions
from html2xml.model.table import Table
from html2xml.output.files import is_stream
from html2xml.source.http_url import is_url
from html2xml.source.load import Loaded, load, unpacked
from html2xml.store.database import Mode, Store
from html2xml.values.conventions import Conventions
from html2xml.warehouse import sources
from html2xml.warehouse.following import (
    Sighting,
    follow,
    sighting,
    sightings_from_json,
    sightings_to_json,
)
from html2xml.warehouse.format import open_warehouse
from html2xml.warehouse.integrator import Capture, Outcome, integrate
from html2xml.warehouse.recipe import STDIN, Recipe, Request, flags_of, recipe_from
from html2xml.warehouse.records import Harvest, harvest
from html2xml.warehouse.sources import Source
from html2xml.warehouse.times import Date, now

if TYPE_CHECKING:
    from html2xml.source.http import Client

_SECRET_HEADERS = ("auth", "cookie", "token", "secret", "key")


class _Fetched(NamedTuple):
    page: Loaded
    time: str
    etag: str | None = None
    last_modified: str | None = None


class Wrapper:
    """Adds to one warehouse. A page is fetched and read before the file is locked."""

    def __init__(self, path: str | os.PathLike[str], mode: Mode = "create") -> None:
        self._path, self._mode = path, mode
        self._opened: Store | None = None
        self._clients: dict[ReadOptions, Client] = {}
        self._closing = ExitStack()
        # A wrong file is refused before any fetch; a new one waits until there is a snapshot.
        if mode != "create" or os.path.lexists(path):
            self._store()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self._closing.close()

    def _store(self) -> Store:
        if self._opened is None:
            self._opened = self._closing.enter_context(open_warehouse(self._path, self._mode))
        return self._opened

    def add(self, request: Request, at: Date | None = None) -> Outcome:
        recipe = request.recipe
        _require_unicode(request)
        fetched = self._fetch(request)
        assert fetched is not None  # Only a request with validators can be answered with 304.
        document = read_document(fetched.page, recipe.options)
        require_tables(document, recipe.options)
        name = recipe.name and recipe.filled(recipe.name)
        chosen = [(table, name or table.title) for table in document]
        crop = _harvest(chosen, recipe, document)
        source = _source(request, fetched, crop, _sightings(document, crop))
        with self._store().writing() as db:
            number = sources.save_source(db, source)
            outcome = integrate(db, number, Capture(fetched.page, recipe, crop, fetched.time, at))
        warnings = *_secret_warnings(request), *_warnings(document, crop), *outcome.warnings
        return outcome._replace(warnings=warnings)

    def sources(self, names: Sequence[str] = ()) -> dict[int, str]:
        """The number and location of the named sources, or of all that are refreshed."""
        with self._store().reading() as db:
            named = [number for name in names for number in sources.sources_named(db, name)]
            numbers = named or sources.refreshed_sources(db)
            return {number: sources.stored_source(db, number).location for number in numbers}

    def forget(self, names: Sequence[str]) -> list[str]:
        """Stop refreshing these sources, and give their locations. Their snapshots stay."""
        with self._store().writing() as db:
            numbers = [number for name in names for number in sources.sources_named(db, name)]
            return [sources.forget(db, number) for number in numbers]

    def refresh(self, number: int) -> Outcome:
        """Read a source again. A failure is noted in the file, and raised."""
        with self._store().reading() as db:
            stored = sources.stored_source(db, number)
        try:
            return self._refresh(number, stored)
        except StoreError:
            raise
        except Html2XmlError as error:
            with self._store().writing() as db:
                sources.note_check(db, number, now(), error.cause)
            # Even a wrong flag is this source's trouble now, and no reason to stop for the rest.
            kind = type(error) if isinstance(error, InputError) else InputError
            if error.source not in ("", stored.location):
                error.cause = f"{error.source}: {error.cause}"
            raise kind(error.cause, error.remedy, stored.location) from error

    def _refresh(self, number: int, stored: Source) -> Outcome:
        if stored.location == STDIN:
            raise InputError("standard input cannot be read again", "pipe it to `warehouse add`")
        recipe = recipe_from(stored.flags, stored.location)
        request = Request(stored.location, recipe, stored.template)
        fetched = self._fetch(request, stored)
        if fetched is None:
            with self._store().writing() as db:
                sources.note_check(db, number, now(), None)
            return Outcome(stored.location)
        document = read_document(fetched.page, _without_numbers(recipe.options))
        found, lost = follow(sightings_from_json(stored.tables), document)
        crop = _harvest(_followed(document, found, lost), recipe, document)
        kept = {origin.table.number for origin in crop.tables}
        lost += [before for now_number, before in found.items() if now_number not in kept]
        source = _source(request, fetched, crop, [*_sightings(document, crop), *lost])
        with self._store().writing() as db:
            latest = sources.stored_source(db, number)
            if latest.flags != stored.flags:
                raise InputError("it was added anew during the refresh", "refresh it again")
            sources.save_source(db, source._replace(refresh=latest.refresh))
            # Else an old copy of a page would undo, at every refresh, another source's correction.
            if latest.digest == crop.digest:
                outcome = Outcome(stored.location)
            else:
                capture = Capture(fetched.page, recipe, crop, fetched.time, None)
                outcome = integrate(db, number, capture)
        missing = [f"the table {before.title!r} is no longer found" for before in lost]
        doubts = _warnings(document, crop) if outcome.snapshot else ()
        renamed = _renamings(document, found)
        return outcome._replace(warnings=(*missing, *renamed, *doubts, *outcome.warnings))

    def _fetch(self, request: Request, before: Source | None = None) -> _Fetched | None:
        """None if the server says that the page is as before."""
        options = request.recipe.options
        if not is_url(request.address):
            return _Fetched(load(request.address, options), now())
        client = self._client(options)
        if options.render or options.wait_for:
            before = None  # What its scripts load may change while the page does not.
        validators = (before.etag, before.last_modified) if before else (None, None)
        response = client.get(request.address, *validators)
        if before and response.not_modified:
            if response.url == before.url:
                return None
            # It redirects elsewhere now, and our validators say nothing of that page.
            response = client.get(request.address)
        page = Loaded(
            request.name,
            response.data,
            response.content_type,
            response.url,
            address=request.address,
        )
        return _Fetched(
            unpacked(page, options.limits), now(), response.etag, response.last_modified
        )

    def _client(self, options: ReadOptions) -> "Client":
        from html2xml.source.http import Client

        if options not in self._clients:
            self._clients[options] = self._closing.enter_context(Client(options))
        return self._clients[options]


def _require_unicode(request: Request) -> None:
    try:
        (request.location + flags_of(request.recipe)).encode()
    except UnicodeEncodeError:
        cause = "its path or a flag is not valid UTF-8, and cannot be stored"
        raise InputError(cause, "rename it, or pipe it to -", request.name) from None


def _without_numbers(options: ReadOptions) -> ReadOptions:
    """A table's number changes when the page gains another above it."""
    return options._replace(table=(), all=True) if options.table else options


def _followed(
    document: Document, found: Mapping[int, Sighting], lost: Sequence[Sighting]
) -> list[tuple[Table, str]]:
    if not found:
        title = next((part.page.title for part in document.parts), "")
        page = f"the page {title!r}" if title else "the page"
        raise NoTableError(
            f"cannot find the table {lost[0].title!r} on {page}",
            "check for a login or error page; if the table has changed, add it again",
            document.source,
        )
    return [(t, found[t.number].collection or "") for t in document if t.number in found]


def _renamings(document: Document, found: Mapping[int, Sighting]) -> Iterator[str]:
    """A title that only gains or changes a word, such as its date, is not worth a warning."""
    for table in document:
        before = found.get(table.number)
        if before and not before.words & sighting(table).words:
            yield f"the table {before.title!r} is taken to be the one now titled {table.title!r}"


def _harvest(tables: Sequence[tuple[Table, str]], recipe: Recipe, document: Document) -> Harvest:
    lang = next((part.page.lang for part in document.parts), "")
    conventions = Conventions(recipe.options.locale, lang, recipe.options.null_values)
    return harvest(tables, recipe, conventions, document.source)


def _sightings(document: Document, crop: Harvest) -> list[Sighting]:
    """The other data tables too, so that none is later taken for a followed one."""
    seen = {table.number: sighting(table) for table in document.all_tables if not table.skipped}
    seen |= {s.table.number: sighting(s.table, s.collection) for s in crop.tables}
    return [seen[number] for number in sorted(seen)]


def _source(
    request: Request, fetched: _Fetched, crop: Harvest, sightings: Sequence[Sighting]
) -> Source:
    location = request.location
    return Source(
        location=location,
        selection=request.recipe.selection,
        template=request.template,
        flags=flags_of(request.recipe),
        tables=sightings_to_json(sightings),
        digest=crop.digest,
        url=fetched.page.url,
        etag=fetched.etag,
        last_modified=fetched.last_modified,
        refresh=is_url(location) or not (location == STDIN or is_stream(location)),
        checked_at=fetched.time,
    )


def _warnings(document: Document, crop: Harvest) -> Iterator[str]:
    numbers = {origin.table.number for origin in crop.tables}
    tables = (table for table in document if table.number in numbers)
    stored = Document(tables, document.source, (), {}, document.warnings)
    yield from (line.removeprefix(f"{document.source}: ") for line in warning_lines(stored))
    yield from crop.warnings


def _secret_warnings(request: Request) -> Iterator[str]:
    if request.address != request.name:
        yield "the URL's credentials are not stored, so refresh goes without; use --header-env"
    for name, _ in request.recipe.options.headers:
        if any(word in name.lower() for word in _SECRET_HEADERS):
            yield f"the header {name} is stored in the file; --header-env keeps a secret out of it"
