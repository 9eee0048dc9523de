"""Each rule has an example, a near miss and a line in the manual."""

from pathlib import Path

import pytest

from html2xml.meaning.periods.axes import BANDS
from html2xml.meaning.periods.explanation import REASONS
from tests.meaning.periods.support import last_table, periods, sales
from tests.structure.support import html

MANUAL = (Path(__file__).parents[3] / "docs" / "periods.md").read_text(encoding="utf-8")
PLAIN = sales("North", "South")
YEARS = sales("2023", "2022")
OPTIONS = " | #A | #B\nAt June 30, 2022 | 9 | 6\nGranted | 8 | 1\nAt June 30, 2023 | 17 | 7\n"
YEAR_2023 = "2023-01-01 2023-12-31"
TO_JUNE = "2022-07-01 2023-06-30"


def rows(corner, *labels):
    return f"#{corner} | #A | #B" + "".join(f"\n{x} | 1{n} | 2{n}" for n, x in enumerate(labels, 1))


def cover(name):
    fact = f'<ix:nonNumeric name="dei:{name}">--06-30</ix:nonNumeric>'
    return f'<div style="display:none">{fact}</div>'


def beside_a_quarter(day):
    return sales(f"Three months ended {day}", "Nine months ended March 31, 2023")


# rule: (example, the period of its value 11, near miss), then any options of the example.
CASES = {
    "period-in-columns": ([YEARS], YEAR_2023, [PLAIN]),
    "period-in-rows": ([rows("Day", "2023-05-01", "2023-05-02")], "2023-05-01", [YEARS]),
    "period-in-corner": (["#Year ended June 30," + YEARS], TO_JUNE, ["#Item" + YEARS]),
    "period-in-title": (
        ["<h2>Sales in 2023</h2>", PLAIN],
        YEAR_2023,
        ["<h2>2023 Plan</h2>", PLAIN],
    ),
    "period-in-lead-in": (
        ["<p>The results for the year ended June 30, 2023 follow below.</p>", PLAIN],
        TO_JUNE,
        ["<p>We sold the mill in the year ended June 30, 2023.</p>", PLAIN],
    ),
    "period-continued": (
        ["<h2>Sales</h2><p>Year ended June 30, 2023</p>", PLAIN, "<hr><p>(continued)</p>", PLAIN],
        TO_JUNE,
        ["<h2>Sales</h2><p>Year ended June 30, 2023</p>", PLAIN, "<h2>Targets</h2>", PLAIN],
    ),
    "year-end-balances": (
        ["<h2>Inventories</h2>", YEARS],
        "2023-12-31",
        ["<h2>Changes in inventories</h2>", YEARS],
    ),
    "fiscal-year-flag": ([YEARS], TO_JUNE, [YEARS], {"fiscal_year_end": "06-30"}),
    "fiscal-year-fact": (
        [cover("CurrentFiscalYearEndDate"), YEARS],
        TO_JUNE,
        [cover("DocumentPeriodEndDate"), YEARS],
    ),
    "fiscal-year-stated": (
        [sales("Year ended June 30, 2023", "Budget"), "<h2>Costs</h2>", YEARS],
        TO_JUNE,
        [sales("12 months ended June 30, 2023", "Budget"), "<h2>Costs</h2>", YEARS],
    ),
    "fiscal-year-to-date": (
        [beside_a_quarter("March 31, 2023"), "<h2>Costs</h2>", YEARS],
        TO_JUNE,
        [beside_a_quarter("June 30, 2022"), "<h2>Costs</h2>", YEARS],
    ),
    "naming-dates": ([rows("Model", "2022", "2023")], None, [rows("Season", "2022", "2023")]),
    "schedule": (
        ["<p>Leases at June 30, 2023 run as follows:</p>", rows("", "2024", "2025", "Thereafter")],
        "2023-06-30",
        [rows("", "2024", "2025", "Total")],
    ),
    "year-before": (
        ["<html lang=de><h2>Umsatz im Jahr 2024</h2>", sales("Vorjahr", "Plan")],
        YEAR_2023,
        ["<html lang=de><h2>Umsatz im Jahr 2024</h2>", sales("Ist", "Plan")],
    ),
    "roll-forward": (
        [
            rows("", "At June 30, 2022", "Added", "At June 30, 2023")
            .replace("11", "10")
            .replace("12", "11")
        ],
        TO_JUNE,
        [rows("", "June 30, 2022", "Total", "June 30, 2023")],
    ),
    "after-a-roll-forward": (
        [OPTIONS + "Exercisable | 11 | 2"],
        "2023-06-30",
        [OPTIONS + "Expense | 11 | 2"],
    ),
    "year-in-a-name": (
        [rows("Car", "2019 Roadster", "2021 Coupé")],
        None,
        [rows("Car", "Sold in 2019", "Sold in 2021")],
    ),
    "balance-label": (
        [html(sales("Year ended June 30, 2023", "Budget")).replace("Sales", "Total assets")],
        "2023-06-30",
        [html(sales("Year ended June 30, 2023", "Budget")).replace("Sales", "Sale of assets")],
    ),
}


def fired(parts, **options):
    return [claim.rule for claim in last_table(*parts, **options).evidence]


@pytest.mark.parametrize("rule", [*REASONS, *(rule.name for rule in BANDS.rules)])
def test_rule(rule):
    example, period, near_miss, *options = CASES[rule]
    options = options[0] if options else {}
    assert rule in fired(example, **options)
    assert periods(*example, **options)["11"] == period
    assert rule not in fired(near_miss)
    assert f"`{rule}`" in MANUAL


def test_the_year_before_is_that_of_the_column_beside_it():
    found = periods("<html lang=de>", sales("29.02.2024", "Vorjahr"))
    assert (found["11"], found["12"]) == ("2024-02-29", "2023-02-28")


def test_a_schedule_may_start_with_the_rest_of_a_year():
    lead_in = "<p>Payments as of September 30, 2024 were as follows:</p>"
    labels = "2024 (remaining three months)", "2025", "Total"
    found = periods(lead_in, rows("Year ending December 31,", *labels))
    assert set(found.values()) == {"2024-09-30"}


def test_numbered_terms_are_dated_above_their_table():
    terms = ((8, 2023), (7, 2022))
    lines = (f"<p>제 {n} 기 {year}.01.01 부터 {year}.12.31 까지</p>" for n, year in terms)
    found = periods("<html lang=ko>", *lines, sales("제 8 기", "제 7 기"))
    assert (found["11"], found["12"]) == (YEAR_2023, "2022-01-01 2022-12-31")


def test_columns_open_and_close_the_period_above_their_table():
    lead_in = "<p>Year ended June 30, 2023</p>"
    found = periods(lead_in, sales("Beginning of year", "Added", "End of year"))
    assert (found["11"], found["12"], found["13"]) == ("2022-06-30", TO_JUNE, "2023-06-30")


def test_balances_and_averages_under_one_heading():
    drawing = """ | #Year ended June 30, 2023
        Balance sheet data: |
        >Deposits | 11
        Average balances: |
        >Total assets | 12"""
    assert periods(drawing) == {"11": "2023-06-30", "12": TO_JUNE}


def test_a_heading_ends_a_run_of_balances():
    assert periods("<h2>Inventories</h2>", YEARS, "<h2>Key figures</h2>", YEARS)["11"] == YEAR_2023


def test_an_opening_balance_opens_the_period_of_its_section():
    drawing = """ | #Loans | #Leases
        Three months ended September 30, 2024 | |
        Beginning balance | 11 | 21
        Provision | 12 | 22
        Ending balance | 23 | 43"""
    found = periods(drawing)
    assert (found["11"], found["23"]) == ("2024-06-30", "2024-09-30")


def test_a_reconciliation_of_cash_lists_balances():
    drawing = """ | #Year ended June 30, 2023
        Interest paid | 12
        Reconciliation of cash to the balance sheets: |
        >Restricted cash | 11"""
    assert periods(drawing) == {"12": TO_JUNE, "11": "2023-06-30"}


def test_the_days_that_a_line_above_lists_show_years_of_whole_weeks():
    line = "<p>Fiscal years ended December 30, 2023, December 31, 2022 and December 25, 2021</p>"
    assert periods(line, sales("2023", "2022", "2021"))["12"] == "2021-12-26 2022-12-31"
