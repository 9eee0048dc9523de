import pytest

from html2xml.model.sums import checked_columns
from tests.structure.support import read


def sums(drawing):
    """Each row that has addends, as an equation."""
    table = read(drawing)
    return [
        f"{row.path[-1]} ="
        + "".join(f" {' +-'[s]}{table.rows[y].path[-1]}" for y, s in row.addends)
        for row in table.rows
        if row.addends
    ]


def test_a_statement_is_sums_and_differences_of_its_subtotals():
    assert sums("""
        | 2024 | 2023
        Sales | $2,400 | $1,900
        Rent | 1,100 | 910
        Pay | 480 | 460
        Total costs | 1,580 | 1,370
        Profit | 820 | 530
        Interest | 37 | 21
        Tax | 150 | 102
        Net income | 707 | 449
        Less: minorities | 12 | 9
        *Ours | 695 | 440
    """) == [
        "Total costs = +Rent +Pay",
        "Profit = +Sales -Total costs",
        "Net income = +Profit +Interest -Tax",
        "Ours = +Net income -Less: minorities",
    ]


@pytest.mark.parametrize(
    ("drawing", "expected"),
    [
        ("All | $905\nDebt | 610\n*Own income | 295\nTotal | 905", "Total = +Debt +Own income"),
        ("Total | $9,050\nWages | 6,100\nOther income | 2,950", "Total = +Wages +Other income"),
        ("All | $9,050\n>Wages | 6,100\n>Other income | 2,950", "All = +Wages +Other income"),
    ],
)
def test_the_last_part_of_a_whole_is_no_difference(drawing, expected):
    assert sums(f" | 2024\n{drawing}") == [expected]


def test_a_run_that_holds_in_every_column_wins_over_a_shorter_one():
    drawing = " | A | B\nLoans | — | 205\nFees | 1,200 | 31\nTax | 345 | 40\nTotal | 1,545 | 276"
    assert sums(drawing) == ["Total = +Loans +Fees +Tax"]


def test_a_misprint_in_one_column_leaves_the_addends():
    table = read(" | A | B\nOak | 1,210 | 1,305\nAsh | 2,140 | 2,200\nTotal | 3,350 | 9,505")
    assert checked_columns(table, table.rows[2]) == {0: True, 1: False}


def test_small_figures_are_allowed_no_rounding():
    assert sums(" | A\nOak | 1\nAsh | 2\n*Elm | 4") == []
    assert sums(" | A\nOak | 1,001\nAsh | 2,002\n*All | 3,004") == ["All = +Oak +Ash"]


def test_rates_with_one_percent_sign_do_not_count_against_a_sum():
    assert sums(" | A | B | C\nOak | 12 | 5% | 4%\nAsh | 15 | 7 | 6\n*All | 27 | 6 | 5") == [
        "All = +Oak +Ash"
    ]


def test_total_fat_is_no_total_wherever_it_stands():
    table = read("#Nutrient | #Per bar\nEnergy | 181\n*Total fat | 7.6")
    assert not any(row.total for row in table.rows)
