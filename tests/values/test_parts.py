import pytest

from html2xml.values.parts import SAMPLE
from tests.values.support import read


def parts(column, **options):
    """Each cell's figures as one line."""
    cells = read(column, **options).values[0]
    assert all((cell.type, cell.value) == ("text", cell.text) for cell in cells if cell.parts)
    return [", ".join(" ".join(filter(None, part)) for part in cell.parts) for cell in cells]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("54.2 ± 8.1", "value 54.2, error 8.1"),
        ("54.2+/-8.1 kg", "value 54.2 kg, error 8.1 kg"),
        ("21 (42%)", "value 21, share 42 %"),
        ("1.20 (0.90–1.60)", "value 1.20, low 0.90, high 1.60"),
        ("−0.5 (−1.2 to 0.3)", "value -0.5, low -1.2, high 0.3"),
        ("0.8 [95% CI 0.6, 1.1]", "value 0.8, low 0.6, high 1.1"),
        ("(0.9; 1.6)", "low 0.9, high 1.6"),
        ("10-20%", "low 10 %, high 20 %"),
        ("3 to 5 years", "low 3 years, high 5 years"),
        ("$1.2–1.5 billion", "low 1200000000 USD, high 1500000000 USD"),
        ("<0.001", "high 0.001"),
        ("≥ 65", "low 65"),
        ("65+", "low 65"),
        ("Under $5", "high 5 USD"),
        ("~120", "value 120"),
        ("12 kg", "value 12 kg"),
        ("1,200.5 km²", "value 1200.5 km²"),
        ("-3 °C", "value -3 °C"),
        ("5 mg/dL", "value 5 mg/dL"),
        ("45.10 Dr", "value 45.10 Dr"),
        ("1,200.00 CR", "value 1200.00 Cr"),
        ("2024-03-18 00:15", "value 2024-03-18T00:15"),
        ("2024-03-18T10:15:20.5Z", "value 2024-03-18T10:15:20.5Z"),
        ("2024-03-18 10:15 -0530", "value 2024-03-18T10:15-05:30"),
        ("March 5, 2024 at 12:04 AM", "value 2024-03-05T00:04"),
        ("5 Mar 2024, 3:04 pm GMT+1", "value 2024-03-05T15:04+01:00"),
    ],
)
def test_the_figures_inside_a_text(text, expected):
    assert parts(text) == [expected]


@pytest.mark.parametrize(
    "text",
    [
        *("12 Main St", "3rd", "1990s", "12m", "5 ft 11 in", "12.5 (+3.2%)", "54.2 (8.1)"),
        *(
            "1990–1995",
            "555-1234",
            "15-1251",
            "9.5–2.5",
            "$5–€7",
            "12:30",
            "2024-03-18 25:00",
            "7",
            "1.2.3",
        ),
    ],
)
def test_no_figures(text):
    assert parts(text) == [""]


def test_the_heading_says_what_is_in_the_brackets():
    assert parts("21 (42)", heading="n (%)") == ["value 21, share 42 %"]
    assert parts("54.2 (8.1)", heading="Mean (SD)") == ["value 54.2, error 8.1"]


def test_the_column_tells_intervals_from_scores():
    assert parts("1-2|3-4") == ["low 1, high 2", "low 3, high 4"]
    assert parts("1-2|3-1") == parts("1-2|3-4", heading="Score") == ["", ""]
    assert parts("12-3456", heading="Phone") == [""]


def test_the_column_settles_the_decimal_mark_and_the_order_of_a_date():
    assert parts("1.250 kg|2,5 kg") == ["value 1250 kg", "value 2.5 kg"]
    assert parts("03/04/24 09:00|25/04/24") == ["value 2024-04-03T09:00", ""]
    assert "--locale" in read("1.250 kg").warnings[0]
    assert "--locale" in read("03/04/24 09:00").warnings[0]


def test_what_the_column_took_for_no_number_has_no_parts():
    assert parts("3,7|1,2,3") == ["", ""]


def test_a_side_of_an_account_comes_before_its_currency():
    assert parts("₹1,200.00 Cr|₹45.00 Dr") == ["value 1200.00 Cr", "value 45.00 Dr"]


def test_the_words_of_the_page():
    assert parts("bis zu 2,5 kg|18.03.2024 um 14:30 Uhr", lang="de") == [
        "high 2.5 kg",
        "value 2024-03-18T14:30",
    ]
    assert parts("65歳以上|約5万人", lang="ja") == ["low 65 歳", "value 50000 人"]


def test_a_column_of_other_text_is_given_up():
    addresses = "|".join(f"{number} Main St" for number in range(1, SAMPLE + 1))
    assert not any(parts(f"{addresses}|12 kg"))
