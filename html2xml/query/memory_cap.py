"""Work in a child process, for an engine that dies where it meets a cap on memory."""

import os
import pickle
import signal
import sys
from collections.abc import Callable
from typing import NoReturn, TypeVar

T = TypeVar("T")

_PR_SET_PDEATHSIG = 1


def is_capped() -> bool:
    """Only Linux holds a process to these limits."""
    if sys.platform != "linux":
        return False
    import resource

    caps = (resource.getrlimit(kind)[0] for kind in (resource.RLIMIT_AS, resource.RLIMIT_DATA))
    return any(cap != resource.RLIM_INFINITY for cap in caps)


def in_child(work: Callable[[], T]) -> T:
    """What `work` returns or raises, or `ChildProcessError` if its process dies."""
    reading, writing = os.pipe()
    if not (child := os.fork()):
        _serve(work, writing)
    os.close(writing)
    try:
        with os.fdopen(reading, "rb") as pipe:
            outcome: T | Exception = pickle.load(pipe)
    except (EOFError, pickle.UnpicklingError):
        raise ChildProcessError from None
    finally:
        os.kill(child, signal.SIGKILL)
        os.waitpid(child, 0)
    if isinstance(outcome, Exception):
        raise outcome
    return outcome


def _serve(work: Callable[[], object], writing: int) -> NoReturn:
    try:
        import ctypes

        # An endless query must not outlive a parent that is stopped for taking too long.
        ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)
        # The engine's last words are pages of registers.
        for descriptor in (1, 2):
            os.dup2(os.open(os.devnull, os.O_WRONLY), descriptor)
        try:
            outcome = work()
        except Exception as error:
            outcome = error
        with os.fdopen(writing, "wb") as pipe:
            pickle.dump(outcome, pipe)
    finally:
        os._exit(0)
