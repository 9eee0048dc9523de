from dataclasses import replace

import pytest
from lxml import etree

import html2xml
from html2xml.model.bundled import bundled
from html2xml.model.table import Period
from tests.output.support import compact, row, table, valid_root, value

SHAPES = ["tree", "records", "cells"]
YEAR = value("5", period=Period("2024-01-01", "2024-12-31"), doubts=("scale", "sum"))
BALANCE = value("5", period=Period(None, "2024-12-31"))
HARVESTS = """<table><thead><tr><th>Year<th>Cut<th>Tons<tbody>
<tr><th rowspan=2>2023<th>July 4, 2023<td>5<tr><th>August 9, 2023<td>6
<tr><th>2024<th>July 1, 2024<td>7</table>"""


def facts_in(root):
    return [
        (each.get("period-start"), each.get("period-end"), each.get("doubt"))
        for each in root.iter()
        if each.text == "5"
    ]


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("repeats", [1, 20])
def test_each_value_has_its_own_period_and_doubts(shape, repeats):
    sample = table(["A"], *[row("a", YEAR), row("b", BALANCE), row("c", "5")] * repeats)
    expected = [("2024-01-01", "2024-12-31", "scale sum"), (None, "2024-12-31", None), (None,) * 3]
    assert facts_in(valid_root(sample.to_xml(shape, facts=True))) == expected * repeats


@pytest.mark.parametrize("shape", SHAPES)
def test_without_the_flag_the_xml_has_none_of_it(shape):
    known, plain = (table(["A"], row("a", each)) for each in (YEAR, "5"))
    assert known.to_xml(shape, typed=True) == plain.to_xml(shape, typed=True)
    assert 'value="2023' not in html2xml.read_string(HARVESTS, typed=True)[0].to_xml(shape)


def test_a_key_holds_the_facts_of_its_value():
    assert compact(table([""], row("Cash", BALANCE)), facts=True) == (
        '<T><Cash value="5" period-end="2024-12-31">5</Cash></T>'
    )


@pytest.mark.parametrize(
    ("shape", "path", "expected"),
    [
        ("tree", "//*[*]/@value", "2023 2023-07-04 2023-08-09 2024 2024-07-01"),
        ("records", "//Row/@value", "2023 2023-07-04 2023-08-09 2024 2024-07-01"),
        ("records", "//Cut/@value", "2023-07-04 2023-08-09 2024-07-01"),
        ("cells", "//row/heading/@value", "2023 2023-07-04 2023 2023-08-09 2024 2024-07-01"),
    ],
)
def test_row_labels_that_are_numbers_or_dates_have_values(shape, path, expected):
    [harvests] = html2xml.read_string(HARVESTS, facts=True)
    assert valid_root(harvests.to_xml(shape)).xpath(path) == expected.split()
    assert harvests.to_element(shape, facts=False).xpath(path) == []
    assert harvests.to_element(shape, typed=False).xpath(path) == []


@pytest.mark.parametrize("shape", SHAPES)
def test_the_inferred_xsd_fits(shape, tmp_path):
    xml = html2xml.convert(HARVESTS.encode(), shape=shape, facts=True, xsd=tmp_path / "a.xsd")
    assert html2xml.validate(xml.encode(), tmp_path / "a.xsd") == []


def test_the_cells_schema_admits_facts():
    [harvests] = html2xml.read_string(HARVESTS, facts=True)
    sample = replace(harvests, rows=[each._replace(values=[YEAR]) for each in harvests.rows])
    etree.XMLSchema(file=str(bundled("schemas") / "cells.xsd")).assertValid(
        sample.to_element("cells")
    )
