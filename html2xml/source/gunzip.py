"""Gzip data unpacked within the size limit.

The `gzip` module refuses data that a line break follows, which a careless script or server adds.
"""

import io
import zlib
from collections.abc import Iterator

from html2xml.model.limits import Limits

_BEST_DEFLATION = 1032
_CHUNK = 1024
"""So that no piece is much over a megabyte."""
_PADDING = b"\0\t\n\r "


def gunzip(data: bytes, limits: Limits, source: str) -> bytes:
    """Raises `zlib.error` for data that is damaged or cut short."""
    if len(data) * _BEST_DEFLATION > limits.max_input_bytes:
        # Measure it first, keeping nothing, so that a bomb costs no memory.
        size = 0
        for piece in _pieces(data):
            size += len(piece)
            limits.check("max_input_bytes", size, source)
    plain = io.BytesIO()
    plain.writelines(_pieces(data))
    return plain.getvalue()


def _pieces(data: bytes) -> Iterator[bytes]:
    """Those of each member in turn."""
    member = None
    for start in range(0, len(data), _CHUNK):
        chunk = data[start : start + _CHUNK]
        while chunk := chunk if member else chunk.lstrip(_PADDING):
            member = member or zlib.decompressobj(16 + zlib.MAX_WBITS)
            yield member.decompress(chunk)
            chunk = member.unused_data
            if member.eof:
                member = None
    if member:
        raise zlib.error("cut short")
