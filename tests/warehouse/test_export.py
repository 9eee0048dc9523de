import csv
import subprocess

from lxml import etree

from html2xml.warehouse.format import open_warehouse
from tests.warehouse.support import prices, table


def assert_valid(xml, program):
    xmllint = [program("xmllint", "libxml2-utils"), "--noout", "--valid", "-"]
    done = subprocess.run(xmllint, input=xml.encode(), capture_output=True, check=False)
    assert (done.returncode, done.stderr) == (0, b"")


def test_xml_is_the_tree_with_typed_values(house, program):
    house.add_quotes("NOVL|11/17/98|$1,500")
    xml = house.export("xml")
    assert_valid(xml, program)
    assert xml[xml.index("<Warehouse>") :].split("\n")[2:-3] == [
        "    <NOVL>",
        "      <Date>",
        '        <_111798 label="11/17/98" date="1998-11-17">',
        '          <Last value="1500" unit="USD">$1,500</Last>',
        "        </_111798>",
        "      </Date>",
        "    </NOVL>",
    ]


def test_xml_is_valid_and_whole_whatever_the_names(house, program):
    page = table("Item|Date|Warehouse|<&>|", "Date|a|b|]]>|c", "€|d|||", "Empty||||", "|e|||")
    house.add(page, header_rows=1, row_headers=1, name='"\x01"')
    house.add_quotes("A|soon|1", "A||2", "B|2024|")
    house.add("<table><tr><th>Owner<td>Ann<tr><th>Size<td>7</table>")
    house.add(prices(*(f"k{n}|{n}" for n in range(300))))
    xml = house.export("xml")
    assert_valid(xml, program)
    texts = [text for text in etree.fromstring(xml).itertext() if text.strip()]
    assert sorted(texts) == house.texts()


def test_an_empty_warehouse_is_valid_too(house, program):
    open_warehouse(house.path, "create").close()
    assert_valid(house.export("xml"), program)


def test_json_lines_hold_all_that_is_known_of_a_value(house):
    house.add(
        """<table><caption>Prices</caption><tr><th>Item<th>Price
        <tr><td><a href="/tea">Tea</a><td><a href="/why">$12345678901234567890.10</a><sup>(1)</sup>
        </table><p>(1) With tax.""",
        at="2024-01-02",
    )
    assert house.values() == [
        {
            "collection": "Prices",
            "key": "Tea",
            "key_path": ["Tea"],
            "date": "2024-01-02",
            "date_iso": "2024-01-02",
            "occurrence": 1,
            "column": "Price",
            "column_path": ["Price"],
            "text": "$12345678901234567890.10",
            "type": "number",
            "value": "12345678901234567890.10",
            "unit": "USD",
            "scale": 0,
            "repeated": False,
            "total": False,
            "notes": [{"mark": "1", "text": "With tax."}],
            "links": ["/why"],
            "row_links": ["/tea"],
            "concept": None,
            "snapshot": 1,
            "at": "2024-01-02",
            "source": str(house.folder / "page.html"),
            "is_current": True,
            "period_start": None,
            "period_end": None,
            "doubts": [],
            "parts": [],
        }
    ]


def test_csv_runs_no_formula(house):
    house.add(prices("=A1|@SUM(B1)", "Tea|-3"), table=1, header_rows=1)
    rows = list(csv.DictReader(house.export("csv").splitlines()))
    assert [(row["key"], row["text"]) for row in rows] == [("'=A1", "'@SUM(B1)"), ("Tea", "-3")]


def test_replaced_values_and_other_collections_come_only_when_asked(house, cli):
    house.add_quotes("A|2024-01-02|1")
    house.add_quotes("A|2024-01-02|2")
    house.add(prices("Tea|3"))
    assert [value["text"] for value in house.values()] == ["2", "3"]
    assert [v["text"] for v in house.values(name="Quotes", all_revisions=True)] == ["1", "2"]
    refused = cli("warehouse", "export", house.path, "--all-revisions")
    assert (refused.returncode, "current revisions only" in refused.stderr) == (2, True)
