"""Counts among money: which figures a statement of scale leaves out, and which are doubted."""

import pytest

from tests.meaning.support import doubts, page, report, scales, values

MONEY = "Sales | $900\nCosts | 700"


def facts(drawing):
    *_, table = page(report(), drawing)
    return [(value.unit, value.scale, *value.doubts) for value in values(table)]


@pytest.mark.parametrize(
    ("statement", "heading", "fact"),
    [
        ("dollars in millions", "Filings", (None, 0)),
        ("in millions, except as noted", "Filings", (None, 0)),
        ("in millions", "Filings", (None, 0, "scale")),
        ("in millions", "Claims", (None, 0)),
        ("in millions", "Number", (None, 0)),
        ("numbers in millions", "Number", (None, 6)),
        ("dollars in millions, gallons in thousands", "Gallons", (None, 3)),
        ("in millions", "Gallons", (None, 6)),
        ("dollars in millions", "Gallons", (None, 0)),
        ("in millions", "Fair value", ("USD", 6)),
    ],
)
def test_a_column_that_leaves_the_sign_out(statement, heading, fact):
    drawing = f"({statement}) | {heading} | Balance\nNorth | 45 | $41\nSouth | 9 | 12"
    assert facts(drawing) == [fact, ("USD", 6)] * 2


def test_one_sign_may_serve_a_whole_row():
    drawing = (
        "(dollars in millions) | Cost | Gains | Losses\nBonds | $45 | 4 | 2\nBills | 9 | 1 | 3"
    )
    assert facts(drawing) == [("USD", 6)] * 6


@pytest.mark.parametrize(("statement", "scale"), [("", 3), (", except share data", 0)])
@pytest.mark.parametrize("heading", ["Number", "Outstanding", "Issued"])
def test_a_column_under_a_class_of_stock_counts_shares(heading, statement, scale):
    drawing = f"""(in thousands{statement}) | Common Stock | < | Total
        ^ | {heading} | Amount | ^
        Opening | 81,974 | $8 | $4,282
        Sold | 7,671 | 1 | 1,560"""
    assert facts(drawing)[:3] == [(None, scale), ("USD", 3), ("USD", 3)]


@pytest.mark.parametrize(
    ("label", "fact"),
    [
        ("Commercial engines", (None, 0)),
        ("Paid memberships at end of period", (None, 6)),
        ("Accounts payable", ("USD", 6)),
    ],
)
def test_a_row_above_the_first_sign(label, fact):
    assert facts(f"(in millions) | 2031\n{label} | 412\n{MONEY}")[0] == fact


@pytest.mark.parametrize(
    ("label", "fact"),
    [
        ("Stores", (None, 0, "scale")),
        ("Unit counts at period end", (None, 0)),
        ("Policies in force", (None, 0)),
        ("Retail square feet", (None, 6)),
        ("Leverage (to 1)", (None, 0)),
        ("Foreign exchange contracts", ("USD", 6)),
    ],
)
def test_a_row_below_the_last_amount(label, fact):
    assert facts(f"(in millions) | 2031\n{MONEY}\n{label} | 412")[-1] == fact


@pytest.mark.parametrize("label", ["Aircraft", "Customers", "Shares repurchased"])
def test_the_same_nouns_head_money_among_amounts(label):
    drawing = f"(dollars in millions) | 2031\nLand | $900\n{label} | 412\nOther | 70"
    assert facts(drawing) == [("USD", 6)] * 3


def test_shares_below_the_amounts_have_the_scale_of_shares():
    drawing = f"""(dollars in millions; shares in thousands) | 2031\n{MONEY}
        Shares of common stock repurchased | 1,757
        Dividends per share | $2.32"""
    assert facts(drawing)[2:] == [(None, 3), ("USD", 0)]


def test_a_sign_on_an_amount_per_share_does_not_make_its_column_money():
    drawing = """shares in millions | 2031
        Shares at beginning of year | 778
        Repurchases of common stock | (26)
        Shares at end of year | 752
        Dividends per share | $8.36"""
    assert facts(drawing) == [*[(None, 6)] * 3, ("USD", 0)]


def test_the_value_of_awards_is_money_without_its_sign():
    drawing = """(dollars in thousands) | Options | Exercise price | Aggregate intrinsic value
        Granted | 49,020 | $16.98 | 575
        Vested | 10,466 | 18.00 | 90"""
    *_, table = page(report(), "<p>The option activity was as follows:</p>", drawing)
    assert scales(table) == [0, 0, 3] * 2


def test_a_percent_sign_beside_the_first_currency_sign_runs_down_its_column():
    drawing = """(in millions) | Sales | Effect of exchange
        North | $1,287 | (7.4)%
        South | 2,076 | (3.0)"""
    assert facts(drawing) == [("USD", 6), ("%", 0)] * 2


def test_earnings_under_a_label_per_share_are_known_from_another_table():
    income = "(in thousands) | 2031 | 2030\nSales | $900,100 | $800,200\nProfit | 259,052 | 94,022"
    note = """(in thousands) | 2031 | 2030
        Net income, basic earnings per share | $259,052 | $94,022
        Basic earnings per share | $1.41 | $0.52"""
    *_, table = page(income, "<p>It was shared out as follows:</p>", note)
    assert (scales(table), doubts(table)) == ([3, 3, 0, 0], {})


def test_counts_of_shares_stand_apart_above_a_par_value():
    drawing = f"""(in thousands, except share data) | 2031\n{MONEY}
        Common shares authorized | 100,000,000
        Common shares issued | 41,200,300
        Par value | $0.01"""
    assert facts(drawing)[2:] == [(None, 0), (None, 0), ("USD", 0)]


def test_stock_reserved_for_issuance_is_counted():
    lead_in = "<p>Stock reserved for future issuance was (in thousands, except share data):</p>"
    (table,) = page(lead_in, " | 2031\nConvertible notes | 1,200,300\nSavings plan | 410,200")
    assert scales(table) == [0, 0]
