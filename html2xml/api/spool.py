"""Bytes that wait to be written: in memory while they are few, then in a temporary file."""

import io
from collections.abc import Iterator
from typing import IO

_PIECE = 1 << 18


class Spool:
    """`tempfile` has the like, but importing it takes longer than converting a small page."""

    def __init__(self, kept_in_memory: int = 1 << 22) -> None:
        self._kept_in_memory = kept_in_memory
        self._file: IO[bytes] = io.BytesIO()

    def write(self, data: bytes) -> None:
        held = self._file
        if isinstance(held, io.BytesIO) and held.tell() + len(data) > self._kept_in_memory:
            from tempfile import TemporaryFile

            self._file = TemporaryFile()  # noqa: SIM115 (`close` closes it)
            self._file.write(held.getvalue())
        self._file.write(data)

    def pieces(self) -> Iterator[bytes]:
        """All that was written."""
        self._file.seek(0)
        while piece := self._file.read(_PIECE):
            yield piece

    def read(self) -> bytes:
        self._file.seek(0)
        return self._file.read()

    def close(self) -> None:
        self._file.close()
