import pytest

from html2xml.markup.page import parse
from html2xml.meaning.periods.page import with_periods
from html2xml.model.grid import Tag
from html2xml.model.options import ReadOptions
from html2xml.model.table import Period
from html2xml.structure.page import printed_tables
from tests.meaning.periods.support import periods, sales
from tests.structure.support import html

YEAR_2023 = "2023-01-01 2023-12-31"


def test_lengths_and_years_in_two_header_rows():
    found = periods("""
        | #Three Months Ended September 30, | < | #Nine Months Ended September 30, | <
        | #2024 | #2023 | #2024 | #2023
        Sales | 11 | 12 | 13 | 14
        Wages | 21 | 22 | 23 | 24""")
    assert [found[text] for text in ("11", "22", "13", "24")] == [
        "2024-07-01 2024-09-30",
        "2023-07-01 2023-09-30",
        "2024-01-01 2024-09-30",
        "2023-01-01 2023-09-30",
    ]


@pytest.mark.parametrize(
    "heading",
    ["FY24", "Q1'24", "Q1 24", "1Q24", "24Q1", "Mar-24", "1 May 24", "31.3.24", "２０２４"],
)
def test_a_short_year_alone_dates_a_table(heading):
    assert periods(sales(heading, "Budget"))["11"].startswith("2024")


def test_weeks_over_dates():
    found = periods("""
        | #52 Weeks Ended | <
        | #January 28, 2023 | #January 29, 2022
        Sales | 11 | 12
        Wages | 21 | 22""")
    assert (found["11"], found["22"]) == ("2022-01-30 2023-01-28", "2021-01-31 2022-01-29")


def test_months_down_and_years_across():
    found = periods(
        "#Month | #2023 | #2024\nJanuary | 11 | 12\nFebruary | 21 | 22\nTotal | 32 | 34"
    )
    assert found["11"] == "2023-01-01 2023-01-31"
    assert found["22"] == "2024-02-01 2024-02-29"
    assert found["32"] == YEAR_2023


def test_years_down_and_quarters_across():
    found = periods("#Year | #Q1 | #Q2\n2022 | 11 | 12\n2023 | 21 | 22")
    assert (found["12"], found["21"]) == ("2022-04-01 2022-06-30", "2023-01-01 2023-03-31")


def test_a_data_column_of_years_dates_its_row():
    found = periods("#Town | #Year | #Births\nAlby | 2022 | 11\nBute | 2023 | 21")
    assert found["21"] == YEAR_2023
    assert periods("#Town | #Built | #Rooms\nAlby | 2022 | 11\nBute | 2023 | 21")["21"] is None


def test_the_terms_of_rates_are_no_lengths():
    found = periods("#Date | #3 months | #1 year\n2024-01-02 | 5.1 | 4.8\n2024-01-03 | 5.2 | 4.9")
    assert (found["5.1"], found["4.9"]) == ("2024-01-02", "2024-01-03")


def test_dated_rows_take_a_length_from_the_corner_and_not_from_the_title():
    days = " | #In | #Out\nMarch 31, 2024 | 11 | 12\nJune 30, 2024 | 21 | 22"
    assert periods("#Quarter ended" + days)["11"] == "2024-01-01 2024-03-31"
    assert periods("<h2>Year ended December 31, 2024</h2>", "#Day" + days)["11"] == "2024-03-31"


def test_every_row_of_a_long_table_is_dated():
    rows = "".join(f"\n{year} | {year}1 | 5" for year in range(1700, 2000))
    assert periods("#Year | #Births | #Deaths" + rows)["19991"] == "1999-01-01 1999-12-31"


def test_sections_date_their_rows():
    found = periods("""
        | #North | #South
        *Year ended June 30, 2024 | |
        Sales | 11 | 12
        *Year ended June 30, 2023 | |
        Sales | 21 | 22""")
    assert (found["11"], found["22"]) == ("2023-07-01 2024-06-30", "2022-07-01 2023-06-30")


def test_movements_span_the_time_between_balances():
    found = periods("""
        | #Warranty | #Returns
        Balance at December 31, 2022 | 820 | 305
        Additions | 460 | 190
        Balance at December 31, 2023 | 1,280 | 495
        Payments | (80) | (95)
        Balance at March 31, 2024 | 1,200 | 400""")
    assert [found[text] for text in ("820", "460", "495", "(95)")] == [
        "2022-12-31",
        YEAR_2023,
        "2023-12-31",
        "2024-01-01 2024-03-31",
    ]


@pytest.mark.parametrize(
    ("opening", "closing", "opens"),
    [
        ("Balance at beginning of year", "Balance at end of year", "2022-12-31"),
        ("Brought forward", "Carried forward", "2022-12-31"),
        ("Balance at January 1", "Balance at December 31", "2023-01-01"),
    ],
)
def test_balances_take_their_year_from_the_column(opening, closing, opens):
    found = periods(
        f" | #2023 | #2022\n{opening} | 10 | 7\nAdditions | 5 | 3\n{closing} | 15 | 10.0"
    )
    assert [found[text] for text in ("10", "5", "15")] == [opens, YEAR_2023, "2023-12-31"]


def test_an_opening_day_lies_in_the_year_before_a_fiscal_year_ends():
    drawing = " | #2023 | #2022\nAt October 1 | 10 | 7\nAdded | 5 | 3\nAt September 30 | 15 | 10.0"
    found = periods(drawing, fiscal_year_end="09-30")
    assert (found["10"], found["5"]) == ("2022-10-01", "2022-10-01 2023-09-30")


def test_a_movement_keeps_a_year_of_its_own():
    found = periods("""
        | #Stock | #Capital
        Balance at December 31, 2021 | 5 | 6
        2022 | 1 | 2
        2023 | 11 | 12
        Balance at December 31, 2023 | 17 | 20""")
    assert found["11"] == YEAR_2023


def test_a_roll_forward_across_columns():
    found = periods("""
        | #December 31, 2022 | #Additions | #December 31, 2023
        Land | 11 | 12 | 23
        Plant | 31 | 32 | 63""")
    assert [found[text] for text in ("11", "12", "23")] == ["2022-12-31", YEAR_2023, "2023-12-31"]


def test_a_column_beside_balances_describes_the_latest_unless_it_compares():
    found = periods(sales("Rate", "June 30, 2024", "December 31, 2023", "Change"))
    assert (found["11"], found["14"]) == ("2024-06-30", None)


def test_years_take_their_own_days_from_the_lead_in():
    lead_in = "<p>Stocks as of September 1, 2023 and December 2, 2022 were as follows:</p>"
    found = periods(lead_in, sales("2023", "2022"))
    assert (found["11"], found["12"]) == ("2023-09-01", "2022-12-02")


def test_days_above_that_do_not_end_the_years_are_left_alone():
    event = "<p>After we sold the mill on May 1, 2023, sales were as follows:</p>"
    assert periods(event, sales("2023", "2022"))["11"] == YEAR_2023
    retail = "<p>Sales for the years ended January 31, 2024 and 2023 were as follows:</p>"
    dated = sales("January 31, 2024", "January 31, 2023")
    assert periods(dated, retail, sales("2023", "2022"))["11"] == "2023-02-01 2024-01-31"


@pytest.mark.parametrize("heading", ["Held to maturity", "Past due", "Due from customers"])
def test_headings_that_only_sound_like_deadlines(heading):
    drawing = f" | #{heading} | <\n | #2023 | #2022\nNorth | 11 | 12\nSouth | 21 | 22"
    assert periods(drawing)["11"].endswith("2023-12-31")


def test_a_balance_sheet_takes_no_length_from_above():
    above = "<h2>Balance Sheets</h2><p>For the years ended June 30, 2024 and 2023</p>"
    assert periods(above, sales("2024", "2023"))["12"] == "2023-06-30"


def test_a_label_that_quotes_other_years_keeps_its_columns():
    found = periods(
        " | #2023 | #2022\nSales, less $4 in 2023 and $5 in 2022 | 11 | 12\nTax | 2 | 3"
    )
    assert found["11"] == YEAR_2023


@pytest.mark.parametrize(
    "parts",
    [
        [sales("North", "South")],
        [sales("February 30, 2023", "March 31, 2023")],
        [" | #February 29, | <\n | #2023 | #2024\nSales | 11 | 12\nWages | 21 | 22"],
        [sales("03/04/2024", "05/06/2024")],
        [sales("2022/23", "2023/24")],
        ["<p>Sales for 2023 and 2022 were as follows:</p>", sales("North", "South")],
        ["<p>The firm, founded in 1998, has the following branches:</p>", sales("North", "South")],
        [" | #A | #B\nAt June 31, 2022 | 5 | 6\nAdded | 11 | 12\nAt June 30, 2023 | 16 | 18"],
    ],
)
def test_nothing_is_guessed(parts):
    assert periods(*parts)["11"] is None


def test_the_order_of_a_date_comes_from_its_neighbours_or_the_locale():
    assert periods(sales("03/04/2024", "31/12/2023"))["11"] == "2024-04-03"
    assert periods(sales("03/04/2024", "05/06/2024"), locale="en-US")["11"] == "2024-03-04"


def test_a_month_in_digits_is_told_from_a_fiscal_year_by_its_neighbours():
    assert periods(sales("2011-12", "2012-01"))["11"] == "2011-12-01 2011-12-31"
    found = periods(sales("2011-12", "2012-13"), fiscal_year_end="03-31")
    assert found["11"] == "2011-04-01 2012-03-31"


@pytest.mark.parametrize("headings", [("2023", "2022"), ("North", "South")])
def test_a_tag_wins_and_one_with_no_context_gives_none(headings):
    page = parse(html(sales(*headings)))
    [table] = printed_tables(page, ReadOptions(), "page.html").values()
    tags = Tag("11", "11", end="2020-06-30"), Tag("12", "12")
    values = [v._replace(tag=tag) for v, tag in zip(table.rows[0].values, tags, strict=True)]
    table.rows[0] = table.rows[0]._replace(values=values)
    dated = with_periods(page, {1: table}, ReadOptions())[1]
    assert [value.period for value in dated.rows[0].values] == [Period(None, "2020-06-30"), None]
    assert "period-in-tags" in [claim.rule for claim in dated.evidence]


@pytest.mark.parametrize(("year", "day"), [(2023, "2023-09-30"), (2022, "2022-12-31")])
def test_a_year_in_the_corner_picks_its_day_from_the_lead_in(year, day):
    lead_in = "<p>The table shows loans as of September 30, 2023 and December 31, 2022:</p>"
    assert periods(lead_in, f"#{year}" + sales("Current", "Late"))["11"] == day


def test_a_dated_total_dates_the_rows_that_it_sums():
    found = periods(""" | Level 1 | Level 2
        Equities | 600 | 4
        Bonds | 100 | 12
        Total at December 31, 2024 | 700 | 16
        Equities | 500 | 3
        Bonds | 90 | 20
        Total at December 31, 2023 | 590 | 23""")
    assert (found["600"], found["90"]) == ("2024-12-31", "2023-12-31")


def test_a_date_in_a_long_description_is_no_period():
    loan = (
        "Note payable to the county, bearing no interest, to be repaid 180 days after the mill"
        " opens or January 31, 2008, whichever comes first"
    )
    found = periods(
        "<p>Debt was as follows as of September 30, 2008 and 2007:</p>",
        f" | #2008 | #2007\n{loan} | 11 | 12\nBridge loan | 21 | 22",
    )
    assert found["11"] == "2008-09-30"
