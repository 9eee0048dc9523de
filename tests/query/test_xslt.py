import pytest

from html2xml.model.errors import QueryError
from html2xml.query.stylesheets import find_stylesheet
from html2xml.query.xslt import run_xslt
from tests.query.support import document

BOTH = pytest.mark.parametrize("version", ["1.0", "3.0"])
TEXT = '<xsl:output method="text"/>'


@pytest.fixture
def transform(tmp_path, monkeypatch):
    """Runs a stylesheet whose `top` is on line 2 and whose `body` is on line 4."""
    monkeypatch.chdir(tmp_path)

    def run(version, body, top=TEXT, params=None, name="my sheet.xsl", **settings):
        (tmp_path / name).write_text(
            f'<xsl:stylesheet version="{version}" xmlns:xsl="http://www.w3.org/1999/XSL/Transform"'
            ' xmlns:exsl="http://exslt.org/common" extension-element-prefixes="exsl">\n'
            f'{top}\n<xsl:template match="/">\n{body}\n</xsl:template></xsl:stylesheet>',
            encoding="utf-8",
        )
        tree = document("<r><n>1</n><n>2</n></r>").tree
        return run_xslt(find_stylesheet(name), tree, params, **settings)

    return run


@BOTH
def test_parameters_stay_text(transform, version):
    value = "é'\" or 1 <"
    top = TEXT + '<xsl:param name="p"/>'
    result = transform(version, '<xsl:value-of select="$p"/>', top, {"p": value, "q": "1"})
    assert result.text == value
    assert result.messages == ["stylesheet my sheet.xsl: no parameter q; it has p"]


@BOTH
def test_the_encoding_and_messages(transform, version):
    top = '<xsl:output method="text" encoding="ISO-8859-1"/>'
    result = transform(version, "<xsl:message>hé</xsl:message><xsl:text>é</xsl:text>", top)
    assert (result.data, result.text) == (b"\xe9", "é")
    assert result.messages == ["stylesheet my sheet.xsl: hé"]


@pytest.mark.parametrize(("version", "text"), [("1.0", "1"), ("2.0", "1 2"), ("3.0", "1 2")])
def test_the_version_chooses_the_engine(transform, version, text):
    assert transform(version, '<xsl:value-of select="//n"/>').text == text


def test_without_saxon(transform, without_saxon):
    with pytest.raises(QueryError, match="pip install saxonche"):
        transform("2.0", "")


@BOTH
@pytest.mark.parametrize(
    ("body", "message"),
    [
        ('<xsl:value-of select="1 +"/>', r'line 4, <xsl:value-of select="1 \+">: '),
        ('<xsl:value-of select="$nope"/>', "line 4, .*not been declared"),
        ('<xsl:valueof select="1"/>', "line 4, .*xsl:valueof"),
        ('<xsl:message terminate="yes">no total</xsl:message>', ": no total"),
        ('<a><xsl:apply-templates select="/"/></a>', "line 4, .*(deep|nested)"),
        ("<a>", "not well-formed XML at line 5"),
    ],
)
def test_errors(transform, version, body, message, capfd):
    with pytest.raises(QueryError, match=f"^stylesheet my sheet.xsl.*{message}"):
        transform(version, body)
    assert capfd.readouterr().err == ""


@BOTH
def test_reading_needs_the_flag(transform, version, tmp_path):
    (tmp_path / "rates.xml").write_text("<rate>7</rate>")
    transform(version, "", '<xsl:variable name="v">8</xsl:variable>', name="module.xsl")
    for body, top, text in [
        ("""<xsl:value-of select="document('rates.xml')"/>""", TEXT, "7"),
        ('<xsl:value-of select="$v"/>', '<xsl:import href="module.xsl"/>' + TEXT, "8"),
    ]:
        with pytest.raises(QueryError, match="--allow-files"):
            transform(version, body, top)
        assert transform(version, body, top, allow_files=True).text == text


@pytest.mark.parametrize(
    ("version", "tag"), [("1.0", "exsl:document"), ("3.0", "xsl:result-document")]
)
def test_writing_needs_the_flag(transform, version, tag, tmp_path):
    body = f'<{tag} href="part.txt" method="text">x</{tag}>'
    with pytest.raises(QueryError, match="--allow-files"):
        transform(version, body)
    assert not (tmp_path / "part.txt").exists()
    transform(version, body, allow_files=True)
    assert (tmp_path / "part.txt").read_text() == "x"


@BOTH
def test_the_network_is_never_read(transform, version, server):
    url, asked = server
    with pytest.raises(QueryError, match="network is never read"):
        transform(version, f"""<xsl:value-of select="document('{url}')"/>""", allow_files=True)
    with pytest.raises(QueryError, match="network is never read"):
        transform(version, "", f'<xsl:import href="{url}"/>', allow_files=True)
    assert asked == []


def test_a_stylesheet_may_read_itself(transform):
    body = """<xsl:value-of select="document('')//xsl:output/@method"/>"""
    assert transform("1.0", body).text == "text"


def test_what_is_no_stylesheet(examples):
    tree = document("<r/>").tree
    with pytest.raises(QueryError, match="one of cals, csv, html, markdown, transpose"):
        find_stylesheet("md")
    with pytest.raises(QueryError, match="not XSLT"):
        run_xslt(find_stylesheet(str(examples / "flies.xml")), tree)
    with pytest.raises(QueryError, match="--shape cells"):
        run_xslt(find_stylesheet("csv"), tree)
