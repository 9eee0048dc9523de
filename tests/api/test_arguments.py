import pytest

import html2xml


def test_inputs_come_in_any_collection(examples):
    def pages():
        return (examples / name for name in ("quotes-17.html", "quotes-18.html"))

    assert html2xml.convert(pages()) == html2xml.convert(list(pages()))
    assert html2xml.xpath(pages(), "string(//Last)") == ["15 3/4", "15 1/2"]
    with pytest.raises(html2xml.UsageError, match="no input"):
        html2xml.convert(examples.glob("*.none"))


@pytest.mark.parametrize(
    "call",
    [
        html2xml.convert,
        html2xml.infer_schema,
        lambda page: html2xml.xpath(page, "1"),
        lambda page: html2xml.transform(page, "csv"),
    ],
)
def test_a_pages_warnings_reach_the_caller(examples, call):
    with pytest.warns(html2xml.Html2XmlWarning, match="--locale") as caught:
        call(examples / "rainfall.html")
    assert caught[0].filename == __file__
