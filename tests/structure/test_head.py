import pytest

from tests.structure.support import addressed, column_paths, html, read

BODY = "\nOak | 1 | 2 | 3 | 4\nAsh | 5 | 7 | 9 | 8"


def test_stacked_words_are_one_heading_and_a_rule_parts_levels():
    table = read("""
        | *Years ended | < | *Paid- | *Per
        | *_June 30, | < | *in | *Share
        | *_2024 | *_2023 | *_Capital | *_($)
        Oak | 1 | 2 | 3 | 4
        Ash | 5 | 7 | 9 | 8
    """)
    assert column_paths(table) == [
        "Years ended June 30, > 2024",
        "Years ended June 30, > 2023",
        "Paid-in Capital",
        "Per Share ($)",
    ]


def test_th_rows_are_levels():
    table = read("#Tree | #Sown\n#Kind | #trays\nOak | 12")
    assert (table.corner, column_paths(table)) == (("Tree", "Kind"), ["Sown > trays"])


def test_a_heading_without_a_span_covers_repeated_subheadings():
    table = read(" | 2024 | | 2023 | \n | Q1 | Q2 | Q1 | Q2" + BODY)
    assert column_paths(table) == ["2024 > Q1", "2024 > Q2", "2023 > Q1", "2023 > Q2"]


def test_scale_lines_and_column_letters_become_notes():
    table = read("(a) | (b) | (c)\nTree | Sown | Sold\n | (in thousands) | <\nOak | 12 | 30")
    assert column_paths(table) == ["Sown", "Sold"]
    assert {note.text for note in table.notes} == {"(a)", "(b)", "(c)", "(in thousands)"}


def test_a_repeated_header_adds_nothing():
    table = read("#Tree | #Sown\nOak | 12\n#Tree | #Sown\nAsh | 15")
    assert addressed(table) == [("Oak", "Sown", "12"), ("Ash", "Sown", "15")]


def test_a_new_period_in_the_body_replaces_the_old_one():
    table = read("""
        | Year 2024 | <
        | Cost | Value
        Bonds | 10 | 11
        | Year 2023 | <
        Bonds | 20 | 21
    """)
    assert addressed(table) == [
        ("Bonds", "Year 2024 > Cost", "10"),
        ("Bonds", "Year 2024 > Value", "11"),
        ("Bonds", "Year 2023 > Cost", "20"),
        ("Bonds", "Year 2023 > Value", "21"),
    ]


def test_a_corner_that_changes_with_each_header_is_a_section():
    table = read("2024 | Cost | Value\nBonds | 10 | 11\n2023 | Cost | Value\nBonds | 20 | 21")
    assert addressed(table)[::2] == [("2024 > Bonds", "Cost", "10"), ("2023 > Bonds", "Cost", "20")]


def test_unit_bands_are_sections():
    table = read("Tree | A | B\n^ | number | <\nOak | 10 | 11\n | percent | <\nOak | 4.5 | 5.5")
    assert addressed(table)[::2] == [("number > Oak", "A", "10"), ("percent > Oak", "A", "4.5")]
    assert [cell.unit for cell in table.cells()] == [None, None, "%", "%"]


def test_headers_attributes_name_the_path():
    table = read("""<table><tr><td id=c>Tree<td id=s>Sown
        <tr><td id=h>Hardwood<td headers="s h">27
        <tr><td id=o>Oak<td headers="o c s h">12
        <tr><td id=f>Fir<td headers="s f nowhere">4</table>""")
    assert addressed(table) == [
        ("Hardwood", "Sown", "27"),
        ("Hardwood > Oak", "Sown", "12"),
        ("Fir", "Sown", "4"),
    ]


def test_header_rows_flag_counts_a_title_row_unless_it_would_use_the_count_up():
    drawing = "Nursery | < | <\nTree | 1 | 5\nOak | 12 | 30"
    for count in (1, 2):
        table = read(drawing, header_rows=count)
        assert (table.title, column_paths(table)) == ("Nursery", ["1", "5"])


def test_flags_past_the_table_keep_every_text():
    table = read(html("Tree | Sown\nOak | 12"), header_rows=9, row_headers=9)
    assert set(" ".join(table.corner).split()) == {"Tree", "Oak", "Sown", "12"}


@pytest.mark.parametrize(
    "top", ["June 30, 2024 | Cost | Value", "June 30, 2024 | |\n | Cost | Value"]
)
def test_a_period_at_the_corner_is_a_section(top):
    table = read(f"{top}\nBonds | 10 | 11\n*June 30, 2023 | |\nBonds | 20 | 21")
    assert (table.corner, table.title) == ((), "TABLE")
    assert [path for path, *_ in addressed(table)][::2] == [
        "June 30, 2024 > Bonds",
        "June 30, 2023 > Bonds",
    ]


def test_bold_rates_head_columns_of_amounts():
    assert column_paths(read("*Rate | *5% | *7%\nOak | 1,200 | 900\nAsh | 300 | 250")) == [
        "5%",
        "7%",
    ]


@pytest.mark.parametrize(
    ("figures", "expected"),
    [
        ("$7,887 | 21.0%", ["2024", "2024 > %"]),
        ("1,112.4 | $2,781", ["2024", "2024 > $"]),
        ("$7,887 | $2,781", ["2024", "2024"]),
    ],
)
def test_a_sign_parts_two_columns_under_one_heading(figures, expected):
    assert column_paths(read(f" | *2024 | <\nTax | {figures}\nFees | 12 | 3")) == expected
