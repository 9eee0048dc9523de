"""`html2xml warehouse`: the group, and its commands that write."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

import click

from html2xml.cli import printing
from html2xml.cli.help import ReadingCommand
from html2xml.cli.options import inputs_argument, params_option, reading_options
from html2xml.cli.warehouse_reading import READING_COMMANDS, database_argument
from html2xml.model.options import ReadOptions

if TYPE_CHECKING:
    from html2xml.warehouse.integrator import Outcome


@click.group(commands=READING_COMMANDS)
def warehouse() -> None:
    """Keep dated snapshots of tables in one SQLite file, and ask what a value was.

    \b
    Examples:
      html2xml warehouse add quotes.db quotes.html --key Symbol --date Date
      html2xml warehouse refresh quotes.db
      html2xml warehouse sql quotes.db "SELECT Date, Last FROM NOVL"
    """


@warehouse.command(cls=ReadingCommand)
@database_argument
@inputs_argument
@click.option("--name", metavar="NAME", help="The collection (each table's title).")
@click.option(
    "--key",
    "keys",
    multiple=True,
    metavar="COLUMN",
    help="The column that identifies a row (the row path). Repeatable.",
)
@click.option("--date", metavar="COLUMN", help="The column that dates a row (the snapshot's time).")
@click.option("--at", metavar="TIME", help="The snapshot's time, such as 2024-03-25 (now).")
@params_option("Fill {NAME} in a URL; one fetch for each value.")
@reading_options
def add(
    database: str,
    inputs: tuple[str, ...],
    name: str | None,
    keys: tuple[str, ...],
    date: str | None,
    at: str | None,
    params: tuple[tuple[str, str], ...],
    options: ReadOptions,
) -> None:
    """Store a snapshot of each input, unless its values are already there.

    \b
    Examples:
      html2xml warehouse add quotes.db quotes.html --key Symbol --date Date
      html2xml warehouse add quotes.db 'https://example.com/q?s={s}' -p s novl -p s msft
    """
    from html2xml.warehouse.recipe import Recipe, requests_for
    from html2xml.warehouse.times import parse_at
    from html2xml.warehouse.wrapper import Wrapper

    time = None if at is None else parse_at(at, options.locale)
    requests = requests_for(inputs, Recipe(options, name, keys, date), params)
    with Wrapper(database) as wrapper:
        for request in requests:
            _attempt(request.name, partial(wrapper.add, request, time))


@warehouse.command()
@database_argument
@click.argument("sources", metavar="[SOURCE]...", nargs=-1)
@click.option("-q", "--quiet", is_flag=True, help="Print only warnings and errors, as for cron.")
def refresh(database: str, sources: tuple[str, ...], quiet: bool) -> None:
    """Read every stored source again, or those named by number, path or URL.

    \b
    Example:
      html2xml warehouse refresh quotes.db --quiet
    """
    from html2xml.warehouse.wrapper import Wrapper

    with Wrapper(database, "write") as wrapper:
        chosen = wrapper.sources(sources)
        if not chosen:
            printing.warn("it has no file or URL to refresh", database)
        for number, location in chosen.items():
            _attempt(location, partial(wrapper.refresh, number), quiet)


@warehouse.command()
@database_argument
@click.argument("sources", metavar="SOURCE...", nargs=-1, required=True)
def forget(database: str, sources: tuple[str, ...]) -> None:
    """Stop refreshing a source, named by number, path or URL. Its snapshots stay.

    \b
    Example:
      html2xml warehouse forget quotes.db https://example.com/old.html
    """
    from html2xml.warehouse.wrapper import Wrapper

    with Wrapper(database, "write") as wrapper:
        for location in wrapper.forget(sources):
            printing.message(f"{location}: no longer refreshed")


def _attempt(source: str, work: Callable[[], "Outcome"], quiet: bool = False) -> None:
    """Report what became of a source. If it failed, the next is still tried."""
    for outcome in printing.each_input([source], lambda _: work()):
        for warning in outcome.warnings:
            printing.warn(warning, outcome.source)
        if not quiet:
            printing.message(f"{outcome.source}: {outcome.summary}")
