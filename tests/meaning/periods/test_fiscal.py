import pytest

from html2xml.meaning.periods.fiscal import month_and_day
from html2xml.model.errors import UsageError
from tests.meaning.periods.support import periods, sales

RETAILER = sales(*(f"Year ended {day}" for day in ("February 3, 2024", "January 28, 2023")))


@pytest.mark.parametrize(
    "sentence",
    [
        "Our fiscal year ends on September 30. Each is named after the year in which it ends.",
        "For the fiscal year ended September 30, 2023",
        "The financial year ends in September.",
    ],
)
def test_a_sentence_sets_the_fiscal_year(sentence):
    found = periods(f"<p>{sentence}</p><h3>Results</h3>", sales("FY2023", "Q1 FY23", "CY2023"))
    assert [found[text] for text in ("11", "12", "13")] == [
        "2022-10-01 2023-09-30",
        "2022-10-01 2022-12-31",
        "2023-01-01 2023-12-31",
    ]


def test_the_flag_overrides_the_document():
    found = periods(
        "<p>Our fiscal year ends on May 31.</p>", sales("2024"), fiscal_year_end="02-28"
    )
    assert found["11"] == "2023-03-01 2024-02-29"


def test_a_year_of_weeks_starts_after_the_one_before():
    assert periods(RETAILER)["11"] == "2023-01-29 2024-02-03"


def test_a_year_that_ends_early_may_be_named_after_its_start():
    assert periods(RETAILER, sales("2023", "2022"))["11"] == "2023-01-29 2024-02-03"
    assert periods(RETAILER, sales("2024", "2023"))["11"] == "2023-01-29 2024-02-03"


def test_years_of_weeks_end_on_their_weekday_where_no_date_is_printed():
    assert periods(RETAILER, sales("2023", "2021"))["12"] == "2021-01-31 2022-01-29"


def test_a_year_of_weeks_that_ends_in_january_keeps_its_name():
    dated = sales("Year ended January 1, 2022", "Year ended January 2, 2021")
    assert periods(dated, sales("2021", "2020"))["11"] == "2021-01-03 2022-01-01"


def test_weekly_figures_make_no_year_of_weeks():
    weekly = sales("January 6, 2023", "January 5, 2024")
    assert periods(weekly, sales("2023", "2022"))["11"] == "2023-01-01 2023-12-31"


def test_months_with_no_day_end_with_the_documents_other_periods():
    dated = sales("Three months ended June 30, 2023", "Three months ended June 30, 2022")
    short = " | #Six Months | <\n | #2023 | #2022\nSales | 11 | 12\nWages | 21 | 22"
    assert periods(dated, short)["12"] == "2022-01-01 2022-06-30"
    assert periods(short)["12"] is None


@pytest.mark.parametrize("text", ["13-01", "02-30", "30-06", "June", "2024-06-30", "", "00-00"])
def test_a_bad_year_end_is_refused(text):
    with pytest.raises(UsageError, match="such as 06-30"):
        month_and_day(text)


def test_a_year_end_needs_no_leading_zero():
    assert month_and_day("6-30") == month_and_day("06-30") == (6, 30)
