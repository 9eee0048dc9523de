import re

import pytest

import html2xml


@pytest.mark.parametrize("suffix", ["dtd", "XSD"])
@pytest.mark.parametrize("typed", [False, True])
def test_the_schema_of_a_page_fits_its_xml_typed_or_not(examples, tmp_path, suffix, typed):
    schema = tmp_path / f"flies.{suffix}"
    inferred = html2xml.infer_schema(examples / "flies.html", schema)
    assert schema.read_text() == inferred.text
    xml = html2xml.convert(examples / "flies.html", typed=typed)
    assert html2xml.validate(xml.encode(), schema) == []
    changed = re.sub("<weight.*</weight>", "", xml, count=1)
    [problem] = html2xml.validate(changed.encode(), schema)
    assert problem.path == "/ATestTableWithMergedCells/Males/Average"


def prices(after):
    rows = f"<tr><td>Hinge<td>$2.50{after}<td>14<tr><td>Latch<td>$4.00{after}<td>3"
    return f"<h2>Prices</h2><table><tr><th>Item<th>Price<th>Stock{rows}</table>".encode()


@pytest.mark.parametrize("flag", ["typed", "facts"])
@pytest.mark.parametrize("shape", ["tree", "records", "cells"])
@pytest.mark.slow
def test_a_typed_schema_refuses_a_page_that_has_lost_its_values(tmp_path, shape, flag):
    settings, schema = {"shape": shape, flag: True}, tmp_path / "prices.xsd"
    html2xml.infer_schema(prices(""), schema, **settings)
    same, drifted = (html2xml.convert(prices(after), **settings) for after in ("", " each"))
    assert html2xml.validate(same.encode(), schema) == []
    assert html2xml.validate(drifted.encode(), schema)


def test_a_dtd_says_that_it_cannot_require_the_values_of_records():
    [warning] = html2xml.infer_schema(prices(""), to="dtd", shape="records", typed=True).warnings
    assert "cannot require the values" in warning
    assert not html2xml.infer_schema(prices(""), to="dtd", shape="records").warnings


def test_one_schema_fits_pages_and_xml_together(examples, tmp_path):
    samples = [examples / "flies.html", examples / "coffee.xml", b"<other/>"]
    html2xml.infer_schema(samples, tmp_path / "all.xsd")
    for xml in [examples / "flies.xml", *samples[1:]]:
        assert html2xml.validate(xml, tmp_path / "all.xsd") == []


def test_the_users_marks_for_missing_keep_a_type():
    sample = b"<r><v>1</v><v>withheld</v></r>"
    assert 'type="xs:string"' in html2xml.infer_schema(sample).text
    assert "integer-or-missing" in html2xml.infer_schema(sample, null_values="withheld").text


def test_a_wrong_value_is_named_with_its_type(tmp_path):
    html2xml.infer_schema(b'<r><v a="1"/><v a="n/a"/></r>', tmp_path / "r.xsd")
    [problem] = html2xml.validate(b'<r><v a="ten"/></r>', tmp_path / "r.xsd")
    assert problem.message == "attribute a: 'ten' is not a valid integer-or-missing"


def test_imports_replace_only_our_own_files(tmp_path):
    sample = b'<r xmlns:p="urn:p"><p:v>1</p:v></r>'
    for _ in range(2):
        html2xml.infer_schema(sample, tmp_path / "my r.xsd")
    assert html2xml.validate(sample, tmp_path / "my r.xsd") == []
    (tmp_path / "other.p.xsd").write_text("mine")
    with pytest.raises(html2xml.OutputError, match=r"other\.p\.xsd"):
        html2xml.infer_schema(sample, tmp_path / "other.xsd")
    assert (tmp_path / "other.p.xsd").read_text() == "mine"
    assert not (tmp_path / "other.xsd").exists()


@pytest.mark.parametrize(
    ("samples", "keywords"),
    [([], {}), (b"<r/>", {"to": "rng"}), (b"<r/>", {"output": "a.rng"}), (b"<r/>", {"shape": "x"})],
)
def test_wrong_arguments_are_usage_errors(samples, keywords):
    with pytest.raises(html2xml.UsageError):
        html2xml.infer_schema(samples, **keywords)
