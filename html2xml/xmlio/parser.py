"""Bytes to an lxml tree, with no external entity, no DTD and no network."""

import re
from typing import Any
from urllib.parse import unquote

from lxml import etree

from html2xml.model.errors import Html2XmlError, InputError, LimitError, SchemaError

MAX_DEPTH = 2048
"""libxml2 stops here, whatever its options."""

# From 2.11 libxml2 stops entity bombs even where long texts and deep trees are allowed.
_HUGE_IS_SAFE = etree.LIBXML_VERSION >= (2, 11)


def parse(data: bytes, source: str) -> etree._ElementTree:
    """The XML document in `data`. Errors name it as `source`."""
    return parse_with(new_parser(), data, source)


def new_parser(**overrides: Any) -> etree.XMLParser:
    """A parser with the safe settings. One serves one thread."""
    settings: dict[str, Any] = {
        "resolve_entities": "internal",
        "load_dtd": False,
        "no_network": True,
        "huge_tree": _HUGE_IS_SAFE,
    }
    return etree.XMLParser(**settings | overrides)


def parse_with(parser: etree.XMLParser, data: bytes, source: str) -> etree._ElementTree:
    """As `parse`, with a parser from `new_parser`."""
    try:
        return etree.fromstring(data, parser).getroottree()
    except etree.XMLSyntaxError as error:
        raise _explained(error, source) from error


def _explained(error: etree.XMLSyntaxError, source: str) -> Html2XmlError:
    message = re.sub(r",? line \d+, column \d+$", "", error.msg).strip()
    place = f"line {error.lineno}, column {error.position[1]}"
    if "amplification" in message or "entity reference loop" in message:
        cause = "its entities expand to many times its size, as in an entity bomb"
        return LimitError(cause, "write their text out in the document", source)
    if message.startswith("Excessive depth"):
        cause = f"{place}: past the limit of {MAX_DEPTH:,} levels of nested XML elements"
        return LimitError(cause, "split or flatten the document", source)
    if error.filename and error.filename.startswith("file:"):
        cause = f"not a valid DTD at {place} of {unquote(error.filename.rpartition('/')[2])}"
        return SchemaError(f"{cause}: {message}", "correct it there", source)
    if entity := re.match(r"Entity '(.*)' not defined", message):
        return InputError(
            f"{place}: the entity '{entity[1]}' is undefined or external, and external entities"
            " are never read",
            "write its text or a character reference in its place",
            source,
        )
    return InputError(
        f"not well-formed XML at {place}: {message}",
        "correct it there, or run `html2xml repair` if it is HTML",
        source,
    )
