"""A batch from Python. `html2xml batch` is this one function."""

from collections.abc import Callable, Iterable
from os import fspath
from typing import Unpack

from html2xml.api.notices import Warn, issue
from html2xml.api.options import ConvertKeywords, options_from, output_from
from html2xml.batch.job import Request, job_for
from html2xml.batch.plan import Tally
from html2xml.batch.record import Record
from html2xml.batch.run import planned, working
from html2xml.model.errors import UsageError
from html2xml.model.limits import SECONDS_FOR_A_FILE
from html2xml.output.files import FilePath


def convert_folder(
    folder: FilePath,
    output: FilePath,
    *,
    jobs: int | None = None,
    scheduler: str | None = None,
    timeout: float = SECONDS_FOR_A_FILE,
    include: str | Iterable[str] = (),
    sec: bool = False,
    only: str | None = None,
    progress: Callable[[Tally, Record | None], object] = lambda *_: None,
    warn: Warn = lambda text: issue([text]),
    **options: Unpack[ConvertKeywords],
) -> Tally:
    """Convert each file under `folder` to one under `output`, but for those that are up to date.

    A file that fails raises nothing: it is counted, and its error is in the manifest. `progress`
    gets the tally once the files to do are known, and then again with the record of each.
    """
    if (jobs is not None and jobs < 1) or timeout < 0:
        raise UsageError("--jobs must be at least 1, and --timeout at least 0")
    patterns = (include,) if isinstance(include, str) else tuple(include)
    writing, reading = output_from(options)
    places = fspath(folder), fspath(output)
    job = job_for(Request(*places, options_from(reading), writing, timeout, sec, only, patterns))
    with planned(job, warn) as plan:
        progress(plan.tally, None)
        with working(job, plan, jobs, scheduler, warn) as records:
            for record in records:
                progress(plan.tally, record)
    return plan.tally
