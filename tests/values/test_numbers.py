from decimal import Decimal

import pytest
from babel.numbers import format_decimal
from hypothesis import given, settings
from hypothesis import strategies as st

from html2xml.values.numbers import parse_number
from tests.values.support import read, values


@pytest.mark.parametrize(
    ("text", "value", "unit"),
    [
        ("$(1,234)", "-1234", "USD"),
        ("($845.25)", "-845.25", "USD"),
        ("$ (1,960 )", "-1960", "USD"),
        ("-$5", "-5", "USD"),
        ("(0.3)%", "-0.3", "%"),
        ("(12%)", "-12", "%"),
        ("(0.0)", "0.0", None),
        ("(+5)", "5", None),
        ("−17.5", "-17.5", None),
        ("–8", "-8", None),
        ("12.50-", "-12.50", None),
        ("+3", "3", None),
        (".395", "0.395", None),
        ("$.05", "0.05", "USD"),
        ("1,23,45,678", "12345678", None),
        ("1'234.50", "1234.50", None),
        ("1\u202f234\u202f567", "1234567", None),
        ("1.234,50 €", "1234.50", "EUR"),
        ("25,- €", "25", "EUR"),
        ("C$5", "5", "CAD"),
        ("$5 CAD", "5", "CAD"),
        ("A$5", "5", "AUD"),
        ("R$ 1.234", "1234", "BRL"),
        ("£5", "5", "GBP"),
        ("¥500", "500", "JPY"),
        ("Rs.500.00", "500.00", "INR"),
        ("CHF 12", "12", "CHF"),
        ("PHP 1,200.00", "1200.00", "PHP"),
        ("2.5x", "2.5", "x"),
        ("(10) bps", "-10", "bps"),
        ("1.2 pts", "1.2", "pts"),
        ("15 3/4", "15.75", None),
        ("$15-3/4", "15.75", "USD"),
        ("+1/2", "0.5", None),
        ("2½", "2.5", None),
        ("15³⁄₄", "15.75", None),
        ("⅓", "0.333333333333", None),
        ("1.2e3", "1200", None),
        ("1.2×10³", "1200", None),
        ("5 x 10^-3", "0.005", None),
        ("-0-", "0", None),
        ("$-0-", "0", "USD"),
        ("１２", "12", None),
        ("42019385761029384712", "42019385761029384712", None),
    ],
)
def test_a_number(text, value, unit):
    assert read(text).values[0][0][:5] == (text, "number", value, unit, 0)


@pytest.mark.parametrize(
    ("text", "value", "scale"),
    [("$1.2 billion", "1.2", 9), ("3.4M", "3.4", 6), ("£5m", "5", 6), ("(2.5) million", "-2.5", 6)],
)
def test_a_scale_in_the_cell(text, value, scale):
    (cell,) = read(text).values[0]
    assert (cell.value, cell.scale) == (value, scale)


@pytest.mark.parametrize(
    "text",
    [
        *("2-3", "1990–95", "555-0100", "(555) 123-4567", "1.2.3", "12:30", "10:1", "1/2", "5/4"),
        *("3M", "5m", "10-K", "4x4", "TOP 10", "PHP 7.4", "12E3", "10³", "84,500²", "1e999"),
        *("(1,234", "-5-", "--5", "5+", "<5", "1,2345.6", "12,34,5", "$5%", "$5 €", "007.5"),
        *("1,5 Billionen", "2,5 billion", "1-2/12", "12 kg", "$"),
    ],
)
def test_no_number(text):
    assert values(text) == ["text"]
    assert parse_number(text) is None


def test_parse_number_multiplies_the_scale_in():
    assert parse_number("$(1.2) billion") == Decimal("-1200000000")
    assert parse_number("1,234") == 1234


@settings(derandomize=True, deadline=None)
@given(
    st.decimals(-(10**12), 10**12, places=3),
    st.sampled_from(["en", "de", "fr", "sv", "pt_BR"]),
)
def test_what_a_locale_writes_is_read_back(number, locale):
    text = format_decimal(number, "#,##0.###", locale)
    assert Decimal(values(text, locale=locale)[0]) == number
