"""Filings in an SQLite file. Storing a filing again replaces it."""

import os
import sqlite3
from decimal import Decimal

from html2xml.sec.plain import to_json
from html2xml.sec.records import KINDS, Compensation, Filing, Item, Person
from html2xml.source.submission import CUT_SHORT
from html2xml.store.database import Store
from html2xml.store.format import Format, Kind

_VERSION_1 = """
CREATE TABLE filings (
    id INTEGER PRIMARY KEY,
    source TEXT NOT NULL,
    form TEXT,
    company TEXT,
    cik TEXT,
    filed TEXT,
    period TEXT,
    accession TEXT UNIQUE,
    sha256 TEXT NOT NULL UNIQUE,
    warnings TEXT NOT NULL
);
CREATE TABLE items (
    filing_id INTEGER NOT NULL REFERENCES filings ON DELETE CASCADE,
    number TEXT NOT NULL,
    title TEXT NOT NULL,
    text TEXT NOT NULL,
    part TEXT,
    found TEXT NOT NULL
);
CREATE TABLE people (
    filing_id INTEGER NOT NULL REFERENCES filings ON DELETE CASCADE,
    name TEXT NOT NULL,
    age INTEGER,
    position TEXT,
    director_since INTEGER,
    found TEXT NOT NULL
);
CREATE TABLE compensation (
    filing_id INTEGER NOT NULL REFERENCES filings ON DELETE CASCADE,
    name TEXT NOT NULL,
    position TEXT,
    year INTEGER NOT NULL,
    salary NUMERIC,
    bonus NUMERIC,
    stock_awards NUMERIC,
    option_awards NUMERIC,
    non_equity_incentive NUMERIC,
    pension_change NUMERIC,
    other NUMERIC,
    total NUMERIC,
    adds_up INTEGER,
    extra TEXT NOT NULL,
    found TEXT NOT NULL
);
CREATE INDEX items_by_filing ON items (filing_id);
CREATE INDEX people_by_filing ON people (filing_id);
CREATE INDEX compensation_by_filing ON compensation (filing_id);
"""
_VERSION_2 = """
ALTER TABLE compensation ADD COLUMN other_annual NUMERIC;
ALTER TABLE compensation ADD COLUMN restricted_stock NUMERIC;
ALTER TABLE compensation ADD COLUMN option_count NUMERIC;
ALTER TABLE compensation ADD COLUMN ltip_payouts NUMERIC;
CREATE TABLE reports (
    id INTEGER PRIMARY KEY,
    source TEXT NOT NULL,
    form TEXT,
    company TEXT,
    cik TEXT,
    filed TEXT,
    period TEXT,
    accession TEXT,
    sha256 TEXT NOT NULL UNIQUE,
    warnings TEXT NOT NULL,
    irs_number TEXT,
    company_id INTEGER NOT NULL,
    printed TEXT NOT NULL
);
CREATE TABLE statements (
    report_id INTEGER NOT NULL REFERENCES reports ON DELETE CASCADE,
    source TEXT NOT NULL,
    table_number INTEGER NOT NULL,
    company TEXT,
    cik TEXT,
    statement TEXT NOT NULL,
    line INTEGER NOT NULL,
    row_path TEXT NOT NULL,
    field TEXT,
    period_start TEXT,
    period_end TEXT NOT NULL,
    value NUMERIC,
    unit TEXT,
    doubts TEXT NOT NULL,
    restated TEXT NOT NULL,
    label TEXT NOT NULL,
    months INTEGER,
    superseded INTEGER NOT NULL
);
CREATE INDEX reports_by_company ON reports (company_id);
CREATE INDEX statements_by_report ON statements (report_id);
CREATE INDEX statements_by_field ON statements (field, period_end);
"""
FORMAT = Format(Kind.FILINGS, [_VERSION_1, _VERSION_2])


def open_database(path: str | os.PathLike[str]) -> Store:
    """The file, made if it is missing. Use it in a `with`."""
    return Store(path, FORMAT, "create")


def store_filing(store: Store, filing: Filing) -> bool:
    """Store a filing in one transaction, under the id that it had if it was there.

    False, with nothing changed, if this copy is cut short and the stored one is whole.
    """
    with store.writing() as db:
        filing_id, stored_warnings = db.execute(
            "SELECT id, warnings FROM filings WHERE accession = ? OR sha256 = ?",
            (filing.accession, filing.sha256),
        ).fetchone() or (None, CUT_SHORT)
        if CUT_SHORT not in stored_warnings and any(CUT_SHORT in w for w in filing.warnings):
            return False
        db.execute("DELETE FROM filings WHERE id = ?", (filing_id,))
        fields = {k: v for k, v in filing._asdict().items() if k not in KINDS}
        filing_id = insert(db, "filings", {"id": filing_id, **fields})
        for table in KINDS:
            record: Item | Person | Compensation
            for record in getattr(filing, table):
                insert(db, table, {"filing_id": filing_id, **record._asdict()})
    return True


def insert(db: sqlite3.Connection, table: str, fields: dict[str, object]) -> int | None:
    statement = f"INSERT INTO {table} ({', '.join(fields)}) VALUES ({', '.join('?' * len(fields))})"
    return db.execute(statement, [_stored(value) for value in fields.values()]).lastrowid


def _stored(value: object) -> object:
    if isinstance(value, Decimal):
        return f"{value:f}"  # A NUMERIC column makes it an integer or a real.
    if isinstance(value, str):
        return value.encode(errors="backslashreplace").decode()  # File names need not be Unicode.
    if value is None or isinstance(value, int):
        return value
    return to_json(value)
