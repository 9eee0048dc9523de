import pytest

from html2xml.model.options import ReadOptions
from html2xml.source.load import Loaded
from html2xml.source.xml_or_page import is_xml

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
