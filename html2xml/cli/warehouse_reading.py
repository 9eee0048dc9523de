"""The commands of `html2xml warehouse` that only read."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

import click

from html2xml.cli import printing
from html2xml.cli.options import PATH, out_option
from html2xml.cli.query import params_option

if TYPE_CHECKING:
    from sqlite3 import Connection

    from html2xml.warehouse.reports import Report

database_argument = click.argument("database", metavar="DB", type=PATH)
_name_option = click.option("--name", metavar="NAME", help="Only this collection.")
_form_option = click.option(
    "--to",
    type=click.Choice(["text", "csv", "jsonl"]),
    help="The format (by OUT's suffix, else text).",
)


@contextmanager
def _reading(database: str) -> Iterator["Connection"]:
    from html2xml.warehouse.format import open_warehouse

    with open_warehouse(database) as store, store.reading() as db:
        yield db


def _form(to: str | None, out: str | None) -> Any:
    """`--to`, else what the output's suffix says, else None."""
    if to or not out:
        return to
    from html2xml.api.answers import format_for

    return format_for(out) if format_for(out) in ("csv", "jsonl") else None


def _print(report: "Report", to: str | None, out: str | None, database: str) -> None:
    printing.emit(report.lines(_form(to, out) or "text"), out, [database])


def _query_text(argument: str) -> str:
    if not argument.startswith("@"):
        return argument
    # That module loads the whole converter, which takes longer than most queries.
    from html2xml.api.queries import query_text

    return query_text(argument)


def _one_of(flags: Mapping[str, object], *, required: bool) -> str | None:
    given = [flag for flag, value in flags.items() if value not in (None, False)]
    if len(given) > 1 or (required and not given):
        raise click.UsageError(f"give one of {', '.join('--' + flag for flag in flags)}")
    return given[0] if given else None


@click.command("list")
@database_argument
@click.option("--keys", is_flag=True, help="List the keys, with the names of their views.")
@click.option("--sources", is_flag=True, help="List the sources, with their last error.")
@click.option("--snapshots", is_flag=True, help="List the snapshots.")
@_name_option
@_form_option
@out_option
def list_(database: str, name: str | None, to: str | None, out: str | None, **what: bool) -> None:
    """List the collections, or the keys, sources or snapshots.

    \b
    Example:
      html2xml warehouse list quotes.db --snapshots
    """
    from html2xml.warehouse.listing import listing
    from html2xml.warehouse.rows import collection_scope

    subject = _one_of(what, required=False) or "collections"
    with _reading(database) as db:
        _print(listing(db, subject, collection_scope(db, name)), to, out, database)


@click.command()
@database_argument
@click.option("--select", metavar="Q", help="The paper's SELECT; @FILE reads it from a file.")
@click.option("--xpath", metavar="Q", help="XPath, on the XML that `export` writes.")
@click.option("--xquery", metavar="Q", help="XQuery, on the same XML.")
@params_option
@_name_option
@click.option(
    "--to",
    type=click.Choice(["text", "xml", "jsonl", "csv"]),
    help="The format (by OUT's suffix, else text).",
)
@out_option
def query(
    database: str,
    params: tuple[tuple[str, str], ...],
    name: str | None,
    to: str | None,
    out: str | None,
    **queries: str | None,
) -> None:
    """Ask the tree collection > key > Date > date > column > value.

    \b
    Examples:
      html2xml warehouse query quotes.db --select "SELECT *.'Last'.X FROM 'Stock Quotes'.'NOVL'"
      html2xml warehouse query quotes.db --xpath 'max(//NOVL//High/@value)'
    """
    from html2xml.api.answers import format_answers, format_for
    from html2xml.warehouse import querying
    from html2xml.warehouse.rows import collection_scope

    language = str(_one_of(queries, required=True))
    text = _query_text(str(queries[language]))
    with _reading(database) as db:
        result = querying.LANGUAGES[language](db, text, collection_scope(db, name), dict(params))
    answers = result.require()
    if result.hint:
        printing.warn(result.hint)
    printing.emit(format_answers(answers, to or format_for(out)), out, [database])


@click.command()
@database_argument
@click.argument("statement", metavar="SQL")
@params_option
@_form_option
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

    statement = _query_text(statement)
    with _reading(database) as db:
        _print(run_sql(db, statement, dict(params)), to, out, database)


@click.command()
@database_argument
@click.argument("key")
@click.argument("column", required=False)
@click.option("--changes", is_flag=True, help="Leave out a value that equals the one before.")
@_name_option
@_form_option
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
@_form_option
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
@click.option(
    "--to",
    type=click.Choice(["xml", "jsonl", "csv"]),
    help="The format (by OUT's suffix, else xml).",
)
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
            printing.emit(exported(db, scope, _form(to, out) or "xml"), out, [database])


READING_COMMANDS = [list_, query, sql, history, diff, export]
