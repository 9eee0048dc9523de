import csv
import io
import json
import shutil
import sqlite3
from contextlib import closing
from datetime import datetime
from pathlib import Path

import openpyxl
import pytest
import xmlschema
from lxml import etree

from html2xml import UsageError, sec
from html2xml.model.bundled import schema_file
from tests.sec.statements.support import balance, companies, filing, income, submission

EARLIER = """
    Net sales | 8,420 | 7,950
    Costs:
      =Rent &lt;b&gt; | 412 | 398
      Flood | 24 | -
    Net income | 1,670 | 1,510
    Net income per share | 1.67 | 1.51"""
LATER = """
    Net sales | 9,150 | 8,420
    Costs:
      =Rent &lt;b&gt; | 431 | 436
      Wages | 12 | -
    Net income | 1,840 | 1,670
    Net income per share | 1.84 | 1.67"""
TEXTS = filing(income(EARLIER, 2023)), filing(income(LATER), balance())
QUILL = submission(filing(income()), name="QUILL [MILLS] OF THE NORTH/WEST INC")


@pytest.fixture(scope="module")
def harbor():
    return companies(*TEXTS)


def written(found, to):
    file = io.BytesIO()
    sec.write_statements(found, file, to)
    return file.getvalue()


def ask(path, query):
    with closing(sqlite3.connect(path)) as db:
        return db.execute(query).fetchall()


def test_json_lines(harbor):
    assert json.loads(written(harbor, "jsonl").splitlines()[4]) == {
        "source": "2",
        "table": 1,
        "company": "Harbor Lantern Corporation",
        "cik": None,
        "statement": "income",
        "line": 2,
        "row_path": ["Costs", "=Rent <b>"],
        "field": None,
        "period_start": "2023-01-01",
        "period_end": "2023-12-31",
        "value": "436000",
        "unit": "USD",
        "doubts": [],
        "restated": [{"source": "1", "value": "412000"}],
    }


def test_csv_has_the_same_values(harbor):
    rows = list(csv.DictReader(io.StringIO(written(harbor, "csv").decode())))
    lines = [json.loads(line) for line in written(harbor, "jsonl").splitlines()]
    assert list(rows[0]) == list(lines[0])
    assert [(row["value"] or None, json.loads(row["restated"])) for row in rows] == [
        (line["value"], line["restated"]) for line in lines
    ]


def test_xml_is_valid_and_keeps_restatements_and_warnings():
    xml = etree.fromstring(written(companies(*TEXTS, QUILL), "xml"))
    xmlschema.validate(xml, schema_file("statements"))
    assert xml.xpath("//line[heading = '=Rent <b>']/amount/restated/@value") == ["412000"]
    assert xml.xpath("//amount[@superseded]/@value") == ["24000"]
    assert "no balance sheet was found" in xml.xpath("//filing[@source = '1']/warning/text()")


def test_a_sheet_for_each_statement_with_periods_across(harbor):
    book = openpyxl.load_workbook(io.BytesIO(written(harbor, "xlsx")))
    assert book.sheetnames == ["Income", "Balance sheet"]
    sheet = book["Income"]
    assert [row[:5] for row in sheet.iter_rows(min_row=4, max_row=11, values_only=True)] == [
        (None, None, *(datetime(year, 12, 31) for year in (2022, 2023, 2024))),
        ("Net sales", "revenue", 7_950_000, 8_420_000, 9_150_000),
        ("Costs", None, None, None, None),
        ("=Rent <b>", None, 398_000, 436_000, 431_000),
        ("Flood", None, "–", 24_000, None),
        ("Wages", None, None, "–", 12_000),
        ("Net income", "net_income", 1_510_000, 1_670_000, 1_840_000),
        ("Net income per share", "eps_basic", 1.51, 1.67, 1.84),
    ]
    assert (sheet["A7"].data_type, sheet["A7"].alignment.indent) == ("s", 1)
    assert "Was 412,000 in 1." in sheet["D7"].comment.text
    assert [sheet[at].number_format.split("_")[0] for at in ("E5", "E11")] == ["#,##0,", "#,##0.00"]


def test_several_companies_have_their_own_sheets():
    book = openpyxl.load_workbook(io.BytesIO(written(companies(TEXTS[0], QUILL), "xlsx")))
    assert book.sheetnames == ["Harbor Lantern Income", "QUILL MILLS OF Income"]


def test_an_unknown_format_is_refused(harbor):
    with pytest.raises(UsageError, match="use xml, jsonl, csv, xlsx"):
        written(harbor, "pdf")


def test_filings_stored_one_by_one_are_aligned_as_if_given_together(tmp_path):
    found = companies(*TEXTS, QUILL)
    sec.store_statements(found, tmp_path / "together.db")
    singles = [each._replace(reports=[report]) for each in found for report in each.reports]
    for company in singles + singles:
        sec.store_statements([company], tmp_path / "apart.db")
    query = """SELECT company, statement, line, label, field, period_end, months, value, restated,
        superseded, source FROM statements ORDER BY 1, 2, 3, 6"""
    stored = ask(tmp_path / "apart.db", query)
    assert stored == ask(tmp_path / "together.db", query)
    assert len(stored) == sum(len(list(company.values())) for company in found)
    assert ask(
        tmp_path / "apart.db", "SELECT count(*), count(DISTINCT company_id) FROM reports"
    ) == [(3, 2)]


def test_a_database_of_version_1_gains_statements_and_keeps_its_filings(harbor, tmp_path):
    path = shutil.copy(Path(__file__).parent.parent / "version-1.db", tmp_path / "sec.db")
    query = "SELECT * FROM filings JOIN people ON id = filing_id"
    before = ask(path, query)
    sec.store_statements(harbor, path)
    assert [set(row) - {None} for row in ask(path, query)] == [set(row) - {None} for row in before]
    assert ask(path, "SELECT max(value) FROM statements WHERE field = 'revenue'") == [(9_150_000,)]
