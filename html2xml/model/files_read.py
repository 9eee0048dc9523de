"""The files that one run has read, so that its results never replace them.

Only the readers know them all: a stylesheet imports others, and a page has frames.
"""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from os import PathLike, fspath

_paths: ContextVar[set[str] | None] = ContextVar("paths", default=None)


@contextmanager
def one_run() -> Iterator[None]:
    """A command, or a call of the library that writes."""
    before = _paths.set(set())
    try:
        yield
    finally:
        _paths.reset(before)


def note_read(path: str | PathLike[str]) -> None:
    if (paths := _paths.get()) is not None:
        paths.add(fspath(path))


def files_read() -> Collection[str]:
    return _paths.get() or ()
