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
        ("en milliers", 3, None),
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
    ],
)
def test_amounts_and_rates_state_no_scale(text):
    assert scale_of(text) is None
