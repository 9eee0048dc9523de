"""The commands of `html2xml warehouse` that only read."""

from typing import TYPE_CHECKING, Any

import click

from html2xml.cli import printing
from html2xml.cli.formats import chosen_format, to_option
from html2xml.cli.options import PATH, out_option, params_option
from html2xml.cli.questions import files_of, print_answers, question_options, the_query
from html2xml.model.errors import UsageError
from html2xml.source.inputs import query_text

if TYPE_CHECKING:
    from html2xml.warehouse import Report, Warehouse

database_argument = click.argument("database", metavar="DB", type=PATH)
_name_option = click.option("--name", metavar="NAME", help="Only this collection.")
_REPORTS = ("text", "csv", "jsonl")
_EXPORTS = ("xml", "jsonl", "csv")


def opened(database: str) -> "Warehouse":
    from html2xml.warehouse import Warehouse

    return Warehouse(database)


def _print(report: "Report", to: str | None, out: str | None, *inputs: str) -> None:
    form: Any = chosen_format(to, out, _REPORTS)
    printing.emit(report.lines(form), out, inputs)


@click.command("list")
@database_argument
@click.option("--keys", is_flag=True, help="List the keys, with the names of their views.")
@click.option("--sources", is_flag=True, help="List the sources, with their last error.")
@click.option("--snapshots", is_flag=True, help="List the snapshots.")
@_name_option
@to_option(_REPORTS)
@out_option
def list_(database: str, name: str | None, to: str | None, out: str | None, **what: bool) -> None:
    """List the collections, or the keys, sources or snapshots.

    \b
    Example:
      html2xml warehouse list quotes.db --snapshots
    """
    subjects: list[Any] = [flag for flag, is_given in what.items() if is_given]
    if len(subjects) > 1:
        raise click.UsageError("give one of --keys, --sources and --snapshots")
    _print(opened(database).listing(*subjects, name=name), to, out, database)


@click.command()
@database_argument
@question_options
@_name_option
@out_option
def query(
    database: str,
    params: tuple[tuple[str, str], ...],
    name: str | None,
    to: str | None,
    out: str | None,
    **queries: str | None,
) -> None:
    """Ask the tree collection > key > Date > date > column > value. @FILE reads Q from a file.

    XPath and XQuery see the XML that `export` writes.

    \b
    Examples:
      html2xml warehouse query quotes.db --select "SELECT *.'Last'.X FROM 'Stock Quotes'.'NOVL'"
      html2xml warehouse query quotes.db --xpath 'max(//NOVL//High/@value)'
    """
    language, argument = the_query(queries)
    result = opened(database).query(language, query_text(argument), dict(params), name=name)
    print_answers(result, to, out, [database, *files_of(argument)])


@click.command()
@database_argument
@click.argument("statement", metavar="SQL")
@params_option()
@to_option(_REPORTS)
@out_option
def sql(
    database: str,
    statement: str,
    params: tuple[tuple[str, str], ...],
    to: str | None,
    out: str | None,
) -> None:
    """Run one SELECT over the views. @FILE reads it from a file.

    \b
    Example:
      html2xml warehouse sql quotes.db "SELECT Change FROM NOVL WHERE Date = '11/17/98'"
    """
    report = opened(database).sql(query_text(statement), dict(params))
    _print(report, to, out, database, *files_of(statement))


@click.command()
@database_argument
@click.argument("key")
@click.argument("column", required=False)
@click.option("--changes", is_flag=True, help="Leave out a value that equals the one before.")
@_name_option
@to_option(_REPORTS)
@out_option
def history(
    database: str,
    key: str,
    column: str | None,
    changes: bool,
    name: str | None,
    to: str | None,
    out: str | None,
) -> None:
    """Show a key's value in one column, or in all, over time, with replaced revisions.

    \b
    Example:
      html2xml warehouse history quotes.db NOVL Last --changes
    """
    _print(opened(database).history(key, column, name=name, changes=changes), to, out, database)


@click.command()
@database_argument
@click.argument("old", type=int, required=False)
@click.argument("new", type=int, required=False)
@to_option(_REPORTS)
@out_option
def diff(database: str, old: int | None, new: int | None, to: str | None, out: str | None) -> None:
    """Show the values added, removed and changed between two snapshots, given by number.

    One number is compared with the snapshot before it. With none, the last is.

    \b
    Example:
      html2xml warehouse diff quotes.db 1 2
    """
    numbers = (None, old) if new is None else (old, new)
    _print(opened(database).diff(*numbers), to, out, database)


@click.command()
@database_argument
@_name_option
@click.option("--all-revisions", is_flag=True, help="Include replaced values (jsonl and csv).")
@click.option("--page", type=int, metavar="N", help="Write the page of this snapshot instead.")
@to_option(_EXPORTS)
@out_option
def export(
    database: str,
    name: str | None,
    all_revisions: bool,
    page: int | None,
    to: str | None,
    out: str | None,
) -> None:
    """Write the stored values as XML with its DTD, JSON Lines or CSV.

    \b
    Examples:
      html2xml warehouse export quotes.db -o quotes.csv
      html2xml warehouse export quotes.db --page 2 -o page.html
    """
    house = opened(database)
    if page is not None:
        if name or all_revisions or to:
            raise click.UsageError("--page takes none of --name, --all-revisions and --to")
        printing.emit(house.page(page), out, [database])
    elif (form := chosen_format(to, out, _EXPORTS)) != "xml":
        _print(house.values(name=name, all_revisions=all_revisions), form, out, database)
    elif all_revisions:
        raise UsageError("XML holds the current revisions only", "add --to jsonl or --to csv")
    else:
        printing.emit(house.to_xml(name=name), out, [database])


READING_COMMANDS = [list_, query, sql, history, diff, export]
