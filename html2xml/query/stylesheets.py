"""Finding a stylesheet: one of those in `xslt/`, by name, or a file."""

from pathlib import Path
from typing import NamedTuple

from html2xml.model.bundled import bundled
from html2xml.model.errors import QueryError
from html2xml.model.files_read import note_read


class Stylesheet(NamedTuple):
    name: str
    """As the user gave it."""
    path: Path
    data: bytes
    is_bundled: bool


class Listing(NamedTuple):
    name: str
    summary: str
    path: Path


def bundled_names() -> list[str]:
    return sorted(path.stem for path in bundled("xslt").glob("*.xsl"))


def listings() -> list[Listing]:
    """Each bundled stylesheet, with the first line of its opening comment."""
    sheets = map(find_stylesheet, bundled_names())
    return [
        Listing(s.name, s.data.decode().partition("<!--")[2].strip().split("\n")[0], s.path)
        for s in sheets
    ]


def find_stylesheet(name: str) -> Stylesheet:
    """A bundled name wins over a file of that name, which `./name` reaches."""
    names = bundled_names()
    path = bundled("xslt") / f"{name}.xsl" if name in names else Path(name)
    note_read(path)
    try:
        return Stylesheet(name, path.absolute(), path.read_bytes(), name in names)
    except OSError as error:
        raise QueryError(
            f"cannot read the stylesheet: {error.strerror}",
            f"name a file, or one of {', '.join(names)}",
            name,
        ) from error
