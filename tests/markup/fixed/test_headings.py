from tests.markup.fixed.support import prose, table


def test_stacked_words_join_and_a_rule_makes_a_span():
    assert table("""
        <TABLE>
        <CAPTION>
                                                           LONG-TERM
                                                            AWARDS
                                                          ----------
                               ANNUAL COMPENSATION        SECURITIES    All Other
        Name and            --------------------------    UNDERLYING     Compen-
        Position            YEAR   SALARY($)  BONUS($)     OPTIONS       sation
        - --------          ----   ---------  --------    ----------    ---------
        <S>                 <C>    <C>        <C>         <C>           <C>
        Ida Marsh.........  1996   $400,000   $120,000      10,000      $ 4,500(1)
          Chairman          1995    380,000         --          --        4,100
        </TABLE>
    """) == [
        "Name and Position|ANNUAL COMPENSATION|<|<|LONG-TERM AWARDS|All Other Compensation",
        "^|YEAR|SALARY($)|BONUS($)|SECURITIES UNDERLYING OPTIONS|^",
        "=",
        "Ida Marsh|1996|$400,000|$120,000|10,000|$4,500(1)",
        "Chairman|1995|380,000|--|--|4,100",
    ]


def test_centred_headings_and_a_scale_line_span_without_a_rule():
    assert table("""
                           Three Months Ended        Nine Months Ended
                              September 30,            September 30,
                            1997        1996         1997        1996
                           (In thousands, except per share amounts)
        Net sales        $ 12,345    $ 11,000     $ 36,000    $ 33,000
        Depreciation       (  100)     (   90)      (  300)     (  270)
    """) == [
        "|Three Months Ended September 30,|<|Nine Months Ended September 30,|<",
        "|1997|1996|1997|1996",
        "|(In thousands, except per share amounts)|<|<|<",
        "=",
        "Net sales|$12,345|$11,000|$36,000|$33,000",
        "Depreciation|(100)|(90)|(300)|(270)",
    ]


def test_a_year_heads_a_round_of_repeated_headings():
    assert table("""
                        1997                    1996
                 High    Low   Last      High    Low   Last
        First      15     12     13         9      7      8
        Second     16     13     14        10      8      9
    """)[:2] == ["|1997|<|<|1996|<|<", "|High|Low|Last|High|Low|Last"]


def test_a_repeated_word_is_part_of_each_heading():
    assert table("""
                        Financial             Financial
                 Cars    Services      Cars    Services
        Sales   1,200       3,400     1,100       3,000
        Costs     900       2,000       800       1,900
    """)[:2] == ["|Cars|Financial Services|Cars|Financial Services", "="]


def test_title_and_scale_above_the_headings_are_prose():
    text = """
                               Retail Deliveries
                              (millions of units)
                            Years Ended December 31
                            -----------------------
                            1993     1992      1991
                            ----     ----      ----
        Cars.............    8.5      8.2       8.2
        Trucks...........    5.7      4.9       4.3
    """
    assert [block.text for block in prose(text)] == ["Retail Deliveries", "(millions of units)"]
    assert table(text)[:3] == ["|Years Ended December 31|<|<", "|1993|1992|1991", "="]


def test_small_numbers_can_be_headings_or_data():
    assert table("""
                           Years of Service
        Pay            15        20        25
        $125,000   $37,500   $50,000   $62,500
         150,000    45,000    60,000    75,000
    """)[:3] == ["Pay|Years of Service|<|<", "^|15|20|25", "="]
    assert table("""
        Oak      15    20    25
        Ash      11    12    19
    """) == ["=", "Oak|15|20|25", "Ash|11|12|19"]


def test_column_letters_are_a_row_of_their_own():
    assert table("""
        (a)          (b)        (c)
        Name         Year     Salary
        ============================
        Ida Marsh    1996     40,000
    """) == ["Name|Year|Salary", "(a)|(b)|(c)", "=", "Ida Marsh|1996|40,000"]


def test_the_marker_may_stand_above_the_headings():
    assert table("""
        <TABLE>
        <S>          <C>      <C>
        Name         Year     Salary
        ----         ----     ------
        Ida Marsh    1996     40,000 <F1>
        <FN>
        <F1> Paid in May.
        </TABLE>
    """) == ["Name|Year|Salary", "=", "Ida Marsh|1996|40,000 (1)"]


def test_keys_and_values_have_no_headings():
    assert table("""
        <TABLE>
        <S>                  <C>
        <PERIOD-TYPE>        YEAR
        <CASH>              1,200
        </TABLE>
    """) == ["=", "<PERIOD-TYPE>|YEAR", "<CASH>|1,200"]
