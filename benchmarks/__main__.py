"""Measure html2xml against its goals, and print Markdown tables.

Whole processes take turns, with bytecode cached, and the best of each one's runs counts.
The exit status is 1 if a goal is missed.
"""

import argparse
import os
import platform
import sys
import tempfile
from importlib.metadata import version
from pathlib import Path

import html2xml
from benchmarks import against_pandas
from benchmarks.batch import batch
from benchmarks.growth import growth
from benchmarks.hostile import hostile
from benchmarks.library import library
from benchmarks.process import run
from benchmarks.report import Report, Setting
from benchmarks.sec import sec
from benchmarks.warehouse import warehouse
from benchmarks.xpath import xpath

AGAINST_PANDAS = {
    "filings": against_pandas.filings,
    "large": against_pandas.large,
    "small": against_pandas.small,
}
PARTS = AGAINST_PANDAS | {
    part.__name__: part for part in (library, growth, sec, batch, hostile, warehouse, xpath)
}


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"{', '.join(PARTS)} (all)")
    parser.add_argument("--filings", type=Path, metavar="DIR", help="a folder of SEC filings")
    parser.add_argument("--repeats", type=int, default=3, metavar="N", help="runs of each (3)")
    parser.add_argument(
        "--scale", type=float, default=1, metavar="X", help="of the generated tables, for a trial"
    )
    arguments = parser.parse_args()
    for name in set(arguments.parts) - PARTS.keys():
        parser.error(f"no part {name!r}; use {', '.join(PARTS)}")
    if arguments.filings and not arguments.filings.is_dir():
        parser.error(f"{arguments.filings} is not a folder")
    if arguments.repeats < 1 or arguments.scale <= 0:
        parser.error("--repeats and --scale must be above 0")
    return arguments


def main() -> int:
    arguments = parse_arguments()
    chosen = [name for name in PARTS if name in (arguments.parts or PARTS)]
    run([sys.executable, "-m", "compileall", "-q", Path(html2xml.__file__).parent], check=False)
    print(
        f"html2xml {html2xml.__version__}, pandas {version('pandas')}, "
        f"Python {platform.python_version()}, {platform.system()} on {os.cpu_count()} "
        f"{platform.machine()} cores at load {os.getloadavg()[0]:.1f}; best of {arguments.repeats}."
    )
    report = Report()
    if chosen[0] in AGAINST_PANDAS:
        against_pandas.heading(report)
    for name in chosen:
        with tempfile.TemporaryDirectory() as scratch:
            setting = Setting(Path(scratch), arguments.filings, arguments.repeats, arguments.scale)
            PARTS[name](setting, report)
    print(f"\nGoals missed: {report.missed}.")
    return 1 if report.missed else 0


if __name__ == "__main__":
    try:
        sys.exit(main())
    except html2xml.Html2XmlError as error:
        sys.exit(f"error: {error}")
