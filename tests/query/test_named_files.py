"""No result replaces a file that a stylesheet, a query or a schema brought in."""

import pytest

import html2xml
from html2xml.model.errors import UsageError

PAGE = b"<r><n>1</n></r>"
XS = 'xmlns:xs="http://www.w3.org/2001/XMLSchema"'


def stylesheet(version, content):
    namespace = 'xmlns:xsl="http://www.w3.org/1999/XSL/Transform"'
    return f'<xsl:stylesheet version="{version}" {namespace}>{content}</xsl:stylesheet>'


@pytest.fixture(params=["1.0", "3.0"])
def sheet(request, tmp_path):
    """It imports parts/a b.xsl, which includes inner.xsl, which reads rates.xml."""
    version, parts = request.param, tmp_path / "parts"
    parts.mkdir()
    (parts / "rates.xml").write_text("<rate>7</rate>")
    variable = """<xsl:variable name="rate" select="document('rates.xml')"/>"""
    (parts / "inner.xsl").write_text(stylesheet(version, variable))
    middle = stylesheet(version, '<xsl:include href="inner.xsl"/>')
    (parts / "a b.xsl").write_text(middle, encoding="utf-16")
    body = '<xsl:template match="/"><a href="out.html"><xsl:value-of select="$rate"/></a>'
    top = f'<xsl:import href="parts/a%20b.xsl"/>{body}</xsl:template>'
    (tmp_path / "top.xsl").write_text(stylesheet(version, top))
    return tmp_path / "top.xsl"


@pytest.mark.parametrize("name", ["a b.xsl", "inner.xsl", "rates.xml"])
def test_what_a_stylesheet_brings_in_stays(sheet, name):
    target = sheet.parent / "parts" / name
    before = target.read_bytes()
    with pytest.raises(UsageError, match="it is an input too"):
        html2xml.transform(PAGE, sheet, target, allow_files=True)
    assert target.read_bytes() == before


def test_a_file_that_it_only_links_to_is_replaced(sheet):
    target = sheet.with_name("out.html")
    target.write_text("old")
    html2xml.transform(PAGE, sheet, target, allow_files=True)
    assert ">7</a>" in target.read_text()


@pytest.mark.parametrize(
    ("flags", "name"),
    [
        (["--xpath", "unparsed-text('n.json')"], "n.json"),
        (["--xpath", "analyze-string('a', 'a') || json-doc('n.json')"], "n.json"),
        (["--xquery", 'import module namespace m = "m" at "m.xq"; $m:n'], "m.xq"),
        (["--xquery", 'import module namespace m = "m" at "m.xq"; $m:n'], "n.json"),
        (["--xpath", "1", "--schema", "r.xsd"], "n.xsd"),
    ],
)
def test_what_a_query_brings_in_stays(cli, tmp_path, flags, name):
    files = {
        "r.xml": PAGE.decode(),
        "n.json": "7",
        "m.xq": "module namespace m = 'm'; declare variable $m:n := json-doc('n.json');",
        "r.xsd": f'<xs:schema {XS}><xs:include schemaLocation="n.xsd"/></xs:schema>',
        "n.xsd": f'<xs:schema {XS}><xs:element name="r"/></xs:schema>',
    }
    for each, text in files.items():
        (tmp_path / each).write_text(text)
    done = cli("query", "r.xml", "--allow-files", *flags, "--to", "text", "-o", name)
    assert f"{name}: it is an input too" in done.stderr
    assert (tmp_path / name).read_text() == files[name]
