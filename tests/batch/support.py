"""Folders of pages, and batches that run in the background so that a test can interfere.

A named pipe among the inputs is a file that hangs, and shows which process is reading it.
"""

import json
import os
import signal
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil
import pytest

needs_proc = pytest.mark.skipif(not Path("/proc/self/fd").is_dir(), reason="needs Linux's /proc")

PATIENCE = 40


def page(cups=1):
    return (
        "<table><caption>Coffee</caption><tr><th>Name<th>Cups<th>Type"
        f"<tr><td>Ann<td>{cups}<td>Espresso<tr><td>Bo<td>5<td>Decaf</table>"
    )


def fill(folder, *names):
    """A different page under each name."""
    for cups, name in enumerate(names, 1):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(page(cups))
    return folder


def manifest(out):
    """Each input's record. There must be one line for each."""
    records = [json.loads(line) for line in (out / "manifest.jsonl").read_text().splitlines()]
    by_input = {record["input"]: record for record in records}
    assert len(by_input) == len(records)
    return by_input


def statuses(out):
    return {name: record["status"] for name, record in manifest(out).items()}


def results(out):
    """All but the manifest, hidden files too. No hidden folder may be left."""
    assert not list(out.glob(".*"))
    files = (path for path in out.rglob("*") if path.is_file() and path.name != "manifest.jsonl")
    return {str(path.relative_to(out)): path.read_bytes() for path in files}


def until(condition):
    deadline = time.monotonic() + PATIENCE
    while not (value := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return value


def is_gone(process):
    try:
        return not process.is_running() or process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@contextmanager
def started(command, **settings):
    """A process in a group of its own, as a shell starts it. It ends with the block."""
    process = subprocess.Popen(
        list(map(str, command)),
        stdin=subprocess.DEVNULL,
        start_new_session=True,
        # Tests that run in the background would pass on their deafness to Ctrl-C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        **settings,
    )
    try:
        yield process
    finally:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
        process.communicate()


def batch(cwd, *arguments):
    command = [sys.executable, "-m", "html2xml", "batch", *arguments]
    return started(command, cwd=cwd, stderr=subprocess.PIPE, text=True)


def ending(process):
    """The exit status and the messages, once every process that shares its stderr has ended."""
    messages = process.communicate(timeout=PATIENCE)[1]
    assert "Traceback" not in messages, messages
    return process.returncode, messages


@contextmanager
def reader_of(pipe):
    """The process that opens the pipe, which hangs in reading it until the block ends."""

    def opened():
        with suppress(OSError):
            return os.open(pipe, os.O_WRONLY | os.O_NONBLOCK)

    def reader():
        for process in psutil.Process().children(recursive=True):
            with suppress(OSError):
                if any(fd.readlink() == pipe for fd in Path(f"/proc/{process.pid}/fd").iterdir()):
                    return process
        return None

    handle = until(opened)
    try:
        yield until(reader)
    finally:
        os.close(handle)
