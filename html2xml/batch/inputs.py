"""The inputs in a folder tree, one at a time, and how a changed one is known."""

import hashlib
import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from fnmatch import fnmatchcase
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from html2xml.sec.folders import FILING_NAME

_SAVED_PAGES = (".mhtml", ".mht", ".eml")


class Input(NamedTuple):
    path: str
    """Below the folder, with `/` between its parts."""
    size: int = 0
    stamp: str = ""
    """The file's times. While they stay the same, so does its content."""


class Unlisted(NamedTuple):
    """A folder that cannot be read."""

    path: str
    cause: str


def is_input(path: str, include: Sequence[str] = ()) -> bool:
    """A pattern with a `/` is for the whole path, and any other for the name."""
    name = PurePosixPath(path).name
    if not include:
        return bool(FILING_NAME.fullmatch(name)) or name.lower().endswith(_SAVED_PAGES)
    return any(fnmatchcase((path if "/" in p else name).lower(), p.lower()) for p in include)


def walk(folder: Path, outputs: Path, include: Sequence[str]) -> Iterator[Input | Unlisted | None]:
    """None for each file that is no input. Hidden names and the outputs' folder are passed by."""
    waiting, own = [""], outputs.stat()
    while waiting:
        below = waiting.pop()
        try:
            with os.scandir(folder / below) as entries:
                for entry in entries:
                    path = below + entry.name
                    if entry.name.startswith("."):
                        continue
                    if not entry.is_dir(follow_symlinks=False):
                        yield _input(entry, path) if is_input(path, include) else None
                    elif not os.path.samestat(Path(entry).stat(), own):
                        waiting.append(path + "/")
        except OSError as error:
            yield Unlisted(below, str(error.strerror).lower())


def content_digest(path: Path) -> str | None:
    """None where there is no plain file to read."""
    with suppress(OSError):
        if path.is_file():
            with path.open("rb") as file:
                return hashlib.file_digest(file, "sha256").hexdigest()
    return None


def _input(entry: os.DirEntry[str], path: str) -> Input:
    try:
        status = entry.stat()
    except OSError:
        return Input(path)  # Reading it will give the reason.
    return Input(path, status.st_size, f"{status.st_mtime_ns}/{status.st_ctime_ns}")
