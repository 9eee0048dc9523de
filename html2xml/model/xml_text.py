"""Any text as XML text. A character that XML cannot hold at all becomes U+FFFD."""

import re

from html2xml.model.patterns import regex

_ILLEGAL = r"\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff"
_IN_TEXT = regex(rf"[&<>\r{_ILLEGAL}]")
_IN_ATTRIBUTE = regex(rf'[&<>"\t\n\r{_ILLEGAL}]')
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
    return text if _is_plain(text) else _IN_TEXT.sub(_reference, text)


def escape_attribute(text: str) -> str:
    """For a value between double quotes."""
    return text if _is_plain(text) and '"' not in text else _IN_ATTRIBUTE.sub(_reference, text)


def _is_plain(text: str) -> bool:
    """No illegal character is printable."""
    return text.isprintable() and "&" not in text and "<" not in text and ">" not in text


def _reference(match: re.Match[str]) -> str:
    return _REFERENCES.get(match[0], "\ufffd")
