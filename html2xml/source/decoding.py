"""Bytes to text, as a browser does it."""

from typing import NamedTuple

from html2xml.model.errors import UsageError
from html2xml.model.patterns import regex

_COUNTRY_DOMAIN = regex(r"https?://[^/?#]+\.[A-Za-z]{2}(?:[:/?#]|$)")
_WESTERN_SITE = "https://example.uk/"
"""A page that declares no encoding is guessed at by its bytes and its country. With no country,
the guess takes an English page's `£` for the Polish `Ł`."""


class Decoded(NamedTuple):
    text: str
    warnings: tuple[str, ...] = ()


def decode(data: bytes, content_type: str | None, url: str | None, encoding: str | None) -> Decoded:
    """`encoding` overrides all that the page and its server declare."""
    from w3lib.encoding import html_to_unicode, to_unicode

    if encoding is None:
        site = url if url and _COUNTRY_DOMAIN.match(url) else _WESTERN_SITE
        encoding, text = html_to_unicode(content_type, data, url=site)
    else:
        try:
            text = to_unicode(data, encoding).removeprefix("\ufeff")
        except (LookupError, UnicodeError) as error:
            remedy = "use a name such as utf-8, windows-1252 or shift_jis"
            raise UsageError(f"unknown --encoding {encoding!r}", remedy) from error
    replaced = text.count("\ufffd")
    if replaced and replaced > data.count("\ufffd".encode()):  # Else the page itself has them.
        warning = f"it is not all valid {encoding}, so U+FFFD stands for some characters"
        return Decoded(text, (f"{warning}; name its encoding with --encoding",))
    return Decoded(text)
