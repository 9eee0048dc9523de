import subprocess
import sys

from html2xml.model.element import ElementForm
from html2xml.schema.dtd import dtd_from_forms
from tests.schema.support import dtd_of


def test_forms_give_one_declaration_for_each_name():
    forms = {
        "list": [ElementForm((), ("item", "item"), False)],
        "item": [
            ElementForm(("id", "note"), ("size", "end"), False),
            ElementForm(("id",), ("end",), False),
        ],
        "size": [ElementForm(("unit",), (), True)],
        "end": [ElementForm((), (), False)],
    }
    assert dtd_from_forms(forms) == (
        "<!ELEMENT list (item+)>\n"
        "<!ELEMENT item (size?, end)>\n"
        "<!ATTLIST item\n  id CDATA #REQUIRED\n  note CDATA #IMPLIED>\n"
        "<!ELEMENT size (#PCDATA)>\n"
        "<!ATTLIST size unit CDATA #REQUIRED>\n"
        "<!ELEMENT end EMPTY>\n"
    )


def test_writing_a_dtd_loads_no_xml_library():
    code = "import sys, html2xml.schema.dtd; sys.exit(bool({'lxml', 'xml'} & set(sys.modules)))"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def test_a_name_that_is_a_leaf_here_and_a_parent_there_is_mixed(judge):
    sample = "<r><a>1</a><a><b>2</b></a></r>"
    inferred = dtd_of(sample)
    assert "<!ELEMENT a (#PCDATA | b)*>" in inferred.text
    assert judge(inferred).accepts(sample)


def test_white_space_or_a_comment_is_neither_emptiness_nor_text(judge):
    sample = "<r><a>\n</a><a><b><!-- none --></b></a></r>"
    check = judge(dtd_of(sample))
    assert check.accepts(sample)
    assert not check.accepts("<r><a>text</a></r>")


def test_prefixes_and_namespace_declarations_are_declared_as_written(judge):
    sample = (
        '<p:r xmlns:p="urn:p" xmlns:q="urn:p" xmlns="urn:d" q:k="1" xml:lang="en">'
        '<a xmlns:p="urn:p" xml:id="a1" xml:space="preserve"/></p:r>'
    )
    check = judge(dtd_of(sample))
    assert check.accepts(sample)
    assert not check.accepts(sample.replace("q:k", "p:k"))


def test_too_many_kinds_of_child_give_any_and_a_warning(judge):
    def sample(count):
        return "<r>" + "".join(f"<n{n}/>" for n in range(count)) + "</r>"

    assert dtd_of(sample(200)).warnings == ()
    inferred = dtd_of(sample(201))
    assert inferred.text.startswith("<!ELEMENT r ANY>")
    assert "<r> has over 200 kinds of child" in inferred.warnings[0]
    assert judge(inferred).accepts(sample(201))
    assert not judge(inferred).accepts(sample(202))
