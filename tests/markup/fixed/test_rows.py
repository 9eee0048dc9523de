import pytest

from tests.markup.fixed.support import drawn, grids, prose, table

STATEMENT = """
                                           1997       1996
                                         ------     ------
                ASSETS
    Current assets:
       Cash                              $1,200     $  900
       Receivables, less allowance for
         doubtful accounts                3,400      2,800
    Plant
       Land                                 100        100
       Mills                                200        200
                                         ------     ------
         Total Current and Fixed
           Assets                        $4,900     $4,000
                                         ======     ======
"""


def test_wrapped_labels_join_and_sections_do_not():
    assert table(STATEMENT)[2:] == [
        "ASSETS||",
        "Current assets:||",
        "Cash|$1,200|$900",
        "Receivables, less allowance for doubtful accounts|3,400|2,800",
        "Plant||",
        "Land|100|100",
        "Mills|200|200",
        "Total Current and Fixed Assets|$4,900|$4,000",
    ]


def test_indents_rules_and_lines_are_kept():
    (grid,) = grids(STATEMENT)
    labels = [row[0] for row in grid.rows[1:]]
    assert [label.style.indent for label in labels] == [0, 0, 18, 18, 0, 18, 18, 30]
    assert labels[0].style.align == "center"
    assert labels[-1].lines == ("Total Current and Fixed", "Assets")
    assert [row[1].style.rule_above for row in grid.rows[-2:]] == [False, True]
    assert grid.rows[-1][1].style.rule_below


def test_a_title_on_another_years_row_stays_there():
    assert table("""
        Name                   Year     Salary
        ----                   ----     ------
        Ida Marsh,             1996    400,000
          President and        1995    380,000
          Chief Executive
        Tom Reyes              1996    210,000
          Treasurer
    """)[2:] == [
        "Ida Marsh,|1996|400,000",
        "President and Chief Executive|1995|380,000",
        "Tom Reyes Treasurer|1996|210,000",
    ]


def test_text_wraps_above_or_below_its_figures():
    assert table("""
        Name          Position                  Age
        Ida Marsh     Chairman of the Board,
                      President                  58
        Tom Reyes     Vice President and         47
                      Treasurer
        Una Holt      Secretary
        Val
          Okoro       Controller                 39
    """)[2:] == [
        "Ida Marsh|Chairman of the Board, President|58",
        "Tom Reyes|Vice President and Treasurer|47",
        "Una Holt|Secretary|",
        "Val Okoro|Controller|39",
    ]


def test_an_empty_label_under_a_full_row_starts_a_row():
    assert table("""
        Kind       Name       Colour
        ----       ----       ------
        Fruit      Pomelo     Yellow
                   Pear       Green
    """)[2:] == ["Fruit|Pomelo|Yellow", "|Pear|Green"]


def test_an_address_stays_with_its_owner():
    assert table("""
        Owner                   Shares
        Ida Marsh                1,200
        Harbor Bank
          12 Quay Street
          Saltby, OH 44101     900,000
        Tern Lines             800,000
        400 Lake Avenue
        Others                   5,000
    """)[2:] == [
        "Ida Marsh|1,200",
        "Harbor Bank 12 Quay Street Saltby, OH 44101|900,000",
        "Tern Lines 400 Lake Avenue|800,000",
        "Others|5,000",
    ]


def test_blank_lines_part_rows_of_text():
    assert table("""
        Ida Marsh, 58           Ms. Marsh has been Chairman of the Board since
        Director since 1987     1990, and is a director of
                                Tern Lines.

        Tom Reyes, 47           Mr. Reyes is a private investor. He was the
        Director since 1991     Treasurer.
    """)[1:] == [
        "Ida Marsh, 58 Director since 1987|"
        "Ms. Marsh has been Chairman of the Board since 1990, and is a director of Tern Lines.",
        "Tom Reyes, 47 Director since 1991|Mr. Reyes is a private investor. He was the Treasurer.",
    ]


def test_a_biography_between_rows_does_not_end_a_tagged_table():
    (grid,) = grids("""
        <TABLE>
        NAME                                   AGE    SINCE
        <S>                                    <C>    <C>
        IDA MARSH...........................    58     1987
          Ms. Marsh has been the Chairman of the Board of the Company since 1990 and
          is a director of Harbor Bank and of Tern Lines, a carrier of lake freight.

        TOM REYES...........................    47     1991
        </TABLE>
    """)
    assert [row[0].lines[0] for row in grid.rows] == ["NAME", "IDA MARSH", "TOM REYES"]
    assert drawn(grid)[-1] == "TOM REYES|47|1991"


STORY = "Has run the paper mills and the sawmills of the northern division since 1990."


@pytest.mark.parametrize("under", [f"\n{STORY}", f"\n   {STORY}", f"\n\n{STORY}"])
def test_the_last_row_keeps_its_lines_as_the_others_do(under):
    rows = "".join(
        f"{name:<40}{age}       1988{under}\n\n" for name, age in (("Lee", 54), ("Kay", 61))
    )
    head = f"<TABLE>\n{'Name':<40}Age      Since\n{'<S>':<40}<C>      <C>\n"
    note = "(1) Owns no shares of the company, nor of any of its many subsidiaries."
    text = f"{head}{rows}{note}\n</TABLE>"
    assert "".join(table(text)).count(STORY) == 2
    assert [block.text[:8] for block in prose(text)] == ["(1) Owns"]


def test_the_last_cell_keeps_its_second_paragraph():
    text = """
    Mill       Remarks
    ----       -------
    North      Makes newsprint.

               Was rebuilt in 1990.

    South      Makes board.

               Is for sale.

    The company owns both.
    """
    assert table(text)[-1] == "South|Makes board. Is for sale."
