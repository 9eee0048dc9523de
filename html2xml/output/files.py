"""Replacing a file so that a reader sees the old one or the new one, never a part."""

import errno
import os
import stat
import time
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import IO, Self

from html2xml.model.errors import OutputError, UsageError
from html2xml.model.files_read import files_read
from html2xml.model.patterns import regex
from html2xml.output.stopping import before_stopping

FilePath = str | os.PathLike[str]

_DESCRIPTOR = regex(r"/dev/(stdout|stderr|fd/\d+)|/proc/self/fd/\d+")
_REMEDIES = {
    errno.ENOENT: "create its folder first",
    errno.EISDIR: "name a file",
    errno.ENOSPC: "the disk is full, so free some space or write elsewhere",
    errno.EDQUOT: "your share of the disk is full, so free some space or write elsewhere",
    errno.EFBIG: "the disk is full or limits a file's size, so free some space or write elsewhere",
}
_LOCK = ".html2xml.lock"
_LONGEST_TURN = 5.0
"""Seconds after which a lock is taken to be that of a killed run."""


class Drafts:
    """Files that take their places together, if the `with` block ends well.

    A link keeps pointing to its file and permissions stay. A pipe or device is written directly.
    """

    def __init__(self) -> None:
        self._temporary: list[Path] = []
        self._finished: dict[Path, FilePath] = {}
        """The path that each whole draft is meant for."""
        self._is_publishing = False
        self._ending = ExitStack()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, failure: type[BaseException] | None, *_: object) -> None:
        with self._ending:
            if not failure:
                for path in self._finished.values():
                    refuse_overwriting(path)
                if len(self._finished) > 1:
                    self._wait_for_turn()
                self._is_publishing = True

    @contextmanager
    def open(self, path: FilePath) -> Iterator[IO[bytes]]:
        with explaining(path):
            if os.fspath(path).endswith(os.sep) or Path(path).is_dir():
                raise OSError(errno.EISDIR, "It is a folder")
            if is_stream(path):
                with Path(path).open("ab") as file:
                    yield file
                return
            target = Path(os.path.realpath(path))
            old = target.stat() if target.exists() else None
            if old and not os.access(target, os.W_OK):
                raise OSError(errno.EACCES, "It is read-only")
            draft = self._new_temporary(target.with_name(f".html2xml-{os.urandom(6).hex()}.tmp"))
            with draft.open("xb") as file:
                if old:
                    _inherit(draft, old)
                yield file
            self._finished[draft] = path

    def write(self, path: FilePath, data: str | bytes) -> None:
        with self.open(path) as file:
            file.write(data.encode() if isinstance(data, str) else data)

    def scratch_file(self) -> IO[bytes]:
        """A file with no name, which lasts until the `with` block ends."""
        from tempfile import TemporaryFile

        return self._ending.enter_context(TemporaryFile())

    def _new_temporary(self, path: Path) -> Path:
        # Not sooner: a handler cannot run while a stylesheet does, and would keep it alive.
        if not self._temporary:
            self._ending.enter_context(before_stopping(partial(self._end, by_signal=True)))
            self._ending.callback(self._end)
        self._temporary.append(path)
        return path

    def _wait_for_turn(self) -> None:
        """Several files cannot be renamed at once, so runs that write them take turns."""
        draft, path = next(reversed(self._finished.items()))
        lock, deadline = draft.with_name(_LOCK), time.monotonic() + _LONGEST_TURN
        with explaining(path):
            while time.monotonic() < deadline:
                with suppress(FileExistsError, PermissionError):  # Windows, while it is removed.
                    lock.touch(exist_ok=False)
                    break
                time.sleep(0.01)
        self._temporary.append(lock)

    def _end(self, by_signal: bool = False) -> None:
        """A signal may start this again while it runs, when some drafts are already in place."""
        try:
            for draft, path in self._finished.items() if self._is_publishing else ():
                with explaining(path):
                    if not by_signal or draft.exists():
                        draft.replace(os.path.realpath(path))
        finally:
            while self._temporary:
                with suppress(OSError):
                    self._temporary[0].unlink()
                del self._temporary[0]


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


def refuse_overwriting(path: FilePath, inputs: Iterable[FilePath] = ()) -> None:
    """`path` may be none of `inputs`, nor any file that this run has read."""
    files = ["/dev/stdin" if source == "-" else source for source in inputs] + [*files_read()]
    if not is_stream(path) and any(same_file(path, file) for file in files):
        raise UsageError("it is an input too", "write to another file", os.fspath(path))


def unwritable(path: FilePath, error: OSError) -> OutputError:
    return OutputError(
        f"cannot write: {(error.strerror or str(error)).lower()}",
        _REMEDIES.get(error.errno or 0, "write to another place"),
        os.fspath(path),
    )


@contextmanager
def explaining(path: FilePath) -> Iterator[None]:
    """A failure of the system in the block is one to write `path`."""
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
