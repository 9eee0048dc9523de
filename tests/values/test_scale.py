import pytest

from html2xml.values.scale import scale_of


@pytest.mark.parametrize(
    ("text", "power", "currency"),
    [
        ("(IN THOUSANDS)", 3, None),
        ("Millions, Except Ratios", 6, None),
        ("Billions of dollars", 9, "USD"),
        ("Revenue ($M)", 6, "USD"),
        ("£m", 6, "GBP"),
        ("in Mio. €", 6, "EUR"),
        ("USD million", 6, "USD"),
        ("($000)", 3, "USD"),
        ("(000's omitted)", 3, None),
        ("'000", 3, None),
        ("Area ('000 ha)", 3, None),
        ("Income (in dollars)", 0, "USD"),
        ("Options (thous.)", 3, None),
        ("Volume (Bil.)", 9, None),
        ("£'000", 3, "GBP"),
        ("2024 £m", 6, "GBP"),
        ("Tea estate accounts (in Rs. Cr.)", 7, "INR"),
        ("(NT$ thousands)", 3, "TWD"),
        ("(x 1,000)", 3, None),
        ("Unless noted, tabular dollars are in millions, except per share amounts.", 6, "USD"),
    ],
)
def test_statements(text, power, currency):
    scale = scale_of(text)
    assert (scale.power, scale.currency) == (power, currency)


@pytest.mark.parametrize(
    "text",
    [
        "More than $15.2 million",
        "Incidents per million miles",
        "Under $10,000",
        "Income ($25,000)",
        "Hundreds of thousands served",
        "Length in m",
        "Million-dollar homes",
        "Rate (per 1,000)",
        "Trade debtors, less reserves of $940 and $1,000",
        "Thousand Oaks",
        "Mrs",
        "Giannis (MIL)",
        "Over 10 000",
    ],
)
def test_amounts_and_rates_state_no_scale(text):
    assert scale_of(text) is None


@pytest.mark.parametrize(
    ("text", "power", "share_power", "money_only"),
    [
        ("(dollars in millions, shares in thousands)", 6, 3, True),
        ("(shares in thousands, dollars in millions)", 6, 3, True),
        ("($ and shares in millions)", 6, 6, False),
        ("(in millions, except shares, which are in thousands)", 6, 3, False),
        ("(in thousands, except share data)", 3, 0, False),
        ("Common stock (millions of shares)", None, 6, False),
        ("(vehicles in thousands)", None, 3, False),
        ("(intrinsic values in millions)", 6, None, True),
        ("Except for per share amounts, amounts in tables are in millions.", 6, None, False),
    ],
)
def test_what_a_statement_names(text, power, share_power, money_only):
    assert scale_of(text)[:3] == (power, share_power, money_only)
