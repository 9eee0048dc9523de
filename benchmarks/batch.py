"""`batch` with two jobs against one, and its throughput."""

import shutil
from collections.abc import Sequence
from pathlib import Path

from benchmarks import pages
from benchmarks.process import html2xml, run
from benchmarks.report import Report, Setting, at_least

GOAL = 1.7
_COPIES = 3
"""Of each filing, so that the wait for the last large file is a small part of the run."""


def _seconds(folder: Path, out: Path, jobs: int, flags: Sequence[str]) -> float:
    done = run(html2xml("batch", folder, "-o", out, "--jobs", jobs, *flags))
    return done.cost.seconds


def _measure(
    work: str, folder: Path, flags: Sequence[str], setting: Setting, report: Report
) -> None:
    out = setting.scratch / "batch-out"
    times: dict[int, list[float]] = {1: [], 2: []}
    for _ in range(setting.repeats):
        for jobs, own in times.items():
            shutil.rmtree(out, ignore_errors=True)
            own.append(_seconds(folder, out, jobs, flags))
    one, two = map(min, times.values())
    sizes = [path.stat().st_size for path in folder.rglob("*") if path.is_file()]
    ratio = one / two
    report.row(
        f"{len(sizes):,} {work}, {sum(sizes) / 1e6:.0f} MB",
        *(
            f"{s:.1f} s: {len(sizes) / s:.1f} files/s, {sum(sizes) / 1e6 / s:.1f} MB/s"
            for s in (one, two)
        ),
        at_least(ratio, GOAL) if work.startswith("filings") else f"{ratio:.2f}×",
        f"{_seconds(folder, out, 2, flags):.2f} s",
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
