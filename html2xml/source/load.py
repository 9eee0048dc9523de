"""A path, stdin, a URL, bytes or a file object to its bytes, unpacked and within the limit."""

import errno
import io
import os
import re
import stat
import sys
from pathlib import Path
from typing import IO, NamedTuple

from html2xml.model.errors import InputError
from html2xml.model.files_read import note_read
from html2xml.model.limits import Limits
from html2xml.model.options import ReadOptions
from html2xml.model.patterns import regex
from html2xml.source.decoding import Decoded, decode
from html2xml.source.http_url import is_url, without_credentials

Source = str | os.PathLike[str] | bytes | IO[bytes] | IO[str]

UTF_8 = "text/html; charset=utf-8"

_CHUNK = 1 << 20
_GZIP = b"\x1f\x8b"
_SAVE_AS_HTML = "save or export it as HTML first"
_UNPACK = "unpack it first (only gzip is unpacked for you)"
_OTHER_FORMATS = {
    (b"%PDF-",): ("a PDF", _SAVE_AS_HTML),
    (b"PK\x03\x04",): ("a ZIP archive or an Office file", "unpack it, or save it as HTML"),
    (b"\xd0\xcf\x11\xe0", b"{\\rtf"): ("an Office file", _SAVE_AS_HTML),
    (b"\x89PNG", b"\xff\xd8\xff", b"GIF87a", b"GIF89a"): ("an image", "give the page it is on"),
    (b"BZh9", b"\xfd7zXZ", b"\x28\xb5\x2f\xfd", b"7z\xbc\xaf"): ("an archive", _UNPACK),
    (b"SQLite format 3\0",): ("a database", "read it with `html2xml warehouse`"),
}
_SCHEME = regex(r"[A-Za-z][\w+-]+://")
_CONTROL = regex(r"[\x00-\x08\x0e-\x1f]")
_TAG = regex(r"<(?:table|html|body|!doctype)\b", re.IGNORECASE)


class Loaded(NamedTuple):
    """The bytes of one input."""

    name: str
    """The input as it was given."""
    data: bytes
    content_type: str | None = None
    url: str | None = None
    """Where it came from in the end, after redirects."""

    path: Path | None = None
    """The file that it is, in whose folder its frames and stylesheets may lie."""
    address: str | None = None
    """The URL as it was given, password and all."""

    def text(self, encoding: str | None = None) -> str:
        """Decoded as a browser would, unless an encoding is given."""
        return self.decoded(encoding).text

    def decoded(self, encoding: str | None) -> Decoded:
        decoded = decode(self.data, self.content_type, self.url, encoding)
        start = decoded.text[:4096]
        if len(_CONTROL.findall(start)) * 20 > len(start) and not _TAG.search(start):
            remedy = "if it is text, name its encoding, as in --encoding utf-16le"
            raise InputError("binary data, not HTML", remedy, self.name)
        return decoded


def input_name(source: str) -> str:
    """An input as messages and results show it: never a URL's password, and always valid text."""
    if is_url(source):
        return without_credentials(source)
    return source.encode(errors="replace").decode()


def load(source: Source, options: ReadOptions) -> Loaded:
    """A `str` is a path, `-` or a URL; bytes and file objects are content."""
    if isinstance(source, str) and is_url(source):
        from html2xml.source.http import fetch

        response = fetch(source, options)
        loaded = Loaded(
            input_name(source), response.data, response.content_type, response.url, address=source
        )
    elif isinstance(source, bytes | bytearray | memoryview):
        loaded = Loaded("<bytes>", bytes(source))
    elif source == "-":
        loaded = _from_stream("-", sys.stdin.buffer, options.limits)
    elif isinstance(source, str | os.PathLike):
        loaded = _from_path(os.fspath(source), options.limits)
    elif hasattr(source, "read"):
        name = getattr(source, "name", None)
        name = name if isinstance(name, str) and name else "<stream>"
        loaded = _from_stream(name, source, options.limits)
    else:
        raise TypeError(f"expected a path, a URL, bytes or a file, not {type(source).__name__}")
    return unpacked(loaded, options.limits)


def unpacked(loaded: Loaded, limits: Limits) -> Loaded:
    """Gunzipped, whatever its name, and refused if it is empty or plainly something else."""
    limits.check("max_input_bytes", len(loaded.data), loaded.name)
    if loaded.data.startswith(_GZIP):
        loaded = loaded._replace(data=_gunzip(loaded, limits))
    if not loaded.data or loaded.data.isspace():
        raise InputError("it is empty", "check the step that made it", loaded.name)
    for signatures, (kind, remedy) in _OTHER_FORMATS.items():
        if loaded.data.startswith(signatures):
            raise InputError(f"it is {kind}, not HTML", remedy, loaded.name)
    return loaded


def _from_path(path: str, limits: Limits) -> Loaded:
    name = input_name(path)
    try:
        with Path(path).open("rb") as file:
            note_read(path)
            status = os.fstat(file.fileno())
            if stat.S_ISREG(status.st_mode) and status.st_size:
                limits.check("max_input_bytes", status.st_size, name)
                return Loaded(name, file.read(), path=Path(path))
            return _from_stream(name, file, limits)
    except (OSError, ValueError) as error:
        raise _unreadable(name, error) from error


def _unreadable(name: str, error: Exception) -> InputError:
    if name.lstrip().startswith("<"):
        remedy = "pipe it to `-`; in Python, give it as bytes or to read_string"
        return InputError("this is markup, not a path", remedy, name.lstrip()[:30] + "...")
    if not name:
        return InputError("the input's name is empty", "give a path, - or a URL")
    if _SCHEME.match(name):
        return InputError("only http and https URLs are read", "give a local file by path", name)
    if getattr(error, "errno", None) == errno.ENOENT:
        return InputError("no such file", "check the path", name)
    if getattr(error, "errno", None) == errno.EISDIR:
        return InputError("it is a folder", "name its files, or use `html2xml batch`", name)
    cause = str(getattr(error, "strerror", None) or error).lower()
    return InputError(f"cannot read: {cause}", "check the path and its permissions", name)


def _from_stream(name: str, stream: IO[bytes] | IO[str], limits: Limits) -> Loaded:
    """Read in pieces, so that an endless or inflating stream stops at the limit."""
    content, content_type = io.BytesIO(), None
    while piece := stream.read(_CHUNK):
        if isinstance(piece, str):
            piece, content_type = piece.encode(errors="replace"), UTF_8
        content.write(piece)
        limits.check("max_input_bytes", content.tell(), name)
    return Loaded(name, content.getvalue(), content_type)


def _gunzip(loaded: Loaded, limits: Limits) -> bytes:
    import zlib

    from html2xml.source.gunzip import gunzip

    try:
        return gunzip(loaded.data, limits, loaded.name)
    except zlib.error as error:
        cause = "the gzip data is damaged or cut short"
        raise InputError(cause, "download or copy it again", loaded.name) from error
