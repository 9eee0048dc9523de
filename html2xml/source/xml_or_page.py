"""Whether an input is XML or a page, for the commands that take both."""

import re
from pathlib import PurePath
from urllib.parse import urlsplit

from html2xml.model.options import ReadOptions
from html2xml.source.load import Loaded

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
