from xml.parsers import expat

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from lxml import etree

from html2xml.markup.repair import repair
from html2xml.model.errors import LimitError
from html2xml.model.limits import Limits

XHTML = {"h": "http://www.w3.org/1999/xhtml"}


def parsed(html):
    """The repaired page, which two XML parsers must accept."""
    data = repair(html, Limits()).xhtml.encode()
    expat.ParserCreate(namespace_separator=" ").Parse(data, True)
    return etree.fromstring(data)


def body(html):
    return repair(html, Limits()).xhtml.partition("<body>")[2].partition("</body>")[0]


@pytest.mark.parametrize(
    ("html", "mended"),
    [
        ("<p>a<p>b<br>c", "<p>a</p><p>b<br/>c</p>"),
        ("<b><i>a</b>b</i>", "<b><i>a</i></b><i>b</i>"),
        ("<table><td>1", "<table><tbody><tr><td>1</td></tr></tbody></table>"),
        ("<p class=a hidden>R&D &nbsp;]]>", '<p class="a" hidden="">R&amp;D \u00a0]]&gt;</p>'),
        ("<p>a<!-- b -- c --->", "<p>a<!-- b - - c - --></p>"),
        ("<p>a\x01b&#2;c\ufffe", "<p>abc</p>"),
        ("<o:p>a</o:p>", "<o_p>a</o_p>"),
        ("<p 1a=x @b=y #b=z>", '<p _1a="x" _b="y" _b_="z"></p>'),
        ("<p>a<script>if (a<b) c()</script>", "<p>a<script>if (a&lt;b) c()</script></p>"),
        ("<title/><p>kept", "<p>kept</p>"),
    ],
)
def test_faults_are_mended(html, mended):
    assert body(html) == mended


def test_each_repair_has_its_line():
    html = "<!DOCTYPE html>\n<p>a</b>\n<p>\x07\n<o:p>c</o:p>"
    repairs = repair(html, Limits()).repairs
    assert [(found.line, found.column) for found in repairs] == [(2, 8), (3, 4), (4, 5)]
    assert "end tag (b)" in repairs[0].message
    assert "U+0007" in repairs[1].message
    assert repairs[2].message == "Renamed the element 'o:p' to 'o_p'."


def test_a_sound_page_needs_no_repair_and_neither_does_the_result():
    first = repair("<!DOCTYPE html><title>a</title><p>b</p>", Limits())
    assert first.repairs == []
    assert repair(first.xhtml, Limits()).repairs == []


def test_declared_prefixes_and_svg_keep_their_namespaces():
    root = parsed('<html xmlns:ix="urn:x"><ix:fact>1</ix:fact><svg><a xlink:href="#b"/></svg>')
    assert root.find(".//{urn:x}fact").text == "1"
    link = root.find(".//{http://www.w3.org/2000/svg}a")
    assert link.get("{http://www.w3.org/1999/xlink}href") == "#b"


def test_the_declared_encoding_becomes_the_real_one():
    root = parsed("<meta charset=windows-1252><p>é")
    assert root.xpath("//h:meta/@charset", namespaces=XHTML) == ["UTF-8"]


@pytest.mark.parametrize("tag", ["font", "div"])
@pytest.mark.slow
def test_thousands_of_unclosed_tags(tag):
    xhtml = repair(f"<{tag}>a" * 5000, Limits()).xhtml
    expat.ParserCreate().Parse(xhtml, True)
    assert xhtml.count(f"</{tag}>") == 5000


def test_an_html_tag_inside_mathml():
    assert parsed("<table><math><html>a").xpath("string()") == "a"


def test_depth_past_the_limit_is_refused():
    with pytest.raises(LimitError, match="--max-depth"):
        repair("<x>" * 100, Limits(max_depth=50))


SOUP = st.sampled_from(
    [
        *("<", ">", "</", "/>", "=", '"', " ", "-", "--", "<!--", "-->", "<?", "<![CDATA[", "]]>"),
        *("<table>", "<tr>", "<td>", "</table>", "<p>", "<b>", "</b>", "<a ", "<svg>", "<math>"),
        *("<select>", "<frameset>", "<template>", "<script>", "<html ", "<x:y ", "<{a}b ", "<a}b "),
        *(" xmlns:x=urn:a", " xmlns:z=urn:a", " xmlns:x=''", " xmlns=b", " xmlns:xml=urn:c"),
        *(" x:a=1", " z:a=2", " xml:id=1", " xlink:href=a", " xmlns:xlink=%", " :=1", " x:=1"),
        *("&", "&#0;", "&#xD800;", "&#13;", "&#12;", "\x00", "\x0c", "\ud800", "€", "😀", "a"),
    ]
)


@settings(derandomize=True, deadline=None, max_examples=400)
@given(st.lists(SOUP, max_size=25).map("".join))
def test_any_soup_gives_well_formed_xhtml(html):
    assert parsed(html).tag == "{http://www.w3.org/1999/xhtml}html"
