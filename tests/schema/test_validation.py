import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from html2xml.model.errors import InputError, LimitError, SchemaError
from html2xml.schema.validation import validator

DTD = "<!ELEMENT r (a+)><!ELEMENT a (#PCDATA)><!ATTLIST a id CDATA #REQUIRED>"
XS = '<xs:schema xmlns:xs="http://www.w3.org/2001/XMLSchema">\n{}</xs:schema>'
XSD = XS.format(
    '<xs:element name="r"><xs:complexType><xs:sequence>'
    '<xs:element name="a" type="xs:decimal" maxOccurs="unbounded"/>'
    "</xs:sequence></xs:complexType></xs:element>"
)


@pytest.fixture
def check(tmp_path):
    """Validates XML beside the given files, whose names have `_` for `.`."""

    def run(xml, schema=None, **files):
        for name, text in files.items():
            (tmp_path / name.replace("_", ".")).write_text(text)
        return validator(schema and tmp_path / schema)(xml.encode(), "in.xml", tmp_path)

    return run


@pytest.fixture
def server():
    """A loopback server that records what it is asked for."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            httpd.asked.append(self.path)
            self.send_error(404)

    with HTTPServer(("127.0.0.1", 0), Handler) as httpd:
        httpd.asked, httpd.url = [], f"http://127.0.0.1:{httpd.server_port}"
        threading.Thread(target=httpd.serve_forever, args=(0.01,), daemon=True).start()
        yield httpd
        httpd.shutdown()


def places(problems):
    return [(problem.line, problem.path) for problem in problems]


@pytest.mark.parametrize(
    ("doctype", "schema"),
    [
        (f"<!DOCTYPE r [{DTD}]>", None),
        ('<!DOCTYPE r SYSTEM "r.dtd">', None),
        ('<!DOCTYPE r SYSTEM "r.dtd" [<!ATTLIST a x CDATA #IMPLIED>]>', None),
        ('<!DOCTYPE r SYSTEM "gone.dtd">', "r.dtd"),
        ("", "r.dtd"),
    ],
)
def test_every_dtd_error_has_its_line_and_path(check, doctype, schema):
    assert check(f'{doctype}<r><a id="1"/></r>', schema, r_dtd=DTD) == []
    problems = check(f"{doctype}<r>\n" + "<a/>\n" * 150 + "</r>", schema)
    assert places(problems) == [(n + 1, f"/r/a[{n}]") for n in range(1, 151)]
    assert str(problems[0]) == "in.xml:2: /r/a[1]: Element a does not carry attribute id"


def test_every_xsd_error_has_its_line_and_path(check):
    problems = check("<r>\n<a>1</a>\n<a>ten</a>\n<!-- c --><b/>\n</r>", "r.xsd", r_xsd=XSD)
    assert places(problems) == [(3, "/r/a[2]"), (4, "/r/b")]
    assert problems[0].message == "'ten' is not a valid xs:decimal"
    assert places(check("<other/>", "r.xsd")) == [(1, "/other")]


@pytest.mark.parametrize(("schema", "text"), [("r.xsd", XSD), ("r.dtd", DTD)], ids=["xsd", "dtd"])
def test_lines_go_past_65535(check, schema, text):
    xml = "<r>" + "\n" * 70_000 + "<a>ten</a></r>"
    assert places(check(xml, schema, **{schema: text})) == [(70_001, "/r/a")]


def test_the_root_must_be_the_one_that_the_doctype_names(check):
    [problem] = check(f'<!DOCTYPE r [{DTD}]><a id="1"/>')
    assert problem.message == "the DOCTYPE says that the root is r"


def test_a_repeated_id_is_an_error_among_the_others(check):
    doctype = f"<!DOCTYPE r [{DTD.replace('CDATA #R', 'ID #R')}]>"
    problems = check(f'{doctype}<r><a id="x"/>\n<a id="x"/>\n<a/></r>')
    assert places(problems) == [(2, "/r/a[2]"), (3, "/r/a[3]")]


def test_the_root_may_have_a_prefix(check):
    subset = "[<!ELEMENT p:r (a)><!ATTLIST p:r xmlns:p CDATA #REQUIRED>]"
    xml = f'<!DOCTYPE p:r SYSTEM "r.dtd" {subset}><p:r xmlns:p="urn:p"><a/></p:r>'
    assert places(check(xml, r_dtd=DTD)) == [(1, "/p:r/a")]


def test_both_subsets_their_modules_and_their_entities_count(check):
    files = {
        "r_dtd": '<!ENTITY % more ""><!ENTITY % m SYSTEM "m.mod">%m;<!ELEMENT r (a %more;)*>',
        "m_mod": '<!ELEMENT a (#PCDATA)><!ENTITY one "<a>1</a>">',
    }
    subset = '[<!ENTITY % more "| b"><!ELEMENT b EMPTY>]'
    assert check(f'<!-- [\n --><!DOCTYPE r SYSTEM "r.dtd" {subset}><r>&one;<b/></r>', **files) == []
    assert check('<!DOCTYPE r SYSTEM "r.dtd"><r>&one;<b/></r>') != []
    assert check('<!DOCTYPE r SYSTEM "gone.dtd"><r>&one;</r>', "r.dtd") == []


@pytest.mark.parametrize("location", ["my é.dtd", "my%20%C3%A9.dtd"])
def test_the_name_of_a_dtd_may_be_escaped_or_not(check, location):
    xml = f'<!DOCTYPE r SYSTEM "{location}"><r><a/></r>'
    assert places(check(xml, **{"my é.dtd": DTD})) == [(1, "/r/a")]


def test_a_document_may_name_its_xsd(check):
    xsi = 'xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"'
    xml = f'<r {xsi} xsi:noNamespaceSchemaLocation="r.xsd"><a>ten</a></r>'
    assert places(check(xml, r_xsd=XSD)) == [(1, "/r/a")]


def test_xsd_1_1_is_read(check):
    xsd = XSD.replace("</xs:sequence>", '</xs:sequence><xs:assert test="sum(a) = 3"/>')
    assert check("<r><a>1</a><a>2</a></r>", "r.xsd", r_xsd=xsd) == []
    assert places(check("<r><a>1</a></r>", "r.xsd")) == [(1, "/r")]


@pytest.mark.parametrize(
    ("xml", "schema", "text", "message"),
    [
        ("<r/>", None, "", "no DOCTYPE.*--schema"),
        ("<!DOCTYPE r><r/>", None, "", "no DOCTYPE.*--schema"),
        ('<!DOCTYPE r SYSTEM "gone.dtd"><r/>', None, "", "gone.dtd is not there"),
        ("<r/>", "gone.xsd", "", "gone.xsd: the schema cannot be read"),
        ("<r/>", "s", "", "declares no element"),
        ("<r/>", "s", "<r/>", "its root is <r>, so it is not a schema"),
        ("<r/>", "s", "\n<!ELEMENT r (a,>", "not a valid DTD at line 2"),
        ('<!DOCTYPE r SYSTEM "s"><r/>', None, "\n<!ELEMENT r (a,>", "not a valid DTD at line 2"),
        ("<r/>", "s.xsd", "<a>\n<b>", "not well-formed XML at line 2"),
        ("<r/>", "s", XS.format('<xs:element name="r" type="no"/>'), 'line 2, <xs:.*type="no">'),
        ("<r><a/></r>", "s", "<!ELEMENT r (a?, a)><!ELEMENT a EMPTY>", "not determinist"),
    ],
)
def test_a_wrong_schema_is_explained(check, xml, schema, text, message):
    with pytest.raises(SchemaError, match=message):
        check(xml, schema, s=text, s_xsd=text)


@pytest.mark.parametrize(
    "doctype",
    [
        f'[{DTD}<!ENTITY e SYSTEM "private.txt">]',
        f'[{DTD}<!ENTITY % p SYSTEM "private.txt">%p;]',
        'SYSTEM "r.dtd"',
    ],
)
@pytest.mark.parametrize("schema", [None, "r.dtd"])
def test_external_entities_are_not_read(check, doctype, schema):
    dtd = DTD + '<!ENTITY e SYSTEM "private.txt">'
    with pytest.raises(InputError, match="external entities are never read"):
        check(f"<!DOCTYPE r {doctype}><r>&e;</r>", schema, r_dtd=dtd, private_txt="<secret/>")


def test_a_bomb_in_the_dtd_is_refused(check):
    bomb = '<!ENTITY e0 "a">' + "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(10))
    with pytest.raises(LimitError, match="entity bomb"):
        check('<!DOCTYPE r SYSTEM "r.dtd"><r>&e10;</r>', r_dtd=DTD + bomb)


def test_nothing_is_fetched(check, server):
    with pytest.raises(SchemaError, match="only from local files"):
        check(f'<!DOCTYPE r SYSTEM "{server.url}/r.dtd"><r/>')
    with pytest.raises(SchemaError, match="only from local files"):
        check("<r/>", "r.dtd", r_dtd=f'<!ENTITY % m SYSTEM "{server.url}/m">%m;')
    with pytest.raises(SchemaError, match="remote"):
        check("<r/>", "r.xsd", r_xsd=XS.format(f'<xs:include schemaLocation="{server.url}/m"/>'))
    assert server.asked == []
