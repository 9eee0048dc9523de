"""MHTML and e-mail: the pages in a MIME file, and the parts that they refer to."""

import email
import re
from collections.abc import Iterator
from email import errors
from email.message import Message
from urllib.parse import unquote, urldefrag, urljoin

from html2xml.model.errors import InputError
from html2xml.source.folder import SavedFile

_NEXT_IN_MAILBOX = re.compile(rb"\n(?=From \S+ +\w{3} \w{3} [ \d]\d )")
_PADDING = re.compile(rb"[ \t](?<![ \t]{2})[ \t]*+(?=[\r\n])")
"""Spaces at the end of a line were added on the way (RFC 2045, section 6.7)."""
_LONE_RETURN = re.compile(rb"\r(?!\n)")
_CUT_OFF = (
    errors.StartBoundaryNotFoundDefect,
    errors.CloseBoundaryNotFoundDefect,
    errors.NoBoundaryInMultipartDefect,
    errors.InvalidBase64LengthDefect,
    errors.InvalidBase64PaddingDefect,
)
_PAGE_TYPES = ("text/html", "application/xhtml+xml")


class MimeFile:
    """One message, or all those of a mailbox."""

    def __init__(self, data: bytes, source: str) -> None:
        data = _PADDING.sub(b"", data.removeprefix(b"\xef\xbb\xbf").lstrip())
        data = _LONE_RETURN.sub(b"\n", data)
        texts = _NEXT_IN_MAILBOX.split(data) if data.startswith(b"From ") else [data]
        try:
            messages = [email.message_from_bytes(text) for text in texts]
            parts = [part for message in messages for part in message.walk()]
            shown = [part for message in messages for part in _shown(message)]
        except RecursionError:
            cause = "its MIME parts are nested too deeply"
            raise InputError(cause, "save the page as HTML", source) from None
        self.pages = [_saved(part) for part in shown]
        """What a mail program or a browser would show, attached pages too."""
        # A part's defects are known only once it is decoded.
        if any(isinstance(defect, _CUT_OFF) for part in parts for defect in part.defects):
            cause = "the MIME file is cut off or damaged"
            raise InputError(cause, "save or download it again", source)
        if not shown:
            cause = "the MIME file holds no page and no text"
            raise InputError(cause, "save its attachment, and export that as HTML", source)
        self._parts = {_plain(name): part for part in reversed(parts) for name in _names(part)}

    def find(self, location: str, reference: str) -> SavedFile | None:
        try:
            # Under a location such as `cid:...` nothing is relative, and nothing is joined.
            name = urldefrag(urljoin(location, reference.strip())).url
        except ValueError:
            return None
        part = self._parts.get(_plain(name))
        return None if part is None else _saved(part)


def _shown(part: Message) -> list[Message]:
    if not part.is_multipart():
        is_body = part.get_content_type() == "text/plain" and not part.get_filename()
        return [part] if is_body or _is_page(part) else []
    children = [child for child in part.get_payload() if isinstance(child, Message)]
    if part.get_content_subtype() == "related":
        roots = [c for c in children if c.get("Content-ID", "") == part.get_param("start")]
        return [each for root in (roots or children)[:1] for each in _shown(root)]
    found = [_shown(child) for child in children]
    if part.get_content_subtype() == "alternative":
        return max(reversed(found), key=lambda parts: any(map(_is_page, parts)), default=[])
    return [each for parts in found for each in parts]


def _is_page(part: Message) -> bool:
    has_suffix = part.get_filename("").lower().endswith((".htm", ".html"))
    return has_suffix or part.get_content_type() in _PAGE_TYPES


def _saved(part: Message) -> SavedFile:
    data = part.get_payload(decode=True)
    content_type = str(part.get("Content-Type", "text/plain"))
    location = next(_names(part), "")
    return SavedFile(location, data if isinstance(data, bytes) else b"", content_type)


def _location(part: Message) -> str:
    """A long header is folded over lines."""
    return re.sub(r"\r?\n\s*", "", str(part.get("Content-Location", ""))).strip()


def _names(part: Message) -> Iterator[str]:
    if location := _location(part):
        yield location.partition("#")[0]
    if identifier := str(part.get("Content-ID", "")).strip("<> \r\n\t"):
        yield f"cid:{identifier}"


def _plain(location: str) -> str:
    return unquote(location).replace("\\", "/")
