import pytest

import html2xml


def test_xpath_gives_python_values(examples):
    coffee = examples / "coffee.html"
    assert html2xml.xpath(coffee, "sum(//Cups/@value)") == [15]
    assert [cups.getparent().tag for cups in html2xml.xpath(coffee, "//Cups[@value = 5]")] == [
        "J.Dinnen"
    ]
    assert html2xml.xpath([coffee, b"<Row/>"], "count(//Row)", shape="records") == [3, 1]
    assert html2xml.xpath(coffee, "//Tea") == []


def test_a_zero_from_a_wrong_name_warns(examples):
    with pytest.warns(html2xml.Html2XmlWarning, match="nearest: Cups"):
        assert html2xml.xpath(examples / "coffee.html", "sum(//Cup/@value)") == [0]


def test_reading_options_apply(examples):
    found = html2xml.select(examples / "flies.html", "SELECT *.'weight'.'Males'.X", transpose=True)
    assert [match.value.value for match in found] == ["0.003"]


def test_a_schema_must_fit_the_input(examples, tmp_path):
    xsd = tmp_path / "flies.xsd"
    html2xml.infer_schema(examples / "flies.html", xsd, typed=True)
    assert list(
        map(str, html2xml.xpath(examples / "flies.html", "sum(//height/@value)", schema=xsd))
    ) == ["3.6"]
    with pytest.raises(html2xml.InputError, match="not valid against"):
        html2xml.xpath(examples / "coffee.html", "1", schema=xsd)
    with pytest.raises(html2xml.SchemaError, match="cannot read"):
        html2xml.xpath(examples / "coffee.html", "1", schema=tmp_path / "none.xsd")


def test_transform_writes_a_file_but_not_over_its_input(examples, tmp_path):
    page = tmp_path / "page.html"
    page.write_bytes((examples / "flies.html").read_bytes())
    assert html2xml.transform(page, "csv", tmp_path / "a.csv") == (tmp_path / "a.csv").read_text()
    with pytest.raises(html2xml.Html2XmlError):
        html2xml.transform(page, "html", page)
