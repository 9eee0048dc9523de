"""The stylesheets in xslt/."""

import csv
import io
import subprocess
from pathlib import Path
from xml.sax.saxutils import escape

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from lxml import etree, html

import html2xml
from html2xml.model.bundled import bundled
from html2xml.output.csv import formula_safe
from html2xml.query.stylesheets import bundled_names

DOCBOOK = Path("/usr/share/xml/docbook/schema")

PAGES = {
    "labels": """<table><caption>Towns</caption><tr><th>State<th>Town<th>People<th>Area
        <tr><th rowspan=2>Ohio<th>Akron<td>1,190,469<td>62<tr><th>Dayton<td>137<td>56
        <tr><th>Utah<th>Provo<td>115<td></table>""",
    "pairs": "<table><tr><th>Born<td>1912<tr><th>Field<td>Logic<tr><th>Home<td>Leeds</table>",
    "balances": """<table><tr><th><th>Shares<th>Amount
        <tr><td>Balance at December 31, 2022<td>100<td>$1,000<tr><td>Issued<td>5<td>50
        <tr><td>Repurchased<td>(2)<td>(20)<tr><td>Balance at December 31, 2023<td>103<td>$1,030
        </table>""",
    "markup": """<table><caption>&lt;b&gt;</caption><tr><th>a|b<th>*c*<th>Link
        <tr><th>&lt;script&gt;<td>=1+1<td><a href="javascript:x()">bad</a>
        <tr><th>say "hi", R&amp;D<td>-5<td><a href="https://example.org/">good</a></table>""",
}
NAMES = [*PAGES, "flies", "coffee", "results"]


@pytest.fixture
def page(examples):
    return lambda name: PAGES[name].encode() if name in PAGES else examples / f"{name}.html"


def facts(source):
    cells = (cell for table in html2xml.read(source) for cell in table.cells())
    return [(c.row_path, c.column_path, c.text, c.value, c.scale, c.notes) for c in cells]


def cells_xml(rows, columns=1):
    """`rows` has the headings and the text of each row, as XML."""
    head = "".join(
        f'<column n="{n}"><heading>all</heading><heading>c{n}</heading></column>'
        for n in range(1, columns + 1)
    )
    body = "".join(
        f'<row source-row="1">{headings}'
        + "".join(f'<cell column="{n}">{text}</cell>' for n in range(1, columns + 1))
        + "</row>"
        for headings, text in rows
    )
    table = f'<table number="1" source="s" title="T"><corner/>{head}{body}</table>'
    return f'<tables version="1">{table}</tables>'.encode()


@pytest.mark.parametrize("name", NAMES)
def test_html_reads_back_the_same(page, name):
    assert facts(html2xml.transform(page(name), "html").encode()) == facts(page(name))


@pytest.mark.parametrize("name", NAMES)
def test_headers_alone_name_the_paths(page, name):
    tree = html.fromstring(html2xml.transform(page(name), "html"))
    headings = {th.get("id"): th.text for th in tree.xpath("//th[@scope][@id]")}
    named = [
        tuple(headings[key] for key in td.get("headers").split())
        for td in tree.xpath("//td[@headers][string()]")
    ]
    assert named == [(*column, *row) for row, column, *_ in facts(page(name))]


def test_html_keeps_text_as_text_and_only_web_links(page):
    tree = html.fromstring(html2xml.transform(page("markup"), "html"))
    assert not tree.xpath("//script | //b")
    assert tree.xpath("//@href") == ["https://example.org/"]


@pytest.mark.parametrize("name", ["html", "cals", "markdown"])
def test_the_scale_stands_above_the_values_and_footnotes_below(page, name):
    text = html2xml.transform(page("results"), name)
    assert text.index("(In thousands)") < text.index("$1,250") < text.index("(1) Sold since")


def test_cals_spans(page):
    def spans(name):
        entries = etree.fromstring(html2xml.transform(page(name), "cals").encode()).iter("entry")
        return [
            (e.text, *e.attrib.values()) for e in entries if {"morerows", "namest"} & set(e.attrib)
        ]

    assert spans("flies") == [(None, "c1", "1"), ("Average", "c2", "c3"), ("Red eyes", "c4", "1")]
    assert spans("labels") == [("Ohio", "c1", "1")]


@pytest.mark.parametrize(
    ("dialect", "flag", "schema", "package"),
    [
        ("docbook4", "--dtdvalid", "dtd/4.5/docbookx.dtd", "docbook-xml"),
        ("docbook5", "--relaxng", "rng/5.0/docbook.rng", "docbook5-xml"),
    ],
)
def test_cals_is_valid_docbook(page, program, dialect, flag, schema, package):
    if not (DOCBOOK / schema).exists():
        pytest.skip(f"needs the DocBook schema: install {package}")
    xml = html2xml.convert(list(map(page, NAMES)), xslt="cals", params={"dialect": dialect})
    command = [
        program("xmllint", "libxml2-utils"),
        "--noout",
        "--nonet",
        flag,
        DOCBOOK / schema,
        "-",
    ]
    done = subprocess.run(command, input=xml.encode(), capture_output=True, check=False)
    assert (done.returncode, done.stderr.replace(b"- validates\n", b"")) == (0, b"")


def test_cals_dialects(page):
    topic = html2xml.transform(page("results"), "cals", params={"dialect": "dita"})
    assert etree.fromstring(topic.encode()).xpath("/topic/body/table/tgroup//row/@outputclass")
    with pytest.raises(html2xml.QueryError, match="dialect must be"):
        html2xml.transform(page("flies"), "cals", params={"dialect": "tei"})


def test_markdown_escapes_its_own_syntax(page):
    assert html2xml.transform(page("markup"), "markdown").splitlines() == [
        r"### \<b\>",
        "",
        r"| a\|b | \*c\* | Link |",
        "| --- | ---: | --- |",
        r"| \<script\> | =1+1 | bad |",
        r'| say "hi", R\&D | -5 | good |',
    ]


@pytest.mark.parametrize(
    ("name", "params", "start"),
    [
        ("flies", {}, ",Average,Average,Red eyes\n,height,weight,\nMales,1.9,0.003,40%\n"),
        (
            "flies",
            {"join": "/", "delimiter": ";"},
            ";Average/height;Average/weight;Red eyes\nMales;",
        ),
        ("labels", {}, 'State,Town,People,Area\nOhio,Akron,"1,190,469",62\nOhio,Dayton,'),
        ("pairs", {}, "Born,1912\nField,Logic\n"),
    ],
)
def test_csv(page, name, params, start):
    assert html2xml.transform(page(name), "csv", params=params).startswith(start)


def csv_field(text):
    written = html2xml.transform(cells_xml([("", escape(text, {"\r": "&#13;"}))]), "csv")
    return list(csv.reader(io.StringIO(written, newline="")))[-1][0]


@pytest.mark.parametrize(
    "text",
    ["-5", "+1,234.5", "-$3", "-2.5%", "-1e-5", "-.5", "-", "=1+1", "-1+1", "@x", " =a", "+1/2"],
)
def test_csv_disarms_what_the_converter_does(text):
    assert csv_field(text) == formula_safe(text)


@settings(derandomize=True, deadline=None, max_examples=150)
@given(st.text('-+=@1e,."a( \t\r\n|', min_size=1, max_size=6))
def test_csv_keeps_any_text_and_runs_none(text):
    field = csv_field(text)
    assert field in (text, "'" + text)
    assert formula_safe(field) == field or not set(field) & set("=@a(|")


@pytest.mark.parametrize("name", NAMES)
def test_transpose_swaps_the_paths(page, name):
    def addresses(xml):
        return {
            (
                tuple(cell.xpath("../heading/text()")),
                tuple(cell.xpath("../../column[@n = $n]/heading/text()", n=cell.get("column"))),
                cell.text,
                cell.get("value"),
                cell.get("scale"),
            )
            for cell in etree.fromstring(xml).iter("cell")
        }

    cells = html2xml.convert(page(name), shape="cells", doctype="none").encode()
    swapped = html2xml.transform(cells, "transpose").encode()
    assert addresses(swapped) == {(column, row, *rest) for row, column, *rest in addresses(cells)}
    etree.XMLSchema(file=str(bundled("schemas") / "cells.xsd")).assertValid(
        etree.fromstring(swapped)
    )


@pytest.mark.parametrize("name", bundled_names())
def test_xsltproc_needs_no_deep_recursion(program, name):
    parent = '<heading parent="true">p</heading><heading>r</heading>'
    samples = [
        cells_xml([(parent, "last")] * 4000),
        cells_xml([(parent, "last")], columns=4000),
        cells_xml([(parent, '"|' * 20_000 + "last")]),
    ]
    command = [
        program("xsltproc", "xsltproc"),
        "--maxdepth",
        "100",
        bundled("xslt") / f"{name}.xsl",
        "-",
    ]
    for xml in samples:
        done = subprocess.run(command, input=xml, capture_output=True, check=True)
        assert (done.stdout.count(b"last"), done.stderr) == (xml.count(b"last"), b"")


@pytest.mark.parametrize("name", bundled_names())
def test_saxon_gives_the_same(page, name):
    from saxonche import PySaxonProcessor

    def content(text):
        if name in ("csv", "markdown"):
            return text
        tree = (html if name == "html" else etree).fromstring(text.encode())
        return [(e.tag, dict(e.attrib), (e.text or "").strip()) for e in tree.xpath("//table//*")]

    cells = html2xml.convert([page("labels"), page("results")], shape="cells", doctype="none")
    saxon = PySaxonProcessor(license=False)
    sheet = saxon.new_xslt30_processor().compile_stylesheet(
        stylesheet_file=str(bundled("xslt") / f"{name}.xsl")
    )
    theirs = sheet.transform_to_string(xdm_node=saxon.parse_xml(xml_text=cells, encoding="UTF-8"))
    assert content(theirs) == content(html2xml.transform(cells.encode(), name))
