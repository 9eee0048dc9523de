"""What the writer of a format is given: the tables, the flags, and where the result goes."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from pathlib import Path
from typing import IO, Literal, NamedTuple

from html2xml.model.element import ElementForm
from html2xml.model.options import ReadOptions
from html2xml.model.table import Table
from html2xml.output.files import Drafts

Shape = Literal["tree", "records", "cells"]
Doctype = Literal["external", "internal", "none"]

EACH_TABLE = "{table}"
"""In the output's path, it gives each table a file of its own."""


class OutputOptions(NamedTuple):
    """The flags of `convert`, as plain data. None leaves the choice to the output's path."""

    shape: Shape | None = None
    to: str | None = None
    doctype: Doctype | None = None
    dtd: str | None = None
    xsd: str | None = None
    xslt: str | None = None
    params: tuple[tuple[str, str], ...] = ()
    root: str | None = None
    allow_files: bool = False
    wide: bool = False
    stack: bool = False


class InputWarning(NamedTuple):
    """About an input as a whole. Only the `cells` shape has a place for it."""

    source: str
    text: str


class Contents(NamedTuple):
    """What one result holds. It is gone through once."""

    items: Iterable[Table | InputWarning]
    alone: bool = False
    """There is one table, and the options or the markup made sure of it."""
    several_inputs: bool = False


class XmlServices(NamedTuple):
    """What writing XML needs of the later stages. The last two also give their warnings."""

    dtd_of: Callable[[Mapping[str, Collection[ElementForm]]], str]
    xsd_of: Callable[[bytes], tuple[str, Sequence[str]]]
    transformed: Callable[[bytes, OutputOptions], tuple[bytes, Sequence[str]]]


class WriteRequest(NamedTuple):
    """One result to write."""

    contents: Contents
    options: ReadOptions
    output: OutputOptions
    file: IO[bytes]
    path: Path | None
    """Where `file` will be found, unless it is a stream."""
    drafts: Drafts
    """For any other file of the result, which then appears together with `file`."""
    services: XmlServices
