import gzip
import io

from html2xml.api.xml_input import xml_of
from html2xml.model.options import ReadOptions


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
