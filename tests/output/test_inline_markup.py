import pytest
from lxml import etree

import html2xml


def cells(page, **options):
    xml = html2xml.convert(page, shape="cells", inline=True, doctype="none", **options)
    return etree.fromstring(xml.encode())


def table(cell, label="North"):
    rows = f"<tr><th>{label}<td>{cell}<td>1<tr><th>South<td>plain<td>2"
    return f"<meta charset=utf-8><table><tr><th><i>Area</i><th>A<th>B{rows}</table>".encode()


def inner(element):
    children = (etree.tostring(child, encoding="unicode") for child in element)
    return (element.text or "") + "".join(children)


def test_values_and_labels_keep_their_markup_and_their_plain_text(examples):
    tables = cells(examples / "options.html")
    assert [(e.get("text"), inner(e)) for e in tables.xpath("//*[@text]")] == [
        ("CO2", "CO<subscript>2</subscript>"),
        ("--fast", "<code>--fast</code>"),
        (
            "Skips checks. See the guide. one two",
            '<paragraph>Skips checks. See <link href="https://example.org/a">the guide</link>.'
            "</paragraph> <list><item>one</item> <item>two</item></list>",
        ),
        ("12.5", "<bold>12.5</bold>"),
        ("E. ficta", "<italic>E. ficta</italic>"),
        ("line one line two", "line one <break/>line two"),
    ]
    assert tables.xpath("//cell[bold]/@value") == ["12.5"]


def test_only_the_flag_adds_markup(examples):
    plain = html2xml.convert(examples / "options.html", shape="cells", doctype="none")
    assert not etree.fromstring(plain.encode()).xpath("//@text | //cell/* | //heading/*")


@pytest.mark.parametrize("schema", [None, "cells"])
def test_it_is_valid_against_its_dtd_and_the_xsd(examples, schema):
    pages = [examples / "options.html", table('<a href="x"><img src="i.png"></a> 5')]
    xml = html2xml.convert(pages, shape="cells", inline=True, facts=True)
    assert html2xml.validate(xml.encode(), schema) == []


@pytest.mark.parametrize("transpose", [False, True])
def test_markup_follows_its_text(transpose):
    tables = cells(table("<b>x</b>", "<i>North</i>:"), transpose=transpose)
    assert tables.xpath("//corner/heading/italic/text()") == ["Area"]
    assert tables.xpath("//column//italic/text()" if transpose else "//row//italic/text()") == [
        "North"
    ]
    assert tables.xpath("//cell/bold/text()") == ["x"]


@pytest.mark.parametrize(
    ("cell", "hrefs"),
    [
        ('<a href="a b[1]%.html#c#d">x</a>', ["a%20b%5B1%5D%25.html#c%23d"]),
        ('<a href="http://[::1]/é?q=%20">x</a>', ["http://[::1]/é?q=%20"]),
        ('x <a href="icon.html"><img src="i.png" alt=""></a>', ["icon.html"]),
        ('<a href="javascript:run()">x</a>', []),
    ],
)
def test_links_are_safe_and_well_formed(cell, hrefs):
    assert cells(table(cell)).xpath("//cell//link/@href") == hrefs


def test_text_stays_text_and_other_tags_go():
    [cell] = cells(table("<b>&lt;i&gt; &amp;</b> <u onclick='x()'>y</u>")).xpath("//cell[*]")
    assert inner(cell) == "<bold>&lt;i&gt; &amp;</bold> y"


@pytest.mark.parametrize("transpose", [False, True])
def test_an_empty_cell_keeps_its_linked_icon(transpose):
    tables = cells(table('<a href="a.pdf"><img src="i.png" alt=""></a>'), transpose=transpose)
    assert [inner(cell) for cell in tables.xpath("//cell[not(@type)]")] == ['<link href="a.pdf"/>']
    assert not tables.xpath("//note")


LINKED = b"""<table><tr><th colspan=3>Sales of <a href="mills.html"><b>mills</b></a>
<tr><th>Area<th>A<th>B
<tr><th>North<td><a href="n.html">5</a><td>1<sup><a href="#f">a</a></sup>
<tr><th>South<td>6<td>2
<tr><td colspan=3>Source: <a href="r.html">10,000 reports</a>, <a href="javascript:x()">more</a>
</table><p id=f>Estimated.</p>"""


def test_links_of_a_title_row_and_a_source_line_come_in_a_last_note():
    tables = cells(LINKED)
    assert inner(tables.findall(".//note")[-1]) == (
        '<link href="mills.html">mills</link> · <link href="r.html">10,000 reports</link>'
    )
    assert html2xml.validate(etree.tostring(tables), "cells") == []


@pytest.mark.parametrize("name", ["html", "cals", "markdown", "transpose"])
def test_the_stylesheets_keep_that_note_below_the_table(name):
    text = html2xml.transform(LINKED, name, inline=True, scale=3)
    assert text.index("n.html") < text.index("mills.html") < text.index("r.html")
