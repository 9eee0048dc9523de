"""Documents with their DTDs, for validation. Only local files that are part of a DTD are read."""

import re
import sys
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlsplit
from urllib.request import url2pathname

from lxml import etree

from html2xml.model.errors import InputError, SchemaError
from html2xml.model.files_read import note_read
from html2xml.xmlio.parser import new_parser, parse_with

_REMEDY = "name a local copy of the DTD with --schema"


class _NoFiles(etree.Resolver):
    """A repeated ID is for validation to report, but a parser that allows it asks for the DTD."""

    def resolve(self, system_url: str, public_id: str, context: Any) -> Any:  # type: ignore[override]
        return self.resolve_string(b" ", context, base_url=None)


class _DtdFiles(etree.Resolver):
    """Gives the parser the files of a DTD, and refuses all else."""

    def __init__(self, source: str, folder: Path | None, stand_in: Path | None = None) -> None:
        self.source = source
        self.folder = folder
        self.stand_in = stand_in
        """Read in place of the first file asked for."""
        self.files: dict[str, Path] = {}
        self.closed = False
        """The DTD is known, so any other file would be an external entity of the content."""

    def resolve(self, system_url: str, public_id: str, context: Any) -> Any:  # type: ignore[override]
        if system_url not in self.files:
            if self.closed:
                raise _external_entity(system_url, self.source)
            replaced = self.stand_in if not self.files else None
            self.files[system_url] = replaced or local_file(system_url, self.folder, self.source)
        path = self.files[system_url]
        note_read(path)
        try:
            data = path.read_bytes()
        except OSError as error:
            raise SchemaError(f"{path}: {error.strerror}", _REMEDY, self.source) from error
        return self.resolve_string(data, context, base_url=path.absolute().as_uri())

    def parse(self, data: bytes, expand: bool = False) -> etree._ElementTree:
        parser = new_parser(load_dtd=True, resolve_entities=expand, collect_ids=False)
        parser.resolvers.add(self)
        return parse_with(parser, data, self.source)


def local_file(location: str, folder: Path | None, source: str) -> Path:
    """The file that a document in `folder` means by `location`, a path or a URL.

    A document from the network has no folder, and may name no file.
    """
    url = urlsplit(location)
    is_remote = len(url.scheme) > 1 and url.scheme != "file"
    if folder is None or is_remote or url.netloc not in ("", "localhost"):
        cause = f"its schema is at {location}, and schemas are read only from local files"
        raise SchemaError(cause, "name a local copy with --schema", source)
    decoded = folder / url2pathname(url.path)
    # A file's name need not be UTF-8, nor in the locale's encoding.
    as_bytes = folder / unquote(url.path, sys.getfilesystemencoding(), "surrogateescape")
    for path in (decoded, as_bytes, folder / location):
        if path.is_file():
            return path
    raise SchemaError(f"its schema {decoded} is not there", "name it with --schema", source)


def read_dtd(path: Path) -> etree.DTD:
    """The DTD in the file `path`, with the modules that it includes."""
    return _combined("", path, _DtdFiles(str(path), path.parent, path))


def parse_with_entities(data: bytes, source: str, dtd: Path) -> etree._ElementTree:
    """The document, with the entities that `dtd` declares in place of its own external DTD."""
    _prolog(data, source)
    return _expanded(data, _DtdFiles(source, dtd.parent, dtd))


def parse_with_doctype(
    data: bytes, source: str, folder: Path | None
) -> tuple[etree._ElementTree, etree.DTD | None]:
    """The document, and as one DTD the internal and external subsets of its DOCTYPE."""
    subset, location = _prolog(data, source)
    tree = _expanded(data, _DtdFiles(source, folder))
    if not location:
        return tree, tree.docinfo.internalDTD if subset else None
    path = local_file(location, folder, source)
    if not subset:
        return tree, tree.docinfo.externalDTD
    return tree, _combined(subset, path, _DtdFiles(source, folder, path))


def _prolog(data: bytes, source: str) -> tuple[str, str | None]:
    """The internal subset, checked for external entities, and where the external one is."""
    parser = new_parser(
        resolve_entities=False, collect_ids=False, remove_comments=True, remove_pis=True
    )
    parser.resolvers.add(_NoFiles())
    tree = parse_with(parser, data, source)
    internal: Any = tree.docinfo.internalDTD
    if internal is None:
        return "", None
    for entity in internal.iterentities():
        # An unparsed entity, such as a picture, is never read. Its content is its notation.
        if entity.system_url and not entity.content:
            raise _external_entity(entity.system_url, source)
    # lxml prints a DOCTYPE only before an element of just its name, which may hold a colon.
    namesake = etree.HTMLParser().makeelement(internal.name)
    tree.getroot().append(namesake)
    doctype = etree.tostring(etree.ElementTree(namesake), encoding="unicode")
    subset = re.search(r" \[\n(.*)\]>", doctype, re.DOTALL)
    return subset[1] if subset else "", internal.system_url


def _expanded(data: bytes, files: _DtdFiles) -> etree._ElementTree:
    """The first pass learns which files make up the DTD. The second may read those alone."""
    tree = files.parse(data)
    files.closed = True
    return (
        files.parse(data, expand=True) if next(tree.iter(etree.Entity), None) is not None else tree
    )


def _combined(subset: str, path: Path, files: _DtdFiles) -> etree.DTD:
    """lxml validates against one subset at a time, so the external one is made a module."""
    module = f'<!ENTITY % html2xml.external SYSTEM "{path.absolute().as_uri()}">'
    stub = f"<!DOCTYPE stub [{subset}{module}%html2xml.external;]><stub/>"
    dtd: etree.DTD = files.parse(stub.encode()).docinfo.internalDTD
    return dtd


def _external_entity(location: str, source: str) -> InputError:
    return InputError(
        f"it has the external entity {location}, and external entities are never read",
        "write that text into the document",
        source,
    )
