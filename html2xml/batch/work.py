"""One input to its result. This runs in a process of its own, which may be killed at any time."""

import time
from pathlib import Path

from html2xml.api.collector import collector_paused
from html2xml.api.conversion import write
from html2xml.api.notices import warning_lines
from html2xml.api.options import reading_for
from html2xml.api.reading import read_tables
from html2xml.api.strict import doubts_reported_to
from html2xml.batch.inputs import Input, content_digest
from html2xml.batch.job import NAME, Job
from html2xml.batch.record import Record, Status, failure
from html2xml.model.errors import DoubtError, Html2XmlError, NoTableError, UsageError
from html2xml.output.doctype import dtd_place
from html2xml.output.files import replacing
from html2xml.output.formats import FORMATS
from html2xml.output.request import EACH_TABLE
from html2xml.source.load import Loaded, input_name, load


def work(job: Job, item: Input, desk: Path) -> Record:
    """Write the result's files to `desk`. Only wrong usage raises: no input would fare better."""
    start, path = time.perf_counter(), job.inputs / item.path
    digest = content_digest(path)
    name = input_name(job.source(item.path))
    target = desk / (path.name + job.suffix)
    try:
        step = _extract if job.request.sec else _convert
        doubts: list[DoubtError] = []
        with collector_paused(), doubts_reported_to(doubts.append):
            record = step(job, item, name, target)
        if doubts:
            record = record._replace(error=_explained(doubts[0], (name,)))
    except UsageError:
        raise
    except Exception as error:
        status: Status = "no-table" if isinstance(error, NoTableError) else "failed"
        own_names = name, input_name(str(path)), str(target)
        record = failure(item, status, _explained(error, own_names))
    seconds = round(time.perf_counter() - start, 3)
    return record._replace(seconds=seconds, size=item.size, stamp=item.stamp, sha256=digest)


def _loaded(job: Job, item: Input, name: str) -> Loaded:
    return load(job.inputs / item.path, job.request.options)._replace(name=name)


def _convert(job: Job, item: Input, name: str, target: Path) -> Record:
    options, output = job.request.options, job.request.output
    document = read_tables(_loaded(job, item, name), reading_for(output, options))
    warnings = [line.removeprefix(f"{name}: ") for line in warning_lines(document)]
    final = job.outputs / (item.path + job.suffix)
    if output.dtd or (job.suffix == ".xml" and not output.xslt):
        # `write` sees only the desk, so a DTD that is not ours has to be looked for here.
        there = dtd_place(output._replace(dtd=_beside(final, output.dtd, item)), final, "")
        if there.warning:
            warnings.append(there.warning)
            doctype = output.doctype if output.doctype == "none" else "internal"
            output = output._replace(dtd=None, doctype=doctype)
    output = output._replace(
        dtd=_beside(target, output.dtd, item), xsd=_beside(target, output.xsd, item)
    )
    holds_one = output.wide and not FORMATS[output.to or "csv"].holds_several
    if holds_one and len(document) > 1 and not output.stack:
        target = target.with_suffix(f".{EACH_TABLE}{job.suffix}")
    warnings += write([document], options, output, target)
    return Record(item.path, "ok", tables=len(document), warnings=warnings)


def _beside(result: Path, pattern: str | None, item: Input) -> str | None:
    return pattern and str(result.with_name(pattern.replace(NAME, Path(item.path).name)))


def _extract(job: Job, item: Input, name: str, target: Path) -> Record:
    from html2xml.sec.extract import extract
    from html2xml.sec.writers import RECORDS, render

    request = job.request
    filing = extract(_loaded(job, item, name), request.options)
    data = "".join(render([filing], request.output.to or "xml", request.only))
    with replacing(target) as file:
        size = file.write(data.encode(errors="replace"))
    request.options.limits.check("max_output_bytes", size)
    counts = {kind: len(getattr(filing, kind)) for kind in RECORDS}
    return Record(item.path, "ok", records=counts, warnings=list(filing.warnings))


def _explained(error: Exception, own_names: tuple[str, ...]) -> str:
    """Without the input's name, which the record has."""
    if isinstance(error, MemoryError):
        return "out of memory; use fewer --jobs, or split the input"
    if not isinstance(error, Html2XmlError):
        remedy = "please report it, with the traceback from --debug on this file alone"
        return str(Html2XmlError(f"internal error ({type(error).__name__}: {error})", remedy))
    if error.source in own_names:
        error.source = ""
    return str(error)
