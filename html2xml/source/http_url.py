"""What can be said of a URL without loading an HTTP library."""

import re

from html2xml.model.patterns import regex

# Greedy up to the last `@` before the path, as in the WHATWG URL standard.
_CREDENTIALS = regex(r"\A(https?://)[^/?#]*@", re.IGNORECASE)
# A password typed with a bare `/`, `?` or `#`: what follows the colon is no port, so no valid URL.
_UNESCAPED_CREDENTIALS = regex(
    r"\A(https?://)[^/?#:@\[]*:(?!(?:\d*|\{\w+\})(?:[/?#]|\Z)).*@", re.IGNORECASE | re.DOTALL
)


def is_url(source: str) -> bool:
    return source[:8].lower().startswith(("http://", "https://"))


def without_credentials(url: str) -> str:
    """The URL as it may be printed and stored: without `user:password@`."""
    stripped, found = _CREDENTIALS.subn(r"\1", url)
    return stripped if found else _UNESCAPED_CREDENTIALS.sub(r"\1", url)
