"""One file at a time in a child process, so that a hang or a crash costs that file alone.

Each lane has a pebble pool of one. The workers of a larger pool share a lock, which one that is
killed can take to its grave, and the pool gives up when one dies between two tasks.
"""

import multiprocessing
import os
import shutil
import signal
import sys
import time
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor, Future, wait
from contextlib import contextmanager, nullcontext
from multiprocessing import resource_tracker
from pathlib import Path

from pebble import ProcessExpired, ProcessPool

from html2xml.batch import child
from html2xml.batch.inputs import Input
from html2xml.batch.job import Job
from html2xml.batch.record import Record, failure
from html2xml.batch.staging import new_folder, publish
from html2xml.model.errors import OutputError

POLL_SECONDS = 0.1


class Lane:
    """For one thread at a time. The child starts with the first file, and again after a loss."""

    def __init__(self, job: Job, stage: Path) -> None:
        self._job, self._stage = job, stage
        self._desk = new_folder(stage / os.urandom(6).hex())
        self._pool: ProcessPool | None = None

    def run(self, item: Input) -> Record:
        """Raises `OutputError` once the stage is gone."""
        record = self._attempt(item)
        if record.status == "ok":
            try:
                result = item.path + self._job.suffix
                return record._replace(outputs=publish(self._desk, self._job.outputs, result))
            except OutputError as error:
                record = failure(item, "failed", str(error), record.seconds)
        self._require_stage()
        shutil.rmtree(self._desk, ignore_errors=True)
        new_folder(self._desk)
        return record

    def close(self) -> None:
        if self._pool:
            pool, self._pool = self._pool, None
            pool.stop()  # type: ignore[no-untyped-call]
            pool.join()

    def _attempt(self, item: Input, is_retry: bool = False) -> Record:
        start, limit = time.perf_counter(), self._job.request.timeout
        try:
            return self._result(self._schedule(item))
        except TimeoutError:
            error = f"not done after {limit:g} s; raise the limit with --timeout"
            record = failure(item, "timeout", error, time.perf_counter() - start)
        except ProcessExpired as death:
            record = failure(item, "crashed", _obituary(death), time.perf_counter() - start)
        except BrokenExecutor:
            if not is_retry:  # The child died before it had this file.
                self.close()
                return self._attempt(item, is_retry=True)
            error = "no process could be started for it; use fewer --jobs"
            record = failure(item, "crashed", error)
        self.close()
        return record

    def _schedule(self, item: Input) -> Future[Record]:
        self._require_stage()
        arguments, limit = (self._job, item, self._desk), self._job.request.timeout
        try:
            with nullcontext() if self._pool else _children_shielded():
                # A fork would copy the locks that this process's other threads hold.
                spawn = multiprocessing.get_context("spawn")
                self._pool = self._pool or ProcessPool(1, initializer=child.prepare, context=spawn)
                return self._pool.schedule(child.run, arguments, timeout=limit or None)
        except RuntimeError as error:
            raise BrokenExecutor from error

    def _result(self, future: Future[Record]) -> Record:
        while not wait([future], POLL_SECONDS).done:
            self._require_stage()
            if not (self._pool and self._pool.active) and not future.done():
                raise BrokenExecutor
        return future.result()

    def _require_stage(self) -> None:
        if not self._stage.is_dir():
            raise OutputError("it was removed during the run", "run again", str(self._stage))


@contextmanager
def _children_shielded() -> Iterator[None]:
    """Ctrl-C reaches children too, which would each print a traceback if still starting.

    They inherit this thread's signal mask. The tracker clears it as it starts, so that goes first.
    """
    if sys.platform == "win32":
        yield
        return
    resource_tracker.ensure_running()
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _obituary(death: ProcessExpired) -> str:
    code = death.exitcode
    how = f"was killed by signal {-code}" if code < 0 else f"ended with status {code}"
    return f"its process {how}; if memory ran out, use fewer --jobs"
