"""Tables of key figures, which mix money with counts, averages and rates."""

import pytest

from tests.meaning.support import PROSE, doubts, page, report, scales, values

ENGLISH = "<html lang=en>"


def facts(*parts):
    *_, table = page(*parts) if parts[0].startswith("<html") else page(ENGLISH, *parts)
    return [(value.unit, value.scale, *value.doubts) for value in values(table)]


@pytest.mark.parametrize(
    ("row", "fact"),
    [
        ("Admissions | 114,200", (None, 0, "scale")),
        ("Warrants outstanding | 812,000", (None, 0)),
        ("Revenue per admission | $31,629", ("USD", 0)),
        ("Average monthly rent | $1,688", ("USD", 0)),
        ("Sales per store | $2,824", ("USD", 3, "scale")),
        ("Average selling price of homes | $518", ("USD", 3, "scale")),
        ("Book value/share | $64", ("USD", 0)),
        ("Year built | 1984", (None, 0)),
        ("Average days to maturity | 18", (None, 0)),
        ("Interest | 1,200", ("USD", 3)),
    ],
)
def test_a_row_between_two_amounts(row, fact):
    drawing = f"(dollars in thousands) | 2031\nSales | $3,612\n{row}\nEBITDA | $512"
    assert facts(drawing)[1] == fact


def test_a_noun_above_a_total_names_money():
    drawing = "(dollars in thousands) | 2031\nOnline | $300\nStores | 412\nTotal | $712"
    assert facts(drawing) == [("USD", 3)] * 3


@pytest.mark.parametrize(
    ("row", "fact"),
    [
        ("Average number of employees | 85", (None, 0)),
        ("Debtor days | 45", (None, 0)),
        ("Current ratio | 1.4", (None, 0)),
        ("Net debt/EBITDA | 2", (None, 0)),
        ("Cash | 45", ("GBP", 3)),
    ],
)
def test_a_heading_that_names_a_currency_covers_only_money(row, fact):
    assert facts(f" | 2031\n | £'000\nTurnover | 12,400\nMargin | 31.2%\n{row}")[-1] == fact


def test_a_column_may_give_each_row_its_unit():
    drawing = "#Item | #Unit | #2031\nTurnover | £'000 | 12,400\nMargin | % | 31\nTerm | Days | 45"
    assert facts(drawing)[1::2] == [("GBP", 3), ("%", 0), (None, 0)]


@pytest.mark.parametrize(
    ("lead_in", "unit"), [("These made 10% or more of sales:", "%"), ("The match went so:", None)]
)
def test_a_lead_in_makes_a_column_go_on_from_its_first_percentage(lead_in, unit):
    assert facts(f"<p>{lead_in}</p>", " | 2031\nOak | 14%\nAsh | 11")[1] == (unit, 0)


def test_a_title_that_names_one_column_may_not_cover_the_others():
    drawing = "#Region | #Population | #Area\nNorth | 5,120 | 24,000\nSouth | 3,480 | 25,100"
    assert facts("<h2>Population (thousands)</h2>", drawing)[:2] == [(None, 3), (None, 3, "scale")]


def test_amounts_with_cents_stand_beside_counts_of_shares():
    drawing = "Class | No. of shares | Amount\nOld | 24,000,000 | 24.00\nNew | 1,000,000 | 1.00"
    assert facts("<p>(Rs. in crores)</p>", drawing)[:2] == [(None, 0), ("INR", 7)]


def test_brackets_of_time_head_amounts():
    drawing = """(£000) | Remaining term | <
        ^ | Under 1 year | 1 to 5 years
        Banks | 100 | 500
        Trade | 250 | 40"""
    assert facts(drawing) == [("GBP", 3)] * 4


def test_a_test_statistic_is_no_percentage():
    drawing = "#Trait | #Drug | #P value\nSmokers (%) | 12.5 | 0.03\nGout (%) | 4.5 | 0.62"
    assert facts(drawing)[:2] == [("%", 0), (None, 0)]


def test_a_typed_mark_does_not_hide_the_currency_of_a_heading():
    drawing = "Name | Salary ($) | Stock awards ($)(2)\nCEO | 950 | 410\nCFO | 900 | 360"
    assert facts(drawing) == [("USD", 0)] * 4


def test_a_column_in_whole_euros_stands_beside_one_in_thousands():
    drawing = (
        " | 31.12.2031 | Vorjahr\n | EUR | TEUR\nLand | 1.200,00 | 1.250\nKasse | 300,50 | 280"
    )
    assert facts("<html lang=de>", drawing)[:2] == [("EUR", 0), ("EUR", 3)]


def test_an_amount_in_a_label_states_no_scale():
    drawing = " | 2031\nLöhne (Vj. TEUR 11) | 12.100,10\nMiete | 2.400,00"
    assert facts("<html lang=de>", drawing) == [(None, 0)] * 2


def test_pay_is_whole_beside_tables_in_millions():
    drawing = "Name | Fees earned | Total\nChair | $85,000 | $225,000\nDeputy | $12,500 | $12,500"
    assert facts(report(), PROSE, drawing) == [("USD", 0)] * 4


def test_earnings_per_share_overrule_an_exception_for_shares():
    (table,) = page("""(in thousands, except share and per share data) | 2031 | 2030
        Net income | $61,211 | $40,115
        Earnings per share | $1.22 | $0.80
        Weighted average shares | 50,164 | 50,125""")
    assert scales(table) == [3, 3, 0, 0, 3, 3]


def test_negatives_that_add_up_have_no_doubt():
    (table,) = page(
        ENGLISH,
        """ | Issued | Held
        Opening | 61,200 | (5,112)
        Bought | 212 | (1,300)
        Total | 61,412 | (6,412)""",
    )
    assert doubts(table) == {}


def test_figures_under_a_rate_that_add_up_to_money_are_money():
    drawing = """(in millions) | 2031
        Statutory rate | 21%
        Tax at statutory rate | 189
        Foreign rate differential | (12)
        Provision | $177"""
    assert facts(drawing)[1:] == [("USD", 6)] * 3


def test_the_effect_of_a_rate_is_money():
    drawing = """(dollars in thousands) | 2031
        Fair value | $22,410
        Discount rate | 10.1%
        >Impact of 100 basis point increase | (920)"""
    assert facts(drawing)[-1] == ("USD", 3)


def test_the_value_of_awards_is_money():
    lead_in = "<p>Awards were as follows (in thousands, except per share data):</p>"
    drawing = " | 2031\nAverage exercise price | $25.11\nTotal fair value of shares vested | 61,200"
    assert facts(lead_in, drawing) == [("USD", 0), ("USD", 3)]


@pytest.mark.parametrize(("exception", "scale"), [(", except per share data", 0), ("", 3)])
def test_an_exception_may_name_prices_that_have_no_cents(exception, scale):
    drawing = f"""(in thousands{exception}) | Units | Grant date fair value
        Granted | 110 | $162
        Vested | 200 | 133"""
    assert facts(drawing)[1::2] == [("USD", scale)] * 2


def test_an_exception_for_a_count_names_no_money():
    drawing = """($ in millions, except number of claims) | 2031
        Paid | $410
        Liabilities for claims | $2,442"""
    assert facts(drawing) == [("USD", 6)] * 2


def test_an_exception_may_name_the_unit_of_a_row():
    drawing = """in millions, except tons | Metric | 2031
        Corn | Bushels | 29
        Meal | Tons | 623,400
        Swaps | Dollars | $245"""
    assert facts(drawing)[1::2] == [(None, 6), (None, 0), ("USD", 6)]


def test_one_column_has_the_principal_of_loans_and_the_shares_of_stock():
    drawing = """Company | Kind | Par / Shares | Cost
        Oak | Term loan | $24,500 | $24,110
        Ash | Term loan | 18,000 | 17,800
        Elm | Common stock | 125,000 | 1,250"""
    found = facts("<p>(in thousands, except share data)</p>", drawing)
    assert found[1::3] == [("USD", 3), ("USD", 3), (None, 0)]


def test_the_title_of_a_statement_makes_its_sign_run_down():
    drawing = " | 2031\nSales | $9,410\nWages | 3,120\nRent | 640"
    assert facts("<h2>Statements of Operations</h2>", drawing) == [("USD", 0)] * 3
