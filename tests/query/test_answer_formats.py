import json
from decimal import Decimal

from lxml import etree

from html2xml.api.queries import format_answers
from html2xml.query.answers import Answer, Match

ROW = etree.fromstring('<Row n="1">\n <A><x v="2">two\nlines</x></A>\n <B>=b</B>\n <B/>\n</Row>')


def test_text_is_one_line_for_each_node():
    answers = [Answer(ROW, "/Row"), Answer(ROW[0][0], "/Row/A/x"), Answer(15.0)]
    assert format_answers(answers).splitlines() == [
        '<Row n="1"><A><x v="2">two&#10;lines</x></A><B>=b</B><B/></Row>',
        "two lines",
        "15",
    ]


def test_jsonl_keeps_every_digit():
    number = Decimal("12345678901234567890.10")
    lines = format_answers([Answer(number, source="a"), Answer(float("nan"))], "jsonl")
    assert [json.loads(line, parse_float=Decimal) for line in lines.splitlines()] == [
        {"source": "a", "value": number},
        {"value": "NaN"},
    ]


def test_csv_has_a_column_for_each_field_and_no_formula():
    assert format_answers([Answer(ROW), Answer({"B": -1, "C": True})], "csv") == (
        '@n,A/x,A/x/@v,B,B[2],C\n1,"two\nlines",2,\'=b,,\n,,,-1,,true\n'.replace("@n", "'@n")
    )


def test_xml_is_well_formed_whatever_the_text():
    match = Match("'<\x01>'", {"X": "]]> &"}, ("<\x01>",), None)
    results = etree.fromstring(format_answers([Answer(match), Answer(ROW, "/Row")], "xml").encode())
    assert results.xpath("result/binding[@name = 'X']/text() | result/Row/@n") == ["]]> &", "1"]


def test_one_constructed_element_is_the_document():
    assert etree.fromstring(format_answers([Answer(ROW)], "xml").encode()).tag == "Row"
