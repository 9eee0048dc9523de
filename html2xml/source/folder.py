"""The files that were saved with a page: those in its folder, and no others."""

import os
import posixpath
from pathlib import Path
from typing import NamedTuple, Protocol
from urllib.parse import quote, unquote_to_bytes, urlsplit

from html2xml.model.files_read import note_read
from html2xml.model.limits import Limits


class SavedFile(NamedTuple):
    location: str
    """What its own references are relative to."""
    data: bytes
    content_type: str | None = None


class SavedFiles(Protocol):
    """A folder, or the parts of a MIME file."""

    def find(self, location: str, reference: str) -> SavedFile | None:
        """The file that the one at `location` means by `reference`, if it is here."""


class Folder:
    """Locations are percent-encoded paths from the folder of `page`."""

    def __init__(self, page: Path, limits: Limits, source: str) -> None:
        self._page, self._limits, self._source = page, limits, source
        self._sizes: dict[Path, int] = {}
        self.location = quote(os.fsencode(page.name))

    def find(self, location: str, reference: str) -> SavedFile | None:
        try:
            address = urlsplit(reference.strip().replace("\\", "/"))
            if address.scheme or address.netloc or address.path.startswith("/"):
                return None
            root = self._page.parent.resolve()
            name = posixpath.join(posixpath.dirname(location), address.path)
            path = (root / os.fsdecode(unquote_to_bytes(name))).resolve()
            inside = path.relative_to(root)
            if not path.is_file() or any(step.startswith(".") for step in inside.parts):
                return None
            note_read(path)
            self._sizes[path] = path.stat().st_size
            self._limits.check("max_input_bytes", sum(self._sizes.values()), self._source)
            return SavedFile(quote(os.fsencode(inside.as_posix())), path.read_bytes())
        except (OSError, ValueError, RuntimeError):  # Unreadable, outside, or a loop of links.
            return None
