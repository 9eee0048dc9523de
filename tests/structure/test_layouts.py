"""Layouts that must read as the plain table does."""

import pytest

import html2xml
from tests.structure.support import addressed, column_paths, html, read, row_paths

HEAD = "#Tree | #Sown | #Sold\n"
ROWS = "Oak | 12 | 30\nAsh | 15 | 41\nElm | 9 | 17"
PLAIN = addressed(read(HEAD + ROWS))
JAPANESE = "<html lang=ja>"


def notes(table):
    return [note.text for note in table.notes]


@pytest.mark.parametrize(
    "drawing",
    [
        HEAD + "Oak<br>Ash<br>Elm | 12<br>15<br>9 | 30<br>41<br>17",
        HEAD + "<p>Oak<p>Ash | <p>12<p>15 | <p>30<p>41\nElm | 9 | 17",
        "#Tree | #Sown | #Sold | | #Tree | #Sown | #Sold\n"
        "Oak | 12 | 30 | | Elm | 9 | 17\nAsh | 15 | 41 | | | |",
        "# | #A | #B | #D\n#1 | | |\n#2 | Tree | Sown | Sold\n"
        "#3 | Oak | 12 | 30\n#5 | Ash | 15 | 41\n#6 | Elm | 9 | 17",
        "Nursery | < | <\nOwner: | Ann |\nFrom: | 1 May 2024 |\n" + HEAD + ROWS,
        "Owner | Ann Lee | <\nAccount | 00-1234 | <\nTree | Sown | Sold\n" + ROWS,
        "Owner: Ann | < | Town: Ely\n | |\nTree | Sown | Sold\n" + ROWS,
        "*Account | < | *00-1234\n*Owner | < | *Ann Lee\n" + HEAD + ROWS,
        "#Owner: Ann | < | #Town: Ely\n#Trees | < | <\n" + HEAD + ROWS,
        "# | #B | #C | #D\n#2 | Tree | Sown | Sold\n"
        "#3 | Oak | 12 | 30\n#4 | Ash | 15 | 41\n#5 | Elm | 9 | 17",
        "#Tree | #Sown | #Sold | #Tree (cont.) | #Sown | #Sold\n"
        "Oak | 12 | 30 | Elm | 9 | 17\nAsh | 15 | 41 | | |",
        "Tree<br>Oak<br>Ash<br>Elm | Sown<br>12<br>15<br>9 | Sold<br>30<br>41<br>17",
        HEAD + ROWS.replace("\n", "\n<img src=a.gif alt=line> | < | <\n"),
        HEAD + "Oak | |\n^ | 12 | 30\nAsh | 15 | 41\nElm | 9 | 17",
        HEAD.replace("#", "*") + ROWS.replace("Oak", "<a href=a>Oak</a>"),
    ],
)
def test_reads_as_the_plain_table(drawing):
    assert addressed(read(drawing)) == PLAIN


def test_a_preamble_and_skipped_rows_become_notes():
    assert notes(read("Owner: | Ann |\n" + HEAD + ROWS)) == ["Owner: Ann"]
    table = read("Oak | 1 | 2\n | |\n" + HEAD + ROWS, skip_rows=2)
    assert (addressed(table), notes(table)) == (PLAIN, ["Oak 1 2"])
    assert next(table.cells()).row == 4


def test_stacked_lines_keep_their_blanks_and_sections():
    table = read("#Item | #2024 | #2023\nCurrent:<br>Cash<br>Stock | 4<br>12 | <br>3<br>11")
    assert addressed(table)[-1] == ("Current > Stock", "2023", "11")


def test_a_name_over_stacked_years_stays_whole():
    table = read("Name | Year | Pay\nAnn Lee<br>Chair | 2024<br>2023 | 90,000<br>80,000")
    assert [row.path[0] for row in table.rows] == ["Ann Lee Chair"] * 2
    assert [cell.value for cell in table.cells() if cell.column_path == ("Pay",)] == [
        "90000",
        "80000",
    ]


def test_years_after_the_figures_leave_each_line_its_own_name():
    table = read("#Name | #Age | #Since\nAnn Lee<br>Bo Kay | 54<br>61 | 2015<br>2009")
    assert row_paths(table) == ["Ann Lee", "Bo Kay"]


def test_one_marked_amount_is_not_given_to_every_stacked_year():
    table = read("Name | Year | Pay | Bonus\nAnn | 2024<br>2023 | 9,000<br>8,000 | 500(1)(2)")
    assert [cell.text[:3] for cell in table.cells()].count("500") == 1


def test_a_corner_that_wraps_keeps_the_head_open():
    table = read(
        " | | Annual pay | < |\nName and | | | | All other\n"
        "position | Year | Salary | Bonus | pay\n"
        "Ann | 2024 | 9,000 | 500 | 20\nBo | 2024 | 8,000 | 400 | 10"
    )
    assert (row_paths(table)[0][:3], column_paths(table)[-1]) == ("Ann", "All other pay")


def test_uneven_stacks_are_text_and_start_the_body():
    table = read(
        "*Name | *Year | *Pay | *Bonus\n"
        "*Ann | *2024<br>2023<br>2022 | *9,000<br>8,000<br>7,000 | *500<br>400"
    )
    assert (column_paths(table), row_paths(table)) == (["Year", "Pay", "Bonus"], ["Ann"])


def test_a_heading_over_each_group_of_columns_is_a_section():
    table = read(
        "#2024 | < | #2023 | <\n#Tree | #Sown | #Tree | #Sown\n"
        "Oak | 12 | Ash | 15\nElm | 9 | Oak | 4"
    )
    assert row_paths(table) == ["2024 > Oak", "2024 > Elm", "2023 > Ash", "2023 > Oak"]
    assert [(cell.row, cell.column) for cell in table.cells()] == [(3, 2), (4, 2), (3, 4), (4, 4)]


def test_the_two_sides_of_a_balance_sheet():
    table = read("#Assets | #2024 | #Debts | #2024\nCash | 12 | Loans | 15\nStock | 9 | Tax | 6")
    assert addressed(table)[-1] == ("Debts > Tax", "2024", "6")


@pytest.mark.parametrize(
    "row", ["7 | .28", "7. | 28", "7 | . | 28", "7 | .28*"], ids=lambda row: row.replace(" ", "")
)
def test_a_number_split_at_its_point(row):
    spans = " | <" * row.count("|")
    table = read(f"#Alloy | #Density{spans}\nTin | {row}\nLead | 11{' |' * row.count('|')}")
    assert [cell.value for cell in table.cells()] == ["7.28", "11"]


def test_a_fraction_with_its_own_heading_is_its_own_figure():
    table = read("#Club | #Won | #Share\nOtters | 12 | .500\nHerons | 9 | .375")
    assert [cell.text for cell in table.cells()][:2] == ["12", ".500"]


@pytest.mark.parametrize(
    "drawing",
    [
        "Price | *18.2 | Yield | *3%\nBeta | *1.1 | Sector | *Tools",
        "Price | 18.2 | Yield | 3%\nBeta | 1.1 | Sector | 12",
        "Price | : | 18.2 | Yield | : | 3%\nBeta | : | 1.1 | Sector | : | Tools",
        "*Price | *Yield\n18.2 | 3%\n*Beta | *Sector\n1.1 | Tools",
        "*Price | 18.2 | *Yield | 3%\n*Beta | 1.1 | *Sector | Tools",
        "#Price | 18.2 | #Yield | 3%\n#Beta | 1.1 | < | <\n#Sector | Tools | < | <",
    ],
)
def test_a_grid_of_keys_and_values(drawing):
    table = read(drawing)
    assert (row_paths(table), column_paths(table)) == (["Price", "Yield", "Beta", "Sector"], [""])


@pytest.mark.parametrize(
    "header", ["#Crop | #Tall | #Yield", " | |\nCrop | Tall | Yield", "Crop | Tall | Yield"]
)
def test_a_second_block_has_its_own_headings(header):
    table = read(f"{HEAD}{ROWS}\n{header}\nBean | 61 | 3.2\nPea | 48 | 2.7")
    assert addressed(table)[:6] == PLAIN
    assert addressed(table)[-1] == ("Pea", "Yield", "2.7")


def test_a_later_head_of_two_rows():
    head = " | {} 2024 | <\n | Sown | Sold\n"
    table = read(f"{head.format('Quarter')}{ROWS}\n{head.format('Nine months')}{ROWS}")
    assert addressed(table)[-1] == ("Elm", "Nine months 2024 > Sold", "17")


def test_the_names_of_a_data_frames_levels_are_no_corner():
    table = read(
        "<table><thead><tr><th><th>measure<th>sales<th>cost<tr><th>region<th>year<th><th></thead>"
        "<tr><th>North<th>2023<td>1.5<td>2.5</table>"
    )
    assert (table.corner, table.label_headings) == (("region", "year"), ("region", "year"))
    assert notes(table) == ["measure"]


def test_inner_and_outer_columns_are_one():
    table = read(" | 2024 | < | 2023 | <\n | £ | £ | £ | £\nCash | 12 | | 9 |\nNet | | 30 | | 17")
    assert column_paths(table) == ["2024 > £", "2023 > £"]


def test_a_page_of_notes_in_one_table():
    table = read(
        "*4 | *Debtors | *2024 | *2023\n | | *£ | *£\n | Other | 1,252 | 900\n"
        "*5 | *Creditors | *2024 | *2023\n | | *£ | *£\n | Other | 500 | 1,431"
    )
    assert row_paths(table) == ["4 Debtors > Other", "5 Creditors > Other"]


@pytest.mark.parametrize(
    ("head", "paths"),
    [
        (
            "2024 | 2023 | 2022 | Change | Change",
            ["2024 vs 2023 > Change", "2023 vs 2022 > Change"],
        ),
        (
            "2024 | Change | 2023 | Change | 2022",
            ["2024 vs 2023 > Change", "2023 vs 2022 > Change"],
        ),
        ("Note | 2024 | % | 2023 | %", ["2024 > %", "2023 > %"]),
    ],
)
def test_repeated_columns_get_their_periods(head, paths):
    table = read(f" | {head}\nOak | 9.5 | 7.5 | 4.5 | 2.5 | 3.5")
    assert [path for path in column_paths(table) if ">" in path] == paths


def test_model_numbers_are_labels_where_nothing_else_differs():
    table = read(" | Delay | <\n | (1) | (2)\nWind | 0.16 | 0.11\nRain | 18.9 | 18.1")
    assert column_paths(table) == ["Delay > (1)", "Delay > (2)"]


def test_a_first_column_of_stars_marks_the_labels():
    table = read(" | Tree | Sown\n | Oak | 12\n<span>*</span> | Ash | 15")
    assert [(row.path, [n.mark for n in row.notes]) for row in table.rows] == [
        (("Oak",), []),
        (("Ash",), ["*"]),
    ]


def test_a_japanese_statement():
    table = read(
        " | | （単位：千円）\n | 2023年３月期 | 2024年３月期\n"
        "売上高 | ※１,※２ 6,981 | ※１5,853\n営業利益(注3) | 523 | 428",
        above=JAPANESE,
    )
    assert column_paths(table) == ["2023年３月期", "2024年３月期"]
    assert [(c.row_path, c.value, c.scale, [n.mark for n in c.notes]) for c in table.cells()] == [
        (("売上高",), "6981", 3, ["※1", "※2"]),
        (("売上高",), "5853", 3, ["※1"]),
        (("営業利益",), "523", 3, ["注3"]),
        (("営業利益",), "428", 3, ["注3"]),
    ]


def test_a_japanese_summary():
    table = read(
        "回次 | < | _第8期 | _第9期\n決算年月 | < | 平成30年３月 | 平成31年３月\n"
        "売上高 | (百万円) | 1,066 | 1,287\n"
        "従業員数<br>(外、臨時) | (人) | 740<br>(95) | 713<br>(90)",
        above=JAPANESE,
    )
    assert column_paths(table) == ["第8期 > 平成30年３月", "第9期 > 平成31年３月"]
    assert [row.path[-2] for row in table.rows] == ["売上高", "従業員数", "(外、臨時)"]


def test_a_row_of_units_below_thead():
    markup = html(
        "# | #売上高 | <\n | 百万円 | ％\n"
        "2024年３月期 | 308,335 | 3.2\n2023年３月期 | 298,889 | 1.6"
    )
    markup = markup.replace("<tr>", "<thead><tr>", 1).replace("</tr>", "</tr></thead>", 1)
    assert column_paths(read(markup, above=JAPANESE)) == ["売上高 > 百万円", "売上高 > ％"]


@pytest.mark.parametrize(
    ("drawing", "first"),
    [
        (
            "Owner | Ann | Branch | Ely\nAccount | 1234 | Currency | GBP\n | | |\n"
            "*Day | *Payee | *Sum | *Left\nMon | Rent | 5.50 | 9.00\nTue | Tea | 1.00 | 8.00",
            ("Mon", "Payee", "Rent"),
        ),
        ("Owner | Ann\n | \n*Day | *Sum\nMon | 5.50\nTue | 1.00", ("Mon", "Sum", "5.50")),
        ("#Part | #Mass\nbolt<br>nut | 12 g<br>4 g", ("bolt", "Mass", "12 g")),
        ("Term | (1) | (2) | (3)\nAge | 0.41 | 0.37 | 0.2", ("Age", "(1)", "0.41")),
        ("Tax | (1) | (2) | (3)\nRent | (9) | 4 | 7\nFees | 5 | 6 | 8", ("Tax", "", "(1)")),
        (" | Shares | ($000)\nAlder | 410 | 36\nBirch | 266 | 17", ("Alder", "Shares", "410")),
        (" | 2031 | %\nNorth | 500 | (50)%", ("North", "2031", "500")),
        (" | 2020 | 2019\n | £ | ^\nSales | 1,200 | 1,100", ("Sales", "2020 > £", "1,200")),
        (
            "In £ | Year to May 2024 | < | 2023\n"
            "Sales | < | 12 | 9\nRent | < | 4 | 3\nTax | < | 2 | 1",
            ("Sales", "Year to May 2024", "12"),
        ),
        (
            "# | #Plant | #Total\n*Cost | £ | £\nBought | 200 | 200\n*Wear | |\nCharge | 20 | 20",
            ("Cost > Bought", "Plant > £", "200"),
        ),
        (
            "Number: | Class: | 2024\n | | £\n100 | Ordinary | 100\n5 | Deferred | 1",
            ("Ordinary", "Number", "100"),
        ),
        (
            " | Delay | <\n | (1) | (2)\n"
            "Wind | 0.16<sup>@@</sup> | 0.11<sup>@</sup>\n | (0.04) | (0.06)",
            ("Wind", "Delay > (1)", "0.16^@@"),
        ),
        (
            "*Lake Orm | <\n<img src=a.png><br>From the north | <\n*Area | 12 km²\n*Isles | 3",
            ("Area", "", "12 km²"),
        ),
        ("#Capital | Ely | <\n#Area | 12 | 4.6 sq mi\n#Code | 44 | <", ("Capital", "", "Ely")),
        (
            "Role | Read\nGuest | <input type=checkbox>\nChief | <input type=checkbox checked>",
            ("Guest", "Read", "☐"),
        ),
    ],
    ids=range(15),
)
def test_the_first_value_has_its_address(drawing, first):
    assert addressed(read(drawing))[0] == first


def test_a_poll_is_a_form():
    poll = "*Poll | *Vote\nYes | <input type=radio>\nNo | <input type=radio>"
    assert read(poll).skipped == "it is a form"


def test_a_second_block_may_be_narrower():
    table = read(f"{HEAD}{ROWS}\n*Crop | *Yield |\nBean | 61 |\nPea | 4 |")
    assert addressed(table)[-1] == ("Pea", "Yield", "4")


def test_a_sum_beside_its_last_addend_gets_a_row():
    table = read(
        " | 2024 | < | 2023 | <\n | £ | £ | £ | £\n"
        "Stock | 3 | | 2 |\nCash | 7 | 10 | 1 | 3\nNet | | 18 | | 15"
    )
    assert [c.text for c in table.cells() if c.column_path == ("2024", "£")] == [
        "3",
        "7",
        "10",
        "18",
    ]


def test_digits_among_leading_symbols_are_marks():
    table = read(" | | Shares\n | Alder | 10\n† | Birch | 20\n1 | Cedar | 5")
    assert row_paths(table) == ["Alder", "Birch", "Cedar"]


@pytest.mark.parametrize(
    "drawing",
    [
        " | 当期 | <\n建物 | 1,200 | 千円\n土地 | 500 | 〃\n機械 | 70 | 〃",
        " | 当期\n建物 | 1,200千円\n土地 | 500 〃\n機械 | 70 〃",
        "科目 | < | 当期\n建物 | (千円) | 1,200\n土地 | (〃) | 500\n機械 | (〃) | 70",
    ],
)
def test_a_ditto_mark_carries_the_scale_down(drawing):
    cells = read(drawing, above=JAPANESE).cells()
    assert [(c.value, c.scale) for c in cells] == [("1200", 3), ("500", 3), ("70", 3)]


def test_rows_that_name_their_own_periods():
    table = read(
        "発行済株式数 | 26年3月期2Q | 1,000株 | 25年3月期 | 900株\n"
        "期中平均株式数 | 26年3月期2Q | 950株 | 25年3月期2Q | 880株",
        above=JAPANESE,
    )
    assert [(c.column_path[0], c.value) for c in table.cells()] == [
        ("26年3月期2Q", "1000"),
        ("25年3月期", "900"),
        ("26年3月期2Q", "950"),
        ("25年3月期2Q", "880"),
    ]


def test_a_rate_in_pieces_falls_under_the_period_before_it():
    period = "{}年3月期 | {} | 百万円 | （ | {} | ％）"
    row = f"包括利益 | {period.format(2024, 120, 5.2)} | {period.format(2023, 110, '△3.1')}"
    assert addressed(read(row, above=JAPANESE))[-1] == (
        "包括利益",
        "2023年3月期 > ％",
        "（△3.1％）",
    )


def test_a_bracketed_column_under_one_heading_has_its_own_path():
    table = read("部門 | 従業員数 | <\n食品 | 1,875 | [774]\n物流 | 200 | [31]", above=JAPANESE)
    assert column_paths(table) == ["従業員数", "従業員数 > [ ]"]


@pytest.mark.parametrize("second", ["40%", "+0.25", "(5.9)"])
def test_two_lines_in_every_record_are_no_stacked_rows(second):
    rows = (f"{name}<br>North | 12<br>{second}" for name in ("Ayr", "Rye"))
    assert row_paths(read("#Town | #Votes\n" + "\n".join(rows))) == ["Ayr North", "Rye North"]


def test_a_split_column_may_have_units_and_gaps():
    table = read("#Gas | #Mass | <\nNeon | 20 | .18 g\nXenon | – | –\nArgon | 39 | .9")
    assert [cell.text for cell in table.cells()] == ["20.18 g", "–", "39.9"]


def test_a_detail_stays_with_its_record():
    table = read("#Order | #Sum\nA1 | 5\nSent | <\nA2 | 7\nOut of stock | <")
    assert addressed(table)[:2] == [("A1", "Sum", "5"), ("A1", "", "Sent")]


def test_counts_left_of_the_labels_are_data_though_a_mark_stands_between():
    rows = "310.6 | | Opening | 568\n— | | Income | 83\n1.4 | | Issued | 26\n312 | (a) | End | 677"
    [table] = html2xml.read_string(html(f"Shares | | | Total\n{rows}") + "<p>(a) Of one class.</p>")
    assert [row.path for row in table.rows][:2] == [("Opening",), ("Income",)]


def test_a_year_in_the_heading_over_them_all_tells_no_columns_apart():
    page = (
        "<table><tr><td><td colspan=4>2002 dollars<tr><td><td>Cost<td>Change<td>Fee<td>Change"
        "<tr><td>Oak<td>90<td>7<td>40<td>2<tr><td>Ash<td>80<td>6<td>30<td>1</table>"
    )
    [table] = html2xml.read_string(page)
    assert table.columns[3].path == ("2002 dollars", "Change")


def test_each_row_of_a_record_goes_under_its_own_heading():
    head = "銘柄 | 当期 | 前期 | 保有\n^ | 株式数(株) | 株式数(株) | ^\n"
    head += "^ | 額(百万円) | 額(百万円) | ^\n"
    body = "甲 | 3,850 | 3,800 | 有\n^ | 588 | 317 | ^\n乙 | 1,140 | 1,100 | 無\n^ | 346 | 288 | ^"
    [table] = html2xml.read_string(JAPANESE + html(head + body))
    first = [(c.column_path, c.value, c.scale, c.row, c.repeated) for c in table.cells()][:5]
    assert first == [
        (("当期", "株式数(株)"), "3850", 0, 4, False),
        (("当期", "額(百万円)"), "588", 6, 5, False),
        (("前期", "株式数(株)"), "3800", 0, 4, False),
        (("前期", "額(百万円)"), "317", 6, 5, False),
        (("保有",), "有", 0, 4, False),
    ]


def test_a_sign_inside_brackets_that_are_no_minus_stays():
    [table] = html2xml.read_string(
        JAPANESE + html(" | 率\n甲 | (171.2%)\n乙 | (△7.4%)\n丙 | (-2.0%)")
    )
    assert [cell.value for cell in table.cells()] == ["171.2", "-7.4", "-2.0"]


def test_a_table_in_one_cell_does_not_make_a_frame_of_plain_headings_and_figures():
    inner = "<table><tr><td>Common<td>1,342</table>"
    rows = f"Kind | Shares | Votes\nNone | - | -\nOwn | {inner} | -\nRest | A | 190"
    assert html2xml.read_string(html(rows))[0].number == 1


def test_one_figure_with_two_groups_settles_a_long_column():
    towns = "".join(f"\nT{n} | {n}.511" for n in range(10, 60))
    [table] = html2xml.read_string(html(f"#Town | #People{towns}\nRio | 6.320.446"))
    assert ([cell.value for cell in table.cells()][-2:], table.warnings) == (
        ["59511", "6320446"],
        (),
    )


def test_a_row_of_other_units_heads_the_rows_below():
    rows = " | 2024 | 2023\n | £000 | £000\nSales | 4,512 | 4,310\nCosts | 1,210 | 1,100\n"
    [table] = html2xml.read_string(html(rows + " | No. | No.\nStaff | 312 | 300"))
    staff = list(table.cells())[-2]
    assert (staff.column_path, staff.scale, staff.unit) == (("2024", "No."), 0, None)


def test_lengths_of_time_after_a_gap_are_values_and_head_nothing():
    table = read(""" | 2024 | 2023
        Lease assets | $2,102 | $2,076
        Lease debts | 2,412 | 2,430
         | |
        Remaining lease term | 6.9 years | 7.5 years
        Discount rate | 3.5% | 3.3%""")
    assert addressed(table)[4::2] == [
        ("Remaining lease term", "2024", "6.9 years"),
        ("Discount rate", "2024", "3.5%"),
    ]


def test_a_scale_beside_tall_headings_does_not_end_the_head():
    table = read(""" | Recognized | < | Reclassified | <
        (in millions) | ^ | ^ | ^ | ^
        For the quarter: | 2025 | 2024 | 2025 | 2024
        Swaps | $5 | $4 | $3 | $1
        Forwards | 25 | 134 | 4 | 9""")
    assert addressed(table)[0] == ("Swaps", "Recognized > 2025", "$5")


def test_one_row_of_amounts_under_sections_is_data():
    table = read("Liabilities: | |\n>Accrued expenses: | |\n>>Derivatives | $4 | $3")
    assert not table.skipped
    assert [text for *_, text in addressed(table)] == ["$4", "$3"]


def test_lengths_of_time_in_a_series_are_headings():
    for headings in ("1 | 2 | 3", "1 year | 3 years | 5 years"):
        table = read(
            f"Years | {headings}\nAuto | 41.2% | 30.1% | 12.0%\nHome | 70.1% | 20.0% | 4.1%"
        )
        assert addressed(table)[0] == ("Auto", headings.partition(" |")[0], "41.2%")


def test_a_second_block_repeats_the_head_under_another_year():
    block = " | *{} | <\n | Lent | Repaid\n | £ | £\nDirector | {}"
    table = read(block.format(2031, "5,000 | 1,000") + "\n" + block.format(2030, "1,500 | 3,000"))
    assert [(column[:4], text) for _, column, text in addressed(table)] == [
        ("2031", "5,000"),
        ("2031", "1,000"),
        ("2030", "1,500"),
        ("2030", "3,000"),
    ]


def test_plain_dated_headings_start_a_second_block():
    table = read(
        "Item | 2031 | 2030\nSales | 150 | 127\n | End of 2031 | End of 2030\nCash | 9 | 8"
    )
    assert addressed(table)[-1] == ("Cash", "End of 2030", "8")


def test_the_corner_may_stand_in_a_second_row_of_plain_headings():
    table = read("# | #Score | <\nTerm | Estimate | p\nAge | -0.20 | 0.031\nSize | 0.40 | 0.200")
    assert column_paths(table) == ["Score > Estimate", "Score > p"]


def test_a_unit_over_the_first_figure_serves_its_column():
    table = read(
        " | 売上高 | 利益\n前回 | 百万円<br>910 | 百万円<br>50\n今回 | 950 | 56", above=JAPANESE
    )
    facts = [(cell.value, cell.scale) for cell in table.cells()]
    assert facts == [("910", 6), ("50", 6), ("950", 6), ("56", 6)]


def test_a_power_of_ten_in_a_label_is_no_footnote():
    table = read("#Test | #Cases\nPlatelets (10<sup>9</sup>/L) | 212\nCells, 10<sup>3</sup>/mL | 6")
    assert row_paths(table) == ["Platelets (10⁹/L)", "Cells, 10³/mL"]


def test_the_last_sign_of_a_range_may_have_a_cell_of_its_own():
    table = read(" | 2031 | <\nRate | 4.1% - 4.6 | %\nYield | 1.2 | %")
    assert [text for *_, text in addressed(table)] == ["4.1% - 4.6%", "1.2%"]


def test_a_first_row_with_a_price_on_two_lines_is_data():
    table = read("#Adult | £14<br>£12 online | £38\n#Child | £7 | £19\n#Student | £9 | £24")
    assert row_paths(table) == ["Adult", "Child", "Student"]
