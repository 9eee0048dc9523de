import re

import pytest

import html2xml
from html2xml.schema.inferred import Inferred

pytestmark = pytest.mark.parametrize("to", ["xsd", "dtd"])

HEAD = "<tr><th>Region<th>{}<th>{}<th>Stores<th>Manager"


def page(*rows, years=(2024, 2023), above=""):
    body = "".join("<tr><th>" + row.replace("|", "<td>") for row in rows)
    return f"{above}<table><caption>Sales</caption>{HEAD.format(*years)}{body}</table>".encode()


def records(html):
    return html2xml.convert(html, shape="records", doctype="none")


THIS_YEAR = page("North|410|385|12|Ann", "South|275|290|9|Bo")
SECTION = '<tr><th colspan="5" scope="rowgroup">Europe'
NEXT_YEARS = {
    "other rows": (page("East|1|2|3|Cy", "West|4|5|6|Di", "Isles|7|8|9|Ed"), "Isles"),
    "other years": (page("A|1|2|3|x", "B|1|2|3|y", years=("March 1, 2026", 2025)), "2026-03-01"),
    "magnitudes": (page("A|9,000,000,000,000|0.001|3|x", "B|1|2|3|y"), "9000000000000"),
    "signs and units": (page("A|$(1,234.5)|-2|3%|x", "B|$1|2|3%|y"), 'unit="USD"'),
    "missing cells": (page("A|—|n/a||", "B|1|2|3|y", "C|1|2|3|z"), '<Stores label="Stores"/>'),
    "a footnote": (page("A<sup>(1)</sup>|1<sup>(2)</sup>|2|3|x", "B|1|2|3|y"), "note="),
    "a scale": (page("A|1|2|3|x", "B|1|2|3|y", above="<p>(in millions)</p>"), "scale="),
    "a total": (page("A|1|2|3|x", "B|1|2|3|y", "Total|2|4|6|"), "total="),
    "a span": (THIS_YEAR.replace(b"<td>410<td>385", b"<td colspan=2>410"), "repeated="),
    "a section": (
        THIS_YEAR.replace(b"<tr><th>North", f"{SECTION}<tr><th>North".encode()),
        "Europe",
    ),
    "a second table": (THIS_YEAR * 2, 'number="2"'),
}


def test_this_years_schema_accepts_next_years_page(judge, to):
    check = judge(html2xml.infer_schema(THIS_YEAR, shape="records", to=to))
    for change, (html, sign) in NEXT_YEARS.items():
        xml = records(html)
        assert sign in xml, change
        assert check.accepts(xml), change


@pytest.mark.parametrize("sample", ["other rows", "a section", "missing cells"])
def test_it_still_refuses_a_changed_copy(judge, to, sample):
    xml = records(NEXT_YEARS[sample][0])
    check = judge(html2xml.infer_schema(xml.encode(), to=to))
    assert check.accepts(records(THIS_YEAR))
    assert not check.accepts(xml.replace("<Stores", "<Staff/><Stores", 1))
    for name in ["Region", "Stores", "Manager"]:
        *_, last = re.finditer(f"<{name} .*", xml)
        assert not check.accepts(xml[: last.start()] + xml[last.end() :]), name
    if to == "xsd":
        for name in ['Stores label="Stores"', "Value"]:
            assert not check.accepts(re.sub(f'({name} value=")', r"\1about ", xml)), name


def test_a_column_of_numbers_takes_any_mark_but_no_words(judge, to):
    check = judge(html2xml.infer_schema(THIS_YEAR, shape="records", to=to))
    xml = records(THIS_YEAR)
    cell = 'value="12">12<'
    assert cell in xml
    for mark in ["—", "*", "N/A", "n.m.", "(x)", "½", "nil", "Not available", "NONE", "under 5"]:
        assert check.accepts(xml.replace(cell, f">{mark}<")), mark
    for word in ["ten", "Closed", "нет"]:
        assert check.accepts(xml.replace(cell, f">{word}<")) == (to == "dtd"), word


def test_the_one_column_of_a_table_is_required(judge, to):
    xml = records(b"<table><tr><th>Name<th>Cups<tr><th>Ann<td>1<tr><th>Bo<td>2</table>")
    check = judge(html2xml.infer_schema(xml.encode(), to=to))
    assert check.accepts(xml)
    assert not check.accepts(re.sub("<Cups .*", "", xml, count=1))


def test_each_table_of_a_page_keeps_its_own_required_columns(judge, to):
    other = (
        b"<table><tr><th>Region<th>Staff<th>Stores<tr><th>A<td>1<td>2<tr><th>B<td>3<td>4</table>"
    )
    xml = records(THIS_YEAR + other)
    check = judge(html2xml.infer_schema(xml.encode(), to=to))
    assert check.accepts(xml)
    for name in ["Manager", "Staff"]:
        assert not check.accepts(re.sub(f"<{name} .*", "", xml, count=1))


def test_the_schema_that_convert_writes_fits_next_year_too(judge, to, tmp_path):
    path = tmp_path / f"written.{to}"
    html2xml.convert(THIS_YEAR, tmp_path / "out.xml", shape="records", **{to: path})
    check = judge(Inferred(path.read_text(encoding="utf-8")))
    assert all(check.accepts(records(html)) for html, _ in NEXT_YEARS.values())


def test_with_facts_any_cell_may_have_a_period_and_a_doubt(judge, to):
    check = judge(html2xml.infer_schema(THIS_YEAR, shape="records", to=to, facts=True))
    xml = html2xml.convert(THIS_YEAR, shape="records", doctype="none", facts=True)
    later = xml.replace("<Stores ", '<Stores doubt="sum" ').replace("<Row ", '<Row value="1" ')
    assert check.accepts(later)
    assert not judge(html2xml.infer_schema(THIS_YEAR, shape="records", to=to)).accepts(later)
