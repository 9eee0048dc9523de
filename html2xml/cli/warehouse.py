"""`html2xml warehouse`: the group, and its commands that write."""

import gc
from functools import partial
from typing import TYPE_CHECKING

import click

from html2xml.api.collector import collector_paused
from html2xml.cli import printing
from html2xml.cli.help import ReadingCommand
from html2xml.cli.options import inputs_argument, params_option, reading_options
from html2xml.cli.warehouse_reading import READING_COMMANDS, database_argument, opened
from html2xml.model.options import ReadOptions

if TYPE_CHECKING:
    from html2xml.warehouse import Outcome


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
@click.option(
    "--revise", is_flag=True, help="Store an unchanged page anew if this release reads it better."
)
@params_option("Fill {NAME} in a URL; one fetch for each value.")
@reading_options
def add(
    database: str,
    inputs: tuple[str, ...],
    name: str | None,
    keys: tuple[str, ...],
    date: str | None,
    at: str | None,
    revise: bool,
    params: tuple[tuple[str, str], ...],
    options: ReadOptions,
) -> None:
    """Store a snapshot of each input, unless its values are already there.

    \b
    Examples:
      html2xml warehouse add quotes.db quotes.html --key Symbol --date Date
      html2xml warehouse add quotes.db 'https://example.com/q?s={s}' -p s novl -p s msft
    """
    values = {each: [value for n, value in params if n == each] for each, _ in params}
    with collector_paused():
        opened(database).add(
            inputs,
            name=name,
            key=keys,
            date=date,
            at=at,
            params=values,
            revise=revise,
            progress=_report,
            **options.given(),
        )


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
    with collector_paused():
        outcomes = opened(database).refresh(*sources, progress=partial(_report, quiet=quiet))
    if not outcomes:
        printing.warn("it has no file or URL to refresh", database)


@warehouse.command()
@database_argument
@click.argument("sources", metavar="SOURCE...", nargs=-1, required=True)
def forget(database: str, sources: tuple[str, ...]) -> None:
    """Stop refreshing a source, named by number, path or URL. Its snapshots stay.

    \b
    Example:
      html2xml warehouse forget quotes.db https://example.com/old.html
    """
    for location in opened(database).forget(*sources):
        printing.message(f"{location}: no longer refreshed")


def _report(outcome: "Outcome", quiet: bool = False) -> None:
    if outcome.error:
        printing.fail_input(outcome.source, outcome.error)
    for warning in outcome.warnings:
        printing.warn(warning, outcome.source)
    if not (quiet or outcome.error):
        printing.message(f"{outcome.source}: {outcome.summary}")
    gc.collect(0)  # All that this source left, since the collector is paused.
