"""A page to its records: for `add` the tables that are selected, for `refresh` the same again."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from html2xml.api.document import Document
from html2xml.api.notices import warning_lines
from html2xml.api.reading import read_document, require_tables
from html2xml.api.strict import doubts_reported_to
from html2xml.model.errors import InputError, NoTableError
from html2xml.model.options import ReadOptions
from html2xml.model.table import Table
from html2xml.source.load import Loaded
from html2xml.warehouse.following import Sighting, follow, sighting
from html2xml.warehouse.records import Harvest, harvest
from html2xml.warehouse.request import Settings


class Reading(NamedTuple):
    """One page, read."""

    document: Document
    """With the tables that are stored, and no others."""
    harvest: Harvest
    sightings: Sequence[Sighting]
    notices: Sequence[str] = ()
    """About tables that are gone or have changed their titles."""

    @property
    def warnings(self) -> list[str]:
        name = f"{self.document.source}: "
        lines = (line.removeprefix(name) for line in warning_lines(self.document))
        return [*lines, *self.harvest.warnings]


def read_selected(page: Loaded, settings: Settings) -> Reading:
    document = _document(page, settings.options)
    require_tables(document, settings.options)
    return _reading(
        document, [(t, _collection(t, settings) or t.title) for t in document], settings
    )


def read_followed(page: Loaded, settings: Settings, before: Sequence[Sighting]) -> Reading:
    """A recipe says for itself which tables are meant, and following only keeps their names."""
    document = _document(page, _without_numbers(settings.options))
    found, lost = follow(before, document)
    names = {number: seen.collection for number, seen in found.items()}
    if settings.options.recipe:
        chosen = [(t, _collection(t, settings) or names.get(t.number) or t.title) for t in document]
        return _reading(document, chosen, settings)
    if not found:
        raise _none_found(document, lost[0])
    chosen = [(table, names[table.number] or "") for table in document if table.number in names]
    reading = _reading(document, chosen, settings)
    kept = {table.number for table in reading.document}
    lost += [seen for number, seen in found.items() if number not in kept]
    missing = (f"the table {seen.title!r} is no longer found" for seen in lost)
    return reading._replace(
        sightings=[*reading.sightings, *lost], notices=[*missing, *_renamings(document, found)]
    )


def sighted_anew(
    page: Loaded, settings: Settings, collections: Mapping[int, str], before: Sequence[Sighting]
) -> list[Sighting]:
    """How the tables of a stored page look to this release. Their numbers are as they were."""
    document = _document(page, _without_numbers(settings.options))
    seen = _sightings(
        document, [(t, collections[t.number]) for t in document if t.number in collections]
    )
    known = {each.collection for each in seen}
    return [*seen, *(each for each in before if each.collection and each.collection not in known)]


def _document(page: Loaded, options: ReadOptions) -> Document:
    """`--strict` is for the tables that are stored, which are not yet known."""
    with doubts_reported_to(lambda _: None):
        return read_document(page, options)


def _without_numbers(options: ReadOptions) -> ReadOptions:
    """A table's number changes when the page gains another above it."""
    return options._replace(table=(), all=True) if options.table and not options.recipe else options


def _collection(table: Table, settings: Settings) -> str | None:
    return settings.filled(settings.name) if settings.name else table.name


def _reading(
    document: Document, chosen: Sequence[tuple[Table, str]], settings: Settings
) -> Reading:
    for number, count in Counter(table.number for table, _ in chosen).items():
        if count > 1:
            cause = f"the recipe selects table {number} twice, and a snapshot holds it once"
            raise InputError(
                cause, "narrow one entry, or add it with a second recipe", document.source
            )
    crop = harvest(chosen, settings, document.source)
    stored = [(each.table, each.collection) for each in crop.tables]
    numbers = {table.number for table, _ in stored}
    tables = (table for table in document if table.number in numbers)
    kept = Document(tables, document.source, document.parts, document.header, document.warnings)
    return Reading(kept, crop, _sightings(document, stored))


def _sightings(document: Document, stored: Sequence[tuple[Table, str]]) -> list[Sighting]:
    """The other data tables too, so that none is later taken for a followed one."""
    seen = {table.number: sighting(table) for table in document.all_tables if not table.skipped}
    seen |= {table.number: sighting(table, collection) for table, collection in stored}
    return [seen[number] for number in sorted(seen)]


def _none_found(document: Document, wanted: Sighting) -> NoTableError:
    title = next((part.page.title for part in document.parts), "")
    page = f"the page {title!r}" if title else "the page"
    return NoTableError(
        f"cannot find the table {wanted.title!r} on {page}",
        "check for a login or error page; if the table has changed, add it again",
        document.source,
    )


def _renamings(document: Document, found: Mapping[int, Sighting]) -> Iterator[str]:
    """A title that only gains or changes a word, such as its date, is not worth a warning."""
    for table in document:
        before = found.get(table.number)
        if before and not before.words & sighting(table).words:
            yield f"the table {before.title!r} is taken to be the one now titled {table.title!r}"
