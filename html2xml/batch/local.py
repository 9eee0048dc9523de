"""A job on this machine's cores."""

import os
from collections.abc import Generator, Iterator
from contextlib import closing, suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from threading import Thread

from html2xml.batch.inputs import Input
from html2xml.batch.job import Job
from html2xml.batch.lane import POLL_SECONDS, Lane
from html2xml.batch.record import Record
from html2xml.batch.staging import discard

_FILES_A_LANE = 2
"""One at work and one waiting, so that no lane is idle while a record is entered."""


def usable_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def on_cores(
    job: Job, stage: Path, items: Iterator[Input], jobs: int
) -> Generator[Record, None, None]:
    """Each file's record, as it ends. Closing the generator stops every process."""
    # Not futures: Ctrl-C can land inside their locks and leave one held.
    to_do: SimpleQueue[Input | None] = SimpleQueue()
    done: SimpleQueue[Record | BaseException] = SimpleQueue()

    def keep_lane() -> None:
        try:
            with closing(Lane(job, stage)) as lane:
                while item := to_do.get():
                    done.put(lane.run(item))
        except BaseException as error:
            done.put(error)

    threads = [Thread(target=keep_lane) for _ in range(jobs)]
    try:
        for thread in threads:
            thread.start()
        in_hand = 0
        for item in items:
            to_do.put(item)
            if (in_hand := in_hand + 1) == _FILES_A_LANE * jobs:
                yield _next_record(done)
                in_hand -= 1
        for _ in range(in_hand):
            yield _next_record(done)
    finally:
        discard(stage)
        for _ in threads:
            to_do.put(None)
        for thread in filter(Thread.is_alive, threads):
            thread.join()


def _next_record(done: SimpleQueue[Record | BaseException]) -> Record:
    """In short waits, since a signal that comes as a wait begins is handled only when it ends."""
    while True:
        with suppress(Empty):
            outcome = done.get(timeout=POLL_SECONDS)
            if isinstance(outcome, BaseException):
                raise outcome
            return outcome
