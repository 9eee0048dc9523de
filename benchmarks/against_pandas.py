"""`html2xml convert` against pandas' `read_html`, and then `to_xml` or `to_csv`."""

import sys
from collections.abc import Sequence
from pathlib import Path

from benchmarks import pages
from benchmarks.process import Cost, html2xml, in_turns, run, total
from benchmarks.report import Report, Setting, at_least, at_most

_SCRIPT = Path(__file__).with_name("with_pandas.py")


def _costs(path: Path, setting: Setting, repeats: int, to: str = "xml") -> list[Cost]:
    """Any other format than XML is wide, and is held against pandas' CSV."""
    flags, suffix = ([], "xml") if to == "xml" else (["--wide"], "csv")
    ours = html2xml("convert", path, *flags, "-o", setting.scratch / f"out.{to}")
    theirs = [sys.executable, _SCRIPT, path, setting.scratch / f"pandas.{suffix}"]
    return in_turns((ours, theirs), repeats)


def _compare(
    work: str, paths: Sequence[Path], goal: float, setting: Setting, report: Report, to: str = "xml"
) -> None:
    """One process a file. Times are summed; the memory ratio is that of our worst file."""
    _costs(setting.saved("warm-up.html", pages.page(pages.table(5))), setting, 1, to)
    pairs = [_costs(path, setting, setting.repeats, to) for path in paths]
    ours, theirs = map(total, zip(*pairs, strict=True))
    report.row(
        work,
        ours,
        theirs,
        at_least(theirs.seconds / ours.seconds, goal),
        f"{theirs.cpu / ours.cpu:.2f}×",
        at_most(max(a.megabytes / b.megabytes for a, b in pairs), 1),
    )


def _pandas_reads(path: Path, setting: Setting, report: Report) -> bool:
    """Where lxml fails pandas could fall back on html5lib, but so slowly as to flatter us."""
    done = run([sys.executable, _SCRIPT, path, setting.scratch / "pandas.xml"], check=False)
    if done.status:
        report.skip(path.name, f"pandas fails with {done.output.strip().splitlines()[-1]}")
    return not done.status


def filings_that_pandas_reads(setting: Setting, report: Report) -> list[Path]:
    return [path for path in setting.reports() if _pandas_reads(path, setting, report)]


def heading(report: Report) -> None:
    report.table("Against pandas", "Work", "html2xml", "pandas", "As fast", "By CPU time", "Memory")


def filings(setting: Setting, report: Report) -> None:
    paths = filings_that_pandas_reads(setting, report)
    if not paths:
        report.skip("filings", "--filings DIR must hold HTML files with 10-K or 10-Q in the name")
        return
    megabytes = sum(path.stat().st_size for path in paths) / 1e6
    _compare(f"{len(paths)} 10-K and 10-Q filings, {megabytes:.0f} MB", paths, 1.5, setting, report)


def large(setting: Setting, report: Report) -> None:
    rows = setting.sized(100_000)
    path = setting.saved("large.html", pages.page(pages.table(rows)))
    _compare(f"One table of {rows:,} rows by 10 columns", [path], 2.3, setting, report)
    for to, name in ("csv", "wide CSV"), ("parquet", "Parquet"):
        _compare(f"The same to {name}, against `to_csv`", [path], 1, setting, report, to)


def small(setting: Setting, report: Report) -> None:
    path = setting.saved("small.html", pages.page(pages.table(5)))
    # Short runs are the noisiest, and cheap to repeat.
    _compare("A 5-row table", [path], 3.7, setting._replace(repeats=3 * setting.repeats), report)
