"""The paper's wrapper: fetch a source, read its tables, and hand them to the integrator."""

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, suppress
from functools import partial
from typing import TYPE_CHECKING, NamedTuple, Self

from html2xml.api.strict import refuse_doubts
from html2xml.model.errors import Html2XmlError, InputError, RecipeError, StoreError
from html2xml.model.options import ReadOptions
from html2xml.output.files import is_stream
from html2xml.source.http_url import is_url
from html2xml.source.load import Loaded, load, unpacked
from html2xml.store.database import Mode, Store
from html2xml.warehouse import sources
from html2xml.warehouse.following import Sighting, sightings_from_json, sightings_to_json
from html2xml.warehouse.format import READER, open_warehouse
from html2xml.warehouse.integrator import Capture, integrate
from html2xml.warehouse.outcome import Outcome
from html2xml.warehouse.reading import Reading, read_followed, read_selected, sighted_anew
from html2xml.warehouse.request import STDIN, Request, Settings, flags_of, settings_from
from html2xml.warehouse.rereading import stored_page
from html2xml.warehouse.snapshots import last_tables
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

    def add(self, request: Request, at: Date | None = None, revise: bool = False) -> Outcome:
        """With `revise`, a new reading of an unchanged page is stored too."""
        _require_unicode(request)
        fetched = self._fetch(request)
        assert fetched is not None  # Only a request with validators can be answered with 304.
        read = partial(read_selected, settings=request.settings)
        reading, capture = _captured(fetched, request.settings, read, at)
        with self._store().writing() as db:
            number = sources.save_source(db, _source(request, fetched, reading))
            outcome = integrate(db, number, capture._replace(reread=None) if revise else capture)
        warnings = *_secret_warnings(request), *reading.warnings, *outcome.warnings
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
            if isinstance(error, RecipeError):
                error.remedy += " and add the page again"
            raise kind(error.cause, error.remedy, stored.location) from error

    def _refresh(self, number: int, stored: Source) -> Outcome:
        if stored.location == STDIN:
            raise InputError("standard input cannot be read again", "pipe it to `warehouse add`")
        settings = settings_from(stored.flags, stored.location)
        request = Request(stored.location, settings, stored.template)
        fetched = self._fetch(request, stored)
        if fetched is None:
            with self._store().writing() as db:
                sources.note_check(db, number, now(), None)
            return Outcome(stored.location)
        before = self._sightings(number, stored, fetched.page, settings)
        read = partial(read_followed, settings=settings, before=before)
        reading, capture = _captured(fetched, settings, read)
        with self._store().writing() as db:
            latest = sources.stored_source(db, number)
            if latest.flags != stored.flags:
                raise InputError("it was added anew during the refresh", "refresh it again")
            source = _source(request, fetched, reading)
            sources.save_source(db, source._replace(refresh=latest.refresh))
            # Else an old copy of a page would undo, at every refresh, another source's correction.
            if latest.digest == source.digest:
                outcome = Outcome(stored.location)
            else:
                outcome = integrate(db, number, capture)
        doubts = reading.warnings if outcome.snapshot else ()
        return outcome._replace(warnings=(*reading.notices, *doubts, *outcome.warnings))

    def _sightings(
        self, number: int, stored: Source, page: Loaded, settings: Settings
    ) -> list[Sighting]:
        """How its tables last looked. An earlier release may have seen them otherwise."""
        before = sightings_from_json(stored.tables)
        if stored.reader == READER or _is_rendered(settings.options):
            return before
        with self._store().reading() as db:
            snapshot, collections = last_tables(db, number)
            last_page = stored_page(db, snapshot, page) if snapshot else None
        with suppress(InputError):
            return sighted_anew(last_page, settings, collections, before) if last_page else before
        return before

    def _fetch(self, request: Request, before: Source | None = None) -> _Fetched | None:
        """None if the server says that the page is as before."""
        options = request.settings.options
        if not is_url(request.address):
            return _Fetched(load(request.address, options), now())
        client = self._client(options)
        if _is_rendered(options):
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
        (request.location + flags_of(request.settings)).encode()
    except UnicodeEncodeError:
        cause = "its path or a flag is not valid UTF-8, and cannot be stored"
        raise InputError(cause, "rename it, or pipe it to -", request.name) from None


def _is_rendered(options: ReadOptions) -> bool:
    return options.render or bool(options.wait_for)


def _captured(
    fetched: _Fetched,
    settings: Settings,
    read: Callable[[Loaded], Reading],
    at: Date | None = None,
) -> tuple[Reading, Capture]:
    reading = read(fetched.page)
    refuse_doubts(reading.document, settings.options)
    # What scripts and frames gave is not stored, so a stored page would be read with today's.
    has_frames = any(part.filename and not part.type for part in reading.document.parts)
    is_whole = not (has_frames or _is_rendered(settings.options))
    reread = (lambda page: read(page).harvest) if is_whole else None
    return reading, Capture(fetched.page, settings, reading.harvest, fetched.time, at, reread)


def _source(request: Request, fetched: _Fetched, reading: Reading) -> Source:
    location = request.location
    return Source(
        location=location,
        selection=request.settings.selection,
        template=request.template,
        flags=flags_of(request.settings),
        tables=sightings_to_json(reading.sightings),
        digest=reading.harvest.digest,
        url=fetched.page.url,
        etag=fetched.etag,
        last_modified=fetched.last_modified,
        refresh=is_url(location) or not (location == STDIN or is_stream(location)),
        checked_at=fetched.time,
    )


def _secret_warnings(request: Request) -> Iterator[str]:
    if request.address != request.name:
        yield "the URL's credentials are not stored, so refresh goes without; use --header-env"
    for name, _ in request.settings.options.headers:
        if any(word in name.lower() for word in _SECRET_HEADERS):
            yield f"the header {name} is stored in the file; --header-env keeps a secret out of it"
