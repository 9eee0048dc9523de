"""Where results are written before they are whole.

A killed process cannot clean up after itself, so each run has a hidden folder in the outputs'
folder, and finished files are moved out of it. Removing it also tells every worker to stop,
on whichever machine.
"""

import os
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path, PurePosixPath

from html2xml.batch import manifest
from html2xml.model.errors import OutputError
from html2xml.output.files import unwritable

_PREFIX = ".html2xml-batch-"


@contextmanager
def claimed(outputs: Path, name: str) -> Iterator[None]:
    """Make the outputs' folder, and keep other runs out of it until this process ends."""
    try:
        outputs.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise unwritable(name, error) from error
    if sys.platform == "win32":
        yield
        return
    import fcntl

    handle = os.open(outputs, os.O_RDONLY)
    try:
        try:
            fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise OutputError("another batch is writing here", "wait for it", name) from None
        except OSError:
            pass  # Some network file systems cannot lock a folder.
        for left_over in outputs.glob(f"{_PREFIX}*"):
            discard(left_over)
        yield
    finally:
        os.close(handle)


@contextmanager
def stage_in(outputs: Path) -> Iterator[Path]:
    stage = outputs / f"{_PREFIX}{os.urandom(6).hex()}"
    try:
        new_folder(stage)
        yield stage
    finally:
        discard(stage)


def new_folder(path: Path) -> Path:
    """Not by `tempfile`, whose folders are closed to a cluster's other users."""
    try:
        path.mkdir()
    except OSError as error:
        raise unwritable(path.parent, error) from error
    return path


def discard(folder: Path) -> None:
    """It is renamed first, so that nobody can go on writing to it."""
    with suppress(OSError):
        folder = folder.rename(folder.with_name(f"{_PREFIX}{os.urandom(6).hex()}"))
    shutil.rmtree(folder, ignore_errors=True)


def publish(desk: Path, outputs: Path, result: str) -> dict[str, int]:
    """Move all that is in `desk` to the folder of `result`, that file last. Gives their sizes."""
    if result.lower() == manifest.NAME:
        raise OutputError("its result would replace the manifest", "rename it")
    folder, last = PurePosixPath(result).parent, PurePosixPath(result).name
    sizes, target = {}, outputs / folder
    try:
        target.mkdir(parents=True, exist_ok=True)
        for file in sorted(desk.iterdir(), key=lambda file: (file.name == last, file.name)):
            target = outputs / folder / file.name
            sizes[str(folder / file.name)] = file.stat().st_size
            file.replace(target)
    except OSError as error:
        raise unwritable(target, error) from error
    return dict(reversed(sizes.items()))
