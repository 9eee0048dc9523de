"""An input as XML: XML as it is, and HTML converted as with `--typed`."""

from collections.abc import Sequence
from typing import NamedTuple

from lxml import etree

from html2xml.api.conversion import render
from html2xml.api.document import Document
from html2xml.api.notices import warning_lines
from html2xml.api.options import OutputOptions, Shape
from html2xml.api.reading import read_tables
from html2xml.model.options import ReadOptions
from html2xml.model.phrases import flag_of
from html2xml.source.load import Loaded, Source, load
from html2xml.source.xml_or_page import is_xml, xml_bytes
from html2xml.xmlio.parser import parse

_FOR_PAGES = (
    *("table", "match", "css", "header_rows", "row_headers", "transpose", "join"),
    *("locale", "mapping", "apply_scale", "skip_rows", "scale", "fiscal_year_end", "strict"),
    *("facts", "inline", "ignore", "comments", "recipe"),
)


class XmlInput(NamedTuple):
    """One input as an XML tree."""

    name: str
    tree: etree._ElementTree
    document: Document | None = None
    """What was read, where the input was HTML."""
    notices: Sequence[str] = ()
    """Warnings, each with the input's name."""


def xml_of(
    source: Source | Loaded, options: ReadOptions, shape: Shape = "tree", root: str | None = None
) -> XmlInput:
    """Parse an input that is XML, and convert any other in `shape`."""
    loaded = source if isinstance(source, Loaded) else load(source, options)
    if is_xml(loaded, options):
        tree = parse(xml_bytes(loaded, options), loaded.name)
        return XmlInput(loaded.name, tree, notices=_idle_flags(loaded.name, options))

    options = options._replace(typed=True)
    document = read_tables(loaded, options)
    data = render([document], options, OutputOptions(shape, doctype="none", root=root))
    return XmlInput(loaded.name, parse(data, loaded.name), document, warning_lines(document))


def _idle_flags(name: str, options: ReadOptions) -> list[str]:
    """A sum over XML under `--apply-scale` or `--table` would quietly be another sum."""
    given = [f for f in _FOR_PAGES if getattr(options, f) != ReadOptions._field_defaults[f]]
    if not given:
        return []
    flags = ", ".join(map(flag_of, given))
    return [f"{name}: XML is taken as it is, without {flags}; give the page itself"]
