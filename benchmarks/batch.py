"""`batch` with two jobs against one, and its throughput."""

import shutil
from collections.abc import Sequence
from pathlib import Path

from benchmarks import pages
from benchmarks.process import Cost, html2xml, in_turns, run
from benchmarks.report import Report, Setting, at_least

GOAL = 1.7
_COPIES = 3
"""Of each filing, so that the wait for the last large file is a small part of the run."""


def _speed(cost: Cost, sizes: Sequence[int]) -> str:
    files, megabytes = len(sizes) / cost.seconds, sum(sizes) / 1e6 / cost.seconds
    return f"{cost}: {files:.1f} files/s, {megabytes:.1f} MB/s"


def _measure(
    work: str, folder: Path, flags: Sequence[str], setting: Setting, report: Report
) -> None:
    out = setting.scratch / "batch-out"
    commands = [html2xml("batch", folder, "-o", out, "--jobs", jobs, *flags) for jobs in (1, 2)]
    one, two = in_turns(commands, setting.repeats, remove=[out])
    sizes = [path.stat().st_size for path in folder.iterdir()]
    ratio = one.seconds / two.seconds
    report.row(
        f"{len(sizes):,} {work}, {sum(sizes) / 1e6:.0f} MB",
        _speed(one, sizes),
        _speed(two, sizes),
        at_least(ratio, GOAL) if work.startswith("filings") else f"{ratio:.2f}×",
        f"{run(commands[1]).cost.seconds:.2f} s",
    )


def batch(setting: Setting, report: Report) -> None:
    report.table("Batch", "Work", "One job", "Two jobs", "Throughput", "Again, with nothing to do")
    if setting.folder:
        copies = setting.scratch / "filings"
        copies.mkdir()
        for n, path in enumerate(setting.filings() * _COPIES):
            shutil.copyfile(path, copies / f"{n}-{path.name}")
        _measure("filings", copies, [], setting, report)
        _measure("filings with `--sec`", copies, ["--sec"], setting, report)
    else:
        report.skip("batch on filings", "it needs --filings DIR")
    small = setting.scratch / "small-pages"
    small.mkdir()
    for n in range(setting.sized(3000)):
        setting.saved(f"{small.name}/{n}.html", pages.page(pages.table(5, title=f"Depot {n}")))
    _measure("5-row pages", small, [], setting, report)
