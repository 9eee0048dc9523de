"""Ten times the rows, columns, tables, rules or classes: at most twelve times the cost."""

from collections.abc import Callable
from pathlib import Path

from benchmarks import pages
from benchmarks.process import Command, html2xml, in_turns
from benchmarks.report import Report, Setting, at_most

GOAL = 12

# 50,000 cells and then 500,000, so that start-up hides little. A style costs more than a cell.
_SHAPES: dict[str, tuple[int, Callable[[int], str]]] = {
    "rows": (5000, pages.table),
    "columns": (1000, lambda columns: pages.table(50, columns)),
    "tables": (500, pages.tables),
    "rules and rows": (500, pages.ruled_rows),
    "classes and rows": (500, pages.classed_rows),
}
_COMMANDS: dict[str, Callable[[Path, Path], Command]] = {
    "convert": lambda page, out: html2xml("convert", page, "-o", out.with_suffix(".xml")),
    "schema": lambda page, out: html2xml("schema", page, "-o", out.with_suffix(".xsd")),
    "sec extract": lambda page, out: html2xml(
        "sec", "extract", page, "-o", out.with_suffix(".xml")
    ),
    "warehouse add": lambda page, out: html2xml("warehouse", "add", out.with_suffix(".db"), page),
}


def growth(setting: Setting, report: Report) -> None:
    report.table("Ten times the input", "Command", "Input", "Small", "Large", "Time", "Memory")
    out = setting.scratch / "grown"
    new_each_time = [out.with_suffix(".db")]
    warm_up = setting.saved("warm-up.html", pages.page(pages.COVER + pages.table(5)))
    in_turns([command(warm_up, out) for command in _COMMANDS.values()], 1, new_each_time)
    for what, (count, make) in _SHAPES.items():
        few = setting.sized(count)
        paths = [
            setting.saved(f"{n}-{what}.html", pages.page(pages.COVER + make(n)))
            for n in (few, few * 10)
        ]
        for name, command in _COMMANDS.items():
            commands = [command(path, out) for path in paths]
            small, large = in_turns(commands, setting.repeats, new_each_time)
            report.row(
                f"`{name}`",
                f"{few:,} to {few * 10:,} {what}",
                small,
                large,
                at_most(large.seconds / small.seconds, GOAL),
                at_most(large.megabytes / small.megabytes, GOAL),
            )
