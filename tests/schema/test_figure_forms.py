"""`schema --typed` in the records shape."""

import pytest

import html2xml


def page(*prices):
    rows = "".join(f"<tr><td>Part {chr(65 + n)}<td>{price}<td>7" for n, price in enumerate(prices))
    return f"<meta charset=utf-8><table><tr><th>Item<th>Price<th>Stock{rows}</table>".encode()


def records(*prices):
    return html2xml.convert(page(*prices), shape="records", doctype="none")


def schema(*prices, typed=True):
    return html2xml.infer_schema(page(*prices), shape="records", typed=typed)


def test_figures_that_have_lost_their_values_are_refused(judge):
    strict = judge(schema("$2.50", "$4.00"))
    for price in "$2.60 each", "12 left", "12 kg", "10-12", "&lt;5", "ca. 3":
        assert not strict.accepts(records(price, price)), price
    assert judge(schema("$2.50", "$4.00", typed=False)).accepts(records("$2.60 each", "12 left"))


def test_other_figures_and_missing_cells_pass(judge):
    later = records("$(1,234,567.5)", "−3%", "€\xa01\xa0234", "", "—", "n/a", "Not available", "0")
    assert judge(schema("$2.50", "$4.00")).accepts(later)


@pytest.mark.parametrize(
    "prices",
    [
        ("March 3, 2024", "2024-01-05", "n/a"),
        ("$2.5 million", "3½", "4", "5", "6", "&lt;5", "1\xa0\xa02", "百万円 7"),
        ("813.53円", "1,678,240千円", "7,000원"),
        ("2016年１月１日", "2022年3月15日"),
        ("1", "2", "3", "4", "5", "see 1 and 2 or 3 to 4"),
    ],
)
def test_a_sample_fits_its_own_schema_however_it_is_written(judge, prices):
    assert judge(schema(*prices)).accepts(records(*prices))
