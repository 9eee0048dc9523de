"""Replacing a file so that a reader sees the old one or the new one, never a part."""

import errno
import os
import stat
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO, Self

from html2xml.model.errors import OutputError, UsageError
from html2xml.model.patterns import regex

FilePath = str | os.PathLike[str]

_DESCRIPTOR = regex(r"/dev/(stdout|stderr|fd/\d+)|/proc/self/fd/\d+")
_REMEDIES = {
    errno.ENOENT: "create its folder first",
    errno.EISDIR: "name a file",
    errno.ENOSPC: "free some space or write elsewhere",
}


class Drafts:
    """Files that take their places together, if the `with` block ends well.

    A link keeps pointing to its file and permissions stay. A pipe or device is written directly.
    """

    def __init__(self) -> None:
        self._places: dict[Path, FilePath] = {}
        """The path that each draft is meant for."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, failure: type[BaseException] | None, *_: object) -> None:
        try:
            if not failure:
                self._publish()
        finally:
            for draft in self._places:
                with suppress(OSError):
                    draft.unlink()

    @contextmanager
    def open(self, path: FilePath) -> Iterator[IO[bytes]]:
        with _explaining(path):
            if os.fspath(path).endswith(os.sep) or Path(path).is_dir():
                raise OSError(errno.EISDIR, "It is a folder")
            with Path(path).open("ab") if is_stream(path) else self._draft(path) as file:
                yield file

    def write(self, path: FilePath, data: str | bytes) -> None:
        with self.open(path) as file:
            file.write(data.encode() if isinstance(data, str) else data)

    def _draft(self, path: FilePath) -> IO[bytes]:
        target = Path(os.path.realpath(path))
        old = target.stat() if target.exists() else None
        if old and not os.access(target, os.W_OK):
            raise OSError(errno.EACCES, "It is read-only")
        draft = target.with_name(f".html2xml-{os.urandom(6).hex()}.tmp")
        self._places[draft] = path
        file = draft.open("xb")
        if old:
            _inherit(draft, old)
        return file

    def _publish(self) -> None:
        """The first file comes last, so that those which it refers to are there before it."""
        for draft, path in reversed(self._places.items()):
            with _explaining(path):
                draft.replace(os.path.realpath(path))


@contextmanager
def replacing(path: FilePath) -> Iterator[IO[bytes]]:
    """One file that takes the place of `path` if the block ends well."""
    with Drafts() as drafts, drafts.open(path) as file:
        yield file


def replace(path: FilePath, data: str | bytes) -> None:
    with Drafts() as drafts:
        drafts.write(path, data)


def suffix_of(path: FilePath | None) -> str:
    """In lower case and without its dot. Another name for a format gives the usual one."""
    suffix = Path(path or "").suffix[1:].lower()
    return "jsonl" if suffix == "ndjson" else suffix


def is_stream(path: FilePath) -> bool:
    """It is a pipe, a device or an open descriptor: nothing can be put in its place or by it."""
    try:
        mode = Path(path).stat().st_mode
    except OSError:
        return False
    is_descriptor = _DESCRIPTOR.fullmatch(os.fspath(path)) is not None
    return is_descriptor or not (stat.S_ISREG(mode) or stat.S_ISDIR(mode))


def same_file(one: FilePath, other: FilePath) -> bool:
    try:
        return Path(one).samefile(other)
    except (OSError, ValueError):
        return os.path.realpath(one) == os.path.realpath(other)


def refuse_overwriting(path: FilePath, inputs: Iterable[FilePath]) -> None:
    files = ("/dev/stdin" if source == "-" else source for source in inputs)
    if not is_stream(path) and any(same_file(path, file) for file in files):
        raise UsageError("it is an input too", "write to another file", os.fspath(path))


def unwritable(path: FilePath, error: OSError) -> OutputError:
    return OutputError(
        f"cannot write: {(error.strerror or str(error)).lower()}",
        _REMEDIES.get(error.errno or 0, "write to another place"),
        os.fspath(path),
    )


@contextmanager
def _explaining(path: FilePath) -> Iterator[None]:
    try:
        yield
    except BrokenPipeError:
        raise
    except OSError as error:
        raise unwritable(path, error) from error


def _inherit(draft: Path, old: os.stat_result) -> None:
    with suppress(OSError, AttributeError):  # Only root may give a file away, and not on Windows.
        os.chown(draft, old.st_uid, old.st_gid)
    with suppress(OSError):  # Some file systems have no modes.
        draft.chmod(stat.S_IMODE(old.st_mode))
