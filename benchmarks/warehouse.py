"""Does the warehouse stay quick as it fills, and is `add` linear in the size of a page?

The file is filled with one page a day, of 1,000 keys and 10 columns. Queries and adds are timed
as whole processes.
"""

import runpy
import sys
import time
from collections.abc import Callable
from datetime import date, timedelta
from pathlib import Path

from benchmarks import process
from benchmarks.report import Report, Setting, at_most
from html2xml.warehouse.format import open_warehouse
from html2xml.warehouse.request import Request, Settings
from html2xml.warehouse.wrapper import Wrapper

KEYS, COLUMNS = 1000, 10
SETTINGS = Settings(keys=("Symbol",), date="Date")
FLAGS = "--key", "Symbol", "--date", "Date"

QUERY_SECONDS = 0.5
ADD_RATIO = 2.0
GROWTH = 4
GROWTH_RATIO = 6.0
"""For a page `GROWTH` times as large. Linear cost gives about 4, and quadratic 16."""


def day_text(day: int) -> str:
    return (date(2020, 1, 1) + timedelta(day)).isoformat()


def price(day: int, key: int, column: int) -> str:
    return f"{(day * 7919 + key * 104_729 + column * 31) % 100_000 / 100:.2f}"


def page(day: int, keys: int = KEYS, columns: int = COLUMNS, title: str = "Quotes") -> str:
    headings = "".join(f"<th>Price {n}" for n in range(columns))
    rows = "".join(
        f"<tr><td>S{key}<td>{day_text(day)}"
        + "".join(f"<td>{price(day, key, n)}" for n in range(columns))
        for key in range(keys)
    )
    return f"<table><caption>{title}</caption><tr><th>Symbol<th>Date{headings}{rows}</table>"


def run(*arguments: object) -> tuple[float, str]:
    """The seconds and the output of one whole process."""
    done = process.run(process.html2xml("warehouse", *arguments))
    return done.cost.seconds, done.output


def add_in_process(database: Path, html: str) -> float:
    """Processor seconds, which other work on the machine disturbs least."""
    file = database.with_suffix(".html")
    file.write_text(html)
    start = time.process_time()
    with Wrapper(database) as wrapper:
        outcome = wrapper.add(Request(str(file), SETTINGS))
    assert outcome.new_values == html.count("<td>") - 2 * html.count("<td>S"), outcome
    return time.process_time() - start


def fill(database: Path, days: int, report: Report) -> None:
    seconds = sum(add_in_process(database, page(day)) for day in range(days))
    with open_warehouse(database) as store, store.reading() as db:
        (values,) = db.execute("SELECT count(*) FROM html2xml_value").fetchone()
    size = database.stat().st_size / 1e6
    report.row(
        f"{values:,} values in {days} snapshots", f"{seconds:.1f} CPU s, a file of {size:.0f} MB"
    )


def time_queries(database: Path, days: int, repeats: int, report: Report) -> None:
    day, key = days // 2, 321
    when = day_text(day)
    select = f"SELECT _.'Price 3'.X FROM 'Quotes'.'S{key}'.'Date'.'{when}'"
    by_key = f"""SELECT "Price 3" FROM S{key} WHERE Date = '{when}'"""
    typed = f"""SELECT "Price 3" FROM Quotes WHERE Symbol = 'S{key}' AND Date = '{when}'"""
    queries = {
        "query --select": ("query", database, "--select", select),
        "sql, the key's view": ("sql", database, by_key),
        "sql, the collection's view": ("sql", database, typed),
    }
    for name, arguments in queries.items():
        seconds, output = min(run(*arguments) for _ in range(repeats))
        assert output.count(price(day, key, 3).rstrip("0").rstrip(".")) == 1, output
        report.row(f"One key and date: {name}", at_most(seconds, QUERY_SECONDS, " s"))


def time_adds(database: Path, days: int, repeats: int, report: Report) -> None:
    """The first add to a file also makes 500 views, so the second is the stricter baseline."""
    file = database.with_suffix(".html")
    times: dict[str, list[float]] = {"empty": [], "one snapshot": [], "full": []}
    for n in range(repeats):
        small = database.with_name(f"small-{n}.db")
        for step, (state, target) in enumerate(zip(times, (small, small, database), strict=True)):
            file.write_text(page(days + n * 3 + step))
            seconds, output = run("add", target, file, *FLAGS)
            assert f"{KEYS * COLUMNS:,} new values" in output, output
            times[state].append(seconds)
    full = min(times.pop("full"))
    for state, base in times.items():
        what = f"add: full ({full:.2f} s) / {state} ({min(base):.2f} s)"
        report.row(what, at_most(full / min(base), ADD_RATIO))


def time_growth(setting: Setting, report: Report) -> None:
    folder, repeats = setting.scratch, setting.repeats
    shapes: dict[str, tuple[int, Callable[[int], str]]] = {
        "rows": (5000, lambda n: page(0, n, 5)),
        "rows of one key": (5000, lambda n: page(0, 1, 5).replace("</table>", _repeat_row(n))),
        "columns": (4000, lambda n: page(0, 3, n)),
        "tables of one title": (800, lambda n: "".join(page(t, 3, 2) for t in range(n))),
        "tables of many titles": (800, lambda n: "".join(page(0, 3, 2, f"T{t}") for t in range(n))),
    }
    for name, (count, make) in shapes.items():
        size = setting.sized(count)
        small, large = (
            min(add_in_process(folder / f"{name}-{n}-{r}.db", make(n)) for r in range(repeats))
            for n in (size, size * GROWTH)
        )
        what = f"add: {size * GROWTH:,} / {size:,} {name}"
        report.row(what, at_most(large / small, GROWTH_RATIO))


def _repeat_row(count: int) -> str:
    rows = (f"<tr><td>S0<td>{day_text(0)}" + f"<td>{n}.5" * 5 for n in range(count - 1))
    return "".join(rows) + "</table>"


def warehouse(setting: Setting, report: Report) -> None:
    report.table("The warehouse", "Work", "Result")
    database, days = setting.scratch / "full.db", setting.sized(100)
    fill(database, days, report)
    time_queries(database, days, setting.repeats, report)
    time_adds(database, days, setting.repeats, report)
    time_growth(setting, report)


if __name__ == "__main__":
    sys.argv.insert(1, "warehouse")
    runpy.run_module("benchmarks", run_name="__main__")
