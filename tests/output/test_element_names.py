from xml.parsers import expat

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from lxml import etree

from html2xml.output.element_names import element_name, element_names, is_name, says_it_all


@pytest.mark.parametrize(
    ("label", "name", "needs_label"),
    [
        ("Red eyes", "RedEyes", False),
        ("height", "height", False),
        ("T. Sexton", "T.Sexton", False),
        ("Größe über alles", "GrößeÜberAlles", False),
        ("人口", "人口", False),
        ("Sugar?", "Sugar", True),
        ("% change", "PercentChange", True),
        ("R&D", "RAndD", True),
        ("<5", "Under5", True),
        (">65 years", "Over65Years", True),
        ("Income (loss)", "IncomeLoss", True),
        ("2024", "_2024", True),
        ("-x", "_-x", True),
        ("XML files", "_XMLFiles", True),
        ("a:b", "aB", True),
        ("Iași", "Iasi", True),
        ("km²", "km2", True),
        ("€", "Item", True),
        ("😀", "Item", True),
        ("", "Item", True),
        ("x" * 101, "x" * 100, True),
        ("x" + "銀" * 90, "x" + "銀" * 79, True),
    ],
)
def test_name(label, name, needs_label):
    assert element_name(label) == name
    assert says_it_all(name, label) != needs_label


@settings(derandomize=True, deadline=None, max_examples=500)
@given(st.text(st.characters(codec=None)))
def test_any_heading_gives_a_name_that_parsers_accept(label):
    name = element_name(label)
    expat.ParserCreate(namespace_separator=" ").Parse(f"<{name}/>", True)
    assert etree.fromstring(f"<{name}/>").tag == name
    assert is_name(name)
    assert len(name) <= 100


@pytest.mark.slow
def test_every_character_of_the_basic_plane_in_every_place():
    names = (element_name(f"{c}{c} {c}") for c in map(chr, range(0x10000)))
    xml = "<r>" + "".join(f"<{name}/>" for name in names) + "</r>"
    expat.ParserCreate().Parse(xml, True)
    assert len(etree.fromstring(xml)) == 0x10000


@settings(derandomize=True, deadline=None)
@given(st.lists(st.text("axmlX1 %é\nß€-") | st.text(max_size=4), max_size=4))
def test_many_labels_are_named_as_each_alone(labels):
    assert element_names(labels) == list(map(element_name, labels))
