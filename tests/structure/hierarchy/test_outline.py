import pytest

from tests.structure.support import read, row_paths


def test_a_balance_sheet():
    table = read("""
        | 2024
        *~ASSETS |
        Current assets: |
        >Cash | 10
        >Stock | 15
        >>Total current assets | 25
        Plant | 40
        >>Total assets | 65
        *~LIABILITIES AND EQUITY |
        Current liabilities: |
        Payables | 20
        Total current liabilities | 20
        Debt | 30
        Total liabilities | 50
        Commitments and contingencies |
        Equity: |
        >Shares | 15
        Total equity | 15
        Total liabilities and equity | 65
    """)
    assert [path.replace("LIABILITIES AND EQUITY", "L") for path in row_paths(table)] == [
        "ASSETS > Current assets > Cash",
        "ASSETS > Current assets > Stock",
        "ASSETS > Current assets > Total current assets",
        "ASSETS > Plant",
        "ASSETS > Total assets",
        "L > Current liabilities > Payables",
        "L > Current liabilities > Total current liabilities",
        "L > Debt",
        "L > Total liabilities",
        "L > Commitments and contingencies",
        "L > Equity > Shares",
        "L > Equity > Total equity",
        "L > Total liabilities and equity",
    ]
    assert [row.path[-1].startswith("Total") for row in table.rows] == [r.total for r in table.rows]


def test_a_cash_flow_section_stays_open_until_its_net_line():
    table = read("""
        | 2024
        Operating activities: |
        >Net income | 50
        >>Adjustments to reconcile net income to cash from operations: |
        >>>Depreciation | 7
        Changes in working capital: |
        >Payables | 3
        Net cash provided by operating activities | 60
        Cash at end of year | 90
    """)
    assert [path.count(">") for path in row_paths(table)] == [1, 2, 2, 1, 0]


@pytest.mark.parametrize(
    "indent",
    [
        '<div style="margin-left:{n}0pt">{}</div>',
        '<p style="margin-left:{n}8pt;text-indent:-8pt">{}</p>',
        '<span style="padding-left:{n}em">{}</span>',
        '<span class="indent{n}">{}</span>',
        '<div class="step-{n}">{}</div>',
        "{spaces}{}",
    ],
)
def test_indents_nest_to_any_depth(indent):
    sheet = "".join(f"table .step-{n} {{ padding: 0 0 0 {n}em }}" for n in range(5))
    depths = {"All": 0, "Trees": 1, "Oaks": 2, "Red": 3, "Shrubs": 1}
    rows = [f"{indent.format(k, n=n, spaces='&nbsp;' * 2 * n)} | 7{n}" for k, n in depths.items()]
    table = read("\n".join([" | Sown", *rows]), above=f"<style>{sheet}</style>")
    assert row_paths(table)[3:] == ["All > Trees > Oaks > Red", "All > Shrubs"]


def test_an_indented_sum_is_no_child_of_the_row_above():
    table = read(" | 2024\nSales | 100\nCosts | (60)\n>Margin | 40\nTax | (9)")
    assert row_paths(table) == ["Sales", "Costs", "Margin", "Tax"]


def test_an_adjustment_is_no_part_of_the_figure_above():
    assert row_paths(read(" | 2024\nPlant | 100\n>Less: wear | 30"))[1] == "Less: wear"


def test_two_headings_in_a_row_are_two_levels():
    table = read("""
        | Sown
        North |
        Hardwood |
        Oak | 1
        Softwood |
        Fir | 2
        South |
        Hardwood |
        Oak | 4
    """)
    assert row_paths(table) == [
        "North > Hardwood > Oak",
        "North > Softwood > Fir",
        "South > Hardwood > Oak",
    ]


def test_a_period_outlasts_totals_and_other_sections():
    table = read("""
        | Gas
        Three months ended June 30, 2024 |
        Sales | 7
        Fees | 5
        Total revenue | 12
        Costs: |
        >Fuel | 3
        Three months ended June 30, 2023 |
        Sales | 6
    """)
    assert [row.path[0][-4:] for row in table.rows if not row.section] == ["2024"] * 4 + ["2023"]


def test_a_grand_total_is_in_no_section():
    table = read(" | Sown\nNorth: |\nOak | 10\nAsh | 20\nSouth: |\nOak | 5\nElm | 8\nTotal | 43")
    assert row_paths(table)[-1] == "Total"


def test_movements_go_under_the_closing_balance():
    table = read("""
        | Equity
        Balance at June 30, 2022 | 90
        >Net income | 15
        Balance at June 30, 2023 | 105
        >Net income | 20
        Balance at June 30, 2024 | 125
    """)
    assert [path.replace("Balance at June 30, ", "") for path in row_paths(table)] == [
        "2022",
        "2023 > Net income",
        "2023",
        "2024 > Net income",
        "2024",
    ]


def test_dates_in_labels_make_no_roll_forward():
    table = read(
        " | Owed\nNotes due June 30, 2030 | 90\nBank loan | 15\nNotes due June 30, 2035 | 70"
    )
    assert row_paths(table)[1] == "Bank loan"


def test_a_blank_outer_label_means_as_above():
    table = read(" | | Sown\nNorth | Oak | 12\n | Ash | 15\nSouth | Oak | 9")
    assert row_paths(table) == ["North > Oak", "North > Ash", "South > Oak"]


def test_a_sum_that_skips_totals_and_copies_counts_nothing_twice():
    table = read("Tree | A | B\nOak | 10 | <\nAsh | 20 | 5\nTotal | 30 | 15")
    assert sum(int(c.value) for c in table.cells() if not c.total and not c.repeated) == 35


def test_a_gap_ends_a_list_that_has_no_indent_and_no_total():
    table = read(
        " | 2024\nEarnings per share: |\nBasic | 1.20\nDiluted | 1.10\n | \nDividends | 0.30"
    )
    assert row_paths(table)[1:] == ["Earnings per share > Diluted", "Dividends"]


def test_a_net_line_closes_its_section_in_other_words():
    table = read(" | 2024\nFinancing activities |\nLoans | 5\nCash from financing | 7\nChange | 9")
    assert row_paths(table)[1:] == ["Financing activities > Cash from financing", "Change"]


def test_a_heading_and_its_first_label_in_one_cell():
    table = read(" | 2024\nSales | 410\nPer share:<br>Basic | 1.10\n>Diluted | 1.08")
    assert row_paths(table) == ["Sales", "Per share > Basic", "Per share > Diluted"]


@pytest.mark.parametrize(("closing", "parent"), [(25, "Goodwill - May 31, 2024 > "), (26, "")])
def test_dated_rows_of_any_wording_are_balances_if_they_add_up(closing, parent):
    table = read(
        " | North\nGoodwill - June 1, 2023 | 20\nBought | 7\nSold | (2)\n"
        f"Goodwill - May 31, 2024 | {closing}"
    )
    assert row_paths(table)[1] == f"{parent}Bought"


def test_an_indented_difference_is_no_child_of_the_row_above():
    table = read(" | 2024\nSales | 2,400\nCost of sales | 1,580\n>Gross margin | 820\nTax | 40")
    assert row_paths(table)[2] == "Gross margin"


def test_less_than_is_no_adjustment():
    table = read(" | Number\nWorkers | 100\n>Less than a year | 30")
    assert row_paths(table)[1] == "Workers > Less than a year"


@pytest.mark.parametrize("indent", [">", ""])
def test_a_subtotal_does_not_close_its_section_early(indent):
    rows = ["Rent | 10", "Heat | 20", "Subtotal | 30", "Pay | 41", "Tax | 12", "Subtotal | 53"]
    rows = [row if row.startswith("Sub") else indent + row for row in [*rows, "Fees | 5"]]
    table = read("\n".join([" | 2024", "Costs: |", *rows]))
    assert {row.path[0] for row in table.rows} == {"Costs"}


def test_a_mark_before_a_label_hangs_in_the_indent():
    table = read(" | Shares\n† Alder | 410\n&nbsp;&nbsp;Birch | 266")
    assert row_paths(table)[1] == "Birch"


def test_a_bullet_is_an_indent():
    table = read("#Capital | Eastby\n#GDP | 2020 estimate\n#• Total | $19 billion\n#Code | +999")
    assert (row_paths(table)[2], table.rows[2].total) == ("GDP > • Total", False)


def test_a_centred_label_heads_nothing():
    assert row_paths(read(" | 2024\n~Period | 12\n>Sales | 30"))[1] == "Sales"


def test_a_section_in_lower_case_is_not_the_end_of_the_label_above():
    table = read(" | Arm\nOwns a bike | 12\n>Missing | 3\ntea drinker |\n>Daily | 25\n>Never | 15")
    assert row_paths(table)[1:3] == ["Owns a bike > Missing", "tea drinker > Daily"]


def test_a_bold_closing_row_that_recurs_stays_in_its_section():
    block = "*{} |\nAdditions | {n}\n | \n*At the year's end | {n}\n"
    table = read(" | Plant\n" + block.format("Cost", n=46) + block.format("Wear", n=15))
    assert row_paths(table)[1::2] == ["Cost > At the year's end", "Wear > At the year's end"]


@pytest.mark.parametrize(
    ("label", "lang"), [("Balance at {}-03-31", "en"), ("{}年３月31日残高", "ja")]
)
def test_the_date_of_a_balance_may_start_with_its_year(label, lang):
    drawing = f" | #A\n{label.format(2023)} | 90\nB | 15\n{label.format(2024)} | 105"
    assert read(drawing, above=f"<html lang={lang}>").rows[1].path == (label.format(2024), "B")


def test_a_blank_row_may_total_a_section_of_one_row():
    table = read(
        " | 2024\nSoon: |\nBank | 130\nOther | 42\n | 172\nLater: |\nBank | 325\n | 325\n | 497"
    )
    assert row_paths(table)[-2:] == ["Later", ""]


def test_a_section_in_lower_case_that_spans_the_table_is_no_end_of_a_label():
    table = read(
        "Trait | Men | Women\nHeight | 1 | 2\nbody mass | < | <\nLean | 3 | 4\nFat | 5 | 6"
    )
    assert row_paths(table) == ["Height", "body mass > Lean", "body mass > Fat"]


def test_sections_that_are_numbered_in_turn_are_one_level():
    table = read(" | 2031\n*2 Staff |\nClerks | 4\n3 Assets |\nLand | 9")
    assert row_paths(table) == ["2 Staff > Clerks", "3 Assets > Land"]


def test_a_net_of_two_sections_leaves_them_side_by_side():
    table = read(""" | 2031
        Deferred tax assets: |
        >Leases | $40
        >Losses | 25
        Total deferred tax assets | 65
        Deferred tax liabilities: |
        >Plant | (12)
        >Other | (9)
        Total deferred tax liabilities | (21)
        Net deferred tax assets | $44""")
    assert row_paths(table)[3] == "Deferred tax liabilities > Plant"


def test_a_row_in_bold_capitals_leaves_a_section_that_is_set_like_it():
    table = read(" | 2031\n*CREDITORS |\nDue later | £150\n*PROVISIONS | 41\nOther | 7")
    assert row_paths(table)[:2] == ["CREDITORS > Due later", "PROVISIONS"]


def test_the_next_number_closes_a_section_with_its_subsections():
    table = read(" | 2031\n*3 Assets |\n*Cost |\nLand | 9\n*4 Debtors |\nTrade | 2")
    assert row_paths(table) == ["3 Assets > Cost > Land", "4 Debtors > Trade"]


def test_a_section_has_its_name_beside_its_number():
    table = read(""" | | 2031 | 2030
        1 | Sales | 9,120 | 8,410
        2 | Earnings per share | |
        | Basic | 12.10 | 10.05
        | Diluted | 12.08 | 10.01""")
    assert row_paths(table)[1] == "2 > Earnings per share > Basic"


def test_figures_of_other_kinds_make_no_sum_by_rounding():
    table = read(""" | 2031 | 2030
        Earnings per share: | |
        >Diluted | $0.94 | $0.88
        Shares: | |
        >Basic | 102.3 | 101.9
        >Diluted | 103.2 | 102.8""")
    assert not any(row.total for row in table.rows)
