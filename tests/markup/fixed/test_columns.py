from hypothesis import given, settings
from hypothesis import strategies as st

from tests.markup.fixed.support import grids, table


def test_signs_fractions_and_marks_stay_with_their_digits():
    assert table("""
        Item                     High         Low     Share
        Oak, Inc. . . . .    $  15 3/4   $ 12  1/8    0.74 %
        Ash..............        1,200  (1)    .25       *
    """)[2:] == ["Oak, Inc.|$15 3/4|$12 1/8|0.74%", "Ash|1,200 (1)|.25|*"]


def test_one_space_parts_figures():
    assert table("""
                 1993    1992    1991
        Sales $71,797 $62,868 $52,915
        Costs   6,256   4,142   2,902
        Other     100     200     300
    """)[2:] == ["Sales|$71,797|$62,868|$52,915", "Costs|6,256|4,142|2,902", "Other|100|200|300"]


def test_a_rule_parts_headings_that_one_space_keeps_apart():
    assert table("""
                                  OTHER
        NAME      YEAR SALARY($) PAY ($)
        --------- ---- --------- -------
        Ida Marsh 1996  400,000   4,500
        Chairman  1995  380,000     --
    """) == [
        "NAME|YEAR|SALARY($)|OTHER PAY ($)",
        "=",
        "Ida Marsh|1996|400,000|4,500",
        "Chairman|1995|380,000|--",
    ]


def test_an_age_one_space_from_its_position():
    assert table("""
              NAME       AGE        POSITION
              ----       ---        --------
        Ida Marsh.......  58 Chairman of the Board and
                             President
        Tom Reyes.......  47 Treasurer
    """)[2:] == ["Ida Marsh|58|Chairman of the Board and President", "Tom Reyes|47|Treasurer"]


def test_columns_that_never_share_a_row_stay_apart():
    assert table("""
        Account      Debit     Credit    Code
        Cash        100.00
        Sales                  100.00
    """) == ["Account|Debit|Credit|Code", "=", "Cash|100.00||", "Sales||100.00|"]


def test_justified_text_in_a_cell_makes_no_column():
    assert (
        table("""
        Name            Occupation                         Since
        ----            ----------                         -----
        Ida Marsh       Chairman  of the  Company;  a
                        director of a bank............      1987
        Tom Reyes       Private investor..............      1991
    """)[2]
        == "Ida Marsh|Chairman of the Company; a director of a bank|1987"
    )


def test_tabs_part_cells_or_stop_every_eight_columns():
    expected = ["Port|Ships", "=", "Northgate Harbour|42", "Saltby|17"]
    assert table("Port\tShips\nNorthgate Harbour\t42\nSaltby\t17") == expected
    assert table("Port\t\t\tShips\nNorthgate Harbour\t42\nSaltby\t\t\t17") == expected


def test_wide_characters_take_two_columns():
    assert table("都市            人口\n東京都千代田区    66\nOsaka             27")[2:] == [
        "東京都千代田区|66",
        "Osaka|27",
    ]


def test_two_amounts_in_one_cell_give_a_warning():
    (grid,) = grids("""
        Item             Amount
        Oak      11,000,000,000
        Ash      12,000,000,000
        Elm      13,000,000,000
        Yew      1,000    2,000
    """)
    assert "'1,000 2,000'" in grid.warnings[0]


AMOUNTS = st.builds(
    str.format, st.sampled_from(["{:,}", "${:,}", "({:,})", "{}.5%", "--"]), st.integers(100, 1800)
)


@settings(derandomize=True, deadline=None, max_examples=150)
@given(st.data(), st.integers(1, 5), st.integers(2, 6), st.sampled_from(" ."))
def test_a_printed_table_is_read_back(data, width, gap, leader):
    labels = ["Oak", "Silver birch", "Ash, common", "Total"]
    rows = [[label, *(data.draw(AMOUNTS) for _ in range(width))] for label in labels]
    headings = ["Wood", *(f"Lot {letter}" for letter in "ABCDE"[:width])]
    printed = [
        row[0].ljust(18, leader if row in rows else " ")
        + "".join(cell.rjust(7 + gap) for cell in row[1:])
        for row in (headings, ["----"] * (width + 1), *rows)
    ]
    assert table("\n".join(printed)) == ["|".join(headings), "=", *map("|".join, rows)]


def test_a_drawing_is_no_table():
    tree = """
          +-----------Oak
          !
        --1     +--------Elm
          !     !
          +-----2     +--Ash
                !     !
                +-----3
    """
    assert grids(tree) == []


def test_colons_under_each_other_belong_to_the_keys():
    settings = """
        glow       : 70
        falloff    : 45
        tightness  : 10
    """
    assert table(settings) == ["=", "glow:|70", "falloff:|45", "tightness:|10"]


def test_many_groups_of_digits_in_one_cell_warn():
    counts = """
        Apples      410 275 130 162   48
        Pears       305 211 190 244   27
        Plums       212 118 377 250   31
    """
    [warning] = grids(counts)[0].warnings
    assert "'410 275 130 162' is in one cell" in warning


def test_a_code_under_one_stroke_is_one_cell_but_amounts_are_not():
    head = "Issuer     Number        Value\n------     -----------   -----\n"
    codes = "Alder      111111 10 1   3,195\nBirch      222222 20 2   7,040\n"
    assert table(head + codes)[2:] == ["Alder|111111 10 1|3,195", "Birch|222222 20 2|7,040"]
    amounts = "Alder      1,111 2,101   3,195\nBirch      2,222 2,202   7,040\n"
    assert table(head + amounts)[2] == "Alder|1,111|2,101|3,195"
