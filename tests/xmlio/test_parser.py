from pathlib import Path

import pytest

from html2xml.model.errors import InputError, LimitError
from html2xml.xmlio.parser import parse

BOMB = '<!ENTITY e0 "ha">' + "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(10))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "iso-8859-1"])
def test_the_declared_encoding_and_internal_entities_are_read(encoding):
    xml = f'<?xml version="1.0" encoding="{encoding}"?><!DOCTYPE a [<!ENTITY e "é">]><a>caf&e;</a>'
    assert parse(xml.encode(encoding), "a.xml").getroot().text == "café"


def test_malformed_xml_is_named_with_its_line():
    with pytest.raises(InputError, match=r"^a\.xml: not well-formed XML at line 3, .*mismatch"):
        parse(b"<a>\n<b>\n</a>", "a.xml")


@pytest.mark.parametrize(
    "doctype",
    ['[<!ENTITY e SYSTEM "{text}">]', '[<!ENTITY % p SYSTEM "{dtd}">%p;]', 'SYSTEM "{dtd}"'],
)
def test_no_other_file_is_read(tmp_path, doctype):
    (tmp_path / "text").write_text("private")
    (tmp_path / "dtd").write_text('<!ENTITY e "private">')
    doctype = doctype.format(text=tmp_path / "text", dtd=tmp_path / "dtd")
    with pytest.raises(InputError, match="external entities are never read"):
        parse(f"<!DOCTYPE a {doctype}><a>&e;</a>".encode(), "a.xml")


def test_a_dtd_that_is_not_there_does_not_matter():
    assert parse(b'<!DOCTYPE a SYSTEM "gone.dtd"><a/>', "a.xml").getroot().tag == "a"


@pytest.mark.parametrize(
    "xml",
    [
        f"<!DOCTYPE a [{BOMB}]><a>&e10;</a>",
        f'<!DOCTYPE a [{BOMB}]><a b="&e10;"/>',
        f'<!DOCTYPE a [<!ENTITY e "{"x" * 50_000}">]><a>{"&e;" * 50_000}</a>',
    ],
    ids=["text", "attribute", "quadratic"],
)
def test_entity_bombs_are_refused(xml):
    with pytest.raises(LimitError, match="entity bomb"):
        parse(xml.encode(), "a.xml")


def test_a_long_text_is_read_and_depth_has_a_stated_limit():
    assert len(parse(b"<a>" + b"x" * 11_000_000 + b"</a>", "a.xml").getroot().text) == 11_000_000
    with pytest.raises(LimitError, match="2,048 levels"):
        parse(b"<a>" * 3000 + b"</a>" * 3000, "a.xml")


@pytest.mark.parametrize("spelling", [str, Path.as_uri])
def test_an_external_parameter_entity_is_not_opened(tmp_path, spelling):
    """lxml before 6.1.3 opens it, and then this one's declaration would show in the document."""
    (tmp_path / "module").write_text('<!ATTLIST a xmlns CDATA "urn:private">')
    xml = f'<!DOCTYPE a [<!ENTITY % p SYSTEM "{spelling(tmp_path / "module")}">%p;]><a/>'
    try:
        outcome = parse(xml.encode(), "a.xml").getroot().tag
    except InputError as error:
        outcome = str(error)
    assert outcome == "a" or "external entities are never read" in outcome
