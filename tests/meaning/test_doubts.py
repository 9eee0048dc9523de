import pytest

from html2xml.model.errors import UsageError
from tests.meaning.support import PROSE, doubts, page, report, scales

MONEY = " | 2031\nCash | $410\nStock | 150"
SALES = " | 2031 | 2030\nProducts | $48,312 | $41,907\nServices | 12,655 | 10,238"
BOTH = {"$410": ("scale",), "150": ("scale",)}


def test_money_with_no_scale_among_tables_that_have_one():
    *others, table = page(report(), PROSE, MONEY)
    assert (scales(table), doubts(table)) == ([0, 0], BOTH)
    assert table.warnings == (
        "2 values, such as '$410', may have another scale; to state it, pass --scale N",
    )
    assert not any(other.warnings for other in others)


def test_the_flag_settles_it():
    table = page(report(), PROSE, MONEY, scale=6)[-1]
    assert (scales(table), doubts(table), table.warnings) == ([6, 6], {}, ())


@pytest.mark.parametrize("scale", [25, 5000])
def test_a_flag_that_is_no_power_of_ten(scale):
    with pytest.raises(UsageError, match="3 for thousands"):
        page(MONEY, scale=scale)


@pytest.mark.parametrize(
    "drawing",
    [
        " | Salary\nChair | $1,250,000\nClerk | $90,000",
        " | Salary ($)\nChair | 1,250\nClerk | 900",
        " | High\nSpring | $41.25\nSummer | $39.10",
        " | 2030 | 2031\nKettle | $100 | $131\nIndex | $100 | $112",
        " | Stores\nNorth | 410\nSouth | 150",
    ],
)
def test_what_is_plainly_whole_has_no_doubt(drawing):
    assert doubts(page(report(), PROSE, drawing)[-1]) == {}


def test_a_page_with_no_scale_has_no_doubt():
    assert doubts(page(MONEY, PROSE, SALES)[0]) == {}


def test_statements_that_contradict_each_other():
    (table,) = page("<p>(in thousands)</p>", "(in millions)" + MONEY)
    assert (scales(table), doubts(table)) == ([6, 6], BOTH)


def test_one_fact_under_two_scales():
    tables = page("(in millions)" + SALES, PROSE, "(in thousands)" + SALES)
    assert [(scales(table)[0], len(doubts(table))) for table in tables] == [(6, 4), (3, 4)]


@pytest.mark.parametrize(
    ("figure", "scale", "doubted"),
    [("$9,000", 6, False), ("$250,000", 6, True), ("$2,500,000", 0, False)],
)
def test_a_standing_statement_and_the_size_of_the_other_amounts(figure, scale, doubted):
    policy = "<p>Tabular amounts are in millions.</p>"
    table = page(policy, report(), PROSE, f" | Pay\nChair | {figure}\nClerk | $900")[-1]
    assert (scales(table)[0], bool(doubts(table))) == (scale, doubted)


def test_an_impossible_amount_keeps_its_stated_scale():
    (table,) = page("(in billions) | 2031\nCash | $41,000,000\nStock | 150")
    assert (scales(table), len(doubts(table))) == ([9, 9], 2)


def test_awards_that_would_outnumber_the_shares_are_whole():
    earnings = "(in millions) | 2031\nIncome | $900\nAverage shares | 300\nEPS | $3.00"
    tables = page(earnings, PROSE, "(in millions) | Shares\nOpening | 28,020\nVested | (108)")
    assert scales(tables[1]) == [0, 0]


@pytest.mark.parametrize(("total", "expected"), [("61", {}), ("86", {"86": ("sum",)})])
def test_a_total_that_adds_up_in_the_other_columns(total, expected):
    (table,) = page(f""" | 2031 | 2030 | 2029
        Oak | 10 | 21 | 32
        Ash | 14 | 25 | 16
        Elm | 13 | 17 | 12
        Total | 37 | 63 | {total}""")
    assert doubts(table) == expected


def test_an_average_in_a_total_row_is_no_wrong_sum():
    (table,) = page(
        " | Lots | Boxes | Price\nOak | 1 | 21 | 3.2\nAsh | 4 | 25 | 1.6\nTotal | 5 | 46 | 2.3"
    )
    assert doubts(table) == {}


def test_a_column_of_brackets_outside_accounts():
    (table,) = page("Team | Gate\nOak | (310)\nAsh | (120)\nElm | (95)")
    assert set(doubts(table).values()) == {("sign",)}


def test_what_could_be_an_exception_in_a_language_with_no_file():
    drawing = "(EUR m) | 2031\nLiikevaihto | 3 412,6\nTulos | 284,1\nTulos osakkeelta | 2,35"
    (table,) = page('<html lang="fi">', drawing)
    assert doubts(table) == {"2,35": ("scale",)}


def test_a_total_of_figures_with_their_digits_cut_off_is_not_doubted():
    (table,) = page(
        " | 2031 | 2030 | 2029\nA | 110 | 120 | 130\nB | 210 | 220 | 230\nC | 310 | 320 | 330\n"
        "D | 410 | 420 | 430\nTotal | 1,040 | 1,080 | 1,123"
    )
    assert table.rows[-1].addends
    assert doubts(table) == {}
