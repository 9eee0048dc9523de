import gzip
import io

import pytest

from html2xml.api.xml_input import is_xml, xml_of
from html2xml.model.options import ReadOptions
from html2xml.source.load import Loaded

DECLARATION = '<?xml version="1.0"?>\n'


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    [
        ("-", "<orders/>", True),
        ("-", "\n<!-- a <table> -->\n<tables/>", True),
        ("-", DECLARATION + "<TABLE/>", True),
        ("-", '<!DOCTYPE article SYSTEM "a.dtd"><article/>', True),
        ("page.XML.gz", "<html/>", True),
        ("-", DECLARATION + "<!-- made by a filing agent -->\n<html/>", False),
        ("-", "<!doctype HTML><p>", False),
        ("-", "<TABLE border=1>", False),
        ("a.txt", "<SEC-DOCUMENT>0001.txt", False),
        ("a.txt", "Sales  2024  2023", False),
        ("a.htm", "<o:p>", False),
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_xml_is_told_from_a_page(name, text, expected, encoding):
    assert is_xml(Loaded(name, text.encode(encoding)), ReadOptions()) == expected


def test_a_page_is_converted_with_values(examples):
    converted = xml_of(examples / "coffee.html", ReadOptions())
    assert converted.tree.xpath("sum(//Cups/@value)") == 15
    assert len(converted.document) == 1


def test_xml_is_given_as_it_is():
    given = xml_of(gzip.compress(b"<orders>1</orders>"), ReadOptions(), "cells")
    assert (given.tree.getroot().tag, given.document) == ("orders", None)


def test_an_encoding_known_from_outside_overrules_the_declaration():
    xml = '<?xml version="1.0" encoding="iso-8859-1"?><name>€é</name>'
    assert xml_of(io.StringIO(xml), ReadOptions()).tree.getroot().text == "€é"
    assert xml_of(xml.encode("cp1252"), ReadOptions(encoding="cp1252")).tree.getroot().text == "€é"
