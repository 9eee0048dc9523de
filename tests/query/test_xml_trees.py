import html2xml
from html2xml.query.labels import label_key
from tests.query.support import trees


def leaves(roots):
    return [labels for root in roots for labels, node in root.paths() if not node.children]


def test_converted_xml_has_the_paths_and_values_of_its_page(examples):
    pages = [examples / "results.html", examples / "coffee.html"]
    xml = html2xml.convert(pages, typed=True).encode()

    def facts(source):
        found = html2xml.select(source, "SELECT *.X WHERE X > -1000000")
        return [(tuple(map(label_key, m.path)), m.value and m.value.value) for m in found]

    assert facts(xml) == facts(pages) != []


def test_attributes_and_mixed_content_of_any_xml():
    xml = '<p:a xmlns:p="u" id="7">x<!--c--> y <b value="3"/>\n<c label="C?" unit="m">z</c></p:a>'
    assert leaves(trees(xml)) == [
        ("a", "@id", "7"),
        ("a", "x"),
        ("a", "y"),
        ("a", "b", "@value", "3"),
        ("a", "C?", "z"),
    ]


def test_spacing_matters_only_between_digits():
    assert label_key("Red  eyes") == label_key("RedEyes")
    assert label_key("1 1/2") != label_key("11/2")
