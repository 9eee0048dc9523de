"""Any text as XML text. A character that XML cannot hold at all becomes U+FFFD."""

import re
from collections.abc import Sequence

from html2xml.model.patterns import regex

_ILLEGAL = r"\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff"
_IN_TEXT = regex(rf"[&<>\r{_ILLEGAL}]")
_IN_ATTRIBUTE = regex(rf'[&<>"\t\n\r{_ILLEGAL}]')
_CONTROL = regex(r"[\x7f-\x9f]")
_REFERENCES = {
    "&": "&amp;",
    "<": "&lt;",
    ">": "&gt;",
    '"': "&quot;",
    "\t": "&#9;",
    "\n": "&#10;",
    "\r": "&#13;",
}


def escape_text(text: str) -> str:
    if not text.isprintable():  # As no illegal character is.
        return _IN_TEXT.sub(_reference, text)
    if "&" in text or "<" in text or ">" in text:
        return _escape_markup(text)
    return text


def escape_texts(texts: Sequence[str]) -> Sequence[str]:
    """Many at once, of which few need it."""
    joined = "".join(texts)
    if not joined.isprintable():
        return list(map(escape_text, texts))
    if "&" in joined or "<" in joined or ">" in joined:
        return _escape_markup("\n".join(texts)).split("\n")
    return texts


def escape_attribute(text: str) -> str:
    """For a value between double quotes."""
    if not text.isprintable():
        return _IN_ATTRIBUTE.sub(_reference, text)
    return escape_text(text).replace('"', "&quot;")


def with_controls_escaped(xml: str) -> str:
    """The same document, without the control characters that XML allows but a terminal obeys."""
    return _CONTROL.sub(lambda match: f"&#x{ord(match[0]):X};", xml)


def _escape_markup(text: str) -> str:
    return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")


def _reference(match: re.Match[str]) -> str:
    return _REFERENCES.get(match[0], "\ufffd")
