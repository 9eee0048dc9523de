from datetime import date

import pytest
from babel.dates import format_date
from hypothesis import given, settings
from hypothesis import strategies as st

from html2xml.values.conventions import Conventions
from html2xml.values.dates import period_of
from tests.values.support import read, values


@pytest.mark.parametrize(
    "text",
    [
        *("2024-03-25", "2024/3/25", "3/25/2024", "25/03/24", "25.03.2024", "25. 3. 2024"),
        *("March 25, 2024", "MAR. 25, 2024", "Monday, March 25th, 2024", "25th of March 2024"),
        *("25-Mar-24", "25MAR2024", "Mar-25-2024", "25. März 2024", "25 de marzo de 2024"),
        *("25 mars 2024", "25 марта 2024 г.", "2024年3月25日", "2024년 3월 25일"),
    ],
)
def test_spellings(text):
    reading = read(text)
    assert (reading.values[0][0][1:3], reading.warnings) == (("date", "2024-03-25"), ())


@pytest.mark.parametrize(
    "text",
    ["2024-02-30", "13/13/2024", "March 2024", "March 25", "10 out of 20", "2024-03-25 14:30"],
)
def test_no_date(text):
    assert values(text) == ["text"]


def test_one_telling_date_settles_its_column_and_the_others():
    assert values("03/04/24|25/04/24") == ["2024-04-03", "2024-04-25"]
    assert values("03/04/24", "25/04/24") == ["2024-04-03"]
    assert not read("03/04/24", "25/04/24").warnings


@pytest.mark.parametrize(
    ("conventions", "iso", "warns"),
    [
        ({}, "2024-03-04", True),
        ({"lang": "en"}, "2024-03-04", True),
        ({"lang": "en-GB"}, "2024-04-03", False),
        ({"lang": "fr"}, "2024-04-03", False),
        ({"lang": "ja"}, "2003-04-24", False),
        ({"lang": "fr", "locale": "en_US"}, "2024-03-04", False),
    ],
)
def test_an_open_order(conventions, iso, warns):
    reading = read("03/04/24", **conventions)
    assert reading.values[0][0].value == iso
    assert ["--locale" in warning for warning in reading.warnings] == [True] * warns


def test_orders_that_conflict_are_reported():
    assert "'03/04/24'" in read("03/04/24|25/04/24|04/25/24").warnings[0]


def test_two_digit_years():
    assert values("2/28/03|2/28/94") == ["2003-02-28", "1994-02-28"]
    assert values("2/28/45", heading="Date of birth") == ["1945-02-28"]
    assert "century" in read("2/28/55").warnings[0]


def test_records_and_versions_are_no_dates():
    assert values("10-2-11|9-3-12") == values("1.2.10|1.3.0") == ["text", "text"]
    assert values("10-2-11|12-31-11") == ["2011-10-02", "2011-12-31"]


@pytest.mark.parametrize(
    ("label", "lang", "period"),
    [
        ("2024", "", "2024"),
        ("September 28, 2024", "", "2024-09-28"),
        ("12/31/94", "", "1994-12-31"),
        ("03/04/24", "en-GB", "2024-04-03"),
        ("03/04/24", "", None),
        ("Fiscal 2024", "", None),
        ("1234", "", None),
    ],
)
def test_period_of(label, lang, period):
    assert period_of(label, Conventions(lang=lang)) == period


@settings(derandomize=True, deadline=None, max_examples=200)
@given(
    st.dates(date(1970, 1, 1), date(2039, 12, 31)),
    st.sampled_from(["en_US", "en_GB", "de", "fr", "es", "it", "nl", "pl", "fi", "cs", "ja"]),
    st.sampled_from(["short", "medium", "long"]),
)
def test_what_a_locale_writes_is_read_back(day, locale, length):
    text = format_date(day, length, locale)
    assert values(text, heading="Date", locale=locale) == [day.isoformat()]
