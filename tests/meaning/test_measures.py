"""Each rule of what a number measures, and the units that follow from it."""

from pathlib import Path

import pytest

from html2xml.markup.page import parse
from html2xml.meaning.groups import figures_of
from html2xml.meaning.habits import DocumentHabits
from html2xml.meaning.measures import MEASURES
from html2xml.meaning.scaling import read_scales
from html2xml.meaning.statements import Statements
from html2xml.model.options import ReadOptions
from html2xml.structure.page import printed_tables
from tests.meaning.support import page, report, scales, values
from tests.structure.support import html

HEAD = " | 2031\nSales | $900\nCosts | 700\n"
# The last figure is judged.
CASES = {
    "rate-sign": (HEAD + "Margin | 12%", HEAD + "Margin | 12"),
    "percentage": (
        HEAD + "Tax rate | 21.0%\nState rate | 2.4",
        HEAD + "Growth | 4.0%\nWages | 240",
    ),
    "per-share-label": (HEAD + "Price per share | $141", HEAD + "Dividends ($2 per share) | 14"),
    "ratio-label": (HEAD + "Current ratio | 2.4", HEAD + "Fixed rate | 300"),
    "cents": (HEAD + "Fair value at grant date | $14.89", HEAD + "Fair value at grant date | $14"),
    "currency-sign": (HEAD + "Stock options | $12", HEAD + "Stock options | 12"),
    "money-heading": (
        " | Fair value\nShares | 5\nOptions | 7",
        " | Granted\nShares | 5\nOptions | 7",
    ),
    "share-label": (HEAD + "Average shares | 53", HEAD + "Repurchase of shares | 53"),
    "count-label": (HEAD + "Number of stores | 53", HEAD + "Stores | 53"),
    "counted-noun": (HEAD + "Stores | 53", HEAD + "Sales to stores | 53"),
    "amount": (HEAD + "Rent | 53", HEAD + "Rent | $53"),
}


def last_rule(drawing):
    figures = figures_of(printed_tables(parse(html(drawing)), ReadOptions(), "")[1])
    read_scales(figures, Statements(), DocumentHabits())
    return max(figures.groups, key=lambda group: group.entries[-1].row).evidence.rule


@pytest.mark.parametrize("rule", [rule.name for rule in MEASURES.rules])
def test_example_near_miss_and_manual(rule):
    example, near_miss = CASES[rule]
    assert last_rule(example) == rule != last_rule(near_miss)
    assert f"`{rule}`" in (Path(__file__).parents[2] / "docs/meaning.md").read_text("utf-8")


def units(drawing):
    return [value.unit for value in values(page(drawing)[-1])]


def test_a_currency_runs_through_accounts():
    assert units(" | 2031\nWages | $30\nRent | 10\nTotal | $40") == ["USD"] * 3


def test_a_price_does_not_make_a_weight_money():
    assert units(" | Kettle\nPrice | $30\nWeight | 900\nWatts | 2,000") == ["USD", None, None]


def test_a_column_that_leaves_the_sign_out_is_not_money():
    drawing = "(in thousands) | Cost | Tonnage\nNorth | $30 | 12\nSouth | 10 | 14"
    assert units(drawing) == ["USD", None, "USD", None]


def test_a_row_named_after_a_currency_is_in_that_of_its_column():
    assert units("(in millions) | Notional\nPeso | $30\nEuro | 10\nYen | 14") == ["USD"] * 3


def test_a_year_beside_a_signed_year_is_money():
    assert units("(in thousands) | 2031 | 2030\nRent | $30 | 12\nFuel | 10 | 14") == ["USD"] * 4


def test_whole_percentages_are_told_from_money_by_their_sum():
    drawing = (
        "(in millions) | 2031\nIncome | $900\nFederal | 21%\nState | 3\nOther | (1)\nAll | 23%"
    )
    assert units(drawing) == ["USD", "%", "%", "%", "%"]


def test_rows_between_two_counts_of_shares_count_shares():
    (table,) = page("""(in millions, except share data) | 2031
        Net income | $900
        Weighted average shares, basic | 51,000
        Convertible notes | 300
        Weighted average shares, diluted | 51,300""")
    assert [(v.unit, v.scale) for v in values(table)] == [("USD", 6), *[(None, 0)] * 3]


def test_a_section_named_for_shares_may_head_money():
    (table,) = page(
        "(in millions, except shares) | 2031\n*Common shares |\n>Opening | $90\n>Issued | 6"
    )
    assert [(v.unit, v.scale) for v in values(table)] == [("USD", 6)] * 2


def test_a_row_per_share_heads_income_too_where_a_column_is_per_share():
    (table,) = page(
        "(in millions) | Income | Per share\nBasic EPS | $230 | $2.78\nDiluted EPS | $230 | $2.77"
    )
    assert scales(table) == [6, 0, 6, 0]


def test_cents_are_not_scaled_from_afar_in_a_report_that_rounds():
    policy = "<p>All amounts in tables are in millions.</p>"
    *_, table = page(
        policy, report(""), "<h3>Options</h3>", " | 2031\nGranted | $14.89\nVested | $9.10"
    )
    assert scales(table) == [0, 0]


def test_dropped_zeros_do_not_make_a_figure_per_share():
    (table,) = page("<p>($ billions)</p>", " | Sales\nOak | $330\nAsh | $67.1\nElm | $1.25")
    assert scales(table) == [9, 9, 9]


def test_treasury_shares_are_money_in_a_statement_with_no_signs():
    (table,) = page(
        "(EUR million) | 2031\nReserves | 90\nTreasury shares | (6)\nNumber of shares | 512"
    )
    assert scales(table) == [6, 6, 0]


def test_a_label_that_quotes_a_rate_heads_the_sum_paid():
    (table,) = page("(EUR million) | 2031\nProfit | 90\nDividend of 0.70 per share | (35)")
    assert scales(table) == [6, 6]


def test_parts_take_a_scale_with_a_sign_or_under_their_own_heading():
    (table,) = page("""(in millions) | Cost | Life | Visits (000s)
        North | $1.2–$1.5 | 3–5 | 21 (42%)
        South | $2.0–$2.5 | 4–6 | 29 (58%)""")
    parts = [[part.value for part in value.parts] for value in values(table)[:3]]
    assert parts == [["1200000", "1500000"], ["3", "5"], ["21000", "42"]]


def test_whole_dollars_per_share_stay_whole_above_others_with_cents():
    (table,) = page(
        "(in millions) | 2031\nNet earnings | $9,622\n"
        "Earnings per Class A share | $6,641\nEarnings per Class B share | $4.43"
    )
    assert scales(table) == [6, 0, 0]


def test_a_price_whose_zeros_are_dropped_in_one_year_is_not_scaled():
    (table,) = page("(in millions) | 2031 | 2030\nSales | 900 | 800\nDividend per share | 2.15 | 2")
    assert scales(table) == [6, 6, 0, 0]


@pytest.mark.parametrize(
    ("label", "scale"),
    [
        ("Occupancy", 6),
        ("Percentage rent", 6),
        ("Earnings available for per share calculation", 6),
        ("Cash per statement of cash flows", 6),
        ("Average term debt", 6),
        ("Days past due 30-59", 6),
        ("Income allocated in the computation of earnings per share", 6),
        ("Sales per square foot", 0),
        ("Stores at end of period", 0),
        ("Shareholders of record", 0),
        ("Weighted average FICO", 0),
        ("Interest coverage", 0),
    ],
)
def test_a_label_among_millions(label, scale):
    [table] = page("<p>(in millions)</p>", f"{HEAD}{label} | 412")
    assert scales(table) == [6, 6, scale]
