"""Under a 2 GB memory cap, bad input ends in 4 seconds with a result or a one-line refusal."""

import gzip
from pathlib import Path

from benchmarks import pages
from benchmarks.process import Run, html2xml, run
from benchmarks.report import Judged, Report, Setting, at_most

CAP = 2 * 10**9
SECONDS = 4


def _bomb(setting: Setting) -> Path:
    """Members of 100 MB, since a gzip file may hold any number of them."""
    member = gzip.compress(b"<p>aaaaaaa" * 10**7)
    path = setting.scratch / "bomb.html.gz"
    path.write_bytes(member * 20)
    return path


def _spans() -> str:
    first = "<tr>" + "<td colspan=1000 rowspan=65534>x" * 300
    return f"<table>{first}{'<tr><td>1' * 1999}</table>"


def _outcome(done: Run, path: Path, must_convert: bool) -> Judged:
    if done.status == 0:
        return Judged("converted", True)
    lines = done.output.splitlines()
    said = (lines or [f"exit status {done.status}"])[-1].removeprefix(f"error: {path}: ")
    is_refusal = done.status == 1 and len(lines) == 1 and "--max-" in said
    return Judged(said, is_refusal and not must_convert)


def hostile(setting: Setting, report: Report) -> None:
    report.table("Bad input, under a 2 GB cap", "Input", "Cost", "Time", "Outcome")
    table, out = pages.table(5), setting.scratch / "hostile.xml"
    run(html2xml("convert", setting.saved("warm-up.html", table), "-o", out))
    fonts = setting.saved("fonts.html", '<font size="2">word ' * 5000 + table)
    inputs = {
        "100,000 nested `<div>`": setting.saved("nested.html", "<div>" * 100_000 + table),
        "300 cells of `colspan=1000 rowspan=65534` over 2,000 rows": setting.saved(
            "spans.html", _spans()
        ),
        "A `.gz` that unpacks to 2 GB": _bomb(setting),
        "5,000 unclosed `<font>`, which must convert": fonts,
    }
    for name, path in inputs.items():
        command = html2xml("convert", path, "-o", out)
        done = min(run(command, check=False, memory_cap=CAP) for _ in range(setting.repeats))
        outcome = _outcome(done, path, must_convert=path == fonts)
        report.row(name, done.cost, at_most(done.cost.seconds, SECONDS, " s"), outcome)
