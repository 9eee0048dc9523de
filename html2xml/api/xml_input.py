"""An input as XML: XML as it is, and HTML converted as with `--typed`."""

import re
from collections.abc import Sequence
from pathlib import PurePath
from typing import NamedTuple
from urllib.parse import urlsplit

from lxml import etree

from html2xml.api.document import Document
from html2xml.api.notices import warning_lines
from html2xml.api.options import OutputOptions, Shape
from html2xml.model.options import ReadOptions
from html2xml.model.phrases import flag_of
from html2xml.source.load import Loaded, Source, load
from html2xml.xmlio.parser import parse

_XML_SUFFIXES = (".xml", ".xsd", ".xsl", ".xslt")
_HTML_SUFFIXES = (".html", ".htm", ".xhtml", ".shtml")

# What a page, a piece of one, or an EDGAR filing starts with.
_PAGE_STARTS = re.compile(
    r"html|head|body|meta|title|link|script|style|base|table|caption|thead|tbody|tr|td|th|div|p|pre"
    r"|h[1-6]|hr|br|span|font|center|a|b|i|u|em|strong|img|form|ul|ol|dl|blockquote|section|article"
    r"|main|header|nav|figure|(?:sec|ims)-(?:document|header)|submission|document|xbrl|page",
    re.IGNORECASE,
)
_FIRST_TAG = re.compile(
    r"(?:\s|<\?.*?>|<!--.*?-->)*+<(?P<doctype>!DOCTYPE\s+)?(?P<name>[^\s<>/\[!?]+)",
    re.DOTALL | re.IGNORECASE,
)
_DECLARATION = re.compile(r"\A<\?xml\s[^>]*>")
_HEAD_BYTES = 1 << 16
_FOR_PAGES = (
    *("table", "match", "css", "header_rows", "row_headers", "transpose", "join"),
    *("locale", "mapping", "apply_scale"),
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

    from html2xml.api.conversion import render
    from html2xml.api.reading import read_tables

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


def is_xml(loaded: Loaded, options: ReadOptions) -> bool:
    """Its name settles it, or else its first tag. XHTML is a page, unless it is called `.xml`."""
    path = urlsplit(loaded.url).path if loaded.url else loaded.name
    suffix = PurePath(path.lower().removesuffix(".gz")).suffix
    if suffix in _XML_SUFFIXES + _HTML_SUFFIXES:
        return suffix in _XML_SUFFIXES
    head = loaded._replace(data=loaded.data[:_HEAD_BYTES]).text(options.encoding)
    first = _FIRST_TAG.match(head)
    if first is None or first["name"].lower().rpartition(":")[2] == "html":
        return False
    if _DECLARATION.match(head) or first["doctype"]:
        return True
    return not _PAGE_STARTS.fullmatch(first["name"])


def xml_bytes(loaded: Loaded, options: ReadOptions) -> bytes:
    """The document for the parser. An encoding known from outside overrules its declaration."""
    if not options.encoding and "charset" not in (loaded.content_type or "").lower():
        return loaded.data
    text = loaded.text(options.encoding)
    return _DECLARATION.sub(lambda match: "\n" * match[0].count("\n"), text).encode()
