import pytest

from html2xml.languages.wording import reading_in
from html2xml.languages.years import full_year, is_year, names_a_year, years_in


@pytest.mark.parametrize(
    ("language", "text", "years"),
    [
        ("en", "2023 and 2022", [2023, 2022]),
        ("en", "FY2023", [2023]),
        ("en", "12023, A2023 or 2023rd", []),
        ("ja", "自２０２２年４月１日至2023年3月31日", [2022, 2023]),
        ("ja", "2000万円", []),
        ("ja", "令和５年３月期", [2023]),
        ("ja", "平成31年4月 令和元年5月", [2019, 2019]),
        ("ja", "昭和シェル 5年", []),
        ("zh", "民國110年及109年度", [2021, 2020]),
        ("zh", "建校110年的历史", []),
        ("ko", "2024년", [2024]),
    ],
)
def test_the_years_of_a_text(language, text, years):
    with reading_in(tuple(dict.fromkeys((language, "en")))):
        assert years_in(text) == years
        assert names_a_year(text) is bool(years)


def test_a_year_alone():
    assert list(filter(is_year, ["1499", "1500", "2100", "2101", "2024 "])) == ["1500", "2100"]


def test_the_century_of_two_digits():
    assert list(map(full_year, ["00", "49", "50", "1849"])) == [2000, 2049, 1950, 1849]
    assert full_year("49", first_of_the_1900s=41) == 1949
