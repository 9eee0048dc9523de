"""Whether the route through lxml for plain paths pays for its code."""

from benchmarks import pages
from benchmarks.process import html2xml, in_turns, run
from benchmarks.report import Report, Setting, at_least

GAIN = 4
PATHS = (
    "sum(//UnitPrice/@value)",
    "count(//Row[Units/@value > 800])",
    "//Row[@label = 'PO-000001']",
)


def xpath(setting: Setting, report: Report) -> None:
    rows = setting.sized(20_000)
    page, xml = setting.saved("orders.html", pages.table(rows)), setting.scratch / "orders.xml"
    run(html2xml("convert", page, "--shape", "records", "-o", xml))
    report.table(f"XPath on {rows:,} records", "Expression", "lxml", "elementpath", "CPU gain")
    for path in PATHS:
        # In brackets it means the same, and is no longer plain.
        commands = [html2xml("query", xml, "--xpath", text) for text in (path, f"({path})")]
        plain, full = in_turns(commands, setting.repeats)
        report.row(f"`{path}`", plain, full, at_least(full.cpu / plain.cpu, GAIN))
