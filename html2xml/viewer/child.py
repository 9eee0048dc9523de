"""A process that does one job at a time, and that any thread can kill at any moment.

A pool would do, but it cancels a job by killing its worker a little later, when that may have
taken the next.
"""

import faulthandler
import gc
import multiprocessing
import os
import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection
from pathlib import Path
from typing import TypeVar

Result = TypeVar("Result")

_GRACE = 10


class ChildEndedError(Exception):
    """The child was killed, crashed, or ran out of memory."""


class Child:
    def __init__(self) -> None:
        # A fork would copy the locks of the server's threads.
        spawn = multiprocessing.get_context("spawn")
        self._pipe, other_end = spawn.Pipe()
        self._process = spawn.Process(target=_serve, args=[other_end], daemon=True)
        self._process.start()
        other_end.close()

    def run(self, job: Callable[[], Result], timeout: float) -> Result:
        """The time counts from when the child has the job. Kill it after a `TimeoutError`."""
        try:
            self._pipe.send((job, timeout))
            self._pipe.recv()
            is_done = self._pipe.poll(timeout)
            outcome: Result | Exception = self._pipe.recv() if is_done else TimeoutError()
        except (OSError, EOFError) as error:
            raise ChildEndedError from error
        if isinstance(outcome, Exception):
            raise ChildEndedError if isinstance(outcome, MemoryError) else outcome
        return outcome

    def kill(self) -> None:
        self._process.kill()


def collect_seldom() -> None:
    """A large table is millions of objects, and searching them for cycles only stalls answers."""
    gc.freeze()
    gc.set_threshold(200_000)


def _serve(pipe: Connection) -> None:
    """In the child, which ends by itself if a killed viewer leaves it with an endless job."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    collect_seldom()
    _cap_memory()
    with Path(os.devnull).open("w") as nowhere, suppress(EOFError, OSError, MemoryError):
        while True:
            job, timeout = pipe.recv()
            pipe.send("started")
            faulthandler.dump_traceback_later(timeout + _GRACE, exit=True, file=nowhere)
            pipe.send(_outcome(job))
            faulthandler.cancel_dump_traceback_later()
            del job


def _outcome(job: Callable[[], object]) -> object:
    try:
        return job()
    except Exception as error:
        return error


def _cap_memory() -> None:
    """A job may not take all the memory before its time is up."""
    if sys.platform == "linux":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_DATA)
        if soft == resource.RLIM_INFINITY:
            half = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE") // 2
            resource.setrlimit(resource.RLIMIT_DATA, (half, hard))
