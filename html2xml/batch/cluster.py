"""A job on a Dask cluster, in chunks, with a bounded number of them in flight."""

import logging
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import FIRST_COMPLETED, CancelledError, Future, wait
from contextlib import contextmanager
from itertools import chain, islice
from pathlib import Path
from typing import Any

from html2xml.batch.chunk import convert_chunk
from html2xml.batch.inputs import Input
from html2xml.batch.job import Job
from html2xml.batch.plan import weight
from html2xml.batch.record import Record, failure
from html2xml.batch.staging import discard
from html2xml.model.errors import Html2XmlError, UsageError

Chunk = list[Input]

MOST_WEIGHT = 40_000_000
"""Of a chunk: long beside the start of its process, and short to do again if a worker is lost."""

_CHUNKS_A_THREAD = 4
_RECOUNT_SECONDS = 2
_LOST_WORKERS = "the Dask workers that took it were lost; check their logs and their memory"


def chunks_of(items: Iterator[Input], most: int) -> Iterator[Chunk]:
    chunk, load = [], 0
    for item in items:
        chunk.append(item)
        if (load := load + weight(item.size)) >= most:
            yield chunk
            chunk, load = [], 0
    if chunk:
        yield chunk


class Cluster:
    """Open it with `connected`."""

    def __init__(self, client: Any, address: str, say: Callable[[str], None]) -> None:
        self._client, self._address, self._say = client, address, say
        self._has_workers = True

    def run(
        self, job: Job, stage: Path, items: Iterator[Input], total_weight: int, jobs: int | None
    ) -> Generator[Record, None, None]:
        """Each file's record, as its chunk ends. Closing the generator stops every worker."""
        executor = self._client.get_executor(pure=False)
        share = total_weight // (_CHUNKS_A_THREAD * self._threads())
        chunks = chunks_of(items, min(share, MOST_WEIGHT))
        suspects: list[Chunk] = []
        running: dict[Future[list[Record]], Chunk] = {}
        try:
            while True:
                room = max(0, (jobs or 2 * self._threads()) - len(running))
                for chunk in islice(chain(_drained(suspects), chunks), room):
                    running[executor.submit(convert_chunk, job, stage, chunk)] = chunk
                if not running:
                    return
                for future in wait(running, _RECOUNT_SECONDS, FIRST_COMPLETED).done:
                    yield from self._records(future, running.pop(future), suspects)
        finally:
            discard(stage)

    def _records(
        self, future: Future[list[Record]], chunk: Chunk, suspects: list[Chunk]
    ) -> list[Record]:
        """Dask gives a lost worker's chunk to another. If it gives up, each file gets a turn."""
        from distributed import KilledWorker

        try:
            return future.result()
        except KilledWorker:
            if len(chunk) == 1:
                return [failure(chunk[0], "crashed", _LOST_WORKERS)]
            suspects += [[item] for item in chunk]
            return []
        except CancelledError as error:
            raise self._lost() from error
        except Html2XmlError:
            raise
        except Exception as error:
            cause = f"the cluster cannot run the job ({type(error).__name__}: {error})"
            remedy = "install the same html2xml and Dask on the scheduler and every worker"
            raise Html2XmlError(cause, remedy, self._address) from error

    def _threads(self) -> int:
        """Counted anew each time, since workers come and go. Work waits for the first to come."""
        try:
            threads: int = sum(self._client.nthreads().values())
        except Exception as error:  # Dask has several ways to say that it is not connected.
            raise self._lost() from error
        if self._has_workers and not threads:
            self._say(f"waiting for a worker; start one with `dask worker {self._address}`")
        self._has_workers = bool(threads)
        return threads or 1

    def _lost(self) -> Html2XmlError:
        return Html2XmlError("the scheduler was lost", "start it and run again", self._address)


@contextmanager
def connected(address: str, say: Callable[[str], None]) -> Iterator[Cluster]:
    try:
        from distributed import Client
    except ImportError as error:
        remedy = "run `pip install 'dask[distributed]'`"
        raise UsageError("--scheduler needs Dask", remedy) from error
    if not address.strip():  # Dask would start a cluster of its own.
        raise UsageError("--scheduler takes an address", "write it as tcp://HOST:8786")
    # It logs the traceback of every error that it also raises.
    for name in "distributed", "distributed.client":
        logging.getLogger(name).setLevel(logging.CRITICAL)
    try:
        client: Any = Client(address, set_as_default=False)  # type: ignore[no-untyped-call]
    except (ValueError, TypeError) as error:
        cause = f"not a scheduler's address ({error})"
        raise UsageError(cause, "write it as tcp://HOST:8786", address) from error
    except OSError as error:
        remedy = "check the address, or start one with `dask scheduler`"
        raise Html2XmlError("no Dask scheduler answers", remedy, address) from error
    with client:
        yield Cluster(client, address, say)


def _drained(chunks: list[Chunk]) -> Iterator[Chunk]:
    while chunks:
        yield chunks.pop()
