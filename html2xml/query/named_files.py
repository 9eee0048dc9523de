"""Saxon does not say which files it opens, so those that a text names are noted as read."""

import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

from lxml import etree

from html2xml.model.errors import InputError
from html2xml.model.files_read import note_read
from html2xml.xmlio.parser import parse

XSL = "{http://www.w3.org/1999/XSL/Transform}"

_LITERAL = r"""(?:'[^']*'|"[^"]*")"""
_OPENED = re.compile(rf"\b(?:(?:json-)?doc|document|unparsed-text(?:-lines)?)\s*\(\s*({_LITERAL})")
_IMPORTED = re.compile(rf"\bimport\s+module\b[^;]*?\bat((?:[\s,]*{_LITERAL})+)")


def note_files_of_query(text: str, folder: Path, seen: set[Path] | None = None) -> None:
    """What an XPath or XQuery opens by a literal name, and so on through its modules."""
    seen = set() if seen is None else seen
    _noted(_literals(_OPENED, text), folder)
    for module in _noted(_literals(_IMPORTED, text), folder) - seen:
        seen.add(module)
        with suppress(OSError):  # Saxon will report it, with its place.
            note_files_of_query(module.read_text("utf-8", "replace"), module.parent, seen)


def note_files_of_stylesheet(
    root: etree._Element, folder: Path, seen: set[Path] | None = None
) -> None:
    """The same for a stylesheet, whose expressions are in attributes and in text."""
    seen = set() if seen is None else seen
    for element in root.iter("*"):
        for expression in (*element.values(), element.text or "", element.tail or ""):
            _noted(_literals(_OPENED, str(expression)), folder)
    _noted(_hrefs(root, "source-document"), folder)
    for module in _noted(_hrefs(root, "import", "include"), folder) - seen:
        seen.add(module)
        with suppress(OSError, InputError):
            imported = parse(module.read_bytes(), str(module)).getroot()
            note_files_of_stylesheet(imported, module.parent, seen)


def _literals(places: re.Pattern[str], text: str) -> Iterator[str]:
    return (each[1:-1] for found in places.findall(text) for each in re.findall(_LITERAL, found))


def _hrefs(root: etree._Element, *names: str) -> Iterator[str]:
    return (each.get("href", "") for each in root.iter(*(XSL + name for name in names)))


def _noted(addresses: Iterator[str], folder: Path) -> set[Path]:
    """The files at those of `addresses` that have one."""
    files = set()
    for address in addresses:
        with suppress(OSError, ValueError):
            url = urlsplit(address)
            path = folder / url2pathname(url.path)
            if url.netloc in ("", "localhost") and path.is_file():
                note_read(path)
                files.add(path.resolve())
    return files
