"""Documents to any format: `convert` for users, `render` and `write` for commands."""

import io
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice
from os import PathLike, fspath
from typing import IO, Unpack

from html2xml.api.document import Document
from html2xml.api.notices import issue, warning_lines
from html2xml.api.options import (
    Doctype,
    OutputOptions,
    ReadKeywords,
    Shape,
    options_from,
    reading_for,
    settled,
)
from html2xml.api.reading import read_tables
from html2xml.api.writing import write_contents
from html2xml.model.errors import UsageError
from html2xml.model.files_read import one_run
from html2xml.model.options import ReadOptions
from html2xml.model.table import Table
from html2xml.output.files import FilePath
from html2xml.output.formats import FORMATS
from html2xml.output.request import Contents, InputWarning
from html2xml.source.inputs import Sources, paths_among, sources_in
from html2xml.source.load import Source


@one_run()
def convert(
    source: Sources,
    output: FilePath | None = None,
    *,
    shape: Shape | None = None,
    to: str | None = None,
    doctype: Doctype | None = None,
    dtd: FilePath | None = None,
    xsd: FilePath | None = None,
    xslt: FilePath | None = None,
    params: Mapping[str, str] | None = None,
    allow_files: bool = False,
    root: str | None = None,
    wide: bool = False,
    stack: bool = False,
    **options: Unpack[ReadKeywords],
) -> str:
    """The document that `html2xml convert` gives for one input, or for a list of them.

    With `output` it is also written to that file, as by `-o`. Excel, Parquet and SQLite need
    one. For those, and for a path with `{table}`, the text that is returned is empty.
    """
    sources = sources_in(source)
    reading = options_from(options)
    dtd, xsd, xslt = (None if path is None else fspath(path) for path in (dtd, xsd, xslt))
    pairs = tuple((params or {}).items())
    writing = OutputOptions(shape, to, doctype, dtd, xsd, xslt, pairs, root, allow_files)
    writing = settled(writing._replace(wide=wide, stack=stack), output, paths_among(sources))
    reading = reading_for(writing, reading)
    is_binary = FORMATS[writing.to or "xml"].is_binary
    if is_binary and output is None:
        raise UsageError(f"{writing.to} is not text", "name a file to write it to")
    notices: list[str] = []

    def read(each: Source) -> Document:
        document = read_tables(each, reading)
        notices.extend(warning_lines(document))
        return document

    result = io.BytesIO()
    contents = _contents([read(sources[0])], map(read, sources[1:]), reading, len(sources) > 1)
    target, copy = (result, None) if output is None else (output, None if is_binary else result)
    notices += write_contents(contents, reading, writing, target, copy)
    issue(notices, stacklevel=3)
    return result.getvalue().decode(errors="replace")


def render(documents: Iterable[Document], options: ReadOptions, output: OutputOptions) -> bytes:
    """What `write` would put on stdout."""
    file = io.BytesIO()
    write(documents, options, output, file)
    return file.getvalue()


def write(
    documents: Iterable[Document],
    options: ReadOptions,
    output: OutputOptions,
    target: FilePath | IO[bytes],
    *,
    inputs: Sequence[FilePath] = (),
) -> list[str]:
    """Write the documents as one result, taking one at a time, and give the warnings about it.

    With no document nothing is written. `inputs` are all that were asked for, failed ones too:
    they are never overwritten, and their count decides the root.
    """
    path = target if isinstance(target, str | PathLike) else None
    output = settled(output, path, inputs)
    if FORMATS[output.to or "xml"].is_binary and _is_terminal(target):
        raise UsageError(f"{output.to} is not for a terminal", "name a file with -o, or use a pipe")
    later = iter(documents)
    first = list(islice(later, 1 if len(inputs) > 1 else 2))
    if not first:
        return []
    contents = _contents(first, later, options, several=len(inputs) > 1)
    return write_contents(contents, options, output, target)


def _is_terminal(target: FilePath | IO[bytes]) -> bool:
    return not isinstance(target, str | PathLike) and target.isatty()


def _contents(
    first: list[Document], later: Iterator[Document], options: ReadOptions, several: bool
) -> Contents:
    several = several or len(first) > 1
    return Contents(_items(first, later), not several and _is_alone(first[0], options), several)


def _is_alone(document: Document, options: ReadOptions) -> bool:
    """The root may not depend on a heuristic, such as which tables hold data."""
    grids = [grid for part in document.parts for grid in part.page.grids]
    certain = len(options.numbers) == 1 or (len(grids) == 1 and not grids[0].fixed_width)
    return certain and len(document) == 1


def _items(waiting: list[Document], later: Iterator[Document]) -> Iterator[Table | InputWarning]:
    """`waiting` is emptied on the way, so that no document is held once it is written."""
    while (document := waiting.pop(0) if waiting else next(later, None)) is not None:
        for text in document.warnings:
            yield InputWarning(document.source, text)
        yield from document
        del document
