"""A job on this machine's cores."""

import os
from collections.abc import Generator, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from itertools import islice
from pathlib import Path
from queue import SimpleQueue

from html2xml.batch.inputs import Input
from html2xml.batch.job import Job
from html2xml.batch.lane import Lane
from html2xml.batch.record import Record
from html2xml.batch.staging import discard


def usable_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def on_cores(
    job: Job, stage: Path, items: Iterator[Input], jobs: int
) -> Generator[Record, None, None]:
    """Each file's record, as it ends. Closing the generator stops every process."""
    lanes = [Lane(job, stage) for _ in range(jobs)]
    free: SimpleQueue[Lane] = SimpleQueue()
    for lane in lanes:
        free.put(lane)

    def run(item: Input) -> Record:
        lane = free.get()
        try:
            return lane.run(item)
        finally:
            free.put(lane)

    threads = ThreadPoolExecutor(jobs)
    running: set[Future[Record]] = set()
    try:
        while running := running | {
            threads.submit(run, item) for item in islice(items, 2 * jobs - len(running))
        }:
            done, running = wait(running, return_when=FIRST_COMPLETED)
            yield from (future.result() for future in done)
    finally:
        discard(stage)
        threads.shutdown(cancel_futures=True)
        with ThreadPoolExecutor(jobs) as closers:  # Each takes a tenth of a second.
            list(closers.map(Lane.close, lanes))
