"""`sec extract`, `sec statements` and `sec fetch`."""

import io
import sys
from collections.abc import Iterator, Sequence
from contextlib import closing
from datetime import datetime
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING

import click

from html2xml.cli import printing
from html2xml.cli.formats import chosen_format, to_option
from html2xml.cli.help import ReadingCommand
from html2xml.cli.options import PATH, inputs_argument, out_option, reading_options
from html2xml.cli.progress import tracked
from html2xml.model.errors import InputError, UsageError
from html2xml.model.options import ReadOptions
from html2xml.model.phrases import counted
from html2xml.sec.records import FORMATS, KINDS
from html2xml.sec.statements.records import FORMATS as STATEMENT_FORMATS

if TYPE_CHECKING:
    from html2xml.sec.records import Filing
    from html2xml.sec.statements.records import Report

DEFAULT_FORMS = ("DEF 14A", "10-K", "10-Q", "8-K")

only_option = click.option(
    "--only",
    type=click.Choice(KINDS),
    help="Write just these records. CSV without it lists the filings.",
)

into_option = click.option(
    "--into", type=PATH, metavar="DB", help="Store the records in this SQLite file."
)


@click.group()
def sec() -> None:
    """Fetch SEC filings and extract their records and financial statements.

    \b
    Example:
      html2xml sec fetch AAPL --form "DEF 14A" --limit 3 -o filings
      html2xml sec extract filings --into sec.db
      html2xml sec statements filings -o statements.xlsx
    """


@sec.command(cls=ReadingCommand)
@inputs_argument
@out_option
@to_option(FORMATS)
@only_option
@into_option
@reading_options
def extract(
    inputs: Sequence[str],
    out: str | None,
    to: str | None,
    only: str | None,
    into: str | None,
    options: ReadOptions,
) -> None:
    """Form, company, items, people and pay from filings, or folders of them.

    \b
    Examples:
      html2xml sec extract proxy.htm --to jsonl
      html2xml sec extract filings --only compensation -o pay.csv
      html2xml sec extract filings --into sec.db
    """
    from html2xml.sec.writers import render

    writes = bool(out or to or not into)
    if only and not writes:
        raise UsageError("--into stores every record", "drop --only, or add -o for those records")
    sources = _sources(inputs, out, into)
    with tracked(sources, "Reading", printing=writes and out in (None, "-")) as steps:
        filings = printing.each_input(steps, lambda source: _extract(source, options))
        filings = _stored(filings, into) if into else filings
        # With nothing to write, an earlier result stays as it is.
        first = next(filings, None)
        if first and writes:
            pieces = render(chain([first], filings), chosen_format(to, out, FORMATS), only)
            printing.emit(pieces, out, sources, limits=options.limits)
        for _ in filings:
            pass


def _sources(inputs: Sequence[str], out: str | None, into: str | None) -> list[str]:
    """The filings to read, once it is clear that no result would replace one, or the other."""
    from html2xml.output.files import refuse_overwriting, same_file
    from html2xml.sec.folders import filings_in

    if into and out and same_file(into, out):
        raise UsageError("-o and --into name the same file", "write to another file", out)
    sources = list(chain.from_iterable(printing.each_input(inputs, filings_in)))
    if out and out != "-":
        refuse_overwriting(out, sources)
    return sources


def _extract(source: str, options: ReadOptions) -> "Filing":
    from html2xml.sec.extract import extract

    filing = extract(source, options)
    for text in filing.warnings:
        printing.warn(text, filing.source)
    return filing


def _stored(filings: Iterator["Filing"], path: str) -> Iterator["Filing"]:
    """Each filing, once it is in the database."""
    from html2xml.sec.database import open_database, store_filing

    first = next(filings, None)
    if first is None:
        return
    count = 0
    with open_database(path) as store:
        for filing in chain([first], filings):
            if store_filing(store, filing):
                count += 1
            else:
                printing.warn("not stored: the database has the whole filing", filing.source)
            yield filing
    printing.message(f"{path}: stored {counted(count, 'filing')}")


@sec.command(cls=ReadingCommand)
@inputs_argument
@out_option
@to_option(STATEMENT_FORMATS)
@into_option
@reading_options
def statements(
    inputs: Sequence[str], out: str | None, to: str | None, into: str | None, options: ReadOptions
) -> None:
    """Income, balance sheet and cash flows from 10-Ks and 10-Qs, aligned across the years.

    \b
    Examples:
      html2xml sec statements filings -o statements.xlsx
      html2xml sec statements 10k-2023.htm 10k-2024.htm --to jsonl
      html2xml sec statements filings --into sec.db
    """
    from html2xml.sec import store_statements, write_statements
    from html2xml.sec.statements.companies import companies_of

    if to == "xlsx" and out in (None, "-") and sys.stdout.isatty():
        raise UsageError("xlsx is not for a terminal", "name a file with -o, or use a pipe")
    sources = _sources(inputs, out, into)
    with tracked(sources, "Reading") as steps:
        companies = companies_of(printing.each_input(steps, lambda each: _report(each, options)))
    if not companies:
        if printing.has_failed():
            return
        raise InputError("no statement was found", "give 10-Ks or 10-Qs, with any EX-13")
    if into:
        store_statements(companies, into)
        filings = counted(sum(len(company.reports) for company in companies), "filing")
        printing.message(f"{into}: stored the statements of {filings}")
    if out or to or not into:
        result = io.BytesIO()
        write_statements(companies, result, chosen_format(to, out, STATEMENT_FORMATS))
        printing.emit(result.getvalue(), out, sources, limits=options.limits)


def _report(source: str, options: ReadOptions) -> "Report":
    from html2xml.sec.statements.reports import read_report

    report = read_report(source, options)
    for text in report.filing.warnings:
        printing.warn(text, report.filing.source)
    return report


@sec.command()
@click.argument("company", metavar="TICKER|CIK")
@click.option(
    "-o", "--output", "folder", type=PATH, default=".", metavar="DIR", help="Save them here (.)."
)
@click.option(
    "--form",
    "forms",
    multiple=True,
    default=DEFAULT_FORMS,
    metavar="FORM",
    help=f"The form to fetch ({', '.join(DEFAULT_FORMS)}). Repeatable.",
)
@click.option(
    "--since",
    type=click.DateTime(["%Y-%m-%d", "%Y"]),
    metavar="DATE",
    help="Only those filed on or after this date (2024-01-31) or year.",
)
@click.option("--limit", type=click.IntRange(min=1), metavar="N", help="Only the newest N.")
@click.option(
    "--contact",
    envvar="HTML2XML_SEC_CONTACT",
    show_envvar=True,
    default="",
    metavar="TEXT",
    help="Your name and email address, which the SEC requires in the User-Agent.",
)
@click.option(
    "--base-url",
    envvar="HTML2XML_SEC_BASE_URL",
    show_envvar=True,
    metavar="URL",
    help="A mirror to ask in place of www.sec.gov and data.sec.gov.",
)
def fetch(
    company: str,
    folder: str,
    forms: Sequence[str],
    since: datetime | None,
    limit: int | None,
    contact: str,
    base_url: str | None,
) -> None:
    """Download a company's filings from EDGAR, but for those already in the folder.

    \b
    Example:
      export HTML2XML_SEC_CONTACT="Your Firm you@example.com"
      html2xml sec fetch AAPL --form "DEF 14A" --since 2020 -o filings
    """
    from html2xml.sec.edgar import Edgar, RefusedError

    with closing(Edgar(contact, base_url)) as edgar:
        listed = edgar.filings(company, forms, since.date() if since else None, limit)
        if not listed:
            cause = f"EDGAR lists no {' or '.join(forms)}" + (f" since {since:%F}" if since else "")
            raise InputError(cause, "try another --form or an earlier --since", company)
        downloaded = []
        with tracked(listed, "Fetching") as steps:
            for number, filing in enumerate(steps, 1):
                try:
                    downloaded.append(edgar.download(filing, Path(folder)))
                except RefusedError:
                    raise
                except InputError as error:
                    printing.fail(error)
                else:
                    if downloaded[-1]:
                        printing.message(f"[{number}/{len(listed)}] {filing.filename}")
    fetched, had = counted(sum(downloaded), "filing"), downloaded.count(False)
    printing.message(f"{folder}: fetched {fetched}, {had} there already")
