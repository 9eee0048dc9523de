import gc
import json

import pytest
from lxml import etree

import html2xml
from html2xml import Html2XmlWarning, LimitError, UsageError, convert
from html2xml.api.document import Document
from html2xml.api.notices import warning_lines
from tests.output.support import row, table, valid_root

ONE = b"<table><caption>Pay</caption><tr><th>Name<th>Cups<tr><td>Ann<td>1<tr><td>Bo<td>2</table>"
MENU = b'<table role="presentation"><tr><td>Home<td>Help</table>'


@pytest.mark.parametrize(
    ("source", "options", "root", "attributes"),
    [
        (ONE, {}, "Pay", {}),
        (MENU + ONE, {"table": 2}, "Pay", {}),
        (MENU + ONE, {}, "Tables", {"number": "2"}),
        (MENU + ONE, {"match": "pay"}, "Tables", {"number": "2"}),
        (ONE, {"root": "All"}, "All", {"number": "1"}),
        ([ONE, ONE], {"table": 1}, "Tables", {"number": "1", "source": "<bytes>"}),
        (ONE, {"shape": "records"}, "Tables", {"number": "1", "title": "Pay"}),
    ],
)
def test_the_root_depends_on_no_heuristic(source, options, root, attributes):
    element = valid_root(convert(source, **options))
    assert (element.tag, dict(element[0].attrib)) == (root, attributes)


def test_a_table_gives_what_convert_gives():
    [only] = html2xml.read(ONE, typed=True)
    for shape in ("tree", "records", "cells"):
        assert only.to_xml(shape) == convert(ONE, shape=shape, typed=True)
    assert only.to_element().xpath("sum(//Cups/@value)") == 3
    assert not only.to_element(typed=False).xpath("//@value")


def test_the_suffix_chooses_the_format_unless_it_is_given(tmp_path):
    lines = convert(ONE, tmp_path / "out.JSONL")
    assert (tmp_path / "out.JSONL").read_text() == lines
    assert json.loads(lines.splitlines()[0])["value"] == "1"
    assert convert(ONE, tmp_path / "out.csv").startswith("source,table,")
    assert convert(ONE, tmp_path / "out.txt", to="csv").startswith("source,table,")
    assert convert(ONE, tmp_path / "wide.csv", xslt="csv").startswith("Name,Cups")
    assert not list(tmp_path.glob("*.dtd"))


def validated(path):
    return etree.parse(path, etree.XMLParser(dtd_validation=True)).docinfo.system_url


@pytest.mark.parametrize("name", ["out.xml", "out", "a b#1%20é--.xml"])
def test_our_dtd_goes_beside_the_xml_and_is_replaced_next_time(tmp_path, name):
    convert(ONE, tmp_path / name)
    convert(ONE, tmp_path / name, shape="records")
    assert validated(tmp_path / name).endswith(".dtd")
    assert len(list(tmp_path.iterdir())) == 2


@pytest.mark.parametrize("owner", ["the user", "out.html.xml"])
def test_another_dtd_is_left_alone(tmp_path, owner):
    dtd = tmp_path / "out.dtd"
    if owner == "the user":
        dtd.write_text("<!ELEMENT mine EMPTY>")
    else:
        convert(ONE, tmp_path / owner, dtd=dtd)
    before = dtd.read_text()
    with pytest.warns(Html2XmlWarning, match="left alone"):
        convert(ONE, tmp_path / "out.xml", shape="cells")
    assert dtd.read_text() == before
    assert validated(tmp_path / "out.xml") is None


def test_the_xml_is_not_its_own_dtd(tmp_path):
    with pytest.warns(Html2XmlWarning):
        convert(ONE, tmp_path / "out.dtd")
    assert validated(tmp_path / "out.dtd") is None


def test_a_named_dtd_is_referred_to_from_the_xml(tmp_path):
    (tmp_path / "xml").mkdir()
    convert(ONE, tmp_path / "xml/out.xml", dtd=tmp_path / "my.dtd")
    assert validated(tmp_path / "xml/out.xml") == "../my.dtd"
    convert(ONE, tmp_path / "xml/out.xml", dtd="{root}.dtd")
    assert validated(tmp_path / "xml/out.xml") == "Pay.dtd"


@pytest.mark.parametrize(
    ("doctype", "expected"), [("internal", "<!DOCTYPE Pay ["), ("none", "<Pay>")]
)
def test_no_dtd_file_unless_external(tmp_path, doctype, expected):
    assert convert(ONE, tmp_path / "out.xml", doctype=doctype).splitlines()[1] == expected
    assert not (tmp_path / "out.dtd").exists()


def test_the_xsd_accepts_the_xml(tmp_path):
    xml = convert(ONE, shape="records", xsd=tmp_path / "out.xsd")
    etree.XMLSchema(file=tmp_path / "out.xsd").assertValid(etree.fromstring(xml))


def test_a_stylesheet_file_reads_the_chosen_shape_and_its_parameters(tmp_path):
    (tmp_path / "my.xsl").write_text(
        '<stylesheet xmlns="http://www.w3.org/1999/XSL/Transform" version="1.0">'
        '<output method="text"/><param name="who"/>'
        '<template match="/"><value-of select="//Name/*[name() = $who]/Cups"/></template>'
        "</stylesheet>"
    )
    assert convert(ONE, xslt=tmp_path / "my.xsl", params={"who": "Bo"}) == "2"


@pytest.mark.parametrize(
    "options",
    [
        {"shape": "flat"},
        {"to": "json"},
        {"root": "two words"},
        {"root": "a", "shape": "cells"},
        {"to": "csv", "xsd": "a.xsd"},
        {"xslt": "cals", "shape": "tree"},
        {"params": {"a": "b"}},
        {"output": "same", "xsd": "same"},
        {"output": "nowhere.html"},
    ],
)
def test_options_that_cannot_be_met(options):
    with pytest.raises(UsageError):
        convert("nowhere.html", **options)


@pytest.mark.parametrize("options", [{"max_output_bytes": 200}, {"xsd": "/nowhere/out.xsd"}])
def test_a_failed_run_leaves_the_old_files(tmp_path, options):
    convert(ONE, tmp_path / "out.xml")
    before = {path: path.read_text() for path in tmp_path.iterdir()}
    with pytest.raises(html2xml.Html2XmlError):
        convert(ONE, tmp_path / "out.xml", shape="cells", **options)
    assert {path: path.read_text() for path in tmp_path.iterdir()} == before


@pytest.mark.parametrize("shape", ["tree", "records", "cells"])
@pytest.mark.slow
def test_output_that_spans_would_multiply_is_refused_before_it_is_made(shape):
    huge = table(["A"] * 1000, *[row("r", *["x" * 1_000_000] * 1000)] * 100)
    with pytest.raises(LimitError, match=r"t\.html: .*--max-output-bytes"):
        huge.to_xml(shape)


def test_many_warnings_become_a_few_lines():
    tables = [table([], warnings=("common", f"own {n}")) for n in range(300)]
    lines = warning_lines(Document(tables, "10k.htm", (), {}, ["cut short"]))
    assert len(lines) == 6
    assert lines[0] == "10k.htm: cut short"
    assert lines[1].endswith("and 295 more: common")
    assert "297 more" in lines[-1]


@pytest.mark.slow
def test_the_callers_collector_runs_during_a_conversion():
    rows = "".join(f"<tr><td>Lot {n}<td>{n}" for n in range(2000))
    page = f"<table><tr><th>Lot<th>Tons{rows}</table>".encode()
    for call in html2xml.read, html2xml.convert:
        before = gc.get_stats()[0]["collections"]
        call(page)
        assert gc.get_stats()[0]["collections"] - before > 5
