"""`sec extract` against `convert`, on the same filings."""

from benchmarks.process import html2xml, in_turns, run
from benchmarks.report import Report, Setting, at_most


def sec(setting: Setting, report: Report) -> None:
    """Each command takes all the filings in one process, so that start-up hides nothing."""
    if not setting.folder:
        report.skip("sec", "it needs --filings DIR")
        return
    paths, out = setting.filings(), setting.scratch / "filings.xml"
    # A filing with no data table would fail `convert`.
    paths = [path for path in paths if not run(html2xml("tables", path), check=False).status]
    commands = html2xml("sec", "extract", *paths, "-o", out), html2xml("convert", *paths, "-o", out)
    extract, convert = in_turns(commands, setting.repeats)
    report.table("Extracting filings", "Work", "`sec extract`", "`convert`", "Time")
    ratio = at_most(extract.seconds / convert.seconds, 2)
    report.row(f"{len(paths)} filings with tables", extract, convert, ratio)
