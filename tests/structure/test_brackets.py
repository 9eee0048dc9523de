import pytest

from tests.structure.support import read


def values(drawing, **settings):
    return [cell.value for cell in read(drawing, **settings).cells()]


@pytest.mark.parametrize(
    ("heading", "expected"),
    [("(SE)", "(1.3)"), ("Standard error", "(1.3)"), ("(Gls)", "(1.3)"), ("(Decrease)", "-1.3")],
)
def test_a_heading_names_asides(heading, expected):
    assert values(f"Group | Mean | {heading}\nMen | 45.2 | (1.3)") == ["45.2", expected]


def test_shares_of_a_whole_are_not_negative():
    assert values("Drink | Share\nTea | (60%)\nMilk | (40%)") == ["(60%)", "(40%)"]
    assert values("Drink | Change\nTea | (60%)\nMilk | (4%)") == ["-60", "-4"]


def test_errors_stand_under_their_estimates():
    drawing = "Term | Model\nAge | 0.45\n | (0.12)\nIncome | -0.20\n | (0.09)"
    assert values(drawing) == ["0.45", "(0.12)", "-0.20", "(0.09)"]


def test_subtotals_without_labels_stay_negative():
    drawing = "Item | 2024\nRent | 2\nPay | (7)\n | (5)\nFees | 1\nTax | (4)\n | (3)"
    assert values(drawing) == ["2", "-7", "-5", "1", "-4", "-3"]


def test_a_column_of_nothing_but_brackets_warns_outside_accounts():
    drawing = "Runner | Seconds\nAsh | (310)\nElm | (204)\nOak | (98)"
    [warning] = read(drawing).warnings
    assert "'(310)', may have the other sign" in warning
    assert read(drawing, above="<p>(in thousands)</p>").warnings == ()
    assert read(drawing.replace("Seconds", "Loss")).warnings == ()


@pytest.mark.parametrize(
    ("heading", "last", "expected"),
    [
        ("Step", "(3)", ["(1)", "(2)", "(3)"]),
        ("Step", "(5)", ["-1", "-2", "-5"]),
        ("Loss", "(3)", ["-1", "-2", "-3"]),
    ],
)
def test_brackets_that_count_up_number_the_rows(heading, last, expected):
    assert values(f"Task | {heading}\nWash | (1)\nCut | (2)\nBoil | {last}") == expected


def test_amounts_that_count_up_under_a_year_stay_negative():
    drawing = "Item | 2024\nRent | (1)\nPay | (2)\nTax | (3)"
    assert values(drawing, above="<p>(in millions)</p>") == ["-1", "-2", "-3"]


def test_falls_that_happen_to_make_a_hundred_stay_negative():
    assert values("Area | Change\nNorth | (60)%\nSouth | (40)%") == ["-60", "-40"]


@pytest.mark.parametrize(("heading", "expected"), [("Currency", "-1"), ("Note", "(1)")])
def test_in_accounts_brackets_that_count_up_are_amounts_unless_they_are_notes(heading, expected):
    drawing = f"Area | {heading}\nEast | (1)\nWest | (2)\nNorth | (3)"
    assert values(drawing, above="<p>(in millions)</p>")[0] == expected


def test_no_standard_error_of_a_regression_is_negative():
    drawing = """
        #Term | #Yield | #Height
        Rain | 0.412 | 0.377
        | (0.150) | (0.101)
        Shade | | -1.204
        | | (0.930)
        Constant | 5.310 | 4.870
        | (2.020) | (2.550)
    """
    assert [value for value in values(drawing) if value[0] == "-"] == ["-1.204"]


def test_japanese_brackets_are_no_minus_sign():
    drawing = (
        "#項目 | #2023年\n１株当たり配当額 | 220\n（うち中間配当額） | (100)\n臨時雇用者数 | (35)"
    )
    assert values(drawing, above='<html lang="ja">') == ["220", "100", "35"]


@pytest.mark.parametrize("heading", ["Percent", "Trend", "Year on year", "Margin"])
def test_falls_that_make_a_hundred_stay_negative_under_any_heading(heading):
    drawing = f"Mill | Output | {heading}\nA | 450 | (60%)\nB | 550 | (25%)\nC | 550 | (15%)"
    assert values(drawing)[1::2] == ["-60", "-25", "-15"]


def test_percentages_in_proportion_to_their_counts_are_shares():
    drawing = "#Symptom | #Cases | #Rate\nFever | 45 | (37.5%)\nCough | 30 | (25.0%)"
    assert values(drawing)[1::2] == ["(37.5%)", "(25.0%)"]


def test_small_negatives_beside_other_figures_are_kept_and_doubted():
    drawing = "#Asset | #Opening | #Sold\nLand | 410 | (1)\nPlant | 265 | (2)\nVans | 730 | (3)"
    sold = [(cell.value, cell.doubts) for cell in read(drawing).cells()][1::2]
    assert sold == [("-1", ("sign",)), ("-2", ("sign",)), ("-3", ("sign",))]


@pytest.mark.parametrize("label", ["", "^", "Robust SE"])
def test_a_row_of_errors_is_text_however_it_is_labelled(label):
    drawing = f"""#Term | #OLS | #IV
        Age | 0.41 | 0.37
        {label} | (2.15) | (3.10)
        Income | -2.2 | -1.2
        {label} | (-1.10) | (-0.93)"""
    assert [value for value in values(drawing) if value[0] == "-"] == ["-2.2", "-1.2"]


def test_errors_have_the_label_of_their_estimates():
    table = read(" | Model\nAge | 0.45\n | (0.12)\nIncome | -0.20\n | (0.09)")
    assert [row.path for row in table.rows] == [("Age",), ("Age",), ("Income",), ("Income",)]


@pytest.mark.parametrize(("heading", "expected"), [("(%)", "(20.5)"), ("Change (%)", "-20.5")])
def test_a_heading_may_have_the_sign_of_the_shares_below_it(heading, expected):
    drawing = f"#Illness | #n | #{heading}\nGout | 41 | (20.5)\nAsthma | 12 | (6.0)"
    assert values(drawing)[1] == expected


def test_japanese_brackets_are_no_minus_round_a_currency_either():
    drawing = " | 当期 | 内書\n建物 | 100,200千円 | (80,100千円)\n土地 | 300,000 | (200,000)"
    assert values(drawing, above="<html lang=ja>")[1::2] == ["80100", "200000"]
