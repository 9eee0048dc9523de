"""One input to the statements that it prints."""

import hashlib
from collections.abc import Iterator, Sequence

from html2xml.api.document import Document
from html2xml.api.notices import warning_lines
from html2xml.api.reading import read_document
from html2xml.api.strict import refuse_doubts
from html2xml.model.errors import InputError
from html2xml.model.options import ReadOptions
from html2xml.model.patterns import regex
from html2xml.sec.filing_lines import FilingLine, lines_of
from html2xml.sec.forms import DASH, family_of
from html2xml.sec.identify import identify
from html2xml.sec.records import Filing
from html2xml.sec.statements.candidates import Candidate
from html2xml.sec.statements.company_names import names_in
from html2xml.sec.statements.fields import FieldMapping
from html2xml.sec.statements.finding import find_statements
from html2xml.sec.statements.printed import is_divided, printed_lines, undated_columns
from html2xml.sec.statements.records import NAMES, PrintedStatement, Report
from html2xml.source.load import Source, load

_COVER_LINES = 120
_IRS_NUMBER = regex(rf"(?<![\d-])(\d\d) ?{DASH} ?(\d{{7}})(?![\d-])")


def read_report(source: Source, options: ReadOptions) -> Report:
    """Raises `InputError` if the input is no filing and has no statement."""
    mapping = FieldMapping(options.mapping)
    loaded = load(source, options)
    # Pages are joined here, so that each figure keeps the number of its own table.
    plain = options._replace(mapping=None, apply_scale=False, join=False, strict=False)
    report = report_of(read_document(loaded, plain), mapping, options)
    digest = hashlib.sha256(loaded.data).hexdigest()
    return report._replace(filing=report.filing._replace(sha256=digest))


def report_of(document: Document, mapping: FieldMapping, options: ReadOptions) -> Report:
    lines = lines_of(document.parts[0]) if document.parts else []
    filing = _identified(document, lines)
    if filing.form and family_of(filing.form) not in ("10-K", "10-Q"):
        warning = f"passed over: its form is {filing.form}, not 10-K or 10-Q"
        return Report(filing._replace(warnings=[warning]), None, ())
    found, missing = find_statements(document, filing.company, by_number=bool(options.table))
    taken = _only(found, document)
    refuse_doubts(taken, options)
    warnings = [line.removeprefix(f"{document.source}: ") for line in warning_lines(taken)]
    warnings += [text for candidate in found for text in _shortcomings(candidate)]
    statements = [_statement(candidate, mapping) for candidate in found]
    filing = filing._replace(warnings=[*warnings, *missing])
    return Report(filing, _irs_number(document, lines), statements)


def _statement(found: Candidate, mapping: FieldMapping) -> PrintedStatement:
    statement = PrintedStatement(found.kind, printed_lines(found.tables, found.kind))
    return statement if is_divided(found.first.table, found.kind) else mapping.applied_to(statement)


def _shortcomings(found: Candidate) -> Iterator[str]:
    name = f"the {NAMES[found.kind]} (table {found.first.table.number})"
    if is_divided(found.first.table, found.kind):
        yield f"{name} has no column for the whole company, and so no fields"
    for heading in undated_columns(found.first.table):
        yield f"{name} has a column with no period, which is left out: {heading!r}"
    if not found.is_whole and found.kind != "income":
        yield f"{name} breaks off, and its rest was not found"


def _identified(document: Document, lines: Sequence[FilingLine]) -> Filing:
    """An annual report that was saved without its 10-K is known by the name over its statements."""
    try:
        return identify(document, lines)
    except InputError:
        found = find_statements(document, None, by_number=False).statements
        if not found:
            raise
        heading = [text for candidate in found for text in candidate.first.heading]
        return Filing(document.source, company=next(iter(names_in(heading)), None))


def _only(found: Sequence[Candidate], document: Document) -> Document:
    """Doubts and warnings about the filing's other tables do not matter here."""
    numbers = {table.number for candidate in found for table in candidate.tables}
    tables = [table for table in document if table.number in numbers]
    return Document(tables, document.source, (), document.header, document.warnings)


def _irs_number(document: Document, lines: Sequence[FilingLine]) -> str | None:
    """The employer number outlasts a change of name. Noughts stand for none."""
    printed = _IRS_NUMBER.search("\n".join(line.text for line in lines[:_COVER_LINES]))
    number = document.header.get("IRS NUMBER") or ("".join(printed.groups()) if printed else "")
    return number if number.strip("0") else None
