"""An input to its tables: source, then markup, then structure, then selection."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from typing import Unpack

from html2xml.api.document import Document, DocumentPart
from html2xml.api.mapping import standard_names
from html2xml.api.options import ReadKeywords, options_from
from html2xml.api.pages import read_page
from html2xml.api.selection import (
    absent_number,
    comments_warnings,
    no_values_left,
    nothing_selected,
    with_selection,
)
from html2xml.api.strict import refuse_doubts
from html2xml.markup.page import parse
from html2xml.model.errors import InputError
from html2xml.model.grid import Page, Prose
from html2xml.model.options import ReadOptions
from html2xml.source.contents import SourceContents, SourceDocument, contents_of
from html2xml.source.load import UTF_8, Loaded, Source, load, unpacked


def read(source: Source, **options: Unpack[ReadKeywords]) -> Document:
    """The data tables of an input, as a list. Raises `NoTableError` if there are none.

    A `str` is a path or a URL; bytes and file objects are content. The keyword arguments are
    the reading flags of the command line, such as `table=3` or `header_rows=2`.
    """
    return read_tables(source, options_from(options))


def read_string(markup: str, **options: Unpack[ReadKeywords]) -> Document:
    """As `read`, for the text of a page."""
    if not isinstance(markup, str):
        raise TypeError(f"expected a str, not {type(markup).__name__}; `read` takes bytes")
    reading = options_from(options)._replace(encoding=None)
    loaded = Loaded("<string>", markup.encode(errors="replace"), UTF_8)
    return read_tables(unpacked(loaded, reading.limits), reading)


def read_tables(source: Source | Loaded, options: ReadOptions) -> Document:
    """`read_document`, then `require_tables`."""
    document = read_document(source, options)
    require_tables(document, options)
    return document


def read_document(source: Source | Loaded, options: ReadOptions) -> Document:
    """All that an input holds, even where no table is selected."""
    names = standard_names(options.mapping) if options.mapping else {}
    loaded = source if isinstance(source, Loaded) else load(source, options)
    name, contents = loaded.name, contents_of(loaded, options)
    del loaded  # The bytes of a large filing are worth freeing before it is parsed.
    with naming(name):
        if options.recipe:
            from html2xml.api.recipes.following import followed

            document = followed(options.recipe, options, partial(_document, contents, name))
        else:
            document = with_selection(_document(contents, name, options), options, names)
    refuse_doubts(document, options)
    return document


def read_again(document: Document, options: ReadOptions) -> Document:
    """The same parsed pages under other options. Those that `_page` takes stay as they were.

    A recipe is not followed: `options.under(table.entry)` gives its flags for one table.
    """
    names = standard_names(options.mapping) if options.mapping else {}
    name = document.source
    with naming(name):
        parts = [p._replace(blocks=read_page(p.page, options, name)) for p in document.parts]
    again = Document((), name, parts, document.header, document.warnings)
    return with_selection(again, options, names)


def require_tables(document: Document, options: ReadOptions) -> None:
    """Raise `NoTableError` if nothing is selected, or a table asked for by number is not there."""
    if error := absent_number(document, options):
        raise error
    if not document:
        raise nothing_selected(document, options)
    if error := no_values_left(document, options):
        raise error


@contextmanager
def naming(source: str) -> Iterator[None]:
    """The stages after `source` see only text, so their errors get the input's name here."""
    try:
        yield
    except InputError as error:
        error.source = error.source or source
        raise


def _document(contents: SourceContents, name: str, options: ReadOptions) -> Document:
    """Table numbers, and the count of cells, run on from one document to the next."""
    parts = []
    number, cells = 1, 0
    for each in contents.documents:
        page = _page(each, number, options)
        cells += sum(len(grid.rows) * grid.width for grid in page.grids)
        options.limits.check("max_cells", cells)
        number = max((grid.number + 1 for grid in page.grids), default=number)
        parts.append(DocumentPart(page, read_page(page, options, name), each.type, each.filename))
    warnings = (*contents.warnings, *comments_warnings(parts))
    return Document((), name, parts, contents.header, warnings)


def _page(document: SourceDocument, first_number: int, options: ReadOptions) -> Page:
    page = parse(
        document.text,
        first_number=first_number,
        base_url=document.url,
        stylesheet=document.stylesheet,
        css=options.css,
        ignore=options.ignore,
        comments=options.comments,
        hidden=options.all or bool(options.table),
        inline=options.inline,
        limits=options.limits,
    )
    heading = [Prose(document.heading, heading=1)] if document.heading else []
    return replace(
        page,
        blocks=[*heading, *page.blocks],
        lang=page.lang or document.lang,
        unread=page.unread._replace(frames=document.unread_frames),
    )
