"""Layouts that must read as the plain table does."""

import pytest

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
    assert [cell.row for cell in table.cells()][0] == 4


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
        "position | Year | Salary | Bonus | pay\nAnn | 2024 | 9,000 | 500 | 20\nBo | 2024 | 8,000 | 400 | 10"
    )
    assert (row_paths(table)[0][:3], column_paths(table)[-1]) == ("Ann", "All other pay")


def test_uneven_stacks_are_text_and_start_the_body():
    table = read(
        "*Name | *Year | *Pay | *Bonus\n*Ann | *2024<br>2023<br>2022 | *9,000<br>8,000<br>7,000 | *500<br>400"
    )
    assert (column_paths(table), row_paths(table)) == (["Year", "Pay", "Bonus"], ["Ann"])


def test_a_heading_over_each_group_of_columns_is_a_section():
    table = read(
        "#2024 | < | #2023 | <\n#Tree | #Sown | #Tree | #Sown\nOak | 12 | Ash | 15\nElm | 9 | Oak | 4"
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
        "*Price | 18.2 | *Yield | 3%\n*Beta | 1.1 | *Sector | Tools",
        "#Price | 18.2 | #Yield | 3%\n#Beta | 1.1 | < | <\n#Sector | Tools | < | <",
    ],
)
def test_a_grid_of_keys_and_values(drawing):
    table = read(drawing)
    assert (row_paths(table), column_paths(table)) == (["Price", "Yield", "Beta", "Sector"], [""])


@pytest.mark.parametrize("header", ["#Crop | #Tall | #Yield", " | |\nCrop | Tall | Yield"])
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
        "売上高 | (百万円) | 1,066 | 1,287\n従業員数<br>(外、臨時) | (人) | 740<br>(95) | 713<br>(90)",
        above=JAPANESE,
    )
    assert column_paths(table) == ["第8期 > 平成30年３月", "第9期 > 平成31年３月"]
    assert [row.path[-2] for row in table.rows] == ["売上高", "従業員数", "(外、臨時)"]


def test_a_row_of_units_below_thead():
    markup = html(
        "# | #売上高 | <\n | 百万円 | ％\n2024年３月期 | 308,335 | 3.2\n2023年３月期 | 298,889 | 1.6"
    )
    markup = markup.replace("<tr>", "<thead><tr>", 1).replace("</tr>", "</tr></thead>", 1)
    assert column_paths(read(markup, above=JAPANESE)) == ["売上高 > 百万円", "売上高 > ％"]
