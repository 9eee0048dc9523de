import csv
import json
import subprocess

import pytest
from lxml import etree

from html2xml.model.bundled import bundled
from html2xml.sec.records import Filing
from html2xml.sec.writers import render
from tests.sec.filing_samples import FILING


def written(to, only=None, filings=(FILING,)):
    return "".join(render(filings, to, only))


def test_json_lines_has_numbers_nulls_and_places():
    filing = json.loads(written("jsonl"))
    assert filing["compensation"] == [
        {
            "name": "Zoë O'Hara",
            "position": "President",
            "year": 2023,
            "salary": 100000,
            "bonus": None,
            "stock_awards": None,
            "option_awards": None,
            "non_equity_incentive": None,
            "pension_change": None,
            "other": -12.5,
            "total": 5,
            "adds_up": False,
            "extra": {'Options "(#)"': 300, "Other Annual": None},
            "found": [{"document": 1, "table": 7, "row": 3}],
            "other_annual": None,
            "restricted_stock": None,
            "option_count": 300,
            "ltip_payouts": None,
        }
    ]
    assert filing["items"][0]["found"] == [{"document": 1, "paragraph": 9}]


def test_xml_keeps_text_as_text():
    filing = etree.fromstring(written("xml").encode())[0]
    assert filing.get("source") == FILING.source
    assert filing.findtext("company") == FILING.company
    assert filing.findtext("item/text") == "One.\nTwo\t3"
    assert filing.findtext("compensation/salary") == "100000"
    assert filing.find("compensation/bonus") is None
    assert filing.find("compensation/option_count") is None
    assert filing.find("compensation/extra").get("label") == 'Options "(#)"'


@pytest.mark.parametrize(("cik", "status"), [("0000000042", 0), ("42", 3)])
def test_xml_is_checked_by_the_schema(program, cik, status):
    xml = written("xml", filings=[FILING._replace(cik=cik), Filing("bare\x01")])
    schema = bundled("schemas") / "sec.xsd"
    command = [program("xmllint", "libxml2-utils"), "--noout", "--schema", schema, "-"]
    done = subprocess.run(command, input=xml.encode(), capture_output=True, check=False)
    assert done.returncode == status, done.stderr


def test_csv_has_a_row_for_each_record_and_no_formulas():
    (row,) = csv.DictReader(render([FILING], "csv", "compensation"))
    assert row["company"] == "'=Quill <Mills>"
    assert [row[f] for f in ("salary", "bonus", "other", "adds_up")] == [
        "100000",
        "",
        "-12.5",
        "false",
    ]
    assert list(row.items())[-2:] == [("option_count", "300"), ("ltip_payouts", "")]
    assert json.loads(row["extra"])['Options "(#)"'] == 300


def test_only_empties_the_other_lists():
    filing = json.loads(written("jsonl", "people"))
    assert [len(filing[name]) for name in ("items", "people", "compensation")] == [0, 1, 0]
