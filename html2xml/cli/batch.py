"""`html2xml batch`."""

import signal
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from html2xml.api.options import OutputOptions
from html2xml.cli import printing
from html2xml.cli.help import ReadingCommand
from html2xml.cli.options import PATH, output_options, reading_options
from html2xml.cli.progress import bars
from html2xml.cli.sec import only_option
from html2xml.model.errors import InputError
from html2xml.model.limits import SECONDS_FOR_A_FILE
from html2xml.model.options import ReadOptions
from html2xml.model.phrases import counted

if TYPE_CHECKING:
    from html2xml.batch.plan import Tally
    from html2xml.batch.record import Record

_OUTCOMES = {
    "ok": "done",
    "no-table": "without a table",
    "failed": "failed",
    "timeout": "timed out",
    "crashed": "crashed",
}


@click.command(cls=ReadingCommand)
@click.argument("folder", metavar="DIR", type=PATH)
@click.option(
    "-o", "--output", "out", type=PATH, required=True, metavar="OUTDIR", help="Write results here."
)
@click.option(
    "-j",
    "--jobs",
    type=click.IntRange(min=1),
    metavar="N",
    help="Work on N files at once (one for each core, or each of the cluster's threads).",
)
@click.option("--scheduler", metavar="ADDRESS", help="Run on this Dask cluster.")
@click.option(
    "--timeout",
    type=click.FloatRange(min=0),
    default=SECONDS_FOR_A_FILE,
    metavar="S",
    help=f"Give up on a file after S seconds ({SECONDS_FOR_A_FILE}); 0 waits for ever.",
)
@click.option(
    "--include",
    multiple=True,
    metavar="GLOB",
    help="Take the files with such names (HTML, text and EDGAR files). Repeatable.",
)
@click.option("--sec", is_flag=True, help="Extract filings, as `sec extract` does.")
@only_option
@output_options
@reading_options
def batch(
    folder: str,
    out: str,
    jobs: int | None,
    scheduler: str | None,
    timeout: float,
    include: tuple[str, ...],
    sec: bool,
    only: str | None,
    output: OutputOptions,
    options: ReadOptions,
) -> None:
    """Convert each file under DIR to a file under OUTDIR, but for those that are up to date.

    \b
    Examples:
      html2xml batch pages -o xml               # pages/a.htm gives xml/a.htm.xml
      html2xml batch pages -o xml --shape records --xsd '{name}.xsd'
      html2xml batch pages -o tables --recipe prices.toml --to parquet
      html2xml batch filings -o facts --sec --to jsonl --scheduler tcp://head:8786
    """
    from html2xml.batch import convert_folder

    start = time.perf_counter()
    with _stopping_once(), _reporting(folder, out) as progress:
        tally = convert_folder(
            folder,
            out,
            jobs=jobs,
            scheduler=scheduler,
            timeout=timeout,
            include=include,
            sec=sec,
            only=only,
            progress=progress,
            warn=printing.warn,
            **output._asdict() | options.given(),
        )
    _summarise(tally, out, sec, time.perf_counter() - start)
    if not tally.all_well:
        printing.fail()


@contextmanager
def _reporting(folder: str, out: str) -> Iterator[Callable[["Tally", "Record | None"], None]]:
    """Errors as they happen, over a bar on a terminal."""
    from html2xml.batch.plan import weight

    begun: list[Tally] = []
    bar = None

    def report(tally: "Tally", record: "Record | None") -> None:
        nonlocal bar
        label = f"{tally.done.total():,} of {counted(tally.to_do, 'file')}"
        if record is None:
            begun.append(tally)
            for error in tally.unlisted:
                printing.error(error)
            if tally.to_do and sys.stderr.isatty():
                bar = stack.enter_context(bars())
                bar.add_task(label, total=tally.weight)  # By bytes: the largest files come first.
            return
        if record.error:
            kept = "the earlier result is kept" if record.stale else ""
            printing.error(InputError(record.error, kept, str(Path(folder, record.input))))
        if bar:
            bar.update(bar.task_ids[0], advance=weight(record.size), description=label)

    try:
        with ExitStack() as stack:
            yield report
    except KeyboardInterrupt:
        for tally in begun:
            left = counted(tally.to_do - tally.done.total(), "file")
            printing.message(f"{out}: interrupted with {left} to do; run it again to go on")
        raise


def _summarise(tally: "Tally", out: str, sec: bool, seconds: float) -> None:
    from html2xml.batch.manifest import NAME

    counts = {words: tally.done[status] for status, words in _OUTCOMES.items()}
    counts["up to date"] = tally.up_to_date["ok"]
    counts[_OUTCOMES["no-table"]] += tally.up_to_date["no-table"]
    outcomes = ", ".join(f"{count:,} {words}" for words, count in counts.items() if count)
    printing.message(f"{counted(sum(counts.values()), 'file')}: {outcomes or 'none done'}")
    if tally.done:
        tables = "" if sec else f"{counted(tally.tables, 'table')} from "
        printing.message(f"{tables}{tally.size / 1e6:,.1f} MB in {seconds:,.1f} s")
    if tally.ignored:
        printing.message(f"{counted(tally.ignored, 'other file')} passed by; see --include")
    for count, what in (tally.with_warnings, "warnings"), (tally.in_doubt, "doubts"):
        if count:
            printing.message(f"{counted(count, 'file')} with {what}; see {Path(out, NAME)}")


@contextmanager
def _stopping_once() -> Iterator[None]:
    """`kill` and a closed terminal act as Ctrl-C, and a second one cannot cut the clean-up."""
    names = ("SIGINT", "SIGTERM", "SIGHUP")
    before = {n: signal.getsignal(n) for n in signal.Signals if n.name in names}
    is_stopping = False

    def stop(*_: Any) -> None:
        # Not SIG_IGN yet: a worker that starts now would inherit it, and could not be ended.
        nonlocal is_stopping
        if not is_stopping:
            is_stopping = True
            raise KeyboardInterrupt

    for number, handler in before.items():
        if handler != signal.SIG_IGN:  # As under nohup.
            signal.signal(number, stop)
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, signal.SIG_IGN if is_stopping else handler)
