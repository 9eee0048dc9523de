"""Statements in the database of filings.

Each report is kept as it was printed, so that a filing stored later is aligned with the earlier
ones, whose files may be gone.
"""

import json
import sqlite3
from collections.abc import Iterable, Sequence
from decimal import Decimal
from typing import Any

from html2xml.model.table import Period
from html2xml.sec.database import insert
from html2xml.sec.records import Filing
from html2xml.sec.statements.companies import companies_of, identity_keys
from html2xml.sec.statements.records import (
    Company,
    PrintedFigure,
    PrintedLine,
    PrintedStatement,
    Report,
    months_of,
)
from html2xml.sec.statements.writers import plain_fields

_FILING_FIELDS = ("source", "form", "company", "cik", "filed", "period", "accession", "sha256")


def store_reports(db: sqlite3.Connection, reports: Sequence[Report]) -> None:
    """Their companies are aligned again and written anew. Run it in a transaction."""
    stored = []
    for company_id in _companies_like(db, reports):
        stored += _reports_of(db, company_id)
        db.execute("DELETE FROM reports WHERE company_id = ?", (company_id,))
    for company in companies_of([*reports, *stored]):
        _insert_company(db, company)


def _companies_like(db: sqlite3.Connection, reports: Iterable[Report]) -> list[int]:
    keys = {key for report in reports for key in identity_keys(report)}
    query = f"SELECT company_id, irs_number, {', '.join(_FILING_FIELDS)} FROM reports"
    return sorted(
        {
            company_id
            for company_id, irs_number, *fields in db.execute(query)
            if keys & identity_keys(Report(Filing(*fields), irs_number, ()))
        }
    )


def _reports_of(db: sqlite3.Connection, company_id: int) -> list[Report]:
    columns = ", ".join(("irs_number", "warnings", "printed", *_FILING_FIELDS))
    rows = db.execute(f"SELECT {columns} FROM reports WHERE company_id = ?", (company_id,))
    return [
        Report(
            Filing(*fields)._replace(warnings=json.loads(warnings)),
            irs_number,
            [
                PrintedStatement(kind, [*map(_line_from, lines)])
                for kind, lines in json.loads(printed)
            ],
        )
        for irs_number, warnings, printed, *fields in rows
    ]


def _insert_company(db: sqlite3.Connection, company: Company) -> None:
    (company_id,) = db.execute("SELECT coalesce(max(company_id), 0) + 1 FROM reports").fetchone()
    ids = {}
    for report in company.reports:
        fields = {name: getattr(report.filing, name) for name in (*_FILING_FIELDS, "warnings")}
        printed = [(kind, [*map(_line_as_json, lines)]) for kind, lines in report.statements]
        own = {"company_id": company_id, "irs_number": report.irs_number, "printed": printed}
        ids[report.filing.sha256] = insert(db, "reports", fields | own)
    for line in company.lines:
        for entry in line.facts():
            fields = plain_fields(company.value_of(line, entry))
            fields["table_number"] = fields.pop("table")
            fields |= {
                "report_id": ids[entry.report.filing.sha256],
                "label": line.row_path[-1] if line.row_path else "",
                "months": months_of(entry.figure.period),
                "superseded": entry.superseded,
            }
            insert(db, "statements", fields)


def _line_as_json(line: PrintedLine) -> dict[str, object]:
    """An amount keeps its exponent, which says how it was rounded."""
    figures = [
        figure._asdict()
        | {"column": list(column), "period": list(figure.period)}
        | {"amount": None if figure.amount is None else str(figure.amount)}
        for column, figure in line.figures.items()
    ]
    return line._asdict() | {"figures": figures}


def _line_from(stored: dict[str, Any]) -> PrintedLine:
    figures = {
        Period(*each["column"]): PrintedFigure(
            None if each["amount"] is None else Decimal(each["amount"]),
            each["unit"],
            Period(*each["period"]),
            each["table"],
            tuple(each["doubts"]),
        )
        for each in stored["figures"]
    }
    return PrintedLine(tuple(stored["row_path"]), figures, stored["total"], stored["field"])
