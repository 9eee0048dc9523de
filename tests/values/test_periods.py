import pytest

from html2xml.languages.wording import reading_in
from html2xml.meaning.periods.dating import days_of
from html2xml.meaning.periods.fiscal import CALENDAR_YEARS
from html2xml.values.periods.reading import when_in
from html2xml.values.periods.when import NOTHING, Day, Notation


def dates(text, *notation):
    """As `start end`, or the end alone."""
    days = days_of(when_in(text, Notation(*notation)), CALENDAR_YEARS)
    return days and " ".join(filter(None, days.as_period()))


SPELLINGS = {
    "2023-01-01 2023-12-31": "2023|FY23|FY 2023|FY2023E|2023A|Fiscal year 2023|2023 fiscal year"
    "|Calendar 2023|2023 (restated)|2023¹|２０２３|2023年|01.01.–31.12.2023|1.1.2023 - 31.12.2023"
    "|2023-01-01 2023-12-31|Jan. to Dec. 2023|Year ended December 31, 2023|FYE 12/31/23",
    "2024-01-01 2024-03-31": "Q1 2024|Q1'24|Q1’24|1Q24|1Q 2024|Q1-24|Q1 FY24|Q1FY24|FY24 Q1|FY24Q1"
    "|2024Q1|2024:Q1|24Q1|Q1/2024|First quarter of 2024|1st Qtr 2024|Jan-Mar 2024"
    "|Three months ended March 31, 2024|3-month period ending 31 March 2024"
    "|Quarter ended Mar. 31, 2024|2024/1/1 to 3/31|2024年1月1日～3月31日",
    "2024-01-01 2024-06-30": "H1 2024|1H24|First half of 2024|Half-year ended 30 June 2024",
    "2023-01-01 2023-09-30": "9M 2023|Nine Months Ended September 30, 2023|YTD September 30, 2023",
    "2024-02-01 2024-02-29": "February 2024|Feb-24|Feb. '24|2024 Feb|2024-02|2024M02|02/2024"
    "|2024年2月|February 1-29, 2024|1-29 February 2024",
    "2023-03-31": "March 31, 2023|Mar. 31,2023|31st March 2023|31-Mar-23|31.03.2023|31.3.23|3/31/23"
    "|2023-03-31|2023年3月31日|２０２３年３月３１日|2023년 3월 31일|As of March 2023"
    "|End of March 2023|Balance at March 31, 2023(1)",
    "2022-04-01 2023-03-31": "Year to 31.3.23|1 April 2022 to 31 March 2023|Apr 2022 – Mar 2023"
    "|Twelve months ended March 2023|April 1 through March 31, 2023"
    "|Period from April 1, 2022 (inception) through March 31, 2023",
    "2022-01-30 2023-01-28": "52 Weeks Ended January 28, 2023|Fifty-two weeks ended Jan 28, 2023",
    "2023-01-29 2023-04-29": "13 weeks ended April 29, 2023|Thirteen Weeks Ended 4/29/2023",
    "2019-01-01 2023-12-31": "2019-2023|2019–23|2019 to 2023",
    "2022-12-31": "Beginning of 2023|Year-end 2022|Balance, end of 2022",
}


@pytest.mark.parametrize(
    ("text", "expected"), [(t, days) for days, texts in SPELLINGS.items() for t in texts.split("|")]
)
def test_spellings(text, expected):
    assert dates(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        *("Revenue", "Shares that may be sold", "Less than 12 months", "$2023", "2,023", "1999.5"),
        *("20231", "1.2.10", "1990s", "Summer 2023", "Notes due 2025", "2019 Stock Plan"),
        *("Prior to 2019", "2026 and thereafter", "Index 2015=100", "ASU 2016-13", "9999-12-31"),
        "x" * 500 + " 2023",
    ],
)
def test_what_is_no_period(text):
    assert when_in(text, Notation()) is NOTHING


@pytest.mark.parametrize(
    "text",
    [
        *("February 30, 2023", "29.02.2023", "2023-13-01", "June 30, 2023 to January 1, 2023"),
        *("2023 vs. 2022", "2023-2022", "2022 and 2023", "FY22/25", "Q1 and Q2 2023", "2022/23"),
    ],
)
def test_impossible_or_several_periods_give_no_dates(text):
    assert when_in(text, Notation()) is not NOTHING
    assert dates(text) is None


@pytest.mark.parametrize(
    ("language", "text", "expected"),
    [
        ("ja", "令和５年３月３１日現在の残高", "2023-03-31"),
        ("ja", "平成31年4月1日～令和2年3月31日", "2019-04-01 2020-03-31"),
        ("zh", "民國112年3月", "2023-03-01 2023-03-31"),
        ("de", "Stand 31. Dezember 2023", "2023-12-31"),
    ],
)
def test_eras_and_months_of_other_languages(language, text, expected):
    with reading_in((language, "en")):
        assert dates(text) == expected


def test_the_page_settles_what_has_two_readings():
    assert [dates("03/04/2024", order) for order in (None, "mdy", "dmy")] == [
        None,
        "2024-03-04",
        "2024-04-03",
    ]
    assert dates("1.4.22", "dmy") == "2022-04-01"
    assert dates("2011-12", None, True) == "2011-12-01 2011-12-31"
    assert when_in("2011-12", Notation()).naming == "by-end"


def test_several_periods_keep_what_they_share():
    when = when_in("for the three and nine months ended June 30, 2024 and 2023:", Notation())
    assert (when.year, when.month, when.day, when.length) == (None, 6, 30, None)
    assert when.days == (Day(2024, 6, 30), Day(2023, 6, 30))
