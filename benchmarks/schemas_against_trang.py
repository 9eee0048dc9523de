"""Compare our inferred XSDs with trang's, on the same samples. Needs trang and xmllint.

Each case has a sample, a later file that a good schema accepts, and a damaged one that it
refuses. xmllint gives the verdicts. With --speed, both also infer from samples of growing size.
"""

import argparse
import re
import subprocess
import sys
import tempfile
from pathlib import Path

import html2xml
from benchmarks.process import in_turns

EXAMPLES = Path(__file__).parent.parent / "examples" / "schemas"
COMMANDS = {
    "html2xml": lambda sample, xsd: [sys.executable, "-m", "html2xml", "schema", sample, "-o", xsd],
    "trang": lambda sample, xsd: ["trang", sample, xsd],
}


def items(*contents):
    return "<list>" + "".join(f"<item>{content}</item>" for content in contents) + "</list>"


def empties(names):
    return "".join(f"<{name}/>" for name in names.split())


def cases():
    """Each as its name, the sample, the later file and the damaged file."""
    this, later = (
        html2xml.convert(EXAMPLES / f"sales-{year}.html", shape="records", doctype="none")
        for year in (2024, 2025)
    )
    yield "`records`: a column is gone", this, later, re.sub("<Stores .*", "", this, count=1)
    yield "`records`: a word for a number", this, later, this.replace(' value="12">12', ">many")
    yield "ZIP codes", items("00501", "10001"), items("10001-2345"), items("<zip/>")
    yield "One-word labels", items("Males", "Females"), items("Not stated"), items("<sex/>")
    yield "Decimals", items("1.5", "2"), items("-0.25"), items("ten")
    yield "Decimals with one blank", items("1.5", "", "2"), items("-0.25", ""), items("ten")
    yield "Decimals with one `n/a`", items("1.5", "n/a"), items("n/a", "3"), items("ten")
    yield "Dates", items("2024-02-29", "2025-01-01"), items("1999-12-31"), items("soon")
    shop = "<shop><book><id>{}</id></book><owner><id>{}</id></owner></shop>".format
    yield "One name in two contexts", shop(7, "ann"), shop(8, "bo"), shop("seven", "ann")
    yield (
        "Optional as a pair",
        items(empties("name lat lon"), empties("name")),
        items(empties("name"), empties("name lat lon")),
        items(empties("name lat")),
    )
    yield (
        "Repeated as a pair",
        items(empties("dt dd dt dd")),
        items(empties("dt dd dt dd dt dd")),
        items(empties("dd dt")),
    )
    parts = ["<p><n/>" * depth + "</p>" * depth for depth in (2, 5)]
    yield "Recursion", *parts, "<p><n/><p/></p>"
    yield (
        "Two optional fields, together by chance",
        items(empties("name fax phone"), empties("name")),
        items(empties("name phone")),
        items(empties("phone")),
    )
    places = "<a><x>{}</x><b><x>{}</x></b></a>".format
    yield "A decimal in one context only", places(1.5, 2), places(1, 2.5), places("ten", 2)


def is_valid(xml, xsd):
    command = ["xmllint", "--noout", "--schema", xsd, "-"]
    run = subprocess.run(command, input=xml, capture_output=True, text=True, check=False)
    if run.returncode not in (0, 3):
        sys.exit(run.stderr)
    return run.returncode == 0


def verdict(tool, folder, sample, later, damaged):
    path, xsd = folder / "sample.xml", folder / f"{tool}.xsd"
    path.write_text(sample, encoding="utf-8")
    subprocess.run(COMMANDS[tool](path, xsd), check=True)
    faults = {
        "refuses its sample": not is_valid(sample, xsd),
        "refuses the later file": not is_valid(later, xsd),
        "accepts the damaged file": is_valid(damaged, xsd),
    }
    return ", ".join(fault for fault, found in faults.items() if found) or "right"


def print_speed(folder):
    print("\n| Elements | html2xml | trang |\n| --- | --- | --- |")
    row = '<row id="{0}"><name>Shop {0}</name><size>{0}.5</size><day>2025-01-01</day></row>'.format
    path = folder / "sample.xml"
    for rows in (25_000, 100_000, 400_000):
        with path.open("w", encoding="utf-8") as file:
            file.write("<rows>")
            file.writelines(map(row, range(rows)))
            file.write("</rows>")
        costs = in_turns([command(path, folder / "a.xsd") for command in COMMANDS.values()], 1)
        cells = [f"{cost.seconds:.1f} s, {cost.megabytes:.0f} MB" for cost in costs]
        print(f"| {rows * 4:,} | {' | '.join(cells)} |")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--speed", action="store_true", help="measure time and memory too")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        print("| Sample | html2xml | trang |\n| --- | --- | --- |")
        for name, *documents in cases():
            verdicts = [verdict(tool, Path(scratch), *documents) for tool in COMMANDS]
            print(f"| {name} | {' | '.join(verdicts)} |")
        if arguments.speed:
            print_speed(Path(scratch))


if __name__ == "__main__":
    main()
