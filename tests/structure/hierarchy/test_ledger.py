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


@pytest.mark.parametrize(
    "body",
    [
        "Energy | 181\n*Total fat | 7.6",
        "Energy | 181\nFat, total | 7.6",
        "Glucose | 92\nTotal testosterone | 450\nAlbumin | 4.2\nTotal calcium | 9.1",
        "Width (mm) | 180\nTotal weight (kg) | 920",
        "Width | 180 mm\nTotal weight | 920 kg",
    ],
)
def test_a_measurement_is_no_total(body):
    assert not any(row.total for row in read(f"#Name | #Result\n{body}").rows)


def test_a_last_total_may_take_in_rows_that_are_not_shown():
    assert read("#Town | #Votes\nAlby | 92\nBray | 45\nTotal votes | 450").rows[-1].total


def test_a_small_margin_is_no_part_of_the_cost_above():
    drawing = " | 2031 | 2030\nSales | $24 | $19\nCost | 16 | 14\n>Gross margin | 8 | 5"
    assert sums(drawing) == ["Gross margin = +Sales -Cost"]
    assert read(drawing).rows[-1].path == ("Gross margin",)


def test_terms_that_recur_in_a_list_are_no_sum():
    drawing = """#Name | #Bonus | #Options | #Price
        Ann | | 17,500 | $51.13
        | 3,120 | |
        *Bob | | 17,500 | $51.13"""
    assert sums(drawing) == []


def test_a_section_with_one_figure_has_a_sum():
    drawing = """ | 2031 | 2030
        Current: | |
        >Home | $65 | $136
        >Abroad | — | —
        Deferred: | |
        >Home | — | —
        >Abroad | (11) | (26)
        | (11) | (26)
        Total tax | 54 | 110"""
    assert sums(drawing) == ["Deferred = +Abroad", "Total tax = +Home +Deferred"]


def test_a_net_item_above_the_total_of_its_section_is_none():
    table = read(""" | 2031
        Other income: |
        >Interest | $25
        >Other income, net | 5
        Total other income, net | 30""")
    assert [row.total for row in table.rows] == [False, False, False, True]
