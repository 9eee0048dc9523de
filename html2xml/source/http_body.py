"""The body of a response, decompressed within the size limit.

httpx can decompress, but it sets no bound on the result, and it accepts a gzip stream that
was cut short: half a table, with no error.
"""

import io
import zlib

import httpx

from html2xml.model.errors import InputError
from html2xml.model.limits import Limits
from html2xml.source.gunzip import gunzip

ACCEPT_ENCODING = "gzip, deflate"


def read_body(response: httpx.Response, limits: Limits, source: str) -> bytes:
    """Read a streamed response."""
    length = response.headers.get("Content-Length", "")
    if length.isdecimal():
        limits.check("max_input_bytes", int(length), source)
    body = io.BytesIO()
    for chunk in response.iter_raw():
        body.write(chunk)
        limits.check("max_input_bytes", body.tell(), source)
    data = body.getvalue()
    for coding in reversed(response.headers.get_list("Content-Encoding", split_commas=True)):
        data = _decompress(data, coding.lower(), limits, source)
    return data


def _decompress(data: bytes, coding: str, limits: Limits, source: str) -> bytes:
    if coding in ("br", "zstd", "compress"):
        raise InputError(
            f"the server sent {coding} compression, which is not supported",
            f"ask for `Accept-Encoding: {ACCEPT_ENCODING}`, or save the page and read the file",
            source,
        )
    try:
        if coding in ("gzip", "x-gzip"):
            return gunzip(data, limits, source)
        if coding == "deflate":
            return _inflate(data, limits, source)
    except zlib.error as error:
        cause = f"the server's {coding} data is damaged or cut short"
        raise InputError(cause, "try again later", source) from error
    # As in browsers: `identity`, and mistakes such as `utf-8`, mean no compression.
    return data


def _inflate(data: bytes, limits: Limits, source: str) -> bytes:
    # Some servers leave out the zlib header (RFC 9110, section 8.4.1.2).
    has_header = int.from_bytes(data[:2]) % 31 == 0 and data[:1] and data[0] & 0x0F == 8
    inflater = zlib.decompressobj(zlib.MAX_WBITS if has_header else -zlib.MAX_WBITS)
    plain = inflater.decompress(data, limits.max_input_bytes + 1)
    limits.check("max_input_bytes", len(plain), source)
    if not inflater.eof:
        raise zlib.error("cut short")
    return plain
