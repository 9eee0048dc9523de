"""What holds for any table, in every shape."""

from xml.parsers import expat

from hypothesis import given, settings
from lxml import etree

from html2xml.model.bundled import bundled
from html2xml.model.xml_text import escape_text
from html2xml.output.cell_lines import cell_lines
from html2xml.output.csv import CSV
from html2xml.output.json_lines import JSON_LINES
from html2xml.output.size import least_lines_size, least_xml_size
from tests.output.support import tables, valid_root

SHAPES = ("tree", "records", "cells")
CELLS_XSD = etree.XMLSchema(file=str(bundled("schemas") / "cells.xsd"))
seeded = settings(derandomize=True, deadline=None, max_examples=100)


def legal(text):
    return etree.fromstring(f"<a>{escape_text(text)}</a>").text


@seeded
@given(tables())
def test_output_is_valid_and_has_every_value(sample):
    values = [legal(cell.text) for cell in sample.cells()]
    for shape, typed in ("tree", False), ("tree", True), ("records", True), ("cells", True):
        xml = sample.to_xml(shape, typed=typed)
        expat.ParserCreate().Parse(xml, True)
        valid_root(xml)
        root = etree.fromstring(xml)
        texts = [leaf.text for leaf in root.iter() if len(leaf) == 0 and leaf.text]
        if shape == "tree":
            assert sorted(texts) == sorted(values)
        elif shape == "records":
            assert all(texts.count(text) >= values.count(text) for text in values)
        else:
            assert root.xpath("//cell/text()") == values


@seeded
@given(tables())
def test_cells_fits_its_schema_and_loses_no_text(sample):
    root = sample.to_element("cells")
    CELLS_XSD.assertValid(root)
    parts = [*sample.columns, *sample.rows]
    notes = [*sample.notes, *(note for part in [*parts, *sample.cells()] for note in part.notes)]
    wanted = [sample.title, *sample.corner, *(label for part in parts for label in part.path)]
    found = root.xpath("//text() | //@title")
    assert all(legal(text) in found for text in wanted + [note.text for note in notes])


@seeded
@given(tables())
def test_the_size_estimate_never_refuses_what_would_fit(sample):
    for shape in SHAPES:
        assert least_xml_size(sample, shape) <= len(sample.to_xml(shape, doctype="none").encode())
    for notation in CSV, JSON_LINES:
        lines = "".join(cell_lines(sample, notation))
        assert least_lines_size(sample, notation.least_markup) <= len(lines.encode())
