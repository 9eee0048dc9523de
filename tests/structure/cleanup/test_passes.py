"""The passes that turn physical rows and columns into visible ones."""

import pytest

from tests.structure.support import addressed, column_paths, read, row_paths


def test_split_signs_and_brackets_join_their_number():
    table = read("""
        | 2024 | < | < | | 2023 | < | <
        Fees | $ | 8,420 | | | $ | (608 | )
        Rate | | (0.3 | )% | | | 4.2 | %
    """)
    assert addressed(table) == [
        ("Fees", "2024", "$8,420"),
        ("Fees", "2023", "$(608)"),
        ("Rate", "2024", "(0.3)%"),
        ("Rate", "2023", "4.2%"),
    ]
    assert [(cell.row, cell.column) for cell in table.cells()][:2] == [(2, 2), (2, 6)]


def test_a_percent_sign_that_heads_a_column_stays():
    assert column_paths(read("Age | 2024 | %\nYoung | 110 | 10\nOld | 90 | 8")) == ["2024", "%"]


def test_unit_words_join_their_number_unless_they_have_a_heading():
    joined = read(" | Change | <\nRate | 4 | pts\nTerm | 2.5 | years")
    assert [text for *_, text in addressed(joined)] == ["4 pts", "2.5 years"]
    assert column_paths(read(" | Change | Unit\nRate | 4 | pts\nTerm | 2 | years")) == [
        "Change",
        "Unit",
    ]


def test_a_heading_set_beside_its_values_still_heads_them():
    table = read(" | 2024 | | 2023 |\nOak | | 12 | | 30\nAsh | | 15 | | 41")
    assert addressed(table)[:2] == [("Oak", "2024", "12"), ("Oak", "2023", "30")]


def test_an_empty_column_keeps_its_heading():
    assert column_paths(read(" | Q1 | Q2\nOak | | 12\nAsh | | 15")) == ["Q1", "Q2"]


def test_empty_cells_indent_labels():
    table = read(" | | Sown\nHardwood | | \n | Oak | 12\n | Ash | 15\nFir | | 4")
    assert row_paths(table) == ["Hardwood > Oak", "Hardwood > Ash", "Fir"]


@pytest.mark.parametrize("spacer", [" | ", "&nbsp; | &#8203;", " | ------", "====== | ======"])
def test_spacer_rows_go(spacer):
    assert addressed(read(f"Tree | Sown\n{spacer}\nOak | 12\n{spacer}")) == [("Oak", "Sown", "12")]


def test_a_row_of_dashes_for_missing_values_stays():
    assert addressed(read("Tree | Sown\nOak | 12\n | --"))[-1] == ("", "Sown", "--")


def test_a_wrapped_label_is_one():
    table = read("""
        | 2024
        Cash | 10
        Receivables, net of |
        >allowances | 20
        Stock | 30
        >held abroad |
        Plant | 40
    """)
    assert row_paths(table) == [
        "Cash",
        "Receivables, net of allowances",
        "Stock held abroad",
        "Plant",
    ]


def test_labels_lose_colons_and_dot_leaders():
    table = read(" | 2024\nCash . . . . . | 10\nStock......... | 5\nPlant: | 7\nAcme Inc. | 9")
    assert row_paths(table) == ["Cash", "Stock", "Plant", "Acme Inc."]


def test_line_numbers_leave_the_path_and_become_notes():
    table = read("Line | Item | 2024\n1 | Assets | 27\n2 | >Cash | 12\n3 | >Stock | 15")
    assert row_paths(table) == ["Assets", "Assets > Cash", "Assets > Stock"]
    assert table.rows[1].notes[0].text == "line 2"


def test_a_sign_joins_a_figure_with_a_scale_letter():
    table = read("Year | Income | <\n2023 | $ | 445 M\n2022 | $ | 209 M")
    assert [(cell.value, cell.scale) for cell in table.cells()] == [("445", 6), ("209", 6)]
