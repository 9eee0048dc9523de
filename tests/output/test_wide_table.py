"""The names and types of the ordinary table."""

import pytest

import html2xml
from html2xml.output.unique_names import UniqueNames
from html2xml.output.wide_table import wide_table
from tests.output.support import page, row, table, value


def columns_of(source):
    """Each name with its type and then its values."""
    if isinstance(source, str):
        [source] = html2xml.read_string(source, header_rows=1, row_headers=1)
    wide = wide_table(source)
    [batch] = wide.batches()
    return {c.name: [c.type, *v] for c, v in zip(wide.columns, batch.values, strict=True)}


def one_column(*texts):
    found = columns_of(page("Row|X", *(f"r|{text}" for text in texts)))
    del found["Row"]
    return found


def test_names_are_paths_and_differ_in_more_than_case():
    found = columns_of(table(["2024 > Q1", "a", "A", "a (2)", ""], row("r", *"12345")))
    assert list(found) == ["Label", "2024 / Q1", "a", "A (2)", "a (2) (2)", "Value"]


def test_sections_come_first_and_totals_last():
    rows = [
        row("Assets", section=True),
        row("Assets > Current > Cash", "1"),
        row("Assets > Sum", "1", total=True),
        row("Other", "2"),
    ]
    assert columns_of(table(["Total"], *rows)) == {
        "Section": ["text", "Assets / Current", "Assets", None],
        "Label": ["text", "Cash", "Sum", "Other"],
        "Total": ["number", "1", "1", "2"],
        "Total (2)": ["boolean", "false", "true", "false"],
    }


@pytest.mark.parametrize(
    ("labels", "expected"),
    [
        (["25/12/2020", "26/12/2020"], {"K": ["date", "2020-12-25", "2020-12-26"]}),
        (["00501", "68102"], {"K": ["text", "00501", "68102"]}),
        (["18–24", "25–34"], {"K": ["text", "18–24", "25–34"]}),
        (["1917", "Alien", "None"], {"K": ["text", "1917", "Alien", "None"]}),
        (
            ["2025", "2026", "Later"],
            {"K": ["number", "2025", "2026", None], "K (text)": ["text", None, None, "Later"]},
        ),
    ],
)
def test_labels_have_a_type(labels, expected):
    found = columns_of(page("K|N", *(f"{label}|5" for label in labels)))
    del found["N"]
    assert found == expected


def test_the_scale_is_multiplied_in():
    found = one_column("1.2B", "950M", "0.0B", "1.2345K")
    assert found == {"X": ["number", "1200000000", "950000000", "0", "1234.5"]}


def test_a_number_among_texts_keeps_its_scale():
    dollars = {"type": "number", "value": "12", "unit": "USD", "scale": 3}
    numbers = [value(text, **dollars) for text in ("US$12", "12 USD", "$12K")]
    rows = [row("r", cell) for cell in (*"abcde", "7", *numbers)]
    assert columns_of(table(["X"], *rows))["X"] == ["text", *"abcde7", "12000", "12000", "$12K"]


def test_text_goes_beside_the_numbers_and_missing_is_null():
    assert one_column("$2.50", "sold out", "—", "") == {
        "X": ["number", "2.50", None, None, None],
        "X (text)": ["text", None, "sold out", None, None],
    }


def test_a_column_with_no_value_has_no_type():
    assert one_column("—", "n/a") == {"X": ["missing", None, None]}


@pytest.mark.parametrize(
    ("texts", "expected"),
    [
        (["54.2 ± 8.1", "55 ± 7"], {"X": ["54.2", "55"], "X (error)": ["8.1", "7"]}),
        (
            ["21 (42%)", "25 (50%)", "0"],
            {"X": ["21", "25", "0"], "X (share)": ["42", "50", None]},
        ),
        (["5–7", "8–12"], {"X (low)": ["5", "8"], "X (high)": ["7", "12"]}),
        (["12 kg", "9 kg"], {"X": ["12", "9"]}),
        (["12 kg", "500 g"], {"X": ["12", "500"], "X (unit)": ["kg", "g"]}),
        (["45.10 Dr", "20.00 Cr"], {"X": ["45.10", "20.00"], "X (unit)": ["Dr", "Cr"]}),
        (["$5", "€4"], {"X": ["5", "4"], "X (unit)": ["USD", "EUR"]}),
        (["$5", "4%"], {"X": ["5", "4"]}),
        (["0.42", "&lt;0.001"], {"X": ["0.42", None], "X (text)": [None, "<0.001"]}),
        (["54.2 ± 8.1", "21 (42%)"], {"X": ["54.2 ± 8.1", "21 (42%)"]}),
        (["2024-03-18 00:15", "2024-03-18 00:30"], {"X": ["2024-03-18T00:15", "2024-03-18T00:30"]}),
    ],
)
def test_the_same_parts_become_columns(texts, expected):
    assert {name: values[1:] for name, values in one_column(*texts).items()} == expected


def test_a_name_that_is_cut_stays_unique():
    names = UniqueNames(longest=8)
    taken = [names.take(name) for name in ("Revenue 2023", "revenue 2024", "😀" * 5)]
    assert taken == ["Revenue", "reve (2)", "😀" * 4]
