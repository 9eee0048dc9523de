"""The commands of `html2xml warehouse` that only read."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

import click

from html2xml.cli import printing
from html2xml.cli.formats import chosen_format, to_option
from html2xml.cli.options import PATH, out_option, params_option
from html2xml.cli.questions import files_of, print_answers, question_options, the_query
from html2xml.source.inputs import query_text

if TYPE_CHECKING:
    from sqlite3 import Connection

    from html2xml.warehouse.reports import Report

database_argument = click.argument("database", metavar="DB", type=PATH)
_name_option = click.option("--name", metavar="NAME", help="Only this collection.")
_REPORTS = ("text", "csv", "jsonl")
_EXPORTS = ("xml", "jsonl", "csv")


@contextmanager
def _reading(database: str) -> Iterator["Connection"]:
    from html2xml.warehouse.format import open_warehouse

    with open_warehouse(database) as store, store.reading() as db:
        yield db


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
    from html2xml.warehouse.listing import listing
    from html2xml.warehouse.rows import collection_scope

    subject, *others = [flag for flag, is_given in what.items() if is_given] or ["collections"]
    if others:
        raise click.UsageError("give one of --keys, --sources and --snapshots")
    with _reading(database) as db:
        _print(listing(db, subject, collection_scope(db, name)), to, out, database)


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
    from html2xml.warehouse import querying
    from html2xml.warehouse.rows import collection_scope

    language, argument = the_query(queries)
    text = query_text(argument)
    with _reading(database) as db:
        result = querying.LANGUAGES[language](db, text, collection_scope(db, name), dict(params))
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
    from html2xml.warehouse.sql import run_sql

    text = query_text(statement)
    with _reading(database) as db:
        _print(run_sql(db, text, dict(params)), to, out, database, *files_of(statement))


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
    from html2xml.warehouse.history import history_of
    from html2xml.warehouse.rows import collection_scope

    with _reading(database) as db:
        report = history_of(db, collection_scope(db, name), key, column, changes=changes)
        _print(report, to, out, database)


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
    from html2xml.warehouse.diff import differences

    with _reading(database) as db:
        report = differences(db, None, old) if new is None else differences(db, old, new)
        _print(report, to, out, database)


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
    from html2xml.warehouse.export import exported
    from html2xml.warehouse.rows import collection_scope
    from html2xml.warehouse.snapshots import page_of

    if page is not None and (name or all_revisions or to):
        raise click.UsageError("--page takes none of --name, --all-revisions and --to")
    with _reading(database) as db:
        if page is not None:
            printing.emit(page_of(db, page), out, [database])
        else:
            scope = collection_scope(db, name, all_revisions)
            form: Any = chosen_format(to, out, _EXPORTS)
            printing.emit(exported(db, scope, form), out, [database])


READING_COMMANDS = [list_, query, sql, history, diff, export]
