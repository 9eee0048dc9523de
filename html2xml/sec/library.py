"""What `html2xml.sec` offers to Python."""

from collections.abc import Iterable, Iterator
from os import PathLike, fspath
from typing import IO, Unpack

from html2xml.api.notices import issue
from html2xml.api.options import ReadKeywords, options_from
from html2xml.model.errors import DoubtError, InputError, UsageError
from html2xml.model.options import ReadOptions
from html2xml.output.files import FilePath, refuse_overwriting, replacing, suffix_of
from html2xml.sec.database import open_database, store_filing
from html2xml.sec.extract import extract
from html2xml.sec.folders import filings_in as filings_in
from html2xml.sec.records import Filing as Filing
from html2xml.sec.statements.companies import companies_of
from html2xml.sec.statements.records import FORMATS, Report
from html2xml.sec.statements.records import Company as Company
from html2xml.sec.statements.records import StatementValue as StatementValue
from html2xml.sec.statements.reports import read_report
from html2xml.sec.statements.storing import store_reports
from html2xml.sec.statements.writers import TEXT_FORMATS
from html2xml.source.inputs import Sources, sources_in
from html2xml.source.load import Source


def read_filing(source: Source, **options: Unpack[ReadKeywords]) -> Filing:
    """One filing's records, as `sec extract` gives them. Raises `InputError` if it is no filing."""
    return extract(source, options_from(options))


def store_filings(filings: Iterable[Filing], database: FilePath) -> None:
    """As `sec extract --into`. A copy that is cut short does not replace a whole one."""
    with open_database(database) as store:
        for filing in filings:
            store_filing(store, filing)


def read_statements(sources: Sources, **options: Unpack[ReadKeywords]) -> list[Company]:
    """Each company's aligned statements, from filings or folders of them.

    A missing statement gives an `Html2XmlWarning`, and so does a file in a folder that cannot be
    read. Any other input that cannot be read raises `InputError`.
    """
    reading = options_from(options)
    notices: list[str] = []
    reports = [
        each for source in sources_in(sources) for each in _reports(source, reading, notices)
    ]
    notices += [
        f"{each.filing.source}: {text}" for each in reports for text in each.filing.warnings
    ]
    issue(notices)
    return companies_of(reports)


def write_statements(
    companies: Iterable[Company], output: FilePath | IO[bytes], to: str | None = None
) -> None:
    """To a path or a binary file. The format is `to`, else that of the path's suffix, else XML."""
    companies = list(companies)
    if to is not None and to not in FORMATS:
        raise UsageError(f"statements are not written as {to!r}", f"use {', '.join(FORMATS)}")
    if isinstance(output, str | PathLike):
        refuse_overwriting(output, (r.filing.source for c in companies for r in c.reports))
        suffix = suffix_of(output)
        with replacing(output) as file:
            write_statements(companies, file, to or (suffix if suffix in FORMATS else None))
    elif to == "xlsx":
        from html2xml.sec.statements.sheets import write_workbook

        write_workbook(companies, output)
    else:
        pieces = TEXT_FORMATS[to or "xml"](companies)
        output.writelines(piece.encode(errors="replace") for piece in pieces)


def store_statements(companies: Iterable[Company], database: FilePath) -> None:
    """As `sec statements --into`: they are aligned with the filings that are already stored."""
    with open_database(database) as store, store.writing() as db:
        store_reports(db, [report for company in companies for report in company.reports])


def _reports(source: Source, options: ReadOptions, notices: list[str]) -> Iterator[Report]:
    name = fspath(source) if isinstance(source, str | PathLike) else None
    if name is None or (paths := filings_in(name)) == [name]:
        yield read_report(source, options)
        return
    for path in paths:
        try:
            yield read_report(path, options)
        except DoubtError:
            raise
        except InputError as error:
            notices.append(str(error))
