"""The life of a lane's child process. Only children import the converter."""

import multiprocessing
import os
import signal
import sys
import threading
from contextlib import suppress
from importlib import import_module
from pathlib import Path

from html2xml.batch.inputs import Input
from html2xml.batch.job import Job
from html2xml.batch.record import Record

_GRACE_SECONDS = 30
_LONGEST_ALARM = 2**31 - 1


def prepare() -> None:
    """End at once when told to, even inside a C library, and never outlive the parent."""
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    threading.Thread(target=_follow_parent, daemon=True).start()
    # Before the first file's time starts to count. If it fails, `run` will say why.
    with suppress(Exception):
        import_module("html2xml.batch.work")


def run(job: Job, item: Input, desk: Path) -> Record:
    from html2xml.batch.work import work

    # The parent keeps the time. But if it is killed while C code hangs here, no thread can notice.
    _alarm(job.request.timeout and job.request.timeout + _GRACE_SECONDS)
    try:
        return work(job, item, desk)
    finally:
        _alarm(0)


def _follow_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _alarm(seconds: float) -> None:
    if sys.platform != "win32":
        signal.alarm(int(min(_LONGEST_ALARM, seconds)))
