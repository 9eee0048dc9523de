"""`html2xml.read` against pandas' `read_html` inside one process, where start-up is not counted.

Run as a module it is that process: it reads the files with one of the two, and prints the time.
"""

import sys
import time
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from benchmarks import pages
from benchmarks.against_pandas import filings_that_pandas_reads
from benchmarks.process import run
from benchmarks.report import Report, Setting

_READERS = ("html2xml", "pandas")


def library(setting: Setting, report: Report) -> None:
    report.table("Inside one process", "Work", "`read`", "`read_html`", "As long")
    rows = setting.sized(100_000)
    warm_up = setting.saved("warm-up.html", pages.page(pages.table(5)))
    large = setting.saved("large.html", pages.page(pages.table(rows)))
    filings = filings_that_pandas_reads(setting, report)
    work = {f"{len(filings)} filings": filings, f"One table of {rows:,} rows": [large]}
    for name, paths in work.items():
        if paths:
            turns = [
                [_seconds(reader, [warm_up, *paths]) for reader in _READERS]
                for _ in range(setting.repeats)
            ]
            ours, theirs = map(min, zip(*turns, strict=True))
            report.row(name, f"{ours:.2f} s", f"{theirs:.2f} s", f"{ours / theirs:.2f}×")


def _seconds(reader: str, paths: Sequence[Path]) -> float:
    """In a new process, so that no cache has seen these files."""
    return float(run([sys.executable, "-m", __name__, reader, *paths]).output.split()[-1])


def _reader(name: str) -> Callable[[str], object]:
    if name == "pandas":
        import pandas

        return partial(pandas.read_html, flavor="lxml")
    import html2xml

    return html2xml.read


if __name__ == "__main__":
    read, warm_up, *files = _reader(sys.argv[1]), *sys.argv[2:]
    read(warm_up)
    start = time.perf_counter()
    for file in files:
        read(file)
    print(time.perf_counter() - start)
