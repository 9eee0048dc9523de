"""Several files as one task of a cluster. This is what a Dask worker's thread runs."""

import multiprocessing
import socket
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

from html2xml.batch.inputs import Input
from html2xml.batch.job import Job
from html2xml.batch.lane import Lane
from html2xml.batch.record import Record
from html2xml.model.errors import Html2XmlError
from html2xml.version import __version__


def convert_chunk(job: Job, stage: Path, items: Sequence[Input]) -> list[Record]:
    """Dask cannot stop a thread, so the time limit takes a child process, as it does locally."""
    worker = f"worker on {socket.gethostname()}"
    if job.release != __version__:
        cause = f"it has html2xml {__version__}, not {job.release}"
        raise Html2XmlError(cause, "install the same release everywhere", worker)
    for folder, sign in (job.inputs, job.inputs), (job.outputs, stage):
        if not sign.is_dir():
            cause = f"it does not share {folder}"
            raise Html2XmlError(cause, "mount it at that path on every worker", worker)
    # Dask's workers are daemons, which may have no children lest they leave orphans. Ours end
    # with their parent.
    multiprocessing.current_process().daemon = False
    with closing(Lane(job, stage)) as lane:
        return [lane.run(item) for item in items]
